package canvas

import (
	"fmt"

	"unseen/board"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/hand"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

// MarkHint gives each of a hint's turns its number and its chance, and draws those that are not the preview.
// A turn that has yet to be checked is called a first thought.
func MarkHint(p view.Painter, hint *hand.Hint) {
	if hint == nil {
		return
	}
	if hint.Searching {
		p.Labels.Add(view.Label{About: hint.Turns[0].Intent.Hero.Base(), Icon: "icon-hourglass", Text: "a first thought",
			Colour: kit.Muted, Dim: true})
		return
	}
	for i, turn := range hint.Turns {
		text := fmt.Sprintf("%d: %s to win", i+1, words.Estimate(turn.Chance))
		if i == hint.Shown {
			p.Labels.Add(view.Label{About: turn.Intent.Hero.Base(), Icon: "icon-hint", Text: text, Colour: kit.Gold})
		} else {
			turn.Intent.Target = board.Base{} // three lines of fire would hide the one that matters
			MarkTurn(p, turn.Intent, text, true)
		}
	}
}

// MarkTurn draws a turn that is not being previewed, with a label: its walk, where it ends and what it is
// aimed at. A lesser one is thin and dashed.
func MarkTurn(p view.Painter, turn intent.Intent, text string, lesser bool) {
	end := turn.Hero.Base()
	stroke := view.Stroke{Colour: kit.Gold, Width: 0.08}
	label := view.Label{About: end, Icon: "icon-hint", Text: text, Colour: kit.Gold}
	if lesser {
		stroke = view.Stroke{Colour: kit.Ivory, Width: 0.04, Dashed: true}
		label.Icon, label.Colour = "", kit.Ivory
	}
	if len(turn.Path) > 1 {
		p.Route(turn.Path, 1, stroke)
		p.Ghost(turn.Hero)
	}
	p.Brackets(end, stroke.Colour)
	if turn.Target.Side > 0 && turn.Target != end {
		p.Aim(end, turn.Target, stroke)
	}
	p.Labels.Add(label)
}
