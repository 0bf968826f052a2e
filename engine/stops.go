package engine

import "cmp"

// A stop is a number nudged by an infinitesimal tick. A number's stops are
// itself. Otherwise the left stop is a tick above the greatest right stop of a
// Left option, and the right stop mirrors that. So a left stop has tick 0 if the
// game is at most that number, and tick 1 if not.
type stop struct {
	number Game
	tick   int8
}

func (n *node) stop(p Player) stop { return stop{n.stops[p&1], n.ticks[p&1]} }

// A stopKey orders stops in one word: four times the number in fixed point,
// plus the tick. A number that does not fit gets a rough key, between those of
// its neighbours that do, and only equal rough keys leave the order open.
type stopKey int32

const (
	keyFractionBits = 12
	keyBound        = 1<<29 - 1
)

func keyOf(x dyadic) stopKey {
	fixed := x.scaled(keyFractionBits).clamp(keyBound)
	if x.exp > keyFractionBits || fixed == keyBound || fixed == -keyBound {
		return stopKey(4*fixed + 2)
	}
	return stopKey(4 * fixed)
}

func (k stopKey) rough() bool { return k&3 == 2 }

func (k stopKey) nudged(tick int) stopKey {
	if k.rough() {
		return k
	}
	return k + stopKey(tick)
}

// A span is the keys of a game's two stops, and its probes.
type span struct {
	left, right stopKey
	// above is the t with G ≤ left stop + t, and below those with right stop + t ≤ G.
	above, below probeSet
}

// The levels are the keys without their ticks.
func (g *span) leftLevel() stopKey  { return g.left >> 1 }
func (g *span) rightLevel() stopKey { return (g.right + 1) >> 1 }

func (g *span) key(p Player) stopKey {
	if p == Left {
		return g.left
	}
	return g.right
}

func (g *span) rough() bool { return g.left.rough() || g.right.rough() }

func (s *Store) compareNumbers(x, y Game) int {
	if x == y {
		return 0
	}
	if order := cmp.Compare(s.span(x).left, s.span(y).left); order != 0 {
		return order
	}
	return s.atom(x).number.cmp(s.atom(y).number)
}

func (s *Store) compareStops(a, b stop) int {
	if a.number == b.number {
		return int(a.tick - b.tick)
	}
	return s.compareNumbers(a.number, b.number)
}

// exceeds reports whether the spans show that g ≤ h is false.
func (g *span) exceeds(h *span) bool {
	return g.left > h.left || g.right > h.right ||
		h.above&^g.above != 0 && g.leftLevel() == h.leftLevel() ||
		g.below&^h.below != 0 && g.rightLevel() == h.rightLevel()
}

// precedes reports whether the spans show that g ≤ h is true.
func (g *span) precedes(h *span) bool {
	return g.leftLevel() < h.rightLevel() || g.leftLevel() == h.rightLevel() && g.above&h.below != 0
}

// leqByStops decides g ≤ h from the exact stops, where that is possible. It
// always decides if either game is a number.
func (s *Store) leqByStops(g, h *node) (leq, decided bool) {
	if s.compareStops(g.stop(Left), h.stop(Left)) > 0 || s.compareStops(g.stop(Right), h.stop(Right)) > 0 {
		return false, true
	}
	leq = s.compareStops(g.stop(Left), h.stop(Right)) <= 0
	return leq, leq
}

// bestStop returns the best that p reaches by moving to one of the options,
// of which there is at least one, with the opponent to reply.
func (s *Store) bestStop(p Player, options []Game) (stop, stopKey) {
	q, best := p.Opponent(), options[0]
	bestKey := s.span(best).key(q)
	for _, option := range options[1:] {
		key := s.span(option).key(q)
		order := cmp.Compare(key, bestKey)
		if order == 0 && key.rough() {
			order = s.compareStops(s.node(option).stop(q), s.node(best).stop(q))
		}
		if order*p.Sign() > 0 {
			best, bestKey = option, key
		}
	}
	return s.node(best).stop(q), bestKey
}

// simplestBetween returns the simplest number above lo and below hi, which are
// nudged outwards if at all.
func (s *Store) simplestBetween(lo, hi stop) Game {
	x, y := s.atom(lo.number).number, s.atom(hi.number).number
	exp := max(x.exp, y.exp) + 1
	first, last := x.scaled(exp).plus(1+int(lo.tick)), y.scaled(exp).plus(int(hi.tick)-1)
	return s.internAtom(atom{number: simplestOnGrid(first, last, exp)})
}

// simplestBeyond returns the simplest number that p likes better than bound.
func (s *Store) simplestBeyond(p Player, bound stop) Game {
	x := s.atom(bound.number).number
	if x.num.sign() == -p.Sign() {
		return Zero
	}
	whole := x.num.abs().rsh(x.exp)
	if x.exp > 0 || bound.tick == 0 {
		whole = whole.plus(1)
	}
	if p == Right {
		whole = whole.neg()
	}
	return s.internAtom(atom{number: dyadic{num: whole}})
}

// LeftStop returns the number that play reaches if Left moves first.
func (s *Store) LeftStop(g Game) Game { return s.node(g).stops[Left] }

// RightStop returns the number that play reaches if Right moves first.
func (s *Store) RightStop(g Game) Game { return s.node(g).stops[Right] }
