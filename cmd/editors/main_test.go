package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestGrammarsAreCurrent(t *testing.T) {
	files, err := grammars()
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range files {
		if got, err := os.ReadFile("../../docs/editors/" + path); err != nil || !bytes.Equal(got, want) {
			t.Errorf("docs/editors/%s is out of date; go run ./cmd/editors rewrites it", path)
		}
		if strings.HasSuffix(path, ".json") && !json.Valid(want) {
			t.Errorf("%s is not JSON", path)
		}
	}
}

func TestVimColoursAScript(t *testing.T) {
	if _, err := exec.LookPath("vim"); err != nil {
		t.Skip("vim is not installed")
	}
	script, report := filepath.Join(t.TempDir(), "x.cgl"), filepath.Join(t.TempDir(), "report")
	if err := os.WriteFile(script, []byte("for\nform\nformer\nend'\nomega\n12\nvv\n\"#\"\n# if\nnone\n<\n1/2v3\n2ω\nm.top\n1..top\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	vim := exec.Command("vim", "-Nesu", "NONE", "-i", "NONE", "--cmd", "set encoding=utf-8 runtimepath+=../../docs/editors/vim | syntax on",
		"-c", `call writefile([join(map(range(1, line("$")), 'synIDattr(synID(v:val, col([v:val, "$"]) - 1, 1), "name")'), ",")], $REPORT)`, "-c", "quit", script)
	vim.Env = append(vim.Environ(), "REPORT="+report)
	if output, err := vim.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	const want = "cglKeyword,cglFunction,,,cglConstant,cglNumber,cglNumber,cglString,cglComment,cglLiteral,cglOperator,cglNumber,cglOmega,cglField,cglFunction\n"
	if got, err := os.ReadFile(report); string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
