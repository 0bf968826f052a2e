package worker

import (
	"cgl/cmd/playground/internal/worksheet"
	"cgl/engine"
	"cgl/stdlib/explore"
)

// A request is a message from the page. web/src/protocol.ts says which fields each kind has.
type request struct {
	ID   int    `json:"id"`
	Kind string `json:"kind"`

	Name  string `json:"name"`
	Text  string `json:"text"`
	After string `json:"after"`
	Data  []byte `json:"data"`
	// Key is what the names of a run's boards start with.
	Key string `json:"key"`
	// Statements, if not zero, is how many to run.
	Statements int  `json:"statements"`
	Script     bool `json:"script"`

	Line   []step        `json:"line"`
	Player engine.Player `json:"player"`
}

// A step is a move on a board: an index into the player's options.
type step struct {
	Player engine.Player `json:"player"`
	Index  int           `json:"index"`
}

// An event is a message to the page. The last for each request is of the kind "done".
type event struct {
	ID   int    `json:"id"`
	Kind string `json:"kind"`

	Name    string   `json:"name,omitempty"`
	Text    string   `json:"text"`
	Gloss   string   `json:"gloss,omitempty"`
	SVG     string   `json:"svg,omitempty"`
	Choices []string `json:"choices,omitempty"`

	Picture *explore.Picture `json:"picture,omitempty"`
	Moves   []explore.Move   `json:"moves,omitzero"`
	Changed []int            `json:"changed,omitzero"`
	Blocked []int            `json:"blocked,omitzero"`
	Wins    []bool           `json:"wins,omitzero"`
	Winner  *engine.Player   `json:"winner,omitempty"`
	Index   int              `json:"index"`
	Guessed bool             `json:"guessed,omitempty"`

	Cells []worksheet.Cell `json:"cells,omitempty"`
	// Statements is how many of a run's succeeded.
	Statements int      `json:"statements"`
	Effects    effects  `json:"effects,omitzero"`
	Failure    *failure `json:"failure,omitempty"`
}

// effects holds a run's count of assignments, its luck, and how often it read or saved a
// file. One that is repeated with other effects has not left things as they were.
type effects [3]uint64

// A failure's place counts UTF-16 units in Source, as an editor in a browser does.
type failure struct {
	Message string `json:"message"`
	Report  string `json:"report"`
	Stopped bool   `json:"stopped"`
	Source  string `json:"source"`
	From    int    `json:"from"`
	To      int    `json:"to"`
}
