package eval

import "cgl/internal/atomic"

// A keyIndex numbers distinct values in the order of their arrival. It hashes
// them only once there are more than a few, and only when one is sought.
type keyIndex struct {
	keys []Value
	// slots is open-addressed: the top half of a hash, then a position plus one.
	slots   []uint64
	indexed int
}

const (
	fewKeys  = 6
	hashHalf = 0xffffffff_00000000
)

// same is x.Same(in, y), with no call for the commonest keys.
func same(in *Interpreter, x, y Value) bool {
	if n, ok := x.(Int); ok {
		m, ok := y.(Int)
		return ok && m == n
	}
	return x.Same(in, y)
}

func findAmongFew(in *Interpreter, keys []Value, key Value) int {
	for i, k := range keys {
		if same(in, k, key) {
			return i
		}
	}
	return -1
}

// find returns the position of key, or -1.
func (x *keyIndex) find(in *Interpreter, key Value) int {
	if len(x.keys) <= fewKeys {
		return findAmongFew(in, x.keys, key)
	}
	x.catchUp(in)
	return x.probe(in, key.Hash(in), key)
}

func (x *keyIndex) probe(in *Interpreter, hash uint64, key Value) int {
	hash &= hashHalf
	for at := x.home(hash); x.slots[at] != 0; at = (at + 1) & (len(x.slots) - 1) {
		if i := int(uint32(x.slots[at])) - 1; x.slots[at]&hashHalf == hash && x.keys[i].Same(in, key) {
			return i
		}
	}
	return -1
}

// add returns the position of key, and whether it is new.
func (x *keyIndex) add(in *Interpreter, key Value) (int, bool) {
	if len(x.keys) <= fewKeys {
		if i := findAmongFew(in, x.keys, key); i >= 0 {
			return i, false
		}
		x.append(in, key)
		return len(x.keys) - 1, true
	}
	x.catchUp(in)
	hash := key.Hash(in)
	if i := x.probe(in, hash, key); i >= 0 {
		return i, false
	}
	x.append(in, key)
	x.place(hash&hashHalf | uint64(len(x.keys)))
	x.indexed++
	return len(x.keys) - 1, true
}

func (x *keyIndex) append(in *Interpreter, key Value) {
	if x.keys == nil {
		x.keys = make([]Value, 0, 4)
	}
	x.keys = in.Append(x.keys, key)
}

func (x *keyIndex) home(slot uint64) int { return int(slot>>32) & (len(x.slots) - 1) }

func (x *keyIndex) catchUp(in *Interpreter) {
	if 3*len(x.keys) > 2*len(x.slots) {
		x.grow(in)
	}
	for ; x.indexed < len(x.keys); x.indexed++ {
		in.guard.Check()
		x.place(x.keys[x.indexed].Hash(in)&hashHalf | uint64(x.indexed+1))
	}
}

func (x *keyIndex) place(slot uint64) {
	at := x.home(slot)
	for x.slots[at] != 0 {
		at = (at + 1) & (len(x.slots) - 1)
	}
	x.slots[at] = slot
}

func (x *keyIndex) grow(in *Interpreter) {
	size := 16
	for size < 2*len(x.keys) {
		size *= 2
	}
	in.guard.Reserve(int64(size), 8, "the collection")
	grown := keyIndex{slots: make([]uint64, size)}
	for _, slot := range x.slots {
		if slot != 0 {
			in.guard.Check()
			grown.place(slot)
		}
	}
	x.slots = grown.slots
}

// A sharedIndex is a keyIndex that any goroutine may read. If it is not yet
// complete, a reader completes a copy and publishes that.
type sharedIndex struct {
	first     keyIndex
	completed atomic.Pointer[keyIndex]
}

func (s *sharedIndex) complete(in *Interpreter) *keyIndex {
	if s.first.indexed == len(s.first.keys) {
		return &s.first
	}
	x := s.completed.Load()
	if x == nil {
		x = &keyIndex{keys: s.first.keys}
		x.catchUp(in)
		s.completed.Store(x)
	}
	return x
}

// A keyTable is the immutable keys of a set or a map. Where those that it was
// built with were put is in a flat index, and where any were put since is in a
// trie that copies share. After removals both are only hints, to check in list.
type keyTable struct {
	list     *List
	built    *sharedIndex // nil while there are few keys, or only the members of a small set
	added    *keyTrie
	removals int32
	// hasPlain is false only if every key is [Valued].
	hasPlain bool
	// isSorted may be set for keys with no index, if they are in the printing order.
	isSorted bool
}

func newKeyTable(index keyIndex) keyTable {
	t := keyTable{list: NewList(index.keys)}
	for i := 0; i < len(index.keys) && !t.hasPlain; i++ {
		t.hasPlain = !isValued(index.keys[i])
	}
	if len(index.keys) > fewKeys {
		t.built = &sharedIndex{first: index}
	}
	return t
}

func (t *keyTable) find(in *Interpreter, key Value) int {
	if t.built == nil {
		return findAmongFew(in, t.list.items, key)
	}
	hash := key.Hash(in)
	if i := t.built.complete(in).probe(in, hash, key); i >= 0 && (t.removals == 0 || t.holdsAt(in, i, key)) {
		return i
	}
	for node, path := t.added, hash; node != nil; node, path = node.children[path&3], path>>2 {
		if node.hash == hash && t.holdsAt(in, node.position, key) {
			return node.position
		}
	}
	return -1
}

func (t *keyTable) holdsAt(in *Interpreter, i int, key Value) bool {
	return i < t.list.size && t.list.At(i).Same(in, key)
}

// findValue is find, but a form or a position also finds its value.
func (t *keyTable) findValue(in *Interpreter, key Value) (int, error) {
	if i := t.find(in, key); i >= 0 || !t.hasPlain || !isValued(key) {
		return i, nil
	}
	value, err := in.Canonical(key)
	if err != nil {
		return -1, err
	}
	return t.find(in, value), nil
}

// with returns a copy that also has key, which must be new.
func (t keyTable) with(in *Interpreter, key Value) keyTable {
	t.list, t.hasPlain = t.list.appended(key), t.hasPlain || !isValued(key)
	if t.built == nil {
		return newKeyTable(keyIndex{keys: t.list.Items()})
	}
	t.note(in, t.list.size-1)
	return t
}

// without returns a copy in which the last key has taken the place of key i.
func (t keyTable) without(in *Interpreter, i int) keyTable {
	last := t.list.size - 1
	moved := t.list.At(last)
	if t.list = t.list.slice(0, last); i < last {
		t.list = t.list.replaced(i, moved)
	}
	if t.removals++; t.built == nil || int(t.removals) > last {
		return newKeyTable(keyIndex{keys: in.flatten(t.list)})
	}
	if i < last {
		t.note(in, i)
	}
	return t
}

// A keyTrie holds one hint at each node, and branches on two bits of the hash.
type keyTrie struct {
	hash     uint64
	position int
	children [4]*keyTrie
}

// note adds the hint for key i, over any outdated one for the same hash.
func (t *keyTable) note(in *Interpreter, i int) {
	hash := t.list.At(i).Hash(in)
	link := &t.added
	for path := hash; *link != nil; path >>= 2 {
		node := **link
		*link = &node
		if at := node.position; node.hash == hash && (at >= t.list.size || at == i || t.list.At(at).Hash(in) != hash) {
			node.position = i
			return
		}
		link = &node.children[path&3]
	}
	*link = &keyTrie{hash: hash, position: i}
}
