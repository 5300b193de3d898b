package tmx

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/gif"  // a tileset may be in any of these formats
	_ "image/jpeg" //
	_ "image/png"  //
	"path"
	"strconv"
	"strings"

	_ "golang.org/x/image/bmp" //
	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" //

	"unseen/maps/internal/limit"
	"unseen/maps/internal/source"
)

// A picture is one <image> of a map. It is decoded only if it is used.
type picture struct {
	file   *source.File
	label  string
	trans  string
	absent *absence
	fault  error // why it cannot be used
}

// name is that of its file, without folders or extension.
func (p *picture) name() string {
	if p.file == nil || p.file.Name == "" {
		return ""
	}
	return strings.TrimSuffix(path.Base(p.file.Name), path.Ext(p.file.Name))
}

var imageForms = forms{{"trans", colour}, {"width", claimedSide}, {"height", claimedSide}}

// claimedSide is what a file says of an image's size. It is only a hint, so nonsense counts as 0.
func claimedSide(value string) (clean, want string) {
	clean, _ = whole(0, limit.ImageSide)(value)
	return cmp.Or(clean, "0"), ""
}

// image normalises an <image>, whose source becomes an index into the pictures.
func (r *reader) image(n *node, from *source.File) (*node, error) {
	if n == nil || n.get("source") == "" && n.child("data") == nil {
		return nil, nil
	}
	out, err := imageForms.clean("image", n)
	if err != nil {
		return nil, err
	}
	p := &picture{trans: out.get("trans"), label: "the embedded image"}
	switch ref := n.get("source"); {
	case ref == "":
		p.file = &source.File{}
		p.file.Data, p.fault = decodeBase64(n.child("data").text)
	case strings.HasPrefix(ref, "data:"):
		_, encoded, _ := strings.Cut(ref, ",")
		p.file = &source.File{}
		p.file.Data, p.fault = decodeBase64([]byte(encoded))
	default:
		if p.file, p.absent, err = r.fetch(from, ref); err != nil {
			return nil, err
		}
		if p.file != nil {
			p.label = "the image " + r.src.Label(p.file.Name)
		}
	}
	if p.file != nil && p.file.Name == "" {
		if err := r.budget.spend(len(p.file.Data) / 128); err != nil {
			return nil, err
		}
	}
	out.set("source", strconv.Itoa(len(r.pictures)))
	r.pictures = append(r.pictures, p)
	return out, nil
}

type decodedKey struct {
	file  *source.File
	trans string
}

// A gallery decodes each picture once, within the limit on them all.
type gallery struct {
	decoded map[decodedKey]*image.RGBA
	pixels  int
}

func (g *gallery) decode(p *picture) (*image.RGBA, error) {
	key := decodedKey{p.file, p.trans}
	if img, ok := g.decoded[key]; ok {
		return img, nil
	}
	config, err := p.config()
	if err != nil {
		return nil, err
	}
	if config.Width > limit.ImageSide || config.Height > limit.ImageSide {
		return nil, fmt.Errorf("%s is %d×%d pixels, larger than the limit of %d each way", p.label, config.Width, config.Height, limit.ImageSide)
	}
	switch config.ColorModel {
	case color.RGBA64Model, color.NRGBA64Model, color.YCbCrModel, color.CMYKModel:
		g.pixels += config.Width * config.Height // these take twice the memory to decode
	}
	if g.pixels += config.Width * config.Height; g.pixels > limit.ImagePixels {
		return nil, fmt.Errorf("%s, of %d×%d pixels, takes the map's images past the limit of %d pixels", p.label, config.Width, config.Height, limit.ImagePixels)
	}
	src, _, err := image.Decode(bytes.NewReader(p.file.Data))
	if err != nil {
		return nil, fmt.Errorf("%s is damaged or cut short (%w)", p.label, err)
	}
	img := premultiplied(src)
	if p.trans != "" {
		knockOut(img, parseColour(p.trans, color.NRGBA{}))
	}
	g.decoded[key] = img
	return img, nil
}

func (p *picture) config() (image.Config, error) {
	if p.fault != nil {
		return image.Config{}, fmt.Errorf("%s: %w", p.label, p.fault)
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(p.file.Data))
	if errors.Is(err, image.ErrFormat) {
		return config, fmt.Errorf("%s is not a PNG, JPEG, GIF, BMP or WebP picture", p.label)
	}
	if err != nil {
		return config, fmt.Errorf("%s is damaged or cut short (%w)", p.label, err)
	}
	return config, nil
}

// premultiplied converts src, in its own memory where it can, rounding as Tiled does.
func premultiplied(src image.Image) *image.RGBA {
	switch src := src.(type) {
	case *image.RGBA:
		return src
	case *image.NRGBA:
		for i := 0; i < len(src.Pix); i += 4 {
			if p := src.Pix[i : i+4]; p[3] != 0xff {
				p[0], p[1], p[2] = Scale(p[0], p[3]), Scale(p[1], p[3]), Scale(p[2], p[3])
			}
		}
		return &image.RGBA{Pix: src.Pix, Stride: src.Stride, Rect: src.Rect}
	case *image.Paletted:
		return unpaletted(src)
	}
	img := image.NewRGBA(image.Rectangle{Max: src.Bounds().Size()})
	draw.Draw(img, img.Rect, src, src.Bounds().Min, draw.Src)
	return img
}

// Scale multiplies two channels, of which 255 is one, to the nearest.
func Scale(a, b uint8) uint8 {
	product := uint32(a)*uint32(b) + 0x80
	return uint8((product + product>>8) >> 8)
}

// knockOut makes one colour transparent.
func knockOut(img *image.RGBA, c color.NRGBA) {
	for i := 0; i < len(img.Pix); i += 4 {
		if p := img.Pix[i : i+4]; p[0] == c.R && p[1] == c.G && p[2] == c.B && p[3] == 0xff {
			clear(p)
		}
	}
}

func unpaletted(src *image.Paletted) *image.RGBA {
	var colours [256][4]uint8
	for i, c := range src.Palette[:min(len(src.Palette), len(colours))] {
		if straight, ok := c.(color.NRGBA); ok {
			c = color.RGBA{Scale(straight.R, straight.A), Scale(straight.G, straight.A), Scale(straight.B, straight.A), straight.A}
		}
		r, g, b, a := c.RGBA()
		colours[i] = [4]uint8{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8), uint8(a >> 8)}
	}
	dst := image.NewRGBA(src.Rect)
	for y := range src.Rect.Dy() {
		row := dst.Pix[y*dst.Stride:]
		for x, index := range src.Pix[y*src.Stride:][:src.Rect.Dx()] {
			*(*[4]uint8)(row[4*x:]) = colours[index]
		}
	}
	return dst
}
