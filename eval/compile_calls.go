package eval

import (
	"slices"

	"cgl/lang"
	"cgl/lang/resolve"
)

// A call is a compiled call.
type call struct {
	node   *lang.Call
	callee code
	// global is the callee's only variable, if it is a name with no local meaning.
	global  *cell
	builtin *Builtin // that the callee is named as. A variable may yet hide it
	args    arguments
	// asForms is args as the built-in gets them, if it reads forms.
	asForms arguments
	named   []code
	// isStreamed says that the result is visited where it stands: see [Builtin.Streams].
	isStreamed bool
	// foldersName is the variable that could hide the built-in which is to visit it.
	foldersName *cell
}

// arguments are values that are pushed on the stack.
type arguments []*operand

// arguments compiles those of a call, or with no call other values that are kept.
func (c *compiler) arguments(nodes []lang.Node, of *call) arguments {
	args := make(arguments, len(nodes))
	isBuiltin := of != nil && c.builtinCalled(of.node) != nil
	for i, node := range nodes {
		var r reading
		if !isBuiltin || of.builtin != nil && of.builtin.Relay != 0 {
			r.watch = slotBit(i)
		}
		if isBuiltin && of.builtin.folds(len(nodes)) {
			c.streamed(node)
			c.foldersName = of.global
		}
		args[i] = c.operand(node, r)
	}
	return args
}

// push returns the bits of those whose trees were simplified.
func (args arguments) push(fr *frame) (simplified uint64, err error) {
	s, outer := &fr.in.stack, fr.losses
	base := len(s.values)
	s.extend(base + len(args))
	fr.losses = 0
	for i, arg := range args {
		value := fr.known(arg)
		if value == nil {
			if n, ok := fr.word(arg); ok {
				value = Integer(n)
			} else if value, err = arg.code(fr); err != nil {
				break
			}
		}
		s.values[base+i] = value
	}
	simplified, fr.losses = fr.losses, outer
	return simplified, err
}

func (c *compiler) builtinCalled(node *lang.Call) *Builtin {
	if name, ok := node.Callee.(*lang.Name); ok && (name.Library || !c.names.Use(name).IsLocal) {
		return c.in.library.builtins[name.Text]
	}
	return nil
}

func (c *compiler) call(node *lang.Call) *call {
	if k, ok := c.shared[node]; ok {
		return k
	}
	k := c.callWithoutArgs(node)
	forms := node.Args[:k.builtin.formsIn(node)]
	if len(forms) > 0 && c.shared == nil {
		// The two readings share their calls, or nested forms would take exponential time.
		c.shared = map[*lang.Call]*call{}
		defer func() { c.shared = nil }()
	}
	k.args = c.arguments(node.Args, k)
	for i, form := range forms {
		if i == 0 {
			k.asForms = slices.Clone(k.args)
		}
		k.asForms[i] = c.operand(form, asForms(k.builtin))
	}
	if c.shared != nil {
		c.shared[node] = k
	}
	return k
}

// formsIn returns how many of the call's arguments b, which may be nil, reads as forms.
func (b *Builtin) formsIn(call *lang.Call) int {
	if b == nil {
		return 0
	}
	return b.formsAmong(len(call.Args), slices.ContainsFunc(call.Named, func(arg lang.NamedArg) bool { return arg.Name.Text == b.FormsWith }))
}

func (b *Builtin) formsAmong(args int, hasFormsWith bool) int {
	switch {
	case b.FormsWith != "" && !hasFormsWith:
	case b.ReadsForms:
		return args
	case b.ReadsForm:
		return min(args, 1)
	}
	return 0
}

// folds is false for several arguments that b gathers, since they are then the items.
func (b *Builtin) folds(args int) bool {
	return b != nil && b.Folds && (args == 1 || !b.params[0].isRest)
}

// streamed notes that node, which is about to be compiled, is visited where it stands.
func (c *compiler) streamed(node lang.Node) lang.Node {
	c.stream, _ = node.(*lang.Call)
	c.foldersName = nil
	return node
}

func (c *compiler) callWithoutArgs(node *lang.Call) *call {
	k := &call{node: node, isStreamed: node == c.stream, foldersName: c.foldersName}
	if name, ok := node.Callee.(*lang.Name); ok {
		c.enter(name)
		c.leave()
		r := c.reference(name)
		k.callee, k.builtin = r.callee, r.builtin
		if len(r.places) == 1 {
			k.global = r.places[0].global
		}
	} else {
		k.callee = c.compile(node.Callee)
	}
	for _, arg := range node.Named {
		k.named = append(k.named, c.compile(arg.Value))
	}
	return k
}

// code returns the call as code, or if it pours as a [pouring]. It sets
// the watch bit if the callee simplified the tree of its result.
func (k *call) code(pours bool, watch uint64) code {
	b := k.builtin
	isDirect := b != nil && k.global != nil && b.isPlain && !b.Constant && !b.Streams &&
		len(k.args) == len(b.params) && k.named == nil && k.asForms == nil
	return func(fr *frame) (value Value, err error) {
		in := fr.in
		var callee Value
		if k.global != nil {
			callee = in.read(k.global)
		}
		f, isFunction := callee.(*function)
		if !isFunction {
			if callee == nil && isDirect && len(fr.function.unit.globals.offers) == 0 {
				return k.runBuiltin(fr, watch)
			}
			callable, ok := callee.(Callable)
			if !ok {
				if callable, err = k.findCallee(fr); err != nil {
					return nil, err
				}
			}
			if f, isFunction = callable.(*function); !isFunction {
				return k.callOther(fr, callable, watch)
			}
		}
		// The arguments become the first slots of the function's frame where they lie.
		base, itemBase := len(in.stack.values), len(in.stack.items)
		simplified, err := k.args.push(fr)
		if err == nil && (len(k.args) != len(f.params) || k.named != nil) {
			err = k.bind(fr, f, base)
		}
		if err != nil {
			in.stack.drop(base)
			return nil, err
		}
		fr.at = k.node.Span
		inner := in.push(f, base)
		if simplified != 0 {
			inner.setSimplified(simplified)
		}
		if value, err = in.finish(inner); inner.losses != 0 {
			fr.losses |= watch
		}
		if value == nil && err == nil && !pours {
			return in.takeList(itemBase), nil
		}
		return settled(value), err
	}
}

func (k *call) findCallee(fr *frame) (Callable, error) {
	callee, err := k.callee(fr)
	if callable, ok := callee.(Callable); ok || err != nil {
		return callable, err
	}
	fr.at = k.node.Callee.Place()
	return nil, fr.in.notCallable(callee)
}

func (k *call) bind(fr *frame, f *function, base int) error {
	named, err := k.namedArguments(fr)
	if err != nil {
		return err
	}
	fr.at = k.node.Span
	return f.bindInPlace(fr.in, base, named)
}

// runBuiltin is callOther where each argument is known to have its parameter.
func (k *call) runBuiltin(fr *frame, watch uint64) (value Value, err error) {
	in, b := fr.in, k.builtin
	base := len(in.stack.values)
	simplified, err := k.args.push(fr)
	if err == nil {
		var isSimplified bool
		args := slices.Clip(in.stack.values[base:])
		if fr.at = k.node.Span; b.Relay == 0 {
			value, err = b.run(in, args)
		} else if value, isSimplified, err = in.relay(b, simplified, func() (Value, error) { return b.run(in, args) }); isSimplified {
			fr.losses |= watch
		}
		if err != nil {
			k.pointAtArgument(fr, b, err)
		}
	}
	in.stack.drop(base)
	return settled(value), err
}

func (k *call) callOther(fr *frame, callee Callable, watch uint64) (value Value, err error) {
	in, args := fr.in, k.args
	b, isBuiltin := callee.(*Builtin)
	if isBuiltin && b == k.builtin && k.asForms != nil {
		args = k.asForms
	}
	base := len(in.stack.values)
	var named []NamedValue
	simplified, err := args.push(fr)
	if err == nil && k.named != nil {
		named, err = k.namedArguments(fr)
	}
	if err == nil {
		var isSimplified bool
		given := in.stack.values[base:]
		fr.at = k.node.Span
		if isBuiltin && k.isStreamed && b.Streams && (k.foldersName == nil || in.read(k.foldersName) == nil) {
			value, _, err = in.relay(b, simplified, func() (Value, error) { return b.callLazily(in, given, named) })
		} else if value, isSimplified, err = in.follow(callee, given, named, simplified); isSimplified {
			fr.losses |= watch
		}
		if err != nil && isBuiltin {
			k.pointAtArgument(fr, b, err)
		}
	}
	in.stack.drop(base)
	return settled(value), err
}

func (k *call) namedArguments(fr *frame) (named []NamedValue, err error) {
	for i, arg := range k.named {
		value, err := arg(fr)
		if err != nil {
			return nil, err
		}
		named = append(named, NamedValue{k.node.Named[i].Name.Text, value})
	}
	return named, nil
}

// pointAtArgument narrows the place of an error that the callee blames on an argument.
func (k *call) pointAtArgument(fr *frame, callee *Builtin, err error) {
	fault, ok := err.(*blamed) //nolint:errorlint // a wrapped one is from a deeper call
	if !ok || callee != fault.builtin {
		return
	}
	p := fault.builtin.params[fault.index]
	for _, arg := range k.node.Named {
		if arg.Name.Text == p.name {
			fr.at = arg.Value.Place()
			return
		}
	}
	if !p.isRest && fault.index < len(k.node.Args) {
		fr.at = k.node.Args[fault.index].Place()
	}
}

// LoneCall tells the running built-in, which gives its name, whether it was asked
// a single question: by a call at the top level, outside any loop, comprehension
// or function. If so it also names the built-ins whose arguments that call is in.
func (in *Interpreter) LoneCall(name string) (within []string, isLone bool) {
	if in.stack.depth == 0 {
		return nil, true
	}
	fr := in.stack.frames[in.stack.depth-1]
	for i, call := range resolve.CallsAround(fr.function.statement, fr.at) {
		b := in.builtinNamed(fr.function.unit.globals, call.Callee)
		if i == 0 {
			isLone = b != nil && b.Name == name
		} else if b != nil {
			within = append(within, b.Name)
		}
	}
	return within, isLone
}

// builtinNamed returns the built-in that a callee at the top level stands for, or nil.
func (in *Interpreter) builtinNamed(globals *namespace, callee lang.Node) *Builtin {
	name, ok := callee.(*lang.Name)
	if !ok {
		return nil
	}
	if c := globals.cells[name.Text]; c != nil && Is[Callable](in.seen(c).value) {
		b, _ := in.seen(c).value.(*Builtin)
		return b
	}
	return in.library.builtins[name.Text]
}
