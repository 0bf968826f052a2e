// Package session runs a user's text, and tells a front end what comes of it. The
// prompt, scripts, JSON lines and golden files all use it. It knows no terminal,
// signal or file system, and so builds for WebAssembly.
package session

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"cgl/eval"
	"cgl/lang"
)

// The reasons that work is stopped from outside. A front end ends its context
// with the cause ErrInterrupted.
var (
	ErrInterrupted = errors.New("interrupted")
	ErrTimeLimit   = errors.New("stopped at the time limit")
)

// Config holds what lasts for a whole session. The zero Config has no files and no limits.
type Config struct {
	Host eval.Host
	// Interactive keeps the last result as _, and repeats notes for each statement.
	Interactive bool
	// StatementTimeout bounds each statement. [WithTimeLimit] bounds a whole run.
	StatementTimeout time.Duration
	MaxMemory        int64
	Seed             uint64
	Args             []string
	// The rest are those of [eval.Options].
	Chance      func(eval.Luck)
	Jobs        int
	Shard       eval.Shard
	PoisonFreed bool
}

// A Listener hears of a run as it goes. Any field may be nil. An error from one
// fails the statement.
type Listener struct {
	// Result gets each result that is to be shown.
	Result func(Result) error
	// Output takes what the program prints, and Log its timings.
	Output, Log io.Writer
	// Note remarks on how the program was read.
	Note func(text string)
	// Progress hears of a long statement from another goroutine, several times a
	// second, and gets nil when there is no more to show.
	Progress func(*Progress)
	// Ask gets a line from the user, or io.EOF.
	Ask func(context.Context, eval.Question) (string, error)
	// Page shows a web page in place. Without it, the host opens a browser.
	Page func(html string)
	// Ended hears of the end of each statement, with its error or nil, and of a
	// text that cannot be parsed. The run goes on unless it returns an error.
	// Without it, the first error ends the run.
	Ended func(error) error
}

// A Session holds a user's variables. It serves one goroutine at a time.
type Session struct {
	config Config
	in     *eval.Interpreter
	// listener and watcher belong to the current run.
	listener Listener
	watcher  watcher
}

// New returns a session with no variables.
func New(library *eval.Library, config Config) *Session {
	s := &Session{config: config}
	s.in = eval.New(library, eval.Options{
		Host: config.Host, Output: relay{&s.listener.Output}, Log: relay{&s.listener.Log},
		Show: s.show, Note: s.note, Ask: s.ask, Browse: s.browse, RepeatNotes: config.Interactive,
		MaxMemory: config.MaxMemory, Seed: config.Seed, Args: config.Args,
		Jobs: config.Jobs, Shard: config.Shard, Chance: config.Chance, PoisonFreed: config.PoisonFreed,
	})
	return s
}

// Read reads a script from a host, which need not be the one that it will run with.
func Read(ctx context.Context, host eval.Host, name string, maxMemory int64) (*lang.Source, error) {
	return New(eval.NewLibrary(), Config{Host: host, MaxMemory: maxMemory}).read(ctx, name)
}

func (s *Session) read(ctx context.Context, name string) (source *lang.Source, err error) {
	stop := s.in.Run(ctx, func() error {
		source, err = s.in.ReadSource(name)
		return nil
	})
	if stop != nil {
		return nil, fmt.Errorf("reading %s: %w", name, stop)
	}
	return source, err
}

// Run parses all of source, and then runs its statements until ctx ends. A source
// that is one line such as "help join" prints that help. An error in the program
// is a [*lang.Error] or an [*eval.Error]; see [Describe].
func (s *Session) Run(ctx context.Context, source *lang.Source, listener Listener) error {
	s.listener = listener
	defer func() { s.listener = Listener{} }()
	if topic, ok := HelpRequest(source.Text); ok {
		return s.ended(s.printHelp(topic))
	}
	parsed := false
	err := s.in.RunSource(ctx, source, func(step eval.Step) error {
		parsed = true
		failure := s.take(ctx, step)
		if err := s.ended(failure); err != nil || ctx.Err() == nil {
			return err
		}
		return failure
	})
	if err != nil && !parsed {
		return s.ended(err)
	}
	return err
}

func (s *Session) take(ctx context.Context, step eval.Step) error {
	ctx, cancel := WithTimeLimit(ctx, s.config.StatementTimeout)
	defer cancel()
	s.watcher.start(s.in, s.listener.Progress)
	defer s.watcher.stop()
	return step(ctx)
}

func (s *Session) ended(err error) error {
	if s.listener.Ended == nil {
		return err
	}
	return s.listener.Ended(err)
}

func (s *Session) show(ctx context.Context, result eval.Result) error {
	// A result is kept even if it is hidden, or too long to format.
	if s.config.Interactive && !result.Interim {
		s.in.Keep("_", result)
	}
	if !result.Shown || s.listener.Result == nil {
		return nil
	}
	return s.listener.Result(Result{ctx, s.in, result})
}

func (s *Session) note(text string) {
	if s.listener.Note != nil {
		s.listener.Note(text)
	}
}

func (s *Session) ask(ctx context.Context, question eval.Question) (string, error) {
	if s.listener.Ask == nil {
		return "", io.EOF
	}
	s.watcher.stop()
	defer s.watcher.start(s.in, s.listener.Progress)
	return s.listener.Ask(ctx, question)
}

func (s *Session) browse(ctx context.Context, page string) error {
	if s.listener.Page == nil {
		return s.in.Host().Browse(ctx, page)
	}
	s.listener.Page(page)
	return nil
}

// Reserve stops the statement unless so many more bytes would fit in memory. It
// is for a listener's Output that keeps what it is given.
func (s *Session) Reserve(bytes int, what string) { s.in.Guard().Reserve(int64(bytes), 1, what) }

// Assignments is [eval.Interpreter.Assignments].
func (s *Session) Assignments() uint64 { return s.in.Assignments() }

// A relay writes to whichever writer is there at the time.
type relay struct{ to *io.Writer }

func (r relay) Write(text []byte) (int, error) {
	if *r.to == nil {
		return len(text), nil
	}
	return (*r.to).Write(text)
}

// WithTimeLimit returns a context that ends with [ErrTimeLimit]. Zero is no limit.
func WithTimeLimit(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if limit == 0 {
		return ctx, func() {}
	}
	return context.WithTimeoutCause(ctx, limit, fmt.Errorf("%w of %s (--timeout)", ErrTimeLimit, limit))
}
