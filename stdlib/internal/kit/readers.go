package kit

import (
	"math"
	"math/big"

	"cgl/engine"
	"cgl/engine/limit"
	"cgl/eval"
)

// Optional reads an argument that may be left out.
func Optional[T any](read Reader[T], otherwise T) Reader[T] {
	return func(in *interp, v value) (T, error) {
		if v == nil {
			return otherwise, nil
		}
		return read(in, v)
	}
}

// ListOf reads a collection, each of whose members read accepts.
func ListOf[T any](read Reader[T]) Reader[[]T] {
	return func(in *interp, v value) ([]T, error) {
		items, err := in.Items(v)
		if err != nil {
			return nil, err
		}
		list := limit.Make[T](in.Guard(), len(items), "the collection")
		for i, item := range items {
			in.Guard().Check()
			if list[i], err = read(in, item); err != nil {
				return nil, eval.About("every member", err)
			}
		}
		return list, nil
	}
}

// AValue reads anything, and gives nil for an argument that was left out.
func AValue(_ *interp, v value) (value, error) { return v, nil }

func AGame(in *interp, v value) (engine.Game, error) { return in.Game(v) }
func ABool(in *interp, v value) (bool, error)        { return in.Truth(v) }
func AList(in *interp, v value) ([]value, error)     { return in.Items(v) }

func ASet(in *interp, v value) (*eval.Set, error) {
	if !IsCollection(v) {
		return nil, in.Mismatch("a set", v)
	}
	set, err := in.Set(v)
	if err != nil || set == v {
		return set, err
	}
	return in.PartOf(set, v), nil
}

// AGameSet reads distinct games, in no promised order.
func AGameSet(in *interp, v value) ([]engine.Game, error) {
	if !IsCollection(v) {
		return nil, in.Mismatch("a set of games", v)
	}
	games, err := in.Games(v)
	seen := make(map[engine.Game]bool, len(games))
	distinct := games[:0]
	for _, g := range games {
		in.Guard().Check()
		if !seen[g] {
			seen[g], distinct = true, append(distinct, g)
		}
	}
	return distinct, err
}

// ACollection reads something to visit, and leaves it as lazy as it is.
func ACollection(in *interp, v value) (value, error) {
	if _, ok := v.(eval.Iterable); !ok {
		return nil, in.Mismatch("a collection", v)
	}
	return v, nil
}

func AMap(in *interp, v value) (*eval.Map, error) {
	m, ok := in.Unpacked(v).(*eval.Map)
	if !ok {
		return nil, in.Mismatch("a map", v)
	}
	return m, nil
}

func AString(in *interp, v value) (string, error) {
	s, ok := v.(*eval.String)
	if !ok {
		return "", in.Mismatch("a string", v)
	}
	return s.String(), nil
}

func AFunction(in *interp, v value) (eval.Callable, error) {
	f, ok := v.(eval.Callable)
	if !ok {
		return nil, in.Mismatch("a function", v)
	}
	return f, nil
}

// AFollowedFunction is [AFunction] for a built-in with an [eval.Relay].
func AFollowedFunction(in *interp, v value) (eval.Callable, error) {
	f, err := AFunction(in, v)
	if err != nil {
		return nil, err
	}
	return in.Followed(f), nil
}

func APlayer(in *interp, v value) (engine.Player, error) {
	for _, player := range []engine.Player{engine.Left, engine.Right} {
		if s, ok := v.(*eval.String); ok && s.String() == player.String() {
			return player, nil
		}
	}
	return engine.Left, in.Mismatch(`"L" or "R"`, v)
}

// ANumber reads a rational number, which must not be changed.
func ANumber(in *interp, v value) (*big.Rat, error) {
	v, err := in.Canonical(v)
	if err != nil {
		return nil, err
	}
	r, ok := eval.AsRat(v)
	if !ok {
		return nil, in.Mismatch("a rational number", v)
	}
	return r, nil
}

// AnInteger reads an integer of any size, which must not be changed.
func AnInteger(in *interp, v value) (*big.Int, error) {
	v, err := in.Canonical(v)
	if err != nil {
		return nil, err
	}
	n, ok := eval.AsBigInt(v)
	if !ok {
		return nil, in.Mismatch("an integer", v)
	}
	return n, nil
}

// ANatural is anInteger for one that is not negative.
func ANatural(in *interp, v value) (*big.Int, error) {
	n, err := AnInteger(in, v)
	if err == nil && n.Sign() < 0 {
		return nil, in.Mismatch("an integer that is not negative", v)
	}
	return n, err
}

// ACount reads an integer that is not negative, and small enough to add to.
func ACount(in *interp, v value) (int, error) {
	n, err := ANatural(in, v)
	switch {
	case err != nil:
		return 0, err
	case !n.IsInt64() || n.Int64() > math.MaxInt/2:
		return 0, in.Mismatch("less than 2^62", v)
	}
	return int(n.Int64()), nil
}

// AnyGame reads a game's value, short or not.
func AnyGame(in *interp, v value) (value, error) {
	v, err := in.Canonical(v)
	if err != nil {
		return nil, err
	}
	if !in.IsGame(v) {
		return nil, in.Mismatch("a game", v)
	}
	return v, nil
}

// OneOrSeveral reads the arguments of f(xs...) that is also called as f(collection).
func OneOrSeveral(_ *interp, v value) (value, error) {
	if args := v.(*eval.List); args.Len() == 1 && eval.Is[eval.Iterable](args.At(0)) {
		return args.At(0), nil
	}
	return v, nil
}
