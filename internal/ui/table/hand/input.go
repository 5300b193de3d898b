package hand

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/viewport"
)

// Point takes in what the pointer did on the board.
func (h *Hand) Point(p viewport.Pointing) {
	switch {
	case p.Hovered && (p.Moved || !h.pinned):
		h.aimAt(p.At, false)
		h.aim.handled = p.OnEdge
		if p.OnEdge {
			h.aim.facing, h.aim.turned = p.Edge, false
		}
	case !h.pinned:
		h.aiming = false
	}
	if p.Secondary {
		h.Cancel()
	} else if p.Clicked {
		h.click(p.At, p.Finger)
	}
}

func (h *Hand) aimAt(at board.Square, pinned bool) {
	if !h.aiming || h.aim.at != at {
		h.aim = aim{at: at}
	}
	h.aiming, h.pinned = true, pinned
}

// click acts at once with a mouse. A finger's first tap only previews.
func (h *Hand) click(at board.Square, finger bool) {
	if h.clickHint(at) {
		return
	}
	again := h.pinned && h.aim.at == at && h.hint == nil
	h.dropHint()
	h.overButton = nil
	h.aimAt(at, finger)
	if !h.Playing() {
		return
	}
	f, occupied := h.planner.FigureAt(at)
	if occupied && f.Side == game.Hero && f.ID != h.selected && h.tool == intent.Obvious {
		h.Choose(f)
	} else if !finger || again {
		h.Confirm()
	}
}

// Keys takes in the keys that have no button.
func (h *Hand) Keys(u *kit.UI) {
	if !h.Playing() {
		return
	}
	if u.Pressed(ebiten.KeyTab) {
		ready := h.readyHeroes()
		h.take(ready[(slices.Index(ready, h.selected)+1)%len(ready)])
	}
	for side, key := range viewport.ArrowKeys {
		if ebiten.IsKeyPressed(ebiten.KeyShift) && u.Repeated(key) {
			h.nudge(board.Facing(side))
		}
	}
	if u.Pressed(ebiten.KeyQ) {
		h.Turn(3)
	}
	held := h.pinned || h.hint != nil
	if held && u.Pressed(ebiten.KeyEnter, ebiten.KeyNumpadEnter) {
		h.Confirm()
	}
}

// nudge pins the next square in a direction, starting from the hero.
func (h *Hand) nudge(way board.Facing) {
	from := h.planner.Hero.At
	if h.pinned {
		from = h.aim.at
	}
	h.pin(from.Plus(way.Ahead()))
}

func (h *Hand) pin(at board.Square) {
	h.voice.Lapse()
	h.dropHint()
	h.overButton = nil
	h.aimAt(at, true)
	h.viewport.Show(at.Base())
}

// Turn turns the move that is previewed, or else the hero, by quarters clockwise.
func (h *Hand) Turn(quarters board.Facing) {
	in := h.preview()
	if in.Possible() && in.OnlyMoves() && len(in.Path) > 1 && h.hint == nil {
		h.aim.facing, h.aim.turned = (in.Hero.Facing+quarters)%4, true
		return
	}
	hero := h.planner.Hero
	h.Do(game.Move{Figure: hero.ID, Path: []board.Square{hero.At}, Facing: (hero.Facing + quarters) % 4})
}

// EndTurn ends the selected hero's turn.
func (h *Hand) EndTurn() { h.endTurnFor(h.selected) }

// endTurnFor ends it, and prefers a hero for the next.
func (h *Hand) endTurnFor(next game.FigureID) {
	end := game.EndTurn{Figure: h.selected}
	h.unlessFatal(intent.Intent{Commands: []game.Command{end}}, func() {
		ended := h.Do(end)
		if ended {
			h.putDown(next)
		}
	})
}

// Arm takes up an action and aims it at its nearest target. Asked again, it aims at the next.
// One for open floor first waits for the player to choose a square.
func (h *Hand) Arm(a intent.Action) {
	if a.Refusal != nil {
		h.voice.Say(a.Title + ": " + a.Refusal.Error() + ".")
		return
	}
	if a.Anywhere && h.tool != a.Tool {
		h.Cancel()
		h.tool, h.aim = a.Tool, aim{at: h.planner.Hero.At}
		return
	}
	next := 0
	if h.tool == a.Tool {
		next = slices.Index(a.Targets, h.aim.at) + 1
	}
	if next == len(a.Targets) {
		h.Cancel()
		return
	}
	h.tool = a.Tool
	h.pin(a.Targets[next])
}

// LeaveButtons forgets the button under the mouse. Call it in each frame, before the buttons.
func (h *Hand) LeaveButtons() { h.overButton, h.about = nil, "" }

// Consider notes an action's button, which is described while it is hovered or taken up, and
// previewed on its nearest target while it is hovered.
func (h *Hand) Consider(a intent.Action, hovered bool) {
	hovered = hovered && !h.pinned
	if hovered && len(a.Targets) > 0 && !a.Anywhere {
		in := h.planner.At(a.Tool, a.Targets[0])
		h.overButton = &in
	}
	if a.Refusal == nil && (hovered || a.Tool == h.tool && h.about == "") {
		h.about = a.About
	}
}

// ConsiderEnding previews the end of the turn.
func (h *Hand) ConsiderEnding() {
	in := h.planner.Of(game.EndTurn{Figure: h.selected})
	h.overButton = &in
}
