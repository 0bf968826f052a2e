package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"cgl/engine"
	"cgl/engine/limit"
)

// A randomGame has numbered positions. Each option is a sum of two earlier ones, and
// position 0 has no moves.
type randomGame struct {
	options [][2][]pair
	plan    Plan
}

type pair [2]int

func newRandomGame(r *rand.Rand, plan Plan) *randomGame {
	g := &randomGame{options: make([][2][]pair, 12), plan: plan}
	for n := 1; n < len(g.options); n++ {
		for p := range g.options[n] {
			for range r.IntN(4) {
				first := r.IntN(n)
				g.options[n][p] = append(g.options[n][p], pair{first, r.IntN(n-first) * r.IntN(2)})
			}
		}
	}
	return g
}

func (g *randomGame) Moves(dst []pair, part pair, p engine.Player) []pair {
	return append(dst, g.options[part[0]][p]...)
}

func (*randomGame) Parts(dst []pair, sum pair) []pair { return append(dst, pair{sum[0]}, pair{sum[1]}) }
func (*randomGame) Key(part pair) int                 { return part[0] }
func (*randomGame) Weight(part pair) int              { return part[0] / 2 }
func (g *randomGame) Plan() Plan                      { return g.plan }

// Hash is poor, so that only whole keys can tell positions apart.
func (*randomGame) Hash(key int) uint32 { return uint32(key % 3) }

// naiveWins plays out a sum, in which a negative number is the negative of a position.
func (g *randomGame) naiveWins(known map[[24]int]bool, sum []int, p engine.Player, play Convention) bool {
	sum = slices.DeleteFunc(slices.Sorted(slices.Values(sum)), func(n int) bool { return n == 0 })
	key := [24]int{int(p), int(play)}
	copy(key[2:], sum)
	wins, ok := known[key]
	if ok {
		return wins
	}
	stuck := true
	for i, n := range sum {
		side := flipped(engine.Left, n < 0)
		for _, option := range g.options[n*side.Sign()][p^side] {
			next := slices.Concat(sum[:i], sum[i+1:], []int{option[0] * side.Sign(), option[1] * side.Sign()})
			stuck, wins = false, wins || !g.naiveWins(known, next, p.Opponent(), play)
		}
	}
	known[key] = wins || stuck && play == Misere
	return known[key]
}

func TestWinnersAreRightUnderEveryPlanWithTablesThatForget(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for round := range 60 {
		g := newRandomGame(r, Plan{Small: round%3 - 1, Lesser: round%5 - 1})
		s := engine.NewStore(limit.NewGuard(0))
		e, known := NewEvaluator[pair, int](s, g, g), map[[24]int]bool{}
		forgets := round%2 == 0
		for play := Normal; play <= Misere; play++ {
			if forgets {
				// A guard with no room keeps a table at its first size.
				solver, full := e.solver(play), limit.NewGuard(1)
				solver.verdicts.guard, solver.names.guard, solver.mobility.guard = full, full, full
			}
			for range 10 {
				var sum []int
				var terms []Term[pair]
				for range 1 + r.IntN(2) {
					n, side := r.IntN(len(g.options)), engine.Player(r.IntN(2))
					sum, terms = append(sum, n*side.Sign()), append(terms, Term[pair]{pair{n}, side == engine.Right})
				}
				if p := engine.Player(r.IntN(2)); e.Wins(terms, engine.Zero, p, play) != g.naiveWins(known, sum, p, play) {
					t.Fatalf("round %d: wrong about %v moving first in %v, convention %d", round, p, sum, play)
				}
			}
			if size := len(e.solver(play).verdicts.entries); forgets && size > 8*bucketSize {
				t.Fatalf("a table with no room grew to %d entries", size)
			}
		}
	}
}

// depths is the algebra of the longest play.
type depths struct{}

func (depths) New(left, right []int) int {
	return slices.Max(slices.Concat(left, right, []int{-1})) + 1
}
func (depths) Add(a, b int) int  { return a + b }
func (depths) Neg(depth int) int { return depth }

func TestAFoldTakesAnyAlgebra(t *testing.T) {
	g := &randomGame{options: [][2][]pair{{}, {{{0}}, nil}, {nil, {{1, 1}}}, {{{1}}, {{2, 1}}}}}
	fold := NewFold[pair, int, int](engine.NewStore(limit.NewGuard(0)), g, g, depths{})
	if got := fold.Value(pair{3, 2}); got != 5+3 || fold.Visited() != 4 {
		t.Errorf("the longest play has %d moves, found from %d positions", got, fold.Visited())
	}
}
