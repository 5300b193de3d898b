package table

import (
	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/table/canvas"
	"unseen/internal/ui/table/flow"
	"unseen/internal/ui/table/panel"
)

// Prefs are the player's choices that outlast a game.
type Prefs = flow.Prefs

// A Choice is a button that the shell adds to the table.
type Choice = panel.Choice

// Options set a table up. Any hook may be nil.
type Options struct {
	Prefs
	// Watch lets Bot play. Replay shows the game's log from the start and changes nothing.
	Watch, Replay bool
	Bot           ai.Bot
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

func (o Options) mode() flow.Mode {
	switch {
	case o.Replay:
		return flow.Replaying
	case o.Watch:
		return flow.Watching
	}
	return flow.Playing
}

// complete is the options with every nil hook replaced by one that does nothing.
func (o Options) complete() Options {
	if o.Sound == nil {
		o.Sound = func(string) {}
	}
	if o.Changed == nil {
		o.Changed = func() {}
	}
	if o.Shown == nil {
		o.Shown = func(play.Step) {}
	}
	if o.Hold == nil {
		o.Hold = func(play.Step) bool { return false }
	}
	if o.Pause == nil {
		o.Pause = func() {}
	}
	if o.PrefsChanged == nil {
		o.PrefsChanged = func(Prefs) {}
	}
	if o.Ended == nil {
		o.Ended = func(game.Outcome) []Choice { return nil }
	}
	return o
}

// An Overlay is a layer of information over the board.
type Overlay = canvas.Overlay

// The overlays.
const (
	Arcs   = canvas.Arcs
	Sight  = canvas.Sight
	Reach  = canvas.Reach
	Threat = canvas.Threat
	Noise  = canvas.Noise
	Ghost  = canvas.Ghost
)
