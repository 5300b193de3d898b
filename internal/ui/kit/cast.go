package kit

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Cast has a dungeon's own pictures of its kinds, and its own fonts.
type Cast interface {
	Fonts() [][]byte
	// Likeness may give nil for either.
	Likeness(kind string) (figure, portrait image.Image)
}

// cast is the Cast in use, with the sprites that have been asked of it. They have names that no other has.
type cast struct {
	Cast
	sprites map[string]*ebiten.Image
}

// SetCast chooses whose pictures Figure and Portrait prefer, and whose fonts text may use.
// With nil there are only the game's.
func (u *UI) SetCast(c Cast) {
	if c == u.cast.Cast {
		return
	}
	u.cast = cast{c, map[string]*ebiten.Image{}}
	var fonts [][]byte
	if c != nil {
		fonts = c.Fonts()
	}
	u.fonts.UseFonts(fonts)
}

// own names the cast's sprites of a kind, which may not exist.
func (c cast) own(kind string) (figure, portrait string) {
	figure, portrait = "own figure/"+kind, "own portrait/"+kind
	if _, asked := c.sprites[figure]; c.Cast != nil && !asked {
		body, face := c.Likeness(kind)
		c.sprites[figure], c.sprites[portrait] = spriteOf(body), spriteOf(face)
	}
	return figure, portrait
}

func spriteOf(picture image.Image) *ebiten.Image {
	if picture == nil {
		return nil
	}
	return ebiten.NewImageFromImage(picture)
}

// Figure names the sprite of a kind.
func (u *UI) Figure(kind string) string {
	figure, _ := u.cast.own(kind)
	return u.firstSprite(figure, kind)
}

// Portrait names the sprite of a kind's face or, with none, of its figure.
func (u *UI) Portrait(kind string) string {
	figure, portrait := u.cast.own(kind)
	return u.firstSprite(portrait, figure, "portrait-"+kind, kind)
}

func (u *UI) firstSprite(names ...string) string {
	for _, name := range names {
		if u.Image(name) != nil {
			return name
		}
	}
	return "stranger"
}
