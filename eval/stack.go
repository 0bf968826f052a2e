package eval

import (
	"slices"

	"cgl/engine/limit"
	"cgl/lang"
)

// A frame is one running function, generator or top-level statement. Closures
// capture cells and never frames, so frames are reused.
type frame struct {
	in       *Interpreter
	function *function
	// slots is the part of the stack's values from base on.
	slots []Value
	base  int
	// quick is slots, for the short cuts of operands, or nil to close those.
	quick []Value
	cells []*cell
	// simplified has a bit for each slot whose tree was simplified away, and losses
	// one for each expression being watched that has had that happen. When a function
	// ends, losses is about its result.
	simplified, losses uint64
	// at is where to place an error. Code sets it before whatever may fail.
	at       lang.Span
	returned Value
	// A generator hands its items to visit, and keeps that one's error in refusal.
	visit   func(Value) error
	refusal error
}

// A callStack is the state of the code that an interpreter is running. Its slices
// hold only nil past their lengths.
type callStack struct {
	frames []*frame // those past depth are spare
	depth  int
	// values holds the slots of frames, the arguments of calls, and what loops visit.
	values []Value
	// items, text and tables hold the lists, strings, sets and maps being made.
	items  []Value
	text   []byte
	tables []*table
	// wholes holds the orderings that the running comprehensions have picked from.
	wholes []Ordering
	// held points to what the built-ins that are visiting a collection keep.
	held  []any
	floor floor
	// weight measures what the calls on this goroutine use of its stack.
	weight int

	shortNames shortNames
	smallSets  [1 << 10]*Set
	pair       *List
	// witness is the loop variables where the generator of an assertion was stopped.
	witness []NamedValue
	relayed relayed `games:"none"`
	// treeQuestions counts the times that a tree was read which might have been simplified.
	treeQuestions uint64
}

// maxWeight keeps each goroutine's stack to some tens of megabytes.
const maxWeight = 40_000

type stackMark struct {
	depth, values, items, text, tables, wholes, held, weight int
	floor                                                    floor
}

func (s *callStack) mark() stackMark {
	return stackMark{s.depth, len(s.values), len(s.items), len(s.text), len(s.tables), len(s.wholes), len(s.held), s.weight, s.floor}
}

func (s *callStack) unwind(to stackMark) {
	for s.depth > to.depth {
		s.frames[s.depth-1].visit = nil
		s.pop()
	}
	s.drop(to.values)
	s.dropItems(to.items)
	s.dropTables(to.tables)
	s.wholes = slices.Delete(s.wholes, to.wholes, len(s.wholes))
	s.dropHeld(to.held)
	s.text, s.weight, s.floor = s.text[:to.text], to.weight, to.floor
	if to.items == 0 {
		s.items = nil
	}
}

func (s *callStack) push(v Value) {
	if len(s.values) == cap(s.values) {
		s.grow(1)
	}
	s.values = append(s.values, v)
}

// extend adds nil values up to the given length.
func (s *callStack) extend(length int) {
	if length > cap(s.values) {
		s.grow(length - len(s.values))
	}
	s.values = s.values[:length]
}

// grow moves the values, and with them the slots of every frame.
func (s *callStack) grow(more int) {
	s.values = slices.Grow(s.values, max(more, len(s.values), 64))
	for _, fr := range s.frames[:s.depth] {
		fr.slots = s.values[fr.base : fr.base+len(fr.slots)]
		fr.setSimplified(fr.simplified)
	}
}

func (s *callStack) drop(keep int) {
	// For so few, a loop beats clear.
	values := s.values
	for i := keep; i < len(values); i++ {
		values[i] = nil
	}
	s.values = s.values[:keep]
}

func (s *callStack) dropItems(keep int) {
	items := s.items
	for i := keep; i < len(items); i++ {
		items[i] = nil
	}
	s.items = s.items[:keep]
}

func (s *callStack) dropTables(keep int) {
	clear(s.tables[keep:])
	s.tables = s.tables[:keep]
}

func (s *callStack) dropHeld(keep int) {
	clear(s.held[keep:])
	s.held = s.held[:keep]
}

func (in *Interpreter) pushItem(item Value) {
	if s := &in.stack; len(s.items) < cap(s.items) {
		s.items = append(s.items, item)
	} else {
		s.items = in.Append(s.items, item)
	}
}

// takeList makes a list of the items from base on.
func (in *Interpreter) takeList(base int) *List {
	const long = 1 << 12
	s := &in.stack
	items := s.items[base:]
	if len(items) > max(long, base, cap(s.items)/4) {
		// It is cheaper to move the rest of the stack.
		s.items = append(make([]Value, 0, base), s.items[:base]...)
		return NewList(items)
	}
	list := copyOfList(items)
	s.dropItems(base)
	return list
}

// lendPair returns [a, b] for a look-up. The next call overwrites it.
func (s *callStack) lendPair(a, b Int) *List {
	if s.pair == nil {
		s.pair = NewList([]Value{a, b})
	}
	s.pair.items[0], s.pair.items[1] = Integer(a), Integer(b)
	return s.pair
}

var errTooManyCalls = limit.Errorf("calls are nested deeper than the limit of 100,000; does the recursion have an end?")

// push starts a frame for f, whose arguments are the values from base on.
func (in *Interpreter) push(f *function, base int) *frame {
	s := &in.stack
	in.guard.Check()
	if s.depth == len(s.frames) {
		if s.depth > limit.MaxDepth {
			limit.Abort(errTooManyCalls)
		}
		s.frames = append(s.frames, &frame{in: in})
	}
	s.extend(base + f.slotCount)
	fr, slots := s.frames[s.depth], s.values[base:]
	s.depth++
	fr.function, fr.at, fr.base, fr.simplified, fr.losses = f, f.span, base, 0, 0
	fr.slots, fr.quick = slots, slots
	for range f.cellCount {
		fr.cells = append(fr.cells, in.newCell())
	}
	return fr
}

func (s *callStack) pop() {
	s.depth--
	fr := s.frames[s.depth]
	s.drop(fr.base)
	if len(fr.cells) > 0 {
		clear(fr.cells)
		fr.cells = fr.cells[:0]
	}
}

// finish runs fr, which push has just made, and pops it. It is a [pouring].
func (in *Interpreter) finish(fr *frame) (value Value, err error) {
	s := &in.stack
	weight := s.weight
	if s.weight += fr.function.weight; s.weight <= maxWeight {
		value, err = fr.function.body(fr)
	} else {
		s.weight = 0
		value, err = fr.runOnFreshStack()
	}
	if err != nil {
		if signals(err, errReturn) {
			value, err, fr.returned = fr.returned, nil, nil
		} else {
			err = in.locate(err)
		}
	}
	s.weight = weight
	s.pop()
	return value, err
}

func (fr *frame) runOnFreshStack() (value Value, err error) {
	limit.OnFreshStack(func() { value, err = fr.function.body(fr) })
	return value, err
}
