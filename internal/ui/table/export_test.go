package table

import (
	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/table/hand"
	"unseen/internal/ui/table/stage"
)

// Hand is the player's side, for a test with no window to give it input.
func (t *Table) Hand() *hand.Hand { return t.hand }

// Stage is the one on show.
func (t *Table) Stage() *stage.Stage { return t.flow.Front() }

// Action is the acting figure, where it will stand, and its target.
func (t *Table) Action() []board.Base { return t.panels.subject().Action() }

// Hidden is how much of the figures, a band's square and a boss's marks lies under the preview or the legend.
func (t *Table) Hidden() float64 {
	sights := t.panels.subject().Sights(&t.viewport.Camera)
	return t.panels.floating.Shared(sights...) + t.panels.legend.Rect().Intersect(t.BoardRect()).Shared(sights...)
}

// Arrive ends the camera's glide.
func (t *Table) Arrive() { t.viewport.Camera.Arrive() }

// Unfold opens each dialog of the table in turn.
func (t *Table) Unfold(each func()) {
	for _, t.panels.dialog = range []dialog{moreDialog, deckDialog} {
		each()
	}
	for _, piece := range t.Stage().Pieces {
		t.panels.about(piece.ID)
		each()
	}
	t.panels.end(t.options.Ended(game.Victory))
	each()
	t.panels.dialog = noDialog
}

// Telling reports whether a story holds the game.
func (t *Table) Telling() bool { return t.panels.tales.Waiting() }

// SkipTale puts away the story that holds the game, and reports whether there was one.
func (t *Table) SkipTale() bool {
	waiting := t.Telling()
	if waiting {
		t.panels.tales.Next()
	}
	return waiting
}
