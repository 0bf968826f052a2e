package engine

import (
	"math"
	"slices"

	"cgl/internal/atomic"
)

// A Moment is a point in the order in which games are born. The zero Moment comes
// before them all.
type Moment int

// Now returns a moment after the birth of every game so far.
func (s *Store) Now() Moment { return Moment(atomic.LoadInt64(&s.population)) }

// A collector decides when a collection is worth its cost. It counts in games of
// ordinary size, which take about gameBytes.
type collector struct {
	// credit is how many may yet be born before the next one, and isRipe that it is spent.
	credit int64
	isRipe atomic.Bool
	// worth is how many it should have a chance to free. bulk is what large numbers
	// and long lists, born since the last one, add to the count.
	worth int64
	bulk  atomic.Int64
	// The last one passed over so many games that it is due at once for any moment
	// before revisit.
	revisit Moment
	// poisons is the mode of [Store.PoisonFreed].
	poisons bool
}

const (
	gameBytes       = 128
	leastCollection = 1 << 17
)

// plan spaces collections so that each costs a constant for every game born since
// the last, which cost so much and freed nothing from before since.
func (c *collector) plan(cost int, since Moment, room int64) {
	// They come sooner as memory fills, and a game's entries in tables can far outweigh it.
	wait := min(max(leastCollection, int64(cost)), max(room/32/gameBytes, int64(cost)/8, 1<<10))
	if c.poisons {
		// Small programs collect at every chance, and large ones still finish.
		wait = 1 + int64(cost/1024)*int64(cost)/16
	}
	c.credit, c.worth, c.revisit = wait, (wait+1)/2, since-Moment(wait/2)
	c.bulk.Store(0)
	c.isRipe.Store(false)
}

// count notes the birth of a game that has so many bytes besides its node.
func (c *collector) count(bytes int) {
	bulk := int64(bytes / gameBytes)
	if bulk > 0 {
		c.bulk.Add(bulk)
	}
	if c.credit -= 1 + bulk; c.credit <= 0 && !c.isRipe.Load() {
		c.isRipe.Store(true)
	}
}

// PoisonFreed is for tests. It makes a collection due as soon as a game is born,
// until there are thousands, and the use of a freed game panic.
func (s *Store) PoisonFreed() {
	s.collector.poisons = true
	s.collector.plan(s.Len(), 0, 0)
}

// IsDue reports whether enough games have been born since a moment, and since the
// last collection, for [Store.Collect] to be worth its cost.
func (s *Store) IsDue(since Moment) bool {
	c := &s.collector
	return since < c.revisit || c.isRipe.Load() && int64(s.Now()-since)+c.bulk.Load() >= c.worth
}

// Postpone puts off a collection that is due, for half as long again.
func (s *Store) Postpone() {
	s.births.Lock()
	defer s.births.Unlock()
	c := &s.collector
	c.credit = c.worth
	c.revisit = 0
	c.isRipe.Store(false)
}

// Collect frees the games born since a moment that cannot be reached from the
// roots, which are any Go values: see [Marker]. The other games keep their handles,
// and their lists of options stay valid. So a caller further up the stack, which
// has not run since that moment, need not declare what it holds.
//
// It frees nothing if the roots lead to something that it cannot look into, which
// the error then names. No fork may be running.
func (s *Store) Collect(since Moment, roots ...any) error {
	return s.collect(&Marker{store: s, since: since}, roots)
}

// Shed is [Store.Collect] for when memory has run out and no work is in progress.
// It frees all that it can, and empties every [Table] that the roots lead to.
func (s *Store) Shed(roots ...any) error {
	for _, w := range s.stores {
		if fork := w.Value(); fork != nil {
			fork.dropCaches()
		}
	}
	return s.collect(&Marker{store: s, sheds: true}, roots)
}

func (s *Store) collect(m *Marker, roots []any) error {
	before, since := len(s.log), m.since
	m.kept = make(gameSet, len(s.games.all())*chunkSize/64)
	for _, root := range roots {
		m.Walk(root)
	}
	m.finish()
	for _, state := range s.shared {
		m.Walk(state)
	}
	m.finish()
	if m.blind != nil {
		s.collector.plan(2*before+m.work, 0, s.guard.Room())
		return m.blind
	}
	m.Mark(Zero)
	m.Mark(s.log[:min(since, Moment(before))]...)
	isThorough := m.sheds || s.collector.poisons || before < leastCollection || s.collector.bulk.Load() > 0
	if freed := before - m.count; freed > before/16 || freed > 0 && isThorough {
		s.sweep(m.kept, m.count, m.sheds)
	}
	if m.count > before/4*3 && !s.collector.poisons {
		// A program that keeps its games is seldom worth another look.
		m.work += 2 * before
	}
	s.collector.plan(m.count+m.work, min(since, s.Now()), s.guard.Room())
	return nil
}

// A gameSet has a bit for each handle.
type gameSet []uint64

func (set gameSet) has(g Game) bool { return int(g/64) < len(set) && set[g/64]>>(g%64)&1 != 0 }

// Mark keeps the games, and all that they are made of.
func (m *Marker) Mark(games ...Game) {
	s := m.store
	for _, g := range games {
		m.reach(g)
		for len(m.unvisited) > 0 {
			s.guard.CheckCancelled()
			last := len(m.unvisited) - 1
			n := s.node(m.unvisited[last])
			m.unvisited = m.unvisited[:last]
			m.reach(n.stops[Left])
			m.reach(n.stops[Right])
			if n.list != noList {
				for _, option := range s.allOptions(n) {
					m.reach(option)
				}
			}
		}
	}
}

func (m *Marker) reach(g Game) {
	if word, bit := &m.kept[g/64], uint64(1)<<(g%64); *word&bit == 0 {
		*word |= bit
		m.count++
		m.unvisited = append(m.unvisited, g)
	}
}

// sweep frees all but the count games that are kept. Nodes stay where they are.
// Lists and atoms are copied to new arenas, and Go frees the old ones once no
// caller holds a list of theirs.
func (s *Store) sweep(kept gameSet, count int, shrink bool) {
	u, room := s.universe, count+int(min(2*s.collector.worth, leastCollection))
	if shrink {
		room = count
	}
	// The slow part changes nothing, and so can be stopped.
	index := u.index.Load().copied(room, func(g Game) bool {
		s.guard.CheckCancelled()
		return kept.has(g)
	})
	var lists listArena
	var atoms atomArena
	lists.chunks.set(nil)
	atoms.chunks.set(nil)
	survivors, places := make([]Game, 0, count), make([][2]uint32, 0, count)
	for _, g := range u.log {
		if s.guard.CheckCancelled(); !kept.has(g) {
			continue
		}
		n := u.node(g)
		list, atom := n.list, n.atom
		if list != noList {
			list = lists.push(u.allOptions(n), nil)
		}
		if n.kind != compound {
			atom = atoms.push(*u.atoms.at(atom))
		}
		survivors, places = append(survivors, g), append(places, [2]uint32{list, atom})
	}
	if len(survivors) != count {
		panic("engine: a game was held after it had been freed")
	}

	for i, g := range survivors {
		n := u.node(g)
		if n.list, n.atom = places[i][0], places[i][1]; !kept.has(Game(n.negative)) {
			n.negative = 0
		}
	}
	for i := 0; i < len(u.log) && u.collector.poisons; i++ {
		if !kept.has(u.log[i]) {
			u.poison(u.log[i])
		}
	}
	u.lists.chunks.set(lists.chunks.all())
	u.atoms.chunks.set(atoms.chunks.all())
	u.lists.used, u.atoms.size = lists.used, atoms.size
	u.log, u.population = survivors, int64(count)
	u.index.Store(index)
	if !u.collector.poisons {
		u.next, u.survivors = 0, kept
		u.releaseChunks(room)
	}
	for _, w := range u.stores {
		if s := w.Value(); s != nil {
			s.cleanCaches(kept)
		}
	}
}

// releaseChunks gives back the empty chunks that so many games will not need.
func (u *universe) releaseChunks(games int) {
	const words = chunkSize / 64
	chunks := u.games.all()
	for i := games/chunkSize + 1; i < len(chunks); i++ {
		if slices.Max(u.survivors[i*words:][:words]) == 0 {
			chunks[i] = nil
		}
	}
}

// poison makes every use of g index out of range. Its rough keys decide no comparison.
func (u *universe) poison(g Game) {
	const nowhere = math.MaxUint32 - 1
	*u.node(g) = node{list: nowhere, count: [2]uint32{1, 1}, stops: [2]Game{nowhere, nowhere}, negative: nowhere, atom: nowhere, kind: otherAtom}
	*u.span(g) = span{left: 2, right: 2}
}
