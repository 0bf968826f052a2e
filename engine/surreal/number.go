package surreal

import (
	"math/big"
	"slices"

	"cgl/engine/limit"
	"cgl/internal/atomic"
)

const (
	// MaxTerms bounds the terms of a numerator or a denominator.
	MaxTerms = 20_000
	// MaxHeight bounds how deep exponents nest.
	MaxHeight = 200
	// maxWritten bounds the terms of a number together with those of its exponents.
	maxWritten = 1_000_000
)

// A Number is a surreal number: a quotient of two finite sums of terms r·ω^x, with
// r rational and x a Number. It is immutable, and its zero value is 0. Every
// number has one representation, so equal numbers hash and print alike.
type Number struct {
	// At most one is set.
	rational *big.Rat
	quotient *quotient
}

// A quotient is a number that is not rational. Its denominator is nil if its
// normal form is finite. Otherwise the two sums are coprime, their coefficients are
// coprime integers, their least exponent is 0, and the denominator is positive.
type quotient struct {
	numerator, denominator sum
	hash                   uint64
	written, height        int
	// room is the unused start of the numerator's array.
	room sum
	// extended says that the room and the spare capacity of the numerator have been taken.
	extended atomic.Bool
}

// A term is coefficient·ω^exponent. The coefficient is never zero.
type term struct {
	coefficient *big.Rat
	exponent    Number
	hash        uint64
}

// A sum is a finite normal form: its exponents descend.
type sum []term

// Int returns n as a number.
func Int(n int64) Number { return Rat(new(big.Rat).SetInt64(n)) }

// Rat returns r as a number. The caller must not change r afterwards.
func Rat(r *big.Rat) Number {
	if r.Sign() == 0 {
		return Number{}
	}
	return Number{rational: r}
}

// Omega returns ω, the least infinite ordinal.
func Omega() Number { return OmegaPower(Int(1)) }

// OmegaPower returns ω^x under Conway's ω-map: the simplest positive number of
// its order of magnitude.
func OmegaPower(x Number) Number { return monomial(ratOne(), x) }

func monomial(coefficient *big.Rat, exponent Number) Number {
	return sum{newTerm(coefficient, exponent)}.number()
}

func newTerm(coefficient *big.Rat, exponent Number) term {
	checkRat(coefficient)
	return term{coefficient, exponent, mix(hashRat(coefficient), exponent.Hash())}
}

func (s sum) number() Number {
	switch {
	case len(s) == 0:
		return Number{}
	case len(s) == 1 && s[0].exponent.isZero():
		return Number{rational: s[0].coefficient}
	}
	return newQuotient(s, nil)
}

func newQuotient(numerator, denominator sum) Number {
	q := &quotient{numerator: slices.Clip(numerator), denominator: denominator, hash: uint64(len(denominator)), height: 1}
	return q.including(numerator, denominator)
}

// followedBy appends smaller terms to a finite normal form. The first caller reuses
// the array, so that reading a long sum from its text takes linear time.
func (q *quotient) followedBy(tail sum) Number {
	head := q.numerator
	if q.extended.Swap(true) {
		head = slices.Clip(head)
	}
	return (&quotient{numerator: append(head, tail...), hash: q.hash, written: q.written, height: q.height}).including(tail)
}

// precededBy is followedBy for larger terms.
func (q *quotient) precededBy(head sum) Number {
	room := q.room
	if q.extended.Swap(true) || len(room) < len(head) {
		spare := len(head) + len(q.numerator)/2
		room = append(make(sum, spare, spare+len(q.numerator)), q.numerator...)[:spare]
	}
	start, end := len(room)-len(head), len(room)+len(q.numerator)
	copy(room[start:], head)
	return (&quotient{numerator: room[start:end:end], room: room[:start], hash: q.hash, written: q.written, height: q.height}).including(head)
}

// including completes q by accounting for the given terms of it, in any order.
func (q *quotient) including(sums ...sum) Number {
	checkTerms(max(len(q.numerator), len(q.denominator)))
	for i, s := range sums {
		q.written += len(s)
		for _, t := range s {
			q.hash += mix(t.hash, uint64(i))
			if inner := t.exponent.quotient; inner != nil {
				q.written += inner.written
				q.height = max(q.height, inner.height+1)
			}
		}
	}
	if q.height > MaxHeight {
		limit.Abort(limit.Errorf("the powers of omega would nest deeper than the limit of 200 levels"))
	}
	if q.written > maxWritten {
		limit.Abort(limit.Errorf("the number would pass the limit of 1,000,000 terms, counting those of its exponents"))
	}
	return Number{quotient: q}
}

func checkTerms(count int) {
	if count > MaxTerms {
		abortTooManyTerms()
	}
}

func abortTooManyTerms() {
	limit.Abort(limit.Errorf("the number would pass the limit of 20,000 terms"))
}

func (x Number) isZero() bool { return x == Number{} }

// Rat returns x as a fraction, which the caller must not change, if it is real.
// The only real Numbers are the rational ones.
func (x Number) Rat() (*big.Rat, bool) {
	if x.isZero() {
		return new(big.Rat), true
	}
	return x.rational, x.rational != nil
}

// integer returns x if it is an ordinary integer.
func (x Number) integer() (*big.Int, bool) {
	if r, ok := x.Rat(); ok && r.IsInt() {
		return r.Num(), true
	}
	return nil, false
}

// HasFiniteForm reports whether the normal form of x ends. That of 1/(ω + 1) does not.
func (x Number) HasFiniteForm() bool { return x.quotient == nil || x.quotient.denominator == nil }

func (x Number) numerator() sum {
	switch {
	case x.quotient != nil:
		return x.quotient.numerator
	case x.rational != nil:
		return sum{newTerm(x.rational, Number{})}
	}
	return nil
}

func (x Number) denominator() sum {
	if x.HasFiniteForm() {
		return sumOne()
	}
	return x.quotient.denominator
}

func sumOne() sum { return sum{newTerm(ratOne(), Number{})} }

// Sign returns -1, 0 or 1.
func (x Number) Sign() int {
	switch {
	case x.quotient != nil:
		return x.quotient.numerator[0].coefficient.Sign()
	case x.rational != nil:
		return x.rational.Sign()
	}
	return 0
}

// Neg returns -x.
func (x Number) Neg() Number {
	switch {
	case x.quotient != nil:
		return newQuotient(x.quotient.numerator.negated(), x.quotient.denominator)
	case x.rational != nil:
		return Number{rational: new(big.Rat).Neg(x.rational)}
	}
	return x
}

// Abs returns whichever of x and -x is not negative.
func (x Number) Abs() Number { return x.withSign(x.Sign()) }

// withSign negates x if sign is negative.
func (x Number) withSign(sign int) Number {
	if sign < 0 {
		return x.Neg()
	}
	return x
}

// Equal reports whether x and y are the same number.
func (x Number) Equal(y Number) bool {
	switch p, q := x.quotient, y.quotient; {
	case x == y:
		return true
	case p != nil && q != nil:
		return p.hash == q.hash && p.numerator.equal(q.numerator) && p.denominator.equal(q.denominator)
	}
	return x.rational != nil && y.rational != nil && equalRats(x.rational, y.rational)
}

func (s sum) equal(other sum) bool {
	return slices.EqualFunc(s, other, func(a, b term) bool {
		return a.hash == b.hash && equalRats(a.coefficient, b.coefficient) && a.exponent.Equal(b.exponent)
	})
}

// Hash returns a hash on which equal numbers agree.
func (x Number) Hash() uint64 {
	switch {
	case x.quotient != nil:
		return x.quotient.hash
	case x.rational != nil:
		return hashRat(x.rational)
	}
	return 0
}
