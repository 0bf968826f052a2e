package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/dustin/go-humanize"

	"cgl/eval"
	"cgl/eval/session"
	"cgl/lang"
	"cgl/stdlib/explore"
)

// The most that one run shows, so that the page stays quick.
const (
	maxText     = 200_000
	maxPictures = 8 << 20
	maxEvents   = 1000
	// gathering is how long printed text waits for more.
	gathering = 50 * time.Millisecond
)

var errEnough = errors.New("the statements that were asked for have run")

// A run turns what comes of a cell into events.
type run struct {
	*Worker
	request request
	boards  int

	// The timer of printed, and progress, come from other goroutines.
	lock    sync.Mutex
	printed strings.Builder
	// These count what has been shown, and leftOut the bytes of text that have not.
	text, pictures, events, leftOut int
}

func (w *Worker) run(ctx context.Context, request request) (done event, err error) {
	r, assignments := &run{Worker: w, request: request}, w.session.Assignments()
	w.files.listen(r.offer)
	w.luck.Store(0)
	w.files.uses.Store(0)
	listener := session.Listener{
		Result: r.show, Output: r, Log: logWriter{r}, Ask: r.ask,
		Note: func(text string) { r.tell(event{Kind: "note", Text: text}) },
		Page: func(page string) { r.offer(event{Kind: "page", Text: page}) },
		Progress: func(p *session.Progress) {
			if p != nil {
				w.send(event{ID: request.ID, Kind: "progress", Text: p.String()})
			}
		},
		Ended: func(err error) error {
			// Every run ends here, and a next statement may never give way to the timer.
			if r.flush(); err == nil {
				if done.Statements++; done.Statements == request.Statements {
					return errEnough
				}
			}
			return err
		},
	}
	if err = w.session.Run(ctx, &lang.Source{Name: request.Name, Text: request.Text}, listener); errors.Is(err, errEnough) {
		err = nil
	}
	if r.leftOut > 0 {
		w.send(event{ID: request.ID, Kind: "note", Text: fmt.Sprintf(
			`%s more of text is left out; save("all.txt", x) downloads the whole of a value`, humanize.Bytes(uint64(r.leftOut)))})
	}
	done.Effects = effects{w.session.Assignments() - assignments, w.luck.Load(), w.files.uses.Load()}
	return done, err
}

// fitting returns as much of text as there is room to show.
func (r *run) fitting(text string) string {
	if r.script {
		return text
	}
	room := maxText - r.text
	if r.events >= maxEvents {
		room = 0
	}
	if len(text) > room {
		r.leftOut += len(text) - room
		r.text = maxText
		return strings.ToValidUTF8(text[:room], "")
	}
	r.text += len(text)
	return text
}

// Write takes what the program prints.
func (r *run) Write(text []byte) (int, error) {
	r.lock.Lock()
	defer r.lock.Unlock()
	shown := r.fitting(string(text))
	if r.printed.Len() == 0 && shown != "" {
		time.AfterFunc(gathering, r.flush)
	}
	r.printed.WriteString(shown)
	return len(text), nil
}

func (r *run) flush() {
	r.lock.Lock()
	defer r.lock.Unlock()
	if r.printed.Len() > 0 {
		r.send(event{ID: r.request.ID, Kind: "output", Text: r.printed.String()})
		r.printed.Reset()
	}
}

func (r *run) tell(e event) {
	r.flush()
	r.lock.Lock()
	defer r.lock.Unlock()
	whole := e.Text
	if e.Text = r.fitting(whole); e.Text != "" || whole == "" && r.events < maxEvents {
		e.ID, r.events = r.request.ID, r.events+1
		r.send(e)
	}
}

// offer is for what the user must see, however much has been shown.
func (r *run) offer(e event) {
	r.flush()
	e.ID = r.request.ID
	r.send(e)
}

type logWriter struct{ *run }

func (l logWriter) Write(text []byte) (int, error) {
	l.tell(event{Kind: "note", Text: strings.TrimSuffix(string(text), "\n")})
	return len(text), nil
}

func (r *run) show(result session.Result) (err error) {
	e, format := event{Kind: "result"}, eval.Display
	if r.script {
		format = eval.Plain
	}
	if e.Text, err = result.Render(format); err != nil {
		return err
	}
	if !r.script {
		e.Gloss, _ = result.Render(eval.Gloss) // the answer is whole without one
		if err := r.draw(result, &e); errors.Is(err, session.ErrInterrupted) {
			return err
		} else if err != nil {
			defer r.tell(event{Kind: "note", Text: "this is not drawn: " + session.Describe(err).Message})
		}
	}
	r.tell(e)
	return nil
}

// draw adds the result's picture to e, if it has one. A position is kept, to be played.
func (r *run) draw(result session.Result, e *event) error {
	formats, err := result.Formats()
	if err != nil || !slices.Contains(formats, eval.SVG) {
		return err
	}
	var svg string
	var board *explore.Picture
	err = result.Examine(func(in *eval.Interpreter, v eval.Value) (err error) {
		if explore.IsPosition(v) && !result.Interim() {
			board = new(explore.Draw(in, v))
		} else {
			svg, err = result.Render(eval.SVG)
		}
		return err
	})
	size := len(svg) + len(cmp.Or(board, &explore.Picture{}).SVG)
	if err != nil || r.pictures+size > maxPictures {
		return cmp.Or(err, errors.New(`a cell shows at most 8 MiB of pictures; save("picture.svg", x) downloads one`))
	}
	if r.pictures, e.SVG, e.Picture = r.pictures+size, svg, board; board != nil {
		r.boards++
		e.Name = fmt.Sprintf("%s.%d", r.request.Key, r.boards)
		result.Keep(e.Name)
	}
	return nil
}

func (r *run) ask(ctx context.Context, question eval.Question) (string, error) {
	if r.script {
		return "", io.EOF
	}
	select {
	case <-r.answers: // it came too late for an earlier question
	default:
	}
	r.offer(event{Kind: "ask", Text: question.Prompt, Choices: question.Choices})
	select {
	case answer := <-r.answers:
		return answer, nil
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}
