package eval

import (
	"fmt"
	"hash/maphash"
	"slices"
	"strings"

	"cgl/internal/atomic"
	"cgl/lang"
)

// A unit is a source text, and the names that its top level sees.
type unit struct {
	source  *lang.Source
	globals *namespace
	// isLibrary places errors at the user's call, and not in this text.
	isLibrary bool
	// isData allows only what printed values contain, less the constructors that are barred.
	isData bool
	barred []string
}

// A prototype is the compiled code of a function, a generator or a statement.
type prototype struct {
	unit                 *unit
	span                 lang.Span
	body                 pouring `games:"none"`
	params               []param
	slotCount, cellCount int
	// captures says where the enclosing function has the cells that this one uses.
	captures []location
	// weight grows with how deeply the body nests.
	weight      int
	isGenerator bool
	statement   lang.Node `games:"none"` // nil unless it is one
}

// A function is a prototype with the cells that it has captured.
type function struct {
	*prototype
	captured []*cell
	name     FirstName
}

// A FirstName is the first name that a value was assigned to. Embedding one makes a [Nameable].
type FirstName struct{ name atomic.Pointer[string] }

// OfferName keeps name, if it is the first.
func (n *FirstName) OfferName(name string) {
	if n.name.Load() == nil {
		first := name
		n.name.CompareAndSwap(nil, &first)
	}
}

// Name returns the name, or "".
func (n *FirstName) Name() string {
	if name := n.name.Load(); name != nil {
		return *name
	}
	return ""
}

func (c *compiler) lambda(node *lang.Function) code {
	p := c.prototype(node.Span, c.names.Frame(node), func(p *prototype) pouring {
		body := c.pour(node.Body, watching())
		for i, written := range slices.Backward(node.Params) {
			body = c.parameter(i, written, body)
		}
		for _, written := range node.Params {
			p.params = append(p.params, param{name: written.Text, optional: written.Default != nil})
		}
		return body
	})
	return func(fr *frame) (Value, error) { return &function{prototype: p, captured: p.capture(fr)}, nil }
}

// parameter has rest start with whatever argument i needs: a default, a pattern or a cell.
func (c *compiler) parameter(i int, p lang.Param, rest pouring) pouring {
	var target lang.Node = p.Name
	if p.Pattern != nil {
		target = p.Pattern
	}
	if p.Default == nil && c.slotOf(target) == i {
		return rest
	}
	var byDefault *watched
	if p.Default != nil {
		byDefault = c.watched(p.Default)
	}
	store := c.target(target)
	c.function.weight++
	return func(fr *frame) (_ Value, err error) {
		value, isSimplified := fr.slots[i], fr.simplified&slotBit(i) != 0
		if value == nil {
			value, isSimplified, err = byDefault.evaluate(fr)
		}
		if err == nil {
			err = store(fr, value, isSimplified)
		}
		if err != nil {
			return nil, err
		}
		return rest(fr)
	}
}

func (p *prototype) capture(fr *frame) []*cell {
	if len(p.captures) == 0 {
		return nil
	}
	captured := make([]*cell, len(p.captures))
	for i := range captured {
		captured[i] = p.captures[i].cell(fr)
	}
	return captured
}

func (*function) Type() string                            { return "function" }
func (f *function) Hash(in *Interpreter) uint64           { return maphash.Comparable(in.hashSeed, f) }
func (f *function) Same(_ *Interpreter, other Value) bool { return other == Value(f) }
func (f *function) OfferName(name string)                 { f.name.OfferName(name) }

func (f *function) Print(p *Printer) {
	if f.name.Name() == "" {
		p.Write("<function>")
		return
	}
	p.Word(f.name.Name())
}

// role starts the function's line in the trail of an error.
func (f *function) role() string {
	switch {
	case f.statement != nil:
		return "read"
	case f.name.Name() == "":
		return "in a function called"
	}
	return "in " + f.name.Name() + ", called"
}

func (f *function) signature() string {
	names := make([]string, len(f.params))
	for i, p := range f.params {
		if names[i] = p.name; p.optional {
			names[i] += "?"
		}
	}
	list := "(" + strings.Join(names, ", ") + ")"
	if f.name.Name() == "" {
		return "the function of " + list
	}
	return f.name.Name() + list
}

// bindInPlace turns the values from base on into one for each parameter.
func (f *function) bindInPlace(in *Interpreter, base int, named []NamedValue) error {
	s := &in.stack
	top := len(s.values)
	s.extend(top + len(f.params))
	if err := in.bindArguments(f.params, s.values[top:], s.values[base:top], named); err != nil {
		return fmt.Errorf("%s %w", f.signature(), err)
	}
	s.drop(base + copy(s.values[base:], s.values[top:]))
	return nil
}

// pour calls f as a [pouring], and says whether it simplified a tree in its result.
func (f *function) pour(in *Interpreter, args []Value, named []NamedValue, simplified uint64) (_ Value, isSimplified bool, _ error) {
	base := len(in.stack.values)
	for _, arg := range args {
		in.stack.push(arg)
	}
	if len(args) != len(f.params) || len(named) > 0 {
		if err := f.bindInPlace(in, base, named); err != nil {
			in.stack.drop(base)
			return nil, false, err
		}
	}
	fr := in.push(f, base)
	fr.setSimplified(simplified)
	value, err := in.finish(fr)
	return value, fr.losses != 0, err
}

func (f *function) Call(in *Interpreter, args []Value, named []NamedValue) (Value, error) {
	value, _, err := f.follow(in, args, named, 0)
	return value, err
}

// Call calls f, which must be a function.
func (in *Interpreter) Call(f Value, args ...Value) (Value, error) {
	value, _, err := in.callFollowing(f, args)
	return value, err
}

func (in *Interpreter) callFollowing(f Value, args []Value) (_ Value, isSimplified bool, _ error) {
	if f, ok := f.(*function); ok {
		return f.follow(in, args, nil, 0)
	}
	callable, ok := f.(Callable)
	if !ok {
		return nil, false, in.notCallable(f)
	}
	base := len(in.stack.values)
	for _, arg := range args {
		in.stack.push(arg)
	}
	value, isSimplified, err := in.follow(callable, in.stack.values[base:], nil, 0)
	in.stack.drop(base)
	return value, isSimplified, err
}

// CallForItems is [Interpreter.Call] for a caller that wants the items of a list.
// If f gives one, they are appended to dst and the result is nil. A list that f
// builds from comprehensions, brackets and + is then never made. isSimplified says
// that f wrote some item as another tree than its own.
func (in *Interpreter) CallForItems(dst []Value, f Value, args ...Value) (items []Value, result Value, isSimplified bool, err error) {
	base := len(in.stack.items)
	if own, ok := f.(*function); ok {
		result, isSimplified, err = own.pour(in, args, nil, 0)
	} else {
		result, isSimplified, err = in.callFollowing(f, args)
	}
	if list, ok := result.(*List); ok && err == nil {
		return append(dst, in.flatten(list)...), nil, isSimplified, nil
	}
	dst = append(dst, in.stack.items[base:]...)
	in.stack.dropItems(base)
	return dst, result, isSimplified, err
}

func (in *Interpreter) notCallable(v Value) error {
	return fmt.Errorf("cannot call %s%s", in.Describe(v), callHint(v))
}
