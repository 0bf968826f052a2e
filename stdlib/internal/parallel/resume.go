package parallel

import (
	"cmp"
	"fmt"
	"io"
	"sync"

	"cgl/eval"
	"cgl/internal/atomic"
	"cgl/lang"
	"cgl/stdlib/internal/kit"
)

// A resumption is a run of a map that has a journal.
type resumption struct {
	*mapping
	// known is what earlier runs did.
	known records
	// open returns the file that this run adds to.
	open func() (*journal, error)
	// owns says which items this run is to do, and wantsResults that it visits them.
	owns         func(index int64) bool
	wantsResults bool
	// done and left count the missing items that it has done, and left to others.
	done, left atomic.Int64
}

func (m *mapping) iterateWithJournal(in *interp, visit func(value) error) error {
	if shard := in.Options().Shard; shard.Count > 0 {
		return m.iterateShard(in, shard, visit)
	}
	gathered, err := readShards(in, m.journal, m.heading)
	if err != nil {
		return err
	}
	file, known, err := openJournal(in, m.journal, m.heading)
	if err != nil {
		return err
	}
	defer func() { _ = file.close() }() // for a stop, which has its own error
	for _, r := range gathered {
		if in.Guard().Check(); known.find(r.Index) == nil && err == nil {
			err = file.add(r)
		}
	}
	if err == nil {
		r := &resumption{mapping: m, known: known.with(in, gathered), owns: everything, wantsResults: true}
		r.open = func() (*journal, error) { return file, nil }
		err = r.run(in, m.total, int64(len(r.known)), visit)
	}
	return cmp.Or(file.close(), err)
}

func everything(int64) bool { return true }

// iterateShard does a share of the map and stops the program, unless no item at all
// was missing: then it gives the results, and the program goes on to its next map.
func (m *mapping) iterateShard(in *interp, shard eval.Shard, visit func(value) error) error {
	gathered, err := readShards(in, m.journal, m.heading)
	if err != nil {
		return err
	}
	known, err := readJournal(in, m.journal, m.heading)
	if err != nil {
		return err
	}
	name, count := shardName(m.journal, shard), int64(shard.Count)
	var file *journal
	defer func() { _ = file.close() }() // for a stop, which has its own error
	r := &resumption{mapping: m, known: known.with(in, gathered)}
	r.owns = func(index int64) bool { return (index-1)%count == int64(shard.Index-1) }
	// A share that has nothing to do leaves no file.
	r.open = sync.OnceValues(func() (_ *journal, err error) {
		file, err = appendToJournal(in.Host(), name, m.heading)
		return file, err
	})
	var before int64
	for _, record := range r.known {
		if r.owns(record.Index) {
			before++
		}
	}
	err = r.run(in, (m.total+count-int64(shard.Index))/count, before, visit)
	if err = cmp.Or(file.close(), err); err != nil {
		return err
	}
	if r.done.Load()+r.left.Load() > 0 {
		return eval.ErrShardDone
	}
	r.wantsResults = true
	return r.run(in, m.total, m.total, visit)
}

func (r *resumption) run(in *interp, total, before int64, visit func(value) error) error {
	meter := newMeter(in, total)
	meter.before = before
	return in.Spread(r.job(r.newTask, func(int64) { meter.report(r.done.Load()) }), visit)
}

func (r *resumption) newTask(worker *interp) eval.Task {
	apply := r.apply(worker)
	return func(index int64, item value) (value, error) {
		if old := r.known.find(index); old != nil {
			return r.recall(worker, old, item)
		}
		if !r.owns(index) {
			r.left.Add(1)
			return nil, nil
		}
		file, err := r.open()
		if err != nil {
			return nil, err
		}
		result, err := apply(index, item)
		if err != nil {
			return nil, err
		}
		text := worker.Text(result)
		if reason := kit.WhyNotSavable(worker, result, text); reason != "" {
			return nil, fmt.Errorf("the journal could not give back the result for item %d: %s", index, reason)
		}
		err = file.add(record{index, checksum([]byte(worker.Text(item))), text, worker.Printed()})
		if r.done.Add(1); err != nil || !r.wantsResults {
			return nil, err
		}
		return result, nil
	}
}

// recall gives an item's result from the journal, and prints what it printed.
func (r *resumption) recall(worker *interp, old *record, item value) (value, error) {
	if checksum([]byte(worker.Text(item))) != old.Item {
		return nil, fmt.Errorf("the journal %s is of another computation: its item %d is not %s", r.journal, old.Index, worker.Brief(item))
	}
	if !r.wantsResults {
		return nil, nil
	}
	if old.Printed != "" {
		if _, err := io.WriteString(worker.Options().Output, old.Printed); err != nil {
			return nil, err
		}
	}
	return worker.ReadValue(&lang.Source{Name: fmt.Sprintf("%s (item %d)", r.journal, old.Index), Text: old.Result})
}
