package flow

import (
	"slices"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/table/stage"
)

// A Place is a line of the log: the index of its entry, and its index in that.
type Place struct{ Entry, Line int }

// Log is every decision so far, and the first place in it that the stage has not come to.
func (f *Flow) Log() (entries []play.Entry, shown Place) {
	entries, shown = f.game.Log(), Place{Entry: f.told}
	if f.stage.Plan == nil {
		return entries, shown
	}
	// The reasons that open the decision being played give none of its dice away.
	for _, line := range entries[f.told].Lines {
		if line.Tone != play.Reason {
			break
		}
		shown.Line++
	}
	return entries, shown
}

// A Recall is a line of the log brought back on a stage of its own, in front of the game.
type Recall struct {
	Stage *stage.Stage
	// Asked is the line that the player picked.
	Asked Place
	// Round is set if the line begins a round. The stage then shows that moment, and plays nothing.
	Round int

	played int // the entry on the stage, unless Round is set
}

// Shows reports whether a line of the log is part of what is recalled. A nil Recall shows none.
func (r *Recall) Shows(line Place) bool {
	return r != nil && (line == r.Asked || r.Round == 0 && line.Entry == r.played)
}

// Recalled is what the player is looking back at, or nil.
func (f *Flow) Recalled() *Recall { return f.recall }

// CloseRecall returns to the game.
func (f *Flow) CloseRecall() { f.recall = nil }

// Recall brings back what a line of the log tells of: the board as a round began, the first plan of
// a card, or else the line's own decision.
func (f *Flow) Recall(line Place) error {
	step, err := f.game.Recall(line.Entry)
	if err != nil {
		return err
	}
	switch event := eventOf(step, f.game.Log()[line.Entry].Lines[line.Line]).(type) {
	case game.RoundBegan:
		f.recall = &Recall{Stage: stage.New(step.After, f.cues), Asked: line, Round: event.Round}
		return nil
	case game.CardDrawn:
		step, err = f.game.Recall(f.firstPlan(line))
		if err != nil {
			return err
		}
	}
	f.recall = &Recall{Stage: stage.New(step.Before, f.cues), Asked: line, played: step.Index}
	f.recall.Stage.Play(step)
	return nil
}

// eventOf is the event of a step that a line tells of, or nil.
func eventOf(step play.Step, line play.Line) game.Event {
	for _, event := range step.Events {
		if step.After.Tell(event) == line.Text {
			return event
		}
	}
	return nil
}

// firstPlan is the entry in which a card is first obeyed. If the player has seen none, it is the one
// in which the card was drawn.
func (f *Flow) firstPlan(card Place) int {
	log, shown := f.Log()
	if card.Line < len(log[card.Entry].Lines)-1 {
		return card.Entry
	}
	if shown.Line > 0 {
		shown.Entry++
	}
	heading := func(line play.Line) bool { return line.Tone == play.Heading }
	for next := card.Entry + 1; next < shown.Entry && !log[next].ByHeroes; next++ {
		if log[next].Plan != nil && len(log[next].Plan.Activations) > 0 {
			return next
		}
		if slices.ContainsFunc(log[next].Lines, heading) {
			break
		}
	}
	return card.Entry
}
