package book

import (
	"fmt"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

// NewRules is the rules, open at their first page.
func NewRules(library *game.Library) *Book {
	page := func(u *sheet.UI, r *kit.Rect, index int) { writeRule(u, r, library, pages[index]) }
	return &Book{title: "Rules", pages: len(pages), listed: 230, contents: listRules, page: page}
}

func listRules(b *Book, u *sheet.UI, r *kit.Rect) {
	height := min(44, max(33, (r.H-6)/float64(len(pages))))
	for i, p := range pages {
		row := r.CutTop(height).Pad(0, 1.5)
		if u.Tile(row, p.title, i == b.open && !u.Narrow()) {
			b.turn(i)
		}
		row = row.Pad(7, 4)
		u.Sprite(p.icon, row.CutLeft(26))
		u.Label(row.Pad(8, 0), p.title, kit.Strong.Sized(14.5))
	}
}

func writeRule(u *sheet.UI, r *kit.Rect, library *game.Library, p page) {
	u.Headline(r.CutTop(38), p.title, titleStyle.Aligned(kit.Centre))
	u.Divider(r.CutTop(12))
	r.CutTop(6)
	card := 0.0
	if p.card != "" && (p.diagram == nil || r.W > 640) {
		card = 190
	}
	switch {
	case p.diagram != nil:
		across, down := float64(len(p.diagram.rows[0])), float64(len(p.diagram.rows))
		side := min(max(34, min(56, u.Bounds().H*0.32/down)), (r.W-card)/across)
		row := r.CutTop(side*down).Centred(side*across+card, side*down)
		p.diagram.paint(u.UI, row.CutLeft(side*across), library)
		if card > 0 {
			paintCard(u, row.Pad(8, 0).Move(8, 0), p.card)
		}
		r.CutTop(5)
		u.Flow(r, p.diagram.caption, captionStyle.Aligned(kit.Centre))
	case p.dice:
		paintRoll(u, r)
	case card > 0:
		paintCard(u, r.CutTop(116), p.card)
	}
	for _, each := range p.points {
		writePoints(u, r, []point{{each.heading, u.Keymap.Spell(each.text)}})
	}
}

func paintCard(u *sheet.UI, r kit.Rect, order game.Order) {
	r = r.Centred(174, 116)
	u.Shadow(r, 6)
	u.Sprite("card-"+string(order), r)
	u.Outline(r, 2, 2, kit.Bronze)
}

// paintRoll shows an attack's dice above the defence dice that they are paired with.
func paintRoll(u *sheet.UI, r *kit.Rect) {
	roll := game.Roll{Attack: []int{6, 4, 3, 2}, Defence: []int{5, 4}, Armour: 2}
	table := r.CutTop(112).Centred(320, 112)
	labels := table.CutLeft(70)
	u.Label(labels.CutTop(44), "Attack", headingStyle)
	u.Label(labels.CutTop(44), "Defence", headingStyle)
	u.Roll(table.CutTop(88), roll)
	for i, pips := range roll.Attack {
		verdict := "blocked"
		if roll.Hit(i) {
			verdict = "hit"
		} else if pips <= roll.Armour {
			verdict = "armour"
		}
		u.Label(table.Column(i, len(roll.Attack), 0), verdict, headingStyle.Sized(13).Aligned(kit.Centre))
	}
	u.Flow(r, fmt.Sprintf("Against Armour %d this roll makes %d hits. A tie goes to the defender.",
		roll.Armour, roll.Hits()), captionStyle.Aligned(kit.Centre))
}
