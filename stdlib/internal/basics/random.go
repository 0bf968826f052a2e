package basics

import (
	"cmp"
	"errors"
	"math/big"
	"math/rand/v2"

	"cgl/engine"
	"cgl/engine/limit"
	"cgl/eval"
	"cgl/stdlib/internal/kit"
)

func randomBuiltins() kit.Builtins {
	return kit.Builtins{{
		Name: "random", Params: "xs", Relay: eval.Picks,
		Doc: "An item chosen at random, each as likely as another. The choices are the same in every run, until seed or --seed changes them. " +
			"A member of day(4) comes from a random walk, so it is only roughly uniform.",
		Examples: kit.Examples("random(1..6) in 1..6", "true"),
		Run:      kit.Fn1(kit.ACollection, randomItem),
	}, {
		Name: "random_game", Params: "n",
		Doc:      "A random game born by day n. Its options are chosen at random, so simple games are likelier than others.",
		Examples: kit.Examples("birthday(random_game(5)) <= 5", "true"),
		Run: kit.Fn1(kit.ACount, func(in *interp, day int) (value, error) {
			limit.CheckDepth(day, "the game")
			return in.FromGame(randomGame(in.Store(), kit.Randomness(in), day)), nil
		}),
	}, {
		Name: "seed", Params: "n",
		Doc:      "Restarts the random choices from the integer n.",
		Examples: kit.Examples("seed(7); a = random(1..10^9); seed(7); a == random(1..10^9)", "true"),
		Run: kit.Fn1(kit.AnInteger, func(in *interp, n *big.Int) (value, error) {
			lowBits := new(big.Int).And(n, new(big.Int).SetUint64(^uint64(0)))
			*kit.Randomness(in) = *kit.NewRandomness(lowBits.Uint64())
			return eval.None, nil
		}),
	}}
}

func randomItem(in *interp, xs value) (value, error) {
	if s, ok := xs.(kit.Sampler); ok {
		return s.Sample(in, kit.Randomness(in))
	}
	items, isIndexed := xs.(eval.Indexable)
	var size value
	if sized, ok := xs.(eval.Sized); ok && isIndexed && (eval.IsList(xs) || eval.Is[*eval.String](xs)) {
		size, _ = sized.Size(in)
	}
	if size == nil {
		list, err := in.Items(xs)
		if err != nil || len(list) == 0 {
			return nil, cmp.Or(err, errNothingToChoose)
		}
		return list[kit.Randomness(in).IntN(len(list))], nil
	}
	n, _ := eval.AsBigInt(size)
	if n.Sign() == 0 {
		return nil, errNothingToChoose
	}
	return items.Index(in, eval.BigInteger(randomUpTo(kit.Randomness(in), n)))
}

var errNothingToChoose = errors.New("there is nothing to choose from: the collection is empty")

// randomUpTo returns one of 1 to n.
func randomUpTo(random *rand.Rand, n *big.Int) *big.Int {
	bytes := make([]byte, (n.BitLen()+7)/8)
	for choice := new(big.Int); ; {
		for i := range bytes {
			bytes[i] = byte(random.Uint32())
		}
		if choice.SetBytes(bytes).Rsh(choice, uint(8*len(bytes)-n.BitLen())); choice.Cmp(n) < 0 {
			return choice.Add(choice, big.NewInt(1))
		}
	}
}

// randomGame breeds a few games a day from those of the days before, so that it
// has few followers, however large its tree. Most choices of options give
// a simple game, so each birth is the latest born of several tries.
func randomGame(s *engine.Store, random *rand.Rand, day int) engine.Game {
	const brood, tries = 6, 3
	pool := []engine.Game{engine.Zero}
	for today := range day {
		recent, all := pool[max(len(pool)-2*brood, 0):], pool
		options := func() (chosen []engine.Game) {
			for range (random.IntN(8) + 2) / 3 {
				from := [...][]engine.Game{recent, recent, all}[random.IntN(3)]
				chosen = append(chosen, from[random.IntN(len(from))])
			}
			return chosen
		}
		for range brood {
			best := s.New(options(), options())
			// On the first days there are so few games that none should be shunned.
			for range min(today, tries) {
				if g := s.New(options(), options()); s.Birthday(g).Cmp(s.Birthday(best)) > 0 {
					best = g
				}
			}
			pool = append(pool, best)
		}
	}
	return pool[len(pool)-1]
}
