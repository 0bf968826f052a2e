package engine

import (
	"math"
	"reflect"
	"slices"
	"sync"
	"weak"

	"cgl/engine/limit"
	"cgl/internal/atomic"
)

// A universe holds the games that a store and its forks share, each once.
//
// Reading takes no lock: a game is complete before its handle is published, and
// then only its negative and an atom's list of options change, atomically.
type universe struct {
	games directory[*gameChunk]
	lists listArena
	atoms atomArena
	index atomic.Pointer[gameIndex]
	// The padding keeps writers off the lines of memory that every reader needs.
	_ [64]byte

	// births guards everything that makes a game, once the store has forked.
	births sync.Mutex
	forked bool
	// log lists the games in the order of their birth.
	log []Game
	// population is the length of the log, for readers without the lock.
	population int64
	// next is the least handle that may be free, and survivors those that the last
	// collection kept.
	next      Game
	survivors gameSet
	stores    []weak.Pointer[Store]
	collector collector
	// shared holds a *T for each type T given to [Shared].
	shared map[reflect.Type]any
}

// A directory is a list that one goroutine may lengthen while others read it.
type directory[T any] struct{ items atomic.Pointer[[]T] }

func (d *directory[T]) all() []T { return *d.items.Load() }

func (d *directory[T]) set(items []T) { d.items.Store(&items) }

const chunkSize = 1 << 10

// A gameChunk never moves, and holds no pointers for Go's collector to scan.
type gameChunk struct {
	// spans are all that most comparisons read.
	spans [chunkSize]span
	nodes [chunkSize]node
}

func newUniverse() *universe {
	u := &universe{shared: map[reflect.Type]any{}}
	u.games.set(nil)
	u.lists.chunks.set(nil)
	u.atoms.chunks.set(nil)
	u.index.Store(newGameIndex(0))
	return u
}

func (u *universe) node(g Game) *node {
	return &(*u.games.items.Load())[g/chunkSize].nodes[g%chunkSize]
}

func (u *universe) span(g Game) *span {
	return &(*u.games.items.Load())[g/chunkSize].spans[g%chunkSize]
}

// atom returns the parts of g, which is not compound.
func (u *universe) atom(g Game) atom { return *u.atoms.at(u.node(g).atom) }

// find returns the game with this hash that matches.
func (u *universe) find(hash uint32, matches func(Game) bool) (Game, bool) {
	slots := u.index.Load().slots
	for i := hash; ; i++ {
		switch slot := atomic.LoadUint64(&slots[i&uint32(len(slots)-1)]); {
		case slot == 0:
			return Zero, false
		case uint32(slot>>32) == hash && matches(slotGame(slot)):
			return slotGame(slot), true
		}
	}
}

// bear makes a game that find has just missed, unless a fork was quicker.
// describe fills in its node, and may put about so many bytes in the arenas.
func (s *Store) bear(hash uint32, matches func(Game) bool, keys span, bytes int, describe func(Game) node) Game {
	u := s.universe
	if u.forked {
		u.births.Lock()
		defer u.births.Unlock()
		if g, ok := u.find(hash, matches); ok {
			return g
		}
	}
	index := u.index.Load()
	if len(u.log) >= len(index.slots)/4*3 {
		s.guard.Reserve(int64(len(index.slots)), 2*8, "the table of games")
		index = index.copied(len(u.log), func(Game) bool { s.guard.Check(); return true })
		u.index.Store(index)
	}
	g := u.vacancy()
	*u.node(g), *u.span(g) = describe(g), keys
	u.next++
	u.log = append(u.log, g)
	if slot := uint64(hash)<<32 | uint64(g+1); u.forked {
		atomic.StoreInt64(&u.population, int64(len(u.log)))
		atomic.StoreUint64(index.gap(hash), slot)
	} else {
		u.population, *index.gap(hash) = int64(len(u.log)), slot
	}
	u.collector.count(bytes)
	s.newest = g
	return g
}

// vacancy returns the least free handle, with room made for its node.
func (u *universe) vacancy() Game {
	for u.survivors.has(u.next) {
		u.next++
	}
	if u.next == math.MaxInt32 {
		limit.Abort(limit.Errorf("there are more games than the limit of 2^31"))
	}
	switch chunks, i := u.games.all(), int(u.next/chunkSize); {
	case i == len(chunks):
		u.games.set(append(chunks, new(gameChunk)))
	case chunks[i] == nil:
		chunks[i] = new(gameChunk)
	}
	return u.next
}

// A gameIndex finds a game by a hash of its options or its atom, with linear
// probing. A slot is the hash and then the handle plus one, or 0 while it is empty.
type gameIndex struct{ slots []uint64 }

func slotGame(slot uint64) Game { return Game(slot) - 1 }

// newGameIndex returns an index that count games fill less than half of.
func newGameIndex(count int) *gameIndex {
	size := 1 << 8
	for size <= 2*count {
		size *= 2
	}
	return &gameIndex{make([]uint64, size)}
}

// gap returns the empty slot where a game with this hash belongs.
func (x *gameIndex) gap(hash uint32) *uint64 {
	mask := uint32(len(x.slots) - 1)
	for x.slots[hash&mask] != 0 {
		hash++
	}
	return &x.slots[hash&mask]
}

// copied returns an index of the games to keep, with room for count.
func (x *gameIndex) copied(count int, keep func(Game) bool) *gameIndex {
	fresh := newGameIndex(count)
	for _, slot := range x.slots {
		if slot != 0 && keep(slotGame(slot)) {
			*fresh.gap(uint32(slot >> 32)) = slot
		}
	}
	return fresh
}

// golden is 2^64 over the golden ratio: multiplying by it spreads a key over the
// high bits.
const golden = 0x9E3779B97F4A7C15

func mix(hash, word uint64) uint64 { return (hash ^ hash>>29 + word + 1) * golden }

func hashOptions(left, right []Game) uint32 {
	hash := uint64(len(left))
	for _, options := range [...][]Game{left, right} {
		for _, g := range options {
			hash = mix(hash, uint64(g))
		}
	}
	return uint32(hash >> 32)
}

func (a atom) hash() uint32 {
	return uint32(a.star.mixInto(a.ups.mixInto(a.number.num.mixInto(mix(golden, uint64(a.number.exp))))) >> 32)
}

func (a integer) mixInto(hash uint64) uint64 {
	if a.big != nil {
		for _, word := range a.big.Bits() {
			hash = mix(hash, uint64(word))
		}
	}
	return mix(hash, uint64(a.small))
}

// An atomArena holds the parts of atoms.
type atomArena struct {
	chunks directory[*[atomChunkSize]atom]
	size   uint32
}

const atomChunkSize = 1 << 8

func (a *atomArena) at(i uint32) *atom { return &a.chunks.all()[i/atomChunkSize][i%atomChunkSize] }

func (a *atomArena) push(item atom) uint32 {
	if a.size%atomChunkSize == 0 {
		a.chunks.set(append(a.chunks.all(), new([atomChunkSize]atom)))
	}
	*a.at(a.size) = item
	a.size++
	return a.size - 1
}

// A listRef is a chunk's number times listChunkSize, plus a place in the chunk.
type listRef = uint32

const (
	listChunkSize         = 1 << 14
	noList        listRef = math.MaxUint32
)

// A listArena holds option lists, and never writes over one. A list longer than a
// chunk gets one to itself.
type listArena struct {
	chunks directory[[]Game]
	// used is how much of the last chunk is taken.
	used int
}

func (a *listArena) slice(ref listRef, skip, count uint32) []Game {
	start := ref%listChunkSize + skip
	return (*a.chunks.items.Load())[ref/listChunkSize][start : start+count : start+count]
}

func (a *listArena) push(left, right []Game) listRef {
	chunks, size := a.chunks.all(), len(left)+len(right)
	if len(chunks) == 0 || a.used+size >= listChunkSize {
		if len(chunks) == int(noList/listChunkSize) {
			limit.Abort(limit.Errorf("the games have more options than the limit of 2^32"))
		}
		chunks, a.used = append(chunks, make([]Game, max(size, listChunkSize))), 0
		a.chunks.set(chunks)
	}
	last := len(chunks) - 1
	ref, room := listRef(last)*listChunkSize+listRef(a.used), chunks[last][a.used:]
	copy(room[copy(room, left):], right)
	a.used += size
	return ref
}

// enrol adds s to the stores whose caches a collection must clean.
func (u *universe) enrol(s *Store) {
	u.births.Lock()
	defer u.births.Unlock()
	u.stores = append(slices.DeleteFunc(u.stores, func(w weak.Pointer[Store]) bool { return w.Value() == nil }), weak.Make(s))
	if len(u.stores) > 1 && !u.forked {
		u.forked = true
	}
}

// Shared returns the one T of a store and its forks, which starts as the zero T and
// does its own locking. It is a root of every collection. A kind of game that is
// held once keeps its index there, so that equal ones are identical in every fork.
func Shared[T any](s *Store) *T {
	s.births.Lock()
	defer s.births.Unlock()
	state, ok := s.shared[reflect.TypeFor[T]()].(*T)
	if !ok {
		state = new(T)
		s.shared[reflect.TypeFor[T]()] = state
	}
	return state
}
