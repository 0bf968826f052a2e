package engine

import (
	"math"
	"slices"

	"cgl/engine/limit"
	"cgl/internal/atomic"
)

// A Store holds canonical games, and remembers comparisons and sums of them. It is
// one goroutine's way into a universe of games that its forks share.
type Store struct {
	*universe
	guard  *limit.Guard
	probes *probeList

	comparisons pairCache[bool]
	sums        pairCache[Game]
	profiles    *Table[[2]Game, nimberProfile]
	// lateBirthdays holds the birthdays that a node has no room for.
	lateBirthdays *Table[Game, integer]
	// ladders maps a number x to x, x + *, x + *2 and so on.
	ladders *Table[Game, []Game]

	form form
	// stack holds the options of the sums and negatives under construction.
	stack []Game
	// newest is the last game that this store made.
	newest Game
}

// A node describes one game. It holds no pointers, so Go's collector skips it.
type node struct {
	// Left's options and then Right's start at list, each in printing order.
	// An atom has noList until they are asked for.
	list  listRef
	count [2]uint32
	stops [2]Game
	// negative is a handle, and 0 until it is known. It does not keep that game.
	negative uint32
	// birthday saturates at lateBirthday.
	birthday uint32
	// depth counts an atom as one.
	depth uint32
	atom  uint32
	// ticks nudge the stops: see [stop].
	ticks    [2]int8
	kind     kind
	allSmall bool
}

const lateBirthday = math.MaxUint32

type kind uint8

const (
	// A compound game is any that is not an atom.
	compound kind = iota
	numberAtom
	// A wideAtom is a number plus a nimber with too many options to try each.
	wideAtom
	otherAtom
)

func (n *node) knownNegative() Game { return Game(atomic.LoadUint32(&n.negative)) }

// NewStore returns a store that holds only [Zero], and works under guard.
func NewStore(guard *limit.Guard) *Store {
	s := newStore(newUniverse(), newProbeList(), guard)
	s.collector.plan(0, 0, guard.Room())
	s.internAtom(atom{})
	return s
}

// Fork returns a store for another goroutine, which works under guard. The two
// have the same games under the same handles, whichever of them makes one.
func (s *Store) Fork(guard *limit.Guard) *Store { return newStore(s.universe, s.probes, guard) }

func newStore(u *universe, probes *probeList, guard *limit.Guard) *Store {
	s := &Store{universe: u, guard: guard, probes: probes}
	s.form.store = s
	s.dropCaches()
	u.enrol(s)
	return s
}

func (s *Store) dropCaches() {
	s.comparisons = newPairCache[bool](comparisonCacheSize)
	s.sums = newPairCache[Game](sumCacheSize)
	s.stack = nil
	s.dropTables()
}

func (s *Store) dropTables() {
	s.profiles = NewTable[[2]Game, nimberProfile](s, Cache)
	s.lateBirthdays = NewTable[Game, integer](s, Cache)
	s.ladders = NewTable[Game, []Game](s, Cache)
}

// cleanCaches forgets all that mentions a game that is not kept.
func (s *Store) cleanCaches(kept gameSet) {
	s.comparisons.keep(kept, func(bool) bool { return true })
	s.sums.keep(kept, kept.has)
	s.dropTables()
}

// Guard returns the guard that the store works under.
func (s *Store) Guard() *limit.Guard { return s.guard }

// Len returns the number of games in the store and its forks.
func (s *Store) Len() int { return int(s.Now()) }

// Options returns p's options in the canonical form of g, in printing order.
// The slice stays valid, and must not be changed.
func (s *Store) Options(g Game, p Player) []Game { return s.optionsAt(s.node(g), g, p) }

// optionsAt is Options for a caller that has g's node.
func (s *Store) optionsAt(n *node, g Game, p Player) []Game {
	list := atomic.LoadUint32(&n.list)
	if list == noList {
		return s.atomOptions(g, p)
	}
	return s.lists.slice(list, n.count[Left]*uint32(p), n.count[p&1])
}

// listed is Options for a game that is known to have its list.
func (u *universe) listed(n *node, p Player) []Game {
	return u.lists.slice(n.list, n.count[Left]*uint32(p), n.count[p&1])
}

func (u *universe) allOptions(n *node) []Game {
	return u.lists.slice(n.list, 0, n.count[Left]+n.count[Right])
}

// NewCanonical returns {left|right}, which the caller knows to be in canonical
// form, and so compares nothing. It neither keeps nor changes its arguments.
func (s *Store) NewCanonical(left, right []Game) Game {
	s.guard.Check()
	f := &s.form
	if x, ok := f.begin(left, right); ok {
		return x
	}
	f.kept[Left] = append(f.kept[Left][:0], left...)
	f.kept[Right] = append(f.kept[Right][:0], right...)
	return s.intern(f)
}

// intern returns the game whose canonical options are f.kept. It is no number.
func (s *Store) intern(f *form) Game {
	left, right := f.kept[Left], f.kept[Right]
	s.sortFew(left)
	s.sortFew(right)
	if x := f.node.stops[Left]; x == f.node.stops[Right] {
		if a, ok := s.recogniseAtom(x, f.kept); ok {
			return s.internAtom(a)
		}
	}
	hash := hashOptions(left, right)
	matches := func(g Game) bool {
		n := s.node(g)
		return n.kind == compound && slices.Equal(s.listed(n, Left), left) && slices.Equal(s.listed(n, Right), right)
	}
	if g, ok := s.find(hash, matches); ok {
		return g
	}
	n := s.compoundNode(f)
	return s.bear(hash, matches, f.span, 4*(len(left)+len(right)), func(Game) node {
		n.list = s.lists.push(left, right)
		return n
	})
}

func (s *Store) compoundNode(f *form) node {
	n := node{stops: f.node.stops, ticks: f.node.ticks, allSmall: true}
	for p, options := range f.kept {
		n.count[p] = uint32(len(options))
		for _, option := range options {
			o := s.node(option)
			n.birthday = max(n.birthday, o.birthday)
			n.depth = max(n.depth, o.depth)
			n.allSmall = n.allSmall && o.allSmall
		}
	}
	n.birthday = min(n.birthday, lateBirthday-1) + 1
	n.depth++
	limit.CheckDepth(int(n.depth), "the game")
	return n
}
