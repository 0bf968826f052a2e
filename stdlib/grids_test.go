package stdlib_test

import (
	"os"
	"testing"

	"cgl/eval"
)

func TestBadGridsAndGraphs(t *testing.T) {
	for code, want := range map[string]string{
		`cells("..|.")`:               `row 2, ".", has length 1, but row 1 has length 2`,
		`cells(["..", "."])`:          `row 2, ".", has length 1`,
		`cells("|")`:                  "has no cells",
		`domineering("|")`:            "has no cells",
		`clobber(" | | ")`:            "has no cells",
		`konane("||")`:                "has no cells",
		`toads("\n")`:                 "has no cells",
		`regions(" ")`:                "has no cells",
		`nogo(cells([". .", ". ."]))`: "a grid with no space",
		`col([[0, 10^15, 0], [10^15, 0, 0], [0, 0, 0]])`: "memory limit",
		`cells(2, 2)[[3, 1]]`:                            "no cell [3, 1]; it is 2 by 2",
		`put(cells(2, 2), [[1, 1], [0, 1]], "x")`:        "no cell [0, 1]",
		`put(cells(2, 2), [1, 1], "xo")`:                 "a string of one character",
		`konane(cells("x?"))`:                            `row 1, column 2 has "?"`,
		`standard(cells(2, 2))`:                          "needs a symmetry",
		`standard(cells(2, 2), "turns")`:                 `"flips", "all" or "none"`,
		`standard(path_graph(2), "all")`:                 "a grid or a set of cells",
		`boards(2, 2, ".x.")`:                            `"." is among the characters twice`,
		`components({[1, 1], [1, 2]})`:                   "regions",
		`components(cells(2, 2))`:                        "regions",
		`neighbours(path_graph(2), 3)`:                   "3 is not a vertex",
		`graphs(10)`:                                     "geng",
		`graph6("C")`:                                    "graph6 for 4 vertices has length 2, but this has length 1",
		`graph6("C!")`:                                   `character 2 is "!"`,
		`graph6("A~")`:                                   "bits that graph6 for 2 vertices does not use",
		`graph6("~~~")`:                                  "is damaged",
		`graph6(":Fa@x^")`:                               "sparse6",
		`render([[1, 2], [2, 1]], "graph6")`:             "no loops, repeated edges",
		`octal("0.[3")`:                                  "in brackets",
		`octal("0.3G")`:                                  `place 2 after the point has "G"`,
		`cutcake(0, 2)`:                                  "at least 1",
		`largest([0, *], 1)`:                             "is confused with",
	} {
		checkError(t, code, want)
	}
}

func TestBoardsAndMatricesAsTyped(t *testing.T) {
	for code, want := range map[string]string{
		`[cells("x . o\n. . #"), cells("a b"), cells(""), domineering("")]`:                         `[cells("x.o|..#"), cells("a b"), cells(""), domineering("")]`,
		`g = cells(["x . o"]); [g, parse(text(g)).columns]`:                                         `[cells(["x . o"]), 5]`,
		`standard([[0, 2, 0], [2, 0, 2], [0, 2, 0]]) == standard([[1, 2], [1, 2], [2, 3], [2, 3]])`: "true",
		`is_isomorphic([[0, 2, 0], [2, 0, 1], [0, 1, 0]], path_graph(3))`:                           "false",
	} {
		if got := newWorkspace(t).run(t.Context(), code, eval.Plain); !agrees(got, want) {
			t.Errorf("%s\ngot  %s\nwant %s", code, got, want)
		}
	}
}

func TestLoadingWhatOtherProgramsSave(t *testing.T) {
	const clean = `[{"n": "1", "value": "{0,*|-1}"}, {"n": "2", "value": "0,5"}]`
	for _, c := range []struct{ name, text, options, want string }{
		{"a.csv", "n,value\n1,\"{0,*|-1}\"\n2,\"0,5\"\n", "", clean},
		{"a.CSV", "\uFEFFn;value\r\n1;{0,*|-1}\r\n;\r\n\r\n2;0,5", "", clean},
		{"a.csv", "Results, 2024;;\n;;\n n ;value;\n1;{0,*|-1};\n2;0,5;\n", "", clean},
		{"a.csv", "Results\nn,value\n1,\"{0,*|-1}\"\n2,\"0,5\"\n", "", clean},
		{"a.csv", ";;\n;Results;\n;;\n;n;value\n;1;{0,*|-1}\n;2;0,5\n", "", clean},
		{"a.csv", "Results, day 3\nn,value\n1,*\n2,0\n", "", "error: a.csv, line 1: this may be a title with \",\" in it, or the header; give header = 2"},
		{"a.csv", "Results,2024\n\nn,value\n1,*\n", "", "error: a.csv, line 1: this may be a title with \",\" in it, or the header; give header = 3"},
		{"a.csv", "the game,heat\non,none\n*,0\n", ", header = 1", `[{"the game": "on", "heat": "none"}, {"the game": "*", "heat": "0"}]`},
		{"a.csv", "game,heat\non,none\n*,0\n", "", `[{"game": "on", "heat": "none"}, {"game": "*", "heat": "0"}]`},
		{"a.csv", "the game,winner\non,L\noff,R\n", "", `[{"the game": "on", "winner": "L"}, {"the game": "off", "winner": "R"}]`},
		{"a.csv", ",value\n1,*\n", "", `[{"": "1", "value": "*"}]`},
		{"a.csv", "sep=;\nn;value\n1;{0,*|-1}\n2;0,5\n", "", clean},
		{"a.csv", "Results\n\nn\tvalue\n1\t{0,*|-1}\n2\t0,5\n", "", clean},
		{"a.csv", "1,\"{0,*|-1}\"\n2,\"0,5\"\n", `, header = ["n", "value"]`, clean},
		{"a.csv", "n;heat, exact\n1;0,5\n", "", `error: a.csv, line 1: both "," and ";" part this file into a table`},
		{"a.csv", "made;today\nn;value\n1;{0,*|-1}\n2;0,5\n", ", header = 2", clean},
		{"a.csv", "text\na;b\n\"\"\n'=1\n", "", `[{"text": "a;b"}, {"text": ""}, {"text": "=1"}]`},
		{"a.csv", "text\na;b\nc;d\n", "", "error: a.csv, line 1: this may be a title"},
		{"a.csv", "text\na;b\nc;d\n", ", header = 1", `[{"text": "a;b"}, {"text": "c;d"}]`},
		{"a.csv", "value\n{0,*|1}\n{1,*|0}\n", "", "error: a.csv, line 2: "},
		{"a.csv", "n,value\n1,{0,*|-1}\n", "", "error: a.csv, line 2: the row has 3 cells, but the header on line 1 has 2 names"},
		{"a.csv", "n,value\n1,\"0\n2,1\n", "", "error: a.csv, line 2: a quote is out of place"},
		{"a.csv", "n,n\n1,2\n", "", `error: a.csv, line 1: the header has the name "n" twice`},
		{"a.csv", "1,*\n2,0\n", "", "error: a.csv, line 1: the header has no word in it"},
		{"a.csv", "n,value\n1,\xe9\n", "", "error: the byte 0xE9 is not valid UTF-8"},
		{"a.g6", ">>graph6<<A_\r\n\r\n@ \r\n", "", `[{"vertices": [1, 2], "edges": [[1, 2]]}, {"vertices": [1], "edges": []}]`},
		{"a.g6", "A_\n\nCh?\n", "", "error: a.g6, line 3: graph6 for 4 vertices has length 2"},
	} {
		w := newWorkspace(t)
		if err := os.WriteFile(w.Path(c.name), []byte(c.text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := w.run(t.Context(), `load("`+c.name+`"`+c.options+`)`, eval.Plain); !agrees(got, c.want) {
			t.Errorf("%q%s\ngot  %s\nwant %s", c.text, c.options, got, c.want)
		}
	}
}
