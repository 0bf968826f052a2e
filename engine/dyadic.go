package engine

import "math/big"

// A dyadic is num / 2^exp in lowest terms.
type dyadic struct {
	num integer
	exp int
}

func newDyadic(num integer, exp int) dyadic {
	if num.is(0) {
		return dyadic{}
	}
	if shift := min(num.trailingZeros(), exp); shift > 0 {
		return dyadic{num.rsh(shift), exp - shift}
	}
	return dyadic{num, exp}
}

// A Dyadic is a number outside any store, for a long computation whose steps need
// not each become a game. The zero Dyadic is 0.
type Dyadic struct{ value dyadic }

// Dyadic returns the value of g, which is a number.
func (s *Store) Dyadic(g Game) Dyadic { return Dyadic{s.atom(g).number} }

// FromDyadic returns x as a game.
func (s *Store) FromDyadic(x Dyadic) Game { return s.internAtom(atom{number: x.value}) }

// Add returns x + y.
func (x Dyadic) Add(y Dyadic) Dyadic { return Dyadic{x.value.add(y.value)} }

// Sub returns x − y.
func (x Dyadic) Sub(y Dyadic) Dyadic { return x.Add(y.Neg()) }

// Neg returns −x.
func (x Dyadic) Neg() Dyadic { return Dyadic{x.value.neg()} }

// Half returns x/2.
func (x Dyadic) Half() Dyadic { return Dyadic{newDyadic(x.value.num, x.value.exp+1)} }

// Leq reports whether x ≤ y.
func (x Dyadic) Leq(y Dyadic) bool { return x.value.cmp(y.value) <= 0 }

// dyadicFromRat reads nil as zero.
func dyadicFromRat(x *big.Rat) (dyadic, bool) {
	switch {
	case x == nil:
		return dyadic{}, true
	case x.IsInt():
		return dyadic{num: integerFromBig(x.Num())}, true
	}
	exp := x.Denom().BitLen() - 1
	return dyadic{integerFromBig(x.Num()), exp}, int(x.Denom().TrailingZeroBits()) == exp
}

func (x dyadic) rat() *big.Rat {
	r := new(big.Rat).SetInt(x.num.view())
	// Setting the denominator in place avoids a quadratic search for common factors.
	r.Denom().Lsh(r.Denom(), uint(x.exp))
	return r
}

// scaled returns x · 2^exp, rounded down.
func (x dyadic) scaled(exp int) integer {
	if exp < x.exp {
		return x.num.rsh(x.exp - exp)
	}
	return x.num.lsh(exp - x.exp)
}

func (x dyadic) cmp(y dyadic) int {
	exp := max(x.exp, y.exp)
	return x.scaled(exp).cmp(y.scaled(exp))
}

func (x dyadic) add(y dyadic) dyadic {
	exp := max(x.exp, y.exp)
	return newDyadic(x.scaled(exp).add(y.scaled(exp)), exp)
}

func (x dyadic) neg() dyadic { return dyadic{x.num.neg(), x.exp} }

func (x dyadic) birthday() integer {
	if x.exp == 0 {
		return x.num.abs()
	}
	return x.num.abs().rsh(x.exp).plus(1 + x.exp)
}

// option returns p's one option in the canonical form of x, if there is one.
func (x dyadic) option(p Player) (dyadic, bool) {
	return newDyadic(x.num.plus(-p.Sign()), x.exp), x.hasOption(p)
}

func (x dyadic) hasOption(p Player) bool { return x.exp > 0 || x.num.sign() == p.Sign() }

// Simplest returns the simplest number strictly between lo and hi, where nil
// stands for no bound. It returns nil if there is none, when lo ≥ hi.
func Simplest(lo, hi *big.Rat) *big.Rat {
	// A grid this fine has a point strictly between the two.
	exp := 0
	if lo != nil && hi != nil {
		exp = lo.Denom().BitLen() + hi.Denom().BitLen()
	}
	var first, last integer
	if lo != nil {
		first = scaledFloor(lo, exp).plus(1)
	}
	if hi != nil {
		last = scaledFloor(new(big.Rat).Neg(hi), exp).plus(1).neg()
	}
	switch {
	case lo == nil && last.sign() < 0:
		first = last
	case hi == nil && first.sign() > 0:
		last = first
	case first.cmp(last) > 0:
		return nil
	}
	return simplestOnGrid(first, last, exp).rat()
}

// scaledFloor returns x · 2^exp, rounded down.
func scaledFloor(x *big.Rat, exp int) integer {
	if d, ok := dyadicFromRat(x); ok {
		return d.scaled(exp)
	}
	n := new(big.Int).Lsh(x.Num(), uint(exp))
	return integerFromBig(n.Div(n, x.Denom()))
}

// simplestOnGrid returns the simplest n / 2^exp with first ≤ n ≤ last.
func simplestOnGrid(first, last integer, exp int) dyadic {
	switch {
	case last.sign() < 0:
		return simplestOnGrid(last.neg(), first.neg(), exp).neg()
	case first.sign() <= 0:
		return dyadic{}
	}
	below := first.plus(-1)
	// Cut at the highest bit that differs, last is the roundest number in range.
	cut := below.xor(last).bitLen() - 1
	if cut >= exp {
		return dyadic{num: below.rsh(exp).plus(1)}
	}
	return dyadic{last.rsh(cut), exp - cut}
}
