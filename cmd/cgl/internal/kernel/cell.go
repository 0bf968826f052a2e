package kernel

import (
	"context"
	"crypto/rand"
	"fmt"
	"html"
	"io"
	"strings"
	"sync"
	"time"

	"cgl/eval"
	"cgl/eval/session"
	"cgl/lang"
)

const (
	// Printed text is gathered for so long, or up to so many bytes, since Jupyter
	// drops the output of a kernel that sends too many messages.
	gatherTime  = 50 * time.Millisecond
	gatherBytes = 1 << 16
	// longestFormula keeps a large set from stalling the page that typesets it.
	longestFormula = 8000
)

// A cell is one run of code, whose output goes to the clients in the order in which it was made.
type cell struct {
	*kernel
	request *request

	mutex    sync.Mutex
	stream   string
	gathered []byte
	// progressID names the line of progress, once there is one.
	progressID string
}

func (k *kernel) execute(ctx context.Context, r *request) executeReply {
	if r.History && !r.Silent {
		k.count++
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	k.stopCell.Store(&stop)
	c := &cell{kernel: k, request: r}
	c.emit(executeInput{r.Code, k.count})
	remarks := streamWriter{c, "stderr"}
	err := k.session.Run(ctx, &lang.Source{Name: fmt.Sprintf("<cell %d>", k.count), Text: r.Code}, session.Listener{
		Result: c.show, Output: streamWriter{c, "stdout"}, Log: remarks, Progress: c.progress, Ask: c.ask, Page: c.view,
		Note: func(text string) { fmt.Fprintln(remarks, "note:", text) },
	})
	outcome := executeReply{reply: ok("execute"), Count: k.count, Payload: []struct{}{}}
	if err != nil {
		described := session.Describe(err)
		outcome.Status, outcome.failure = "error", &failure{"error", described.Message, strings.Split(described.Report, "\n")}
		c.emit(outcome.failure)
	}
	c.emit()
	return outcome
}

// emit publishes what has been printed, and then the messages.
func (c *cell) emit(messages ...content) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.emitLocked(messages...)
}

func (c *cell) emitLocked(messages ...content) {
	if len(c.gathered) > 0 {
		messages = append([]content{stream{c.stream, string(c.gathered)}}, messages...)
		c.gathered = c.gathered[:0]
	}
	for i := 0; i < len(messages) && !c.request.Silent; i++ {
		c.publish(c.request, messages[i])
	}
}

type streamWriter struct {
	*cell
	name string
}

func (w streamWriter) Write(text []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.stream != w.name || len(w.gathered) > gatherBytes {
		w.emitLocked()
	}
	if len(w.gathered) == 0 {
		time.AfterFunc(gatherTime, func() { w.emit() })
	}
	w.stream, w.gathered = w.name, append(w.gathered, text...)
	return len(text), nil
}

// show sends a result's text, and beside it the format that is best to look at.
func (c *cell) show(result session.Result) error {
	formats, err := result.Formats()
	if err != nil {
		return err
	}
	text, err := result.Render(eval.Display)
	if err != nil {
		return err
	}
	shown := display{name: "execute_result", Count: &c.count, Data: bundle{"text/plain": text}}
	if result.Interim() {
		shown.name, shown.Count = "display_data", nil
	}
	if best := formats[0]; best == eval.SVG || best == eval.HTML || best == eval.LaTeX && len(text) <= longestFormula {
		rich, err := result.Render(best)
		if err != nil {
			return err
		}
		shown.Data.add(best, rich)
	}
	c.emit(shown)
	return nil
}

func (b bundle) add(format eval.Format, text string) {
	switch {
	case format == eval.SVG:
		b["image/svg+xml"] = text
	case format == eval.HTML:
		// The page's own styles would spread to the whole notebook.
		b["text/html"] = text[strings.Index(text, "<table"):strings.LastIndex(text, "</table>")] + "</table>"
	case !strings.Contains(text, `\mbox`): // a notebook does not know the escapes of TeX's text mode
		b["text/latex"] = "$" + text + "$"
	}
}

// view frames a page, whose script the sandbox keeps from the notebook.
func (c *cell) view(page string) {
	c.emit(display{name: "display_data", Data: bundle{
		"text/plain": "a picture to pan and zoom, for a client that shows HTML",
		"text/html":  `<iframe sandbox="allow-scripts" style="width: 100%; height: 34rem; border: 0" srcdoc="` + html.EscapeString(page) + `"></iframe>`,
	}})
}

// progress keeps one line up to date, and empties it at the end.
func (c *cell) progress(p *session.Progress) {
	line := display{name: "update_display_data", Data: bundle{}}
	if p != nil {
		line.Data["text/plain"] = p.String()
	}
	if c.progressID == "" {
		line.name, c.progressID = "display_data", rand.Text()
	}
	line.Transient = map[string]string{"display_id": c.progressID}
	c.emit(line)
}

func (c *cell) ask(ctx context.Context, question eval.Question) (string, error) {
	if !c.request.AllowStdin {
		return "", io.EOF
	}
	// An answer may have come too late for a cell that was interrupted.
	for len(c.answers) > 0 {
		<-c.answers
	}
	c.emit()
	c.send(c.stdin, c.request.route, c.request, inputRequest{Prompt: question.Prompt})
	select {
	case answer := <-c.answers:
		return answer.Value, nil
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}
