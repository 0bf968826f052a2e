package eval

import (
	"math/big"
	"slices"
)

// An Ordering is a collection whose order is not that of games. A set that is cut
// from one remembers it, though it prints and compares as any other set does.
type Ordering interface {
	Value
	HasOwnOrder()
}

// Orderings returns v if it is an [Ordering], and otherwise those that it is a part of.
func Orderings(v Value) []Ordering {
	if whole, ok := v.(Ordering); ok {
		return []Ordering{whole}
	}
	return Wholes(v)
}

// Wholes returns the orderings that v is a part of.
func Wholes(v Value) []Ordering {
	switch v := v.(type) {
	case *Set:
		return v.partOf
	case *lazyList:
		return v.partOf
	case *generator:
		return v.partOf
	}
	return nil
}

// holdsPart is false only if v is no part of an ordering, and has none within it.
func holdsPart(v Value) bool {
	switch v := v.(type) {
	case *List:
		return v.holdsPart
	case *Set:
		return v.partOf != nil || v.keys.list.holdsPart
	case *Map:
		return v.keys.list.holdsPart || v.values.holdsPart
	}
	return Wholes(v) != nil
}

// Origins spells out, as a list, which orderings v and the values within it are parts of.
// It is nil if there are none. Values that are the same may differ in this, so whatever
// remembers answers by their arguments must tell them apart.
func (in *Interpreter) Origins(v Value) Value {
	if !holdsPart(v) {
		return nil
	}
	var origins []Value
	for _, whole := range Wholes(v) {
		origins = append(origins, whole)
	}
	within := func(items *List, place func(i int) Value) {
		for i := 0; i < items.size && items.holdsPart; i++ {
			in.guard.Check()
			if inner := in.Origins(items.At(i)); inner != nil {
				origins = in.Append(origins, NewList([]Value{place(i), inner}))
			}
		}
	}
	switch v := v.(type) {
	case *List:
		within(v, Integer[int])
	case *Set:
		if v.keys.list.holdsPart {
			members := NewList(v.Members(in))
			within(members, members.At)
		}
	case *Map:
		within(v.keys.list, func(i int) Value { return NewList([]Value{None, v.keys.list.At(i)}) })
		within(v.values, func(i int) Value { return NewList([]Value{v.keys.list.At(i)}) })
	}
	if origins == nil {
		return nil
	}
	return NewList(origins)
}

// SameArgument reports whether no function could tell x from y.
func (in *Interpreter) SameArgument(x, y Value) bool {
	if !x.Same(in, y) {
		return false
	}
	a, b := in.Origins(x), in.Origins(y)
	return a == nil && b == nil || a != nil && b != nil && a.Same(in, b)
}

// PartOf returns s as a part of just those orderings that the wholes are, or are parts of.
func (in *Interpreter) PartOf(s *Set, wholes ...Value) *Set {
	var orderings []Ordering
	for _, whole := range wholes {
		orderings = in.addOrderings(orderings, Orderings(whole))
	}
	return s.withOrderings(orderings)
}

// PartOfList is [Interpreter.PartOf] for a list.
func PartOfList(list *List, whole Value) Value { return partOfList(list, Orderings(whole)) }

func partOfList(list *List, orderings []Ordering) Value {
	if orderings == nil {
		return list
	}
	at := func(_ *Interpreter, i *big.Int) Value { return list.At(int(i.Int64())) }
	return &lazyList{list, Integer(list.size), at, orderings}
}

func (s *Set) withOrderings(orderings []Ordering) *Set {
	if orderings == nil && s.partOf == nil {
		return s
	}
	return &Set{keys: s.keys, small: s.small, edit: s.history(), partOf: orderings}
}

func (in *Interpreter) addOrderings(distinct, more []Ordering) []Ordering {
	for _, o := range more {
		if !slices.ContainsFunc(distinct, func(p Ordering) bool { return p.Same(in, o) }) {
			distinct = append(distinct, o)
		}
	}
	return distinct
}

// takeWholes pops the orderings that a comprehension has picked from, which start at base.
func (in *Interpreter) takeWholes(base int) []Ordering {
	s := &in.stack
	if len(s.wholes) == base {
		return nil
	}
	orderings := in.addOrderings(nil, s.wholes[base:])
	s.wholes = slices.Delete(s.wholes, base, len(s.wholes))
	return orderings
}
