// Package conventions declares the games that are not won by moving last: those of
// misère play, and scoring games.
package conventions

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"cgl/engine"
	"cgl/engine/convention"
	"cgl/engine/notation"
	"cgl/eval"
	"cgl/stdlib/internal/kit"
	"cgl/stdlib/internal/picture/draw"
)

type (
	interp = eval.Interpreter
	value  = eval.Value
)

// stores has an interpreter's store for each universe, made on first use.
type stores struct {
	of [convention.Guaranteed + 1]*convention.Store `games:"none"`
}

func storeOf(in *interp, u convention.Universe) *convention.Store {
	all := eval.StateOf(in, func(*interp) *stores { return &stores{} })
	if all.of[u] == nil {
		all.of[u] = convention.NewStore(in.Guard(), u)
	}
	return all.of[u]
}

// A game is what the two kinds of value share. It may have been made by another
// worker, so it is used only through [game.in].
type game struct {
	canonical *convention.Game `games:"none"`
}

type (
	misereGame  struct{ game }
	scoringGame struct{ game }
)

// asGame names the two types, since WebAssembly has no cache for a test of an interface.
func asGame(v value) (game, bool) {
	switch v := v.(type) {
	case misereGame:
		return v.game, true
	case scoringGame:
		return v.game, true
	}
	return game{}, false
}

func isGame(v value) bool {
	_, ok := asGame(v)
	return ok
}

func fromGame(g *convention.Game) value {
	if g.Universe() == convention.Guaranteed {
		return scoringGame{game{g}}
	}
	return misereGame{game{g}}
}

func fromGames(in *interp, games []*convention.Game) []value {
	return kit.ListFrom(in, games, fromGame).Items()
}

func (g game) universe() convention.Universe { return g.canonical.Universe() }

// in returns the interpreter's store for the game's universe, and its copy there.
func (g game) in(in *interp) (*convention.Store, *convention.Game) {
	store := storeOf(in, g.universe())
	return store, store.Adopt(g.canonical)
}

func own(in *interp, v value) *convention.Game {
	g, _ := asGame(v)
	_, adopted := g.in(in)
	return adopted
}

func (misereGame) Type() string  { return "misère game" }
func (scoringGame) Type() string { return "scoring game" }

func (g game) Hash(*interp) uint64 { return eval.Mix(g.canonical.Hash(), uint64(g.universe())) }

func (g game) Same(in *interp, other value) bool {
	_, mine := g.in(in)
	return isGame(other) && mine == own(in, other)
}

func (g game) Order(in *interp, other value) int {
	store, mine := g.in(in)
	theirs, _ := asGame(other)
	if order := cmp.Compare(g.universe(), theirs.universe()); order != 0 {
		return order
	}
	return store.Order(mine, own(in, other))
}

func (g game) Print(p *eval.Printer) {
	store, mine := g.in(p.Interpreter())
	p.Write(store.Text(mine, p.Notation()))
}

// Label leaves out the universe, which all the games in a picture share.
func (g game) Label(in *interp) draw.Label {
	store, mine := g.in(in)
	return draw.Math(store.Tree(mine, notation.ASCII), store.Tree(mine, notation.Unicode), store.Tree(mine, notation.LaTeX))
}

func (g game) Options(in *interp, player engine.Player) ([]value, error) {
	store, mine := g.in(in)
	return fromGames(in, store.Options(mine, player)), nil
}

func (g game) Birthday(*interp) (value, error) { return eval.Integer(g.canonical.Birthday()), nil }

func (g misereGame) Outcome(*interp) (string, error) { return g.canonical.Outcome().String(), nil }

func (misereGame) IsTree() {}

// NimValue is that of normal play, which equal impartial games share.
func (g misereGame) NimValue(in *interp) (value, error) {
	genus, err := aGenus(in, g)
	return eval.Integer(genus.Normal), err
}

func (g misereGame) NotShort(in *interp) error {
	return fmt.Errorf("this is for normal play, and %s is a misère game", in.Brief(g))
}

func (g scoringGame) NotShort(in *interp) error {
	return fmt.Errorf("this is for normal play, and %s is a scoring game; left_score and right_score give its results", in.Brief(g))
}

// An atom stands alone on a side of a scoring game, for a player who cannot move.
type atom struct{ score *big.Rat }

func (atom) Type() string             { return "atom" }
func (a atom) Hash(in *interp) uint64 { return kit.HashOfText(in, a.score.String()) }
func (a atom) Print(p *eval.Printer)  { p.Write(notation.End(a.score, p.Notation())) }

func (a atom) Same(_ *interp, other value) bool {
	b, ok := other.(atom)
	return ok && a.score.Cmp(b.score) == 0
}

func (a atom) NotShort(in *interp) error {
	return fmt.Errorf("%s is not a game; it stands alone on one side of a scoring game, as in scoring({%[1]s | %s})", in.Brief(a), a.score.RatString())
}

// A theory is one universe. It lifts nothing, since a game of normal play has lost
// the moves that matter here.
type theory convention.Universe

func (t theory) Name() string {
	if u := convention.Universe(t); u != convention.Guaranteed {
		return u.String() + " misère games"
	}
	return "scoring games"
}

func (t theory) Holds(v value) bool {
	if g, ok := asGame(v); ok {
		return theory(g.universe()) == t
	}
	return t == theory(convention.Guaranteed) && eval.Is[atom](v)
}

// games returns the store, and its copies of values that the theory holds.
func (t theory) games(in *interp, values ...value) (*convention.Store, []*convention.Game, error) {
	games := make([]*convention.Game, len(values))
	for i, v := range values {
		if a, ok := v.(atom); ok {
			return nil, nil, a.NotShort(in)
		}
		games[i] = own(in, v)
	}
	return storeOf(in, convention.Universe(t)), games, nil
}

func (t theory) NewGame(in *interp, left, right []value) (value, error) {
	if len(left)+len(right) == 0 {
		return fromGame(storeOf(in, convention.Universe(t)).Zero()), nil
	}
	return valueIn(in, convention.Universe(t), kit.NewBraces(left, right))
}

func (t theory) Add(in *interp, x, y value) (value, error) {
	store, games, err := t.games(in, x, y)
	if err != nil {
		return nil, err
	}
	store.Tidy()
	return fromGame(store.Add(games[0], games[1])), nil
}

func (t theory) Negate(in *interp, x value) (value, error) {
	store, games, err := t.games(in, x)
	if err != nil {
		return nil, err
	}
	return fromGame(store.Conjugate(games[0])), nil
}

func (t theory) Compare(in *interp, x, y value) (engine.Relation, error) {
	store, games, err := t.games(in, x, y)
	if err != nil {
		return engine.Confused, err
	}
	return store.Compare(games[0], games[1]), nil
}

// HasTheirGames reports whether v is a set or a list with a misère or scoring game in it.
func HasTheirGames(in *interp, v value) bool {
	if !eval.Is[*eval.Set](v) && !eval.Is[*eval.List](v) {
		return false
	}
	items, _ := in.Items(v)
	return slices.ContainsFunc(items, isGame)
}

// Construct is L(S, n), for a collection that [HasTheirGames].
func Construct(in *interp, set value, n int) (value, error) {
	items, _ := in.Items(set)
	first := items[slices.IndexFunc(items, isGame)]
	for _, item := range items {
		if _, err := in.Compare(first, item); err != nil {
			return nil, kit.Blame(0, err)
		}
	}
	g, _ := asGame(first)
	store, games, _ := theory(g.universe()).games(in, items...)
	store.Tidy()
	return in.NewSet(fromGames(in, store.Construct(games, n))), nil
}

// Day is day(n, universe =, scores =), where one of the last two was given.
func Day(in *interp, args []value) (_ value, err error) {
	if args[1] != nil && args[2] != nil {
		return nil, errors.New("universe = is for misère play and scores = for scoring play, so give only one")
	}
	n := kit.Unpack(in, args, 0, kit.ACount, &err)
	u := kit.Unpack(in, args, 1, kit.Optional(aUniverse, convention.Guaranteed), &err)
	scores := kit.Unpack(in, args, 2, kit.Optional(kit.ListOf(kit.ANumber), nil), &err)
	if err != nil {
		return nil, err
	}
	return in.NewSet(fromGames(in, storeOf(in, u).Day(n, scores))), nil
}
