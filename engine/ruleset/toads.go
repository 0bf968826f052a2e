package ruleset

import (
	"strings"

	"cgl/engine"
	"cgl/engine/search"
)

// Toads evaluates Toads and Frogs on boards of T, F, . and #. Left's toads go
// right along their rows, and Right's frogs go left: to the next cell if it is
// empty, or over one of the other kind to an empty cell.
func Toads(s *engine.Store) *Evaluator[Grid] { return NewEvaluator[Grid](s, toads{s}) }

type toads struct{ store *engine.Store }

func (t toads) Moves(dst []Grid, g Grid, p engine.Player) []Grid {
	mine, theirs, forward := "TF"[p], "FT"[p], direction{0, p.Sign()}
	for from := range g.Cells {
		if g.Cells[from] != mine {
			continue
		}
		to, cell := g.next(from, forward)
		if cell == theirs {
			to, cell = g.next(to, forward)
		}
		if cell == Empty {
			t.store.Guard().Check()
			dst = append(dst, g.with(from, Empty, to, mine))
		}
	}
	return dst
}

func (toads) Parts(dst []Grid, g Grid) []Grid {
	for r := range g.Rows() {
		for cells := range strings.SplitSeq(g.Row(r), string(Blocked)) {
			dst = append(dst, strip(cells))
		}
	}
	return dst
}

func (toads) Weight(g Grid) int { return len(g.Cells) }

func (toads) Plan() search.Plan { return search.Plan{Small: 10, Lesser: everything} }

// Split cuts rows at blocked cells and at TTFF, where nothing can ever move, and
// drops the animals that have reached the far end of a piece.
func (t toads) Split(dst []Grid, g Grid) ([]Grid, engine.Game) {
	sum := engine.Zero
	for r := range g.Rows() {
		for open := range strings.SplitSeq(g.Row(r), string(Blocked)) {
			for cells := range strings.SplitSeq(open, "TTFF") {
				t.store.Guard().Check()
				cells = strings.TrimRight(strings.TrimLeft(cells, "F"), "T")
				if !strings.Contains(cells, "T") || !strings.Contains(cells, "F") {
					sum = t.store.Add(sum, t.store.Integer(freeMoves(cells)))
				} else if strings.IndexByte(cells, Empty) >= 0 {
					dst = append(dst, strip(cells))
				}
			}
		}
	}
	return dst, sum
}

// freeMoves is the value of a row with one kind of animal: each passes every
// empty cell ahead of it.
func freeMoves(cells string) (moves int64) {
	var toads, empty int64
	for _, cell := range []byte(cells) {
		switch cell {
		case 'T':
			toads++
		case 'F':
			moves -= empty
		default:
			moves, empty = moves+toads, empty+1
		}
	}
	return moves
}

func (toads) Normalise(g Grid) (Grid, bool) {
	mirror := make([]byte, 0, 64)
	for i := len(g.Cells) - 1; i >= 0; i-- {
		cell := g.Cells[i]
		if cell != Empty {
			cell ^= 'T' ^ 'F'
		}
		mirror = append(mirror, cell)
	}
	if string(mirror) < g.Cells {
		return strip(string(mirror)), true
	}
	return g, false
}
