package table

import (
	"unseen/game"
	"unseen/internal/play"
)

// Prefs are the player's choices that outlast a game.
type Prefs struct {
	// Speed multiplies the pace of animation. Zero means 1.
	Speed float64
	// Step waits for the player before each enemy figure acts.
	Step          bool
	Brace         play.Bracing
	UndoPastRolls bool
}

// A Choice is a button that the shell adds to the table.
type Choice struct {
	Label string
	Do    func()
}

// Options set a table up. Any hook may be nil.
type Options struct {
	Prefs
	// Watch lets the party bot play. Replay shows the game's log from the start and changes nothing.
	Watch, Replay bool
	// SkipIntro leaves out the story that opens a new game.
	SkipIntro bool

	// Sound plays one of assets.Sound.
	Sound func(name string)
	// Changed follows every change to the game: a decision, an undo or a redo.
	Changed func()
	// Shown follows the end of each decision's animation.
	Shown func(play.Step)
	// Hold is asked while an enemy's plan is drawn on the board. The plan waits while it says yes.
	Hold func(play.Step) bool
	// Pause is the Menu button and the Escape key.
	Pause func()
	// PrefsChanged follows a change that the player made at the table.
	PrefsChanged func(Prefs)
	// Ended is called once, as the end screen opens. It returns that screen's buttons, main one first.
	Ended func(game.Outcome) []Choice
}

// An Overlay is a layer of information over the board.
type Overlay int

// The overlays.
const (
	Arcs Overlay = iota
	Sight
	Reach
	Threat
	Noise
	overlayCount
)
