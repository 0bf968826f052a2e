// Package loopy computes with games in which a position can recur, and endless
// play is a draw.
//
// A game is known by its two sides: what it is worth when draws count for Left,
// and when they count for Right. Each side is kept in simplest form, which is a
// stopper whenever some stopper equals it, and each value is kept once. So two
// games are equal exactly when their [Game] handles are.
//
// Run the methods inside limit.Guard.Run.
package loopy

import (
	"cmp"
	"slices"
	"sync"

	"cgl/engine"
	"cgl/engine/limit"
	"cgl/internal/atomic"
)

const (
	left  = engine.Left
	right = engine.Right
)

var players = [...]engine.Player{left, right}

// A Game is the value of a loopy or a short game. The zero Game is 0.
type Game struct {
	// sides[p] is the game as p sees it: p plays Left, and is given the draws.
	sides [2]node
}

// A node is a vertex of a component, or a short game if it has no component.
// Wherever nodes are compared or added, draws count for Left.
type node struct {
	*component
	number int32
	game   engine.Game
}

func (c *component) vertex(i int) node { return node{component: c, number: int32(i)} }

func shortNode(g engine.Game) node { return node{game: g} }
func (n node) index() int          { return int(n.number) }
func (n node) isShort() bool       { return n.component == nil }
func (n node) isStopper() bool     { return n.isShort() || n.stopper }
func (n node) isDraft() bool       { return !n.isShort() && n.serial == 0 }

// sibling returns vertex i of n's component. A short game is its own only sibling.
func (n node) sibling(i int) node {
	if n.isShort() {
		return n
	}
	return n.vertex(i)
}

// key tells apart the nodes that are no drafts.
func (n node) key() uint64 {
	if n.isShort() {
		return uint64(n.game)
	}
	return n.serial<<32 | uint64(n.index())
}

// A component is a graph made ready for comparing. Those in a table are strongly
// connected, in simplest form, and never change. Any other is a draft.
type component struct {
	graph
	// sources is inside, reversed.
	sources rows[int32]
	// alternates says that the players can take turns inside it for ever.
	alternates bool

	// A draft has serial 0, and keeps its own comparisons so that they go with it.
	serial   uint64
	verdicts *engine.Table[[2]node, []verdict]

	// These speak of all the followers.
	stopper, plumtree bool
	stops             [][2]stop
	// standIn is the first vertex that equals each. Only in a graph that could not
	// be simplified is that ever another.
	standIn []int32
	// born is when it entered the table, or earlier.
	born engine.Moment
}

// A table holds every loopy side once.
type table struct {
	lock    sync.Mutex
	serials atomic.Uint64
	// byShape finds a component by its graph, and each of its vertices by its options.
	byShape map[string]node
	// restless lists the components that are no stoppers. Their simplest forms are
	// not known to be unique, so they are found by comparing.
	restless []*component
}

// MarkGames drops the components that are out of use, and so frees their short games.
func (t *table) MarkGames(m *engine.Marker) {
	for _, n := range t.byShape {
		if n.born <= m.Since() {
			m.Walk(n.component)
		}
	}
	// A map that is only deleted from never shrinks.
	inUse := map[string]node{}
	for shape, n := range t.byShape {
		if m.Reaches(n.component) {
			inUse[shape] = n
		}
	}
	restless := slices.DeleteFunc(slices.Clone(t.restless), func(c *component) bool { return !m.Reaches(c) })
	t.byShape, t.restless = inUse, restless
	// Later moments are about to be counted anew. Only the game 0 is older than moment 1.
	for _, n := range inUse {
		n.born = min(n.born, max(m.Since(), 1))
	}
}

// A Store holds loopy games, over a store of short ones.
type Store struct {
	*table `games:"none"`
	short  *engine.Store
	guard  *limit.Guard

	verdicts *engine.Table[[2]node, []verdict]
	sums     *engine.Table[[2]node, []node]
	mirrors  *engine.Table[*component, []node]
	solved   *engine.Table[string, []node]
	unfolded *engine.Table[engine.Game, *component]
	still    *component
	on, off  node
}

// NewStore returns a store whose short games are those of short. The stores over
// short and its forks all have the same games.
func NewStore(short *engine.Store) *Store {
	s := &Store{
		table: engine.Shared[table](short), short: short, guard: short.Guard(), still: leaf(nil, nil),
		verdicts: engine.NewTable[[2]node, []verdict](short, engine.Cache),
		sums:     engine.NewTable[[2]node, []node](short, engine.Cache),
		mirrors:  engine.NewTable[*component, []node](short, engine.Cache),
		solved:   engine.NewTable[string, []node](short, engine.Cache),
		unfolded: engine.NewTable[engine.Game, *component](short, engine.Cache),
	}
	var on graph
	on.addRow([]int32{0}, nil)
	on.addRow(nil, nil)
	s.on = s.intern(on)[0]
	s.off = s.mirror(s.on)
	return s
}

// FromShort returns g as a loopy value.
func (s *Store) FromShort(g engine.Game) Game { return s.gameOf(left, shortNode(g)) }

// Short returns the short game that g equals, if there is one.
func (s *Store) Short(g Game) (engine.Game, bool) {
	return g.sides[left].game, g.sides[left].isShort() && s.IsStopper(g)
}

// Key returns a number that equal games share, and unequal ones seldom do.
func (g Game) Key() uint64 { return g.sides[left].key()*0x9e3779b97f4a7c15 + g.sides[right].key() }

// gameOf returns the value of the graph that p sees as n.
func (s *Store) gameOf(p engine.Player, n node) (g Game) {
	g.sides[p], g.sides[p.Opponent()] = n, s.mirror(n)
	return g
}

// options returns the values of p's options in n, in a new slice.
func (s *Store) options(n node, p engine.Player) []node {
	options := s.moves(n, p)
	for i, option := range options {
		options[i] = option.value()
	}
	return options
}

func (n node) value() node {
	if !n.isShort() && n.standIn != nil {
		n.number = n.standIn[n.number]
	}
	return n
}

// moves is options, with the vertices that the moves really lead to.
func (s *Store) moves(n node, p engine.Player) []node {
	if n.isShort() {
		games := s.short.Options(n.game, p)
		options := limit.Make[node](s.guard, len(games), "the options")
		for i, g := range games {
			options[i] = shortNode(g)
		}
		return options
	}
	options := slices.Clone(n.exits.of(n.index(), p))
	for _, w := range n.inside.of(n.index(), p) {
		options = append(options, n.sibling(int(w)))
	}
	return options
}

// order is a total order that extends that of short games, and does not depend
// on what the store holds.
func (s *Store) order(a, b node) int {
	if a == b {
		return 0
	}
	if a.isShort() && b.isShort() {
		return s.short.Order(a.game, b.game)
	}
	x, y := s.stopsOf(a), s.stopsOf(b)
	if order := cmp.Or(s.compareStops(x[left], y[left]), s.compareStops(x[right], y[right])); order != 0 {
		return order
	}
	switch {
	case a.isShort():
		return -1
	case b.isShort():
		return 1
	case a.component == b.component:
		return cmp.Compare(a.index(), b.index())
	}
	order := cmp.Or(slices.Compare(a.inside.ends, b.inside.ends), slices.Compare(a.inside.items, b.inside.items),
		slices.Compare(a.exits.ends, b.exits.ends))
	if order == 0 {
		s.guard.Enter()
		order = slices.CompareFunc(a.exits.items, b.exits.items, s.order)
		s.guard.Leave()
	}
	return order
}

// Order compares g and h in the printing order, which is total, goes first by
// stops, and does not depend on what the store holds.
func (s *Store) Order(g, h Game) int {
	return cmp.Or(s.order(g.sides[left], h.sides[left]), s.order(h.sides[right], g.sides[right]))
}
