package panel

import (
	"fmt"

	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/hand"
	"unseen/internal/ui/table/words"
)

func hintHeadline(hint *hand.Hint) string {
	if len(hint.Turns) == 1 {
		return "Hint: " + hint.Turn().Intent.Title
	}
	return fmt.Sprintf("Hint %d of %d: %s", hint.Shown+1, len(hint.Turns), hint.Turn().Intent.Title)
}

// writeHint says why the coach would take the turn on show, and how likely a win then is.
func (c previewCard) writeHint(u *kit.UI, r *kit.Rect) {
	hint := c.Sketch.Hint
	verdict := "Looking further ahead…"
	if !hint.Searching {
		verdict = "About " + words.Estimate(hint.Turn().Chance) + " to win."
	}
	u.Flow(r, verdict+" "+hint.Turn().Activations[0].Reason, kit.Body.Sized(13).In(kit.Gold).Aligned(kit.Centre))
}

// nextSuggestion is the button that goes through a hint's turns.
func nextSuggestion(hint *hand.Hint, h *hand.Hand) Control {
	button := kit.Button{Label: "Other", Tip: "The coach's next best turn", Disabled: len(hint.Turns) == 1}
	return Control{Button: button, Do: func() {
		if !button.Disabled {
			h.NextSuggestion()
		}
	}}
}
