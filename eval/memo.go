package eval

import (
	"hash/maphash"

	"cgl/engine"
)

// A memoised function remembers its results.
type memoised struct {
	function Callable
	name     FirstName
	results  Local[results]
}

// results is what one interpreter remembers of a function.
type results struct {
	memory Memory
	// single is keyed by a lone argument, and several by a list of them all.
	single, several MapBuilder
}

// MarkGames forgets the results when memory has run out.
func (r *results) MarkGames(m *engine.Marker) {
	if m.Sheds() {
		r.single, r.several = MapBuilder{}, MapBuilder{}
	}
	m.Walk(&r.single)
	m.Walk(&r.several)
}

// Memoise returns a function that calls f once for each list of arguments.
func Memoise(f Callable) Callable {
	if _, ok := f.(*memoised); ok {
		return f
	}
	return &memoised{function: f}
}

func (*memoised) Type() string                            { return "function" }
func (m *memoised) Hash(in *Interpreter) uint64           { return maphash.Comparable(in.hashSeed, m) }
func (m *memoised) Same(_ *Interpreter, other Value) bool { return other == Value(m) }

func (m *memoised) Print(p *Printer) {
	if m.name.Name() == "" {
		p.Call("memo", []Value{m.function})
		return
	}
	p.Word(m.name.Name())
}

func (m *memoised) OfferName(name string) {
	m.name.OfferName(name)
	if inner, ok := m.function.(Nameable); ok {
		inner.OfferName(name)
	}
}

func (m *memoised) Call(in *Interpreter, args []Value, named []NamedValue) (Value, error) {
	value, _, err := m.follow(in, args, named, 0)
	return value, err
}

// A treeResult is how a result is remembered if trees had a part in it.
type treeResult struct {
	Value
	// given has the bits of the arguments that were simplified in that call.
	given                      uint64
	isSimplified, askedOfTrees bool
}

func (m *memoised) follow(in *Interpreter, args []Value, named []NamedValue, simplified uint64) (_ Value, isSimplified bool, _ error) {
	r := m.results.Of(in)
	if in.IsStale(&r.memory) {
		r.single, r.several = MapBuilder{}, MapBuilder{}
	}
	table, key := r.tableFor(in, args, named)
	if value, ok := table.Get(in, key); ok {
		known, ok := value.(*treeResult)
		if !ok {
			return value, simplified != 0, nil
		}
		if known.askedOfTrees {
			in.stack.treeQuestions++
		}
		// An answer about one tree does not serve another of the same value.
		if isOther := simplified&^known.given != 0; !isOther || !known.askedOfTrees {
			return known.Value, known.isSimplified || isOther, nil
		}
	}
	questions := in.stack.treeQuestions
	value, err := in.Track(&r.memory, func() (value Value, err error) {
		value, isSimplified, err = in.follow(m.function, args, named, simplified)
		return value, err
	})
	if err != nil {
		return nil, false, err
	}
	if asked := in.stack.treeQuestions != questions; asked || isSimplified || simplified != 0 {
		table.Put(in, key, &treeResult{settled(value), simplified, isSimplified, asked})
	} else {
		table.Put(in, key, value)
	}
	return value, isSimplified, nil
}

func (r *results) tableFor(in *Interpreter, args []Value, named []NamedValue) (*MapBuilder, Value) {
	if len(args) == 1 && len(named) == 0 && in.Origins(args[0]) == nil {
		return &r.single, settled(args[0])
	}
	key := append(make([]Value, 0, len(args)+1), args...)
	if len(named) == 0 {
		key = append(key, None)
	} else {
		key = append(key, in.NewRecord(named...))
	}
	for i, arg := range args {
		key = in.appendOrigins(key, i, arg)
	}
	for i, arg := range named {
		key = in.appendOrigins(key, len(args)+i, arg.Value)
	}
	return &r.several, NewList(key)
}

func (in *Interpreter) appendOrigins(key []Value, i int, arg Value) []Value {
	if origins := in.Origins(arg); origins != nil {
		return append(key, Integer(i), origins)
	}
	return key
}
