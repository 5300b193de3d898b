// Package sheet is the furniture that the menus share: the backdrop, a page with its title and
// way back, and rows, tiles and button bars that fold on a phone.
package sheet

import (
	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/ui/kit"
)

// The measures of a menu.
const (
	RowHeight = 40
	Gap       = 8
)

// The keys for a screen's obvious action, and for leaving it.
var (
	Enter  = []ebiten.Key{ebiten.KeyEnter, ebiten.KeyNumpadEnter}
	Escape = []ebiten.Key{ebiten.KeyEscape}
)

// UI is the kit, with every widget reachable by the keys.
type UI struct {
	*kit.UI
	Navigator kit.Navigator
}

// Scroll is the kit's, for content that is cut off the top of a rectangle.
func (u *UI) Scroll(r kit.Rect, s *kit.Scroll, draw func(content *kit.Rect)) {
	u.UI.Scroll(r, s, func(content kit.Rect) float64 {
		top := content.Y
		draw(&content)
		return content.Y - top + 4
	})
}

// Narrow reports whether there is room for only one column.
func (u *UI) Narrow() bool { return u.Bounds().W < 660 }

// Backdrop fills the window with the title picture, darkened by a share.
func (u *UI) Backdrop(dark float64) {
	const shape = 16.0 / 9
	b := u.Bounds()
	w := max(b.W, b.H*shape)
	whole := kit.R(b.Centre().X-w/2, (b.H-w/shape)*0.7, w, w/shape)
	if b.W < b.H { // smaller and higher, so that the eye clears the buttons
		whole = kit.Around(b.At(0.5, 0.39), w*0.78, w*0.78/shape)
		u.Fill(b, kit.Black)
	}
	u.Picture(u.Image("title"), whole, kit.Look{})
	if b.W < b.H {
		u.Gradient(whole.CutBottom(whole.H/4).Inset(-1), kit.Fade(kit.Black, 0), kit.Black)
	}
	u.Fill(b, kit.Fade(kit.Black, dark))
}

// Page paints a titled panel of at most the given size over the backdrop. It returns the inside,
// and whether the player asked to go back.
func (u *UI) Page(title string, w, h float64) (inside kit.Rect, back bool) {
	u.Backdrop(0.5)
	margin, padding, head := 16.0, 22.0, 44.0
	if u.Compact() {
		margin, padding, head = 4, 12, 36
	}
	if u.Narrow() {
		h = u.Bounds().H
	}
	r := u.Bounds().Inset(margin).Centred(w, h)
	u.Panel(r)
	r = r.Pad(padding, padding*0.7)
	bar := r.CutTop(head)
	back = u.Button(bar.CutLeft(68).Centred(68, 34), kit.Button{Label: "Back", Keys: Escape})
	if !u.Narrow() {
		bar.CutRight(68)
	}
	u.Headline(bar.Pad(Gap, 0), title, kit.Title.Sized(head*0.66).Aligned(kit.Centre))
	u.Divider(r.CutTop(14))
	r.CutTop(4)
	return r, back
}

// Headline is a label that shrinks before it is cut short.
func (u *UI) Headline(r kit.Rect, text string, s kit.Style) {
	for least := s.Size * 0.6; s.Size > least && u.Width(text, s) > r.W; {
		s.Size--
	}
	u.Label(r, text, s)
}

// Caption cuts a small heading off the top of r.
func (u *UI) Caption(r *kit.Rect, text string) {
	u.Label(r.CutTop(26), text, kit.Heading.Sized(16))
}

// An Action is a button and what it does.
type Action struct {
	kit.Button
	Do func()
}

// Act is a plain Action.
func Act(label string, do func()) Action { return Action{kit.Button{Label: label}, do} }

// Main is the action as the obvious one, which Enter takes.
func (a Action) Main() Action { a.Primary, a.Keys = true, Enter; return a }

// Leaving is the action as the one that Escape takes.
func (a Action) Leaving() Action { a.Keys = Escape; return a }

// With is the action with an icon.
func (a Action) With(icon string) Action { a.Icon = icon; return a }

// Offer paints an action's button, and carries it out if it is used.
func (u *UI) Offer(r kit.Rect, a Action) {
	if u.Button(r, a.Button) {
		a.Do()
	}
}

// GridHeight is the height that Grid takes.
func GridHeight(actions, columns int) float64 {
	return float64((actions+columns-1)/columns) * (RowHeight + Gap)
}

// Grid cuts rows of actions off the top of r. A short last row is stretched.
func (u *UI) Grid(r *kit.Rect, columns int, actions ...Action) {
	for len(actions) > 0 {
		row, n := r.CutTop(RowHeight), min(columns, len(actions))
		for i, a := range actions[:n] {
			u.Offer(row.Column(i, n, Gap), a)
		}
		actions = actions[n:]
		r.CutTop(Gap)
	}
}

// Footer cuts a centred row of actions off the bottom of r.
func (u *UI) Footer(r *kit.Rect, actions ...Action) {
	row := r.CutBottom(RowHeight+2).Centred(float64(len(actions))*220, RowHeight+2)
	r.CutBottom(Gap)
	for i, a := range actions {
		u.Offer(row.Column(i, len(actions), Gap), a)
	}
}

// Tile paints an empty clickable recess for the caller to fill, and reports whether it was used.
func (u *UI) Tile(r kit.Rect, label string, selected bool) bool {
	return u.TileResponse(r, label, selected).Clicked
}

// TileResponse is Tile for a caller that wants more.
func (u *UI) TileResponse(r kit.Rect, label string, selected bool) kit.Response {
	response := u.Region(label, r)
	u.Well(r)
	switch {
	case selected:
		u.Shaded(r, 5, kit.Fade(kit.Bronze, 0.55), kit.Fade(kit.Bronze, 0.2))
		u.Outline(r, 5, 2, kit.Gold)
	case response.Hovered:
		u.Round(r, 5, kit.Fade(kit.Slate, 0.35))
		u.Outline(r, 5, 1.5, kit.Bronze)
	}
	if response.Clicked && u.OnClick != nil {
		u.OnClick()
	}
	return response
}

// Tiles cuts a grid of n cells off the top of r, as many to a row as can have the least width.
func Tiles(r *kit.Rect, n int, least, height float64, each func(i int, cell kit.Rect)) {
	columns := max(1, int((r.W+Gap)/(least+Gap)))
	for first := 0; first < n; first += columns {
		row := r.CutTop(height)
		for i := first; i < min(n, first+columns); i++ {
			each(i, row.Column(i-first, columns, Gap))
		}
		r.CutTop(Gap)
	}
}

// An Option is one answer of a Pick.
type Option[T comparable] struct {
	Value        T
	Label, About string
}

// Pick cuts a captioned row of answers off the top of r, with what the chosen one means. It reports
// whether it changed *value.
func Pick[T comparable](u *UI, r *kit.Rect, caption string, value *T, options ...Option[T]) bool {
	u.Caption(r, caption)
	row, before, about, room := r.CutTop(36), *value, "", 0.0
	r.CutTop(5)
	for i, o := range options {
		if u.Button(row.Column(i, len(options), 4), kit.Button{Label: o.Label, Selected: o.Value == before}) {
			*value = o.Value
		}
		if o.Value == before {
			about = o.About
		}
		if o.About != "" {
			room = max(room, u.Height(o.About, r.W, kit.Small))
		}
	}
	u.Text(r.CutTop(room+4), about, kit.Small)
	return *value != before
}

// Switch cuts a tick box off the top of r, with what it means. It reports whether it changed *on.
func (u *UI) Switch(r *kit.Rect, label, about string, on *bool) bool {
	changed := u.Toggle(r.CutTop(32), label, on)
	text := *r
	text.CutLeft(31)
	r.CutTop(u.Text(text.Move(0, -4), about, kit.Small))
	return changed
}
