package book

import (
	"cmp"
	"slices"
	"strconv"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

// bestiary is every kind, the heroes first and then each faction. Its last page has the items.
type bestiary struct {
	library *game.Library
	kinds   []game.Kind
}

// NewBestiary is the bestiary, open at its first hero.
func NewBestiary(library *game.Library) *Book {
	kinds := slices.Clone(library.Kinds)
	first := func(k game.Kind) int {
		return slices.IndexFunc(library.Kinds, func(other game.Kind) bool { return company(other) == company(k) })
	}
	slices.SortStableFunc(kinds, func(a, b game.Kind) int {
		return cmp.Or(cmp.Compare(b.Side, a.Side), first(a)-first(b))
	})
	all := bestiary{library, kinds}
	return &Book{title: "Bestiary", pages: len(kinds) + 1, listed: 410, contents: all.list, page: all.write}
}

func company(k game.Kind) string {
	if k.Side == game.Hero {
		return "The heroes"
	}
	return "The " + cmp.Or(k.Faction, "strangers")
}

func (all bestiary) list(b *Book, u *sheet.UI, r *kit.Rect) {
	kinds := all.kinds
	for first := 0; first < len(kinds); {
		end := first
		for end < len(kinds) && company(kinds[end]) == company(kinds[first]) {
			end++
		}
		u.Caption(r, company(kinds[first]))
		sheet.Tiles(r, end-first, 54, 60, func(i int, tile kit.Rect) {
			k := kinds[first+i]
			if u.Tile(tile, k.Title, first+i == b.open && !u.Narrow()) {
				b.turn(first + i)
			}
			u.Tip(tile, k.Title)
			u.Sprite(u.Figure(k.Name), tile.Inset(-2).Move(0, 5))
		})
		first = end
	}
	u.Caption(r, "What they carry")
	sheet.Tiles(r, 1, 54, 60, func(_ int, tile kit.Rect) {
		if u.Tile(tile, "Items", b.open == len(kinds) && !u.Narrow()) {
			b.turn(len(kinds))
		}
		u.Tip(tile, "Items")
		u.Sprite("icon-item", tile.Centred(36, 36))
	})
}

func (all bestiary) write(u *sheet.UI, r *kit.Rect, index int) {
	if index == len(all.kinds) {
		u.Headline(r.CutTop(40), "Items", titleStyle)
		writePoints(u, r, itemsOf(all.library))
		return
	}
	k := all.kinds[index]
	side := min(190, r.W*0.4)
	text := *r
	text.CutLeft(side + 14)
	stage := kit.R(r.X, r.Y+4, side, side)
	u.Shaded(stage, 8, kit.Night, kit.Slate)
	u.Glow(stage.Centre(), side/2, kit.Fade(kit.Ivory, 0.22))
	u.Oval(kit.Around(stage.At(0.5, 0.87), side*0.62, side*0.13), kit.Fade(kit.Black, 0.5), kit.Fade(kit.Black, 0.5))
	u.Sprite(u.Figure(k.Name), stage.Move(0, side*0.07))
	u.Outline(stage, 8, 2, kit.Bronze)

	rank := company(k)
	if k.Boss {
		rank += " · boss"
	}
	u.Headline(text.CutTop(40), k.Title, titleStyle)
	u.Flow(&text, rank, headingStyle)
	text.CutTop(6)
	u.Flow(&text, k.About, textStyle)
	r.CutTop(max(side+4, text.Y-r.Y) + 12)

	stats := statsOf(k)
	sheet.Tiles(r, len(stats), 96, 42, func(i int, cell kit.Rect) {
		u.Round(cell, 6, kit.Fade(kit.Bronze, 0.2))
		cell = cell.Pad(4, 3)
		u.Sprite(stats[i].icon, cell.CutLeft(28))
		cell.CutLeft(4)
		u.Label(cell.CutTop(20), strconv.Itoa(stats[i].value), kit.Strong.In(kit.Ink).Sized(18))
		u.Headline(cell, stats[i].name, captionStyle.Sized(12))
	})
	r.CutTop(-sheet.Gap)
	writePoints(u, r, traitsOf(all.library, k))
}
