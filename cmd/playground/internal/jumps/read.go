package jumps

import (
	"bytes"
	"slices"
)

// The first two locals of a Go function are its program counter and its stack pointer.
var (
	getPC  = []byte{opLocalGet, 0}
	setPC  = []byte{opLocalSet, 0}
	loadSP = []byte{opGlobalGet, 0, opLocalSet, 1}
)

// A function is a list of basic blocks, each of which falls through to the next.
type function struct {
	locals []byte
	blocks []block
	// blockAt is indexed by the program counter, and never decreases. Its last entry also serves all higher ones.
	blockAt []int
}

type block struct {
	steps []step
	// endsInCall marks a place where a goroutine may be suspended.
	endsInCall bool
}

// A step is an instruction. A branch that leaves its block has a target in place of an operand.
type step struct {
	instruction
	leaves bool
	// target is a later or an earlier block, or unwind.
	target int
	// depth counts the constructs that are open within the block.
	depth int
}

// unwind is the target that returns 1, to tell the caller that the goroutine is suspended.
const unwind = -1

// readFunction recognises this shape, in which the first two constructs are there only if they are used:
//
//	block                           ;; a branch here unwinds
//	  loop                          ;; a jump sets the counter and branches here
//	    block … block
//	      local.get 0  br_table …
//	    end  BLOCK 0 … end  BLOCK n
//	  end  unreachable
//	end  i32.const 1
func readFunction(body []byte) (f function, ok bool) {
	rest := reader(body)
	rest.skipNumbers(2 * rest.number())
	f.locals = body[:len(body)-len(rest)]
	if rest, ok = bytes.CutPrefix(rest, loadSP); !ok {
		return f, false
	}
	code, ok := rest.instructions()
	opened := slices.IndexFunc(code, func(i instruction) bool { return i[0] != opBlock && i[0] != opLoop })
	if !ok || !bytes.Equal(code[opened], getPC) || code[opened+1][0] != opBrTable {
		return f, false
	}
	table := code[opened+1].operands()
	for range table.number() + 1 {
		f.blockAt = append(f.blockAt, table.number())
	}
	count := slices.Max(f.blockAt) + 1
	hasLoop := opened > count && code[opened-count-1][0] == opLoop
	code = code[opened+3:]
	for i := range count {
		var b block
		// Each later block has a construct that is still open.
		if b, code, ok = f.readBlock(code, count-1-i, hasLoop); !ok {
			return f, false
		}
		f.blocks = append(f.blocks, b)
	}
	return f, true
}

func (f *function) readBlock(code []instruction, laterBlocks int, hasLoop bool) (b block, rest []instruction, ok bool) {
	for depth := 0; ; code = code[1:] {
		s := step{instruction: code[0], depth: depth}
		switch op := s.instruction[0]; op {
		case opBlock, opLoop, opIf:
			depth++
		case opEnd:
			if depth--; depth < 0 {
				return b, code[1:], true
			}
			if b.foldCondition() {
				continue
			}
		case opBrTable:
			return b, nil, false
		case opBr, opBrIf:
			label := s.operands().number()
			switch beyond := label - depth - laterBlocks; {
			case label < depth:
			case beyond < 0:
				return b, nil, false
			case beyond == 0 && hasLoop:
				pc, ok := b.takeCounter()
				s.leaves, s.target = true, f.blockAt[min(pc, len(f.blockAt)-1)]
				// Block 0 heads the whole function, which is not written as a loop.
				if !ok || op != opBr || s.target == 0 {
					return b, nil, false
				}
			case depth > 0:
				s.leaves, s.target = true, unwind
				if op == opBrIf {
					// Only sigpanic and morestack are called under a condition, and both always unwind.
					// A trap says so, and spares the browser saving registers around each check for nil.
					b.steps, s = append(b.steps, s), step{instruction: instruction{opUnreachable}}
				}
			default:
				s.leaves, s.target, b.endsInCall = true, unwind, true
			}
		}
		b.steps = append(b.steps, s)
	}
}

// takeCounter removes the two steps that set the program counter for a jump.
func (b *block) takeCounter() (pc int, ok bool) {
	n := len(b.steps) - 2
	if n < 0 || b.steps[n].instruction[0] != opI32Const || !bytes.Equal(b.steps[n+1].instruction, setPC) {
		return 0, false
	}
	pc, b.steps = b.steps[n].operands().number(), b.steps[:n]
	return pc, true
}

// foldCondition is called at the end of a construct, and turns an if that only jumps into a br_if.
func (b *block) foldCondition() bool {
	n := len(b.steps) - 2
	if n < 0 || b.steps[n].instruction[0] != opIf || !b.steps[n+1].leaves {
		return false
	}
	b.steps = append(b.steps[:n], step{instruction{opBrIf}, true, b.steps[n+1].target, b.steps[n].depth})
	return true
}
