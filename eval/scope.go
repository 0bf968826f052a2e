package eval

import (
	"cgl/internal/atomic"
	"cgl/lang/resolve"
)

// A cell is a variable that outlives a frame: a global, or one that a function captures.
type cell struct {
	value Value // nil while unassigned
	// born orders cells by creation; globals are born at 0.
	born uint64
	// version counts the assignments, and isWatched says that some Memory has used it.
	version   uint64
	isWatched atomic.Bool
	// tag places the cell in small caches.
	tag uint8
	// isSimplified says that the value was written as another tree than its own.
	isSimplified bool
}

func (c *cell) copy() *cell {
	return &cell{value: c.value, born: c.born, version: c.version, isSimplified: c.isSimplified}
}

// A namespace is the variables of one file, or of the prompt.
type namespace struct {
	cells map[string]*cell
	// assigned holds the names that stand to the left of a "=" at the top level.
	assigned map[string]bool
	// imported is true for a file whose names were taken, and false for one under "as".
	imported map[*module]bool
	offers   map[string][]offer
}

func newNamespace() *namespace {
	return &namespace{map[string]*cell{}, map[string]bool{}, map[*module]bool{}, map[string][]offer{}}
}

func (n *namespace) cell(name string) *cell {
	c, ok := n.cells[name]
	if !ok {
		c = &cell{tag: uint8(len(n.cells))}
		n.cells[name] = c
	}
	return c
}

func (n *namespace) names(in *Interpreter) (names []string) {
	for name, c := range n.cells {
		if in.seen(c).value != nil {
			names = append(names, name)
		}
	}
	return names
}

// A location is where running code finds a variable.
type location struct {
	resolve.Place
	global *cell
}

func (c *compiler) locate(name string, place resolve.Place) location {
	if place.Storage == resolve.Global {
		return location{place, c.unit.globals.cell(name)}
	}
	return location{Place: place}
}

func (l *location) cell(fr *frame) *cell {
	switch l.Storage {
	case resolve.Cell:
		return fr.cells[l.Index]
	case resolve.Captured:
		return fr.function.captured[l.Index]
	}
	return l.global
}

// get returns nil if the variable is unassigned.
func (l *location) get(fr *frame) Value {
	if l.Storage == resolve.Slot {
		return fr.slots[l.Index]
	}
	return fr.in.read(l.cell(fr))
}

func (l *location) isSimplified(fr *frame) bool {
	if l.Storage == resolve.Slot {
		return fr.simplified&slotBit(l.Index) != 0
	}
	return fr.in.seen(l.cell(fr)).isSimplified
}

func (l *location) set(fr *frame, value Value, isSimplified bool) {
	if l.Storage != resolve.Slot {
		c := l.cell(fr)
		fr.in.bind(c, value)
		c.isSimplified = isSimplified
		return
	}
	fr.slots[l.Index] = value
	if isSimplified {
		fr.setSimplified(fr.simplified | slotBit(l.Index))
	} else if fr.simplified != 0 {
		fr.setSimplified(fr.simplified &^ slotBit(l.Index))
	}
}
