package panel

import (
	"strings"

	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/stage"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

// BoardTips explains the lairs, the band and the heroes' plights where they are on the board. An
// enemy's plight is on its card.
func BoardTips(u *kit.UI, camera *view.Camera, st *stage.Stage) {
	for _, lair := range st.State.Lairs() {
		if st.State.Revealed(lair.At) {
			u.Tip(camera.Rect(lair.At.Base()), "A lair: bands may arrive here.")
		}
	}
	if band, announced := st.State.Band(); announced {
		u.Tip(camera.Rect(band.At.Base()), words.Band(st.State, band))
	}
	for _, hero := range st.State.Party() {
		piece := st.Piece(hero.ID)
		u.Tip(camera.Rect(piece.Base()), meanings(view.Plights(piece)))
	}
}

func meanings(tokens []view.Token) string {
	var lines []string
	for _, token := range tokens {
		lines = append(lines, token.Meaning)
	}
	return strings.Join(lines, "\n")
}
