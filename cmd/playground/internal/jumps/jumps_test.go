package jumps

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const prelude = `package main

import "runtime"

var state, fuel uint64

//go:noinline
func roll(n uint64) uint64 {
	state = state*6364136223846793005 + 1442695040888963407
	return state >> 33 % n
}

// deep outgrows the stack, and suspends every frame on it.
func deep(n uint64) uint64 {
	var room [40]uint64
	if room[n%40] = n; n == 0 {
		runtime.Gosched()
		return 1
	}
	return deep(n-1) + room[roll(40)]
}

func main() {
	for i, f := range functions {
		done := make(chan uint64)
		fuel = 300
		go func() { done <- f(uint64(i)) }()
		println(i, <-done, state)
	}
}
`

// tangle writes functions whose gotos make loops that overlap and have many entries.
func tangle(random *rand.Rand, count int) string {
	var text strings.Builder
	text.WriteString(prelude)
	var names []string
	for i := range count {
		names = append(names, fmt.Sprint("f", i))
		fmt.Fprintf(&text, "func f%d(x uint64) (y uint64) {\nvar p *uint64\n_ = p\n", i)
		text.WriteString("defer func() { if recover() != nil { y += 77 } }()\n")
		actions := []string{
			"y = y*31 + x",
			"x = x*0x9e3779b97f4a7c15 + uint64(float32(y%999)*1.5) + uint64(float64(x%999)/2.5)",
			"for j := range x % 5 { if y += j; y%3 == 0 { continue }; for range y % 3 { x++ } }",
			"switch x % 7 { case 0, 3: y++; case 1: y ^= x; fallthrough; case 2: x--; default: x += y }",
		}
		if i%3 > 0 { // the rest make no calls, so that their loops need no switch
			actions = append(actions,
				"runtime.Gosched()", "y += deep(roll(60))", "x += roll(9)", "defer func() { y = y*3 + x }()",
				"if p = &y; roll(30) == 0 { p = nil }; x += *p", "y += []uint64{x, y, 3}[roll(31)/10]",
				"if roll(200) == 0 { runtime.GC() }", fmt.Sprintf("y += f%d(x)", random.IntN(i)))
		}
		labels := 2 + random.IntN(25)
		targets := random.Perm(labels)
		for l, target := range targets {
			fmt.Fprintf(&text, "l%d:\nif fuel == 0 { return x + y }\nfuel--\n%s\n", l, actions[random.IntN(len(actions))])
			fmt.Fprintf(&text, "if x = x*6364136223846793005 + %d; x>>60 < %d { goto l%d }\n", 2*l+1, 1+random.IntN(15), target)
		}
		text.WriteString("return x ^ y\n}\n")
	}
	return text.String() + "var functions = []func(uint64) uint64{" + strings.Join(names, ", ") + "}\n"
}

func run(t *testing.T, folder string, environment []string, name string, args ...string) string {
	t.Helper()
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = folder, append(os.Environ(), environment...)
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", name, args, err, output[max(0, len(output)-2000):])
	}
	return strings.TrimSpace(string(output))
}

func TestStraightenedProgramsAgreeWithNativeOnes(t *testing.T) {
	const functions = 150
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "main.go"), []byte(tangle(rand.New(rand.NewPCG(1, 2)), functions)), 0o644); err != nil {
		t.Fatal(err)
	}
	run(t, folder, []string{"GOOS=js", "GOARCH=wasm"}, "go", "build", "-o", "plain.wasm", "main.go")
	plain, err := os.ReadFile(filepath.Join(folder, "plain.wasm"))
	if err != nil {
		t.Fatal(err)
	}

	t.Run("the compiler's functions are recognised", func(t *testing.T) {
		recognised, folded := 0, 0
		mapBodies(plain, func(body []byte) []byte {
			f, ok := readFunction(body)
			if !ok && bytes.Contains(body, []byte{opLocalGet, 0, opBrTable}) {
				t.Errorf("a function of %d bytes keeps its switch", len(body))
			} else if ok {
				recognised++
				for _, b := range f.blocks {
					if slices.ContainsFunc(b.steps, func(s step) bool { return s.leaves && s.target != unwind && s.instruction[0] == opBrIf }) {
						folded++
					}
				}
			}
			return body
		})
		if recognised < functions || folded < functions {
			t.Errorf("%d functions are recognised, and %d conditions folded", recognised, folded)
		}
		if bytes.Equal(mapBodies(plain, bytes.Clone), Straighten(plain)) {
			t.Error("nothing was rewritten")
		}
	})

	t.Run("they print the same", func(t *testing.T) {
		if _, err := exec.LookPath("node"); err != nil {
			t.Skip("node is not installed")
		}
		if err := os.WriteFile(filepath.Join(folder, "straight.wasm"), Straighten(plain), 0o644); err != nil {
			t.Fatal(err)
		}
		glue := filepath.Join(run(t, folder, nil, "go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
		want := strings.Split(run(t, folder, nil, "go", "run", "main.go"), "\n")
		got := strings.Split(run(t, folder, nil, "node", glue, "straight.wasm"), "\n")
		if len(got) != functions || len(want) != functions {
			t.Fatalf("got %d lines, and %d natively, for %d functions", len(got), len(want), functions)
		}
		for i := range want {
			if got[i] != want[i] {
				t.Fatalf("got %q, want %q", got[i], want[i])
			}
		}
	})
}
