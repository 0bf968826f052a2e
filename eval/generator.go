package eval

import (
	"cgl/internal/atomic"
	"cgl/lang"
	"cgl/lang/resolve"
)

// A generator is a lazy comprehension, with a copy of each variable that it uses.
// The functions that it calls might answer differently another time, so it
// settles into a list when a call returns it or a collection takes it in.
type generator struct {
	lazyList
	maker   *Interpreter
	clauses generatorClauses
}

type generatorClauses struct {
	function function
	// source fills the first slot and copies the last. simplified has their bits.
	source     Value
	copies     []Value
	simplified uint64
	room       [4]Value
	settled    atomic.Pointer[List]
}

// generator compiles a lazy comprehension. One that bears witness records its
// loop variables if its consumer stops it.
func (c *compiler) generator(node *lang.Comprehension, bearsWitness bool) code {
	layout, over, picked := c.names.Frame(node), c.watched(c.streamed(node.Clauses[0].Value)), c.pickedClause(node)
	p := c.prototype(node.Span, layout, func(p *prototype) pouring {
		p.isGenerator = true
		l := c.clauses(node, func() step { return c.yield(node, bearsWitness) })
		return func(fr *frame) (Value, error) { return None, l.visit(fr, fr.slots[0], fr.simplified&1 != 0) }
	})
	sources := make([]location, len(layout.Copies))
	for i, variable := range layout.Copies {
		sources[i] = c.locate(variable.Name, variable.From)
	}
	// Of the later sources, only a variable is known before the visit.
	pickedCopy := -1
	if name, ok := node.Clauses[max(picked, 0)].Value.(*lang.Name); ok && picked > 0 && !name.Library {
		if place := c.names.Use(name).Places[0]; place.Storage == resolve.Slot {
			pickedCopy = place.Index - (p.slotCount - len(sources))
		}
	}
	return func(fr *frame) (Value, error) {
		source, isSimplified, err := over.evaluate(fr)
		if err != nil {
			return nil, err
		}
		g := &generator{maker: fr.in}
		k := &g.clauses
		if k.source = source; isSimplified {
			k.simplified = 1
		}
		if picked == 0 {
			g.partOf = Orderings(source)
		}
		g.items, k.copies = k, k.room[:0]
		k.function.prototype, k.function.captured = p, p.capture(fr)
		for i := range sources {
			if k.copies = append(k.copies, sources[i].get(fr)); sources[i].isSimplified(fr) {
				k.simplified |= slotBit(p.slotCount - len(sources) + i)
			}
		}
		if pickedCopy >= 0 {
			g.partOf = Orderings(k.copies[pickedCopy])
		}
		return g, nil
	}
}

func (c *compiler) yield(node *lang.Comprehension, bearsWitness bool) step {
	compute := c.read(node.Item, watching())
	var witnesses []*reference
	for i := 0; i < len(node.Clauses) && bearsWitness; i++ {
		for _, name := range targetNames(node.Clauses[i].Target) {
			witnesses = append(witnesses, c.reference(name))
		}
	}
	return func(fr *frame) error {
		item, err := compute(fr)
		if err != nil {
			return err
		}
		fr.at = node.Span
		if s := &fr.in.stack; fr.losses != 0 && s.relayed.depth == s.depth-1 {
			s.relayed.isGiven = true
		}
		if err = fr.visit(item); err == nil {
			return nil
		}
		if fr.refusal = err; bearsWitness {
			fr.in.stack.witness = nil
			for _, r := range witnesses {
				fr.in.stack.witness = append(fr.in.stack.witness, NamedValue{r.node.Text, r.places[0].get(fr)})
			}
		}
		return ErrStop
	}
}

// isFedSimplified reports, while fr is handed an item, whether that comes from a generator which has simplified a tree.
func (fr *frame) isFedSimplified() bool {
	top := fr.in.stack.frames[fr.in.stack.depth-1]
	return top != fr && top.function.isGenerator && top.losses != 0
}

// run is Iterate for code that hides no game from the collector.
func (k *generatorClauses) run(in *Interpreter, visit func(Value) error) error {
	if list := k.settled.Load(); list != nil {
		return list.Iterate(in, visit)
	}
	fr := in.push(&k.function, len(in.stack.values))
	fr.slots[0] = k.source
	copy(fr.slots[len(fr.slots)-len(k.copies):], k.copies)
	fr.setSimplified(k.simplified)
	fr.visit = visit
	_, err := in.finish(fr)
	// The consumer's errors are its own, and must not be placed in here.
	if fr.refusal != nil {
		err = fr.refusal
	}
	fr.visit, fr.refusal = nil, nil
	return err
}

func (g *generator) Iterate(in *Interpreter, visit func(Value) error) error {
	return g.clauses.Iterate(in, visit)
}

// madeAnewBy returns v, or for a generator a copy that in will settle.
func madeAnewBy(in *Interpreter, v Value) Value {
	g, ok := v.(*generator)
	if !ok || g.maker == in {
		return v
	}
	if list := g.clauses.settled.Load(); list != nil {
		return list
	}
	own := &generator{lazyList: g.lazyList, maker: in}
	k, old := &own.clauses, &g.clauses
	own.items, k.function.prototype, k.function.captured = k, old.function.prototype, old.function.captured
	k.source, k.simplified = madeAnewBy(in, old.source), old.simplified
	for _, value := range old.copies {
		k.copies = append(k.copies, madeAnewBy(in, value))
	}
	return own
}

func (g *generator) settle() *List {
	if g.clauses.settled.Load() == nil {
		g.clauses.settled.CompareAndSwap(nil, g.maker.mustList(g))
	}
	return g.clauses.settled.Load()
}

// Depth is asked by every collection that takes the generator in.
func (g *generator) Depth() int { return g.settle().Depth() }

// IsGenerator reports whether v is a comprehension with no brackets of its own.
func IsGenerator(v Value) bool { return Is[*generator](v) }

// settled returns v, or its list if it is a generator.
func settled(v Value) Value {
	if g, ok := v.(*generator); ok {
		return g.settle()
	}
	return v
}
