package basics

import (
	"errors"
	"fmt"

	"cgl/engine"
	"cgl/eval"
	"cgl/lang"
	"cgl/stdlib/internal/kit"
	"cgl/stdlib/internal/posets"
)

func summaryBuiltins() kit.Builtins {
	return kit.Builtins{{
		Name: "size", Params: "xs", Folds: true,
		Doc:      "The number of items in a collection.",
		Examples: kit.Examples("size({0, *, 1})", "3"),
		Run:      kit.Fn1(kit.ACollection, sizeOf),
	}, {
		Name: "sum", Params: "xs", Folds: true, Relay: eval.Picks,
		Doc:      "The sum of the items, or 0 if there are none.",
		Examples: kit.Examples("sum([^, ^, *])", "^^*", "sum(k for k in 1..100)", "5050"),
		Run:      kit.Fn1(kit.ACollection, sumOf),
	}, {
		Name: "min", Params: "xs..., key =", Folds: true, Relay: eval.Picks,
		Doc: "The least item of a collection, or the least of several arguments. With a key, the first item whose key is least. " +
			"It is an error if none is least, as in {0, *}; minimal then gives the candidates. Of a poset it is the bottom.",
		Examples: kit.Examples("min(^, 0, 1)", "0", `min(["abc", "d"], key = size)`, `"d"`),
		Run:      extremum(engine.Less, "least", "minimal", kit.Down),
	}, {
		Name: "max", Params: "xs..., key =", Folds: true, Relay: eval.Picks,
		Doc: "The greatest item of a collection, or the greatest of several arguments. With a key, the first item whose key is greatest. " +
			"It is an error if none is greatest, as in {0, *}; maximal then gives the candidates. Of a poset it is the top.",
		Examples: kit.Examples("max({0, *, ^^})", "^^", "max([1/2, 3, *], key = birthday)", "3"),
		Run:      extremum(engine.Greater, "greatest", "maximal", kit.Up),
	}, {
		Name: "largest", Params: "xs, k, key =", Folds: true, Relay: eval.Picks,
		Doc: "The list of the k greatest items, or of those with the greatest keys. The best is first, and so is the earlier of two that tie. " +
			"It needs memory for only about k items.",
		Examples: kit.Examples("largest(1..100, 3, key = n -> n % 37)", "[36, 73, 35]"),
		Run:      kit.Fn3(kit.ACollection, kit.ACount, kit.Optional(kit.AFollowedFunction, nil), largest),
	}, {
		Name: "all", Params: "xs", Folds: true,
		Doc:      "Whether every item is true. It stops at the first that is false.",
		Examples: kit.Examples("all(g < 1 for g in [0, *, ^])", "true"),
		Run:      quantifier(false),
	}, {
		Name: "any", Params: "xs", Folds: true,
		Doc:      "Whether some item is true. It stops at the first that is.",
		Examples: kit.Examples("any(g > 0 for g in [0, *, ^*])", "false"),
		Run:      quantifier(true),
	}, {
		Name: "first", Params: "xs", Folds: true, Relay: eval.Picks,
		Doc:      "The first item, or none if there are no items.",
		Examples: kit.Examples("first(n for n in 1..10^12 if n * n > 50)", "8"),
		Run: kit.Fn1(kit.ACollection, func(in *interp, xs value) (value, error) {
			first := eval.None
			err := in.Stream(xs, func(x value) error {
				first = x
				return eval.ErrStop
			})
			return first, err
		}),
	}, {
		Name: "count", Params: "xs", Folds: true,
		Doc:      "How many of the items are true.",
		Examples: kit.Examples("count(g || 0 for g in [0, *, ^, ^*])", "2"),
		Run: kit.Fn1(kit.ACollection, func(in *interp, xs value) (value, error) {
			count := 0
			err := eachTruth(in, xs, func(truth bool) error {
				if truth {
					count++
				}
				return nil
			})
			return eval.Integer(count), err
		}),
	}, {
		Name: "tally", Params: "xs", Folds: true,
		Doc:      "A map from each item to how often it occurs, in the order of first occurrence.",
		Examples: kit.Examples("tally(outcome(g) for g in [*, 0, *2])", `{"N": 2, "P": 1}`),
		Run:      kit.Fn1(kit.ACollection, tally),
	}}
}

func sizeOf(in *interp, xs value) (value, error) {
	if sized, ok := xs.(eval.Sized); ok {
		if size, err := sized.Size(in); size != nil || err != nil {
			return size, err
		}
	}
	count := 0
	err := in.Stream(xs, func(value) error {
		count++
		return nil
	})
	return eval.Integer(count), err
}

func sumOf(in *interp, xs value) (total value, err error) {
	var transfinite pairwiseSum
	err = in.Stream(xs, func(x value) (err error) {
		if !eval.IsRational(x) && kit.IsNumber(in, x) {
			return transfinite.add(in, x)
		}
		if eval.Is[*eval.String](x) {
			return errors.New("sum adds games; concat(strings) joins strings")
		}
		if total == nil && (kit.IsCollection(x) || in.IsGame(x)) {
			total = x
			return nil
		}
		if total == nil {
			total = eval.Integer(0)
		}
		total, err = in.AddWatched(total, x)
		return err
	}, &total, &transfinite)
	if total == nil {
		total = eval.Integer(0)
	}
	for i := 0; i < len(transfinite) && err == nil; i++ {
		if transfinite[i] != nil {
			total, err = in.Binary(lang.Add, total, transfinite[i])
		}
	}
	return total, err
}

// A pairwiseSum holds at i the sum of 2^i numbers, or nil. Adding terms one by one
// to a long normal form would copy it each time.
type pairwiseSum []value

func (s *pairwiseSum) add(in *interp, x value) (err error) {
	for i, partial := range *s {
		if partial == nil {
			(*s)[i] = x
			return nil
		}
		if x, err = in.Binary(lang.Add, partial, x); err != nil {
			return err
		}
		(*s)[i] = nil
	}
	*s = append(*s, x)
	return nil
}

func tally(in *interp, xs value) (value, error) {
	var counts eval.MapBuilder
	err := in.Stream(xs, func(x value) error {
		old, _ := counts.Get(in, x)
		count, _ := old.(eval.Int)
		counts.Put(in, x, eval.Integer(count+1))
		return nil
	}, &counts)
	return counts.Map(), err
}

func eachTruth(in *interp, xs value, visit func(bool) error) error {
	return in.Stream(xs, func(x value) error {
		truth, err := in.Truth(x)
		if err != nil {
			return kit.Blame(0, eval.About("every item", err))
		}
		return visit(truth)
	})
}

// quantifier answers decisive as soon as an item is, and otherwise the opposite.
func quantifier(decisive bool) kit.Run {
	return kit.Fn1(kit.ACollection, func(in *interp, xs value) (value, error) {
		answer := !decisive
		err := eachTruth(in, xs, func(truth bool) error {
			if truth != decisive {
				return nil
			}
			answer = decisive
			return eval.ErrStop
		})
		return eval.Bool(answer), err
	})
}

// keyOf applies a key function, which may be nil.
func keyOf(in *interp, key eval.Callable, x value) (value, error) {
	if key == nil {
		return x, nil
	}
	return in.Call(key, x)
}

// extremum finds the item that beats, in the given direction, or ties every other.
func extremum(beats engine.Relation, superlative, alternative string, end kit.Direction) kit.Run {
	return kit.Fn2(kit.OneOrSeveral, kit.Optional(kit.AFollowedFunction, nil), func(in *interp, xs value, key eval.Callable) (value, error) {
		if key == nil && (eval.Is[kit.Bounded](xs) || eval.Orderings(xs) != nil) {
			p, err := posets.Asking[kit.Bounded](in, xs)
			if err != nil {
				return nil, err
			}
			found, err := p.End(in, end)
			if err != nil && eval.Wholes(xs) != nil {
				return nil, fmt.Errorf("%w; these items keep the order of their poset, and set([...]) or set(S) gives them that of games", err)
			}
			return found, err
		}
		var best, bestKey value
		// An item that some earlier best beat is beaten by the last; these were not.
		var confused []value
		err := in.Stream(xs, func(x value) error {
			k, err := keyOf(in, key, x)
			relation := beats
			if err == nil && best != nil {
				relation, err = in.Compare(k, bestKey)
			}
			switch relation {
			case beats:
				best, bestKey = x, k
			case engine.Confused:
				confused = in.Append(confused, k)
			}
			return err
		}, &best, &bestKey, &confused)
		if err != nil {
			return nil, err
		}
		if best == nil {
			return nil, errors.New("there is no " + superlative + " item of an empty collection")
		}
		for _, k := range confused {
			if relation, err := in.Compare(bestKey, k); err != nil {
				return nil, err
			} else if relation != beats {
				return nil, fmt.Errorf("no item is %s: %s is confused with %s; %s(xs) gives the candidates",
					superlative, in.Brief(bestKey), in.Brief(k), alternative)
			}
		}
		return best, nil
	})
}
