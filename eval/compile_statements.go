package eval

import (
	"errors"

	"cgl/lang"
)

// These travel as errors from a statement to the loop or the function that it ends.
var (
	errBreak    = errors.New("break")
	errContinue = errors.New("continue")
	errReturn   = errors.New("return")
)

func signals(err, signal error) bool {
	return err == signal //nolint:errorlint // never wrapped, and on the path of every jump
}

func (c *compiler) statement(node lang.Node) code {
	switch node := node.(type) {
	case *lang.Assign:
		return c.assign(node)
	case *lang.For:
		return c.forLoop(node)
	case *lang.While:
		return c.whileLoop(node)
	case *lang.Return:
		return c.returnStatement(node)
	case *lang.Break:
		return c.jump(node, errBreak)
	case *lang.Continue:
		return c.jump(node, errContinue)
	case *lang.Assert:
		return c.assert(node)
	case *lang.Import:
		return c.importStatement(node)
	}
	return c.refuse(node, "this cannot be evaluated")
}

func (c *compiler) assign(node *lang.Assign) code {
	if c.function.statement != nil {
		for _, name := range targetNames(node.Target) {
			c.unit.globals.assigned[name.Text] = true
		}
	}
	targets, isPattern := node.Target.(*lang.List)
	if values, ok := node.Value.(*lang.List); ok && isPattern && len(values.Items) == len(targets.Items) {
		return c.assignEach(targets.Items, values.Items)
	}
	compute, store, slot := c.watched(node.Value), c.target(node.Target), c.slotOf(node.Target)
	name, isName := node.Target.(*lang.Name)
	return func(fr *frame) (Value, error) {
		value, isSimplified, err := compute.evaluate(fr)
		if err != nil {
			return nil, err
		}
		if nameable, ok := value.(Nameable); ok && isName {
			nameable.OfferName(name.Text)
		}
		if uint(slot) < uint(len(fr.quick)) && !isSimplified {
			fr.quick[slot] = value
			return None, nil
		}
		return None, store(fr, value, isSimplified)
	}
}

// assignEach compiles [a, b] = [x, y], which needs no list.
func (c *compiler) assignEach(targets, values []lang.Node) code {
	computed, stores := c.arguments(values, nil), make([]assigner, len(targets))
	for i, target := range targets {
		stores[i] = c.target(target)
	}
	return func(fr *frame) (Value, error) {
		s := &fr.in.stack
		base := len(s.values)
		simplified, err := computed.push(fr)
		for i := 0; i < len(stores) && err == nil; i++ {
			err = stores[i](fr, s.values[base+i], simplified&slotBit(i) != 0)
		}
		s.drop(base)
		return None, err
	}
}

// block has its last statement compiled by compileLast, since that gives its value.
func (c *compiler) block(node *lang.Block, compileLast func(lang.Node) code) code {
	count := len(node.Body)
	if count == 0 {
		return constant(None)
	}
	leading, last := c.readAll(node.Body[:count-1], reading{}), compileLast(node.Body[count-1])
	if count == 1 {
		return last
	}
	return func(fr *frame) (Value, error) {
		for _, statement := range leading {
			if _, err := statement(fr); err != nil {
				return nil, err
			}
		}
		return last(fr)
	}
}

func (c *compiler) branch(node *lang.If, compile func(lang.Node) code) code {
	test, then, otherwise := c.condition(node.Condition, aCondition), compile(node.Then), constant(None)
	if node.Else != nil {
		otherwise = compile(node.Else)
	}
	return func(fr *frame) (Value, error) {
		passed, err := test(fr)
		switch {
		case err != nil:
			return nil, err
		case passed:
			return then(fr)
		}
		return otherwise(fr)
	}
}

func (c *compiler) jump(node lang.Node, signal error) code {
	if c.function.loops == 0 {
		return c.refuse(node, signal.Error()+" has no loop to leave here")
	}
	return func(*frame) (Value, error) { return nil, signal }
}

func (c *compiler) returnStatement(node *lang.Return) code {
	if c.function.isGenerator || c.function.statement != nil {
		return c.refuse(node, "return has no function to leave here")
	}
	compute := constant(None)
	if node.Value != nil {
		compute = c.read(node.Value, watching())
	}
	return func(fr *frame) (_ Value, err error) {
		if fr.returned, err = compute(fr); err != nil {
			return nil, err
		}
		return nil, errReturn
	}
}
