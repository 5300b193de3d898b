package hand

import (
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/turns"
	"unseen/internal/ui/table/intent"
)

// An errand is an order to the whole party. It is taken up again after each enemy turn that shows
// nothing, until its round is over.
type errand struct {
	round int
	// to is where the party marches. With none, it rests.
	to *board.Square
}

// ToggleMarch takes up, or puts down, the tool by which a click moves the whole party.
func (h *Hand) ToggleMarch() {
	marching := h.tool == intent.March
	h.Cancel()
	if !marching {
		h.tool = intent.March
	}
}

// EndRound ends the turn of every hero that is still to act.
func (h *Hand) EndRound() {
	h.unlessFatal(intent.Intent{Commands: turns.Rest(h.game.Known()), Marches: true}, func() { h.begin(nil) })
}

func (h *Hand) begin(to *board.Square) {
	h.errand = &errand{round: h.game.Known().Round(), to: to}
	h.runErrand()
}

// Witness takes in a step that has been shown. One in which the enemy is seen to act ends an errand,
// as does news of the plot.
func (h *Hand) Witness(step play.Step) {
	if slices.ContainsFunc(step.Events, isNews) {
		h.errand = nil
	}
	if step.Plan == nil || step.Before.Phase() != game.EnemyPhase {
		return
	}
	for _, turn := range step.Plan.Activations {
		if !step.After.Figure(turn.Figure).Hidden {
			h.errand = nil
		}
	}
}

func isNews(event game.Event) bool {
	switch event.(type) {
	case game.Said, game.TimerChanged, game.TrapFound, game.TrapSprung, game.DoorFound:
		return true
	}
	return false
}

// runErrand sends what is left of the errand, if it still holds, and reports whether it has.
func (h *Hand) runErrand() (sent bool) {
	s, errand := h.game.Known(), h.errand
	h.errand = nil
	if errand == nil || errand.round != s.Round() || !turns.Calm(s) {
		return false
	}
	commands, deed := turns.Rest(s), "The party ends the round."
	if errand.to != nil {
		deed = "The party marches."
		if march, err := turns.March(s, *errand.to); err == nil {
			commands = march
		}
	}
	if !h.taken(h.game.DoWhileCalm(commands...)) {
		return false
	}
	h.errand, h.planner, h.deed = errand, nil, deed
	return true
}
