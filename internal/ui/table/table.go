// Package table is the scene in which a game is played.
package table

import (
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/maps"
)

// Table is a kit.Scene that shows one game and takes the player's commands.
type Table struct{ options Options }

// New lays a game out on the scenery of a map.
func New(_ *play.Game, _ *maps.Map, options Options) *Table { return &Table{options} }

// Update advances the animation and the enemy. Leave it out to pause.
func (t *Table) Update(*kit.UI) {}

// Frame draws the whole window.
func (t *Table) Frame(u *kit.UI) {
	u.Fill(u.Bounds(), kit.Black)
	if u.Button(kit.R(8, 8, 80, 32), kit.Button{Label: "Menu"}) && t.options.Pause != nil {
		t.options.Pause()
	}
}

// Close frees the table's pictures.
func (t *Table) Close() {}

// SetPrefs applies settings that were changed elsewhere.
func (t *Table) SetPrefs(Prefs) {}

// Busy reports whether the table will go on by itself: it is animating, or the enemy is thinking.
func (t *Table) Busy() bool { return false }

// Selected is the hero that the player has picked, or game.Nobody.
func (t *Table) Selected() game.FigureID { return game.Nobody }

// SquareRect is where a square is in the window.
func (t *Table) SquareRect(board.Square) kit.Rect { return kit.Rect{} }

// BoardRect is the part of the window that no panel covers.
func (t *Table) BoardRect() kit.Rect { return kit.Rect{} }

// LookAt moves the camera, if need be, to bring squares into view.
func (t *Table) LookAt(...board.Square) {}

// Highlight marks squares on the board, in place of those marked before.
func (t *Table) Highlight(...board.Square) {}

// SetOverlay switches an overlay on or off.
func (t *Table) SetOverlay(Overlay, bool) {}

// Notify shows a sentence over the board. With choices it stays until one is picked or it is
// dismissed, and without it fades.
func (t *Table) Notify(string, ...Choice) {}
