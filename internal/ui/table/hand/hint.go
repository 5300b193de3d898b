package hand

import (
	"context"
	"slices"

	"unseen/ai"
	"unseen/board"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/view"
)

// A Hint is the turns that the coach suggests: first the party bot's alone, and then the best that a search finds.
type Hint struct {
	Turns []Suggestion
	// Shown is the index of the one that is the preview.
	Shown int
	// Searching is set until the search's turns have come. Before that, no turn has a Chance.
	Searching bool
}

// A Suggestion is one turn of a Hint.
type Suggestion struct {
	ai.Advice
	Intent intent.Intent
}

// Turn is the one on show.
func (h *Hint) Turn() Suggestion { return h.Turns[h.Shown] }

// An inquiry is a hint that is on its way. The zero inquiry is none.
type inquiry struct {
	quick  <-chan ai.Plan
	deep   <-chan []ai.Advice
	cancel context.CancelFunc
}

// ToggleHint asks for a hint. Asked again, it shows the hint's next turn or, after the last, puts it away.
func (h *Hand) ToggleHint() {
	switch {
	case !h.Playing():
	case h.hint == nil:
		h.inquiry.quick = h.game.Think()
	case h.hint.Shown+1 < len(h.hint.Turns):
		h.NextSuggestion()
	default:
		h.Cancel()
	}
}

// NextSuggestion previews the hint's next turn or, after the last, its first.
func (h *Hand) NextSuggestion() {
	if h.hint != nil {
		h.suggest(h.hint, (h.hint.Shown+1)%len(h.hint.Turns))
	}
}

// Waiting reports whether a hint has been asked for and has not all come.
func (h *Hand) Waiting() bool { return h.inquiry.quick != nil || h.inquiry.deep != nil }

// Update takes up any part of a hint that has come, and reports whether one has.
func (h *Hand) Update() (changed bool) {
	select {
	case plan := <-h.inquiry.quick:
		h.suggest(&Hint{Turns: h.suggestions(ai.Advice{Plan: plan}), Searching: true}, 0)
		h.search()
	case advice := <-h.inquiry.deep:
		if len(advice) > 0 {
			h.suggest(&Hint{Turns: h.suggestions(advice...)}, 0)
		} else {
			h.Cancel()
		}
	default:
		return false
	}
	return true
}

// search starts looking ahead, off the window's goroutine.
func (h *Hand) search() {
	ctx, cancel := context.WithCancel(context.Background())
	answer, s := make(chan []ai.Advice, 1), h.game.Known().Clone()
	h.inquiry = inquiry{deep: answer, cancel: cancel}
	go func() {
		advice, _ := ai.Advise(ctx, s) // it fails only once nobody listens
		answer <- advice
	}()
}

// dropHint puts the hint away, and stops any search for it.
func (h *Hand) dropHint() {
	if h.inquiry.cancel != nil {
		h.inquiry.cancel()
	}
	h.hint, h.inquiry, h.planned = nil, inquiry{}, nil
}

func (h *Hand) suggestions(advice ...ai.Advice) (turns []Suggestion) {
	for _, a := range advice {
		planner := intent.For(h.game.Known(), a.Activations[0].Figure)
		turns = append(turns, Suggestion{a, planner.Of(slices.Concat(a.Commands, a.Then)...)})
	}
	return turns
}

// suggest picks up the hero of one of a hint's turns, and previews that turn.
func (h *Hand) suggest(hint *Hint, shown int) {
	hint.Shown = shown
	turn := hint.Turn()
	h.take(turn.Activations[0].Figure)
	h.hint, h.intent = hint, turn.Intent
	extent := view.Span(turn.Intent.Path...).Union(view.Extent(turn.Intent.Target))
	for _, other := range hint.Turns {
		extent = extent.Union(view.Extent(other.Intent.Hero.Base()))
	}
	h.viewport.Camera.Present(extent)
}

// clickHint follows a click on a square where one of the hint's turns ends, and reports whether it is one.
// The turn on show is taken, and another is shown.
func (h *Hand) clickHint(at board.Square) bool {
	endsThere := func(turn Suggestion) bool { return turn.Intent.Hero.At == at }
	if !h.Playing() || h.hint == nil || !slices.ContainsFunc(h.hint.Turns, endsThere) {
		return false
	}
	if endsThere(h.hint.Turn()) {
		h.Confirm()
	} else {
		h.suggest(h.hint, slices.IndexFunc(h.hint.Turns, endsThere))
	}
	return true
}
