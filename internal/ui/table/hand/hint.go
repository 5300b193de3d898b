package hand

import (
	"slices"

	"unseen/internal/ui/table/view"
)

// ToggleHint asks what the party bot would do, or puts its answer away.
func (h *Hand) ToggleHint() {
	if !h.Playing() {
		return
	}
	if h.hint != nil {
		h.Cancel()
	} else {
		h.asked = h.game.Think()
	}
}

// Waiting reports whether a hint has been asked for and has not come.
func (h *Hand) Waiting() bool { return h.asked != nil }

// Update takes up a hint that has come, and reports whether one has.
func (h *Hand) Update() (changed bool) {
	select {
	case plan := <-h.asked:
		first := plan.Activations[0]
		h.take(first.Figure)
		h.hint, h.intent = &plan, h.planner.Of(slices.Concat(plan.Commands, plan.Then)...)
		h.viewport.Camera.Present(view.Span(first.Path...).Union(view.Extent(h.intent.Target)))
		return true
	default:
		return false
	}
}
