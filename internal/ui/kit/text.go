package kit

import (
	"math"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/ui/kit/typeset"
)

// A Font is one of the game's typefaces.
type Font = typeset.Typeface

// The typefaces. Caps is small capitals, for headings.
const (
	Regular = typeset.Regular
	Bold    = typeset.Bold
	Caps    = typeset.Caps
)

// An Align places text across its rectangle.
type Align int

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// A Style says how to write text.
type Style struct {
	Font   Font
	Size   float64
	Colour Colour
	Align  Align
	// Shadow sets the text off from a busy background.
	Shadow bool
}

// The usual styles.
var (
	Title   = Style{Font: Caps, Size: 30, Colour: Gold, Shadow: true}
	Heading = Style{Font: Caps, Size: 19, Colour: Gold, Shadow: true}
	Body    = Style{Size: 15, Colour: Ivory}
	Strong  = Style{Font: Bold, Size: 15, Colour: Ivory}
	Small   = Style{Size: 13, Colour: Muted}
)

// In is s in another colour.
func (s Style) In(c Colour) Style { s.Colour = c; return s }

// Sized is s at another size.
func (s Style) Sized(size float64) Style { s.Size = size; return s }

// Aligned is s with another alignment.
func (s Style) Aligned(a Align) Style { s.Align = a; return s }

// LineHeight is the distance from one line to the next.
func (s Style) LineHeight() float64 { return math.Round(s.Size * 1.34) }

// face is a style's, at a whole number of pixels. It rounds down more often than up, so that text keeps to its room.
func (u *UI) face(s Style) *typeset.Face { return u.fonts.Face(s.Font, int(s.Size*u.scale+0.25)) }

// Width measures one line of text.
func (u *UI) Width(text string, s Style) float64 { return u.face(s).Width(text) / u.scale }

// Fitted is a style made smaller, down to a least size, until text fits a width on one line.
func (u *UI) Fitted(text string, width, least float64, s Style) Style {
	for s.Size > least && u.Width(text, s) > width {
		s.Size -= 0.5
	}
	return s
}

// slack keeps the rounding of a measured width from making its own text too wide.
const slack = 0.01

// Wrap breaks text into lines no wider than width.
func (u *UI) Wrap(text string, width float64, s Style) []string {
	return u.face(s).Wrap(text, (width+slack)*u.scale)
}

// Height measures text wrapped to a width.
func (u *UI) Height(text string, width float64, s Style) float64 {
	return float64(len(u.Wrap(text, width, s))) * s.LineHeight()
}

// Text writes wrapped text from the top of r, however long it is, and returns its height.
func (u *UI) Text(r Rect, text string, s Style) float64 {
	u.texts = append(u.texts, text)
	lines := u.Wrap(text, r.W, s)
	if len(lines) > 1 && s.Align == Left && typeset.RightToLeft(text) {
		s.Align = Right
	}
	for _, line := range lines {
		place := r.CutTop(s.LineHeight())
		u.noteLine(place, line, s, false)
		u.write(place, line, s)
	}
	return float64(len(lines)) * s.LineHeight()
}

// Flow writes wrapped text at the top of r and cuts that much off r.
func (u *UI) Flow(r *Rect, text string, s Style) { r.CutTop(u.Text(*r, text, s)) }

// leastSize is the smallest to which a label shrinks by itself.
const leastSize = 9

// Label writes one line in the middle of r's height. One that is too long shrinks by up to a quarter,
// and then ends in an ellipsis.
func (u *UI) Label(r Rect, text string, s Style) {
	u.texts = append(u.texts, text)
	s = u.Fitted(text, r.W+slack, max(leastSize, s.Size*0.75), s)
	cut := u.Width(text, s) > r.W+slack && utf8.RuneCountInString(text) > 1
	if cut {
		text = u.face(s).Shortened(text, r.W*u.scale)
	}
	u.noteLine(r, text, s, cut)
	u.write(r, text, s)
}

func (u *UI) write(r Rect, line string, s Style) {
	if u.dst == nil || r.Y > u.clip.Bottom()+s.Size || r.Bottom() < u.clip.Y-s.Size {
		return
	}
	u.flush()
	x := math.Round((r.X + (r.W-u.Width(line, s))*float64(s.Align)/2) * u.scale)
	baseline := math.Round((r.Y + r.H/2 + s.Size*0.36) * u.scale)
	if s.Shadow {
		drop := math.Ceil(u.scale * s.Size / 20)
		u.face(s).Draw(u.dst, line, x+drop/2, baseline+drop, u.ink(Fade(Black, 0.85*float64(s.Colour.A)/255)))
	}
	u.face(s).Draw(u.dst, line, x, baseline, u.ink(s.Colour))
}

func (u *UI) ink(c Colour) (scale ebiten.ColorScale) {
	scale.ScaleWithColor(Fade(c, u.opacity))
	return scale
}
