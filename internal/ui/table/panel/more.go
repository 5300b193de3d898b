package panel

import (
	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/words"
)

// More covers a small window with what it has folded away: some controls, the goal, and room for the
// log. It reports whether the player closes it.
func More(u *kit.UI, s *game.State, controls []Control) (log kit.Rect, closed bool) {
	u.Modal()
	r := u.Bounds().Inset(gap).Centred(560, 700)
	u.Panel(r)
	r = r.Inset(10)
	foot := r.CutBottom(max(40, u.Finger()))
	closed = u.Button(foot, kit.Button{Label: "Close", Primary: true, Keys: Keys(ebiten.KeyL)})
	row := r.CutTop(56)
	for i, c := range controls {
		c.Stacked = true
		c.show(u, row.Column(i, len(controls), 4))
	}
	r = r.Pad(0, gap)
	u.Flow(&r, words.Goal(s)+".", kit.Strong.Sized(13.5).Aligned(kit.Centre))
	r.CutTop(6)
	u.Well(r)
	return r.Inset(4), closed
}
