package resolve

import (
	"slices"

	"cgl/lang"
)

// EachPart visits the expressions and statements directly in node, but not its
// targets. The parts of a chain such as a + b - c are all its operands.
func EachPart(node lang.Node, visit func(lang.Node)) {
	each := func(parts ...lang.Node) {
		for _, part := range parts {
			if part != nil {
				visit(part)
			}
		}
	}
	switch node := node.(type) {
	case *lang.Game:
		each(node.Left.Options...)
		each(node.Right.Options...)
	case *lang.List:
		each(node.Items...)
	case *lang.Set:
		each(node.Items...)
	case *lang.EndlessSet:
		each(node.Items...)
	case *lang.Map:
		each(node.Keys...)
		each(node.Values...)
	case *lang.Unary:
		each(node.Operand)
	case *lang.Binary:
		first, links := Chain(node, func(lang.Op) bool { return true })
		each(first)
		for _, link := range links {
			each(link.Right)
		}
	case *lang.Comparison:
		each(node.Operands...)
	case *lang.Call:
		each(node.Callee)
		each(node.Args...)
		for _, arg := range node.Named {
			each(arg.Value)
		}
	case *lang.Index:
		each(node.Of, node.Key)
	case *lang.Field:
		each(node.Of)
	case *lang.Assign:
		each(node.Value)
	case *lang.Block:
		each(node.Body...)
	case *lang.If:
		each(node.Condition, node.Then, node.Else)
	case *lang.While:
		each(node.Condition, node.Body)
	case *lang.Return:
		each(node.Value)
	case *lang.Assert:
		each(node.Claim, node.Message)
	}
}

// Chain takes apart the operators down the left of node, for as long as they
// belong. It returns the first operand, and the links in the order of the text.
func Chain(node lang.Node, belongs func(lang.Op) bool) (first lang.Node, links []*lang.Binary) {
	for link, ok := node.(*lang.Binary); ok && belongs(link.Op); link, ok = node.(*lang.Binary) {
		links, node = append(links, link), link.Left
	}
	slices.Reverse(links)
	return node, links
}

// CallsAround returns the call written at span, and then the calls that it is
// inside. It returns nil if that is in a loop, a comprehension or a function.
func CallsAround(node lang.Node, span lang.Span) (calls []*lang.Call) {
	if _, repeats := node.(*lang.While); repeats {
		return nil
	}
	EachPart(node, func(part lang.Node) {
		if at := part.Place(); calls == nil && at.Start <= span.Start && span.End <= at.End {
			calls = CallsAround(part, span)
		}
	})
	if call, ok := node.(*lang.Call); ok && (calls != nil || call.Span == span) {
		calls = append(calls, call)
	}
	return calls
}
