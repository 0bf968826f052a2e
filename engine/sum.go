package engine

import (
	"math/big"

	"cgl/engine/limit"
	"cgl/internal/atomic"
)

// Add returns the disjunctive sum g + h.
func (s *Store) Add(g, h Game) Game {
	if g == Zero || h == Zero {
		return g | h
	}
	g, h = min(g, h), max(g, h)
	if sum, ok := s.sums.get(g, h); ok {
		return sum
	}
	s.guard.Check()
	s.stack = s.stack[:0]
	start := s.sums.clock
	s.newest = Zero
	sum := s.addUncached(g, h)
	// A sum that is a new game is seldom asked for again, and if it is, it will
	// not be new. Leaving it out keeps the cache for the sums of subgames.
	if sum != s.newest || sum == Zero {
		s.sums.put(s.guard, g, h, sum, start)
	}
	return sum
}

// Sub returns g − h.
func (s *Store) Sub(g, h Game) Game { return s.Add(g, s.Neg(h)) }

// Neg returns −g, which is g with the players exchanged.
func (s *Store) Neg(g Game) Game {
	s.stack = s.stack[:0]
	return s.neg(g)
}

func (s *Store) neg(g Game) Game {
	n := s.node(g)
	negative := n.knownNegative()
	if negative != Zero || g == Zero {
		return negative
	}
	if n.kind == compound {
		negative = s.mapOptions(s.listed(n, Right), s.listed(n, Left), s.neg)
	} else {
		negative = s.internAtom(s.atom(g).neg())
	}
	atomic.StoreUint32(&n.negative, uint32(negative))
	atomic.StoreUint32(&s.node(negative).negative, uint32(g))
	return negative
}

// mapOptions returns {f(left) | f(right)}, for an f that keeps that canonical.
func (s *Store) mapOptions(left, right []Game, f func(Game) Game) Game {
	s.guard.Check()
	base := len(s.stack)
	for _, options := range [...][]Game{left, right} {
		for _, option := range options {
			image := f(option)
			s.stack = append(s.stack, image)
		}
	}
	images := s.stack[base:]
	s.stack = s.stack[:base]
	return s.NewCanonical(images[:len(left)], images[len(left):])
}

func (s *Store) add(g, h Game) Game {
	if g > h {
		g, h = h, g
	}
	if g == Zero {
		return h
	}
	if sum, ok := s.sums.get(g, h); ok {
		return sum
	}
	start := s.sums.clock
	s.guard.Enter()
	sum := s.addUncached(g, h)
	s.guard.Leave()
	s.sums.put(s.guard, g, h, sum, start)
	return sum
}

func (s *Store) addUncached(g, h Game) Game {
	gn, hn := s.node(g), s.node(h)
	minusG, minusH := gn.knownNegative(), hn.knownNegative()
	switch {
	case minusG == h:
		return Zero
	case gn.kind != compound && hn.kind != compound:
		return s.internAtom(s.atom(g).add(s.atom(h)))
	case gn.kind == numberAtom:
		return s.translate(hn, g)
	case hn.kind == numberAtom:
		return s.translate(gn, h)
	}
	if minusG != Zero && minusH != Zero {
		if sum, ok := s.sums.get(min(minusG, minusH), max(minusG, minusH)); ok {
			return s.neg(sum)
		}
	}
	base := len(s.stack)
	s.pushSumOptions(Left, g, h)
	middle := len(s.stack)
	s.pushSumOptions(Right, g, h)
	left, right := s.stack[base:middle], s.stack[middle:]
	s.stack = s.stack[:base]
	if x, ok := s.form.begin(left, right); ok {
		return x
	}
	return s.form.simplify()
}

// translate adds the number x to a compound game, by the number translation theorem.
func (s *Store) translate(n *node, x Game) Game {
	return s.mapOptions(s.listed(n, Left), s.listed(n, Right), func(option Game) Game { return s.add(option, x) })
}

// pushSumOptions pushes p's undominated options in g + h. The moves in one
// summand form an antichain, so only moves in different ones are compared.
func (s *Store) pushSumOptions(p Player, g, h Game) {
	base := len(s.stack)
	s.pushMoves(p, g, h)
	middle := len(s.stack)
	s.pushMoves(p, h, g)
	inG, inH := s.stack[base:middle], s.stack[middle:middle]
	for _, option := range s.stack[middle:] {
		var dominated bool
		if inG, dominated = s.compete(p, option, inG); !dominated {
			inH = append(inH, option)
		}
	}
	s.stack = append(s.stack[:base+len(inG)], inH...)
}

// compete removes from an antichain the rivals that g dominates for p, unless one
// of them dominates g. These pairs seldom recur, so they stay out of the cache.
func (s *Store) compete(p Player, g Game, rivals []Game) (rest []Game, dominated bool) {
	rest, own := rivals[:0], s.span(g)
	for _, rival := range rivals {
		worse, better, low, high := g, rival, own, s.span(rival)
		if p == Right {
			worse, better, low, high = better, worse, high, low
		}
		if g == rival || !low.exceeds(high) && (low.precedes(high) || s.decideLeq(worse, better, low, high)) {
			// Had g dominated an earlier rival, so would this one.
			return rivals, true
		}
		if high.exceeds(low) || !high.precedes(low) && !s.decideLeq(better, worse, high, low) {
			rest = append(rest, rival)
		}
	}
	return rest, false
}

// pushMoves pushes what p's moves in g leave of g + rest.
func (s *Store) pushMoves(p Player, g, rest Game) {
	if n := s.node(g); n.kind != compound && n.birthday > longAtom && s.canAvoid(p, g, rest) {
		return
	}
	for _, option := range s.Options(g, p) {
		sum := s.add(option, rest)
		s.stack = append(s.stack, sum)
	}
}

// longAtom is the number of ups, or the nimber, above which it pays to show that
// nobody moves in an atom, and so not to play it out.
const longAtom = narrowNimber

// canAvoid reports whether the atom g is long, and p has a move in rest that gains
// at least ↑*, or for Right ↓*. No move in an atom gains more.
func (s *Store) canAvoid(p Player, g, rest Game) bool {
	a := s.atom(g)
	length := atom{ups: a.ups, star: a.star}.birthday().clamp(1 << smallBits)
	if length <= longAtom {
		return false
	}
	upStar := s.internAtom(atom{ups: integerOf(int64(p.Sign())), star: integerOf(1)})
	if s.dominated(p, s.add(rest, upStar), s.Options(rest, p)) {
		return true
	}
	if a.kind() == wideAtom {
		// The sum needs those with every smaller nimber, each with as many options.
		s.guard.Reserve(length, length, "the sum")
	}
	return false
}

// Multiple returns the sum of n copies of g, or of −n copies of −g.
func (s *Store) Multiple(n *big.Int, g Game) Game {
	if s.node(g).kind != compound {
		return s.internAtom(s.atom(g).times(n))
	}
	if n.Sign() < 0 {
		n, g = new(big.Int).Neg(n), s.Neg(g)
	}
	sum := Zero
	for bit := range n.BitLen() {
		if s.node(g).kind != compound {
			return s.Add(sum, s.Multiple(new(big.Int).Rsh(n, uint(bit)), g))
		}
		if n.Bit(bit) == 1 {
			sum = s.Add(sum, g)
		}
		if bit+1 < n.BitLen() {
			g = s.Add(g, g)
		}
	}
	return sum
}

func (a atom) times(n *big.Int) atom {
	scale := func(k integer) integer {
		limit.CheckBits(k.bitLen() + n.BitLen() - 1 - a.number.exp)
		return integerFromBig(new(big.Int).Mul(k.view(), n))
	}
	if n.Bit(0) == 0 {
		a.star = integer{}
	}
	return atom{newDyadic(scale(a.number.num), a.number.exp), scale(a.ups), a.star}
}
