package panel

import (
	"fmt"

	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/hand"
	"unseen/internal/ui/table/words"
)

func hintHeadline(hint *hand.Hint) string {
	if hint.Searching {
		return "First thought: " + hint.Turn().Intent.Title
	}
	if len(hint.Turns) == 1 {
		return "Hint: " + hint.Turn().Intent.Title
	}
	return fmt.Sprintf("Hint %d of %d: %s", hint.Shown+1, len(hint.Turns), hint.Turn().Intent.Title)
}

// writeHint says why the coach would take the turn on show, and how likely a win then is, or that it has
// yet to look ahead.
func (c previewCard) writeHint(u *kit.UI, r *kit.Rect) {
	hint, style := c.Sketch.Hint, kit.Body.Sized(13).Aligned(kit.Centre)
	reason := hint.Turn().Activations[0].Reason
	if hint.Searching {
		u.Flow(r, "Not checked, and it may be a bad turn. A better hint is on its way…", style.In(u.Palette.Warning))
		u.Flow(r, reason, style.In(kit.Muted))
		return
	}
	u.Flow(r, "About "+words.Estimate(hint.Turn().Chance)+" to win. "+reason, style.In(kit.Gold))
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
