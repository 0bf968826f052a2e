package conventions

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"cgl/engine"
	"cgl/engine/convention"
	"cgl/engine/limit"
	"cgl/eval"
	"cgl/lang"
	"cgl/stdlib/internal/forms"
	"cgl/stdlib/internal/kit"
	"cgl/stdlib/internal/rulesets"
)

// asWritten is the algebra that builds expressions. They wait for their universe, which
// is a later argument, and are then simplified from the leaves up.
type asWritten struct{ in *interp }

func newAsWritten(in *interp) eval.FormAlgebra { return asWritten{in} }

func (asWritten) NewGame(left, right []value) (value, error) { return kit.NewBraces(left, right), nil }
func (a asWritten) Identical(x, y value) (bool, error)       { return x.Same(a.in, y), nil }

func (a asWritten) isTree(v value) bool {
	return eval.Is[*kit.Expression](v) || eval.Is[kit.HasOptions](v) || eval.IsShort(v) || eval.IsRational(v)
}

func (a asWritten) Negate(x value) (value, error) {
	switch {
	case eval.Is[*eval.Set](x):
		return mapped(a.in, x, a.Negate)
	case a.isTree(x) && !eval.IsShort(x) && !eval.IsRational(x):
		return kit.NewOperation(lang.Negate, x), nil
	}
	return a.in.Negate(x)
}

func (a asWritten) Binary(op lang.Op, x, y value) (_ value, err error) {
	switch {
	case op != lang.Multiply && eval.Is[*eval.Set](x) && a.isTree(y):
		return mapped(a.in, x, func(member value) (value, error) { return a.Binary(op, member, y) })
	case op != lang.Multiply && eval.Is[*eval.Set](y) && a.isTree(x):
		return mapped(a.in, y, func(member value) (value, error) { return a.Binary(op, x, member) })
	case !a.isTree(x) || !a.isTree(y):
		return a.in.Binary(op, x, y)
	case op == lang.Subtract:
		op = lang.Add
		y, err = a.Negate(y)
	}
	return kit.NewOperation(op, x, y), err
}

// mapped returns the images of a list's items as a list, and of other collections' as a set.
func mapped(in *interp, items value, f func(value) (value, error)) (value, error) {
	images, err := kit.ListOf(func(_ *interp, item value) (value, error) { return f(item) })(in, items)
	if eval.IsList(items) {
		return eval.NewList(images), err
	}
	return in.NewSet(images), err
}

// valueIn returns the value of a tree in a universe, or those of a collection's members.
func valueIn(in *interp, u convention.Universe, v value) (value, error) {
	r := newReader(in, u)
	one := func(v value) (value, error) {
		f, err := r.read(v)
		if err != nil {
			return nil, err
		}
		return fromGame(f.Value), nil
	}
	if kit.IsCollection(v) && !eval.Is[*eval.Map](v) {
		return mapped(in, v, one)
	}
	return one(v)
}

// A reader finds the values of trees in one universe.
type reader struct {
	in    *interp           `games:"none"`
	store *convention.Store `games:"none"`
	// waits says that a scoring game is read as one of normal play, with every score 0.
	waits bool
	seen  kit.ValueNumbering
	forms []convention.Form `games:"none"`
}

func newReader(in *interp, u convention.Universe) *reader {
	r := &reader{in: in, store: storeOf(in, u)}
	r.store.Tidy()
	return r
}

func (r *reader) keepsScore() bool { return r.store.Universe() == convention.Guaranteed }

func (r *reader) read(v value) (convention.Form, error) {
	r.in.Guard().Enter()
	defer r.in.Guard().Leave()
	if e, ok := v.(*kit.Expression); ok {
		return r.expression(e)
	}
	if g, ok := asGame(v); ok {
		if g.universe() == r.store.Universe() {
			return own(r.in, v).Form(), nil
		}
		if eval.Is[scoringGame](v) || r.keepsScore() {
			return convention.Form{}, fmt.Errorf("misère games and scoring games do not mix, so %s cannot be read as one of the others", r.in.Brief(v))
		}
	}
	if r.keepsScore() && !r.waits && eval.IsRational(v) {
		score, err := kit.ANumber(r.in, v)
		return r.store.Number(score).Form(), err
	}
	if rulesets.IsPosition(v) {
		return positionIn(r.in, r.store.Universe(), v)
	}
	if i, ok := r.seen.Find(r.in, v); ok {
		return r.forms[i], nil
	}
	f, err := r.unfold(v)
	if err == nil {
		r.seen.Add(r.in, v)
		r.forms = append(r.forms, f)
	}
	return f, err
}

// unfold reads a value that has options of its own.
func (r *reader) unfold(v value) (_ convention.Form, err error) {
	if g, ok := r.in.AsGame(v); ok {
		r.admit(g)
	} else if !isGame(v) && !eval.Is[kit.Playable](v) {
		_, err = r.in.Game(v)
		return convention.Form{}, err
	}
	var sides [2][]value
	for p := range sides {
		if sides[p], err = kit.OptionsOf(r.in, v, engine.Player(p)); err != nil {
			return convention.Form{}, err
		}
	}
	return r.braces(v, sides)
}

// admit refuses at once a short game whose tree is too large, as that of 10^12 is.
func (r *reader) admit(g engine.Game) {
	games := r.in.Store()
	if !games.IsAtom(g) || r.keepsScore() && !r.waits && games.IsInteger(g) {
		return
	}
	if !games.BornBy(g, limit.MaxDepth) && (!r.keepsScore() || r.waits) {
		limit.CheckDepth(limit.MaxDepth+1, "the game")
	}
	if parts, _ := games.AsAtom(g); parts.Star.IsInt64() {
		r.in.Guard().Admit(parts.Star.Int64(), 8*min(parts.Star.Int64(), 1<<40), "the tree of the nimber")
	}
}

func (r *reader) expression(e *kit.Expression) (convention.Form, error) {
	switch {
	case e.IsBraces:
		return r.braces(e, e.Sides)
	case e.Op == lang.Multiply:
		product, err := r.product(e)
		if err != nil {
			return convention.Form{}, err
		}
		return r.read(product)
	}
	operands, err := r.readAll(e.Sides[0])
	switch {
	case err != nil:
		return convention.Form{}, err
	case e.Op == lang.Negate:
		return r.store.ConjugateForm(operands[0]), nil
	}
	return r.store.AddForms(operands[0], operands[1]), nil
}

func (r *reader) readAll(values []value) ([]convention.Form, error) {
	read := make([]convention.Form, len(values))
	for i, v := range values {
		var err error
		if read[i], err = r.read(v); err != nil {
			return nil, err
		}
	}
	return read, nil
}

// product is Conway's product of trees, as in form(). Scores multiply as numbers do, and
// a value that is already in its universe has multiples.
func (r *reader) product(e *kit.Expression) (value, error) {
	factors := slices.Clone(e.Sides[0])
	if !r.keepsScore() && !slices.ContainsFunc(factors, isGame) {
		return r.wholeTree(e)
	}
	for i, factor := range factors {
		if !eval.IsRational(factor) {
			f, err := r.read(factor)
			if err != nil {
				return nil, err
			}
			factors[i] = fromGame(f.Value)
			if r.keepsScore() && f.Value == r.store.Number(f.Value.Score(engine.Left)) {
				factors[i] = eval.Number(f.Value.Score(engine.Left))
			}
		}
	}
	return r.in.Binary(lang.Multiply, factors[0], factors[1])
}

// wholeTree builds a form, with no simplifying at all, as a product needs of its factors.
func (r *reader) wholeTree(v value) (value, error) {
	e, ok := v.(*kit.Expression)
	if !ok {
		return v, nil
	}
	var sides [2][]value
	for p, side := range e.Sides {
		for _, part := range side {
			tree, err := r.wholeTree(part)
			if err != nil {
				return nil, err
			}
			sides[p] = append(sides[p], tree)
		}
	}
	switch trees := forms.Algebra(r.in); {
	case e.IsBraces:
		return trees.NewGame(sides[engine.Left], sides[engine.Right])
	case e.Op == lang.Negate:
		return trees.Negate(sides[0][0])
	default:
		return trees.Binary(e.Op, sides[0][0], sides[0][1])
	}
}

// braces reads the tree v, whose sides are given.
func (r *reader) braces(v value, written [2][]value) (_ convention.Form, err error) {
	var sides [2]convention.Side
	for p, options := range written {
		if end, ok := soleAtom(options); ok && r.keepsScore() {
			sides[p].End = end
		} else if sides[p].Options, err = r.readAll(options); err != nil {
			return convention.Form{}, err
		}
		if len(options) == 0 && r.keepsScore() {
			if !r.waits {
				return convention.Form{}, fmt.Errorf("%s cannot move in %s, so it needs a score: write atom(s) on that side", engine.Player(p).Name(), r.in.Brief(v))
			}
			sides[p].End = new(big.Rat)
		}
	}
	f, err := r.store.New(sides[engine.Left], sides[engine.Right])
	return f, r.outside(v, err)
}

func soleAtom(side []value) (*big.Rat, bool) {
	if len(side) != 1 {
		return nil, false
	}
	a, ok := side[0].(atom)
	return a.score, ok
}

// outside names the follower that keeps a game out of its universe.
func (r *reader) outside(follower value, err error) error {
	fault, ok := errors.AsType[*convention.OutsideError](err)
	if !ok {
		return err
	}
	kind := fault.Universe.String()
	if fault.Universe == convention.Dicot {
		kind = "a dicot"
	}
	return fmt.Errorf("the game is not %s: in %s, %w", kind, r.in.Brief(follower), fault)
}
