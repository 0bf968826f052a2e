package eval

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"cgl/engine"
	"cgl/internal/atomic"
)

// A Task gives the result for an item, whose index counts from 1, or nil for no result.
type Task func(index int64, item Value) (Value, error)

// A Job is work for [Interpreter.Spread]. Its functions hold no value that the
// caller does not.
type Job struct {
	Items Value
	// PrepareFeeder readies the fork that will visit the items.
	PrepareFeeder func(feeder *Interpreter)
	// NewTask is called once for each fork that will work on them.
	NewTask func(worker *Interpreter) Task
	// Progress hears now and then how many items are done.
	Progress func(done int64)
}

// A spread is a job in progress. One fork feeds it batches of items, others work on
// them, and the parent takes their results in order.
type spread struct {
	feeder  *Interpreter
	workers []*Interpreter
	// oldest leads to every batch that the parent has not finished with.
	oldest *batch

	ordered, todo chan *batch `games:"none"`
	// running is held for reading by each fork, except between batches.
	running sync.RWMutex
	// grain is how many items take about batchTime.
	grain, done atomic.Int64
}

// A batch is a run of items, and what became of them.
type batch struct {
	first          int64
	items, results []Value
	// The feeder's remarks and error come before an item and after the last. The
	// worker's error is for the first item that has no result.
	feederRemarks, workerRemarks []remark
	feederErr, workerErr         error         `games:"none"`
	finished                     chan struct{} `games:"none"`
	next                         *batch
}

const (
	// batchTime is long enough to hide the cost of handing a batch over.
	batchTime = 500 * time.Microsecond
	maxGrain  = 512
	// lead is how many batches each worker may get ahead of a slow item.
	lead = 64
)

// Jobs returns how many forks may work for in at once.
func (in *Interpreter) Jobs() int { return cmp.Or(in.options.Jobs, runtime.GOMAXPROCS(0)) }

// Spread does a job on as many forks as [Options.Jobs] allows, and visits the results
// in the order of the items. Whatever the number of forks, it is as if each item were
// made, worked on and visited before the next, up to the first error; but the forks
// do not see what visit assigns. It holds only so many items at a time.
func (in *Interpreter) Spread(job Job, visit func(Value) error) error {
	in.readyForSharing()
	jobs, frozen := in.Jobs(), in.freeze()
	s := &spread{feeder: in.takeFork(frozen), oldest: &batch{}, ordered: make(chan *batch, lead*jobs), todo: make(chan *batch, jobs)}
	// The items may themselves come from a job, which then has as many forks.
	s.feeder.options.Jobs = jobs
	s.grain.Store(1)
	in.spreads = append(in.spreads, s)
	ctx, cancel := context.WithCancel(in.guard.Context())
	var forks sync.WaitGroup
	defer func() {
		cancel()
		forks.Wait()
		in.spreads = slices.Delete(in.spreads, len(in.spreads)-1, len(in.spreads))
		s.feeder.options.Jobs = 1
		for _, forked := range slices.Backward(s.workers) {
			in.returnFork(forked)
		}
		in.returnFork(s.feeder)
	}()
	for range jobs {
		worker := in.takeFork(frozen)
		s.workers = append(s.workers, worker)
		task := job.NewTask(worker)
		forks.Go(func() {
			for b := range s.todo {
				s.work(ctx, worker, task, b)
			}
		})
	}
	job.PrepareFeeder(s.feeder)
	head := s.oldest
	forks.Go(func() { s.feed(ctx, madeAnewBy(s.feeder, job.Items), head) })
	return s.deliver(in, job.Progress, visit)
}

func (s *spread) feed(ctx context.Context, items Value, last *batch) {
	defer close(s.ordered)
	defer close(s.todo)
	in, size, began := s.feeder, 0, time.Now()
	start := func(first int64) {
		// What is left at the end is then a small share of the work, however the cost grows.
		size = int(min(s.grain.Load(), first/lead+1))
		last.next = &batch{first: first, items: make([]Value, 0, size), finished: make(chan struct{})}
		last, began = last.next, time.Now()
	}
	send := func() {
		if last.feederRemarks = in.fork.takeRemarks(); time.Since(began) > 4*batchTime {
			s.grain.Store(1)
		}
		s.running.RUnlock()
		defer s.running.RLock()
		for _, queue := range [...]chan *batch{s.ordered, s.todo} {
			select {
			case queue <- last:
			case <-ctx.Done():
			}
		}
	}
	s.running.RLock()
	defer s.running.RUnlock()
	start(1)
	err := in.Run(ctx, func() error {
		return in.Stream(items, func(item Value) error {
			last.items = append(last.items, in.share(item))
			if in.fork.item++; len(last.items) == size {
				send()
				start(last.first + int64(size))
			}
			return nil
		})
	})
	last.feederErr = err
	send()
}

func (s *spread) work(ctx context.Context, in *Interpreter, task Task, b *batch) {
	s.running.RLock()
	defer s.running.RUnlock()
	defer close(b.finished)
	began := time.Now()
	b.results = make([]Value, 0, len(b.items))
	b.workerErr = in.Run(ctx, func() error {
		for i, item := range b.items {
			in.guard.Check()
			in.fork.item = i
			result, err := task(b.first+int64(i), item)
			if err != nil {
				return err
			}
			b.results = append(b.results, in.share(result))
		}
		return nil
	})
	b.workerRemarks = in.fork.takeRemarks()
	if count := int64(len(b.results)); count > 0 {
		s.done.Add(count)
		fitting := count * int64(batchTime) / int64(time.Since(began)+1)
		s.grain.Store(max(1, min(fitting, 2*count, maxGrain)))
	}
}

func (s *spread) deliver(in *Interpreter, progress func(done int64), visit func(Value) error) error {
	ticker := time.NewTicker(40 * time.Millisecond)
	defer ticker.Stop()
	stopped := in.guard.Context().Done()
	for {
		// It waits first for the next batch, and then for that to be finished.
		queue, finished := s.ordered, chan struct{}(nil)
		for waiting := true; waiting; {
			select {
			case b, more := <-queue:
				if !more {
					return context.Cause(in.guard.Context())
				}
				s.oldest, queue, finished = b, nil, b.finished
			case <-finished:
				waiting = false
			case <-ticker.C:
				in.guard.Check()
				progress(s.done.Load())
			case <-stopped:
				return context.Cause(in.guard.Context())
			}
		}
		if err := s.oldest.deliver(in, visit); err != nil {
			return err
		}
	}
}

func (b *batch) deliver(in *Interpreter, visit func(Value) error) (err error) {
	for i := 0; ; i++ {
		if b.feederRemarks, err = in.repeat(b.feederRemarks, i); err != nil {
			return err
		}
		if b.workerRemarks, err = in.repeat(b.workerRemarks, i); err != nil {
			return err
		}
		if i == len(b.results) {
			return cmp.Or(b.workerErr, b.feederErr)
		}
		if b.results[i] != nil {
			if err := visit(b.results[i]); err != nil {
				return err
			}
		}
	}
}

// pauseForks waits until every fork at work for in is between batches, and holds them
// there until resume. It returns the highest of their floors, and its own.
func (in *Interpreter) pauseForks() (floor engine.Moment, resume func()) {
	var paused []*spread
	for parents := []*Interpreter{in}; len(parents) > 0; parents = parents[1:] {
		floor = max(floor, parents[0].stack.floor.moment)
		for _, s := range parents[0].spreads {
			s.running.Lock()
			paused, parents = append(paused, s), append(parents, s.feeder)
		}
	}
	return floor, func() {
		for _, s := range paused {
			s.running.Unlock()
		}
	}
}
