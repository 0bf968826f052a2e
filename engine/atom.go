package engine

import (
	"slices"

	"cgl/engine/limit"
	"cgl/internal/atomic"
)

const (
	// narrowNimber is the largest nimber whose options are tried one by one.
	narrowNimber = 8
	// atomBytes is about what one more atom costs, with its node and its index.
	atomBytes = 200
)

// An atom is number + ups·↑ + *star.
type atom struct {
	number    dyadic
	ups, star integer
}

func (a atom) add(b atom) atom {
	return atom{a.number.add(b.number), a.ups.add(b.ups), a.star.xor(b.star)}
}

func (a atom) neg() atom { return atom{a.number.neg(), a.ups.neg(), a.star} }

// favours reports whether p wins the infinitesimal part of a, moving second.
func (a atom) favours(p Player) bool {
	return isNonNegative(a.ups.clamp(2)*int64(p.Sign()), a.star.clamp(2))
}

func (a atom) kind() kind {
	switch star := a.star.clamp(narrowNimber + 1); {
	case !a.ups.is(0):
		return otherAtom
	case star == 0:
		return numberAtom
	case star > narrowNimber:
		return wideAtom
	}
	return otherAtom
}

func (a atom) birthday() integer {
	// Each move in n·↑ + *m that keeps it alive takes off an up and adds a star.
	end := a.star
	if a.ups.trailingZeros() == 0 {
		end = end.flip()
	}
	if end.is(0) && !a.ups.is(0) {
		end = integerOf(1)
	}
	return a.number.birthday().add(a.ups.abs()).add(end)
}

// options lists p's options in printing order, in room if they fit. The atom is not wide.
func (a atom) options(room []atom, p Player) []atom {
	x, lead := a.number, a.ups.clamp(2)*int64(p.Sign())
	switch {
	case a.kind() == numberAtom:
		if option, ok := x.option(p); ok {
			return append(room, atom{number: option})
		}
		return nil
	case lead == 0:
		for k := range a.star.small {
			room = append(room, atom{number: x, star: integerOf(k)})
		}
		return room
	case lead == 1 && a.star.is(1):
		return append(room, atom{number: x}, atom{number: x, star: a.star})
	case lead > 0:
		return append(room, atom{number: x})
	}
	return append(room, atom{x, a.ups.plus(p.Sign()), a.star.flip()})
}

func (a atom) equals(b atom) bool {
	return a.number.exp == b.number.exp && a.number.num.cmp(b.number.num) == 0 && a.ups.cmp(b.ups) == 0 && a.star.cmp(b.star) == 0
}

// internAtom returns the game a, and may keep its integers.
func (s *Store) internAtom(a atom) Game {
	hash := a.hash()
	matches := func(g Game) bool {
		n := s.node(g)
		return n.kind != compound && s.atoms.at(n.atom).equals(a)
	}
	if g, ok := s.find(hash, matches); ok {
		return g
	}
	bits := max(a.number.num.bitLen(), a.ups.bitLen(), a.star.bitLen())
	limit.CheckBits(max(bits, a.number.exp+1))
	n, key := s.atomNode(a), keyOf(a.number)
	keys := span{left: key.nudged(int(n.ticks[Left])), right: key.nudged(int(n.ticks[Right]))}
	keys.setProbes(s.probes.aroundAtom(a))
	return s.bear(hash, matches, keys, bits/8, func(g Game) node {
		if n.kind == numberAtom {
			n.stops = [2]Game{g, g}
		}
		n.atom = s.atoms.push(a)
		return n
	})
}

// atomNode describes an atom, but for the stops of a number, which are itself.
func (s *Store) atomNode(a atom) node {
	n := node{
		list:     noList,
		birthday: uint32(a.birthday().clamp(lateBirthday)),
		depth:    1,
		kind:     a.kind(),
		allSmall: a.number.num.is(0),
	}
	if n.kind != numberAtom {
		x := s.internAtom(atom{number: a.number})
		n.stops = [2]Game{x, x}
	}
	var room [2]atom
	for p := Left; p <= Right; p++ {
		switch {
		case n.kind == numberAtom && a.number.hasOption(p):
			n.count[p] = 1
		case n.kind == otherAtom:
			n.count[p] = uint32(len(a.options(room[:0], p)))
		}
		if !a.favours(p.Opponent()) {
			n.ticks[p] = int8(p.Sign())
		}
	}
	return n
}

// atomOptions makes the options of an atom, the first time that they are needed.
func (s *Store) atomOptions(g Game, p Player) []Game {
	n, a := s.node(g), s.atom(g)
	if n.kind == wideAtom {
		return s.nimbersBelow(n.stops[Left], a.star)
	}
	var options [2][]Game
	for q := range options {
		for _, option := range a.options(nil, Player(q)) {
			options[q] = append(options[q], s.internAtom(option))
		}
	}
	s.births.Lock()
	defer s.births.Unlock()
	if n.list == noList {
		atomic.StoreUint32(&n.list, s.lists.push(options[Left], options[Right]))
	}
	return s.listed(n, p)
}

// nimbersBelow lists x + *k for all k < bound. Lists for one x share their memory.
func (s *Store) nimbersBelow(x Game, bound integer) []Game {
	count := bound.clamp(1 << smallBits)
	ladder, _ := s.ladders.Get(x)
	if missing := count - int64(len(ladder)); missing > 0 {
		s.guard.Reserve(missing, atomBytes, "listing the options of the nimber")
		for k := int64(len(ladder)); k < count; k++ {
			s.guard.Check()
			ladder = append(ladder, s.plusNimber(x, integerOf(k)))
		}
		s.ladders.Put(x, ladder)
	}
	return slices.Clip(ladder[:count])
}

func (s *Store) plusNimber(x Game, star integer) Game {
	return s.internAtom(atom{number: s.atom(x).number, star: star})
}

// recogniseAtom finds the atom, if any, with these canonical options, which are
// in printing order and give both stops as x.
func (s *Store) recogniseAtom(x Game, options [2][]Game) (atom, bool) {
	for _, side := range options {
		for _, option := range side {
			if n := s.node(option); n.kind == compound || n.stops[Left] != x {
				return atom{}, false
			}
		}
	}
	number := s.atom(x).number
	if slices.Equal(options[Left], options[Right]) && s.isLadder(options[Left]) {
		return atom{number: number, star: integerOf(int64(len(options[Left])))}, true
	}
	for p := Left; p <= Right; p++ {
		mine, theirs := options[p], options[p.Opponent()]
		if len(theirs) != 1 {
			continue
		}
		reply := s.atom(theirs[0])
		isUpStar := theirs[0] == x && len(mine) == 2 && s.isLadder(mine)
		if isUpStar || len(mine) == 1 && mine[0] == x && reply.ups.sign() != -p.Sign() {
			return atom{number, reply.ups.plus(p.Sign()), reply.star.flip()}, true
		}
	}
	return atom{}, false
}

// isLadder reports whether the infinitesimal parts of the atoms are 0, *, *2 and so on.
func (s *Store) isLadder(atoms []Game) bool {
	for k, g := range atoms {
		if a := s.atom(g); !a.ups.is(0) || !a.star.is(int64(k)) {
			return false
		}
	}
	return true
}
