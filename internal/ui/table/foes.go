package table

import (
	"slices"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

// foes yields the enemies that stand on the stage.
func (t *Table) foes(yield func(*view.Piece) bool) {
	pieces := t.front().Pieces
	for i := range pieces {
		if pieces[i].Side == game.Enemy && pieces[i].Standing() && !yield(&pieces[i]) {
			return
		}
	}
}

// frameHero brings the hero whose turn it is into view, together with its foes.
func (t *Table) frameHero() {
	if t.hand.planner == nil || !t.framed {
		return
	}
	var foes []kit.Rect
	for foe := range t.foes {
		foes = append(foes, view.Extent(foe.Base()))
	}
	t.camera.Gather(view.Extent(t.hand.planner.Hero.Base()), foes)
}

// edgeMarkers points from the edge of the board at foes that are out of view. A click goes there.
func (t *Table) edgeMarkers(u *kit.UI) {
	const size = 26
	if t.front().Plan != nil {
		return
	}
	var taken []kit.Rect
	for foe := range t.foes {
		at := t.camera.Middle(foe.Base())
		r := kit.Around(at, size, size).Within(t.layout.board.Inset(8))
		if t.layout.board.Contains(at) || slices.ContainsFunc(taken, func(other kit.Rect) bool { return !other.Intersect(r).Empty() }) {
			continue
		}
		taken = append(taken, r)
		way := at.Sub(r.Centre()).Unit()
		u.Arrowhead(r.Centre().Add(way.Mul(size/2+9)), way, 14, u.Palette.Enemy)
		u.Disc(r.Centre(), size/2, kit.Slate)
		u.Ring(r.Centre(), size/2, 2, u.Palette.Enemy)
		u.Sprite(view.SpriteOf(u, foe.Kind), r.Inset(-3).Move(0, 2))
		if u.Region("Find "+foe.Name, r).Clicked {
			t.camera.Show(view.Extent(foe.Base()))
		}
		u.Tip(r, foe.Name+" is this way.")
	}
}
