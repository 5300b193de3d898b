package backdrop

import (
	"fmt"
	"image"
	"image/color"

	"unseen/maps/internal/limit"
)

// Banded is a picture that holds only a band of its rows at a time, and has
// draw fill in each as it is read. It suits an encoder, which reads from the
// top down, and is for one goroutine.
func Banded(bounds image.Rectangle, draw func(band *image.NRGBA)) (image.Image, error) {
	if w, h := bounds.Dx(), bounds.Dy(); w > limit.PictureSide || h > limit.PictureSide || int64(w)*int64(h) > limit.PicturePixels {
		return nil, fmt.Errorf("the picture would be %d×%d pixels, more than the limit of %d in all or %d each way", w, h, limit.PicturePixels, limit.PictureSide)
	}
	return &banded{bounds: bounds, draw: draw}, nil
}

const bandRows = 256

type banded struct {
	bounds image.Rectangle
	draw   func(*image.NRGBA)
	band   *image.NRGBA
}

func (b *banded) ColorModel() color.Model { return color.NRGBAModel }
func (b *banded) Bounds() image.Rectangle { return b.bounds }

// Opaque spares an encoder a first pass over the whole picture.
func (b *banded) Opaque() bool { return false }

func (b *banded) At(x, y int) color.Color {
	if !image.Pt(x, y).In(b.bounds) {
		return color.NRGBA{}
	}
	return b.bandAt(y).NRGBAAt(x, y)
}

// Row is the pixels of a row, as an image.NRGBA has them. It is good until another is asked for.
func (b *banded) Row(y int) []byte {
	band := b.bandAt(y)
	return band.Pix[band.PixOffset(b.bounds.Min.X, y):][:band.Stride]
}

func (b *banded) bandAt(y int) *image.NRGBA {
	if b.band == nil || y < b.band.Rect.Min.Y || y >= b.band.Rect.Max.Y {
		rows := image.Rect(b.bounds.Min.X, y, b.bounds.Max.X, y+bandRows)
		if b.band == nil {
			b.band = image.NewNRGBA(rows)
		}
		b.band.Rect = rows
		clear(b.band.Pix)
		b.draw(b.band)
	}
	return b.band
}

// Straighten undoes the premultiplying of a whole image, whose pixels are then
// those of an image.NRGBA.
func Straighten(img *image.RGBA) {
	for i := 0; i < len(img.Pix); i += 4 {
		if p := img.Pix[i : i+4]; p[3] != 0 && p[3] != 0xff {
			for c := range 3 {
				p[c] = uint8(min(0xff, (int(p[c])*0xff+int(p[3])/2)/int(p[3])))
			}
		}
	}
}
