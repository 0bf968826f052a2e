package pictures

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize/english"

	"cgl/eval"
	"cgl/lang"
	"cgl/stdlib/internal/kit"
)

// A csvHeader is what the user said of a file's header. The zero one says nothing.
type csvHeader struct {
	// line is where the header is, and names stand in for one that the file lacks.
	line  int
	names []string
}

func aCSVHeader(in *interp, v value) (h csvHeader, err error) {
	if eval.IsList(v) {
		h.names, err = kit.ListOf(kit.AString)(in, v)
	} else {
		h.line, _ = kit.ACount(in, v)
	}
	if err == nil && h.line == 0 && len(h.names) == 0 {
		err = in.Mismatch("the number of a line, or a list of names", v)
	}
	return h, err
}

type csvRow struct {
	line   int
	fields []string
}

// A sheet is a file as one separator would have it.
type sheet struct {
	separator rune
	titles    []csvRow
	header    csvRow
	rows      []csvRow
	fault     error
}

// loadCSV returns a map for each row, from the header's names to strings.
func loadCSV(in *interp, source *lang.Source, given csvHeader) (value, error) {
	if err := source.CheckEncoding(); err != nil {
		return nil, err
	}
	in.Guard().Reserve(int64(len(source.Text)), 24, "the rows")
	s := chooseSheet(in, source.Text, given)
	if s.fault != nil {
		return nil, fmt.Errorf("%s, %w", source.Name, s.fault)
	}
	model, columns, err := s.columns(in, given)
	if err != nil {
		return nil, fmt.Errorf("%s, line %d: %w", source.Name, s.header.line, err)
	}
	return kit.ListFrom(in, s.rows, func(row csvRow) value {
		return model.WithValues(kit.ListFrom(in, columns, func(i int) value {
			field := row.fields[i]
			// This apostrophe only keeps a spreadsheet from running the text as a formula.
			if rest, ok := strings.CutPrefix(field, "'"); ok && strings.IndexAny(strings.TrimSpace(rest), "=+-@") == 0 {
				field = rest
			}
			return eval.NewString(field)
		}).Items())
	}), nil
}

// chooseSheet takes the separator that makes a table soonest, and of those the widest.
func chooseSheet(in *interp, text string, given csvHeader) sheet {
	if first, rest, _ := strings.Cut(text, "\n"); len(first) == len("sep=;") && strings.EqualFold(first[:4], "sep=") {
		return readSheet(in, "\n"+rest, rune(first[4]), given)
	}
	commas := readSheet(in, text, ',', given)
	best := commas
	for _, separator := range ";\t" {
		if strings.ContainsRune(text, separator) {
			s := readSheet(in, text, separator, given)
			if order := slices.Compare(s.merit(), best.merit()); order > 0 {
				best = s
			} else if order == 0 && s.fault == nil && !s.isOneColumn() && len(s.rows) > 0 {
				s.fault = fmt.Errorf("line %d: both %q and %q part this file into a table; say which in a first line, such as sep=;",
					s.header.line, string(best.separator), string(separator))
				return s
			}
		}
	}
	if len(best.titles) == 0 || given.line > 0 || !commas.isOneColumn() {
		return best
	}
	title := best.titles[len(best.titles)-1]
	if best.fault != nil || len(best.rows) == 0 {
		return commas
	}
	if len(title.fields) == 1 && title.line+1 == best.header.line {
		best.fault = fmt.Errorf("line %d: this may be a title above a table, or the header of one column; give header = %d for the table, or header = %[1]d",
			title.line, best.header.line)
	}
	return best
}

func (s sheet) isOneColumn() bool { return s.fault == nil && len(s.header.fields) == 1 }

func (s sheet) merit() []int {
	soundness := 0
	if s.fault == nil {
		soundness = 1
	}
	return []int{min(len(s.header.fields), 2), soundness, -s.header.line, len(s.header.fields)}
}

func readSheet(in *interp, text string, separator rune, given csvHeader) sheet {
	s := sheet{separator: separator}
	s.rows, s.fault = readRows(in, text, separator, given.line)
	switch {
	case given.names != nil:
		s.header = csvRow{1, given.names}
	case len(s.rows) == 0 && given.line > 0 && s.fault == nil:
		s.fault = fmt.Errorf("line %d: there is no header here", given.line)
	case len(s.rows) > 0:
		// A title has nothing past the first column that the sheet uses.
		second := margin(s.rows) + 1
		at := slices.IndexFunc(s.rows, func(row csvRow) bool { return len(row.fields) > second && !isBlank(row.fields[second:]) })
		if at < 0 || given.line > 0 {
			at = 0
		}
		s.titles, s.header, s.rows = s.rows[:at], s.rows[at], s.rows[at+1:]
	}
	width := len(s.header.fields)
	for width > 1 && isBlank(s.header.fields[width-1:width]) {
		width--
	}
	for _, row := range s.rows {
		if s.fault == nil && (len(row.fields) < width || !isBlank(row.fields[width:])) {
			s.fault = s.ragged(row, width, given)
		}
	}
	s.header.fields = s.header.fields[:width]
	return s
}

// margin counts the empty columns on the left.
func margin(rows []csvRow) int {
	empty := len(rows[0].fields)
	for _, row := range rows {
		for !isBlank(row.fields[:min(empty, len(row.fields))]) {
			empty--
		}
	}
	return empty
}

func (s sheet) ragged(row csvRow, width int, given csvHeader) error {
	if given.names != nil {
		return fmt.Errorf("line %d: there are %d cells, but %d names in header =", row.line, len(row.fields), width)
	}
	return fmt.Errorf("line %d: the row has %s, but the header on line %d has %s; a cell with %q in it needs quotes, "+
		"and header = gives the header's line if that is another", row.line, english.Plural(len(row.fields), "cell", ""), s.header.line,
		english.Plural(width, "name", ""), string(s.separator))
}

func isBlank(fields []string) bool {
	return !slices.ContainsFunc(fields, func(field string) bool { return strings.TrimSpace(field) != "" })
}

// readRows returns the rows that are not empty, from a line on.
func readRows(in *interp, text string, separator rune, from int) (rows []csvRow, _ error) {
	skipped := 0
	for ; skipped < from-1 && text != ""; skipped++ {
		_, text, _ = strings.Cut(text, "\n")
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	for {
		in.Guard().Check()
		start := reader.InputOffset()
		fields, err := reader.Read()
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			return rows, fmt.Errorf(`line %d: a quote is out of place; a cell that holds " must be in quotes, with each of its own doubled`, skipped+fault.StartLine)
		} else if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return rows, fmt.Errorf("line 1: %q cannot separate cells", string(separator))
		}
		// In a table of one column, quotes mark an empty string that is meant.
		if !isBlank(fields) || len(fields) == 1 && strings.Contains(text[start:reader.InputOffset()], `"`) {
			line, _ := reader.FieldPos(0)
			rows = append(rows, csvRow{skipped + line, fields})
		}
	}
}

// columns returns a map with the names, and which columns they are for. One with neither a name nor a cell is left out.
func (s sheet) columns(in *interp, given csvHeader) (_ *eval.Map, columns []int, _ error) {
	var model eval.MapBuilder
	isData := given.line == 0 && given.names == nil && len(s.header.fields) > 0
	for i, field := range s.header.fields {
		name := strings.TrimSpace(field)
		if name == "" && !slices.ContainsFunc(s.rows, func(row csvRow) bool { return !isBlank(row.fields[i : i+1]) }) {
			continue
		}
		if _, isTaken := model.Get(in, eval.NewString(name)); isTaken {
			return nil, nil, fmt.Errorf(`the header has the name %q twice; if the file has no header, give the names, as in header = ["n", "value"]`, name)
		}
		if strings.Count(name, "{") != strings.Count(name, "}") && given.line == 0 && len(s.titles) > 0 {
			return nil, nil, fmt.Errorf("%q is part of a game, and no name; a cell with %q in it needs quotes", name, string(s.separator))
		}
		model.Put(in, eval.NewString(name), eval.None)
		columns = append(columns, i)
		isData = isData && name != "" && !strings.ContainsFunc(name, unicode.IsLetter)
	}
	if isData {
		return nil, nil, fmt.Errorf(`the header has no word in it, so it may be data; give the names, as in header = ["n", "value"], or header = %d if it is one`, s.header.line)
	}
	if given.line == 0 && given.names == nil && s.mayBeTitled(columns) {
		return nil, nil, fmt.Errorf("this may be a title with %q in it, or the header; give header = %d if the next row is the header, or header = %d",
			string(s.separator), s.rows[0].line, s.header.line)
	}
	return model.Map(), columns, nil
}

// mayBeTitled reports whether the header reads as prose, and the row below it as a header: all
// words, of which one stands above a column of numbers.
func (s sheet) mayBeTitled(columns []int) bool {
	hasWord := func(field string) bool { return strings.ContainsFunc(field, unicode.IsLetter) }
	isProse := func(i int) bool {
		return !hasWord(s.header.fields[i]) || strings.Contains(strings.TrimSpace(s.header.fields[i]), " ")
	}
	isNumeric := func(i int) bool {
		return !slices.ContainsFunc(s.rows[1:], func(row csvRow) bool { return hasWord(row.fields[i]) || isBlank(row.fields[i:i+1]) })
	}
	return len(s.rows) > 1 && len(columns) > 1 && slices.ContainsFunc(columns, isProse) &&
		!slices.ContainsFunc(columns, func(i int) bool { return !hasWord(s.rows[0].fields[i]) }) && slices.ContainsFunc(columns, isNumeric)
}
