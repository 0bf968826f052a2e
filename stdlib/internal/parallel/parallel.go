// Package parallel declares the map that uses every core, with its journal and shards.
package parallel

import (
	"errors"
	"math/rand/v2"
	"time"

	"cgl/engine/limit"
	"cgl/eval"
	"cgl/stdlib/internal/kit"
)

type (
	interp = eval.Interpreter
	value  = eval.Value
)

// Topic returns the built-ins, with their help.
func Topic() eval.Topic {
	return eval.Topic{
		Name: "searches", Title: "Long searches",
		Doc: "A search can use every core, survive being stopped, and be shared among machines. " +
			"--jobs N limits the cores, and --shard K/N does one share of a map that has a journal.",
		Builtins: kit.Builtins{{
			Name: "parallel_map", Params: "f, xs, journal =", Folds: true, Relay: eval.Maps,
			Doc: "The list of f(x) for each item x, worked out on every core. Results, printed lines and errors come in the order of the items, " +
				"and each item has random numbers of its own, so the number of cores changes only the time. " +
				"As what a loop visits, or as the argument of a summary such as tally, it hands the results on and does not keep them. " +
				"With journal = \"run.log\" each result is added to that file, and the same script, run again, does only what is missing.",
			Examples: kit.Examples("parallel_map(birthday, [0, *, ^])", "[0, 1, 2]", "tally(parallel_map(outcome, day(2)))", `{"R": 6, "N": 9, "P": 1, "L": 6}`),
			Streams:  true,
			Run:      kit.Fn3(kit.AFollowedFunction, kit.ACollection, kit.Optional(aJournalName, ""), newMapping),
		}},
	}
}

// A mapping is one call of parallel_map. Its work is done when it is visited.
type mapping struct {
	f  eval.Callable
	xs value
	// total is the number of items, or 0 if that is unknown.
	total int64
	// seed leads to the random numbers of each item.
	seed uint64
	// journal is a file's name or "", and heading the line that it must start with.
	journal, heading string
}

func aJournalName(in *interp, v value) (string, error) {
	name, err := kit.AString(in, v)
	switch {
	case err != nil:
		return "", err
	case name == "":
		return "", errors.New("the name of the journal is empty")
	case in.ForkDepth() > 0:
		return "", errors.New("a map within another parallel_map cannot have a journal; give it to the outer one")
	}
	return name, eval.CheckPath(name)
}

// maxNesting ends a runaway recursion, of which each level has its own forks.
const maxNesting = 1000

func newMapping(in *interp, f eval.Callable, xs value, journal string) (_ value, err error) {
	if in.ForkDepth() >= maxNesting {
		return nil, limit.Errorf("parallel maps lie within one another more than 1,000 deep; use map for all but the outer one")
	}
	m := &mapping{f: f, xs: xs, seed: kit.Randomness(in).Uint64(), journal: journal}
	if sized, ok := xs.(eval.Sized); ok && (eval.IsList(xs) || eval.Is[*eval.Set](xs)) {
		// Only these know their size at no cost.
		size, err := sized.Size(in)
		if err != nil {
			return nil, err
		}
		if n, ok := size.(eval.Int); ok {
			m.total = int64(n)
		}
	}
	if journal != "" {
		m.heading = headingFor(in, journal)
	}
	return eval.NewLazyListOf(m), nil
}

// IsSteady is true because the forks' values are all where the collector finds them.
func (*mapping) IsSteady() bool { return true }

func (m *mapping) Iterate(in *interp, visit func(value) error) error {
	if m.journal != "" {
		return m.iterateWithJournal(in, visit)
	}
	return in.Spread(m.job(m.apply, newMeter(in, m.total).report), visit)
}

// apply returns the task of calling f.
func (m *mapping) apply(worker *interp) eval.Task {
	source, random := new(rand.PCG), kit.Randomness(worker)
	fresh, serial := *rand.New(source), kit.Serial(worker)
	return func(index int64, item value) (value, error) {
		source.Seed(m.seed, eval.Mix(m.seed, uint64(index)))
		*random, *serial = fresh, m.firstSerial(index)
		return worker.Call(m.f, item)
	}
}

func (m *mapping) job(newTask func(*interp) eval.Task, progress func(done int64)) eval.Job {
	return eval.Job{
		Items: m.xs, NewTask: newTask, Progress: progress,
		PrepareFeeder: func(feeder *interp) {
			*kit.Randomness(feeder), *kit.Serial(feeder) = *kit.NewRandomness(m.seed), m.firstSerial(0)
		},
	}
}

// firstSerial numbers the rulesets that an item makes, whichever fork has it.
func (m *mapping) firstSerial(index int64) kit.SerialNumber {
	return kit.SerialNumber(int64(m.seed>>2) + index<<20)
}

// A meter reports progress, and estimates the time left from the pace so far.
type meter struct {
	in    *interp
	began time.Time
	// total counts the items, or is 0, and before those that an earlier run did.
	total, before int64
}

func newMeter(in *interp, total int64) *meter {
	return &meter{in: in, began: in.Host().Now(), total: total}
}

// report is told how many items this run has done.
func (m *meter) report(done int64) {
	progress := limit.Progress{Task: "items", Done: m.before + done, Total: m.total}
	if left := m.total - progress.Done; left > 0 && done > 0 {
		const longest = 100 * 365 * 24 * time.Hour
		progress.Left = time.Duration(min(float64(m.in.Host().Now().Sub(m.began))*float64(left)/float64(done), float64(longest)))
	}
	m.in.Guard().ReportProgress(progress)
}
