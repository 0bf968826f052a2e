package eval

import (
	"errors"
	"math/bits"

	"cgl/engine"
	"cgl/internal/atomic"
	"cgl/lang"
)

// A Set holds distinct values, and gives them in the printing order.
type Set struct {
	keys keyTable
	// small has bit n for each member n from 0 to 63. Sets of vertices, cells and
	// nim values often have no others, and then need no hashing or sorting.
	small uint64
	// edit, if not nil, is how the set came from one that was sorted.
	edit   *setEdit
	partOf []Ordering

	// These are empty until known.
	sorted atomic.Pointer[List]
	hash   atomic.Uint64
	origin atomic.Pointer[Origin]
}

// smallBit returns 0 unless v is an integer from 0 to 63.
func smallBit(v Value) uint64 {
	if n, ok := v.(Int); ok {
		return 1 << uint64(n)
	}
	return 0
}

func (s *Set) isSmall() bool { return bits.OnesCount64(s.small) == s.keys.list.size }

// smallSet is newSmallSet, but a search meets the same sets again and again.
func (in *Interpreter) smallSet(small uint64) *Set {
	recent := &in.stack.smallSets[Mix(0, small)%uint64(len(in.stack.smallSets))]
	if *recent == nil || (*recent).small != small || (*recent).origin.Load() != nil {
		*recent = newSmallSet(small)
	}
	return *recent
}

func newSmallSet(small uint64) *Set {
	members := make([]Value, 0, bits.OnesCount64(small))
	for rest := small; rest != 0; rest &= rest - 1 {
		members = append(members, Integer(bits.TrailingZeros64(rest)))
	}
	made := new(struct {
		Set
		list List
	})
	made.list.items, made.list.size, made.list.depth = members, len(members), 1
	made.keys, made.small = keyTable{list: &made.list, hasPlain: true, isSorted: true}, small
	return &made.Set
}

// A SetBuilder gathers the members of a set. The zero SetBuilder is empty.
type SetBuilder struct {
	small  uint64
	others keyIndex
}

// Add includes v, and reports whether it is new.
func (b *SetBuilder) Add(in *Interpreter, v Value) (isNew bool) {
	if bit := smallBit(v); bit != 0 {
		isNew, b.small = b.small&bit == 0, b.small|bit
		return isNew
	}
	_, isNew = b.others.add(in, v)
	return isNew
}

// Set returns the set, after which the builder must not be used.
func (b *SetBuilder) Set() *Set {
	if len(b.others.keys) == 0 {
		return newSmallSet(b.small)
	}
	for rest := b.small; rest != 0; rest &= rest - 1 {
		b.others.keys = append(b.others.keys, Integer(bits.TrailingZeros64(rest)))
	}
	return &Set{keys: newKeyTable(b.others), small: b.small}
}

// NewSet returns the set of items, which may repeat.
func (in *Interpreter) NewSet(items []Value) *Set {
	var b SetBuilder
	for _, item := range items {
		b.Add(in, item)
	}
	return in.built(&b)
}

func (in *Interpreter) built(b *SetBuilder) *Set {
	if len(b.others.keys) == 0 {
		return in.smallSet(b.small)
	}
	return b.Set()
}

// NewGameSet returns the set of games, which must be distinct.
func (in *Interpreter) NewGameSet(games []engine.Game) *Set {
	in.guard.Reserve(int64(len(games)), valueBytes+4, "the set")
	members := make([]Value, len(games))
	for i, g := range games {
		in.guard.Check()
		members[i] = in.FromGame(g)
	}
	return distinctSet(members)
}

func distinctSet(members []Value) *Set {
	s := &Set{keys: newKeyTable(keyIndex{keys: members})}
	for _, member := range members {
		s.small |= smallBit(member)
	}
	return s
}

// Set returns the members of a collection as a set.
func (in *Interpreter) Set(v Value) (*Set, error) {
	if set, ok := v.(*Set); ok {
		return set, nil
	}
	if list, ok := v.(*List); ok && list.left == nil && list.size <= 64 {
		return in.NewSet(list.items), nil
	}
	size, err := in.knownSize(v)
	if err != nil {
		return nil, err
	}
	in.guard.Admit(size, valueBytes, "the set")
	var b SetBuilder
	err = in.stream(v, func(item Value) error {
		b.Add(in, item)
		return nil
	}, &b)
	return b.Set(), err
}

// Len returns the number of members.
func (s *Set) Len() int { return s.keys.list.size }

// Members returns the members in the printing order. They must not be changed.
func (s *Set) Members(in *Interpreter) []Value {
	sorted := s.inOrder(in)
	if sorted.left != nil {
		sorted = NewList(in.flatten(sorted))
		s.sorted.Store(sorted)
	}
	return sorted.Items()
}

func (s *Set) inOrder(in *Interpreter) *List {
	sorted := s.sorted.Load()
	if sorted != nil {
		return sorted
	}
	if s.keys.isSorted {
		return s.keys.list
	}
	if sorted = s.edit.apply(in); sorted == nil {
		sorted = &List{items: in.sorted(in.flatten(s.keys.list)), size: s.Len(), depth: s.keys.list.depth, holdsPart: s.keys.list.holdsPart}
	}
	s.sorted.Store(sorted)
	return sorted
}

// Has reports whether v itself is a member.
func (s *Set) Has(in *Interpreter, v Value) bool {
	if bit := smallBit(v); bit != 0 || s.isSmall() {
		return s.small&bit != 0
	}
	return s.keys.find(in, v) >= 0
}

// An Origin is what is known of a set's structure, as a lattice knows how it was
// made. That may make answers faster, and must not change them.
type Origin interface{ IsOrigin() }

// Origin returns what [Set.SetOrigin] attached, or nil.
func (s *Set) Origin() Origin {
	if origin := s.origin.Load(); origin != nil {
		return *origin
	}
	return nil
}

// SetOrigin attaches an origin, in place of any other.
func (s *Set) SetOrigin(origin Origin) { s.origin.Store(&origin) }

func (*Set) Type() string                       { return "set" }
func (s *Set) Depth() int                       { return s.keys.list.Depth() }
func (s *Set) Size(*Interpreter) (Value, error) { return Integer(s.Len()), nil }
func (s *Set) Print(p *Printer)                 { p.collection("{", s, "}") }

func (s *Set) Hash(in *Interpreter) uint64 {
	if s.isSmall() {
		return Mix(saltSet, s.small)
	}
	hash := s.hash.Load()
	if hash == 0 {
		for _, member := range in.flatten(s.keys.list) {
			in.guard.Check()
			hash += member.Hash(in)
		}
		hash = Mix(saltSet, hash)
		s.hash.Store(hash)
	}
	return hash
}

func (s *Set) Same(in *Interpreter, other Value) bool {
	t, ok := other.(*Set)
	if !ok || s == t {
		return ok
	}
	if s.Len() != t.Len() || s.small != t.small || s.isSmall() {
		return s.Len() == t.Len() && s.small == t.small
	}
	if s.Hash(in) != t.Hash(in) {
		return false
	}
	for _, member := range s.keys.list.Items() {
		in.guard.Check()
		if !t.Has(in, member) {
			return false
		}
	}
	return true
}

func (s *Set) Order(in *Interpreter, other Value) int {
	if s == other {
		return 0
	}
	return in.orderItems(s.Members(in), other.(*Set).Members(in))
}

func (s *Set) Iterate(in *Interpreter, visit func(Value) error) error {
	return s.inOrder(in).Iterate(in, visit)
}

func (s *Set) Contains(in *Interpreter, x Value) (bool, error) {
	if bit := smallBit(x); bit != 0 {
		return s.small&bit != 0, nil
	}
	i, err := s.keys.findValue(in, x)
	return i >= 0, err
}

func (s *Set) Unary(in *Interpreter, op lang.Op) (Value, error) {
	if op != lang.Negate {
		return nil, nil
	}
	return s.image(in, in.Negate)
}

func (s *Set) Binary(in *Interpreter, op lang.Op, x, y Value) (Value, error) {
	switch {
	case op == lang.Add && isSetLike(x) && isSetLike(y):
		return nil, errors.New("sets do not add: write union(S, T) for the members of both, or {g + h for g in S for h in T} for the sums")
	case op == lang.Subtract && isSetLike(x) && isSetLike(y):
		return nil, errors.New("sets do not subtract: write difference(S, T) to remove members, or {g - h for g in S for h in T} for the differences")
	case op != lang.Add && op != lang.Subtract:
		return nil, nil
	case x == Value(s):
		return s.image(in, func(member Value) (Value, error) { return in.Binary(op, member, y) })
	}
	return s.image(in, func(member Value) (Value, error) { return in.Binary(op, x, member) })
}

func (s *Set) image(in *Interpreter, f func(Value) (Value, error)) (Value, error) {
	var b SetBuilder
	err := s.Iterate(in, func(member Value) error {
		value, err := f(member)
		if err == nil {
			b.Add(in, value)
		}
		return err
	})
	return b.Set(), err
}

// Bits has bit n for each member n, if they are all integers from 0 to 63.
func (s *Set) Bits() (uint64, bool) { return s.small, s.isSmall() }
