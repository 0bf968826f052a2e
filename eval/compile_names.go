package eval

import (
	"fmt"
	"slices"

	"cgl/lang"
	"cgl/lang/resolve"
)

// A reference is one use of a name.
type reference struct {
	// places has the innermost meaning first, and none for a name of the library's.
	places  []location
	node    *lang.Name
	use     *resolve.Use
	builtin *Builtin
}

func (c *compiler) reference(node *lang.Name) *reference {
	r := &reference{node: node, use: c.names.Use(node), builtin: c.in.library.builtins[node.Text]}
	if !node.Library {
		for _, place := range r.use.Places {
			r.places = append(r.places, c.locate(node.Text, place))
		}
	}
	return r
}

// slotOf returns the slot that a name stands for, or nowhere.
func (c *compiler) slotOf(node lang.Node) int {
	if name, ok := node.(*lang.Name); ok {
		if place := c.names.Use(name).Places[0]; place.Storage == resolve.Slot {
			return place.Index
		}
	}
	return nowhere
}

func (c *compiler) name(node *lang.Name, how reading) code {
	r := c.reference(node)
	if node.Library {
		return r.builtinValue
	}
	at := &r.places[0]
	general := func(fr *frame) (Value, error) {
		value := at.get(fr)
		if how.forms != nil {
			fr.in.stack.treeQuestions++
		}
		switch {
		case value == nil && r.use.IsLocal:
			fr.at = node.Span
			return nil, fmt.Errorf("%q is read before it is assigned; %s", node.Text, ownVariable)
		case value == nil:
			return r.builtinValue(fr)
		case !at.isSimplified(fr):
		case how.forms != nil:
			fr.at = node.Span
			return nil, treeIsGone(node.Text)
		default:
			fr.losses |= how.watch
		}
		return value, nil
	}
	if at.global == nil || how.forms != nil || how.watch != 0 {
		return general
	}
	return func(fr *frame) (Value, error) {
		if value := fr.in.read(at.global); value != nil {
			return value, nil
		}
		return general(fr)
	}
}

const ownVariable = "a function that assigns to a name has its own variable of that name, so pass the outer value in and return the new one"

// refuseLostUpdates stops a function that assigns an outer name in vain.
func (c *compiler) refuseLostUpdates(unread []resolve.Unread, body pouring) pouring {
	for _, variable := range slices.Backward(unread) {
		if variable.Name.Text == "_" {
			continue
		}
		global, rest := c.unit.globals.cell(variable.Name.Text), body
		body = func(fr *frame) (Value, error) {
			if !variable.HidesLocal && global.value == nil {
				return rest(fr)
			}
			fr.at = variable.Name.Span
			return nil, fmt.Errorf("this would not change the outer %q, and nothing reads it here; %s, or call a value that is not needed _", variable.Name.Text, ownVariable)
		}
	}
	return body
}

// callee is the value of a name that is called, which skips variables that cannot be.
func (r *reference) callee(fr *frame) (Value, error) {
	var innermost Value
	for i := range r.places {
		switch value := r.places[i].get(fr); value.(type) {
		case nil:
		case *function, Callable:
			return value, nil
		default:
			if innermost == nil {
				innermost = value
			}
		}
	}
	if innermost != nil && r.builtin == nil {
		return innermost, nil
	}
	return r.builtinValue(fr)
}

func (r *reference) builtinValue(fr *frame) (Value, error) {
	if globals := fr.function.unit.globals; len(globals.offers) > 0 && !r.node.Library {
		if err := globals.clash(r.node.Text); err != nil && globals.cells[r.node.Text].value == nil {
			fr.at = r.node.Span
			return nil, err
		}
	}
	if r.builtin != nil && !r.builtin.Constant {
		return r.builtin, nil
	}
	fr.at = r.node.Span
	if r.builtin != nil {
		return r.builtin.Run(fr.in, nil)
	}
	known := append(r.use.Visible(), fr.function.unit.globals.names(fr.in)...)
	return nil, fmt.Errorf("unknown name %q%s", r.node.Text, fr.in.library.suggest(r.node.Text, known))
}

// An assigner stores a value in a target.
type assigner func(fr *frame, value Value, isSimplified bool) error

// target compiles the left side of an assignment, a loop's pattern or a parameter.
func (c *compiler) target(node lang.Node) assigner {
	switch node := node.(type) {
	case *lang.Name:
		at := &c.reference(node).places[0]
		return func(fr *frame, value Value, isSimplified bool) error {
			at.set(fr, value, isSimplified)
			return nil
		}
	case *lang.List:
		return c.pattern(node)
	case *lang.Index, *lang.Field:
		return c.update(node)
	}
	c.refuse(node, "only a name, a part of one, or a list of these can be assigned to")
	return nil
}

// targetNames returns the names in a pattern.
func targetNames(node lang.Node) (names []*lang.Name) {
	switch node := node.(type) {
	case *lang.Name:
		return []*lang.Name{node}
	case *lang.List:
		for _, item := range node.Items {
			names = append(names, targetNames(item)...)
		}
	}
	return names
}

func (c *compiler) pattern(node *lang.List) assigner {
	parts := make([]assigner, len(node.Items))
	for i, item := range node.Items {
		parts[i] = c.target(item)
	}
	return func(fr *frame, value Value, isSimplified bool) (err error) {
		var items []Value
		fr.at = node.Span
		if list, ok := value.(*List); ok && list.left == nil {
			items = list.items
		} else if isSetLike(value) && fr.in.mayHaveSize(value, len(parts)) {
			items, err = fr.in.Items(value)
		}
		if err == nil && len(items) != len(parts) {
			return fmt.Errorf("the pattern needs a list of %d, not %s", len(parts), fr.in.Describe(value))
		}
		for i := 0; i < len(parts) && err == nil; i++ {
			err = parts[i](fr, items[i], isSimplified)
		}
		return err
	}
}

// update compiles whole[key] = value, which assigns a changed copy to whole.
func (c *compiler) update(node lang.Node) assigner {
	var keys []*key
	whole := node
	for done := false; !done; {
		switch part := whole.(type) {
		case *lang.Index:
			keys, whole = append(keys, c.key(part.Key)), part.Of
		case *lang.Field:
			keys, whole = append(keys, c.key(&lang.String{Span: part.Name.Span, Value: part.Name.Text})), part.Of
		default:
			done = true
		}
	}
	store, load, span := c.target(whole), c.watched(whole), node.Place()
	return func(fr *frame, value Value, isSimplified bool) error {
		old, wasSimplified, err := load.evaluate(fr)
		if err != nil {
			return err
		}
		if value, err = fr.updated(span, old, keys, value); err != nil {
			return err
		}
		return store(fr, value, isSimplified || wasSimplified)
	}
}

// updated returns old with value at the path of keys, which is listed last key first.
func (fr *frame) updated(span lang.Span, old Value, keys []*key, value Value) (Value, error) {
	last := len(keys) - 1
	row, column, key, err := keys[last].evaluate(fr)
	if err != nil {
		return nil, err
	}
	if grid, ok := old.(Grid); ok && key == nil && last == 0 {
		if changed := grid.WithCell(int(row), int(column), value); changed != nil {
			return changed, nil
		}
	}
	key = pairOr(key, row, column)
	fr.at = span
	if last > 0 {
		part, err := fr.in.index(old, key)
		if err != nil {
			return nil, err
		}
		if value, err = fr.updated(span, part, keys[:last], value); err != nil {
			return nil, err
		}
	}
	return fr.in.with(old, key, value)
}
