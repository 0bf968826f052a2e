// Package worker is the page's interpreter: a session that takes requests and sends
// events, both as JSON. It needs no browser, so that it can be tested anywhere.
package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf16"

	"cgl/cmd/playground/internal/worksheet"
	"cgl/eval"
	"cgl/eval/session"
	"cgl/stdlib"
)

// A Worker does one job at a time: a run, or work on a board. It answers other requests even then.
type Worker struct {
	post      func(message []byte)
	library   *eval.Library
	maxMemory int64
	files     *folder
	answers   chan string
	// luck is a hash of all that chance has decided in this run.
	luck atomic.Uint64

	mutex sync.Mutex
	// spare has no variables, and gives help and completion while session is at a job.
	session, spare *session.Session
	// script says to answer as the command does to a script, with plain text and all of it.
	script bool
	// stop is nil unless there is a job.
	stop context.CancelCauseFunc
}

// New returns a worker that hands its events to post.
func New(maxMemory int64, post func(message []byte)) *Worker {
	w := &Worker{post: post, library: stdlib.Library(), maxMemory: maxMemory, files: newFolder(), answers: make(chan string, 1)}
	w.spare = session.New(w.library, session.Config{})
	w.reset(false)
	return w
}

func (w *Worker) reset(script bool) {
	w.script = script
	w.session = session.New(w.library, session.Config{
		Host: w.files, Interactive: !script, MaxMemory: w.maxMemory,
		Chance: func(luck eval.Luck) { w.luck.Store(eval.Mix(w.luck.Load(), uint64(luck))) },
	})
}

func (w *Worker) send(e event) {
	message, _ := json.Marshal(e) // strings and finite numbers cannot fail
	w.post(message)
}

// Handle takes a request. It returns without waiting for a job.
func (w *Worker) Handle(message []byte) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	var r request
	var done event
	err := json.Unmarshal(message, &r)
	switch job := w.jobFor(r.Kind); {
	case err != nil:
	case job == nil:
		done, err = w.answer(r)
	case w.stop != nil:
		err = errors.New("the interpreter is at other work")
	default:
		w.start(r, job)
		return
	}
	w.finish(r, done, err)
}

type job func(context.Context, request) (event, error)

func (w *Worker) jobFor(kind string) job {
	switch kind {
	case "run":
		return w.run
	case "look", "judge", "reply":
		return w.examineBoard
	case "reset":
		return func(_ context.Context, r request) (event, error) { w.reset(r.Script); return event{}, nil }
	case "forget":
		return func(_ context.Context, r request) (event, error) { w.session.Forget(r.Name); return event{}, nil }
	}
	return nil
}

func (w *Worker) start(r request, do job) {
	ctx, stop := context.WithCancelCause(context.Background())
	w.stop = stop
	go func() {
		done, err := do(ctx, r)
		w.mutex.Lock()
		defer w.mutex.Unlock()
		stop(nil)
		w.stop = nil
		w.finish(r, done, err)
	}()
}

func (w *Worker) finish(r request, done event, err error) {
	if done.ID, done.Kind = r.ID, "done"; err != nil {
		f := session.Describe(err)
		done.Failure = &failure{Message: f.Message, Report: f.Report, Stopped: errors.Is(err, session.ErrInterrupted)}
		if f.Source != nil && len(f.Source.Text) <= worksheet.MaxBytes {
			units := func(offset int) int {
				return len(utf16.Encode([]rune(f.Source.Text[:min(offset, len(f.Source.Text))])))
			}
			done.Failure.Source, done.Failure.From, done.Failure.To = f.Source.Text, units(f.Span.Start), units(f.Span.End)
		}
	}
	w.send(done)
}

// answer serves the requests that need not wait for a job to end.
func (w *Worker) answer(r request) (done event, err error) {
	idle := w.spare
	if w.stop == nil {
		idle = w.session
	}
	switch r.Kind {
	case "stop":
		if w.stop != nil {
			w.stop(session.ErrInterrupted)
		}
	case "answer":
		select {
		case w.answers <- r.Text:
		default: // one is waiting already
		}
	case "complete":
		var start int
		start, done.Choices = idle.Complete(r.Text, len(r.Text))
		done.Text = r.Text[start:]
	case "help":
		done.Text, err = idle.Help(strings.TrimSpace(r.Text))
	case "helpAt":
		done.Text, _ = idle.HelpAt(r.Text+r.After, len(r.Text))
	case "open":
		done.Cells, err = worksheet.Read(r.Name, r.Data)
	case "file":
		if _, err = worksheet.Text(r.Name, r.Data); err == nil {
			err = w.files.put(r.Name, r.Data)
		}
	case "saved":
		err = w.files.put(r.Name, []byte(r.Text))
	default:
		err = fmt.Errorf("there is no request %q", r.Kind)
	}
	return done, err
}
