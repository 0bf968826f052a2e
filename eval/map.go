package eval

import (
	"fmt"

	"cgl/internal/atomic"
)

// A Map pairs keys with values, in the order in which the keys arrived.
type Map struct {
	keys   keyTable
	values *List
	hash   atomic.Uint64 // zero until known
}

// A MapBuilder is a mutable table keyed by values. The zero MapBuilder is empty.
type MapBuilder struct {
	index  keyIndex
	values []Value
}

// Get returns what was put under key.
func (b *MapBuilder) Get(in *Interpreter, key Value) (Value, bool) {
	if i := b.index.find(in, key); i >= 0 {
		return b.values[i], true
	}
	return nil, false
}

// Put stores value under key.
func (b *MapBuilder) Put(in *Interpreter, key, value Value) {
	if i, isNew := b.index.add(in, key); isNew {
		if b.values == nil {
			b.values = make([]Value, 0, cap(b.index.keys))
		}
		b.values = append(b.values, value)
	} else {
		b.values[i] = value
	}
}

// Map returns the map, after which the builder must not be used.
func (b *MapBuilder) Map() *Map {
	return &Map{keys: newKeyTable(b.index), values: NewList(b.values)}
}

// NewRecord returns the map from each field's name to its value.
func (in *Interpreter) NewRecord(fields ...NamedValue) *Map {
	var b MapBuilder
	for _, field := range fields {
		b.Put(in, NewString(field.Name), field.Value)
	}
	return b.Map()
}

// Unpacked returns the map that a [Grid] stands for, and anything else as it is.
func (in *Interpreter) Unpacked(v Value) Value {
	if grid, ok := v.(Grid); ok {
		return grid.AsMap(in)
	}
	return v
}

// WithValues returns the map with the same keys, and as many other values, which it keeps.
func (m *Map) WithValues(values []Value) *Map { return &Map{keys: m.keys, values: NewList(values)} }

// Keys returns the keys in order.
func (m *Map) Keys() *List { return m.keys.list }

// Values returns the values in the order of their keys.
func (m *Map) Values() *List { return m.values }

// Get returns the value under key itself.
func (m *Map) Get(in *Interpreter, key Value) (Value, bool) {
	if i := m.keys.find(in, key); i >= 0 {
		return m.values.At(i), true
	}
	return nil, false
}

func (*Map) Type() string                       { return "map" }
func (m *Map) Depth() int                       { return max(m.keys.list.Depth(), m.values.Depth()) }
func (m *Map) Size(*Interpreter) (Value, error) { return Integer(m.values.size), nil }

func (m *Map) Print(p *Printer) {
	p.bracket("{")
	if m.values.size == 0 {
		p.Write(":")
	}
	for i := 0; i < m.values.size && !p.isFull(); i++ {
		if i > 0 {
			p.Write(", ")
		}
		p.Print(m.keys.list.At(i))
		p.Write(": ")
		p.Print(m.values.At(i))
	}
	p.bracket("}")
}

func (m *Map) Hash(in *Interpreter) uint64 {
	hash := m.hash.Load()
	if hash == 0 {
		for i := range m.values.size {
			in.guard.Check()
			hash += Mix(3*m.keys.list.At(i).Hash(in), m.values.At(i).Hash(in))
		}
		hash = Mix(saltMap, hash)
		m.hash.Store(hash)
	}
	return hash
}

func (m *Map) Same(in *Interpreter, other Value) bool {
	same, _ := m.matches(in, other, func(x, y Value) (bool, error) { return x.Same(in, y), nil })
	return same
}

func (m *Map) equal(in *Interpreter, other Value) (bool, error) {
	return m.matches(in, in.Unpacked(other), in.Equal)
}

// matches reports whether other has the same keys, in any order, with alike values.
func (m *Map) matches(in *Interpreter, other Value, alike func(x, y Value) (bool, error)) (bool, error) {
	n, ok := other.(*Map)
	if !ok || m.values.size != n.values.size {
		return false, nil
	}
	for i := 0; i < m.values.size && m != n; i++ {
		in.guard.Check()
		value, ok := n.Get(in, m.keys.list.At(i))
		if !ok {
			return false, nil
		}
		if ok, err := alike(m.values.At(i), value); !ok {
			return false, err
		}
	}
	return true, nil
}

// Order compares the entries in the order of their keys, so that equal maps tie.
func (m *Map) Order(in *Interpreter, other Value) int {
	return in.orderItems(m.sortedEntries(in), other.(*Map).sortedEntries(in))
}

func (m *Map) sortedEntries(in *Interpreter) (entries []Value) {
	for _, key := range in.sorted(m.keys.list.Items()) {
		value, _ := m.Get(in, key)
		entries = append(entries, key, value)
	}
	return entries
}

func (m *Map) Iterate(in *Interpreter, visit func(Value) error) error {
	return m.keys.list.Iterate(in, visit)
}

func (m *Map) Contains(in *Interpreter, key Value) (bool, error) {
	i, err := m.keys.findValue(in, key)
	return i >= 0, err
}

func (m *Map) Index(in *Interpreter, key Value) (Value, error) {
	i, err := m.keys.findValue(in, key)
	switch {
	case err != nil:
		return nil, err
	case i < 0:
		return nil, fmt.Errorf("the map has no key %s; its keys are %s", in.Brief(key), in.Brief(m.keys.list))
	}
	return m.values.At(i), nil
}

func (m *Map) With(in *Interpreter, key, value Value) (Value, error) {
	if i := m.keys.find(in, key); i >= 0 {
		return &Map{keys: m.keys, values: m.values.replaced(i, value)}, nil
	}
	return &Map{keys: m.keys.with(in, key), values: m.values.appended(value)}, nil
}
