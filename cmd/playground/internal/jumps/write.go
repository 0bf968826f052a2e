package jumps

import "slices"

// A writer lays out a function's blocks in their own order, as nested regions. A region
// is a loop from its head to the last block that jumps back there; block 0 heads the
// whole function. A forward jump leaves a construct that ends just before its target.
type writer struct {
	function
	places []place
	code   []byte
	// open holds the labels of the constructs that are open, the innermost last.
	open []label
}

// A place is where a block stands among the regions.
type place struct {
	// head is that of the innermost region around the block, other than its own.
	head int
	// last ends the region that the block heads, if it is a loop.
	last   int
	isLoop bool
	// isSwitchedTo is set if the switch of the region around it must be able to reach the block,
	// and hasSwitch if the region that it heads needs one.
	isSwitchedTo, hasSwitch bool
	// isJumpedTo is set if a forward jump leads straight to the block.
	isJumpedTo bool
}

// A label leads to the start of a block: from before it, or from within its loop.
type label struct {
	block  int
	isBack bool
}

func (f function) write() []byte {
	w := writer{function: f, code: slices.Concat(f.locals, loadSP)}
	w.findLoops()
	w.findEntries()
	w.begin(opBlock, label{block: unwind})
	w.region(0, len(f.blocks)-1)
	return append(w.code, opUnreachable, opEnd, opI32Const, 1, opEnd)
}

func (w *writer) eachJump(visit func(from, to int)) {
	for from, b := range w.blocks {
		for _, s := range b.steps {
			if s.leaves && s.target != unwind {
				visit(from, s.target)
			}
		}
	}
}

func (w *writer) findLoops() {
	w.places = make([]place, len(w.blocks))
	w.eachJump(func(from, to int) {
		if to <= from {
			w.places[to].isLoop, w.places[to].last = true, from
		}
	})
	// Later loops first: one that starts within another lengthens it, so that they nest.
	for head := len(w.places) - 1; head > 0; head-- {
		loop := &w.places[head]
		for inner := head + 1; inner <= loop.last; inner = max(inner, w.places[inner].last) + 1 {
			w.places[inner].head, loop.last = head, max(loop.last, w.places[inner].last)
		}
	}
}

func (w *writer) findEntries() {
	for i, b := range w.blocks {
		if b.endsInCall {
			// A goroutine resumes after a call, or at a call of deferreturn when a panic is recovered.
			w.switchTo(i)
			w.switchTo(i + 1)
		}
	}
	w.eachJump(func(from, to int) {
		if w.gate(from, to) != to {
			w.switchTo(to)
		} else if to > from {
			w.places[to].isJumpedTo = true
		}
	})
}

func (w *writer) switchTo(block int) {
	for ; block > 0; block = w.places[block].head {
		w.places[block].isSwitchedTo = true
		w.places[w.places[block].head].hasSwitch = true
	}
}

// gate returns where a jump goes first: to the head of the outermost loop that it enters, or else to its target.
func (w *writer) gate(from, to int) int {
	for w.places[to].head > from {
		to = w.places[to].head
	}
	return to
}

func (w *writer) region(head, last int) {
	var members []int
	for i := head + 1; i <= last; i = max(i, w.places[i].last) + 1 {
		members = append(members, i)
	}
	for _, i := range slices.Backward(members) {
		if w.places[i].isSwitchedTo || w.places[i].isJumpedTo {
			w.begin(opBlock, label{block: i})
		}
	}
	if w.places[head].hasSwitch {
		w.writeSwitch(head, last)
	}
	w.writeBlock(head)
	for _, i := range members {
		member := w.places[i]
		w.setCounter(i, i)
		if member.isSwitchedTo || member.isJumpedTo {
			w.end()
		}
		if member.isLoop {
			w.begin(opLoop, label{i, true})
			w.region(i, member.last)
			w.end()
		} else {
			w.writeBlock(i)
		}
	}
}

// writeSwitch sends a counter other than 0 on to its block, or to the loop that holds it.
// It traps on one that nothing should resume at.
func (w *writer) writeSwitch(head, last int) {
	const trap = unwind - 1
	w.begin(opBlock, label{block: head})
	w.code = append(append(w.code, getPC...), opI32IsZero, opBrIf, 0)
	w.begin(opBlock, label{block: trap})
	first, end := w.counterOf(head), w.counterOf(last+1)
	w.code = append(appendConstant(append(w.code, getPC...), first), opI32Sub)
	w.code = appendNumber(append(w.code, opBrTable), end-first-1)
	for _, to := range w.blockAt[first:end] {
		if to == head || w.places[to].isSwitchedTo {
			to = w.gate(head, to)
		} else {
			to = trap
		}
		w.code = appendNumber(w.code, w.depthOf(label{block: to}))
	}
	w.end()
	w.code = append(w.code, opUnreachable)
	w.end()
}

func (w *writer) writeBlock(from int) {
	for _, s := range w.blocks[from].steps {
		if !s.leaves {
			w.code = append(w.code, s.instruction...)
			continue
		}
		to := label{block: unwind}
		if s.target != unwind {
			to = label{w.gate(from, s.target), s.target <= from}
			w.setCounter(to.block, s.target)
		}
		w.code = appendNumber(append(w.code, s.instruction[0]), w.depthOf(to)+s.depth)
	}
}

// setCounter tells the switch at a gate, if it has one, where to go.
func (w *writer) setCounter(gate, target int) {
	if !w.places[gate].hasSwitch {
		return
	}
	pc := 0
	if target != gate {
		pc = w.counterOf(target)
	}
	w.code = append(appendConstant(w.code, pc), setPC...)
}

func (w *writer) counterOf(block int) int {
	pc, _ := slices.BinarySearch(w.blockAt, block)
	return pc
}

func (w *writer) begin(op byte, l label) {
	w.code, w.open = append(w.code, op, noResult), append(w.open, l)
}

func (w *writer) end() {
	w.code, w.open = append(w.code, opEnd), w.open[:len(w.open)-1]
}

func (w *writer) depthOf(l label) int { return len(w.open) - 1 - slices.Index(w.open, l) }
