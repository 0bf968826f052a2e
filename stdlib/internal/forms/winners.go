package forms

import (
	"fmt"
	"slices"

	"cgl/engine"
	"cgl/engine/search"
	"cgl/eval"
	"cgl/lang"
	"cgl/stdlib/internal/kit"
)

func winnerBuiltins() kit.Builtins {
	const searched = " A position, or a sum with one in it, is searched, which is far quicker than finding its value. With misere = true the player who cannot move wins."
	return kit.Builtins{{
		Name: "wins", Params: "x, player, misere =", ReadsForm: true, FormsWith: "misere", Forms: NewPlayAlgebra,
		Doc:      `Whether the player, "L" or "R", wins x moving first: half the work of outcome.` + searched,
		Examples: kit.Examples(`[wins(domineering(6, 6), "L"), wins(*, "R", misere = true)]`, "[true, false]"),
		Run: contest(func(in *interp, x value, player engine.Player, play search.Convention) (value, error) {
			won, err := Wins(in, x, player, true, play)
			return eval.Bool(won), err
		}),
	}, {
		Name: "winning_move", Params: "x, player, misere =", ReadsForm: true, Forms: NewPlayAlgebra,
		Doc:      "One option with which the player wins moving first, the same on every run, or none." + searched,
		Examples: kit.Examples(`winning_move(nim([3, 4, 5]), "L")`, "nim([1, 4, 5])", `[winning_move(0, "L")]`, "[none]"),
		Run:      contest(WinningMove),
	}, {
		Name: "winning_moves", Params: "x, player, misere =", ReadsForm: true, Forms: NewPlayAlgebra,
		Doc: `The set of options with which the player, "L" or "R", wins moving first. A form or a position gives its own options. ` +
			"For a list of summands it gives the lists that a winning move leaves, which show where to move." + searched,
		Examples: kit.Examples(`winning_moves({2|-1}, "L")`, "{2}", `winning_moves({-1, 0, 1 | *}, "L")`, "{0, 1}", `winning_moves([*2, *3], "L")`, "{[*2, *2]}"),
		Run: contest(func(in *interp, x value, player engine.Player, play search.Convention) (value, error) {
			moves, err := winningMoves(in, x, player, play, false)
			return in.NewSet(moves), err
		}),
	}, {
		Name: "misere_outcome", Params: "f", ReadsForm: true, Forms: NewPlayAlgebra,
		Doc:      `Who wins f if the player who cannot move wins: "L", "R", "N" or "P". Equal games can differ in this, so it depends on the tree.` + readsTree,
		Examples: kit.Examples("[misere_outcome(0), misere_outcome(*2 + *2)]", `["N", "P"]`),
		Run: kit.Fn1(aContest, func(in *interp, x value) (value, error) {
			outcome, err := kit.OutcomeOf(func(player engine.Player) (bool, error) { return Wins(in, x, player, true, search.Misere) })
			return eval.NewString(outcome.String()), kit.Blame(0, err)
		}),
	}}
}

// RefusingNormalPlay refuses misere = false, the last argument, for a misère value in the first.
func RefusingNormalPlay(run kit.Run) kit.Run {
	return func(in *interp, args []value) (value, error) {
		if last, games := len(args)-1, args[:1]; args[last] == eval.Bool(false) {
			if summands, ok := args[0].(*eval.List); ok {
				games = summands.Items()
			}
			if i := slices.IndexFunc(games, eval.Is[kit.Tree]); i >= 0 {
				return nil, kit.Blame(last, fmt.Errorf("%s is a misère value, which does not tell who wins in normal play; ask about the game that it came from", in.Brief(games[i])))
			}
		}
		return run(in, args)
	}
}

// contest declares a question about a game, a player and a convention.
func contest(answer func(*interp, value, engine.Player, search.Convention) (value, error)) kit.Run {
	return RefusingNormalPlay(kit.Fn3(aContest, kit.APlayer, AConvention, answer))
}

// aContest reads, as it is, a game of any kind, a form or a position, or a list of them to be added.
func aContest(in *interp, v value) (value, error) {
	if eval.IsList(v) {
		summands, err := kit.ListOf(aSummand)(in, v)
		return eval.NewList(summands), err
	}
	return aSummand(in, v)
}

func aSummand(in *interp, v value) (value, error) {
	if eval.Is[eval.Valued](v) || in.IsGame(v) {
		return v, nil
	}
	_, err := in.Game(v)
	return v, err
}

// AConvention reads the argument misere.
func AConvention(in *interp, v value) (search.Convention, error) {
	if v == nil {
		return search.Normal, nil
	}
	misere, err := in.Truth(v)
	if misere {
		return search.Misere, err
	}
	return search.Normal, err
}

// Wins reports whether the player wins x, moving first or else second.
func Wins(in *interp, x value, player engine.Player, first bool, play search.Convention) (_ bool, err error) {
	if summands, ok := x.(*eval.List); ok {
		if x, err = sumOf(in, summands.Items(), play); err != nil {
			return false, err
		}
	}
	if position, ok := x.(kit.Solved); ok && (play == search.Misere || !kit.MayCycle(x)) {
		if first {
			return position.Wins(in, player, play)
		}
		loses, err := position.Wins(in, player.Opponent(), play)
		return !loses, err
	}
	outcome, err := outcomeOf(in, x, play)
	// Where play need not end, a mark after N or P says that only one player wins so.
	turn := "P"
	if first {
		turn = "N"
	}
	return slices.Contains([]string{player.String(), turn, turn + [...]string{"^", "v"}[player]}, outcome), err
}

func outcomeOf(in *interp, x value, play search.Convention) (string, error) {
	if play == search.Misere {
		f, err := AForm(in, x)
		if err != nil {
			return "", err
		}
		return TreesOf(in).MisereOutcome(f).String(), nil
	}
	game, canonical, ok, err := kit.Capable[kit.HasOutcome](in, x)
	if err != nil {
		return "", err
	}
	if ok {
		return game.Outcome(in)
	}
	g, err := in.Game(canonical)
	return in.Store().Outcome(g).String(), err
}

// WinningMove returns one option with which the player wins x, or none.
func WinningMove(in *interp, x value, player engine.Player, play search.Convention) (value, error) {
	won, err := Wins(in, x, player, true, play)
	if err != nil || !won {
		return eval.None, err
	}
	moves, err := winningMoves(in, x, player, play, true)
	if len(moves) == 0 {
		return eval.None, err
	}
	return moves[0], err
}

func winningMoves(in *interp, x value, player engine.Player, play search.Convention, justOne bool) (moves []value, _ error) {
	if summands, ok := x.(*eval.List); ok {
		return winningLists(in, summands.Items(), player, play, justOne)
	}
	options, err := triesOf(in, x, player, play)
	if err != nil {
		return nil, kit.Blame(0, err)
	}
	for _, option := range options {
		in.Guard().Check()
		won, err := Wins(in, option, player, false, play)
		if err != nil {
			return nil, err
		}
		if won {
			if moves = append(moves, option); justOne {
				break
			}
		}
	}
	return moves, nil
}

// triesOf returns options among which are all that win.
func triesOf(in *interp, x value, player engine.Player, play search.Convention) ([]value, error) {
	if position, ok := x.(kit.Solved); ok {
		return position.Tries(in, player, play)
	}
	if g, ok := in.AsGame(x); ok && in.Store().IsNimber(g) && g != engine.Zero && g != in.Store().Star() {
		// However many options a nimber has, only the least two can win.
		return []value{eval.Integer(0), in.FromGame(in.Store().Star())}, nil
	}
	return kit.OptionsOf(in, x, player)
}

// playAlgebra builds trees, but leaves a sum with a position in it for the search.
type playAlgebra struct{ formAlgebra }

// NewPlayAlgebra reads the argument of a built-in that also serves positions, and
// games with no finite tree.
func NewPlayAlgebra(in *interp) eval.FormAlgebra { return playAlgebra{formAlgebra{in}} }

func (a playAlgebra) NewGame(left, right []value) (value, error) {
	if slices.ContainsFunc(slices.Concat(left, right), func(option value) bool { return !hasTree(a.in, option) }) {
		return a.in.NewGame(left, right)
	}
	return a.formAlgebra.NewGame(left, right)
}

func (a playAlgebra) Binary(op lang.Op, x, y value) (_ value, err error) {
	if op == lang.Multiply || !hasTree(a.in, x) || !hasTree(a.in, y) || !eval.Is[kit.Solved](x) && !eval.Is[kit.Solved](y) {
		return a.formAlgebra.Binary(op, x, y)
	}
	if op == lang.Subtract {
		if y, err = a.Negate(y); err != nil {
			return nil, err
		}
	}
	if !eval.Is[kit.Solved](x) {
		x, y = y, x
	}
	position, _ := x.(kit.Solved)
	return position.Beside(a.in, y), nil
}
