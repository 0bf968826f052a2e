// Package reasons puts simplifications and comparisons into words for a reader
// who is new to the theory.
package reasons

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"cgl/engine"
	"cgl/engine/forms"
	"cgl/engine/notation"
)

// longText is the length past which a form is given a letter, so that the text
// follows the number of distinct followers and not the size of the tree.
const longText = 60

// Formula parts the prose of a LaTeX text from its mathematics, which lies between each pair.
const Formula = "\x00"

// A writer gathers lines, and defines each letter before the line that first uses it.
type writer struct {
	trees   *forms.Store
	style   notation.Style
	lines   []string
	texts   map[forms.Form]string
	letters int
}

func newWriter(trees *forms.Store, style notation.Style) *writer {
	return &writer{trees: trees, style: style, texts: map[forms.Form]string{}}
}

// math joins symbols and texts into one formula.
func (w *writer) math(parts ...string) string {
	if w.style != notation.LaTeX {
		return strings.Join(parts, "")
	}
	latex := map[string]string{"{": `\{`, "|": `\mid `, "}": `\}`, "||": `\parallel `}
	for i, part := range parts {
		parts[i] = cmp.Or(latex[strings.TrimSpace(part)], strings.ReplaceAll(part, Formula, ""))
	}
	return Formula + strings.Join(parts, "") + Formula
}

func (w *writer) say(format string, args ...any) {
	w.trees.Games().Guard().Check()
	w.lines = append(w.lines, fmt.Sprintf(format, args...))
}

func (w *writer) String() string { return strings.Join(w.lines, "\n") }

// text returns the name of f, or its options in braces, or a letter for it.
func (w *writer) text(f forms.Form) string {
	if text, ok := w.texts[f]; ok {
		return text
	}
	text, letter, longest := w.trees.ShortName(f, w.style), "G%d", longText
	if w.style == notation.LaTeX {
		letter, longest = "G_{%d}", 3*longText
	}
	if text == "" {
		text = w.braces(f)
	}
	if text = w.math(text); len(text) > longest {
		w.letters++
		letter = w.math(fmt.Sprintf(letter, w.letters))
		w.say("Write %s for %s.", letter, text)
		text = letter
	}
	w.texts[f] = text
	return text
}

// braces shows the options of f, even if it has a name.
func (w *writer) braces(f forms.Form) string {
	side := func(p engine.Player) string { return strings.Join(w.all(w.trees.Options(f, p)), ",") }
	return w.math("{", side(engine.Left), "|", side(engine.Right), "}")
}

// hidesOptions reports whether f has a name, and so few options that they are worth showing.
func (w *writer) hidesOptions(f forms.Form) bool {
	atom, isAtom := w.trees.Games().AsAtom(f.Value())
	return w.trees.ShortName(f, notation.ASCII) != "" && (!isAtom || atom.Ups.Sign() != 0 || atom.Star.BitLen() <= 3)
}

// spelled is the text of f with the options that its name hides, as in "^ = {0|*}".
func (w *writer) spelled(f forms.Form) string {
	if w.hidesOptions(f) {
		return w.math(w.text(f), " = ", w.braces(f))
	}
	return w.text(f)
}

func (w *writer) all(fs []forms.Form) []string {
	texts := make([]string, len(fs))
	for i, f := range fs {
		w.trees.Games().Guard().Check()
		texts[i] = w.text(f)
	}
	return texts
}

// comparison writes how f stands to g, as in "-1 < ^".
func (w *writer) comparison(f, g forms.Form) string {
	return w.math(w.text(f), " "+w.trees.Games().Compare(f.Value(), g.Value()).String()+" ", w.text(g))
}

func and(texts []string) string { return english.WordSeries(texts, "and") }
