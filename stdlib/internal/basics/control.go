package basics

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"time"

	"cgl/eval"
	"cgl/stdlib/internal/kit"
)

func controlBuiltins() kit.Builtins {
	return kit.Builtins{{
		Name: "print", Params: "xs...",
		Doc:      "Writes its arguments on one line, with spaces between them. Strings have no quotes, and nothing is shortened.",
		Examples: kit.Examples(`print("the sum is", ^ + *)`, "the sum is ^*"),
		Run: kit.Fn1(kit.AList, func(in *interp, xs []value) (value, error) {
			words, size := make([]string, len(xs)), 0
			for i, x := range xs {
				words[i] = kit.BareText(in, x)
				size += len(words[i])
			}
			// The joined words, and the line that they are written as.
			in.Guard().Reserve(int64(size), 2, "the line")
			return printLine(in, strings.Join(words, " "))
		}),
	}, {
		Name: "error", Params: "message",
		Doc:      "Stops with an error that gives the message.",
		Examples: kit.Examples(`half(n) = if n % 2 == 0 then n / 2 else error("odd"); half(6)`, "3"),
		Run: kit.Fn1(kit.AValue, func(in *interp, message value) (value, error) {
			text := kit.BareText(in, message)
			// Adding its place and writing it out copy it several times.
			in.Guard().Reserve(int64(len(text)), 4, "the message")
			return nil, errors.New(text)
		}),
	}, {
		Name: "type", Params: "x",
		Doc:      "The name of x's kind. A game that is a number is a number.",
		Examples: kit.Examples("map(type, [1/2, *, 1..3, {}, none])", `["number", "game", "list", "set", "none"]`),
		Run:      kit.Fn1(kit.AValue, func(_ *interp, x value) (value, error) { return eval.NewString(x.Type()), nil }),
	}, {
		Name: "memo", Params: "f",
		Doc:      "A function like f that remembers its results. It forgets them when an outer name that it used is rebound.",
		Examples: kit.Examples("fib = memo(n -> if n < 2 then n else fib(n - 1) + fib(n - 2)); fib(90)", "2880067194370816120"),
		Run:      kit.Fn1(kit.AFunction, func(_ *interp, f eval.Callable) (value, error) { return eval.Memoise(f), nil }),
	}, {
		Name: "time", Params: "f", Relay: eval.Maps,
		Doc:      "Gives f(), and writes how long it took to standard error.",
		Examples: kit.Examples("time(() -> sum(1..1000))", "500500"),
		Run: kit.Fn1(kit.AFollowedFunction, func(in *interp, f eval.Callable) (value, error) {
			start := in.Host().Now()
			result, err := in.Call(f)
			if err == nil {
				_, err = fmt.Fprintf(in.Options().Log, "time: %.3f s\n", in.Host().Now().Sub(start).Seconds())
			}
			return result, err
		}),
	}, {
		Name: "attempt", Params: "f, seconds", Relay: eval.Maps,
		Doc:      "Gives f(), or none if that takes more than so many seconds. One explosive case then does not end a search. Errors still do.",
		Examples: kit.Examples("[attempt(() -> sum(1..10^15), seconds = 1/100), attempt(() -> ^ + ^, seconds = 60)]", "[none, ^^]"),
		Run:      kit.Fn2(kit.AFollowedFunction, aDuration, attempt),
	}, {
		Name:     "variables",
		Doc:      "The map from the name of each variable at the top level to its value, in alphabetical order.",
		Examples: kit.Examples("n = 2; G = ^; variables()", `{"G": ^, "n": 2}`),
		Run:      func(in *interp, _ []value) (value, error) { return in.Variables(), nil },
	}, {
		Name: "help", Params: "x?",
		Doc:      "Prints the help for a built-in or a topic, the definition of a function of your own, or else the list of topics. At the prompt the parentheses can be left out.",
		Examples: kit.Examples("help(gcd)", "gcd(ns...)\n  The greatest common divisor of several integers, or of a collection of them.\n\n  cgl> gcd(12, 18)\n  6"),
		Run:      kit.Fn1(kit.Optional(kit.AValue, value(eval.NewString(""))), printHelp),
	}}
}

func printLine(in *interp, line string) (value, error) {
	_, err := fmt.Fprintln(in.Options().Output, line)
	return eval.None, err
}

func printHelp(in *interp, x value) (value, error) {
	if text, ok := eval.Definition(x); ok {
		return printLine(in, text)
	}
	if !eval.Is[*eval.String](x) && !eval.Is[eval.Callable](x) {
		return nil, kit.Blame(0, in.Mismatch("a function, or a name in quotes", x))
	}
	text, err := in.Help(kit.BareText(in, x))
	if err != nil {
		return nil, err
	}
	return printLine(in, text)
}

func aDuration(in *interp, v value) (time.Duration, error) {
	seconds, err := kit.ANumber(in, v)
	if err != nil {
		return 0, err
	}
	if seconds.Sign() <= 0 {
		return 0, in.Mismatch("a positive number", v)
	}
	const century = 100 * 365 * 24 * 60 * 60
	approximately, _ := new(big.Float).SetRat(seconds).Float64()
	return time.Duration(min(approximately, century) * float64(time.Second)), nil
}

func attempt(in *interp, f eval.Callable, allowed time.Duration) (result value, err error) {
	// Each attempt has its own cause, so that it does not swallow an outer one's.
	outOfTime := errors.New("the attempt ran out of time")
	ctx, cancel := context.WithTimeoutCause(in.Guard().Context(), allowed, outOfTime)
	defer cancel()
	err = in.Run(ctx, func() (err error) {
		result, err = in.Call(f)
		return err
	})
	if errors.Is(err, outOfTime) {
		in.NoteChance(eval.OutOfTime)
		return eval.None, nil
	}
	if err == nil {
		in.NoteChance(eval.InTime)
	}
	return result, err
}
