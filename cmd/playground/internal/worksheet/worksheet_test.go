package worksheet

import (
	"slices"
	"strings"
	"testing"
)

func TestFilesAreCutIntoCells(t *testing.T) {
	for text, want := range map[string][]Cell{
		"# About\n\nx = 1\ny = 2\n\n# why\nx":            {{true, "About"}, {false, "x = 1\ny = 2"}, {false, "# why\nx"}},
		"for n in 1..2 do\n\n  n\nend\n\n1":              {{false, "for n in 1..2 do\n\n  n\nend"}, {false, "1"}},
		"x = if true then 1\n\nelse 2\n":                 {{false, "x = if true then 1\n\nelse 2"}},
		"\ufeff1\r\n\r\n2\r\n":                           {{false, "1"}, {false, "2"}},
		"\xff\xfe*\x00":                                  {{false, "*"}},
		"# %% [markdown]\n# # A\n#\n# b\n\n# %%\n1\n\n2": {{true, "# A\n\nb"}, {false, "1\n\n2"}},
		"# %%\n1\n# %%%\n2":                              {{false, "1\n# %%\n2"}},
		"# %% [markdown]\n# a\nx = 1":                    {{false, "# a\nx = 1"}},
		"":                                               nil,
	} {
		if got, err := Read("a.cgl", []byte(text)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"\x89PNG\r\n\x1a\n\x00\x00":                "not a text file",
		"# caf\xe9":                                "not in UTF-8",
		"# cgl saved value, format version 1\n*\n": `load("a.cgl")`,
		strings.Repeat("1", MaxBytes+1):            "limit of 1 MiB",
	} {
		if _, err := Read("a.cgl", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q gives %v", text, err)
		}
	}
}

func TestAPageBecomesNotesAndCode(t *testing.T) {
	got := FromManual("# T\n\n![a](a.svg)\n\n<!-- terminal -->\nType\nquit.\n<!-- /terminal -->\n\n```cgl\ncgl> f(x) =\n...>   x\ncgl> f(1)\n1\n```\n\nEnd.\n")
	if want := []Cell{{true, "# T"}, {false, "f(x) =\n  x"}, {false, "f(1)"}, {true, "End."}}; !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}
