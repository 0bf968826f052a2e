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

func TestARunCountsWhatItChanged(t *testing.T) {
	p := newPage(t)
	for code, want := range map[string]effects{
		"1/0":                        {},
		"x = 1; x = 2; 1/0":          {2, 0, 0},
		"random(1..2)/0":             {0, 1, 0},
		`[save("a.txt", 1), 1/0]`:    {0, 0, 1},
		"[attempt(() -> 1, 9), 1/0]": {},
		"[attempt(() -> sum(1..10^15), 1/100), 1/0]": {0, 1, 0},
	} {
		if done, _ := p.run(code); done.Effects != want {
			t.Errorf("%s counts %v, want %v", code, done.Effects, want)
		}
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
