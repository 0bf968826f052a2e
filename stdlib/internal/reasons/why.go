package reasons

import (
	"fmt"
	"slices"
	"strings"

	"cgl/engine"
	"cgl/engine/forms"
	"cgl/engine/notation"
)

// A Subject is a game to play through: a form, or a position that has a name and
// options of its own. A position's Form is the canonical form of its value.
type Subject struct {
	Form    forms.Form
	Name    func(notation.Style) string
	Options func(engine.Player) []Subject
}

type (
	difference = forms.Difference[Subject]
	move       = forms.Move[Subject]
)

// A commentator describes the play in g − h. If h is 0 it leaves it out.
type commentator struct {
	*writer
	alone bool
}

// Why says how g compares with h, and shows the play in g − h that decides it.
func Why(trees *forms.Store, g, h Subject, style notation.Style) string {
	c, start := commentator{newWriter(trees, style), h.Name == nil && h.Form == forms.Form{}}, difference{G: g, H: h}
	c.introduce(start)
	play := forms.Play[Subject]{Games: trees.Games(), Value: Subject.value, Options: c.options}
	for p := engine.Left; p <= engine.Right; p++ {
		c.opening(p, play.Open(start, p))
	}
	if g.Name == nil && h.Name == nil && g.Form.IsCanonical() && g.Form == h.Form {
		c.say("Sums and braces are simplified first. To play a game as you typed it, put it in form(...).")
	}
	return c.String()
}

func (s Subject) value() engine.Game { return s.Form.Value() }

func (c commentator) options(s Subject, p engine.Player) []Subject {
	if s.Options != nil {
		return s.Options(p)
	}
	options := c.trees.Options(s.Form, p)
	subjects := make([]Subject, len(options))
	for i, option := range options {
		subjects[i].Form = option
	}
	return subjects
}

func (c commentator) introduce(d difference) {
	verdict := [...]string{
		engine.Greater:  "%s, because Left wins %s whoever starts.",
		engine.Less:     "%s, because Right wins %s whoever starts.",
		engine.Equal:    "%s, because whoever starts in %s loses.",
		engine.Confused: "%s (they are confused), because whoever starts in %s wins.",
	}[c.trees.Games().Compare(d.G.value(), d.H.value())]
	c.say(verdict, c.standing(d), c.difference(d))
	var definitions []string
	for _, s := range [...]Subject{d.G, d.H} {
		if s.Name != nil || s.Form == (forms.Form{}) {
			continue
		}
		if definition := c.spelled(s.Form); definition != c.name(s) && !slices.Contains(definitions, definition) {
			definitions = append(definitions, definition)
		}
	}
	if len(definitions) > 0 {
		c.say("Recall that %s.", and(definitions))
	}
	if !c.alone {
		c.say("In the part after the minus sign the players swap roles: Left uses Right's options, and Right uses Left's.")
	}
}

func (c commentator) opening(p engine.Player, opening forms.Opening[Subject]) {
	player, opponent := p.Name(), p.Opponent().Name()
	switch {
	case opening.Wins:
		c.say("If %s starts, %[1]s wins by moving %s.\n  %s", player, c.move(opening.Move), c.verdict(opening.Move.After, opponent))
	case len(opening.Losses) == 0:
		c.say("If %s starts, %[1]s has no move, and loses.", player)
	default:
		c.say("If %s starts, %s has an answer to every move:", player, opponent)
	}
	for _, loss := range opening.Losses {
		c.say("  - %s moves %s. %s answers by moving %s.\n    %s", player, c.move(loss.Move), opponent, c.move(loss.Answer), c.verdict(loss.Answer.After, player))
	}
}

func (c commentator) move(m move) string {
	if c.alone {
		return "to " + c.name(m.To)
	}
	part := "first"
	if m.InH {
		part = "second"
	}
	return fmt.Sprintf("the %s part to %s", part, c.name(m.To))
}

// verdict says why the player who must now move in d loses.
func (c commentator) verdict(d difference, loser string) string {
	if !c.alone {
		return fmt.Sprintf("That leaves %s with %s to move, who loses because %s.", c.difference(d), loser, c.standing(d))
	}
	if d.G.Name == nil && d.G.Form == (forms.Form{}) {
		return loser + " then has no move, and loses."
	}
	return fmt.Sprintf("%s must then move, and loses because %s.", loser, c.standing(d))
}

func (c commentator) name(s Subject) string {
	if s.Name != nil {
		return c.math(s.Name(c.style))
	}
	return c.text(s.Form)
}

func (c commentator) standing(d difference) string {
	return c.math(c.name(d.G), " "+c.trees.Games().Compare(d.G.value(), d.H.value()).String()+" ", c.name(d.H))
}

func (c commentator) difference(d difference) string {
	g, h := c.name(d.G), c.name(d.H)
	switch {
	case c.alone:
		return g
	case (strings.ContainsAny(h, "+-") || strings.Contains(h, `\pm`)) && (d.H.Name != nil || c.trees.ShortName(d.H.Form, c.style) != ""):
		h = "(" + h + ")"
	}
	return c.math(g, " - ", h)
}
