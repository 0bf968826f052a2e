package loopy

import (
	"math/bits"
	"slices"
	"strings"

	"cgl/engine"
)

// BackslidingMoves appends p's options in Backsliding Toads and Frogs, on a row of
// T, F and dots, in which any other cell is a wall. Left's toads face right, and
// Right's frogs left. An animal steps to an empty cell on either side, or jumps
// forwards over one of the other kind.
func BackslidingMoves(dst []string, row string, p engine.Player) []string {
	mine, theirs, forward := "TF"[p], "FT"[p], p.Sign()
	holds := func(at int, cell byte) bool { return 0 <= at && at < len(row) && row[at] == cell }
	for from := range len(row) {
		if row[from] != mine {
			continue
		}
		ahead := from + forward
		if holds(ahead, theirs) {
			ahead += forward
		}
		for _, to := range [...]int{ahead, from - forward} {
			if holds(to, '.') {
				next := []byte(row)
				next[from], next[to] = '.', mine
				dst = append(dst, string(next))
			}
		}
	}
	return dst
}

// BackslidingToads returns the graph of play from a row. See [BackslidingMoves].
func (s *Store) BackslidingToads(row string) *Graph {
	g, _ := Explore(s, row, BackslidingMoves, nil)
	negative := []byte(strings.NewReplacer("T", "F", "F", "T").Replace(row))
	slices.Reverse(negative)
	g.symmetric = string(negative) == row
	return g
}

// The board of Fox and Geese.
const (
	FoxColumns = 8
	FoxRows    = 16
)

// A Square is a row and a column, counted from 1, whose sum is even.
type Square struct{ Row, Column int }

// IsOnBoard reports whether an animal can stand on q.
func (q Square) IsOnBoard() bool {
	return 1 <= q.Row && q.Row <= FoxRows && 1 <= q.Column && q.Column <= FoxColumns && (q.Row+q.Column)%2 == 0
}

func (q Square) bit() uint64 { return 1 << (((q.Row-1)*FoxColumns + q.Column - 1) / 2) }

func lowestSquare(set uint64) Square {
	i := bits.TrailingZeros64(set)
	row := i / (FoxColumns / 2)
	return Square{row + 1, 2*(i%(FoxColumns/2)) + row%2 + 1}
}

// FoxAndGeese is a position. Left moves a goose one step diagonally towards row 1,
// and Right moves the fox one step on any diagonal. A fox that is level with the
// last goose has escaped, and has free moves for ever.
type FoxAndGeese struct{ geese, fox uint64 }

// NewFoxAndGeese returns a position, for squares that are on the board and all different.
func NewFoxAndGeese(geese []Square, fox Square) FoxAndGeese {
	f := FoxAndGeese{fox: fox.bit()}
	for _, goose := range geese {
		f.geese |= goose.bit()
	}
	return f
}

// Squares returns where the animals stand, the geese by rows.
func (f FoxAndGeese) Squares() (geese []Square, fox Square) {
	for rest := f.geese; rest != 0; rest &= rest - 1 {
		geese = append(geese, lowestSquare(rest))
	}
	return geese, lowestSquare(f.fox)
}

// lastRow is 0 if there are no geese.
func (f FoxAndGeese) lastRow() int {
	return (bits.Len64(f.geese) + FoxColumns/2 - 1) / (FoxColumns / 2)
}

func (f FoxAndGeese) hasEscaped() bool { return lowestSquare(f.fox).Row >= f.lastRow() }

// steps returns the empty squares diagonally next to from, one row up or down.
func (f FoxAndGeese) steps(from Square, rows int) (set uint64) {
	for _, columns := range [...]int{-1, 1} {
		if to := (Square{from.Row + rows, from.Column + columns}); to.IsOnBoard() {
			set |= to.bit()
		}
	}
	return set &^ (f.geese | f.fox)
}

// FoxMoves appends p's options. Once the fox has escaped, the only move is its pass.
func FoxMoves(dst []FoxAndGeese, f FoxAndGeese, p engine.Player) []FoxAndGeese {
	switch {
	case f.hasEscaped() && p == right:
		dst = append(dst, f)
	case f.hasEscaped():
	case p == right:
		fox := lowestSquare(f.fox)
		for to := f.steps(fox, -1) | f.steps(fox, 1); to != 0; to &= to - 1 {
			dst = append(dst, FoxAndGeese{f.geese, to & -to})
		}
	default:
		for rest := f.geese; rest != 0; rest &= rest - 1 {
			for to := f.steps(lowestSquare(rest), -1); to != 0; to &= to - 1 {
				dst = append(dst, FoxAndGeese{f.geese&^(rest&-rest) | to&-to, f.fox})
			}
		}
	}
	return dst
}

// FoxAndGeese returns the graph of play from f.
func (s *Store) FoxAndGeese(f FoxAndGeese) *Graph {
	g, _ := Explore(s, f, FoxMoves, func(f FoxAndGeese) (Game, bool) {
		// No goose can move to the last row, so a free step to it cannot be blocked.
		fox, last := lowestSquare(f.fox), f.lastRow()
		return s.On().Neg(), fox.Row >= last || fox.Row == last-1 && f.steps(fox, 1) != 0
	})
	return g
}
