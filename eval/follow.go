package eval

import (
	"fmt"
	"slices"

	"cgl/internal/atomic"
	"cgl/lang"
)

// follow calls f, telling it which of its arguments had their trees simplified, by a
// bit for each, and says whether that of its result was.
func (in *Interpreter) follow(f Callable, args []Value, named []NamedValue, simplified uint64) (Value, bool, error) {
	// WebAssembly has no cache for a test of an interface.
	switch f := f.(type) {
	case *function:
		return f.follow(in, args, named, simplified)
	case *Builtin:
		return f.follow(in, args, named, simplified)
	case *memoised:
		return f.follow(in, args, named, simplified)
	}
	value, err := f.Call(in, args, named)
	return value, false, err
}

func (f *function) follow(in *Interpreter, args []Value, named []NamedValue, simplified uint64) (Value, bool, error) {
	base := len(in.stack.items)
	value, isSimplified, err := f.pour(in, args, named, simplified)
	if value == nil && err == nil {
		value = in.takeList(base)
	}
	return value, isSimplified, err
}

func (b *Builtin) follow(in *Interpreter, args []Value, named []NamedValue, simplified uint64) (Value, bool, error) {
	// Called by another name, it cannot read its arguments as forms.
	if forms := b.formsAmong(len(args), slices.ContainsFunc(named, func(arg NamedValue) bool { return arg.Name == b.FormsWith })); forms > 0 {
		if in.stack.treeQuestions++; simplified&(slotBit(forms)-1) != 0 {
			return nil, false, fmt.Errorf("%s depends on the tree, and was passed a game whose tree had been simplified; "+
				"write form(...) where that game is made to keep the tree, or canonical(...) to ask about the simplest one", b.Name)
		}
	}
	return in.relay(b, simplified, func() (Value, error) {
		value, err := b.callLazily(in, args, named)
		if b.Streams && err == nil {
			return in.List(value)
		}
		return value, err
	})
}

// A Relay says where the trees in a built-in's result come from. With none, the
// result is a value in its own right, as that of canonical is.
type Relay uint8

const (
	// Picks is for a result that is made of the items of the arguments.
	Picks Relay = iota + 1
	// Maps is for one that is made of what the function from [Interpreter.Followed] returns.
	Maps
)

// relayed is what is known of the trees in the innermost call of a built-in that has a [Relay].
type relayed struct {
	// isGiven says that an argument was simplified, or an item that a generator has made so far.
	isGiven  bool
	function *followed
	// depth counts the frames below the built-in.
	depth int
}

func (in *Interpreter) relay(b *Builtin, simplified uint64, run func() (Value, error)) (_ Value, isSimplified bool, _ error) {
	outer := in.stack.relayed
	in.stack.relayed = relayed{isGiven: simplified != 0, depth: in.stack.depth}
	value, err := run()
	inner := in.stack.relayed
	in.stack.relayed = outer
	if b.Relay == Maps {
		return value, inner.function != nil && inner.function.hasSimplified.Load(), err
	}
	return value, b.Relay == Picks && inner.isGiven, err
}

// AddWatched is x + y for a built-in that [Picks], whose result it marks if the tree of the sum is simplified.
func (in *Interpreter) AddWatched(x, y Value) (Value, error) {
	sum, err := in.Binary(lang.Add, x, y)
	if err == nil && losesTree(lang.Add, x, y, sum, false) {
		in.stack.relayed.isGiven = true
	}
	return sum, err
}

// A followed function is called by a built-in, perhaps on forks, with the items that it was given.
type followed struct {
	Callable
	caller        *Interpreter `games:"none"`
	isGiven       bool
	hasSimplified atomic.Bool
}

// Followed returns f for the running built-in, which has a [Relay], to call and not to keep.
func (in *Interpreter) Followed(f Callable) Callable {
	r := &in.stack.relayed
	r.function = &followed{Callable: f, caller: in, isGiven: r.isGiven}
	return r.function
}

func (f *followed) Call(in *Interpreter, args []Value, named []NamedValue) (Value, error) {
	var simplified uint64
	if f.isGiven || in == f.caller && in.stack.relayed.isGiven {
		simplified = slotBit(len(args)) - 1
	}
	value, isSimplified, err := in.follow(f.Callable, args, named, simplified)
	if isSimplified && !f.hasSimplified.Load() {
		f.hasSimplified.Store(true)
	}
	return value, err
}
