// Package long computes with games that have endless or transfinite options.
//
// A [Game] is a short game, a surreal number, a transfinite nimber, or {A|B} where
// each side is a [Set] of such games, which may be endless. Every game is kept in
// one normal form, so a game that equals a short one is that short game.
//
// An endless side is never visited. Each game knows which numbers, nimbers and ups
// lie above and below it, and a comparison intersects those with the side.
//
// Games and sets are immutable. Call a [Calculator] inside limit.Guard.Run.
package long

import (
	"math/big"

	"cgl/engine"
	"cgl/engine/endless"
	"cgl/engine/limit"
	"cgl/engine/surreal"
)

const (
	left  = engine.Left
	right = engine.Right
)

var players = [...]engine.Player{left, right}

// A Game is a game in normal form, whose short parts lie in one store. Its zero
// value is 0. Equal games need not be ==, so ask [Calculator.Equal].
type Game struct {
	short engine.Game
	long  *node
}

// A node is a game that is not short. In order of printing, it is a number, a
// nimber or a compound.
type node struct {
	shape shape
	hash  uint64
	// number is the value of a number, and size that of a nimber.
	number surreal.Number
	size   surreal.Ordinal

	sides    [2]side
	trace    trace
	depth    int
	allSmall bool
}

type shape int

const (
	number shape = iota
	nimber
	compound
)

// Short returns g as a held game.
func Short(g engine.Game) Game { return Game{short: g} }

// Short returns g, if it is short.
func (g Game) Short() (engine.Game, bool) { return g.short, g.long == nil }

// IsCompound reports whether g is long, and neither a number nor a nimber.
func (g Game) IsCompound() bool { return g.long != nil && g.long.shape == compound }

// Hash returns a hash on which equal games agree.
func (g Game) Hash() uint64 {
	if g.long == nil {
		return mix(0, uint64(g.short))
	}
	return g.long.hash
}

// Depth returns how many compounds are nested in g.
func (g Game) Depth() int {
	if g.long == nil {
		return 0
	}
	return g.long.depth
}

func mix(hash, n uint64) uint64 {
	hash = (hash ^ n ^ 0x2545f4914f6cdd1d) * 0x9e3779b97f4a7c15
	return hash ^ hash>>29
}

// A Calculator computes with long games, and remembers comparisons. Like its
// store, it serves one goroutine.
type Calculator struct {
	store *engine.Store
	guard *limit.Guard
	field surreal.Field
	sets  endless.Algebra

	// allSmall is every member of an endless set but the numbers other than 0.
	allNimbers, allUps, allSmall endless.Set

	traces *engine.Table[engine.Game, *trace]
	leqs   *engine.Table[[2]Game, bool]
}

// NewCalculator returns a calculator for the games whose short parts lie in store.
func NewCalculator(store *engine.Store) *Calculator {
	guard := store.Guard()
	c := &Calculator{
		store: store, guard: guard, field: surreal.NewField(guard), sets: endless.NewAlgebra(guard),
		traces: engine.NewTable[engine.Game, *trace](store, engine.Cache),
		leqs:   engine.NewTable[[2]Game, bool](store, engine.Cache),
	}
	c.allNimbers, c.allUps = c.sets.NimbersFrom(surreal.Ordinal{}), c.sets.Of(endless.Ups, endless.Range(nil, nil))
	c.allSmall = c.sets.Union(c.allNimbers, c.allUps, c.sets.Of(endless.UpStars, endless.Range(nil, nil)))
	return c
}

// Number returns x as a game.
func (c *Calculator) Number(x surreal.Number) Game {
	if r, ok := x.Rat(); ok {
		if g, ok := c.store.Number(r); ok {
			return Short(g)
		}
	}
	return Game{long: &node{shape: number, number: x, hash: mix(1, x.Hash())}}
}

// Nimber returns *size.
func (c *Calculator) Nimber(size surreal.Ordinal) Game {
	if r, ok := size.Number().Rat(); ok {
		return c.atom(engine.Atom{Star: r.Num()})
	}
	return Game{long: &node{shape: nimber, size: size, hash: mix(2, size.Number().Hash()), allSmall: true}}
}

func (c *Calculator) atom(a engine.Atom) Game {
	g, _ := c.store.FromAtom(a)
	return Short(g)
}

func (c *Calculator) integer(n *big.Int) Game { return c.atom(endless.Integers.Member(n)) }

// AsNumber returns the value of g, if it is a number.
func (c *Calculator) AsNumber(g Game) (surreal.Number, bool) {
	if g.long != nil {
		return g.long.number, g.long.shape == number
	}
	if r, ok := c.store.Rat(g.short); ok {
		return surreal.Rat(r), true
	}
	return surreal.Number{}, false
}

// AsNimber returns n, if g is *n.
func (c *Calculator) AsNimber(g Game) (surreal.Ordinal, bool) {
	if g.long != nil {
		return g.long.size, g.long.shape == nimber
	}
	if n, ok := c.store.NimValue(g.short); ok {
		return surreal.Natural(n), true
	}
	return surreal.Ordinal{}, false
}

func (c *Calculator) isNumber(g Game) bool {
	if g.long != nil {
		return g.long.shape == number
	}
	return c.store.IsNumber(g.short)
}

// IsAllSmall reports whether, throughout g, Left can move exactly when Right can.
func (c *Calculator) IsAllSmall(g Game) bool {
	if g.long != nil {
		return g.long.allSmall
	}
	return c.store.IsAllSmall(g.short)
}

// IsInfinitesimal reports whether g lies between −r and r for every positive real r.
func (c *Calculator) IsInfinitesimal(g Game) bool {
	for _, p := range players {
		if c.isBeyond(p, surreal.ShortOf(new(big.Rat), p.Sign()), c.cut(g, p)) {
			return false
		}
	}
	return true
}

// Stop returns the number that play reaches if p moves first. There is none if p
// can always do a little better, as in {integers|0}.
func (c *Calculator) Stop(g Game, p engine.Player) (surreal.Number, bool) {
	return c.cut(g, p.Opponent()).Touches()
}

// Birthday returns the first day on which g is born, which its normal form shows.
// The error is that of [surreal.Field.Birthday].
func (c *Calculator) Birthday(g Game) (surreal.Ordinal, error) {
	return c.birthday(g, map[*node]surreal.Ordinal{})
}

func (c *Calculator) birthday(g Game, known map[*node]surreal.Ordinal) (day surreal.Ordinal, err error) {
	switch {
	case g.long == nil:
		return surreal.Natural(c.store.Birthday(g.short)), nil
	case g.long.shape == number:
		return c.field.Birthday(g.long.number)
	case g.long.shape == nimber:
		return g.long.size, nil
	}
	day, ok := known[g.long]
	if ok {
		return day, nil
	}
	c.guard.Enter()

	// A compound is long, so its birthday is infinite even if no option's is.
	day = surreal.FirstInfinite()
	for _, s := range g.long.sides {
		day = c.later(day, s.nimbers.NimberBound())
		for _, option := range s.games {
			born, err := c.birthday(option, known)
			if err != nil {
				c.guard.Leave()
				return day, err
			}
			day = c.later(day, c.field.Successor(born))
		}
	}
	c.guard.Leave()
	known[g.long] = day
	return day, nil
}

func (c *Calculator) later(a, b surreal.Ordinal) surreal.Ordinal {
	if c.field.Compare(a.Number(), b.Number()) < 0 {
		return b
	}
	return a
}

// IsSwitch reports whether g is {x|y} for numbers x > y.
func (c *Calculator) IsSwitch(g Game) bool {
	x, hasLeft := c.Stop(g, left)
	y, hasRight := c.Stop(g, right)
	return hasLeft && hasRight && c.field.Compare(x, y) > 0 && c.Equal(g, c.fromLists([]Game{c.Number(x)}, []Game{c.Number(y)}))
}
