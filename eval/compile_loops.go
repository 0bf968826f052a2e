package eval

import (
	"slices"

	"cgl/engine"
	"cgl/lang"
	"cgl/lang/resolve"
)

// A step is code that is run for its effect.
type step func(fr *frame) error

// A loop is a "for", as a statement or as a clause of a comprehension.
type loop struct {
	span lang.Span
	// It visits over, or else counts from first to last.
	over        *watched
	first, last *operand
	slot        int // of the target, if that is just a local name
	assign      assigner
	// fresh lists the cells that each round has of its own, for functions to capture.
	fresh []int
	// isPicked says that a comprehension only picks from its items, and so keeps their order.
	isPicked bool
	test     condition // may be nil
	body     step
}

// loopWeight is how many Go calls lie between a loop and its body.
const loopWeight = 3

// loop compiles all but the source, for a caller that will give it to visit.
func (c *compiler) loop(target, over lang.Node) *loop {
	return &loop{span: over.Place(), slot: c.slotOf(target), assign: c.target(target)}
}

// withSource compiles the source too, and returns the whole loop.
func (c *compiler) withSource(l *loop, over lang.Node) step {
	if isRange(over) {
		ends := over.(*lang.Binary)
		l.first, l.last = c.operand(ends.Left, reading{}), c.operand(ends.Right, reading{})
	} else {
		l.over = c.watched(c.streamed(over))
	}
	return l.run
}

func (l *loop) run(fr *frame) error {
	if l.over != nil {
		items, isSimplified, err := l.over.evaluate(fr)
		if err != nil {
			return err
		}
		if l.isPicked {
			fr.in.stack.wholes = append(fr.in.stack.wholes, Orderings(items)...)
		}
		return l.visit(fr, items, isSimplified)
	}
	first, last, x, y, err := fr.numbers(l.first, l.last)
	if err != nil {
		return err
	}
	if x == nil && y == nil && last < 1<<62 {
		since := fr.in.store.Now()
		if boxes := boxedRange(first, last); boxes != nil {
			return l.rounds(fr, since, false, boxes...)
		}
		for n := first; n <= last && err == nil; n++ {
			err = l.rounds(fr, since, false, Integer(n))
		}
		return err
	}
	fr.at = l.span
	items, err := fr.in.Binary(lang.Range, boxed(first, x), boxed(last, y))
	if err != nil {
		return err
	}
	return l.visit(fr, items, false)
}

func (l *loop) visit(fr *frame, items Value, isSimplified bool) (err error) {
	fr.at = l.span
	s := &fr.in.stack
	base, since := len(s.values), fr.in.store.Now()
	s.push(items)
	list, _ := items.(*List)
	if set, ok := items.(*Set); ok {
		list = set.inOrder(fr.in)
	}
	if list != nil && list.left == nil {
		err = l.rounds(fr, since, isSimplified, list.items...)
	} else if iterable, ok := items.(Iterable); ok {
		err = fr.in.visitOpenly(iterable, func(item Value) error { return l.rounds(fr, since, isSimplified || fr.isFedSimplified(), item) })
	} else {
		err = About(`what follows "in"`, fr.in.Mismatch("a collection, such as 1..n", items))
	}
	s.drop(base)
	return err
}

// boxedRange returns first..last if all are boxed already, and otherwise nil.
func boxedRange(first, last Int) []Value {
	if leastBoxed <= first && first <= last && last < leastBoxed+Int(len(boxedInts)) {
		return boxedInts[first-leastBoxed : last-leastBoxed+1]
	}
	return nil
}

func (l *loop) rounds(fr *frame, since engine.Moment, isSimplified bool, items ...Value) error {
	for _, item := range items {
		if uint(l.slot) < uint(len(fr.quick)) && !isSimplified {
			fr.quick[l.slot] = item
		} else if err := l.bind(fr, item, isSimplified); err != nil {
			return err
		}
		fr.in.safePoint(since)
		passed, err := true, error(nil)
		if l.test != nil {
			passed, err = l.test(fr)
		}
		if passed && err == nil {
			err = l.body(fr)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *loop) bind(fr *frame, item Value, isSimplified bool) error {
	for _, i := range l.fresh {
		fr.cells[i] = fr.in.newCell()
	}
	return l.assign(fr, item, isSimplified)
}

// setBody has the loop run body where the tests pass. Most rounds end at the first.
func (l *loop) setBody(tests []condition, body step) {
	if l.body = body; len(tests) > 0 {
		l.test = tests[0]
	}
	if len(tests) > 1 {
		l.body = func(fr *frame) error {
			for _, test := range tests[1:] {
				if passed, err := test(fr); !passed || err != nil {
					return err
				}
			}
			return body(fr)
		}
	}
}

// loopBody compiles one round of a statement's loop, which continue ends without error.
func (c *compiler) loopBody(node *lang.Block) step {
	c.function.loops++
	c.function.nesting += loopWeight
	body := c.compile(node)
	c.function.nesting -= loopWeight
	c.function.loops--
	return func(fr *frame) error {
		if _, err := body(fr); err != nil && !signals(err, errContinue) {
			return err
		}
		return nil
	}
}

func endLoop(err error) (Value, error) {
	if signals(err, errBreak) {
		return None, nil
	}
	return None, err
}

func (c *compiler) forLoop(node *lang.For) code {
	l := c.loop(node.Target, node.Over)
	run := c.withSource(l, node.Over)
	l.body = c.loopBody(node.Body)
	return func(fr *frame) (Value, error) { return endLoop(run(fr)) }
}

func (c *compiler) whileLoop(node *lang.While) code {
	test, body, span := c.condition(node.Condition, aCondition), c.loopBody(node.Body), node.Condition.Place()
	return func(fr *frame) (Value, error) {
		for since := fr.in.store.Now(); ; {
			fr.at = span
			fr.in.safePoint(since)
			if passed, err := test(fr); !passed || err != nil {
				return None, err
			}
			if err := body(fr); err != nil {
				return endLoop(err)
			}
		}
	}
}

// clauses compiles the loops of a comprehension around the step that inner
// compiles. It returns the outermost, without its source.
func (c *compiler) clauses(node *lang.Comprehension, inner func() step) (outermost *loop) {
	var l *loop
	var tests []condition
	nesting, picked := c.function.nesting, c.pickedClause(node)
	for i, clause := range node.Clauses {
		if clause.Target == nil {
			tests = append(tests, c.conditions(clause.Value, lang.And, aCondition)...)
			continue
		}
		next := c.loop(clause.Target, clause.Value)
		next.isPicked = i == picked && node.Makes != lang.MakesLazy
		for _, name := range targetNames(clause.Target) {
			if place := c.names.Use(name).Places[0]; place.Storage == resolve.Cell {
				next.fresh = append(next.fresh, place.Index)
			}
		}
		if l == nil {
			outermost = next
		} else {
			l.setBody(tests, c.withSource(next, clause.Value))
		}
		l, tests = next, nil
		c.function.nesting += loopWeight
	}
	l.setBody(tests, inner())
	c.function.nesting = nesting
	return outermost
}

// pickedClause returns the clause whose items a comprehension only picks from, or -1.
func (c *compiler) pickedClause(node *lang.Comprehension) int {
	item, isName := node.Item.(*lang.Name)
	if !isName || node.Key != nil {
		return -1
	}
	return slices.IndexFunc(node.Clauses, func(clause lang.Clause) bool {
		variable, ok := clause.Target.(*lang.Name)
		return ok && !isRange(clause.Value) && c.names.Use(item).Places[0] == c.names.Use(variable).Places[0]
	})
}

// gather compiles the loops of a comprehension that is not lazy.
func (c *compiler) gather(node *lang.Comprehension, put func() step) step {
	return c.withSource(c.clauses(node, put), node.Clauses[0].Value)
}

func (c *compiler) listComprehension(node *lang.Comprehension, r reading) pouring {
	run, picks := c.gather(node, func() step { return c.item(node, r) }), c.pickedClause(node) >= 0
	return func(fr *frame) (_ Value, err error) {
		in := fr.in
		base, wholes := len(in.stack.items), len(in.stack.wholes)
		if err = run(fr); err != nil {
			in.stack.dropItems(base)
		}
		if !picks {
			return nil, err
		}
		if orderings := in.takeWholes(wholes); orderings != nil && err == nil {
			return partOfList(in.takeList(base), orderings), nil
		}
		return nil, err
	}
}

func (c *compiler) item(node *lang.Comprehension, r reading) step {
	compute := c.read(node.Item, r)
	return func(fr *frame) error {
		item, err := compute(fr)
		if err == nil {
			fr.at = node.Span
			fr.in.pushItem(item)
		}
		return err
	}
}

// A table is a set or a map that a comprehension is making.
type table struct {
	members SetBuilder
	entries MapBuilder
}

func (c *compiler) comprehension(node *lang.Comprehension, r reading) code {
	switch node.Makes {
	case lang.MakesList:
		return c.listComprehension(node, r).code()
	case lang.MakesLazy:
		return c.generator(node, false)
	}
	run := c.gather(node, func() step { return c.entry(node, r) })
	return func(fr *frame) (Value, error) {
		s, made := &fr.in.stack, new(table)
		s.tables = append(s.tables, made)
		wholes := len(s.wholes)
		err := run(fr)
		s.dropTables(len(s.tables) - 1)
		orderings := fr.in.takeWholes(wholes)
		switch {
		case err != nil:
			return nil, err
		case node.Key == nil:
			return fr.in.built(&made.members).withOrderings(orderings), nil
		}
		return made.entries.Map(), nil
	}
}

// entry compiles the item of a set or a map, which goes in the innermost table.
func (c *compiler) entry(node *lang.Comprehension, r reading) step {
	computeKey := constant(nil)
	if node.Key != nil {
		computeKey = c.compile(node.Key)
	}
	compute := c.read(node.Item, r)
	return func(fr *frame) error {
		key, err := computeKey(fr)
		if err != nil {
			return err
		}
		item, err := compute(fr)
		if err != nil {
			return err
		}
		fr.at = node.Span
		if made := fr.in.stack.tables[len(fr.in.stack.tables)-1]; key == nil {
			made.members.Add(fr.in, item)
		} else {
			made.entries.Put(fr.in, key, item)
		}
		return nil
	}
}
