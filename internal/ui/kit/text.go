package kit

import (
	"image"
	"image/draw"
	"math"
	"strings"
	"sync"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/gofont/gosmallcaps"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A Font is one of the game's typefaces.
type Font int

// The typefaces. Caps is small capitals, for headings.
const (
	Regular Font = iota
	Bold
	Caps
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

var typefaces = sync.OnceValue(func() (parsed [3]*opentype.Font) {
	for i, data := range [][]byte{goregular.TTF, gobold.TTF, gosmallcaps.TTF} {
		parsed[i], _ = opentype.Parse(data) // The fonts are part of the program.
	}
	return parsed
})

type faceKey struct {
	font       Font
	halfPixels int
}

// phases is the number of places within a pixel at which a glyph may start.
const phases = 3

type face struct {
	font.Face
	glyphs map[rune]*glyph
}

type glyph struct {
	advance float64 // in pixels
	drawn   [phases]bool
	images  [phases]*ebiten.Image
	offsets [phases]image.Point
}

func (u *UI) face(s Style) *face {
	key := faceKey{s.Font, max(2, int(math.Round(s.Size*u.scale*2)))}
	f := u.fonts[key]
	if f == nil {
		outlines, _ := opentype.NewFace(typefaces()[s.Font], &opentype.FaceOptions{Size: float64(key.halfPixels) / 2, DPI: 72})
		f = &face{outlines, map[rune]*glyph{}}
		u.fonts[key] = f
	}
	return f
}

func (f *face) glyph(r rune) *glyph {
	g := f.glyphs[r]
	if g == nil {
		advance, _ := f.GlyphAdvance(r)
		g = &glyph{advance: float64(advance) / 64}
		f.glyphs[r] = g
	}
	return g
}

func (f *face) image(r rune, phase int) (*ebiten.Image, image.Point) {
	g := f.glyph(r)
	if !g.drawn[phase] {
		g.drawn[phase] = true
		bounds, mask, at, _, _ := f.Glyph(fixed.Point26_6{X: fixed.Int26_6(phase * 64 / phases)}, r)
		if mask != nil && !bounds.Empty() && !unicode.IsControl(r) {
			pixels := image.NewRGBA(image.Rectangle{Max: bounds.Size()})
			draw.DrawMask(pixels, pixels.Rect, image.White, image.Point{}, mask, at, draw.Src)
			g.images[phase], g.offsets[phase] = ebiten.NewImageFromImage(pixels), bounds.Min
		}
	}
	return g.images[phase], g.offsets[phase]
}

// Width measures one line of text.
func (u *UI) Width(text string, s Style) float64 {
	f, width := u.face(s), 0.0
	for _, r := range text {
		width += f.glyph(r).advance
	}
	return width / u.scale
}

// fitting is the length in bytes of the longest start of text that fits the width.
func (u *UI) fitting(text string, width float64, s Style) int {
	f, room := u.face(s), width*u.scale+0.01
	for i, r := range text {
		if room -= f.glyph(r).advance; room < 0 && i > 0 {
			return i
		}
	}
	return len(text)
}

// Fitted is a style made smaller, down to a least size, until text fits a width on one line.
func (u *UI) Fitted(text string, width, least float64, s Style) Style {
	for s.Size > least && u.Width(text, s) > width {
		s.Size -= 0.5
	}
	return s
}

// Wrap breaks text into lines no wider than width.
func (u *UI) Wrap(text string, width float64, s Style) []string {
	var lines []string
	for rest := range strings.SplitSeq(text, "\n") {
		for {
			end := u.fitting(rest, width, s)
			if end == len(rest) {
				break
			}
			if space := strings.LastIndexByte(rest[:end+1], ' '); space > 0 {
				end = space
			}
			lines, rest = append(lines, rest[:end]), strings.TrimLeft(rest[end:], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}

// Height measures text wrapped to a width.
func (u *UI) Height(text string, width float64, s Style) float64 {
	return float64(len(u.Wrap(text, width, s))) * s.LineHeight()
}

// Text writes wrapped text from the top of r, however long it is, and returns its height.
func (u *UI) Text(r Rect, text string, s Style) float64 {
	u.texts = append(u.texts, text)
	lines := u.Wrap(text, r.W, s)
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
	s = u.Fitted(text, r.W+0.01, max(leastSize, s.Size*0.75), s)
	cut := u.fitting(text, r.W+0.01, s) < len(text)
	if cut {
		text = text[:u.fitting(text, r.W-u.Width("…", s), s)] + "…"
	}
	u.noteLine(r, text, s, cut)
	u.write(r, text, s)
}

func (u *UI) write(r Rect, line string, s Style) {
	if u.dst == nil || r.Y > u.clip.Bottom()+s.Size || r.Bottom() < u.clip.Y-s.Size {
		return
	}
	u.flush()
	x := (r.X + (r.W-u.Width(line, s))*float64(s.Align)/2) * u.scale
	baseline := math.Round((r.Y + r.H/2 + s.Size*0.36) * u.scale)
	if s.Shadow {
		drop := math.Ceil(u.scale * s.Size / 20)
		u.glyphs(line, x+drop/2, baseline+drop, s.In(Fade(Black, 0.85*float64(s.Colour.A)/255)))
	}
	u.glyphs(line, x, baseline, s)
}

func (u *UI) glyphs(line string, x, baseline float64, s Style) {
	f := u.face(s)
	var options ebiten.DrawImageOptions
	options.ColorScale.ScaleWithColor(Fade(s.Colour, u.opacity))
	for _, r := range line {
		whole := math.Floor(x)
		if picture, offset := f.image(r, min(phases-1, int((x-whole)*phases))); picture != nil {
			options.GeoM.Reset()
			options.GeoM.Translate(whole+float64(offset.X), baseline+float64(offset.Y))
			u.dst.DrawImage(picture, &options)
		}
		x += f.glyph(r).advance
	}
}
