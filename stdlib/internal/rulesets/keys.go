package rulesets

import (
	"encoding/binary"
	"hash/maphash"

	"cgl/eval"
)

// A Speller is an argument of a position that can write itself in a few bytes, such as
// a grid. Values that are the same spell alike, and no others of any kind do.
type Speller interface {
	// Spell appends the bytes, of which the first names the kind.
	Spell(dst []byte) []byte
}

// A key is what a table keeps of a position: a tag and its data for each argument, and
// then zeros. Most positions are a few integers or a small board, and so a look-up
// follows no pointer, and the collector has nothing to scan.
type key [32]byte

// hasNumbers, in its first byte, marks a key that only its own speller understands.
const hasNumbers = 1

const (
	tagInteger = 1 + iota
	tagSpelt
	tagSmallSet
	tagNumberedArgument
	tagNumberedPosition
	tagPartOf
	// A string's tag is tagString plus its length.
	tagString
)

// A speller makes keys, and numbers whatever a key has no room for.
type speller struct {
	seed    maphash.Seed
	numbers eval.MapBuilder
	// next is never reset, so forgetting numbers can cause a miss but no false match.
	next, forgotten int
	scratch         []byte
}

func (s *speller) Hash(k key) uint32 { return uint32(maphash.Bytes(s.seed, k[:])) }

// key spells a position's arguments after the number of its rules.
func (s *speller) key(in *interp, rules int, p *position) (k key) {
	spelt := binary.AppendUvarint(s.scratch[:0], 2*uint64(rules))
	for _, arg := range p.args {
		if spelt = s.spell(in, spelt, arg); len(spelt) > len(k) {
			return s.numberedKey(in, p)
		}
	}
	s.scratch = spelt
	copy(k[:], spelt)
	return k
}

func (s *speller) spell(in *interp, dst []byte, arg value) []byte {
	switch arg := arg.(type) {
	case eval.Int:
		return binary.AppendVarint(append(dst, tagInteger), int64(arg))
	case *eval.String:
		if text := arg.String(); len(text) < len(key{})-1 {
			return append(append(dst, byte(tagString+len(text))), text...)
		}
	case *eval.Set:
		if bits, ok := arg.Bits(); ok && eval.Wholes(arg) == nil {
			return binary.AppendUvarint(append(dst, tagSmallSet), bits)
		}
	case Speller:
		spelt := arg.Spell(append(dst, tagSpelt, 0))
		if length := len(spelt) - len(dst); length < len(key{}) {
			spelt[len(dst)+1] = byte(length)
			return spelt
		}
	}
	if origins := in.Origins(arg); origins != nil {
		dst = binary.AppendUvarint(append(dst, tagPartOf), s.number(in, origins))
	}
	dst[0] |= hasNumbers
	return binary.AppendUvarint(append(dst, tagNumberedArgument), s.number(in, arg))
}

func (s *speller) numberedKey(in *interp, v value) (k key) {
	k[0], k[1] = hasNumbers, tagNumberedPosition
	binary.PutUvarint(k[2:], s.number(in, v))
	return k
}

func (s *speller) number(in *interp, v value) uint64 {
	known, ok := s.numbers.Get(in, v)
	if !ok {
		known = eval.Integer(s.next)
		s.next++
		s.numbers.Put(in, v, known)
	}
	n, _ := known.(eval.Int)
	return uint64(n)
}

// economise forgets the numbers if memory is running out.
func (s *speller) economise(in *interp) {
	const bytesEach = 256
	if int64(s.next-s.forgotten)*bytesEach > in.Guard().Room() {
		s.numbers, s.forgotten = eval.MapBuilder{}, s.next
	}
}
