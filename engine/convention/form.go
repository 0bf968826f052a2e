package convention

import (
	"fmt"
	"math/big"
	"slices"

	"cgl/engine"
	"cgl/engine/internal/guarded"
)

// A shape is what decides whether a tree may be an option in a game of the
// universe. Each field is indexed by a player p.
type shape struct {
	// dead says that p cannot move, now or later.
	dead [2]bool
	// worst is p's worst score at any end in the tree.
	worst [2]*score
}

func shapeOf[T any](options [2][]T, shapeOfOption func(T) shape, ends [2]*score) shape {
	sh := shape{dead: [2]bool{len(options[left]) == 0, len(options[right]) == 0}}
	include := func(worst [2]*score) {
		sh.worst = [2]*score{best(right, sh.worst[left], worst[left]), best(left, sh.worst[right], worst[right])}
	}
	for _, p := range players {
		if len(options[p]) == 0 {
			include(both(ends[p]))
		}
		for _, option := range options[p] {
			inner := shapeOfOption(option)
			sh.dead[p.Opponent()] = sh.dead[p.Opponent()] && inner.dead[p.Opponent()]
			include(inner.worst)
		}
	}
	return sh
}

// admitsEnd reports whether the universe has a tree of this shape in which p cannot
// move, with that score.
func (u Universe) admitsEnd(p engine.Player, sh shape, end *score) bool {
	switch u {
	case Full:
		return true
	case DeadEnding:
		return sh.dead[p]
	case Guaranteed:
		return sh.worst[p] == end
	}
	return sh.dead[left] && sh.dead[right]
}

// admits reports whether a draft, whose options are in the universe, is so too.
func (u Universe) admits(g *Game) bool {
	for _, p := range players {
		if g.isEnd(p) && !u.admitsEnd(p, g.shape, g.first[p]) {
			return false
		}
	}
	return true
}

// A Form is a tree of the universe, of which only the value and the shape are kept.
// The shape can keep a tree out of a game in which its value could be an option.
type Form struct {
	Value *Game
	shape shape
}

// Form returns the canonical form as a [Form].
func (g *Game) Form() Form { return Form{g, g.shape} }

// A Side is one player's half of a tree. End is the score if a scoring game has no
// options there, and is otherwise ignored.
type Side struct {
	Options []Form
	End     *big.Rat
}

// An OutsideError says why a tree is not in a universe.
type OutsideError struct {
	Universe Universe
	// Player cannot move, unless the universe is Impartial.
	Player engine.Player
	// End is the score of a scoring game's end, and Worse one that Player likes less.
	End, Worse *big.Rat
}

func (e *OutsideError) Error() string {
	player, opponent := e.Player.Name(), e.Player.Opponent().Name()
	switch e.Universe {
	case DeadEnding:
		return fmt.Sprintf("%s cannot move, but could after a move or more by %s", player, opponent)
	case Dicot:
		return fmt.Sprintf("%s can move and %s cannot", opponent, player)
	case Guaranteed:
		return fmt.Sprintf("%s cannot move and the score is %s, but the game can also end at %s, which is worse for %[1]s",
			player, e.End.RatString(), e.Worse.RatString())
	}
	return "the players have different options"
}

// New returns the tree with these sides, or an [*OutsideError].
func (s *Store) New(leftSide, rightSide Side) (Form, error) {
	sides, ends := [2]Side{leftSide, rightSide}, s.misereEnds
	var values [2][]*Game
	for p, side := range sides {
		values[p] = sorted(guarded.Map(s.guard, side.Options, func(f Form) *Game { return f.Value }))
		if len(side.Options) == 0 && s.universe == Guaranteed {
			ends[p] = s.scores.of(side.End)
		}
	}
	if s.universe == Impartial && !slices.Equal(values[left], values[right]) {
		return Form{}, &OutsideError{Universe: Impartial}
	}
	sh := shapeOf([2][]Form{leftSide.Options, rightSide.Options}, func(f Form) shape { return f.shape }, ends)
	for _, p := range players {
		if len(values[p]) == 0 && !s.universe.admitsEnd(p, sh, ends[p]) {
			return Form{}, &OutsideError{s.universe, p, new(big.Rat).Set(ends[p].exact), new(big.Rat).Set(sh.worst[p].exact)}
		}
	}
	return Form{s.reduce(values, ends), sh}, nil
}

// AddForms returns the sum of two trees.
func (s *Store) AddForms(f, g Form) Form {
	sum := Form{s.Add(f.Value, g.Value), f.shape}
	for p := range players {
		sum.shape.dead[p] = f.shape.dead[p] && g.shape.dead[p]
		sum.shape.worst[p] = s.addEnds(f.shape.worst[p], g.shape.worst[p])
	}
	return sum
}

// ConjugateForm returns the tree with the players' roles swapped.
func (s *Store) ConjugateForm(f Form) Form {
	return Form{s.Conjugate(f.Value), shape{[2]bool{f.shape.dead[right], f.shape.dead[left]}, s.swapScores(f.shape.worst)}}
}

// Number returns the scoring game that is over, with score x.
func (s *Store) Number(x *big.Rat) *Game { return s.intern([2][]*Game{}, both(s.scores.of(x))) }
