package kit

import (
	"math/rand/v2"

	"cgl/eval"
)

// Randomness returns the interpreter's one source of random choices.
func Randomness(in *interp) *rand.Rand {
	in.NoteChance(eval.Drawn)
	return eval.StateOf(in, func(in *interp) *rand.Rand { return NewRandomness(in.Options().Seed) })
}

func NewRandomness(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// A SerialNumber orders values that nothing else does, such as nameless rulesets.
type SerialNumber int

// Serial points to the last that the interpreter has given out.
func Serial(in *interp) *SerialNumber {
	return eval.StateOf(in, func(*interp) *SerialNumber { return new(SerialNumber) })
}

// A Sampler is a collection, too large to list, that chooses its own random member.
type Sampler interface {
	Sample(in *interp, random *rand.Rand) (value, error)
}
