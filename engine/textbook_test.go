package engine

import (
	"cmp"
	"math/big"
	"math/rand/v2"
	"slices"

	"cgl/engine/limit"
)

func newTestStore() *Store { return NewStore(limit.NewGuard(1 << 30)) }

// A tree is a game form, with none of the store's theory.
type tree struct{ options [2][]*tree }

// A textbook works on trees by the definitions alone.
type textbook struct {
	store *Store
	trees map[Game]*tree
	leqs  map[[2]*tree]bool
	sums  map[[2]*tree]*tree
}

func newTextbook(s *Store) *textbook {
	return &textbook{s, map[Game]*tree{}, map[[2]*tree]bool{}, map[[2]*tree]*tree{}}
}

func (b *textbook) tree(g Game) *tree {
	if b.trees[g] == nil {
		b.trees[g] = b.form(b.store.Options(g, Left), b.store.Options(g, Right))
	}
	return b.trees[g]
}

func (b *textbook) form(left, right []Game) *tree {
	t := &tree{}
	for p, options := range [][]Game{left, right} {
		for _, option := range options {
			t.options[p] = append(t.options[p], b.tree(option))
		}
	}
	return t
}

func (b *textbook) leq(g, h *tree) bool {
	leq, ok := b.leqs[[2]*tree{g, h}]
	if !ok {
		leq = !slices.ContainsFunc(g.options[Left], func(gL *tree) bool { return b.leq(h, gL) }) &&
			!slices.ContainsFunc(h.options[Right], func(hR *tree) bool { return b.leq(hR, g) })
		b.leqs[[2]*tree{g, h}] = leq
	}
	return leq
}

func (b *textbook) equal(g, h *tree) bool { return b.leq(g, h) && b.leq(h, g) }

func (b *textbook) add(g, h *tree) *tree {
	sum := b.sums[[2]*tree{g, h}]
	if sum == nil {
		sum = &tree{}
		for p := range sum.options {
			for _, option := range g.options[p] {
				sum.options[p] = append(sum.options[p], b.add(option, h))
			}
			for _, option := range h.options[p] {
				sum.options[p] = append(sum.options[p], b.add(g, option))
			}
		}
		b.sums[[2]*tree{g, h}] = sum
	}
	return sum
}

// isCanonical reports whether no option of g is dominated or reversible.
func (b *textbook) isCanonical(g *tree) bool {
	for p, options := range g.options {
		worse := func(x, y *tree) bool { return b.leq([]*tree{x, y}[p], []*tree{y, x}[p]) }
		for i, option := range options {
			for j, other := range options {
				if i != j && worse(option, other) {
					return false
				}
			}
			if slices.ContainsFunc(option.options[1-p], func(reply *tree) bool { return worse(reply, g) }) {
				return false
			}
		}
	}
	return true
}

func (b *textbook) height(g *tree, memo map[*tree]int) int {
	if _, ok := memo[g]; !ok {
		memo[g] = 0
		for _, option := range slices.Concat(g.options[Left], g.options[Right]) {
			memo[g] = max(memo[g], b.height(option, memo)+1)
		}
	}
	return memo[g]
}

func (b *textbook) stop(g Game, p Player) *big.Rat {
	best, _ := b.store.Rat(g)
	if best != nil {
		return best
	}
	for _, option := range b.store.Options(g, p) {
		if x := b.stop(option, p.Opponent()); best == nil || x.Cmp(best) == p.Sign() {
			best = x
		}
	}
	return best
}

// order is the printing order, clause by clause.
func (b *textbook) order(g, h Game) int {
	s := b.store
	if g == h {
		return 0
	}
	rank := func(g Game) (rank int) {
		if !b.leq(b.tree(g), b.tree(s.LeftStop(g))) {
			rank += 2
		}
		if b.leq(b.tree(s.RightStop(g)), b.tree(g)) {
			rank++
		}
		return rank
	}
	order := cmp.Or(b.stop(g, Left).Cmp(b.stop(h, Left)), b.stop(g, Right).Cmp(b.stop(h, Right)),
		cmp.Compare(rank(g), rank(h)), s.Birthday(g).Cmp(s.Birthday(h)))
	for p := Left; p <= Right && order == 0; p++ {
		sorted := func(g Game) []Game { return slices.SortedFunc(slices.Values(s.Options(g, p)), b.order) }
		order = slices.CompareFunc(sorted(g), sorted(h), b.order)
	}
	return order
}

// A generator draws games that meet every special case: wide nimbers, ups, and
// numbers too fine for a stop's key.
type generator struct {
	*rand.Rand
	store   *Store
	numbers []*big.Rat
}

func newGenerator(s *Store, seed uint64) generator {
	numbers := [][]*big.Rat{
		{nil},
		{nil, nil, nil, nil, big.NewRat(1, 1), big.NewRat(-1, 1)},
		{nil, big.NewRat(1, 2), big.NewRat(-3, 4), big.NewRat(2, 1), big.NewRat(-2, 1), big.NewRat(1, 1)},
		{nil, big.NewRat(1, 1<<14), big.NewRat(1, 1<<14), big.NewRat(3, 1<<15), big.NewRat(-1, 1<<13)},
	}
	return generator{rand.New(rand.NewPCG(seed, 0)), s, numbers[seed%4]}
}

func (r generator) atom() Game {
	ups, stars := []int64{0, 0, 0, 0, 0, 1, -1, 1, -1, 2, -2, 5}, []int64{0, 0, 0, 1, 1, 2, 3, 9, 10, 11}
	g, _ := r.store.FromAtom(Atom{
		r.numbers[r.IntN(len(r.numbers))], big.NewInt(ups[r.IntN(len(ups))]), big.NewInt(stars[r.IntN(len(stars))]),
	})
	return g
}

func (r generator) options(depth int) []Game {
	options := make([]Game, []int{0, 1, 1, 1, 1, 2, 2, 2, 3, 3}[r.IntN(10)])
	for i := range options {
		options[i] = r.game(depth - 1)
	}
	return options
}

func (r generator) game(depth int) Game {
	if depth == 0 || r.IntN(5) == 0 {
		return r.atom()
	}
	return r.store.New(r.options(depth), r.options(depth))
}
