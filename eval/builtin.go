package eval

import (
	"errors"
	"fmt"
	"hash/maphash"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
)

// A Builtin declares a function, or a constant, once: for calls, for help and
// for the reference.
type Builtin struct {
	Name string
	// Params is the parameter list as help shows it. "n?" is optional, "key =" is
	// optional and given only by name, and "xs..." gathers the rest in a list.
	Params   string
	Doc      string
	Examples []Example
	// Run gets an argument for each parameter, nil for one that was not given.
	// It borrows args.
	Run func(in *Interpreter, args []Value) (Value, error) `games:"none"`

	// Constant says that the name stands for what Run returns.
	Constant bool
	// Constructor says that printed values call it, so [Interpreter.ReadValue] may.
	// It must then have no effect, and run none of the user's code.
	Constructor bool
	// Streams says that Run gives a lazy list which is to be visited once. It is listed
	// at once, unless the call is what a loop visits or an argument of a built-in that Folds.
	Streams bool
	// Folds says that Run visits its collection once, and does not keep it.
	Folds bool
	// Relay passes on the knowledge that a tree was simplified.
	Relay Relay
	// ReadsForm says that the first argument is read by the library's [FormAlgebra].
	ReadsForm bool
	// ReadsForms says so of every argument that is given in order.
	ReadsForms bool
	// FormsWith, if not empty, names a parameter without which no form is read.
	FormsWith string
	// Forms, if not nil, gives the algebra that reads it in place of the library's.
	Forms func(*Interpreter) FormAlgebra `games:"none"`

	params []param
	// isPlain says that each parameter takes one argument, in order.
	isPlain bool
}

// An Example is a line of code and what it prints.
type Example struct{ Code, Prints string }

// Transcript returns the example as it looks at the prompt.
func (e Example) Transcript() string {
	return strings.TrimSuffix("cgl> "+strings.ReplaceAll(e.Code, "\n", "\n...> ")+"\n"+e.Prints, "\n")
}

type param struct {
	name                     string
	optional, byName, isRest bool
}

func parseParams(list string) (params []param) {
	for text := range strings.SplitSeq(list, ", ") {
		if name := strings.TrimRight(text, "?=. "); name != "" {
			params = append(params, param{name, name != text, strings.HasSuffix(text, "="), strings.HasSuffix(text, "...")})
		}
	}
	return params
}

// Signature returns the name with its parameters.
func (b *Builtin) Signature() string {
	if b.Constant {
		return b.Name
	}
	return b.Name + "(" + b.Params + ")"
}

func (*Builtin) Type() string                            { return "function" }
func (b *Builtin) Hash(in *Interpreter) uint64           { return maphash.Comparable(in.hashSeed, b) }
func (b *Builtin) Same(_ *Interpreter, other Value) bool { return other == Value(b) }
func (b *Builtin) Print(p *Printer)                      { p.Word(b.Name) }

func (b *Builtin) Call(in *Interpreter, args []Value, named []NamedValue) (Value, error) {
	value, _, err := b.follow(in, args, named, 0)
	return value, err
}

func (b *Builtin) callLazily(in *Interpreter, args []Value, named []NamedValue) (Value, error) {
	if b.isPlain && len(args) == len(b.params) && named == nil {
		return b.run(in, slices.Clip(args))
	}
	base := len(in.stack.values)
	in.stack.extend(base + len(b.params))
	bound := slices.Clip(in.stack.values[base:])
	var value Value
	err := in.bindArguments(b.params, bound, args, named)
	if err != nil {
		err = fmt.Errorf("%s %w", b.Signature(), err)
	} else {
		value, err = b.run(in, bound)
	}
	in.stack.drop(base)
	return value, err
}

func (b *Builtin) run(in *Interpreter, bound []Value) (Value, error) {
	value, err := b.Run(in, bound)
	if err != nil {
		return nil, b.blame(err)
	}
	if bound, ok := value.(Bound); ok {
		bound.BindTo(in)
	}
	return value, nil
}

// blame adds the built-in's name to an error about its arguments.
func (b *Builtin) blame(err error) error {
	if _, isLocated := errors.AsType[*Error](err); isLocated {
		return err
	}
	switch fault := err.(type) { //nolint:errorlint // a wrapped one has been blamed
	case *ArgumentError:
		return &blamed{b, fault.Index, fmt.Errorf("%s: %w", b.Name, About(b.params[fault.Index].name, fault.Err))}
	case *mismatch:
		return fmt.Errorf("%s: %w", b.Name, err)
	}
	return err
}

// blamed tells the place of a call which argument to point at.
type blamed struct {
	builtin *Builtin
	index   int
	error
}

func (e *blamed) Unwrap() error { return e.error }

// bindArguments fills bound with an argument for each parameter. Its error reads
// on from the function's signature.
func (in *Interpreter) bindArguments(params []param, bound, args []Value, named []NamedValue) error {
	rest := args
	for i, p := range params {
		switch {
		case p.isRest:
			bound[i], rest = copyOfList(rest), nil
		case !p.byName && len(rest) > 0:
			bound[i], rest = rest[0], rest[1:]
		}
	}
	if len(rest) > 0 {
		return in.tooManyArguments(params, args, len(args)-len(rest))
	}
	for _, arg := range named {
		i := slices.IndexFunc(params, func(p param) bool { return p.name == arg.Name && !p.isRest })
		if i < 0 {
			return fmt.Errorf("has no parameter %q", arg.Name)
		}
		if bound[i] != nil {
			return fmt.Errorf("was given %s twice", arg.Name)
		}
		bound[i] = arg.Value
	}
	for i, p := range params {
		if bound[i] == nil && !p.optional {
			return fmt.Errorf("needs an argument for %s", p.name)
		}
	}
	return nil
}

func (in *Interpreter) tooManyArguments(params []param, args []Value, most int) error {
	takes, hint := english.Plural(most, "argument", ""), ""
	if most > 0 && params[most-1].optional {
		takes = "at most " + takes
	}
	if most < len(params) {
		hint = fmt.Sprintf("; give %s by name, as %[1]s = ...", params[most].name)
	} else if gather := in.library.GatheringHint; gather != nil && most > 0 && !slices.ContainsFunc(args, func(v Value) bool { return !isFinite(v) }) {
		hint = gather(in, params[0].name, args)
	}
	return fmt.Errorf("takes %s, not %d%s", takes, len(args), hint)
}
