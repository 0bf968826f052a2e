package basics

import (
	"errors"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"cgl/engine/limit"
	"cgl/eval"
	"cgl/stdlib/internal/kit"
)

func listBuiltins() kit.Builtins {
	return kit.Builtins{{
		Name: "list", Params: "xs", Relay: eval.Picks,
		Doc:      "The items of a collection as a list. A set gives them in the printing order.",
		Examples: kit.Examples("list({1, 0, *})", "[0, *, 1]"),
		Run:      keepingOrder(kit.Fn1(kit.ACollection, func(in *interp, xs value) (value, error) { return in.List(xs) })),
	}, {
		Name: "sort", Params: "xs, key =", Relay: eval.Picks,
		Doc: "The items in ascending order, or in that of their keys. No game comes after a larger one, and otherwise the printing order decides. " +
			"Items with equal keys stay in order.",
		Examples: kit.Examples("sort([^, 0, v, ^^])", "[v, 0, ^, ^^]", "sort([2, 1/2, 0], key = g -> -g)", "[2, 1/2, 0]"),
		Run:      keepingOrder(kit.Fn2(kit.AList, kit.Optional(kit.AFollowedFunction, nil), sortItems)),
	}, {
		Name: "reverse", Params: "xs", Relay: eval.Picks,
		Doc:      "The items in the opposite order: a string for a string, and otherwise a list.",
		Examples: kit.Examples("reverse(1..3)", "[3, 2, 1]", `reverse("TT.F")`, `"F.TT"`),
		Run:      keepingOrder(kit.Fn1(kit.ACollection, reverseItems)),
	}, {
		Name: "zip", Params: "collections...", Relay: eval.Picks,
		Doc:      "A list of the first items, a list of the second items, and so on, for as long as the shortest collection lasts.",
		Examples: kit.Examples(`zip(1..3, "ab")`, `[[1, "a"], [2, "b"]]`),
		Run:      kit.Fn1(kit.ListOf(kit.ACollection), zipItems),
	}, {
		Name: "index", Params: "xs, x",
		Doc:      "Where x first occurs, counting from 1, or none. It tells positions and forms apart as a set does. In a string it finds a substring.",
		Examples: kit.Examples("index([0, *, ^], ^)", "3", `index("TT..FF", ".F")`, "4"),
		Run:      kit.Fn2(kit.ACollection, kit.AValue, indexOf),
	}, {
		Name: "map", Params: "f, xs", Folds: true, Relay: eval.Maps,
		Doc:      "The list of f(x) for each item x.",
		Examples: kit.Examples("map(birthday, [0, *, ^])", "[0, 1, 2]"),
		Run: kit.Fn2(kit.AFollowedFunction, kit.ACollection, func(in *interp, f eval.Callable, xs value) (value, error) {
			var images []value
			err := in.Stream(xs, func(x value) error {
				image, err := in.Call(f, x)
				if err == nil {
					images = in.Append(images, image)
				}
				return err
			}, &images, f)
			return eval.NewList(images), err
		}),
	}, {
		Name: "filter", Params: "f, xs", Folds: true, Relay: eval.Picks,
		Doc:      "The items x for which f(x) is true: a set for a set or a poset, and otherwise a list.",
		Examples: kit.Examples("filter(is_number, {0, *, 1})", "{0, 1}"),
		Run:      kit.Fn2(kit.AFollowedFunction, kit.ACollection, filterItems),
	}, {
		Name: "keys", Params: "m", Relay: eval.Picks,
		Doc:      "The keys of a map, as a list in the order in which they were added.",
		Examples: kit.Examples(`keys({"n": 3, *: 1})`, `["n", *]`),
		Run:      kit.Fn1(kit.AMap, func(_ *interp, m *eval.Map) (value, error) { return m.Keys(), nil }),
	}, {
		Name: "values", Params: "m", Relay: eval.Picks,
		Doc:      "The values of a map, as a list in the order of its keys.",
		Examples: kit.Examples(`values({"n": 3, *: 1})`, "[3, 1]"),
		Run:      kit.Fn1(kit.AMap, func(_ *interp, m *eval.Map) (value, error) { return m.Values(), nil }),
	}, {
		Name: "get", Params: "m, key, default?", Relay: eval.Picks,
		Doc:      "What a map or a grid holds under the key. If it has no such key, the default, or else none.",
		Examples: kit.Examples(`[get({"n": 3}, key, 0) for key in ["n", "m"]]`, "[3, 0]", `get(cells("x."), [1, 3], "#")`, `"#"`),
		Run:      kit.Fn3(aTable, kit.AValue, kit.Optional(kit.AValue, eval.None), get),
	}}
}

// A table is a map or a grid.
type table interface {
	eval.Container
	eval.Indexable
}

func aTable(in *interp, v value) (table, error) {
	if eval.Is[*eval.Map](v) || eval.Is[eval.Grid](v) {
		return v.(table), nil
	}
	return nil, in.Mismatch("a map or a grid", v)
}

func get(in *interp, m table, key, otherwise value) (value, error) {
	if has, err := m.Contains(in, key); !has {
		return otherwise, err
	}
	return m.Index(in, key)
}

// keepingOrder has a list of the members of a poset remember that poset.
func keepingOrder(run kit.Run) kit.Run {
	return func(in *interp, args []value) (value, error) {
		result, err := run(in, args)
		if list, ok := result.(*eval.List); ok && err == nil {
			return eval.PartOfList(list, args[0]), nil
		}
		return result, err
	}
}

func reverseItems(in *interp, xs value) (value, error) {
	if s, ok := xs.(*eval.String); ok {
		in.Guard().Reserve(int64(len(s.String())), 5, "the string")
		characters := []rune(s.String())
		slices.Reverse(characters)
		return eval.NewString(string(characters)), nil
	}
	items, err := in.Items(xs)
	items = limit.Concat(in.Guard(), "the list", items)
	slices.Reverse(items)
	return eval.NewList(items), err
}

func zipItems(in *interp, collections []value) (value, error) {
	if len(collections) == 0 {
		return nil, errors.New("zip needs at least one collection")
	}
	shortest := math.MaxInt
	for _, xs := range collections {
		size, err := sizeOf(in, xs)
		if err != nil {
			return nil, err
		}
		if n, ok := size.(eval.Int); ok {
			shortest = min(shortest, int(n))
		}
	}
	const rowBytes, itemBytes = 96, 24
	in.Guard().Reserve(int64(shortest), int64(rowBytes+itemBytes*len(collections)), "the list")
	rows := make([][]value, shortest)
	for _, xs := range collections {
		i := 0
		err := in.Each(xs, func(x value) error {
			if i == shortest {
				return eval.ErrStop
			}
			rows[i] = append(rows[i], x)
			i++
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return kit.ListFrom(in, rows, func(row []value) value { return eval.NewList(row) }), nil
}

func indexOf(in *interp, xs, x value) (value, error) {
	if s, ok := xs.(*eval.String); ok {
		part, err := kit.AString(in, x)
		if before, _, found := strings.Cut(s.String(), part); found && err == nil {
			return eval.Integer(utf8.RuneCountInString(before) + 1), nil
		}
		return eval.None, kit.Blame(1, err)
	}
	i, err := in.Find(xs, x)
	if i < 0 {
		return eval.None, err
	}
	return eval.Integer(i + 1), err
}

func filterItems(in *interp, f eval.Callable, xs value) (value, error) {
	var kept []value
	err := in.Stream(xs, func(x value) error {
		passes, err := kit.AskWhether(in, f, x)
		if passes {
			kept = in.Append(kept, x)
		}
		return err
	}, &kept, f)
	if eval.Is[*eval.Set](xs) || eval.Is[eval.Ordering](xs) {
		return in.PartOf(in.NewSet(kept), xs), err
	}
	return eval.PartOfList(eval.NewList(kept), xs), err
}
