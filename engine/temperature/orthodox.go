package temperature

import (
	"math/big"

	"cgl/engine"
)

// A Tax reads thermographs at one temperature, from −1 up.
type Tax struct {
	*Thermometer
	t     *big.Rat
	stops [2]*engine.Table[engine.Game, *big.Rat]
}

// At returns the tax of t on each move.
func (m *Thermometer) At(t *big.Rat) Tax {
	tax := Tax{Thermometer: m, t: t}
	for p := range tax.stops {
		tax.stops[p] = engine.NewTable[engine.Game, *big.Rat](m.store, engine.Cache)
	}
	return tax
}

// Stop returns p's wall of g: the mast if the tax is that high, and otherwise the scaffold.
func (x Tax) Stop(g engine.Game, p engine.Player) *big.Rat {
	if temperature, _ := x.store.Rat(x.Temperature(g)); x.t.Cmp(temperature) >= 0 {
		mean, _ := x.store.Rat(x.Mean(g))
		return mean
	}
	return x.stops[p].Recall(g, func() *big.Rat {
		options := x.store.Options(g, p)
		best := x.Stop(options[x.Orthodox(options, p)[0]], p.Opponent())
		if p == engine.Left {
			return new(big.Rat).Sub(best, x.t)
		}
		return new(big.Rat).Add(best, x.t)
	})
}

// Orthodox returns the places of those of p's options that attain the scaffold.
func (x Tax) Orthodox(options []engine.Game, p engine.Player) (places []int) {
	var best *big.Rat
	for i, option := range options {
		x.store.Guard().Check()
		stop := x.Stop(option, p.Opponent())
		if best == nil || stop.Cmp(best) == p.Sign() {
			best, places = stop, places[:0]
		}
		if stop.Cmp(best) == 0 {
			places = append(places, i)
		}
	}
	return places
}
