package stdlib_test

import (
	"os"
	"testing"

	"cgl/eval"
)

func TestWhatWouldBeMisreadIsRefused(t *testing.T) {
	const gone = "was simplified when it got its value; write form("
	const computed = "this simplified it; to keep the tree write form(...) inside"
	const passed = "was passed a game whose tree had been simplified"
	for code, want := range map[string]string{
		`birthday(^) + 2*3 == 8`: "write 2 * 3, or 2+*3",

		`f(n) = *n + *n; G = f(2); misere_outcome(G)`:           gone,
		`f(n) = do return *n + *n end; G = f(2); tree(G)`:       gone,
		`gs = [*n + *n for n in 2..3]; misere_outcome(gs[1])`:   gone,
		`m = {"a": *2 + *2}; misere_outcome(m.a)`:               gone,
		`G = sum([*2, *2]); misere_outcome(G)`:                  gone,
		`f(n) = *n + *n; g(n) = f(n); misere_outcome(g(2) + *)`: computed,
		`misere_outcome(sum(*n for n in [2, 2]))`:               computed,
		`misere_outcome(if true then *2 + *2 else 0)`:           computed,
		`formal_birthday({[g + g for g in [*]] |})`:             computed,

		`f = memo(n -> *n + *n); misere_outcome(f(2))`:                           computed,
		`f = memo(n -> *n + *n); f(2); misere_outcome(f(2))`:                     computed,
		`f = memo(g -> g); f(0); misere_outcome(f(*2 + *2))`:                     computed,
		`f = memo(g -> misere_outcome(g)); f(0); f(*2 + *2)`:                     gone,
		`f = memo(g -> tree(g)); h = memo(g -> f(g)); f(0); h(0); h(* + *)`:      gone,
		`gs = map(n -> *n + *n, [2]); misere_outcome(gs[1])`:                     gone,
		`gs = parallel_map(n -> *n + *n, [2]); misere_outcome(gs[1])`:            gone,
		`gs = list(*n + *n for n in [2]); misere_outcome(gs[1])`:                 gone,
		`gs = sort(reverse([*2 + *2])); misere_outcome(gs[1])`:                   gone,
		`misere_outcome(first(*n + *n for n in [2]))`:                            computed,
		`misere_outcome(sum([*2 + *2]))`:                                         computed,
		`misere_outcome(time(() -> *2 + *2))`:                                    computed,
		`map(g -> misere_outcome(g), [*2 + *2])`:                                 gone,
		`map(misere_outcome, [*2 + *2])`:                                         passed,
		`f(gs) = map(misere_outcome, gs); f(*n + *n for n in [2])`:               passed,
		`f(gs) = [tree(g) for g in gs]; f(*n + *n for n in [2])`:                 gone,
		`tally(parallel_map(misere_outcome, [*2 + *2]))`:                         passed,
		`filter(is_impartial, [1 - 1])`:                                          passed,
		`max([2 - 1], key = formal_birthday)`:                                    passed,
		`f = misere_outcome; f(*2 + *2)`:                                         passed,
		`R = ruleset(moves = memo(n -> [*n + *n])); misere_outcome(R(2))`:        "simplified an option",
		`R = ruleset(moves = n -> map(k -> *k + *k, [n])); misere_outcome(R(2))`: "simplified an option",

		`found = false; f(g) = do if g > 0 then found = true end; f(-1)`:   `would not change the outer "found"`,
		`f() = do best = 1 end; best = 0; f()`:                             `would not change the outer "best"`,
		`f() = do n = 0; g() = do [n, m] = [1, 2]; m end; g(); n end; f()`: `would not change the outer "n"`,
		`n = 0; count(do n = k; true end for k in 1..2)`:                   `would not change the outer "n"`,

		`P = L({0}); P - top(P)`: `write P ∖ {top(P)} or difference(P, {top(P)}) to remove that member, or P + -top(P) to`,
		`form({0, 1} - 1^)`:      `{0, 1} + -g`,

		`G = *2 + *2; misere_outcome(G)`:                   gone,
		`G = *2 + *2; H = G; misere_outcome(form(H) + *)`:  gone,
		`G = {-1, 0 |}; G === 1`:                           gone,
		`G = 2 - 1; formal_birthday(G)`:                    gone,
		`G = {^ | 1}; winning_moves(G, "L")`:               gone,
		`G = {-1 | 1}; ordinal_sum(G, 1)`:                  gone,
		`G = {-1 | 1}; conway_product(*, G)`:               gone,
		`G = * + *; wins(G, "L", misere = true)`:           gone,
		`f(g) = misere_outcome(g); f(*2 + *2)`:             gone,
		`f(g) = () -> misere_outcome(g); f(*2 + *2)()`:     gone,
		`f(g) = list(explain(g) for k in 1..2); f({*|*})`:  gone,
		`[misere_outcome(g) for g in [*2 + *2]]`:           gone,
		`gs = [+-(0, -1)]; formal_birthday(gs[1])`:         gone,
		`[A, B] = [*, * + *]; formal_birthday(A); tree(B)`: "that of B " + gone,

		`for g in [0] do join(g, *) end`: "name the lattice",
		`[meet(g, *) for g in [0]]`:      "name the lattice",
		`f() = join(0, *); f()`:          "name the lattice",
		`map(join, [{0, *}])`:            "name the lattice",
		`meet(^, -join(0, *), day(2))`:   "name the lattice",
		`j = join; j(j(0, *), ^)`:        "name the lattice",

		`f(a, b = 1) = a; f()`:  "f(a, b?) needs an argument for a",
		`f([a, b]) = a; f([1])`: "the pattern needs a list of 2",
	} {
		checkError(t, code, want)
	}
}

func TestAFileHasItsOwnNames(t *testing.T) {
	const (
		a = "helper(n) = n + 1\nfa(n) = helper(n)\nfor g in 1..2 do end\n"
		b = "helper(n) = -n\nfb(n) = helper(n)\n"
	)
	type step struct{ file, text, code, want string }
	for name, steps := range map[string][]step{
		"the importer's are apart":  {{"a.cgl", a, `g = *; import "a.cgl"; helper(n) = 0; import "a.cgl"; [g, fa(1), helper(1)]`, "[*, 2, 0]"}},
		"the importer's are hidden": {{"a.cgl", "f() = n", `n = 1; import "a.cgl"; f()`, `error: unknown name "n"`}},
		"none is replaced": {
			{"a.cgl", a, `helper = 5; import "a.cgl"`, `error: this import would replace your variable "helper"`},
			{"a.cgl", a, `import "a.cgl" as helper`, `error: this import would replace your variable "helper"; choose another name`},
			{"a.cgl", a, `import "a.cgl" as lib; [lib.fa(1), keys(lib), keys(variables())]`, `[2, ["fa", "helper"], ["helper", "lib"]]`},
		},
		"two files share one": {
			{"a.cgl", a, `import "a.cgl"`, ""},
			{"b.cgl", b, `import "b.cgl"; [fa(1), fb(1)]`, "[2, -1]"},
			{"b.cgl", b, `helper(1)`, `error: both a.cgl and b.cgl define "helper"`},
			{"b.cgl", "fb = 0", `import "b.cgl"; [helper(1), fb]`, "[2, 0]"},
		},
		"an edit is seen": {
			{"a.cgl", a, `import "a.cgl" as lib; import "a.cgl"`, ""},
			{"b.cgl", `import "a.cgl"; n = fa(1)`, `import "b.cgl"; n`, "2"},
			{"a.cgl", "fa(n) = 7", `import "b.cgl"; import "a.cgl" as lib; [n, fa(1), lib.fa(1)]`, "[7, 7, 7]"},
			{"a.cgl", "fa(n) = 7", `import "a.cgl"; helper`, `error: unknown name "helper"`},
		},
	} {
		w := newWorkspace(t)
		for _, s := range steps {
			if err := os.WriteFile(w.Path(s.file), []byte(s.text), 0o600); err != nil {
				t.Fatal(err)
			}
			if got := w.run(t.Context(), s.code, eval.Plain); !agrees(got, s.want) {
				t.Errorf("%s: %s\ngot  %s\nwant %s", name, s.code, got, s.want)
			}
		}
	}
}
