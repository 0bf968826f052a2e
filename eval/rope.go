package eval

import (
	"slices"

	"cgl/engine/limit"
	"cgl/internal/atomic"
)

// A List is a sequence of values. It is a rope, an AVL tree of slices, so that
// joining, slicing and updating take logarithmic time. A list that is built in
// one go is a single leaf.
type List struct {
	items       []Value // a leaf's
	left, right *List   // a branch's; neither is empty
	size        int
	height      int16
	// holdsPart says that a part of an [Ordering] lies within. It and depth may
	// overstate a long slice's, which inherits them.
	holdsPart bool
	depth     int32
	hash      atomic.Uint64 // zero until known
}

// smallLeaf is the size up to which copying a leaf beats making a branch.
const smallLeaf = 32

// NewList returns the list of items, and keeps the slice.
func NewList(items []Value) *List { return new(List).fill(items) }

// copyOfList returns the list of a copy of items. A short one takes a single allocation.
func copyOfList(items []Value) *List {
	switch {
	case len(items) <= 2:
		made := new(struct {
			List
			room [2]Value
		})
		return made.fill(append(made.room[:0], items...))
	case len(items) <= 5:
		made := new(struct {
			List
			room [5]Value
		})
		return made.fill(append(made.room[:0], items...))
	}
	return NewList(slices.Clone(items))
}

func (l *List) fill(items []Value) *List {
	depth, hasPart := 0, false
	for _, item := range items {
		switch item := item.(type) {
		case Int, *String, gameValue:
		case *List:
			depth, hasPart = max(depth, int(item.depth)), hasPart || item.holdsPart
		default:
			depth, hasPart = max(depth, Depth(item)), hasPart || holdsPart(item)
		}
	}
	limit.CheckDepth(depth+1, "the value")
	l.items, l.size, l.depth, l.holdsPart = items, len(items), int32(depth+1), hasPart
	return l
}

// Len returns the number of items.
func (l *List) Len() int { return l.size }

// At returns item i, counting from 0.
func (l *List) At(i int) Value {
	for l.left != nil {
		if i < l.left.size {
			l = l.left
		} else {
			i, l = i-l.left.size, l.right
		}
	}
	return l.items[i]
}

// Items returns the items, which must not be changed.
func (l *List) Items() []Value {
	if l.left == nil {
		return slices.Clip(l.items)
	}
	return l.appendTo(make([]Value, 0, l.size))
}

func (l *List) appendTo(items []Value) []Value {
	if l.left == nil {
		return append(items, l.items...)
	}
	return l.right.appendTo(l.left.appendTo(items))
}

func branch(left, right *List) *List {
	return &List{
		left: left, right: right, size: left.size + right.size,
		height: max(left.height, right.height) + 1, depth: max(left.depth, right.depth), holdsPart: left.holdsPart || right.holdsPart,
	}
}

func concat(a, b *List) *List {
	switch {
	case a.size == 0:
		return b
	case b.size == 0:
		return a
	case a.size+b.size <= smallLeaf:
		items := b.appendTo(a.appendTo(make([]Value, 0, a.size+b.size)))
		return &List{items: items, size: len(items), depth: max(a.depth, b.depth), holdsPart: a.holdsPart || b.holdsPart}
	case a.height > b.height+1, a.height == 1 && a.right.size+b.size <= smallLeaf:
		return balance(a.left, concat(a.right, b))
	case b.height > a.height+1, b.height == 1 && a.size+b.left.size <= smallLeaf:
		return balance(concat(a, b.left), b.right)
	}
	return branch(a, b)
}

// balance joins two trees whose heights differ by at most two.
func balance(a, b *List) *List {
	switch {
	case a.height > b.height+1 && a.left.height >= a.right.height:
		return branch(a.left, branch(a.right, b))
	case a.height > b.height+1:
		return branch(branch(a.left, a.right.left), branch(a.right.right, b))
	case b.height > a.height+1 && b.right.height >= b.left.height:
		return branch(branch(a, b.left), b.right)
	case b.height > a.height+1:
		return branch(branch(a, b.left.left), branch(b.left.right, b.right))
	}
	return branch(a, b)
}

func (l *List) appended(item Value) *List {
	return concat(l, NewList([]Value{item}))
}

// slice returns the items from from up to to, counting from 0.
func (l *List) slice(from, to int) *List {
	switch {
	case from == 0 && to == l.size:
		return l
	case l.left == nil && to-from <= smallLeaf:
		return NewList(l.items[from:to])
	case l.left == nil:
		return &List{items: l.items[from:to], size: to - from, depth: l.depth, holdsPart: l.holdsPart}
	case to <= l.left.size:
		return l.left.slice(from, to)
	case from >= l.left.size:
		return l.right.slice(from-l.left.size, to-l.left.size)
	}
	return concat(l.left.slice(from, l.left.size), l.right.slice(0, to-l.left.size))
}

// replaced returns a copy with item i changed. It halves a long leaf on the way down.
func (l *List) replaced(i int, item Value) *List {
	left, right := l.left, l.right
	if left == nil && l.size <= smallLeaf {
		items := slices.Clone(l.items)
		items[i] = item
		return NewList(items)
	}
	if left == nil {
		left, right = l.slice(0, l.size/2), l.slice(l.size/2, l.size)
	}
	if i < left.size {
		return concat(left.replaced(i, item), right)
	}
	return concat(left, right.replaced(i-left.size, item))
}
