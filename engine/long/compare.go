package long

import (
	"cmp"
	"math/big"
	"slices"

	"cgl/engine"
	"cgl/engine/endless"
	"cgl/engine/surreal"
)

// A game beats another, for a player, when it is at least as good for that player.

// A trace has, for each player, the members of endless sets that a game beats.
type trace struct {
	// The game beats the numbers short of cut.
	cut [2]surreal.Cut
	// small has the nimbers and ups.
	small [2]endless.Set
}

// Compare returns how g stands to h.
func (c *Calculator) Compare(g, h Game) engine.Relation {
	c.forget()
	switch below, above := c.leq(g, h), c.leq(h, g); {
	case below && above:
		return engine.Equal
	case below:
		return engine.Less
	case above:
		return engine.Greater
	}
	return engine.Confused
}

// Equal reports whether g and h are the same game.
func (c *Calculator) Equal(g, h Game) bool {
	return g == h || g.Hash() == h.Hash() && c.leq(g, h) && c.leq(h, g)
}

// forget lets go of old comparisons, which would keep their games alive.
func (c *Calculator) forget() {
	if c.leqs.Len() > 1<<18 {
		c.leqs.Clear()
	}
}

func (c *Calculator) beats(p engine.Player, g, h Game) bool {
	if p == left {
		return c.leq(h, g)
	}
	return c.leq(g, h)
}

// leq is Conway's rule: g ≤ h unless some gᴸ ≥ h or some hᴿ ≤ g.
func (c *Calculator) leq(g, h Game) bool {
	if g.long == nil && h.long == nil {
		return c.store.Leq(g.short, h.short)
	}
	return g == h || c.leqs.Recall([2]Game{g, h}, func() bool {
		for p, pair := range [...][2]Game{left: {h, g}, right: {g, h}} {
			if beats, known := c.beatsPlain(engine.Player(p), pair[0], pair[1]); known {
				return beats
			}
		}
		return !c.reaches(left, c.side(g, left), h) && !c.reaches(right, c.side(h, right), g)
	})
}

// beatsPlain reads from its trace whether g beats h, if h is a number or a nimber.
func (c *Calculator) beatsPlain(p engine.Player, g, h Game) (beats, known bool) {
	if x, ok := c.AsNumber(h); ok {
		return !c.isBeyond(p, surreal.Beside(x, p.Sign()), c.cut(g, p)), true
	}
	if size, ok := c.AsNimber(h); ok {
		return c.sets.Meets(c.small(g, p), c.sets.Nimber(size)), true
	}
	return false, false
}

// reaches reports whether some option on p's side beats h.
func (c *Calculator) reaches(p engine.Player, s side, h Game) bool {
	q := p.Opponent()
	return slices.ContainsFunc(s.games, func(option Game) bool { return c.beats(p, option, h) }) ||
		s.numbers != nil && c.isBeyond(p, s.numbers.cut(p), c.cut(h, q)) ||
		s.ups && c.sets.Meets(c.allUps, c.small(h, q)) ||
		!s.nimbers.IsEmpty() && c.sets.Meets(s.nimbers, c.small(h, q))
}

// isBeyond reports whether a lies further than b in p's direction.
func (c *Calculator) isBeyond(p engine.Player, a, b surreal.Cut) bool {
	return c.field.CompareCuts(a, b) == p.Sign()
}

func besideZero(side int) surreal.Cut { return surreal.Beside(surreal.Number{}, side) }

// cut returns the place up to which g beats the numbers, for p.
func (c *Calculator) cut(g Game, p engine.Player) surreal.Cut {
	switch {
	case g.long == nil:
		stop := c.store.RightStop(g.short)
		if p == right {
			stop = c.store.LeftStop(g.short)
		}
		x, _ := c.AsNumber(Short(stop))
		if c.store.Prefers(p, g.short, stop) {
			return surreal.Beside(x, p.Sign())
		}
		return surreal.Beside(x, -p.Sign())
	case g.long.shape == number:
		return surreal.Beside(g.long.number, p.Sign())
	case g.long.shape == nimber:
		return besideZero(-p.Sign())
	}
	return g.long.trace.cut[p]
}

// beaten returns all the members of endless sets that g beats, for p.
func (c *Calculator) beaten(g Game, p engine.Player) endless.Set {
	return c.sets.Union(c.dyadicsShortOf(p, c.cut(g, p)), c.small(g, p))
}

func (c *Calculator) dyadicsShortOf(p engine.Player, cut surreal.Cut) endless.Set {
	r, side := c.field.AmongReals(cut)
	switch {
	case side == p.Sign() && r != nil:
		return c.sets.Union(c.ray(p, r), c.sets.Number(r))
	case side == p.Sign() || r != nil:
		return c.ray(p, r)
	}
	return endless.Set{}
}

// ray returns the dyadics that are worse for p than end, or all of them for nil.
func (c *Calculator) ray(p engine.Player, end *big.Rat) endless.Set {
	if p == left {
		return c.sets.Between(nil, end)
	}
	return c.sets.Between(end, nil)
}

// smallShortOf returns the nimbers and ups that are beaten with the numbers short of
// a cut. Unless the cut touches 0, that is all or none of them.
func (c *Calculator) smallShortOf(p engine.Player, cut surreal.Cut) (small endless.Set, known bool) {
	if c.isBeyond(p, cut, besideZero(p.Sign())) {
		return c.allSmall, true
	}
	return endless.Set{}, c.isBeyond(p, besideZero(-p.Sign()), cut)
}

// small returns the nimbers and ups that g beats, for p.
func (c *Calculator) small(g Game, p engine.Player) endless.Set {
	switch {
	case g.long == nil:
		return c.shortTrace(g.short).small[p]
	case g.long.shape == number:
		small, _ := c.smallShortOf(p, c.cut(g, p))
		return small
	case g.long.shape == nimber:
		return c.smallOfNimbers(p, c.sets.Nimber(g.long.size))
	}
	return g.long.trace.small[p]
}

func (c *Calculator) shortTrace(g engine.Game) *trace {
	return c.traces.Recall(g, func() *trace {
		t := &trace{cut: [2]surreal.Cut{c.cut(Short(g), left), c.cut(Short(g), right)}}
		if c.settleByCuts(t) {
			return t
		}
		if atom, ok := c.store.AsAtom(g); ok {
			t.small = [2]endless.Set{c.smallOfAtom(left, atom), c.smallOfAtom(right, atom)}
		} else {
			c.settleByOptions(t, [2]side{c.side(Short(g), left), c.side(Short(g), right)})
		}
		return t
	})
}

func (c *Calculator) settleByCuts(t *trace) (settled bool) {
	var known [2]bool
	for _, p := range players {
		t.small[p], known[p] = c.smallShortOf(p, t.cut[p])
	}
	return known[left] && known[right]
}

// smallOfAtom takes n·↑ + *m. Left wins the difference k·↑ + *j, moving second,
// when k ≥ 2, or k = 1 and j ≠ 1, or k = j = 0.
func (c *Calculator) smallOfAtom(p engine.Player, a engine.Atom) endless.Set {
	one := big.NewInt(1)
	lead := new(big.Int).Mul(a.Ups, big.NewInt(int64(p.Sign())))
	var nimbers endless.Set
	switch {
	case lead.Cmp(one) > 0:
		nimbers = c.allNimbers
	case lead.Sign() > 0:
		nimbers = c.sets.Difference(c.allNimbers, c.sets.Nimber(surreal.Natural(new(big.Int).Xor(a.Star, one))))
	case lead.Sign() == 0:
		nimbers = c.sets.Nimber(surreal.Natural(a.Star))
	}
	return c.sets.Union(nimbers, c.upsBeaten(p, lead, starClass(a.Star)))
}

// starClass is all that the ups can tell of a nimber: 0, 1, or 2 for any greater.
func starClass(size *big.Int) int64 {
	if size.BitLen() > 1 {
		return 2
	}
	return size.Int64()
}

// upsBeaten returns the ups that *star beats for p, with lead ups added in p's favour.
func (c *Calculator) upsBeaten(p engine.Player, lead *big.Int, star int64) endless.Set {
	var ups [2]endless.Set
	for s := range int64(2) {
		past := [...]int64{1, -1, 0, 0}[star^s]
		ups[s] = c.ups(p, int(s), endless.Range(nil, new(big.Int).Add(lead, big.NewInt(past))))
	}
	return c.sets.Union(ups[:]...)
}

// ups returns the games n·↑ + *star for the n on a ladder, as p sees them.
func (c *Calculator) ups(p engine.Player, star int, l endless.Ladder) endless.Set {
	return c.sets.Of(endless.Ups+endless.Kind(star), l.Facing(p.Sign()))
}

// starClasses returns those of the nimbers in a set.
func (c *Calculator) starClasses(nimbers endless.Set) (classes []int64) {
	for n := range int64(2) {
		if nimbers.Ladder(endless.Nimbers).Has(big.NewInt(n)) {
			classes = append(classes, n)
		}
	}
	if c.field.Compare(nimbers.NimberBound().Number(), surreal.Int(2)) > 0 {
		classes = append(classes, 2)
	}
	return classes
}

// smallOfNimbers returns the nimbers and ups that some of the nimbers beats.
func (c *Calculator) smallOfNimbers(p engine.Player, nimbers endless.Set) endless.Set {
	small := []endless.Set{nimbers}
	for _, star := range c.starClasses(nimbers) {
		small = append(small, c.upsBeaten(p, new(big.Int), star))
	}
	return c.sets.Union(small...)
}

// sideCut returns the place up to which some option on p's side beats the numbers.
func (c *Calculator) sideCut(p engine.Player, s side) surreal.Cut {
	best := surreal.BeyondAll(-p.Sign())
	offer := func(cut surreal.Cut) {
		if c.isBeyond(p, cut, best) {
			best = cut
		}
	}
	for _, g := range s.games {
		c.guard.Check()
		offer(c.cut(g, p))
	}
	if s.numbers != nil {
		offer(s.numbers.cut(p))
	}
	if s.ups || s.nimbers.Ladder(endless.Nimbers).Has(new(big.Int)) {
		offer(besideZero(p.Sign()))
	} else if !s.nimbers.IsEmpty() {
		offer(besideZero(-p.Sign()))
	}
	return best
}

// sideSmall returns the nimbers and ups that some option on p's side beats.
func (c *Calculator) sideSmall(p engine.Player, s side) endless.Set {
	if small, known := c.smallShortOf(p, c.sideCut(p, s)); known {
		return small
	}
	if s.ups {
		return c.allSmall
	}
	small := []endless.Set{c.smallOfNimbers(p, s.nimbers)}
	for _, g := range s.games {
		small = append(small, c.small(g, p))
	}
	return c.sets.Union(small...)
}

// settleByOptions finds the nimbers and ups in the trace of a game that is no
// number, unless it proves to be the nimber of the size returned.
//
// A game x beats it for p when no option of p's beats x, and it beats none of the
// opponent's options in x. The x that pass the first test are open.
func (c *Calculator) settleByOptions(t *trace, sides [2]side) (size surreal.Ordinal, isNimber bool) {
	var open [2]endless.Set
	var first [2]surreal.Ordinal
	var some [2]bool
	for _, p := range players {
		open[p] = c.sets.Difference(c.allSmall, c.sideSmall(p, sides[p]))
		first[p], some[p] = open[p].FirstNimber()
	}
	// The first open nimber is an option of all later ones, which settles them.
	order := c.field.Compare(first[left].Number(), first[right].Number())
	if some[left] && some[right] && order == 0 {
		return first[left], true
	}
	t.small = [2]endless.Set{}
	if some[left] && (!some[right] || order < 0) {
		t.small[right] = c.sets.Intersection(open[left], c.allNimbers)
	} else {
		t.small[left] = c.sets.Intersection(open[right], c.allNimbers)
	}
	for _, p := range players {
		c.settleUps(t, p, open)
	}
	return size, false
}

// settleUps adds to a trace the x = n·↑ + *s with n ≥ 1, as p sees them. In x, p
// moves to 0, and in ↑* to * too; the opponent moves to x − ↑ + *.
func (c *Calculator) settleUps(t *trace, p engine.Player, open [2]endless.Set) {
	q := p.Opponent()
	isBeatenBy := func(n int64) bool { return t.small[q].Ladder(endless.Nimbers).Has(big.NewInt(n)) }
	var playable, ahead []endless.Set
	for star := 0; star < 2 && !isBeatenBy(0); star++ {
		first := big.NewInt(1)
		if star == 1 && isBeatenBy(1) {
			first = big.NewInt(2)
		}
		playable = append(playable, c.ups(p, star, endless.Range(first, nil)))
	}
	t.small[p] = c.sets.Union(t.small[p], c.sets.Intersection(open[q], c.sets.Union(playable...)))
	for star := range 2 {
		answered := t.small[p].Ladder(endless.UpStars - endless.Kind(star)).Facing(p.Sign()).Raised()
		ahead = append(ahead, c.sets.Difference(c.ups(p, star, endless.Range(big.NewInt(1), nil)), c.ups(p, star, answered)))
	}
	t.small[q] = c.sets.Union(t.small[q], c.sets.Intersection(open[p], c.sets.Union(ahead...)))
}

// Order compares g and h in the printing order, which extends [engine.Store.Order].
// Long games come after the short ones that compare with numbers as they do.
func (c *Calculator) Order(g, h Game) int {
	c.guard.Check()
	if g.long == nil && h.long == nil {
		return c.store.Order(g.short, h.short)
	}
	for _, place := range [...]func(surreal.Cut) surreal.Cut{stopAt, func(cut surreal.Cut) surreal.Cut { return cut }} {
		for _, p := range [...]engine.Player{right, left} {
			if order := c.field.CompareCuts(place(c.cut(g, p)), place(c.cut(h, p))); order != 0 {
				return order
			}
		}
	}
	switch {
	case g.long == nil:
		return -1
	case h.long == nil:
		return 1
	case c.Equal(g, h):
		return 0
	}
	a, b := g.long, h.long
	order := cmp.Or(cmp.Compare(a.shape, b.shape), c.field.Compare(a.size.Number(), b.size.Number()), cmp.Compare(a.depth, b.depth))
	for p := left; p <= right && order == 0; p++ {
		order = c.orderSides(p, a.sides[p], b.sides[p])
	}
	return order
}

// stopAt makes one of the two cuts beside a number.
func stopAt(cut surreal.Cut) surreal.Cut {
	if x, ok := cut.Touches(); ok {
		return surreal.Beside(x, -1)
	}
	return cut
}

func (c *Calculator) orderSides(p engine.Player, a, b side) int {
	if order := slices.CompareFunc(a.games, b.games, c.Order); order != 0 {
		return order
	}
	a.games, b.games = nil, nil
	if order := c.field.CompareCuts(c.sideCut(p, a), c.sideCut(p, b)); order != 0 {
		return order
	}
	// The side that has the first nimber on which they differ comes first.
	onlyA, inA := c.sets.Difference(a.nimbers, b.nimbers).FirstNimber()
	onlyB, inB := c.sets.Difference(b.nimbers, a.nimbers).FirstNimber()
	switch {
	case inA && inB:
		return c.field.Compare(onlyA.Number(), onlyB.Number())
	case inA:
		return -1
	case inB:
		return 1
	}
	return 0
}
