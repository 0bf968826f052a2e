package rulesets

import (
	"cmp"
	"fmt"
	"slices"

	"cgl/engine"
	"cgl/engine/limit"
	"cgl/eval"
	"cgl/internal/atomic"
	"cgl/lang"
	"cgl/stdlib/internal/kit"
	"cgl/stdlib/internal/picture/boards"
)

// positionRules give meaning to the arguments of a position, which the call that
// made it has checked.
type positionRules interface {
	id() rulesID
	print(p *eval.Printer, args []value)
	evaluate(in *interp, p *position) (engine.Game, error)
	moves(in *interp, p *position, player engine.Player) ([]value, error)
	figure(in *interp, p *position) boards.Figure
}

// A rulesID is equal for the same rules.
type rulesID struct {
	name string
	// serial orders users' rulesets, and own tells them apart. Built-in rules have neither.
	serial int
	own    *ownRules
}

// namedRules is embedded by the built-in rules that print as name(args).
type namedRules string

func (name namedRules) id() rulesID                         { return rulesID{name: string(name)} }
func (name namedRules) print(p *eval.Printer, args []value) { p.Call(string(name), args) }

// anyPosition is a position or a sum of them.
type anyPosition interface {
	kit.Playable
	kit.Solved
	kit.Drawable
	figure(in *interp) boards.Figure
	asSum() *positionSum
}

// A position is a call of a ruleset, kept as it is.
type position struct {
	compared
	rules positionRules
	args  []value
	depth int32
	// losses has a bit for each player whose rule, when last asked, simplified an option's tree.
	losses atomic.Uint32
	// shorthand is how a board was asked for, if not by its cells.
	shorthand *eval.List
	// stamp is the value of a position that is kept for reuse. Only the interpreter that
	// made the ruleset touches it.
	stamp stamp
}

// newPosition keeps args.
func newPosition(rules positionRules, args ...value) *position {
	return new(position).fill(rules, args)
}

func (p *position) fill(rules positionRules, args []value) *position {
	depth := 0
	for _, arg := range args {
		depth = max(depth, eval.Depth(arg))
	}
	limit.CheckDepth(depth+1, "the position")
	p.rules, p.args, p.depth = rules, slices.Clip(args), int32(depth+1)
	return p
}

func (*position) Type() string                  { return "position" }
func (p *position) Depth() int                  { return int(p.depth) }
func (p *position) Print(printer *eval.Printer) { p.rules.print(printer, p.givenArgs()) }

func (p *position) givenArgs() []value {
	if p.shorthand != nil {
		return p.shorthand.Items()
	}
	return p.args
}

func (p *position) Hash(in *interp) uint64 {
	hash := uint64(len(p.args))
	for _, arg := range p.args {
		hash = eval.Mix(hash, arg.Hash(in))
	}
	return hash
}

func (p *position) Same(in *interp, other value) bool {
	q, ok := other.(*position)
	return ok && (p == q || p.rules.id() == q.rules.id() &&
		slices.EqualFunc(p.args, q.args, in.SameArgument))
}

// Order goes by the ruleset's name, and then by the arguments.
func (p *position) Order(in *interp, other value) int {
	q, ok := other.(*position)
	if !ok {
		return p.asSum().Order(in, other)
	}
	if a, b := p.rules.id(), q.rules.id(); a != b {
		return cmp.Or(cmp.Compare(a.name, b.name), cmp.Compare(a.serial, b.serial))
	}
	return slices.CompareFunc(p.args, q.args, in.Order)
}

func (p *position) Canonical(in *interp) (value, error) {
	if p.MayCycle() {
		return p.loopyValue(in, needValue)
	}
	g, err := p.rules.evaluate(in, p)
	return in.FromGame(g), err
}

func (p *position) Options(in *interp, player engine.Player) ([]value, error) {
	return p.rules.moves(in, p, player)
}

func (p *position) Index(in *interp, key value) (value, error) {
	if !key.Same(in, eval.NewString("args")) {
		return nil, fmt.Errorf("a position has no key %s; it has only args", in.Brief(key))
	}
	return eval.NewList(p.givenArgs()), nil
}

func (*position) Binary(in *interp, op lang.Op, x, y value) (value, error) {
	return addPositions(in, op, x, y), nil
}

func (p *position) Unary(in *interp, op lang.Op) (value, error) { return p.asSum().Unary(in, op) }

func (p *position) asSum() *positionSum {
	return &positionSum{terms: []positionTerm{{position: p}}, depth: p.Depth()}
}

func (p *position) figure(in *interp) boards.Figure            { return p.rules.figure(in, p) }
func (p *position) Display(in *interp) string                  { return p.figure(in).String() }
func (p *position) AsPicture(in *interp) (*kit.Picture, error) { return boardOf(in, p), nil }

// tablesOf returns the interpreter's tables for the named rules, which create makes on
// first use. They are dropped when memory runs out.
func tablesOf[T any](in *interp, name namedRules, create func(*engine.Store) *T) *T {
	all := eval.StateOf(in, func(in *interp) *engine.Table[namedRules, *T] {
		return engine.NewTable[namedRules, *T](in.Store(), engine.Roots)
	})
	tables, ok := all.Get(name)
	if !ok {
		tables = create(in.Store())
		all.Put(name, tables)
	}
	return tables
}
