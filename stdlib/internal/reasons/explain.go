package reasons

import (
	"fmt"

	"cgl/engine/forms"
	"cgl/engine/notation"
)

// Explain returns numbered steps from f to its canonical form.
func Explain(trees *forms.Store, f forms.Form, style notation.Style) string {
	w := newWriter(trees, style)
	if f.IsCanonical() {
		w.say("%s is already in canonical form: no option is dominated or reversible.", w.spelled(f))
		return w.String()
	}
	chains, number := trees.Simplify(f), 0
	if len(chains) > 1 {
		w.say("To simplify %s, work from the inside out.", w.text(f))
	}
	for i, steps := range chains {
		switch start := w.text(steps[0].Before); {
		case len(chains) == 1:
			w.say("Simplify %s.", start)
		case i < len(chains)-1:
			w.say("\nSimplify the part %s.", start)
		default:
			w.say("\nNow simplify the whole, %s.", start)
		}
		for _, step := range steps {
			number++
			w.step(number, step)
		}
		w.conclude(steps[len(steps)-1].After)
	}
	return w.String()
}

func (w *writer) step(number int, step forms.Step) {
	var reason, action string
	switch step.Rule {
	case forms.Substitute:
		reason, action = w.substitution(step)
	case forms.Delete:
		reason, action = w.deletion(step)
	case forms.Bypass:
		reason, action = w.bypass(step)
	}
	show := w.text
	if step.After.IsCanonical() {
		show = w.braces
	}
	w.say("%2d. %s\n    %s This leaves %s.", number, reason, action, show(step.After))
}

func (w *writer) substitution(step forms.Step) (reason, action string) {
	reason = "As shown above, " + w.comparisons(step.Options, func(option forms.Form) forms.Form { return forms.Of(option.Value()) }) + "."
	return reason, "An option may be replaced by an equal game."
}

func (w *writer) deletion(step forms.Step) (reason, action string) {
	subject, action := "'s option "+and(w.all(step.Options))+" is", "Delete it."
	if len(step.Options) > 1 {
		subject, action = "'s options "+and(w.all(step.Options))+" are", "Delete them."
	}
	player, taste := step.Player.Name(), [...]string{"greater", "smaller"}[step.Player]
	comparisons := w.comparisons(step.Options, func(forms.Form) forms.Form { return step.Witness })
	return player + subject + " dominated by " + w.text(step.Witness) + ": " + player + " prefers " + taste + " games, and " + comparisons + ".", action
}

func (w *writer) bypass(step forms.Step) (reason, action string) {
	player, option := step.Player.Name(), step.Options[0]
	reason = fmt.Sprintf("%s's option %s is reversible: from %s, %s can answer by moving to %s.\n    As %s, that is no better for %[1]s than the game was before.",
		player, w.text(option), w.spelled(option), step.Player.Opponent().Name(), w.text(step.Witness), w.comparison(step.Witness, step.Before))
	outcome := "of which there are none"
	if replacements := w.trees.Options(step.Witness, step.Player); len(replacements) > 0 {
		outcome = "namely " + and(w.all(replacements))
	}
	return reason, fmt.Sprintf("Bypass it: replace it by %s's options in %s, %s.", player, w.spelled(step.Witness), outcome)
}

func (w *writer) comparisons(options []forms.Form, other func(forms.Form) forms.Form) string {
	texts := make([]string, len(options))
	for i, option := range options {
		texts[i] = w.comparison(option, other(option))
	}
	return and(texts)
}

func (w *writer) conclude(f forms.Form) {
	const done = "No option is dominated or reversible now, so that is the canonical form"
	if w.trees.ShortName(f, notation.ASCII) != "" {
		w.say("%s. Its name is %s.", done, w.text(f))
	} else {
		w.say("%s.", done)
	}
}
