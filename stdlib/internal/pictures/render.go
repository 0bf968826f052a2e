package pictures

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"cgl/eval"
	"cgl/stdlib/internal/graphs"
	"cgl/stdlib/internal/kit"
	"cgl/stdlib/internal/picture/draw"
)

func renderBuiltins() kit.Builtins {
	return kit.Builtins{{
		Name: "render", Params: "x, format, " + finishParams,
		Doc: `The string that spells x in a format. Values have "text", "ascii", "unicode", "latex" (for math mode) and "json". ` +
			`Pictures have "svg", "html", "tikz" and "pstricks"; Hasse diagrams and trees also "dot"; and tables also "csv", ` +
			`"markdown", "latex" and "json". In a picture's format a poset is its Hasse diagram, a game its tree, and a position its board. ` +
			`A graph has those, and "graph6". A list of pictures is drawn side by side.` + finishDoc,
		Examples: kit.Examples(`render(-1/2^*, "unicode")`, `"−1/2↑∗"`, `print(render({1|*}, "latex"))`, `\{1\mid {\ast}\}`),
		Run: func(in *interp, args []value) (_ value, err error) {
			format, finish := kit.Unpack(in, args, 1, aFormat, &err), readFinish(in, args, 2, &err)
			if err != nil {
				return nil, err
			}
			text, err := rendered(in, args[0], format, finish)
			return eval.NewString(text), kit.Blame(0, err)
		},
	}, {
		Name: "view", Params: "x",
		Doc: "Opens a picture in the browser, as a page that pans, zooms and searches. A poset, a game or a position is drawn first. " +
			"The environment variable BROWSER may name the program to use. A notebook and the playground show the page in place.",
		Examples: kit.Examples("explore(S) = view(hasse(L(S), highlight = intersection(S, L(S))))", ""),
		Run: kit.Fn1(kit.AValue, func(in *interp, x value) (value, error) {
			page, err := rendered(in, x, "html", draw.Finish{})
			if err != nil {
				return nil, kit.Blame(0, err)
			}
			return eval.None, in.Options().Browse(in.Guard().Context(), page)
		}),
	}}
}

func aFormat(in *interp, v value) (string, error) {
	known := []string{"text", "ascii", "unicode", "latex", "json", "svg", "html", "tikz", "pstricks", "dot", "csv", "markdown", "graph6", "cgl"}
	name, err := kit.AString(in, v)
	if name = strings.ToLower(name); err == nil && !slices.Contains(known, name) {
		err = fmt.Errorf("unknown format %s; the formats are %s", in.Brief(v), strings.Join(known, ", "))
	}
	return name, err
}

func rendered(in *interp, x value, format string, finish draw.Finish) (string, error) {
	isFinished := finish != draw.Finish{}
	if isFinished && !slices.Contains([]string{"tikz", "pstricks", "latex"}, format) {
		return "", fmt.Errorf("scale, standalone, caption and label are for tikz, pstricks and latex, not for %s", format)
	}
	if !kit.IsPicture(x) && (format == "cgl" || format == "json" || !holdsPicture(in, x)) {
		switch format {
		case "text":
			if tex, ok := x.(kit.TexSource); ok {
				return tex.String(), nil
			}
			return kit.BareText(in, x), nil
		case "ascii":
			return in.Text(x), nil
		case "unicode":
			return kit.UnicodeText(in, x), nil
		case "latex":
			if isFinished {
				return "", fmt.Errorf(`%s is a formula in latex, and takes no scale, standalone, caption or label; "tikz" draws it`, in.Describe(x))
			}
			return kit.LatexText(in, x), nil
		case "json":
			return in.JSON(x), nil
		case "graph6":
			return graphs.Graph6(in, x)
		case "cgl":
			return savedText(in, x)
		case "csv", "markdown":
			return "", fmt.Errorf("only a table can be written as %s, and this is %s; make one with table(rows)", format, in.Describe(x))
		}
	}
	p, err := pictureOf(in, x)
	if err != nil {
		return "", err
	}
	if err := p.Refusals[format]; err != nil {
		return "", err
	}
	if p.Kind == "table" && format == "latex" && finish.Scale != 0 {
		return "", errors.New(`a LaTeX table is set in the document's font, and takes no scale; "tikz" draws it at any scale`)
	}
	if write, ok := p.TeX[format]; ok {
		return write(in.Guard(), finish), nil
	}
	write, ok := p.Formats[format]
	if !ok {
		formats := slices.AppendSeq(slices.Collect(maps.Keys(p.Formats)), maps.Keys(p.TeX))
		slices.Sort(formats)
		return "", fmt.Errorf("a %s cannot be written as %s; its formats are %s", p.Kind, format, strings.Join(formats, ", "))
	}
	return write(), nil
}

func holdsPicture(in *interp, x value) bool {
	return eval.Is[*eval.List](x) && kit.HoldsAny(in, x, kit.IsPicture)
}

// isGallery reports whether x is a list of things to draw, and not the members of one poset.
func isGallery(in *interp, x value) bool {
	return eval.Is[*eval.List](x) && kit.HoldsAny(in, x, func(v value) bool { return eval.Is[kit.Drawable](v) || isDiagram(in, v) })
}

func isDiagram(in *interp, v value) bool {
	return eval.Is[kit.Poset](v) || eval.Is[*eval.Map](v) && graphs.Is(in, v)
}

// withDiagrams replaces each poset or graph in a list by its picture.
func withDiagrams(in *interp, v value) (value, error) {
	if isDiagram(in, v) {
		return pictureOf(in, v)
	}
	if !eval.Is[*eval.List](v) {
		return v, nil
	}
	items, err := kit.ListOf(withDiagrams)(in, v)
	return eval.NewList(items), err
}

// pictureOf returns the picture that x is, or stands for.
func pictureOf(in *interp, x value) (*kit.Picture, error) {
	var drawn value
	var err error
	if d, ok := x.(kit.Drawable); ok {
		return d.AsPicture(in)
	} else if isGallery(in, x) {
		items, err := kit.ListOf(withDiagrams)(in, x)
		if err != nil {
			return nil, err
		}
		return kit.SideBySide(in, items)
	} else if graphs.Is(in, x) {
		return graphs.Picture(in, x)
	} else if _, notGame := kit.APlayable(in, x); notGame == nil {
		drawn, err = treePicture(in, x, maxTreeDepth+1, ownLabel)
	} else if eval.Is[kit.Poset](x) || eval.Is[*eval.Set](x) || eval.Is[eval.Endless](x) || eval.IsList(x) {
		drawn, err = hassePicture(in, x, nil, ownLabel)
	} else {
		err = in.Mismatch("a picture, a poset, a short game or a position", x)
	}
	p, _ := drawn.(*kit.Picture)
	return p, withoutBlame(err)
}

// withoutBlame lets another built-in blame its own argument.
func withoutBlame(err error) error {
	if blamed, ok := err.(*eval.ArgumentError); ok { //nolint:errorlint // a wrapped one belongs to an inner call
		return blamed.Err
	}
	return err
}
