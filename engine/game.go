package engine

// A Game is the handle of a canonical form in one [Store] and its forks. Which
// handle a game gets depends on timing and on collections, so no result may depend
// on the order of handles: [Store.Order] is the order of games.
type Game uint32

// Zero is the game with no options, in every store.
const Zero Game = 0

// A Player is Left or Right.
type Player uint8

// Left prefers greater games, and Right lesser ones.
const (
	Left Player = iota
	Right
)

// Opponent returns the other player.
func (p Player) Opponent() Player { return p ^ 1 }

// String returns "L" or "R".
func (p Player) String() string { return [...]string{"L", "R"}[p] }

// Name returns "Left" or "Right".
func (p Player) Name() string { return [...]string{"Left", "Right"}[p] }

// Sign is the direction in which p wants the game to go.
func (p Player) Sign() int { return 1 - 2*int(p) }

// A Relation says how one game compares with another.
type Relation uint8

// Any two games stand in exactly one of these relations.
const (
	Equal Relation = iota
	Less
	Greater
	Confused
)

// String returns "=", "<", ">" or "||".
func (r Relation) String() string { return [...]string{"=", "<", ">", "||"}[r] }

// An Outcome says who wins a game with best play.
type Outcome uint8

// The next player is the one who moves first.
const (
	LeftWins Outcome = iota
	RightWins
	NextWins
	PreviousWins
)

// String returns "L", "R", "N" or "P".
func (o Outcome) String() string { return [...]string{"L", "R", "N", "P"}[o] }
