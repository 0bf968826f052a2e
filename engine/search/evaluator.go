package search

import (
	"cmp"
	"slices"

	"cgl/engine"
)

// An Evaluator finds canonical forms and winners under one set of rules.
type Evaluator[P any, K comparable] struct {
	*Fold[P, K, engine.Game]
	store  *engine.Store
	scorer Scorer[P]
	// solvers has one for each convention, made when it is first needed.
	solvers [2]*solver[P, K]
}

// NewEvaluator returns an evaluator that keeps its values in s.
func NewEvaluator[P any, K comparable](s *engine.Store, rules Rules[P], keys Keys[P, K]) *Evaluator[P, K] {
	e := &Evaluator[P, K]{Fold: NewFold[P, K, engine.Game](s, rules, keys, s), store: s}
	if e.scorer, _ = rules.(Scorer[P]); e.scorer != nil {
		e.shortcut = lazily[P, K]{e}
	}
	return e
}

// Wins reports whether the player, moving first, wins the sum of the terms and g. In
// misère play g must be zero, since no canonical form stands for a game there.
func (e *Evaluator[P, K]) Wins(terms []Term[P], g engine.Game, player engine.Player, play Convention) bool {
	return e.solver(play).solve(terms, g, player, false)
}

// Rank is that of the rules, or gives zeros if they are no [Orderer].
func (e *Evaluator[P, K]) Rank(dst []int, part P, options []P, mover engine.Player, play Convention) []int {
	if orderer, ok := e.rules.(Orderer[P]); ok && len(options) > 0 {
		return orderer.Rank(dst, part, options, mover, play)
	}
	return append(dst, make([]int, len(options))...)
}

func (e *Evaluator[P, K]) solver(play Convention) *solver[P, K] {
	if e.solvers[play] == nil {
		e.solvers[play] = newSolver(e, play)
	}
	return e.solvers[play]
}

// favours reports whether a position is at least as good for p as g is.
func (e *Evaluator[P, K]) favours(p engine.Player, position P, g engine.Game) bool {
	return !e.solver(Normal).solve([]Term[P]{{Position: position}}, e.store.Neg(g), p.Opponent(), true)
}

// lazily finds the values of large parts by asking who wins, and so skips most of
// their options.
type lazily[P any, K comparable] struct{ *Evaluator[P, K] }

func (e lazily[P, K]) Known(part P) (engine.Game, bool) {
	switch {
	case e.scorer.Size(part) == 0:
		return engine.Zero, false
	case e.impartial:
		return e.nimValue(part), true
	}
	return e.guessAndProve(part), true
}

// nimValue tries each nimber in turn. An impartial game that is at least *k is *k.
func (e lazily[P, K]) nimValue(part P) engine.Game {
	for k := int64(0); ; k++ {
		if g := e.store.Nimber(k); e.favours(engine.Left, part, g) {
			return g
		}
	}
}

// guessAndProve guesses a value from each player's most promising move, and
// evaluates another move only if it is at least as good for its player as the
// guess. Once none is, the rest are gift horses, and the guess is exact.
func (e lazily[P, K]) guessAndProve(part P) engine.Game {
	var skipped [2][]P
	var options [2][]engine.Game
	for p := engine.Left; p <= engine.Right; p++ {
		if moves := e.bestFirst(part, p); len(moves) > 0 {
			skipped[p], options[p] = moves[1:], []engine.Game{e.value(moves[0])}
		}
	}
	for {
		guess := e.store.New(options[engine.Left], options[engine.Right])
		p, i := e.refute(guess, skipped)
		if i < 0 {
			return guess
		}
		options[p] = append(options[p], e.value(skipped[p][i]))
		skipped[p] = slices.Delete(skipped[p], i, i+1)
	}
}

// refute finds a move that is no gift horse to the guess. Its index is −1 if all are.
func (e lazily[P, K]) refute(guess engine.Game, moves [2][]P) (engine.Player, int) {
	for i := range max(len(moves[engine.Left]), len(moves[engine.Right])) {
		for p := engine.Left; p <= engine.Right; p++ {
			if i < len(moves[p]) && e.favours(p, moves[p][i], guess) {
				return p, i
			}
		}
	}
	return engine.Left, -1
}

// bestFirst pushes the player's moves in order of their scores.
func (e lazily[P, K]) bestFirst(part P, player engine.Player) []P {
	type scored struct {
		move  P
		score int
	}
	moves := e.pushMoves(part, player)
	ranked := make([]scored, len(moves))
	for i, move := range moves {
		e.guard.Check()
		ranked[i] = scored{move, player.Sign() * e.scorer.Score(move)}
	}
	slices.SortStableFunc(ranked, func(a, b scored) int { return cmp.Compare(b.score, a.score) })
	for i := range moves {
		moves[i] = ranked[i].move
	}
	return moves
}
