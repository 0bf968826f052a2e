package eval

import (
	"errors"
	"fmt"
	"slices"

	"cgl/engine"
	"cgl/lang"
)

// Braces and arithmetic simplify at once, but some questions are about the tree
// as it was written. An argument of such a question is read as a form. A variable
// remembers whether its tree was simplified away, so that the question is refused
// and never answered for another tree.

// A FormAlgebra builds game trees without simplifying them.
type FormAlgebra interface {
	NewGame(left, right []Value) (Value, error)
	// Binary is given lang.Add, lang.Subtract or lang.Multiply.
	Binary(op lang.Op, x, y Value) (Value, error)
	Negate(x Value) (Value, error)
	// Identical answers ===.
	Identical(x, y Value) (bool, error)
}

// canonicalForms serves a library with no forms, where every game is canonical.
type canonicalForms struct{ *Interpreter }

func (f canonicalForms) Identical(x, y Value) (bool, error) { return x.Same(f.Interpreter, y), nil }

func (in *Interpreter) formAlgebra() FormAlgebra {
	if in.library.Forms == nil {
		return canonicalForms{in}
	}
	return in.library.Forms(in)
}

// A reading is a way to compile braces and arithmetic. It carries on through
// them and through lists and sets. A watch also follows what is computed, where
// no form is built. The zero reading gives values.
type reading struct {
	// forms, if not nil, gives the algebra that builds trees.
	forms func(*Interpreter) FormAlgebra
	// watch is the bit to set in a frame's losses when a tree is simplified.
	watch uint64
}

// watching is the reading of a value that is kept or returned.
func watching() reading { return reading{watch: 1} }

func asForms(reader *Builtin) reading {
	if reader != nil && reader.Forms != nil {
		return reading{forms: reader.Forms}
	}
	return reading{forms: (*Interpreter).formAlgebra}
}

func (r reading) algebra(in *Interpreter) algebra {
	if r.forms != nil {
		return r.forms(in)
	}
	return in
}

// through returns the reading for an operator and its operands.
func (r reading) through(op lang.Op) reading {
	if buildsForms(op) {
		return r
	}
	return reading{}
}

func buildsForms(op lang.Op) bool {
	switch op {
	case lang.Add, lang.Subtract, lang.Multiply, lang.PlusMinus, lang.Negate, lang.AddStar:
		return true
	}
	return false
}

func treeIsGone(name string) error {
	return fmt.Errorf("the answer depends on the tree, and that of %s was simplified when it got its value; "+
		"write form(...) around that value to keep the tree, or canonical(%[1]s) here to ask about the simplest one", name)
}

func isComputed(node lang.Node) bool {
	switch node.(type) {
	case *lang.Call, *lang.Comprehension, *lang.Map, *lang.Block, *lang.If:
		return true
	}
	return false
}

// refusingLoss compiles a computed part of a form, which must not stand for another tree than it wrote.
func (c *compiler) refusingLoss(node lang.Node) code {
	compute := c.watched(node)
	return func(fr *frame) (Value, error) {
		fr.in.stack.treeQuestions++
		value, isSimplified, err := compute.evaluate(fr)
		if err != nil || !isSimplified {
			return value, err
		}
		fr.at = node.Place()
		return nil, errors.New("the answer depends on the tree, and this simplified it; to keep the tree write form(...) inside, " +
			"right around the braces or the +, or to ask about the simplest one write canonical(...) here")
	}
}

// slotBit is the bit for a slot or an argument. Those past the 64th have none.
func slotBit(i int) uint64 { return 1 << uint(i) }

// setSimplified closes the short cuts to slots while any is simplified, so that
// they need not look.
func (fr *frame) setSimplified(slots uint64) {
	if fr.simplified, fr.quick = slots, fr.slots; slots != 0 {
		fr.quick = nil
	}
}

// A watched is an expression whose value a variable will get.
type watched operand

func (c *compiler) watched(node lang.Node) *watched {
	return (*watched)(c.operand(node, watching()))
}

func (w *watched) evaluate(fr *frame) (value Value, isSimplified bool, err error) {
	if value = fr.known((*operand)(w)); value != nil {
		return value, false, nil
	}
	outer := fr.losses
	fr.losses = 0
	value, err = w.code(fr)
	isSimplified, fr.losses = fr.losses != 0, outer
	return value, isSimplified, err
}

// A Summed value, such as a sum of positions, keeps its terms apart, but for the short
// games among them, which it may add into one.
type Summed interface {
	// HasGameTerm reports whether it has a short game that the next would be added into.
	HasGameTerm() bool
}

func hasGameTerm(v Value) bool {
	if sum, ok := v.(Summed); ok {
		return sum.HasGameTerm()
	}
	return IsShort(v) && v != Value(Int(0))
}

// losesTree reports whether the form of x op y may be other than its value.
// Arithmetic on numbers is mostly counting, and is taken for a tree only where
// the numbers are written out.
func losesTree(op lang.Op, x, y, result Value, isWrittenOut bool) bool {
	isUnit := func(v Value) bool { return v == Value(Int(1)) || v == Value(Int(-1)) }
	a, isInt := x.(Int)
	b, bothInts := y.(Int)
	switch {
	case isInt && bothInts && !isWrittenOut && op != lang.PlusMinus:
		return false
	case buildsForms(op) && Is[Summed](result):
		return hasGameTerm(x) && hasGameTerm(y)
	case !buildsForms(op) || !IsShort(result) && !Is[*Set](result):
		return false
	case isValued(x) || isValued(y) || op == lang.PlusMinus:
		return true
	case isInt && a == 0, bothInts && b == 0, op == lang.Multiply && (isUnit(x) || isUnit(y)):
		return false
	case isInt && bothInts && op != lang.Multiply && (a > 0 == (b > 0)) == (op == lang.Add):
		return false
	case IsRational(x) && IsRational(y):
		return isWrittenOut && IsShort(x) && IsShort(y)
	}
	return true
}

// isWrittenOut reports whether node is a number such as 2 or -1/2.
func isWrittenOut(node lang.Node) bool {
	switch node := node.(type) {
	case *lang.Unary:
		return node.Op == lang.Negate && isWrittenOut(node.Operand)
	case *lang.Binary:
		return node.Op == lang.Divide && !isA[*lang.Binary](node.Left) && isWrittenOut(node.Left) && isWrittenOut(node.Right)
	}
	return isA[*lang.Number](node)
}

func isA[N lang.Node](node lang.Node) bool {
	_, ok := node.(N)
	return ok
}

// losesOptions reports whether game, if it is short, has other options for the
// player than those that it was made from.
func (in *Interpreter) losesOptions(game Value, player engine.Player, options []Value) bool {
	g, isShort := in.AsGame(game)
	if !isShort {
		return false
	}
	var room [2][8]engine.Game
	written := room[0][:0]
	for _, option := range options {
		h, ok := in.AsGame(option)
		if !ok {
			return isValued(option)
		}
		written = append(written, h)
	}
	kept := append(room[1][:0], in.store.Options(g, player)...)
	slices.Sort(written)
	slices.Sort(kept)
	return !slices.Equal(slices.Compact(written), kept)
}
