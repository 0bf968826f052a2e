package basics

import (
	"errors"
	"fmt"
	"io/fs"
	"math/big"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"cgl/engine/limit"
	"cgl/eval"
	"cgl/eval/session"
	"cgl/stdlib/internal/kit"
)

func markingBuiltins() kit.Builtins {
	return kit.Builtins{{
		Name: "try", Params: "f", Relay: eval.Maps,
		Doc: `The map {"value": f(), "error": none}, or if f fails, {"value": none, "error": its message}. ` +
			"Ctrl-C and the limits on time and memory still stop the run.",
		Examples: kit.Examples("try(() -> 1/0)", `{"value": none, "error": "division by zero"}`),
		Run:      kit.Fn1(kit.AFollowedFunction, try),
	}, {
		Name: "files", Params: "folder",
		Doc:      "The sorted list of the paths of the files in a folder, ready for read. Folders and hidden files are left out.",
		Examples: kit.Examples(`save("ann.txt", "^*"); "ann.txt" in files(".")`, "true"),
		Run:      kit.Fn1(kit.AString, listFiles),
	}, {
		Name: "script_folder", Constant: true,
		Doc:      `The folder of the file in which this name is written, or "." at the prompt. Other paths are relative to the working folder.`,
		Examples: kit.Examples(`script_folder + "/answers"`, `"./answers"`),
		Run: func(in *interp, _ []value) (value, error) {
			return eval.NewString(filepath.ToSlash(filepath.Dir(in.RunningFile()))), nil
		},
	}, {
		Name: "trim", Params: "s",
		Doc:      "The string s without the spaces and line ends around it.",
		Examples: kit.Examples(`trim(" ^* \n")`, `"^*"`),
		Run:      changedString(strings.TrimSpace),
	}, {
		Name: "lower", Params: "s",
		Doc:      "The string s in small letters.",
		Examples: kit.Examples(`lower("Left")`, `"left"`),
		Run:      changedString(strings.ToLower),
	}, {
		Name: "shuffle", Params: "xs", Relay: eval.Picks,
		Doc:      "A list of the items in a random order, which is the same in every run until seed or --seed changes it.",
		Examples: kit.Examples("sort(shuffle(1..5))", "[1, 2, 3, 4, 5]"),
		Run: kit.Fn1(kit.AList, func(in *interp, xs []value) (value, error) {
			xs = limit.Concat(in.Guard(), "the list", xs)
			kit.Randomness(in).Shuffle(len(xs), func(i, j int) { in.Guard().Check(); xs[i], xs[j] = xs[j], xs[i] })
			return eval.NewList(xs), nil
		}),
	}, {
		Name: "decimal", Params: "x, places",
		Doc:      "The number x as a string with so many decimal places. A half is rounded away from 0.",
		Examples: kit.Examples("decimal(75/11, 2)", `"6.82"`),
		Run:      kit.Fn2(kit.ANumber, kit.ACount, decimal),
	}}
}

func changedString(change func(string) string) kit.Run {
	return kit.Fn1(kit.AString, func(_ *interp, s string) (value, error) { return eval.NewString(change(s)), nil })
}

func try(in *interp, f eval.Callable) (value, error) {
	result, message, ctx := eval.None, eval.None, in.Guard().Context()
	err := in.Run(ctx, func() (err error) {
		result, err = in.Call(f)
		return err
	})
	if err != nil {
		if ctx.Err() != nil || errors.Is(err, limit.ErrMemory) || errors.Is(err, session.ErrInterrupted) {
			return nil, err
		}
		result, message = eval.None, eval.NewString(session.Describe(err).Message)
	}
	return in.NewRecord(eval.NamedValue{Name: "value", Value: result}, eval.NamedValue{Name: "error", Value: message}), nil
}

func listFiles(in *interp, folder string) (value, error) {
	if err := eval.CheckPath(folder); err != nil {
		return nil, kit.Blame(0, err)
	}
	entries, err := fs.ReadDir(in.Host(), folder)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot list %.500s: %w", folder, err)
	}
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return e.IsDir() || strings.HasPrefix(e.Name(), ".") })
	return kit.ListFrom(in, entries, func(e fs.DirEntry) value { return eval.NewString(path.Join(folder, e.Name())) }), nil
}

func decimal(in *interp, x *big.Rat, places int) (value, error) {
	const bitsPerDigit = 4
	bits := x.Num().BitLen() + bitsPerDigit*min(places, limit.MaxBits)
	limit.CheckBits(bits)
	var text string
	in.Guard().Crunch(bits, func() { text = x.FloatString(places) })
	if strings.Trim(text, "-0.") == "" {
		text = strings.TrimPrefix(text, "-")
	}
	return eval.NewString(text), nil
}
