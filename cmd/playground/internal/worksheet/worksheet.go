// Package worksheet cuts scripts and the manual's pages into cells.
package worksheet

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"cgl/lang"
)

// The limits of a worksheet, which the page also holds links to.
const (
	MaxCells = 500
	MaxBytes = 1 << 20
)

// In a saved worksheet these comments start each cell, as they do in other notebooks' scripts.
const (
	codeMark = "# %%"
	noteMark = "# %% [markdown]"
	// A line of a cell that would pass for a mark is saved with one more of these.
	markSign = "%"
)

// A Cell is code, or a note in Markdown.
type Cell struct {
	Note bool   `json:"note"`
	Text string `json:"text"`
}

// Text returns a file's text however it was saved, and refuses a file that has none.
func Text(name string, data []byte) (*lang.Source, error) {
	source, err := lang.Read(name, bytes.NewReader(data))
	if err == nil && strings.ContainsRune(source.Text, 0) {
		return nil, fmt.Errorf("%s is not a text file", name)
	}
	return source, err
}

// Read returns the cells of a file that the user has chosen.
func Read(name string, data []byte) ([]Cell, error) {
	source, err := Text(name, data)
	switch {
	case err != nil:
		return nil, err
	case len(source.Text) > MaxBytes:
		return nil, fmt.Errorf("%s is larger than the limit of 1 MiB for a worksheet", name)
	case source.CheckEncoding() != nil:
		return nil, fmt.Errorf("%s is not in UTF-8; save it in that encoding", name)
	case strings.HasPrefix(strings.TrimSpace(source.Text), lang.SavedHeading):
		return nil, fmt.Errorf("%s is a saved value and not a worksheet; drop it on the page, and run load(%q)", name, name)
	}
	cells := FromScript(source.Text)
	if len(cells) > MaxCells {
		return []Cell{{Text: source.Text}}, nil
	}
	return cells, nil
}

// FromScript cuts a script at its marks, or if it has none, at blank lines between statements.
func FromScript(text string) []Cell {
	lines := strings.Split(text, "\n")
	if slices.ContainsFunc(lines, isMark) {
		return marked(lines)
	}
	var cells []Cell
	paragraph := &lang.Collector{}
	for i, line := range lines {
		if strings.TrimSpace(line) != "" || !paragraph.Complete() || goesOn(paragraph, lines[i+1:]) {
			paragraph.Add(line)
			continue
		}
		cells, paragraph = addParagraph(cells, paragraph.Text()), &lang.Collector{}
	}
	return addParagraph(cells, paragraph.Text())
}

// goesOn reports whether the next line with anything on it belongs to the paragraph.
func goesOn(paragraph *lang.Collector, lines []string) bool {
	const mostBlanks = 20
	lines = lines[:min(len(lines), mostBlanks)]
	next := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" && !isComment(line) })
	return next >= 0 && paragraph.MayGoOn() && paragraph.GoesOnWith(lines[next])
}

func isMark(line string) bool    { return line == codeMark || line == noteMark }
func isComment(line string) bool { return strings.HasPrefix(line, "#") }

func uncomment(line string) string { return strings.TrimPrefix(strings.TrimPrefix(line, "#"), " ") }

// addParagraph makes a note of one that is all comments.
func addParagraph(cells []Cell, text string) []Cell {
	lines := strings.Split(strings.Trim(text, "\n"), "\n")
	return add(cells, !slices.ContainsFunc(lines, func(line string) bool { return !isComment(line) }), lines)
}

func marked(lines []string) (cells []Cell) {
	start, note := 0, false
	for i, line := range lines {
		if isMark(line) {
			cells, start, note = add(cells, note, lines[start:i]), i+1, line == noteMark
		} else if strings.HasPrefix(line, codeMark+markSign) {
			lines[i] = strings.Replace(line, markSign, "", 1)
		}
	}
	return add(cells, note, lines[start:])
}

// add leaves out an empty cell. Code that an editor has put under a note's mark stays code.
func add(cells []Cell, note bool, lines []string) []Cell {
	if note = note && !slices.ContainsFunc(lines, func(line string) bool { return line != "" && !isComment(line) }); note {
		for i, line := range lines {
			lines[i] = uncomment(line)
		}
	}
	return addText(cells, note, strings.Join(lines, "\n"))
}

func addText(cells []Cell, note bool, text string) []Cell {
	if strings.TrimSpace(text) == "" {
		return cells
	}
	return append(cells, Cell{note, strings.Trim(text, "\n")})
}

// FromManual makes a cell of what is typed at each prompt of a page's transcripts,
// and notes of the rest. It leaves out images, which a note does not show, and what
// stands between the comments "terminal" and "/terminal".
func FromManual(page string) (cells []Cell) {
	page = regexp.MustCompile(`(?m)^!\[.*\)\n+|(?s:^<!-- terminal -->.*?<!-- /terminal -->\n+)`).ReplaceAllString(page, "")
	for {
		prose, rest, found := strings.Cut(page, "\n```cgl\n")
		if cells = addText(cells, true, prose); !found {
			return cells
		}
		var transcript string
		transcript, page, _ = strings.Cut(rest, "\n```")
		for line := range strings.SplitSeq(transcript, "\n") {
			if code, ok := strings.CutPrefix(line, "cgl> "); ok {
				cells = append(cells, Cell{Text: code})
			} else if more, ok := strings.CutPrefix(line, "...> "); ok {
				cells[len(cells)-1].Text += "\n" + more
			}
		}
	}
}
