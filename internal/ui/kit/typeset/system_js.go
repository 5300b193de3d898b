package typeset

import (
	"fmt"
	"image"
	"math"
	"sync"
	"syscall/js"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// system is the browser's fonts. A page may not read them, but may have a canvas write with them.
type system struct{}

func (s system) fontFor(rune) (font, bool) { return s, true }

func (system) collect() bool { return false }

func (system) has(r rune) bool { return r > unicode.MaxASCII || r == ' ' }

var pen = sync.OnceValue(func() js.Value {
	canvas := js.Global().Get("document").Call("createElement", "canvas")
	return canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
})

func (system) set(text string, size float64, rightToLeft bool) (run, bool) {
	const widest = 4000 // which a texture can be on any device
	style := func() {
		pen().Set("font", fmt.Sprintf("%.0fpx sans-serif", size))
		pen().Set("direction", map[bool]string{false: "ltr", true: "rtl"}[rightToLeft])
		pen().Set("textAlign", "left")
		pen().Set("fillStyle", "white")
	}
	style()
	width := pen().Call("measureText", text).Get("width").Float()
	origin := image.Pt(int(size), int(2*size)) // with room for what overhangs
	picture := sync.OnceValue(func() *ebiten.Image {
		pixels := image.NewNRGBA(image.Rect(0, 0, min(widest, int(width)+2*origin.X), origin.Y*3/2))
		pen().Get("canvas").Set("width", pixels.Rect.Dx())
		pen().Get("canvas").Set("height", pixels.Rect.Dy())
		style() // which a new size undoes
		pen().Call("fillText", text, origin.X, origin.Y)
		js.CopyBytesToGo(pixels.Pix, pen().Call("getImageData", 0, 0, pixels.Rect.Dx(), pixels.Rect.Dy()).Get("data"))
		return ebiten.NewImageFromImage(pixels)
	})
	return run{width, func(dst *ebiten.Image, x, y float64, colour ebiten.ColorScale) {
		options := ebiten.DrawImageOptions{ColorScale: colour}
		options.GeoM.Translate(math.Round(x)-float64(origin.X), y-float64(origin.Y))
		dst.DrawImage(picture(), &options)
	}}, true
}
