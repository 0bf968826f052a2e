// Package limit stops long computations: on cancellation, and at the limits on
// memory, depth and the size of integers.
//
// Recursive mathematics returns plain values and calls [Guard.Check] as it goes.
// A stop unwinds to the nearest [Guard.Run], which returns it as an error. Code
// in between must therefore write a table entry only once it is complete.
package limit

import (
	"context"
	"time"

	"cgl/internal/atomic"
)

// A Guard watches the work of one goroutine. Only [Guard.Progress] may be called
// from another.
type Guard struct {
	// alert asks the next Check to look at the context and the memory.
	alert    alarm
	ctx      context.Context
	depth    int
	memory   memoryBudget
	progress atomic.Pointer[Progress]
}

// NewGuard returns a guard that holds the process to about maxMemory bytes.
// Zero means no limit.
func NewGuard(maxMemory int64) *Guard {
	return &Guard{memory: newMemoryBudget(maxMemory)}
}

// Fork returns a guard for another goroutine, under the same limit on memory. Run
// it with a context that derives from [Guard.Context], so that one stop ends both.
func (g *Guard) Fork() *Guard { return NewGuard(g.memory.limit) }

// abort is the panic that carries a stop to Run.
type abort struct{ error }

// Abort unwinds to the nearest [Guard.Run], which returns err.
func Abort(err error) {
	panic(abort{err})
}

// Run calls work, and returns the reason if it was stopped: the cause of ctx's
// end, an [*Error], or what was given to [Abort]. Calls may nest; an inner
// context should derive from [Guard.Context].
func (g *Guard) Run(ctx context.Context, work func()) (err error) {
	outer, depth := g.ctx, g.depth
	if outer == nil {
		defer g.endRun(g.memory.watch(&g.alert), &err)
	}
	defer context.AfterFunc(ctx, func() { g.alert.Store(true) })()
	defer func() {
		g.ctx, g.depth = outer, depth
		if outer != nil && outer.Err() != nil {
			g.alert.Store(true)
		}
		switch cause := recover().(type) {
		case nil:
		case abort:
			err = cause.error
		default:
			panic(cause)
		}
	}()
	g.ctx = ctx
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	work()
	return nil
}

func (g *Guard) endRun(stopWatching func(), err *error) {
	stopWatching()
	g.progress.Store(nil)
	if *err != nil {
		g.memory.recoverFromLimit()
	}
}

// Context returns the context of the innermost [Guard.Run].
func (g *Guard) Context() context.Context {
	if g.ctx == nil {
		return context.Background()
	}
	return g.ctx
}

// Check stops the work if it was cancelled or has outgrown memory. It costs one
// load, so it belongs in every loop and recursion that can run long.
func (g *Guard) Check() {
	if g.alert.Load() {
		g.inspect()
	}
}

// CheckCancelled is [Guard.Check] for work that frees memory, which the limit must not stop.
func (g *Guard) CheckCancelled() {
	if g.alert.Load() && g.ctx != nil && g.ctx.Err() != nil {
		g.inspect()
	}
}

func (g *Guard) inspect() {
	if !g.alert.answer() || g.ctx == nil {
		return
	}
	if g.ctx.Err() != nil {
		g.alert.Store(true)
		Abort(context.Cause(g.ctx))
	}
	if !g.memory.fits(0) {
		Abort(g.memory.exceeded("the computation"))
	}
}

// Progress says how far a long task has come. Total is zero when it is unknown.
type Progress struct {
	Task        string
	Done, Total int64
	// Left is an estimate of the time still needed, or zero.
	Left time.Duration
}

// Report records progress for whoever shows it. It allocates, so call it every
// few thousand steps at most.
func (g *Guard) Report(task string, done, total int64) {
	g.ReportProgress(Progress{Task: task, Done: done, Total: total})
}

// ReportProgress is [Guard.Report] for a task that can also say how long it will take.
func (g *Guard) ReportProgress(p Progress) { g.progress.Store(&p) }

// Progress returns the last report of the current run, or the zero Progress.
func (g *Guard) Progress() Progress {
	if p := g.progress.Load(); p != nil {
		return *p
	}
	return Progress{}
}

// Await is for a long call that cannot check the guard, such as arithmetic on
// enormous integers. A stop abandons work, so it must touch nothing shared.
func (g *Guard) Await(work func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	ticker := time.NewTicker(watchInterval)
	defer ticker.Stop()
	for {
		select {
		case <-done:
			return
		case <-ticker.C:
			g.inspect()
		}
	}
}

// Crunch runs math/big on numbers of so many bits: at once if they are small, and
// otherwise by [Guard.Await].
func (g *Guard) Crunch(bits int, work func()) {
	const instant = 1 << 17
	if bits < instant {
		work()
		return
	}
	g.Await(work)
}
