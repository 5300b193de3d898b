package panel

import (
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/omen"
	"unseen/internal/ui/table/view"
)

const riskRowHeight = 20

// riskRow says what the face-up card would do to a hero and, if the preview changes that, which way.
func riskRow(u *kit.UI, r kit.Rect, sight omen.Sight, hero *view.Piece) {
	if sight.Omen == nil || !hero.Standing() {
		return
	}
	risk, ink := sight.Risk(hero.ID), kit.Mix(u.Palette.Bad, kit.White, 0.2)
	if risk.Safe() {
		ink = kit.Muted
	} else {
		u.Round(r.Pad(-3, 0), 5, kit.Fade(explain.Spectral, 0.14))
	}
	u.Tip(r, "What "+sight.Card.Order.Title()+" would do to "+hero.Name+", if the other heroes stood still. "+
		"An arrow shows whether what you point at makes that better or worse.")
	u.Sprite("icon-deck", r.CutLeft(r.H).Inset(1))
	r.CutLeft(4)
	if sight.Standing != nil {
		trend(u, r.CutRight(14), risk.Compare(sight.Standing.Risk(hero.ID)))
	}
	if sight.Stale {
		ink = kit.Fade(ink, 0.5)
	}
	u.Label(r, risk.String(), u.Fitted(risk.String(), r.W, 8, kit.Strong.Sized(12.5).In(ink)))
}

// trend points up for a risk that has grown, and down for one that has shrunk.
func trend(u *kit.UI, r kit.Rect, change int) {
	switch {
	case change > 0:
		u.Arrowhead(r.Centre().Sub(kit.Pt(0, 5)), kit.Pt(0, -1), 10, u.Palette.Bad)
	case change < 0:
		u.Arrowhead(r.Centre().Add(kit.Pt(0, 5)), kit.Pt(0, 1), 10, u.Palette.Good)
	}
}

// riskTag lays a hero's risk, in short, across the foot of a small portrait.
func riskTag(u *kit.UI, face kit.Rect, sight omen.Sight, hero game.FigureID) {
	if sight.Omen == nil || sight.Risk(hero).Safe() {
		return
	}
	height := float64(explain.WordyTag)
	tag := explain.TagOf(u, sight.Risk(hero), height)
	for tag.Width > face.W+8 && height > 10 {
		height--
		tag = explain.TagOf(u, sight.Risk(hero), height)
	}
	tag.Paint(u, kit.R(face.X-4, face.Bottom()-height+4, tag.Width, height))
}
