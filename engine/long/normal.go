package long

import (
	"fmt"
	"math/big"
	"slices"

	"cgl/engine"
	"cgl/engine/endless"
	"cgl/engine/limit"
	"cgl/engine/surreal"
)

// A side is one player's options. A chain with no best member counts only by how
// far it goes, so it is one of two kinds. In a normal form, at most one of the
// numbers, the ups and the nimbers is there, since each dominates the next or is
// dominated by it.
type side struct {
	// games has no nimber.
	games   []Game
	numbers *chain
	// ups stands for every n·↑.
	ups     bool
	nimbers endless.Set
}

// A chain is the dyadics short of its end, where nil is no bound.
type chain struct{ end *big.Rat }

func (ch *chain) cut(p engine.Player) surreal.Cut { return surreal.ShortOf(ch.end, p.Sign()) }

// listSide makes a side of finitely many games.
func (c *Calculator) listSide(games []Game) (s side) {
	var nimbers []endless.Set
	for _, g := range games {
		c.guard.Check()
		if size, ok := c.AsNimber(g); ok {
			nimbers = append(nimbers, c.sets.Nimber(size))
		} else {
			s.games = append(s.games, g)
		}
	}
	s.nimbers = c.sets.Union(nimbers...)
	return s
}

// side returns p's options in g, which is not a long number.
func (c *Calculator) side(g Game, p engine.Player) side {
	if size, ok := c.AsNimber(g); ok {
		return side{nimbers: c.sets.NimbersBelow(size)}
	}
	if g.long != nil {
		return g.long.sides[p]
	}
	return c.listSide(shorts(c.store.Options(g.short, p)))
}

func shorts(games []engine.Game) []Game {
	held := make([]Game, len(games))
	for i, g := range games {
		held[i] = Short(g)
	}
	return held
}

// frontier returns a side that is as good for p as the set.
func (c *Calculator) frontier(p engine.Player, set Set) side {
	s := side{games: slices.Clone(set.loose), nimbers: c.sets.Intersection(set.plain, c.allNimbers)}
	switch end, isMember, ok := set.plain.NumberEnd(p.Sign()); {
	case ok && !isMember:
		s.numbers = &chain{end}
	case ok && end.Sign() != 0:
		s.games = append(s.games, c.atom(engine.Atom{Number: end}))
	}
	for _, kind := range [...]endless.Kind{endless.Ups, endless.UpStars} {
		switch n, ok := set.plain.Ladder(kind).End(p.Sign()); {
		case ok && n == nil:
			s.ups = true
		case ok && n.Sign() != 0:
			s.games = append(s.games, c.atom(kind.Member(n)))
		}
	}
	return s
}

// New returns {lefts|rights} in normal form.
//
// With no reversible option, the games below Left's options and those above Right's
// depend only on the value. The best options generate them, so the form is unique.
func (c *Calculator) New(lefts, rights Set) Game {
	return c.build([2]side{c.frontier(left, lefts), c.frontier(right, rights)})
}

func (c *Calculator) build(sides [2]side) Game {
	c.forget()
	g := c.evaluate(sides)
	if !g.IsCompound() {
		return g
	}
	var options [2][]engine.Game
	for _, p := range players {
		sides[p] = c.undominated(p, c.bypassed(p, g))
	}
	for _, p := range players {
		if !c.isShort(sides[p]) {
			return c.compound(sides, g.long.trace)
		}
	}
	for _, p := range players {
		for _, option := range c.listed(sides[p]) {
			options[p] = append(options[p], option.short)
		}
	}
	return Short(c.store.NewCanonical(options[left], options[right]))
}

// evaluate returns the number or the nimber that the sides make, or else their
// form as it stands, which serves only for comparing.
func (c *Calculator) evaluate(sides [2]side) Game {
	t := c.cuts(sides)
	if x, ok := c.field.Between(t.cut[right], t.cut[left]); ok {
		return c.Number(x)
	}
	if !c.settleByCuts(&t) {
		if size, ok := c.settleByOptions(&t, sides); ok {
			return c.Nimber(size)
		}
	}
	return Game{long: &node{shape: compound, sides: sides, trace: t}}
}

// cuts starts a trace. Nobody need move in a number while the rest is none, so
// such a game beats, for p, the numbers that the opponent's options do not reach.
func (c *Calculator) cuts(sides [2]side) trace {
	return trace{cut: [2]surreal.Cut{left: c.sideCut(right, sides[right]), right: c.sideCut(left, sides[left])}}
}

// compound takes the sides of a normal form, each sorted, with its trace.
func (c *Calculator) compound(sides [2]side, t trace) Game {
	n := &node{shape: compound, sides: sides, trace: t, allSmall: true}
	for _, s := range sides {
		for _, option := range s.games {
			n.hash, n.depth = mix(n.hash, option.Hash()), max(n.depth, option.Depth())
			n.allSmall = n.allSmall && c.IsAllSmall(option)
		}
		n.hash = mix(n.hash, s.nimbers.Hash())
		if s.numbers != nil {
			n.allSmall = false
			if s.numbers.end != nil {
				n.hash = mix(n.hash, surreal.Rat(s.numbers.end).Hash())
			}
		}
	}
	n.depth++
	limit.CheckDepth(n.depth, "the game")
	return Game{long: n}
}

func (c *Calculator) isShort(s side) bool {
	_, finite := s.nimbers.NimberBound().Number().Rat()
	return finite && s.numbers == nil && !s.ups && !slices.ContainsFunc(s.games, isLong)
}

func isLong(g Game) bool { return g.long != nil }

// listed returns the options of a finite side.
func (c *Calculator) listed(s side) []Game {
	return append(c.games(c.sets.List(s.nimbers)), s.games...)
}

// bypassed returns p's side of g with every reversible option bypassed.
//
// As g is no number, each number that it beats is beaten by one of its options. So
// a reversible number is dominated, and so is all that a reply to a number leads to.
func (c *Calculator) bypassed(p engine.Player, g Game) (kept side) {
	beaten := c.small(g, p)
	var nimbers []endless.Set
	seen := map[Game]bool{}
	for pending := []side{g.long.sides[p]}; len(pending) > 0; pending = pending[1:] {
		s := pending[0]
		nimbers = append(nimbers, s.nimbers)
		if s.numbers != nil && (kept.numbers == nil || c.isBeyond(p, s.numbers.cut(p), kept.numbers.cut(p))) {
			kept.numbers = s.numbers
		}
		if s.ups && c.sets.IsSubset(c.allUps, beaten) {
			nimbers = append(nimbers, c.sets.Nimber(surreal.Ordinal{}))
		} else if s.ups {
			kept.ups = true
		}
		for _, option := range s.games {
			if c.guard.Check(); seen[option] {
				continue
			}
			seen[option] = true
			if reply, ok := c.reversal(p, option, g); !ok {
				kept.games = append(kept.games, option)
			} else if !c.isNumber(reply) {
				pending = append(pending, c.side(reply, p))
			}
		}
	}
	kept.nimbers = c.sets.Union(nimbers...)
	if first, ok := beaten.FirstNimber(); ok {
		if later := c.sets.NimbersFrom(c.field.Successor(first)); c.sets.Meets(kept.nimbers, later) {
			kept.nimbers = c.sets.Union(c.sets.Difference(kept.nimbers, later), c.sets.NimbersBelow(first))
		}
	}
	return kept
}

// reversal returns a reply to p's option that g beats, if there is one and the option
// is no number. Zero stands for any number.
func (c *Calculator) reversal(p engine.Player, option, g Game) (reply Game, ok bool) {
	if c.isNumber(option) {
		return reply, false
	}
	q := p.Opponent()
	replies, beaten := c.side(option, q), c.small(g, p)
	if i := slices.IndexFunc(replies.games, func(reply Game) bool { return c.beats(p, g, reply) }); i >= 0 {
		return replies.games[i], true
	}
	if replies.numbers != nil && c.isBeyond(p, c.cut(g, p), replies.numbers.cut(q)) {
		return Game{}, true
	}
	if n, ok := beaten.Ladder(endless.Ups).End(p.Sign()); ok && replies.ups {
		return c.atom(engine.Atom{Ups: n}), true
	}
	size, ok := c.sets.Intersection(replies.nimbers, beaten).FirstNimber()
	return c.Nimber(size), ok
}

// undominated keeps the best of p's options, in the printing order.
func (c *Calculator) undominated(p engine.Player, s side) side {
	parts := side{numbers: s.numbers, ups: s.ups, nimbers: s.nimbers}
	s.games = slices.DeleteFunc(c.best(p, s.games), func(g Game) bool { return c.reaches(p, parts, g) })
	slices.SortFunc(s.games, c.Order)
	if s.numbers != nil && !c.isBeyond(p, s.numbers.cut(p), c.sideCut(p, side{games: s.games, ups: s.ups, nimbers: s.nimbers})) {
		s.numbers = nil
	}
	if s.ups && c.sets.IsSubset(c.allUps, c.sideSmall(p, side{games: s.games, numbers: s.numbers})) {
		s.ups = false
	}
	if !s.nimbers.IsEmpty() {
		s.nimbers = c.sets.Difference(s.nimbers, c.sideSmall(p, side{games: s.games, numbers: s.numbers, ups: s.ups}))
	}
	return s
}

// best returns the games that no other beats for p, each once.
func (c *Calculator) best(p engine.Player, games []Game) (best []Game) {
	for _, g := range games {
		c.guard.Check()
		if !slices.ContainsFunc(best, func(h Game) bool { return c.beats(p, h, g) }) {
			best = append(slices.DeleteFunc(best, func(h Game) bool { return c.beats(p, g, h) }), g)
		}
	}
	return best
}

// Options returns p's options in the normal form of g, or the best ones in the
// simplest form of a number. It is an error if they are no endless set, as for ω².
func (c *Calculator) Options(g Game, p engine.Player) (Set, error) {
	s, err := c.anySide(g, p)
	return c.sideSet(p, s), err
}

func (c *Calculator) anySide(g Game, p engine.Player) (side, error) {
	if g.long == nil || g.long.shape != number {
		return c.side(g, p), nil
	}
	// The options end at a gap among the reals when nothing simpler lies from there to x.
	x := g.long.number
	r, where := c.field.AmongReals(surreal.Beside(x, p.Sign()))
	if r != nil || where == p.Sign() {
		numbers := &chain{r}
		if simplest, ok := c.field.Between(ordered(p, numbers.cut(p), surreal.Beside(x, p.Sign()))); ok && simplest.Equal(x) {
			return side{numbers: numbers}, nil
		}
	}
	// After the signs of a real that is not dyadic, x goes on as its infinitesimal part does.
	var start surreal.Number
	if r != nil && c.Number(surreal.Rat(r)).long != nil {
		start = surreal.Rat(r)
	}
	parents, err := c.field.Parent(c.field.Sub(x, start), surreal.Sign(p.Sign()))
	if err != nil && start.Sign() != 0 {
		err = fmt.Errorf("the options of this number are %s plus those of its infinitesimal part, and %w", r.RatString(), err)
	}
	if err != nil || len(parents) == 0 {
		return side{}, err
	}
	return c.listSide([]Game{c.Number(c.field.Add(start, parents[0]))}), nil
}

// ordered takes what is p's and what is the opponent's, and returns Left's first.
func ordered[T any](p engine.Player, mine, theirs T) (T, T) {
	if p == left {
		return mine, theirs
	}
	return theirs, mine
}

func (c *Calculator) sideSet(p engine.Player, s side) Set {
	return c.Union(c.NewSet(s.games), Plain(c.parts(p, s)))
}

// parts returns the options on a side that are not among its games.
func (c *Calculator) parts(p engine.Player, s side) endless.Set {
	parts := []endless.Set{s.nimbers}
	if s.ups {
		parts = append(parts, c.allUps)
	}
	if s.numbers != nil && s.numbers.end == nil {
		parts = append(parts, c.sets.Of(endless.Integers, endless.Range(nil, nil)))
	} else if s.numbers != nil {
		parts = append(parts, c.ray(p, s.numbers.end))
	}
	return c.sets.Union(parts...)
}

// Reach returns the place up to which some member of the set is, for p, at least as
// good as the numbers.
func (c *Calculator) Reach(p engine.Player, set Set) surreal.Cut {
	return c.sideCut(p, c.frontier(p, set))
}

// Reaching returns a set of numbers that has the given reach for p, if one is held.
func (c *Calculator) Reaching(p engine.Player, cut surreal.Cut) (Set, bool) {
	if x, ok := cut.Touches(); ok {
		return c.NewSet([]Game{c.Number(x)}), true
	}
	r, _ := c.field.AmongReals(cut)
	numbers := &chain{r}
	return c.sideSet(p, side{numbers: numbers}), c.field.CompareCuts(cut, numbers.cut(p)) == 0
}
