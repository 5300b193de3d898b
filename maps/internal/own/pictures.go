package own

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"path"
	"slices"

	"golang.org/x/image/draw"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/content"
	"unseen/internal/typed"
	"unseen/internal/wording"
	"unseen/maps/internal/limit"
	"unseen/maps/internal/source"
	_ "unseen/maps/internal/tmx" // for its picture formats
)

// A gallery reads the kinds' pictures. It decodes none until it knows that all are within the limits.
type gallery struct {
	figures, portraits map[string]image.Image

	src     *source.Source
	builtin []string // the kinds whose pictures may be borrowed
	found   []found
	pixels  int
}

// found is a picture whose file has yet to be decoded.
type found struct {
	content.Picture
	ref  string
	file *source.File
}

func (f found) fault(cause error) error {
	return f.At.Faultf("the %s %s %v", f.At.Key, wording.Quote(f.ref), cause)
}

func newGallery(src *source.Source, base *game.Library) *gallery {
	return &gallery{figures: map[string]image.Image{}, portraits: map[string]image.Image{}, src: src,
		builtin: slices.Concat(base.Names(game.Hero), base.Names(game.Enemy), []string{"stranger"})}
}

func (g *gallery) add(from *source.File, pictures []content.Picture) error {
	for _, p := range pictures {
		ref, err := p.At.Line(longestPath)
		if err != nil {
			return err
		}
		f := found{Picture: p, ref: ref}
		switch {
		case ref == "":
		case path.Ext(ref) == "":
			err = g.borrow(p, ref)
		default:
			err = g.find(f, from)
		}
		if err != nil {
			return f.fault(err)
		}
	}
	return nil
}

// borrow gives a kind the looks of a built-in one.
func (g *gallery) borrow(p content.Picture, name string) error {
	kind, known := typed.Match(name, g.builtin)
	if !known {
		return fmt.Errorf("is neither a file nor a built-in kind; %s", wording.Hint(name, g.builtin))
	}
	figure, _ := assets.Sprite(kind)
	portrait, hasPortrait := assets.Sprite("portrait-" + kind)
	if !hasPortrait {
		portrait = figure
	}
	if p.At.Key == "picture" {
		g.figures[p.Kind] = figure
	}
	if p.At.Key == "portrait" || g.portraits[p.Kind] == nil {
		g.portraits[p.Kind] = portrait
	}
	return nil
}

func (g *gallery) find(f found, from *source.File) error {
	file, err := readNamed(g.src, from, f.ref)
	if err != nil {
		return err
	}
	f.file = file
	g.found = append(g.found, f)
	return g.measure(file.Data)
}

func (g *gallery) measure(data []byte) error {
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		return errors.New("is not a PNG, JPEG, GIF, BMP or WebP picture")
	}
	if max(size.Width, size.Height) > limit.FigureSide {
		return fmt.Errorf("is %d×%d pixels, larger than the limit of %d each way",
			size.Width, size.Height, limit.FigureSide)
	}
	g.pixels += size.Width * size.Height
	if g.pixels > limit.FigurePixels {
		return fmt.Errorf("takes the kinds' pictures past the limit of %d pixels", limit.FigurePixels)
	}
	return nil
}

func (g *gallery) decode() error {
	for _, f := range g.found {
		picture, _, err := image.Decode(bytes.NewReader(f.file.Data))
		switch {
		case err != nil || picture.Bounds().Empty():
			return f.fault(errors.New("is damaged or cut short"))
		case f.At.Key == "portrait":
			g.portraits[f.Kind] = fitted(picture, image.Rect(0, 0, spriteSide, spriteSide))
		default:
			g.figures[f.Kind] = standing(picture)
		}
	}
	return nil
}

// spriteSide is that of the game's largest figures.
const spriteSide = 256

// standing is a picture as a figure's sprite, which has room for a base under its feet.
// A picture that lacks that room is made smaller.
func standing(picture image.Image) image.Image {
	const margin, feet = spriteSide / 12, spriteSide * 84 / 100
	bounds := picture.Bounds()
	ground := bounds
	ground.Min.Y = bounds.Max.Y - max(1, bounds.Dy()/12)
	if bounds.Dx() == bounds.Dy() && blank(picture, ground) {
		return fitted(picture, image.Rect(0, 0, spriteSide, spriteSide))
	}
	return fitted(picture, image.Rect(margin, 0, spriteSide-margin, feet))
}

func blank(picture image.Image, area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if _, _, _, alpha := picture.At(x, y).RGBA(); alpha > 0x8000 {
				return false
			}
		}
	}
	return true
}

// fitted is a square sprite with a picture as large as fits at the bottom of an area. Pixel art stays crisp.
func fitted(picture image.Image, area image.Rectangle) image.Image {
	const pixelArt = 64
	from := picture.Bounds()
	scale := min(float64(area.Dx())/float64(from.Dx()), float64(area.Dy())/float64(from.Dy()))
	width, height := max(1, int(float64(from.Dx())*scale)), max(1, int(float64(from.Dy())*scale))
	to := image.Rect(0, -height, width, 0).Add(image.Pt(area.Min.X+(area.Dx()-width)/2, area.Max.Y))
	var scaler draw.Scaler = draw.CatmullRom
	if max(from.Dx(), from.Dy()) <= pixelArt {
		scaler = draw.NearestNeighbor
	}
	sprite := image.NewRGBA(image.Rect(0, 0, spriteSide, spriteSide))
	scaler.Scale(sprite, to, picture, from, draw.Src, nil)
	return sprite
}
