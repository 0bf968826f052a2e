package long

import (
	"errors"
	"slices"

	"cgl/engine"
	"cgl/engine/surreal"
)

// A Step is the games that Conway's construction has made from a hereditarily closed
// set: step 0 is its children, and each later step the children of the one before.
type Step struct {
	From   Set
	Number int
}

// ErrUndecided says that a game has endless options which the first set lacks.
var ErrUndecided = errors.New("its endless options do not come from the first set")

// InStep reports whether g is in the step. Each step has the options of its members,
// so that is whether the options of g are in the step before.
func (c *Calculator) InStep(g Game, step Step) (bool, error) {
	return stepSearch{c, step.From, map[stepQuestion]bool{}}.holds(g, step.Number)
}

type stepSearch struct {
	*Calculator
	from  Set
	known map[stepQuestion]bool
}

type stepQuestion struct {
	game Game
	step int
}

func (s stepSearch) holds(g Game, step int) (holds bool, err error) {
	holds, ok := s.known[stepQuestion{g, step}]
	switch {
	case ok:
		return holds, nil
	case g.long == nil && s.store.BornBy(g.short, step+1) || s.IsChild(g, s.from):
		holds = true
	case step > 0:
		s.guard.Enter()
		holds, err = s.holdsOptions(g, step-1)
		s.guard.Leave()
	}
	if err == nil {
		s.known[stepQuestion{g, step}] = holds
	}
	return holds, err
}

func (s stepSearch) holdsOptions(g Game, step int) (bool, error) {
	var undecided error
	for _, p := range players {
		options, err := s.anySide(g, p)
		if err != nil {
			undecided = err
		}
		// The last nimber has all the others as options.
		games, bound := options.games, options.nimbers.NimberBound()
		if !bound.IsLimit() {
			last, _ := s.field.Sub(bound.Number(), surreal.Int(1)).Ordinal()
			games, options.nimbers = append(slices.Clip(games), s.Nimber(last)), s.sets.NimbersBelow(surreal.Ordinal{})
		}
		for _, option := range games {
			if holds, err := s.holds(option, step); err != nil {
				undecided = err
			} else if !holds {
				return false, nil
			}
		}
		if !s.hasParts(p, options) {
			undecided = ErrUndecided
		}
	}
	return undecided == nil, undecided
}

// hasParts reports whether the first set goes as far as the endless part of a side.
func (s stepSearch) hasParts(p engine.Player, options side) bool {
	if options.numbers != nil {
		shared := Plain(s.sets.Intersection(s.from.plain, s.ray(p, options.numbers.end)))
		return s.field.CompareCuts(s.Reach(p, shared), options.numbers.cut(p)) == 0
	}
	return s.sets.IsSubset(options.nimbers, s.from.plain) && (!options.ups || s.frontier(p, s.from).ups)
}

// StepEnd returns the top of the step for Left, and its bottom for Right.
func (c *Calculator) StepEnd(p engine.Player, step Step) Game {
	first, _ := c.AsNumber(c.New(ordered(p, step.From, Set{})))
	return c.Number(c.field.Add(first, surreal.Int(int64(p.Sign()*step.Number))))
}

// BoundInStepOne returns, for Left, the join of two members of step 1 from s, and
// for Right their meet. It fails if a ceiling has endlessly many minimal members.
//
// The join is {aᴸ, bᴸ | what lies in both ceilings}, and in the lattice L(s) the
// joins of their generators generate that.
func (c *Calculator) BoundInStepOne(p engine.Player, a, b Game, s Set) (Game, bool) {
	var mine Set
	var generators [2][]Game
	for i, g := range [...]Game{a, b} {
		options, err := c.Options(g, p)
		var ok bool
		if generators[i], ok = c.horsesInChildren(p.Opponent(), g, s); err != nil || !ok {
			return Game{}, false
		}
		mine = c.Union(mine, options)
	}
	var theirs []Game
	for _, x := range generators[0] {
		for _, y := range generators[1] {
			theirs = append(theirs, c.Bound(p, c.NewSet([]Game{x, y}), s))
		}
	}
	return c.New(ordered(p, mine, c.NewSet(theirs))), true
}

// horsesInChildren returns games that generate p's gift horses for g in L(s). For
// Right, x is one when x ≥ some gᴿ, or x ≥ {y|s} for some y ≥ g in s.
func (c *Calculator) horsesInChildren(p engine.Player, g Game, s Set) (generators []Game, ok bool) {
	options, err := c.Options(g, p)
	nearest, coversAll := c.Best(p, c.Difference(s, c.GiftHorses(p.Opponent(), g, s)))
	if err != nil || !coversAll || !c.IsFinite(options) || !c.IsFinite(nearest) {
		return nil, false
	}
	generators = c.Members(options)
	for _, y := range c.Members(nearest) {
		generators = append(generators, c.New(ordered(p, s, c.NewSet([]Game{y}))))
	}
	return generators, true
}
