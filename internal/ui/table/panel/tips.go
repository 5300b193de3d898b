package panel

import (
	"strings"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/stage"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

// BoardTips explains the lairs, the band, the pieces of a plot and the heroes' plights where they are on the board. An
// enemy's plight is on its card.
func BoardTips(u *kit.UI, camera *view.Camera, st *stage.Stage) {
	for _, lair := range st.State.Lairs() {
		if st.State.Revealed(lair.At) {
			u.Tip(camera.Rect(lair.At.Base()), "A lair: bands may arrive here.")
		}
	}
	plotTips(u, camera, st.State)
	if band, announced := st.State.Band(); announced {
		u.Tip(camera.Rect(band.At.Base()), words.Band(st.State, band))
	}
	for _, hero := range st.State.Party() {
		piece := st.Piece(hero.ID)
		u.Tip(camera.Rect(piece.Base()), meanings(view.Plights(piece)))
	}
}

func plotTips(u *kit.UI, camera *view.Camera, s *game.State) {
	tip := func(text string, squares ...board.Square) {
		for _, at := range squares {
			if text != "" && s.Revealed(at) {
				u.Tip(camera.Rect(at.Base()), text)
			}
		}
	}
	for _, door := range s.Doors() {
		tip(words.Door(s, door), door.Squares...)
	}
	for _, lever := range s.Levers() {
		tip(words.Lever(lever), lever.At)
	}
	for _, trap := range s.Traps() {
		tip(words.Trap(trap), trap.Squares...)
	}
	for _, captive := range s.Captives() {
		if !captive.Freed {
			tip(words.Captive(s.Library(), captive), captive.At)
		}
	}
}

func meanings(tokens []view.Token) string {
	var lines []string
	for _, token := range tokens {
		lines = append(lines, token.Meaning)
	}
	return strings.Join(lines, "\n")
}
