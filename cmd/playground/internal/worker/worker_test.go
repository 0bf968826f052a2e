package worker

import (
	"encoding/json"
	"strings"
	"testing"
)

// A page speaks to a worker as the real one does.
type page struct {
	*testing.T
	worker *Worker
	events chan event
}

func newPage(t *testing.T) page {
	p := page{T: t, events: make(chan event, 2*maxEvents)}
	p.worker = New(0, func(message []byte) {
		var e event
		if err := json.Unmarshal(message, &e); err != nil {
			t.Error(err)
		}
		p.events <- e
	})
	return p
}

func (p page) send(r request) {
	message, _ := json.Marshal(r)
	p.worker.Handle(message)
}

// until returns the first event of a kind for a request, and the text of those before it.
func (p page) until(id int, kind string) (e event, text string) {
	for e = <-p.events; e.ID != id || e.Kind != kind; e = <-p.events {
		text += e.Text
	}
	return e, text
}

func (p page) run(code string) (done event, text string) {
	p.send(request{Kind: "run", Key: "k", Text: code})
	return p.until(0, "done")
}

func TestAStopKeepsVariablesAndCountsStatements(t *testing.T) {
	p := newPage(t)
	p.send(request{ID: 1, Kind: "run", Text: "x = *2\nprint(1)\nwhile true do x end"})
	p.until(1, "output")
	p.send(request{ID: 2, Kind: "complete", Text: "thermog"})
	if done, _ := p.until(2, "done"); len(done.Choices) == 0 {
		t.Error("there is no completion during a run")
	}
	p.send(request{ID: 3, Kind: "stop"})
	if done, _ := p.until(1, "done"); !done.Failure.Stopped || done.Statements != 2 {
		t.Errorf("the run ended with %+v after %d statements", done.Failure, done.Statements)
	}
	if _, text := p.run("x"); text != "*2" {
		t.Errorf("x is %q", text)
	}
}

func TestRunsThatDifferHaveOtherEffects(t *testing.T) {
	const quick, slow = "attempt(() -> 1, 60)", "attempt(() -> sum(1..10^15), 1/100)"
	p, seen := newPage(t), map[effects]string{}
	for _, parts := range []string{
		"0", "(do x = 1 end)", "random(1..2)", "random(1..2), random(1..2)", quick, slow, quick + ", " + slow, slow + ", " + quick,
		`save("a.txt", 1)`, `read("a.txt")`,
	} {
		code := "[" + parts + ", 1/0]"
		first, _ := p.run(code)
		again, _ := p.run(code)
		if other, ok := seen[first.Effects]; ok || first.Effects != again.Effects || (first.Effects == effects{}) != (parts == "0") {
			t.Errorf("%s has the effects %v, as %q does, and then %v", code, first.Effects, other, again.Effects)
		}
		seen[first.Effects] = code
	}
}

func TestAFloodIsCutShortAndSaysSo(t *testing.T) {
	for _, code := range []string{`for n in 1..10^5 do print("↑↑↑") end`, "list(1..10^5)", strings.Repeat("1\n", 3*maxEvents)} {
		if _, text := newPage(t).run(code); len(text) > maxText+100 || !strings.Contains(text, "is left out") {
			t.Errorf("%.30s shows %d bytes", code, len(text))
		}
	}
}

func TestABoardOutlastsItsVariable(t *testing.T) {
	p := newPage(t)
	p.run("p = domineering(2, 2); p")
	p.run("p = 0; canonical = 0")
	p.send(request{Kind: "look", Name: "k.1", Line: []step{{0, 0}}, Player: 1})
	if done, _ := p.until(0, "done"); done.Winner == nil || *done.Winner != 0 || len(done.Blocked) != 2 {
		t.Errorf("after Left's move: %+v", done)
	}
	p.send(request{Kind: "judge", Name: "k.1"})
	if _, values := p.until(0, "done"); values != "11±1" {
		t.Errorf("the values are %q", values)
	}
}
