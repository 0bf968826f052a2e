package moves

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"cgl/engine"
	"cgl/engine/search"
	"cgl/eval"
	"cgl/internal/textwidth"
	"cgl/stdlib/internal/conventions"
	"cgl/stdlib/internal/forms"
	"cgl/stdlib/internal/kit"
	"cgl/stdlib/internal/rulesets"
)

func playBuiltin() *eval.Builtin {
	return &eval.Builtin{
		Name: "play", Params: "p, human =, first =, misere =",
		Doc: `Plays p against you. You are the player human, and first moves first; both default to "L". Answer with the number of a move, ` +
			"or hint, undo or quit. The engine wins whenever it can. With misere = true the player who cannot move wins. " +
			"A scoring game, or a position whose rules keep a score, is played for the score. A script reads the answers from standard input.",
		Examples: kit.Examples(`play(1, human = "R")`, "1\nLeft moves.\n0\nRight cannot move, so Left wins."),
		Run: forms.RefusingNormalPlay(kit.Fn4(kit.APlayable, kit.Optional(kit.APlayer, engine.Left), kit.Optional(kit.APlayer, engine.Left), forms.AConvention,
			func(in *interp, p value, human, first engine.Player, convention search.Convention) (value, error) {
				m := match{in: in, human: human, convention: convention}
				m.scored = conventions.IsScoringGame(p) || convention == search.Normal && rulesets.KeepsScore(p)
				if m.scored && convention == search.Misere {
					return nil, kit.Blame(3, errors.New("a scoring game is won by its score, so it has no misère play"))
				}
				return eval.None, m.play(turn{p, first})
			})),
	}
}

// A turn is a position with a player to move.
type turn struct {
	position value
	mover    engine.Player
}

// A match is one game between the user and the engine.
type match struct {
	in         *interp
	human      engine.Player
	convention search.Convention
	// scored says that the players want a high and a low score, and not the last move.
	scored bool
	// earlier holds the user's turns before this one.
	earlier []turn
	// plan serves a game that may cycle, once it is wanted.
	plan *plan
}

var errQuit = errors.New("quit")

func (m *match) say(format string, args ...any) error {
	_, err := fmt.Fprintf(m.in.Options().Output, format+"\n", args...)
	return err
}

func (m *match) options(now turn) ([]value, error) {
	if m.scored {
		return scoringOptions(m.in, now)
	}
	return kit.OptionsOf(m.in, now.position, now.mover)
}

func (m *match) play(now turn) error {
	if m.scored {
		// Rules that give no guaranteed game are refused before any move is made.
		if _, err := conventions.FinalScore(m.in, now.position, now.mover); err != nil {
			return kit.Blame(0, err)
		}
	}
	for {
		m.in.Guard().Check()
		if err := m.in.Show(pictured(m.in, now.position)); err != nil {
			return err
		}
		options, err := m.options(now)
		switch options = m.in.NewSet(options).Members(m.in); {
		case err != nil:
		case len(options) == 0:
			return m.conclude(now)
		case now.mover == m.human:
			now, err = m.humanMove(now, options)
		default:
			now, err = m.engineMove(now, options)
		}
		if errors.Is(err, errQuit) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// pictured returns the board of v, or v itself if it has none.
func pictured(in *interp, v value) value {
	if drawable, ok := v.(kit.Drawable); ok && eval.Is[eval.Valued](v) {
		if picture, err := drawable.AsPicture(in); err == nil {
			return picture
		}
	}
	return v
}

// Winner returns who has won a position in which the player to move has no move, if either has.
func Winner(in *interp, position value, mover engine.Player, convention search.Convention) (winner engine.Player, decided bool, err error) {
	for _, player := range [...]engine.Player{mover, mover.Opponent()} {
		if won, err := forms.Wins(in, position, player, player == mover, convention); err != nil || won {
			return player, err == nil, err
		}
	}
	return mover, false, nil
}

func (m *match) conclude(end turn) error {
	if m.scored {
		score, err := conventions.FinalScore(m.in, end.position, end.mover)
		if err != nil {
			return err
		}
		return m.say("%s cannot move, and the score is %s.", end.mover.Name(), score.RatString())
	}
	winner, decided, err := Winner(m.in, end.position, end.mover, m.convention)
	switch {
	case err != nil:
		return err
	case decided:
		return m.say("%s cannot move, so %s wins.", end.mover.Name(), winner.Name())
	}
	return m.say("%s cannot move, and neither player wins.", end.mover.Name())
}

// BestMove returns the move that play's engine would win or draw with, or nil.
func BestMove(in *interp, position value, mover engine.Player) (value, error) {
	move, _, err := (&match{in: in, convention: search.Normal}).bestMove(turn{position, mover})
	return move, err
}

// bestMove returns a move that wins, or else one that draws, or else nil.
func (m *match) bestMove(now turn) (move value, wins bool, err error) {
	if m.plan == nil && kit.MayCycle(now.position) {
		if m.plan, err = newPlan(m.in, now, m.convention); err != nil {
			return nil, false, err
		}
	}
	if m.plan != nil {
		return m.plan.bestMove(m.in, now)
	}
	move, err = forms.WinningMove(m.in, now.position, now.mover, m.convention)
	if move == eval.None {
		return nil, false, err
	}
	return move, true, err
}

func (m *match) engineMove(now turn, options []value) (turn, error) {
	move, err := m.choose(now, options)
	if err != nil {
		return now, err
	}
	return turn{move, m.human}, m.say("%s moves.", now.mover.Name())
}

func (m *match) choose(now turn, options []value) (value, error) {
	if m.scored {
		best, _, err := bestScore(m.in, options, now.mover)
		return options[best], err
	}
	move, _, err := m.bestMove(now)
	if move == nil {
		move = options[0]
	}
	return move, err
}

func (m *match) humanMove(now turn, options []value) (turn, error) {
	question := eval.Question{Prompt: fmt.Sprintf("Your move as %s (1 to %d, hint, undo or quit): ", m.human.Name(), len(options))}
	for i := range options {
		question.Choices = append(question.Choices, strconv.Itoa(i+1))
	}
	question.Choices = append(question.Choices, "hint", "undo", "quit")
	err := m.say("%s", menu(m.in, options))
	for err == nil {
		var answer string
		if answer, err = m.in.Ask(question); err != nil {
			break
		}
		answer = strings.ToLower(strings.TrimSpace(answer))
		switch number, _ := strconv.Atoi(strings.TrimRight(answer, ").")); {
		case 1 <= number && number <= len(options):
			m.earlier = append(m.earlier, now)
			return turn{options[number-1], m.human.Opponent()}, nil
		case answer == "quit":
			return now, errQuit
		case answer == "hint":
			err = m.hint(now, options)
		case answer == "undo" && len(m.earlier) > 0:
			now, m.earlier = m.earlier[len(m.earlier)-1], m.earlier[:len(m.earlier)-1]
			m.plan = nil // it may have been made later
			return now, nil
		case answer == "undo":
			err = m.say("You have made no move to undo.")
		default:
			err = m.say("%.40q is not offered. Answer with a number from 1 to %d, or hint, undo or quit.", answer, len(options))
		}
	}
	if errors.Is(err, io.EOF) {
		return now, errQuit
	}
	return now, err
}

func (m *match) hint(now turn, options []value) error {
	if m.scored {
		best, score, err := bestScore(m.in, options, now.mover)
		if err != nil {
			return err
		}
		return m.say("Move %d is best, for a score of %s.", best+1, score.RatString())
	}
	move, wins, err := m.bestMove(now)
	if err != nil {
		return err
	}
	for i, option := range options {
		switch {
		case move == nil || !option.Same(m.in, move):
		case wins:
			return m.say("Move %d wins.", i+1)
		default:
			return m.say("No move wins, but move %d draws.", i+1)
		}
	}
	return m.say("No move wins against best play.")
}

// menu sets the numbered options side by side, in as many rows as they need.
func menu(in *interp, options []value) string {
	const pageWidth, gap = 80, 3
	var page, row []string
	used := 0
	for i, option := range options {
		number, lines := strconv.Itoa(i+1)+") ", strings.Split(in.Text(pictured(in, option)), "\n")
		width := 0
		for _, line := range lines {
			width = max(width, len(number)+textwidth.Of(line))
		}
		if used > 0 && used+width > pageWidth {
			if page = append(page, row...); len(row) > 1 {
				page = append(page, "")
			}
			row, used = nil, 0
		}
		for j, line := range lines {
			if j == len(row) {
				row = append(row, "")
			}
			row[j] += strings.Repeat(" ", used-textwidth.Of(row[j])) + number + line
			number = strings.Repeat(" ", len(number))
		}
		used += width + gap
	}
	return strings.Join(append(page, row...), "\n")
}
