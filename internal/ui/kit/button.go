package kit

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Button describes a button. Only Label is needed.
type Button struct {
	Label string
	// Icon names a sprite. It stands beside the label, above it if Stacked, or alone if IconOnly.
	Icon              string
	Stacked, IconOnly bool
	Mirror            bool
	// Keys press the button too. ShowKey prints the first on it.
	Keys    []ebiten.Key
	ShowKey bool
	Tip     string
	// Primary marks the obvious thing to press, and Selected a button that is switched on.
	Primary, Selected, Disabled bool
	// Once ignores the second click of a double one, which was meant for whatever was there before.
	Once bool
}

// Button paints a button and reports whether it was used.
func (u *UI) Button(r Rect, b Button) bool { return u.ButtonResponse(r, b).Clicked && !b.Disabled }

// ButtonResponse is Button for a caller that wants more. Clicked is set even if b is disabled.
// A button with an empty place has only its keys.
func (u *UI) ButtonResponse(r Rect, b Button) Response {
	response := u.region(b.Label, r, !b.Disabled)
	if b.Once && u.events.again {
		response.Clicked = false
	}
	u.Cover(r)
	response.Clicked = u.Pressed(b.Keys...) || response.Clicked
	if response.Clicked && !b.Disabled && u.OnClick != nil {
		u.OnClick()
	}
	if r.Empty() {
		return response
	}
	u.Tip(r, b.Tip)

	face, edge, ink := Slate, Mix(Bronze, Slate, 0.3), Ivory
	switch {
	case b.Disabled:
		face, edge, ink = Mix(Night, Slate, 0.2), Fade(Slate, 0.7), Fade(Muted, 0.65)
	case b.Primary:
		face, edge, ink = Hex(0xe9b548), Hex(0xffe9a8), Ink
	case b.Selected:
		face, edge, ink = Hex(0x7a5c30), Gold, White
	}
	if response.Hovered && !b.Disabled {
		face, edge = Mix(face, White, 0.14), Mix(edge, Gold, 0.7)
	}
	u.Round(r.Move(0, 2), 6, Fade(Black, 0.55))
	if response.Held && !b.Disabled {
		r = r.Move(0, 1.5)
	}
	u.Shaded(r, 6, face, Mix(face, Black, 0.34))
	u.Outline(r, 6, 1, Black)
	u.Outline(r.Inset(1), 5, 1.2, edge)
	u.buttonFace(r, b, ink)
	return response
}

func (u *UI) buttonFace(r Rect, b Button, ink Colour) {
	style := Strong.In(ink).Aligned(Centre).Sized(min(16, max(12, r.H*0.42)))
	look := Look{Mirror: b.Mirror}
	if b.Disabled {
		look.Tint = Fade(Muted, 0.5)
	}
	inside := r.Pad(min(6, r.W/20), 3)
	if b.ShowKey && len(b.Keys) > 0 && !u.pointer.touch {
		name, small := u.KeyFor(b.Keys[0]), Strong.Sized(9.5).In(Fade(ink, 0.75))
		if b.Stacked || b.IconOnly {
			defer u.Keycap(Pt(r.X-2, r.Y-3), name, b.Disabled)
		} else {
			u.Label(inside.CutRight(u.Width(name, small)+4), name, small)
		}
	}
	switch {
	case b.IconOnly:
		u.SpriteAs(b.Icon, r.Inset(4), look)
		return
	case b.Stacked:
		u.stackedFace(r.Pad(2, 3).Move(0, 1), b, style.Sized(11.5), look)
		return
	case b.Icon != "":
		side := min(inside.H-2, 28)
		inside = inside.Centred(side+7+u.Width(b.Label, style), inside.H)
		u.SpriteAs(b.Icon, inside.CutLeft(side), look)
		inside.CutLeft(6)
	}
	u.Label(inside, b.Label, u.Fitted(b.Label, inside.W, 10, style))
}

// stackedFace puts an icon over a label, which takes a second line sooner than become too small.
func (u *UI) stackedFace(r Rect, b Button, style Style, look Look) {
	const least = 9.5
	first, rest, several := strings.Cut(b.Label, " ")
	if several && u.Width(b.Label, style.Sized(least)) > r.W {
		u.texts = append(u.texts, b.Label)
		u.Label(r.CutBottom(11), rest, style.Sized(least))
		u.Label(r.CutBottom(10), first, style.Sized(least))
	} else {
		u.Label(r.CutBottom(15), b.Label, u.Fitted(b.Label, r.W, 8, style))
	}
	u.SpriteAs(b.Icon, r.Inset(1), look)
}

// Keycap prints the name of a key on a small tab.
func (u *UI) Keycap(corner Point, name string, disabled bool) {
	style := Strong.Sized(9.5).Aligned(Centre)
	if disabled {
		style.Colour = Fade(Muted, 0.6)
	}
	r := R(corner.X, corner.Y, max(14, u.Width(name, style)+7), 14)
	u.Round(r, 3, Mix(Black, Night, 0.4))
	u.Outline(r, 3, 1, Fade(Bronze, 0.8))
	u.Label(r, name, style)
}

// Toggle paints a tick box with its label, and reports whether it changed *on.
func (u *UI) Toggle(r Rect, label string, on *bool) bool {
	response := u.Region(label, r)
	if response.Clicked {
		*on = !*on
	}
	box := r.CutLeft(22).Centred(22, 22)
	r.CutLeft(9)
	u.Well(box)
	edge := Bronze
	if response.Hovered {
		edge = Gold
	}
	u.Outline(box, 5, 1.5, edge)
	if *on {
		u.Tick(box.Inset(4), Gold)
	}
	u.Label(r, label, Body)
	return response.Clicked
}

// Tick paints a tick mark, which the fonts lack.
func (u *UI) Tick(r Rect, c Colour) {
	u.Line(r.W/5, c, r.At(0.05, 0.52), r.At(0.38, 0.85), r.At(0.95, 0.15))
}

// Choice paints a row of buttons of which one is on, and reports whether it changed *chosen.
func (u *UI) Choice(r Rect, labels []string, chosen *int) bool {
	before := *chosen
	for i, label := range labels {
		if u.Button(r.Column(i, len(labels), 4), Button{Label: label, Selected: i == before}) {
			*chosen = i
		}
	}
	return *chosen != before
}
