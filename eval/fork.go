package eval

import (
	"cmp"
	"context"
	"maps"
	"reflect"
	"slices"
	"strings"
	"weak"

	"cgl/internal/atomic"
)

// A fork is what an interpreter has that works for another, on a goroutine of its own.
//
// The two share games, compiled code and values, none of which changes. The fork has
// its own stack, guard and built-ins' tables, and its own part of each [Local]. It
// sees variables as they were when it was set to work, and what it would say is kept
// for its parent to say in turn.
type fork struct {
	// number is one that no other fork of the same root has.
	number int
	// depth counts its ancestors.
	depth int
	// frozen has a copy of each variable that an ancestor may still assign, and recent
	// the answers of late, which spare most look-ups.
	frozen map[*cell]*cell
	recent [cellTags]struct{ asked, seen *cell }

	// remarks is what has been said in the present batch, and item the place in it.
	remarks []remark
	item    int
}

// A remark is printed text, a timing, a note or a shown value.
type remark struct {
	item    int
	printed string
	shown   Value
	repeat  func(parent *Interpreter) error `games:"none"`
}

func (f *fork) say(r remark) {
	r.item = f.item
	f.remarks = append(f.remarks, r)
}

func (f *fork) takeRemarks() []remark {
	remarks := f.remarks
	f.remarks, f.item = nil, 0
	return remarks
}

// repeat says the remarks up to an item, and returns the rest.
func (in *Interpreter) repeat(remarks []remark, item int) (rest []remark, err error) {
	for ; len(remarks) > 0 && remarks[0].item <= item && err == nil; remarks = remarks[1:] {
		if r := remarks[0]; r.repeat != nil {
			err = r.repeat(in)
		} else {
			_, err = in.options.Output.Write([]byte(r.printed))
		}
	}
	return remarks, err
}

// ForkDepth is 0 for the user's interpreter, 1 for one that works for it, and so on.
func (in *Interpreter) ForkDepth() int {
	if in.fork == nil {
		return 0
	}
	return in.fork.depth
}

// Printed returns what a fork has printed for the item that it is working on.
func (in *Interpreter) Printed() string {
	remarks := in.fork.remarks
	first := len(remarks)
	for first > 0 && remarks[first-1].item == in.fork.item {
		first--
	}
	var text strings.Builder
	for _, r := range remarks[first:] {
		text.WriteString(r.printed)
	}
	return text.String()
}

type writerFunc func(text string)

func (write writerFunc) Write(text []byte) (int, error) {
	write(string(text))
	return len(text), nil
}

func (in *Interpreter) newFork() *Interpreter {
	f, options := &fork{number: int(in.forkCount.Add(1) - 1)}, in.options
	options.Jobs, options.Ask = 1, nil
	options.Output = writerFunc(func(text string) { f.say(remark{printed: text}) })
	options.Log = writerFunc(func(text string) {
		f.say(remark{repeat: func(parent *Interpreter) error {
			_, err := parent.options.Log.Write([]byte(text))
			return err
		}})
	})
	var forked *Interpreter
	options.Show = func(_ context.Context, result Result) error {
		if result.Interim && result.Shown {
			f.say(remark{shown: forked.share(result.Value), repeat: func(parent *Interpreter) error { return parent.Show(result.Value) }})
		}
		return nil
	}
	guard := in.guard.Fork()
	forked = &Interpreter{
		library: in.library, options: options, guard: guard, store: in.store.Fork(guard),
		globals: in.globals, hashSeed: in.hashSeed, states: map[reflect.Type]any{},
		fork: f, forkCount: in.forkCount,
	}
	return forked
}

// takeFork returns a fork that sees these variables. An idle one still has its tables.
func (in *Interpreter) takeFork(frozen map[*cell]*cell) (forked *Interpreter) {
	if last := len(in.idleForks) - 1; last >= 0 {
		forked, in.idleForks = in.idleForks[last], in.idleForks[:last]
	} else {
		forked = in.newFork()
	}
	forked.fork.frozen, forked.fork.depth = frozen, in.ForkDepth()+1
	forked.notes = notebook{}
	// All that it has been given is older than what it makes, and may have been assigned.
	forked.tracker.births = max(forked.tracker.births, in.tracker.births)
	forked.tracker.changes++
	if in.tracker.current.memory != nil {
		// An entry that the parent is computing depends on what the fork reads.
		forked.tracker.current = tracking{new(Memory), forked.tracker.births}
	}
	return forked
}

func (in *Interpreter) returnFork(forked *Interpreter) {
	*forked.fork = fork{number: forked.fork.number}
	if used := forked.tracker.current.memory; used != nil {
		in.inherit(in.tracker.current, used)
	}
	forked.tracker.current = tracking{}
	in.idleForks = append(in.idleForks, forked)
}

// freeze copies the variables that running code can assign: those of its frames, and
// of their files. Any other will never change again.
func (in *Interpreter) freeze() map[*cell]*cell {
	frozen := map[*cell]*cell{}
	add := func(c *cell) { frozen[c] = c.copy() }
	var files []*namespace
	if in.fork == nil {
		files = append(files, in.globals)
	} else {
		maps.Copy(frozen, in.fork.frozen)
	}
	for _, fr := range in.stack.frames[:in.stack.depth] {
		for _, c := range fr.cells {
			add(c)
		}
		if names := fr.function.unit.globals; fr.function.statement != nil && !slices.Contains(files, names) {
			files = append(files, names)
		}
	}
	for _, names := range files {
		for _, c := range names.cells {
			add(c)
		}
	}
	return frozen
}

// seen returns the variable c as this interpreter is to see it.
func (in *Interpreter) seen(c *cell) *cell {
	if in.fork == nil {
		return c
	}
	return in.seenByFork(c)
}

func (in *Interpreter) seenByFork(c *cell) *cell {
	recent := &in.fork.recent[c.tag%cellTags]
	if recent.asked != c {
		seen := cmp.Or(in.fork.frozen[c], c)
		if g, ok := seen.value.(*generator); ok && g.maker != in {
			seen = seen.copy()
			seen.value = madeAnewBy(in, g)
		}
		recent.asked, recent.seen = c, seen
	}
	return recent.seen
}

// A Bound value uses the interpreter that made it, as one that is drawn only on demand
// does. It is told which that is when a built-in returns it.
type Bound interface {
	BindTo(in *Interpreter)
}

// bonds are the values that must be readied before another interpreter sees them.
type bonds struct {
	pending []bond
	// pruneAt is the length at which those that Go has freed are next dropped.
	pruneAt int
}

type bond struct {
	isAlive func() bool
	ready   func()
}

// BeforeSharing has ready called with v before any other interpreter can see v, unless
// v is freed first. ready must not hold v.
func BeforeSharing[T any](in *Interpreter, v *T, ready func(*T)) {
	b, held := &in.bonds, weak.Make(v)
	if len(b.pending) >= b.pruneAt {
		b.pending = slices.DeleteFunc(b.pending, func(b bond) bool { return !b.isAlive() })
		b.pruneAt = 2*len(b.pending) + 64
	}
	b.pending = append(b.pending, bond{
		isAlive: func() bool { return held.Value() != nil },
		ready: func() {
			if v := held.Value(); v != nil {
				ready(v)
			}
		},
	})
}

// share readies a value that is to be handed to another interpreter.
func (in *Interpreter) share(v Value) Value {
	if v = settled(v); len(in.bonds.pending) > 0 && !isPlain(v) {
		in.readyForSharing()
	}
	return v
}

// isPlain recognises the commonest results, which hold nothing that is bound.
func isPlain(v Value) bool {
	switch v := v.(type) {
	case nil, gameValue, Int, *rational, Bool, *String:
		return true
	case *List:
		return v.left == nil && v.Depth() <= 2 && !slices.ContainsFunc(v.items, func(item Value) bool { return !isPlain(item) })
	}
	return v == None
}

func (in *Interpreter) readyForSharing() {
	for b := &in.bonds; len(b.pending) > 0; b.pending = b.pending[1:] {
		b.pending[0].ready()
	}
}

// A Local is the part of a value that changes, such as its table of results. Each
// interpreter has a T of its own there, which starts as the zero T.
type Local[T any] struct {
	own   T
	forks atomic.Pointer[[]*T]
}

// Of returns the T that belongs to in.
func (l *Local[T]) Of(in *Interpreter) *T {
	if in.fork == nil {
		return &l.own
	}
	for n := in.fork.number; ; {
		old := l.forks.Load()
		var parts []*T
		if old != nil {
			parts = *old
		}
		if n < len(parts) && parts[n] != nil {
			return parts[n]
		}
		grown := make([]*T, max(len(parts), n+1))
		copy(grown, parts)
		grown[n] = new(T)
		l.forks.CompareAndSwap(old, &grown)
	}
}
