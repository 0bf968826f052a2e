package explore

import (
	"slices"

	"cgl/stdlib/internal/picture/draw"
)

// A change is what a move does to the spots, which are numbered through all the boards.
type change struct{ altered, removed []int }

// changeBetween looks only at the first board that differs, since a move in a sum is made in one term.
func changeBetween(before, after [][]draw.Spot) (c change) {
	alike := func(a, b draw.Spot) bool { return a.Key == b.Key && a.State == b.State }
	board, first := 0, 0
	for board < min(len(before), len(after)) && slices.EqualFunc(before[board], after[board], alike) {
		first += len(before[board])
		board++
	}
	// The pictures do not say where a board was split, so no click chooses such a move.
	if board == len(before) || len(after) > len(before) {
		return c
	}
	// A board that has gone keeps none of its spots.
	now := map[[4]int]rune{}
	if len(before) == len(after) {
		for _, spot := range after[board] {
			now[spot.Key] = spot.State
		}
	}
	left, arrived := map[rune]bool{}, map[rune]bool{}
	for i, spot := range before[board] {
		if state, ok := now[spot.Key]; !ok {
			c.removed = append(c.removed, first+i)
		} else if state != spot.State {
			c.altered = append(c.altered, first+i)
			left[spot.State], arrived[state] = true, true
		}
	}
	// A piece that moves is touched where it was, and then where it lands.
	rank := func(i int) int {
		switch spot := before[board][i-first]; {
		case spot.State != draw.Vacant && arrived[spot.State]:
			return 0
		case now[spot.Key] != draw.Vacant && left[now[spot.Key]]:
			return 1
		}
		return 2
	}
	slices.SortStableFunc(c.altered, func(a, b int) int { return rank(a) - rank(b) })
	return c
}

// clicksFor gives each move the spots that it alters, and those that it removes unless
// another move removes them with less: to take three counters is to click the third from the end.
func clicksFor(changes []change) [][]int {
	least := map[int]int{}
	for _, c := range changes {
		for _, spot := range c.removed {
			if count, ok := least[spot]; !ok || len(c.removed) < count {
				least[spot] = len(c.removed)
			}
		}
	}
	clicks := make([][]int, len(changes))
	for i, c := range changes {
		clicks[i] = append([]int{}, c.altered...)
		for _, spot := range c.removed {
			if least[spot] == len(c.removed) {
				clicks[i] = append(clicks[i], spot)
			}
		}
	}
	return clicks
}
