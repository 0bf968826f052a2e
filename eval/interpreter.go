package eval

import (
	"context"
	"hash/maphash"
	"io"
	"maps"
	"reflect"
	"slices"
	"time"

	"cgl/engine"
	"cgl/engine/limit"
	"cgl/internal/atomic"
)

// Options connect an interpreter to its surroundings. The zero Options are
// silent, reach no file and set no limit on memory.
type Options struct {
	Host   Host
	Output io.Writer         // for print
	Log    io.Writer         // for timings
	Note   func(text string) // for remarks on how the program was read
	// Show gets each result but none, even one that is not to be shown. Without
	// it, results are printed.
	Show func(context.Context, Result) error
	Ask  func(context.Context, Question) (string, error)
	// Browse shows a web page, in place of the host.
	Browse func(ctx context.Context, page string) error
	// Chance hears, also from forks, whenever the dice or the clock decide a result.
	Chance func(Luck)
	// RepeatNotes gives a reminder for each statement, not once a run.
	RepeatNotes bool
	MaxMemory   int64
	Seed        uint64
	Args        []string
	// Jobs is how many forks share a [Job]. Zero is one for each core.
	Jobs  int
	Shard Shard
	// PoisonFreed is for tests: see [engine.Store.PoisonFreed].
	PoisonFreed bool
}

// An Interpreter holds variables and a store of games. It serves one goroutine.
type Interpreter struct {
	library  *Library
	options  Options
	guard    *limit.Guard
	store    *engine.Store
	globals  *namespace
	hashSeed maphash.Seed
	boxes    gameBoxes
	stack    callStack
	tracker  tracker
	imports  importer
	notes    notebook
	// states holds a *T for each type T given to StateOf.
	states  map[reflect.Type]any
	history history

	// fork is nil unless this is one. forkCount numbers all the forks of one root.
	fork      *fork
	forkCount *atomic.Int32
	bonds     bonds
	idleForks []*Interpreter
	spreads   []*spread
	// nextPause is when forks may next be held up for a collection.
	nextPause      time.Time
	ranOutOfMemory bool
}

// New returns an interpreter with the built-ins of library.
func New(library *Library, options Options) *Interpreter {
	if options.Host == nil {
		options.Host = NoFiles{}
	}
	if options.Output == nil {
		options.Output = io.Discard
	}
	if options.Log == nil {
		options.Log = io.Discard
	}
	if options.Browse == nil {
		options.Browse = options.Host.Browse
	}
	if options.Chance == nil {
		options.Chance = func(Luck) {}
	}
	guard := limit.NewGuard(options.MaxMemory)
	in := &Interpreter{
		library: library, options: options, guard: guard, store: engine.NewStore(guard),
		globals: newNamespace(), hashSeed: maphash.MakeSeed(), states: map[reflect.Type]any{},
		forkCount: new(atomic.Int32),
	}
	if options.PoisonFreed {
		in.store.PoisonFreed()
	}
	args := make([]Value, len(options.Args))
	for i, arg := range options.Args {
		args[i] = NewString(string([]rune(arg)))
	}
	in.Define("args", NewList(args))
	return in
}

// Library returns the built-ins.
func (in *Interpreter) Library() *Library { return in.library }

// Options returns what the interpreter was made with.
func (in *Interpreter) Options() Options { return in.options }

// Guard returns what stops the interpreter's work and hears of its progress.
func (in *Interpreter) Guard() *limit.Guard { return in.guard }

// Store returns the store of games.
func (in *Interpreter) Store() *engine.Store { return in.store }

// StateOf returns the interpreter's own T, which create makes on first use.
// Built-ins keep their tables there.
func StateOf[T any](in *Interpreter, create func(*Interpreter) *T) *T {
	key := reflect.TypeFor[T]()
	state, ok := in.states[key].(*T)
	if !ok {
		state = create(in)
		in.states[key] = state
	}
	return state
}

// Define binds a variable.
func (in *Interpreter) Define(name string, value Value) {
	in.bind(in.globals.cell(name), value)
}

// Assignments counts those that have been made to the variables at the top level.
func (in *Interpreter) Assignments() (count uint64) {
	for _, c := range in.globals.cells {
		count += c.version
	}
	return count
}

// Luck is what [Options.Chance] hears of.
type Luck uint8

// The dice are thrown, or work beats the clock or does not.
const (
	Drawn Luck = iota + 1
	InTime
	OutOfTime
)

// NoteChance tells [Options.Chance].
func (in *Interpreter) NoteChance(luck Luck) { in.options.Chance(luck) }

// Names returns the names of the variables and the built-ins, sorted.
func (in *Interpreter) Names() []string {
	names := slices.AppendSeq(in.globals.names(in), maps.Keys(in.library.builtins))
	slices.Sort(names)
	return slices.Compact(names)
}
