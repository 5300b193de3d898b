package typeset

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"

	opentype "github.com/go-text/typesetting/font"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// A fontFile is a font that text/v2 draws. Anyone may have made it, and the library panics at some damage.
type fontFile struct {
	source  *text.GoTextFaceSource
	damaged bool
}

// readFont reads a font, or the one at an index of a collection.
func readFont(file []byte, index int) (font, bool) {
	f := &fontFile{}
	f.try(func() {
		sources, err := text.NewGoTextFaceSourcesFromCollection(bytes.NewReader(alone(file, index)))
		f.damaged = err != nil
		if err == nil {
			f.source = sources[0]
		}
	})
	return f, !f.damaged
}

// alone is a collection that lists only one of its fonts. Reading all of a Japanese one takes hundreds of megabytes.
func alone(file []byte, index int) []byte {
	const count, offsets = 8, 12 // places in the header
	if !bytes.HasPrefix(file, []byte("ttcf")) {
		return file
	}
	file = slices.Clone(file)
	binary.BigEndian.PutUint32(file[count:], 1)
	copy(file[offsets:offsets+4], file[offsets+4*index:])
	return file
}

// try runs a call of the library, unless one has failed before.
func (f *fontFile) try(call func()) {
	defer func() { f.damaged = recover() != nil || f.damaged }()
	if !f.damaged {
		call()
	}
}

func (f *fontFile) has(r rune) (found bool) {
	f.try(func() { _, found = f.source.UnsafeInternal().(*opentype.Face).NominalGlyph(r) })
	return found
}

func (f *fontFile) set(words string, size float64, rightToLeft bool) (run, bool) {
	const largestGlyph = 16 // times the size: a larger one's picture could use up all memory
	face, layout := &text.GoTextFace{Source: f.source, Size: size}, text.LayoutOptions{}
	if rightToLeft {
		face.Direction, layout.PrimaryAlign = text.DirectionRightToLeft, text.AlignEnd
	}
	var width, ascent float64
	f.try(func() {
		width, ascent = text.AdvanceAt(words, len(words), face), face.Metrics().HAscent
		f.damaged = slices.ContainsFunc(text.AppendLazyGlyphs(nil, words, face, &layout), func(g text.LazyGlyph) bool {
			return float64(max(g.ImageBounds.Dx(), g.ImageBounds.Dy())) > largestGlyph*size
		})
	})
	draw := func(dst *ebiten.Image, x, y float64, colour ebiten.ColorScale) {
		// text/v2 rounds a baseline down, and places a glyph between pixels only by its place in the run.
		options := text.DrawOptions{LayoutOptions: layout}
		options.GeoM.Translate(math.Round(x), y-math.Floor(ascent))
		options.ColorScale = colour
		f.try(func() { text.Draw(dst, words, face, &options) })
	}
	return run{width, draw}, !f.damaged
}
