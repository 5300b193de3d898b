// Package book is the game's two reference works: the rules and the bestiary.
package book

import (
	"fmt"

	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

// Book is a list of contents beside the open page or, on a phone, before it.
type Book struct {
	title    string
	contents func(b *Book, u *sheet.UI, r *kit.Rect)
	page     func(u *sheet.UI, r *kit.Rect, index int)
	pages    int
	listed   float64 // the width of the contents

	open         int
	turnedTo     bool // on a phone, the page is showing and not the contents
	list, scroll kit.Scroll
}

func (b *Book) turn(to int) { b.open, b.turnedTo, b.scroll = to, true, kit.Scroll{} }

// Frame fills the window, and reports whether the player has closed the book.
func (b *Book) Frame(u *sheet.UI) (closed bool) {
	r, back := u.Page(b.title, 1080, 740)
	contents := func(r *kit.Rect) { b.contents(b, u, r) }
	switch {
	case !u.Narrow():
		u.Scroll(r.CutLeft(min(b.listed, r.W*0.37)), &b.list, contents)
		r.CutLeft(6)
	case !b.turnedTo:
		u.Scroll(r, &b.list, contents)
		return back
	default:
		b.turnedTo = !back
		back = false
		b.leaf(u, r.CutBottom(sheet.RowHeight))
		r.CutBottom(sheet.Gap)
	}
	u.Paper(r)
	r = r.Pad(min(24, r.W/24), 12)
	r.W += 8
	u.Scroll(r, &b.scroll, func(r *kit.Rect) { b.page(u, r, b.open) })
	return back
}

func (b *Book) leaf(u *sheet.UI, r kit.Rect) {
	u.Offer(r.Column(0, 3, sheet.Gap), sheet.Act("Previous", func() { b.turn((b.open + b.pages - 1) % b.pages) }))
	u.Label(r.Column(1, 3, sheet.Gap), fmt.Sprintf("%d of %d", b.open+1, b.pages), kit.Small.Aligned(kit.Centre))
	u.Offer(r.Column(2, 3, sheet.Gap), sheet.Act("Next", func() { b.turn((b.open + 1) % b.pages) }))
}

// The styles of a page.
var (
	titleStyle   = kit.Style{Font: kit.Caps, Size: 27, Colour: kit.Ink}
	headingStyle = kit.Strong.In(kit.Hex(0x7a2e1c))
	textStyle    = kit.Body.In(kit.Ink)
	captionStyle = kit.Small.In(kit.Mix(kit.Ink, kit.Parchment, 0.25))
)

func writePoints(u *sheet.UI, r *kit.Rect, points []point) {
	for _, p := range points {
		r.CutTop(9)
		u.Flow(r, p.heading, headingStyle)
		u.Flow(r, p.text, textStyle)
	}
}
