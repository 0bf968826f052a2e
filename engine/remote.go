package engine

import "slices"

// A nimberProfile compares a game with x + *k, for one number x and every k at
// once. For each player it has the k for which the game is at least as good.
//
// All but finitely many nimbers are remote from a game, and compare with it
// alike, so a profile is small however large the nimbers in the game are.
type nimberProfile [2]nimberSet

// A nimberSet is the sorted list, or if cofinite everything else.
type nimberSet struct {
	cofinite bool
	list     []integer
}

func (set nimberSet) has(k integer) bool {
	_, listed := slices.BinarySearchFunc(set.list, k, integer.cmp)
	return listed != set.cofinite
}

func (set nimberSet) complement() nimberSet { return nimberSet{!set.cofinite, set.list} }

func (set nimberSet) least() (integer, bool) {
	if set.cofinite {
		k := 0
		for k < len(set.list) && set.list[k].is(int64(k)) {
			k++
		}
		return integerOf(int64(k)), true
	}
	if len(set.list) == 0 {
		return integer{}, false
	}
	return set.list[0], true
}

func unionOf(sets []nimberSet) nimberSet {
	var members []integer
	var widest nimberSet
	for _, set := range sets {
		switch {
		case !set.cofinite:
			members = append(members, set.list...)
		case !widest.cofinite:
			widest = nimberSet{true, slices.Clone(set.list)}
		default:
			widest.list = slices.DeleteFunc(widest.list, set.has)
		}
	}
	slices.SortFunc(members, integer.cmp)
	finite := nimberSet{list: slices.CompactFunc(members, func(a, b integer) bool { return a.cmp(b) == 0 })}
	if !widest.cofinite {
		return finite
	}
	return nimberSet{true, slices.DeleteFunc(widest.list, finite.has)}
}

func (s *Store) profile(g, x Game) nimberProfile {
	var profile nimberProfile
	n := s.node(g)
	for p := Left; p <= Right; p++ {
		if s.compareNumbers(n.stops[p.Opponent()], x)*p.Sign() > 0 {
			profile[p].cofinite = true
			return profile
		}
	}
	if n.kind != compound {
		return s.atom(g).profile()
	}
	return s.profiles.Recall([2]Game{g, x}, func() nimberProfile {
		return s.profileOfOptions([2][]Game{s.listed(n, Left), s.listed(n, Right)}, x)
	})
}

// profile compares a with its own number plus each nimber.
func (a atom) profile() nimberProfile {
	var profile nimberProfile
	for p := Left; p <= Right; p++ {
		switch a.ups.clamp(2) * int64(p.Sign()) {
		case 0:
			profile[p] = nimberSet{false, []integer{a.star}}
		case 1:
			profile[p] = nimberSet{true, []integer{a.star.flip()}}
		case 2:
			profile[p].cofinite = true
		}
	}
	return profile
}

// profileOfOptions is the mex rule for partizan games that are not numbers.
// A player loses g + *k moving first only if no option in g wins it, and the
// opponent does not lose g + *j for a smaller j. So whoever has the least k
// without a winning option loses at every such k, and the opponent at none.
func (s *Store) profileOfOptions(options [2][]Game, x Game) nimberProfile {
	var unanswered [2]nimberSet
	for p, side := range options {
		sets := make([]nimberSet, len(side))
		for i, option := range side {
			s.guard.Check()
			sets[i] = s.profile(option, x)[p]
		}
		unanswered[p] = unionOf(sets).complement()
	}
	leftMex, leftFails := unanswered[Left].least()
	rightMex, rightFails := unanswered[Right].least()
	switch order := leftMex.cmp(rightMex); {
	case leftFails && rightFails && order == 0:
		return atom{star: leftMex}.profile()
	case leftFails && (!rightFails || order < 0):
		return nimberProfile{Right: unanswered[Left]}
	}
	return nimberProfile{Left: unanswered[Right]}
}
