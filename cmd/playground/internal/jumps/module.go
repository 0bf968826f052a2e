// Package jumps makes Go's WebAssembly run faster, by giving it direct jumps.
//
// WebAssembly has no goto, and a goroutine must be able to resume in the middle of a
// function. Go's compiler meets both needs with one loop around a switch on the program
// counter, so every jump is an indirect one and a browser sees none of the real loops.
// Here a jump becomes a branch out of a block or back to a loop, and only resuming,
// or a jump into the middle of a loop, still takes a switch.
package jumps

import (
	"encoding/binary"
	"slices"
)

const (
	opUnreachable = 0x00
	opNop         = 0x01
	opBlock       = 0x02
	opLoop        = 0x03
	opIf          = 0x04
	opElse        = 0x05
	opEnd         = 0x0b
	opBr          = 0x0c
	opBrIf        = 0x0d
	opBrTable     = 0x0e
	opReturn      = 0x0f
	opCall        = 0x10
	opCallTable   = 0x11
	opDrop        = 0x1a
	opSelect      = 0x1b
	opLocalGet    = 0x20
	opLocalSet    = 0x21
	opGlobalGet   = 0x23
	opGlobalSet   = 0x24
	opFirstAccess = 0x28
	opLastAccess  = 0x3e
	opMemorySize  = 0x3f
	opI32Const    = 0x41
	opI64Const    = 0x42
	opF32Const    = 0x43
	opF64Const    = 0x44
	opI32IsZero   = 0x45
	opI32Sub      = 0x6b
	opLastNumeric = 0xc4
	opExtended    = 0xfc

	extendedMemoryCopy = 10
	extendedMemoryFill = 11
	noResult           = 0x40
)

// Straighten rewrites a module from Go's linker. Functions of any other shape than its
// compiler's, such as some of the runtime's assembly, stay as they are.
func Straighten(module []byte) []byte {
	return mapBodies(module, func(body []byte) []byte {
		if f, ok := readFunction(body); ok {
			return f.write()
		}
		return body
	})
}

func mapBodies(module []byte, change func(body []byte) []byte) []byte {
	const header, codeSection = 8, 10
	changed := slices.Clone(module[:header])
	for rest := reader(module[header:]); len(rest) > 0; {
		id := rest.take(1)[0]
		section := reader(rest.take(rest.number()))
		if id == codeSection {
			code := appendNumber(nil, section.number())
			for len(section) > 0 {
				code = appendSized(code, change(section.take(section.number())))
			}
			section = code
		}
		changed = appendSized(append(changed, id), section)
	}
	return changed
}

func appendNumber(code []byte, n int) []byte { return binary.AppendUvarint(code, uint64(n)) }

func appendSized(code, contents []byte) []byte {
	return append(appendNumber(code, len(contents)), contents...)
}

// appendConstant pushes n, which is not negative. Constants are signed, so their last byte holds six bits.
func appendConstant(code []byte, n int) []byte {
	code = append(code, opI32Const)
	for ; n >= 1<<6; n >>= 7 {
		code = append(code, byte(n)|0x80)
	}
	return append(code, byte(n))
}

// A reader is the bytes that are still to be read.
type reader []byte

func (r *reader) take(n int) []byte {
	taken := (*r)[:n]
	*r = (*r)[n:]
	return taken
}

func (r *reader) number() int {
	n, size := binary.Uvarint(*r)
	r.take(size)
	return int(n)
}

// skipNumbers also serves signed numbers, which may overflow [reader.number].
func (r *reader) skipNumbers(count int) {
	for count > 0 {
		if r.take(1)[0] < 0x80 {
			count--
		}
	}
}

// An instruction is an opcode and its immediate operands.
type instruction []byte

func (i instruction) operands() *reader {
	operands := reader(i[1:])
	return &operands
}

// instructions reads all that is left, and fails on an opcode that Go does not use.
func (r *reader) instructions() (code []instruction, ok bool) {
	for len(*r) > 0 {
		start := *r
		switch op := r.take(1)[0]; {
		case op == opUnreachable, op == opNop, op == opElse, op == opEnd, op == opReturn, op == opDrop, op == opSelect,
			opI32IsZero <= op && op <= opLastNumeric:
		case op == opBlock, op == opLoop, op == opIf, op == opBr, op == opBrIf, op == opCall,
			opLocalGet <= op && op <= opGlobalSet, opMemorySize <= op && op <= opI64Const:
			r.skipNumbers(1)
		case op == opCallTable, opFirstAccess <= op && op <= opLastAccess:
			r.skipNumbers(2)
		case op == opBrTable:
			r.skipNumbers(r.number() + 1)
		case op == opF32Const:
			r.take(4)
		case op == opF64Const:
			r.take(8)
		case op == opExtended:
			switch extended := r.number(); {
			case extended == extendedMemoryCopy:
				r.skipNumbers(2)
			case extended == extendedMemoryFill:
				r.skipNumbers(1)
			case extended > 7: // the first eight convert floats, and take no operand
				return nil, false
			}
		default:
			return nil, false
		}
		code = append(code, instruction(start[:len(start)-len(*r)]))
	}
	return code, true
}
