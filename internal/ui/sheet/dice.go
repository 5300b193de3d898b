package sheet

import (
	"unseen/game"
	"unseen/internal/ui/kit"
)

// Roll paints an attack's dice, the hits bright, above the defence dice that they are paired with.
func (u *UI) Roll(r kit.Rect, roll game.Roll) {
	columns := max(len(roll.Attack), len(roll.Defence))
	side := 0.82 * min(r.H/2, r.W/float64(columns))
	top := r.CutTop(r.H / 2)
	for i, pips := range roll.Attack {
		face := kit.Mix(kit.Parchment, kit.Slate, 0.3)
		if roll.Hit(i) {
			face = kit.White
		}
		u.die(top.Column(i, columns, 0).Centred(side, side), pips, face, kit.Ink)
	}
	for i, pips := range roll.Defence {
		u.die(r.Column(i, columns, 0).Centred(side, side), pips, kit.Night, kit.Ivory)
	}
}

func (u *UI) die(r kit.Rect, pips int, face, ink kit.Colour) {
	u.Round(r, r.W/6, face)
	u.Outline(r, r.W/6, 1.5, kit.Ink)
	radius := r.W * 0.095
	if pips%2 == 1 {
		u.Disc(r.Centre(), radius, ink)
	}
	for _, corner := range []kit.Point{{X: 1, Y: -1}, {X: 1, Y: 1}, {X: 1}}[:pips/2] {
		u.Disc(r.Centre().Add(corner.Mul(r.W/4)), radius, ink)
		u.Disc(r.Centre().Sub(corner.Mul(r.W/4)), radius, ink)
	}
}
