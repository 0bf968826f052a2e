package basics

import (
	"errors"
	"slices"

	"cgl/eval"
	"cgl/lang"
	"cgl/stdlib/internal/kit"
)

func setBuiltins() kit.Builtins {
	return kit.Builtins{{
		Name: "set", Params: "xs", Folds: true, Relay: eval.Picks,
		Doc:      "The items of a collection as a set. Given a poset or a part of one, it forgets the order; set(x for x in P) is {x for x in P}, which keeps it.",
		Examples: kit.Examples("set([1, {0|}, *])", "{*, 1}"),
		Run: kit.Fn1(kit.ACollection, func(in *interp, xs value) (value, error) {
			set, err := in.Set(xs)
			if err != nil {
				return nil, err
			}
			if eval.IsGenerator(xs) {
				return in.PartOf(set, xs), nil
			}
			return in.PartOf(set), nil
		}),
	}, {
		Name: "union", Params: "sets...", Constructor: true, Relay: eval.Picks,
		Doc:      "The members of any of the sets, also written S ∪ T. One argument alone is a collection of sets.",
		Examples: kit.Examples("union({0}, {1, *})", "{0, *, 1}", "union(left(g) for g in [^, 2])", "{0, 1}"),
		Run: kit.Fn1(severalSets, func(in *interp, sets []value) (value, error) {
			return foldSets(in, lang.Union, in.NewSet(nil), sets)
		}),
	}, {
		Name: "intersection", Params: "sets...", Relay: eval.Picks,
		Doc:      "The members of all of the sets, also written S ∩ T. One argument alone is a collection of sets.",
		Examples: kit.Examples("intersection({0, *}, {*, 1})", "{*}"),
		Run: kit.Fn1(severalSets, func(in *interp, sets []value) (value, error) {
			if len(sets) == 0 {
				return nil, errors.New("an intersection needs at least one set")
			}
			return foldSets(in, lang.Intersection, sets[len(sets)-1], sets[:max(len(sets)-1, 1)])
		}),
	}, {
		Name: "difference", Params: "S, T", Constructor: true, Relay: eval.Picks,
		Doc:      "The members of S that are not in T, also written S ∖ T.",
		Examples: kit.Examples("difference({0, *, 1}, {*})", "{0, 1}"),
		Run: kit.Fn2(aSetToVisit, aSetToVisit, func(in *interp, s, t value) (value, error) {
			return in.Binary(lang.Difference, s, t)
		}),
	}, {
		Name: "is_subset", Params: "S, T",
		Doc:      "Whether every member of S is in T, also written S ⊆ T.",
		Examples: kit.Examples("is_subset({0}, {0, *})", "true"),
		Run: kit.Fn2(aSetToVisit, aSetToVisit, func(in *interp, s, t value) (value, error) {
			isSubset, err := in.IsSubset(s, t)
			return eval.Bool(isSubset), err
		}),
	}, {
		Name: "subsets", Params: "S, k?", Relay: eval.Picks,
		Doc:      "The subsets of S, or those with k members, smallest first. They are made one at a time, so a search can stop early.",
		Examples: kit.Examples("subsets({0, *})", "[{}, {0}, {*}, {0, *}]", "size(subsets(1..100, 3))", "161700"),
		Run:      kit.Fn2(kit.ASet, kit.Optional(kit.ACount, -1), subsets),
	}}
}

// aSetToVisit is aSet for a set that may be too large to list.
func aSetToVisit(in *interp, v value) (value, error) {
	if m, ok := in.Unpacked(v).(*eval.Map); ok {
		return m.Keys(), nil
	}
	if !kit.IsCollection(v) {
		return nil, in.Mismatch("a set", v)
	}
	return v, nil
}

func severalSets(in *interp, v value) ([]value, error) {
	sets, _ := kit.OneOrSeveral(in, v)
	if eval.Is[eval.Endless](sets) {
		return []value{sets}, nil
	}
	items, err := in.Items(sets)
	if err != nil {
		return nil, err
	}
	isOneSet := sets != v && len(items) > 0 && !slices.ContainsFunc(items, kit.IsCollection)
	if isOneSet {
		return []value{in.PartOf(in.NewSet(items), sets)}, nil
	}
	return kit.ListOf(aSetToVisit)(in, eval.NewList(items))
}

func foldSets(in *interp, op lang.Op, result value, sets []value) (_ value, err error) {
	for i := 0; i < len(sets) && err == nil; i++ {
		result, err = in.Binary(op, result, sets[i])
	}
	return result, err
}
