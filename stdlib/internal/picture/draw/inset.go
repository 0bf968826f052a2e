package draw

import (
	"slices"
	"strings"

	"cgl/internal/atomic"
	"cgl/internal/textwidth"
)

// boardScale shrinks a board that stands among labels, unless its own print is small already.
const boardScale = 0.7

// An inset is a picture that serves as a label. Its scene is drawn when it is first wanted.
type inset struct {
	lines []string
	draw  func() *Scene
	drawn atomic.Pointer[measured]
}

// A measured scene has no insets of its own, and its middle is at (0, 0).
type measured struct {
	scene        *Scene
	size, origin Point
}

// WithPicture returns a label that shows a picture. It keeps its spellings, for
// the formats that hold only text.
func (l Label) WithPicture(text string, scene func() *Scene) Label {
	l.inset = &inset{lines: strings.Split(text, "\n"), draw: scene}
	return l
}

// IsPicture reports whether the label shows a picture.
func (l Label) IsPicture() bool { return l.inset != nil }

// Scene returns the picture that the label shows.
func (l Label) Scene() *Scene { return l.inset.measure().scene }

// Origin returns where the picture's own (0, 0) lies, from the middle of the label.
func (l Label) Origin() Point {
	if !l.IsPicture() {
		return Point{}
	}
	return l.inset.measure().origin
}

// Lines returns what a terminal shows.
func (l Label) Lines() []string {
	if l.IsPicture() {
		return l.inset.lines
	}
	return []string{l.plain}
}

// ASCIILines is [Label.Lines] with a picture drawn in ASCII.
func (l Label) ASCIILines() []string {
	if l.IsPicture() {
		return strings.Split(ASCIILines(strings.Join(l.Lines(), "\n")), "\n")
	}
	return l.Lines()
}

// Columns returns the width of lines on a terminal.
func Columns(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, textwidth.Of(line))
	}
	return width
}

func (i *inset) measure() *measured {
	if m := i.drawn.Load(); m != nil {
		return m
	}
	scene, scale := i.draw(), 1.0
	if len(scene.Boards) > 0 && !slices.ContainsFunc(scene.labels, func(l placedLabel) bool { return l.font.Scale < 1 }) {
		scale = boardScale
	}
	low, high := scene.extent(0.2 * Em / scale)
	m := &measured{
		scene:  &Scene{Title: strings.Join(i.lines, "; "), margin: 0.2 * Em},
		size:   Point{(high.X - low.X) * scale, (high.Y - low.Y) * scale},
		origin: Point{-(low.X + high.X) / 2 * scale, -(low.Y + high.Y) / 2 * scale},
	}
	m.scene.include(scene.flat(), m.origin, scale, func(name string) string { return name })
	i.drawn.Store(m)
	return m
}

// include adds the contents of another scene, scaled and then moved.
func (s *Scene) include(other *Scene, at Point, scale float64, rename func(string) string) {
	move := func(p Point) Point { return Point{at.X + p.X*scale, at.Y + p.Y*scale} }
	for _, shape := range other.shapes {
		s.check()
		shape.points = slices.Clone(shape.points)
		for i, p := range shape.points {
			shape.points[i] = move(p)
		}
		shape.radius *= scale
		shape.style.Width *= scale
		s.shapes = append(s.shapes, shape)
	}
	for _, l := range other.labels {
		l.at, l.name, l.frame = move(l.at), rename(l.name), Point{l.frame.X * scale, l.frame.Y * scale}
		l.font.Scale *= scale
		s.labels = append(s.labels, l)
	}
}

// paintOn adds the label's picture to a scene. Its nodes are named after the label's.
func (l placedLabel) paintOn(s *Scene) {
	s.include(l.Scene(), l.middle(), 1, func(name string) string {
		if name == "" || l.name == "" {
			return ""
		}
		return l.name + "-" + name
	})
}

// flat returns the scene with each inset's contents in its place, under an empty frame if it has a name.
func (s *Scene) flat() *Scene {
	flat := &Scene{Title: s.Title, Guard: s.Guard, margin: s.margin, shapes: slices.Clip(s.shapes)}
	for _, l := range s.labels {
		if !l.IsPicture() {
			flat.labels = append(flat.labels, l)
			continue
		}
		l.paintOn(flat)
		if l.name != "" {
			flat.labels = append(flat.labels, placedLabel{at: l.middle(), font: Font{Colour: Black, Scale: 1}, name: l.name, frame: l.size()})
		}
	}
	return flat
}
