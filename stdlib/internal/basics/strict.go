package basics

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"cgl/engine"
	"cgl/eval"
	"cgl/lang"
	"cgl/lang/resolve"
	"cgl/stdlib/internal/kit"
)

// A strictReader takes only finished values, so that a copy of a question is no
// answer.
type strictReader struct {
	in     *interp
	source *lang.Source
}

const (
	unfinished   = "this is not a finished value: it is still to be worked out"
	notCanonical = "this game is not in canonical form"
)

func readFinished(in *interp, source *lang.Source) (value, error) {
	r := strictReader{in, source}
	statements, err := in.Parse(in.Guard().Context(), source)
	for i := 0; i < len(statements) && err == nil; i++ {
		err = r.checkCalls(statements[i].Node)
	}
	if err != nil {
		return nil, err
	}
	v, err := in.ReadValue(source, "tex")
	if err == nil {
		_, err = r.read(statements[0].Node)
	}
	return v, err
}

// checkCalls refuses the calls that no finished value is spelled with. It comes before
// anything is evaluated, since a copy of the question may take for ever to work out.
func (r strictReader) checkCalls(node lang.Node) (err error) {
	r.in.Guard().Check()
	if call, ok := node.(*lang.Call); ok && !spellsValue(call) {
		return r.refuse(call, unfinished)
	}
	resolve.EachPart(node, func(part lang.Node) {
		if err == nil {
			err = r.checkCalls(part)
		}
	})
	return err
}

func spellsValue(call *lang.Call) bool {
	name, ok := call.Callee.(*lang.Name)
	return ok && (name.Library || slices.Contains(
		[]string{"tiny", "miny", "Tiny", "Miny", "misere", "scoring", "atom", "loopy", "poset", "between", "union"}, name.Text))
}

func (r strictReader) refuse(node lang.Node, message string) error {
	return &lang.Error{Source: r.source, Span: node.Place(), Message: message}
}

func (r strictReader) readAll(nodes []lang.Node) (values []value, err error) {
	values = make([]value, len(nodes))
	for i := 0; i < len(nodes) && err == nil; i++ {
		r.in.Guard().Check()
		values[i], err = r.read(nodes[i])
	}
	return values, err
}

func (r strictReader) read(node lang.Node) (value, error) {
	switch node := node.(type) {
	case *lang.List:
		items, err := r.readAll(node.Items)
		return eval.NewList(items), err
	case *lang.Set:
		items, err := r.readAll(node.Items)
		if err != nil {
			return nil, err
		}
		return r.in.NewSet(items), nil
	case *lang.Game:
		if node.Label == nil && !node.Left.Endless && !node.Right.Endless {
			return r.braces(node)
		}
	case *lang.Unary:
		if node.Op == lang.PlusMinus {
			return r.plusMinus(node)
		}
	}
	return r.named(node)
}

func isPass(node lang.Node) bool {
	name, ok := node.(*lang.Name)
	return ok && name.Text == "pass"
}

func (r strictReader) braces(node *lang.Game) (value, error) {
	var sides [2][]value
	var written []value
	for player, options := range [...][]lang.Node{node.Left.Options, node.Right.Options} {
		for _, option := range options {
			r.in.Guard().Check()
			var v value
			var err error
			if isPass(option) {
				v, err = r.evaluate(node)
			} else {
				v, err = r.read(option)
				written = append(written, v)
			}
			if err != nil {
				return nil, err
			}
			sides[player] = append(sides[player], v)
		}
	}
	g, err := r.canonical(node, sides[engine.Left], sides[engine.Right])
	// {0 | over} has the options of over, but only a pass is its simplest form.
	if err == nil && slices.ContainsFunc(written, func(v value) bool { return v.Same(r.in, g) }) {
		return nil, r.refuse(node, notCanonical)
	}
	return g, err
}

func (r strictReader) plusMinus(node *lang.Unary) (value, error) {
	operand, err := r.read(node.Operand)
	if err != nil {
		return nil, err
	}
	left := []value{operand}
	if kit.IsCollection(operand) {
		if left, err = r.in.Items(operand); err != nil {
			return nil, err
		}
	}
	right, err := kit.ListOf((*interp).Negate)(r.in, eval.NewList(left))
	if err != nil {
		return nil, err
	}
	return r.canonical(node, left, right)
}

// canonical returns {left | right}, if those are its canonical options.
func (r strictReader) canonical(node lang.Node, left, right []value) (value, error) {
	if slices.ContainsFunc(slices.Concat(left, right), func(v value) bool { return !eval.IsShort(v) && !kit.MayCycle(v) }) {
		return r.named(node)
	}
	g, err := r.in.NewGame(left, right)
	if err != nil {
		return nil, err
	}
	for player, written := range [...][]value{left, right} {
		options, err := kit.OptionsOf(r.in, g, engine.Player(player))
		if err != nil {
			return nil, err
		}
		if len(options) != len(written) || !r.in.NewSet(options).Same(r.in, r.in.NewSet(written)) {
			return nil, r.refuse(node, notCanonical)
		}
	}
	return g, nil
}

func (r strictReader) text(node lang.Node) string {
	return r.source.Text[node.Place().Start:node.Place().End]
}

func (r strictReader) evaluate(node lang.Node) (value, error) {
	return r.in.ReadValue(&lang.Source{Name: r.source.Name, Text: r.text(node)})
}

// named takes a literal, or a value spelled as cgl would print it.
func (r strictReader) named(node lang.Node) (value, error) {
	text := r.text(node)
	v, err := r.evaluate(node)
	if err != nil || isLiteral(node) || upPower().MatchString(text) {
		return v, err
	}
	if !eval.Is[eval.Valued](v) && slices.Contains([]string{squeeze(r.in.Text(v)), squeeze(kit.PrettyText(r.in, v))}, squeeze(text)) {
		return v, nil
	}
	return nil, r.refuse(node, unfinished)
}

func isLiteral(node lang.Node) bool {
	switch node := node.(type) {
	case *lang.Number, *lang.Short, *lang.String:
		return true
	case *lang.Unary:
		_, isNumber := node.Operand.(*lang.Number)
		return node.Op == lang.Negate && isNumber
	}
	return false
}

// upPower matches CGSuite's names for the powers of up and their sums.
var upPower = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^-?[\d/]*[\^v](<\d+>|\[\d+\])\*?$`)
})

// squeeze makes alike the spellings of one name.
func squeeze(text string) string {
	text = strings.NewReplacer(" ", "", "∗", "*", "−", "-", "Tiny", "⧾", "tiny", "⧾", "Miny", "⧿", "miny", "⧿").Replace(text)
	if strings.ContainsAny(text, "⧾⧿") && !strings.HasPrefix(text, "-(") {
		text = strings.NewReplacer("(", "", ")", "").Replace(text)
	}
	return text
}
