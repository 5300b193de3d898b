package hand

import (
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
	"unseen/internal/ui/table/intent"
)

// A Sketch is what a Hand holds at one moment, for the board and the panels to draw. A screen with
// no Hand can fill in At and Aiming alone, with game.Nobody selected.
type Sketch struct {
	Selected game.FigureID
	// At is the square pointed at, if Aiming. It is Pinned if a finger or the keys chose it.
	At             board.Square
	Aiming, Pinned bool

	// Planner is the selected hero's. It is nil, and the rest is empty, unless it may be commanded now.
	Planner *intent.Planner
	Tool    turns.Tool
	// Preview is what would be done now. It has no title if that is nothing.
	Preview intent.Intent
	// Hint is the coach's turns, while one of them is the preview.
	Hint *Hint
	// About describes the action that is taken up or pointed at.
	About string
}

// Playing reports whether the player may give a hero a command.
func (s Sketch) Playing() bool { return s.Planner != nil }

// Held reports whether the preview stays until it is confirmed or cancelled.
func (s Sketch) Held() bool { return s.Pinned || s.Hint != nil }

// Sketch is what the hand holds now.
func (h *Hand) Sketch() Sketch {
	s := Sketch{Selected: h.selected, At: h.aim.at, Aiming: h.aiming, Pinned: h.pinned}
	if h.Playing() {
		s.Planner, s.Tool, s.Preview = h.planner, h.tool, h.preview()
		s.Hint, s.About = h.hint, h.about
	}
	return s
}

func (h *Hand) preview() intent.Intent {
	switch {
	case h.planner == nil:
		return intent.Intent{}
	case h.hint != nil:
		return h.intent
	case h.overButton != nil:
		return *h.overButton
	case !h.aiming:
		return intent.Intent{}
	}
	wanted := h.aim
	wanted.tool = h.tool
	if h.planned == nil || *h.planned != wanted {
		h.intent, h.planned = wanted.plan(h.planner), &wanted
	}
	return h.intent
}

// plan is the intent of a click with this aim. Standing still and facing the same way is none.
func (a aim) plan(planner *intent.Planner) intent.Intent {
	in := planner.At(a.tool, a.at)
	walks := len(in.Path) > 1
	switch {
	case !in.OnlyMoves():
		return in
	case (a.turned || a.handled) && (walks || a.facing != planner.Hero.Facing):
		return planner.Facing(in, a.facing)
	case !walks:
		return intent.Intent{}
	}
	return in
}
