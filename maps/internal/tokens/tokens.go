// Package tokens draws an adventure's pieces with the game's sprites, for a
// still picture of a map.
package tokens

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/math/f64"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
)

// A look is one way that a piece appears. Each is scaled only once.
type look struct {
	sprite string
	side   int
	turned bool      // a door in a wall that runs north to south
	owner  game.Side // of a figure, which stands on a base
	facing board.Facing
}

type token struct {
	look
	at board.Square
}

// A Set is the pieces of one adventure, in drawing order.
type Set struct {
	square   image.Point
	own      map[string]image.Image // the dungeon's pictures, by kind
	tokens   []token
	pictures map[look]*image.RGBA
	links    []link
	labels   []label
	face     font.Face // for the labels
}

// New lays out the pieces of a on squares of the given size in pixels.
func New(library *game.Library, own map[string]image.Image, a game.Adventure, square image.Point) *Set {
	s := &Set{square: square, own: own, pictures: map[look]*image.RGBA{}}
	prop := func(sprite string, turned bool, squares ...board.Square) {
		for _, at := range squares {
			s.tokens = append(s.tokens, token{look{sprite: sprite, side: 1, turned: turned}, at})
		}
	}
	figure := func(l look, at board.Square) {
		s.tokens = append(s.tokens, token{l, at})
	}
	if a.Grid == nil {
		return s
	}
	columns, _ := a.Grid.Size()
	s.links = linksOf(a)
	s.layOutLabels(columns * square.X)
	for _, t := range a.Triggers {
		prop("trigger", false, t.Squares...)
	}
	prop("exit", false, a.Grid.Find(board.Exit)...)
	prop("bones", false, a.Grid.Find(board.Bones)...)
	for _, d := range a.Doors {
		sprite := "door"
		if d.Lock != game.Unlocked && d.Lock != "" {
			sprite += "-" + string(d.Lock)
		}
		if d.Secret {
			prop("door-secret", false, d.Squares...)
		}
		if d.Secret && sprite == "door" {
			continue
		}
		for _, at := range d.Squares {
			open := func(f board.Facing) bool { return a.Grid.At(at.Plus(f.Ahead())).Walkable() }
			walledIn := !open(board.North) && !open(board.South)
			prop(sprite, open(board.East) && open(board.West) || walledIn, at)
		}
	}
	for _, lair := range a.Lairs {
		prop("lair", false, lair.At)
	}
	for _, c := range a.Chests {
		prop("chest", false, c.At)
	}
	for _, o := range a.Objectives {
		prop("objective", false, o.At)
	}
	for _, trap := range a.Traps {
		prop("trap", false, trap.Squares...)
	}
	for _, lever := range a.Levers {
		prop("lever", false, lever.At)
	}
	for _, c := range a.Captives {
		figure(look{sprite: c.Kind, side: 1, owner: game.Hero, facing: board.South}, c.At)
		prop("cage", false, c.At)
	}
	for _, e := range a.Enemies {
		figure(look{sprite: e.Kind, side: e.Width, owner: game.Enemy, facing: e.Facing}, e.At)
	}
	party := a.Party(library)
	for i, start := range a.Starts {
		if i >= len(party) {
			prop("start", false, start.At)
			continue
		}
		figure(look{sprite: party[i].Kind, side: 1, owner: game.Hero, facing: start.Facing}, start.At)
	}
	return s
}

// Draw draws the pieces that fall within dst, and the arrows between them.
func (s *Set) Draw(dst *image.RGBA) {
	for _, t := range s.tokens {
		area := image.Rectangle{Max: s.square.Mul(t.side)}.Add(image.Pt(t.at.X*s.square.X, t.at.Y*s.square.Y))
		if !area.Overlaps(dst.Rect) {
			continue
		}
		if s.pictures[t.look] == nil {
			s.pictures[t.look] = t.paint(s.sprite(t.look), area.Size())
		}
		draw.Draw(dst, area, s.pictures[t.look], image.Point{}, draw.Over)
	}
	s.drawLinks(dst)
}

// sprite is nil for a prop that has none.
func (s *Set) sprite(l look) image.Image {
	if own := s.own[l.sprite]; own != nil && l.owner != "" {
		return own
	}
	sprite, found := assets.Sprite(l.sprite)
	if !found && l.owner != "" {
		sprite, _ = assets.Sprite("stranger")
	}
	return sprite
}

func (l look) paint(sprite image.Image, size image.Point) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: size})
	if l.owner != "" {
		l.paintBase(img)
	}
	if sprite == nil {
		return img
	}
	w, h := float64(size.X), float64(size.Y)
	sx, sy := w/float64(sprite.Bounds().Dx()), h/float64(sprite.Bounds().Dy())
	place := f64.Aff3{sx, 0, 0, 0, sy, 0}
	switch {
	case l.turned:
		place = f64.Aff3{0, sx, 0, sy, 0, 0}
	case l.facing == board.West:
		place = f64.Aff3{-sx, 0, w, 0, sy, 0}
	}
	draw.CatmullRom.Transform(img, place, sprite, sprite.Bounds(), draw.Over, nil)
	return img
}

// paintBase draws a round base for a hero and a square one for an enemy, with
// a bright rim on the side that it faces.
func (l look) paintBase(img *image.RGBA) {
	fill, power := color.NRGBA{0x2a, 0x55, 0xa8, 0xff}, 2.0
	if l.owner == game.Enemy {
		fill, power = color.NRGBA{0x8f, 0x25, 0x25, 0xff}, 6
	}
	size, ahead := img.Rect.Size(), l.facing.Ahead()
	for i := range size.X * size.Y {
		x, y := float64(2*(i%size.X)+1)/float64(size.X)-1, float64(2*(i/size.X)+1)/float64(size.Y)-1
		out := math.Pow(math.Pow(x, power)+math.Pow(y, power), 1/power)
		c := fill
		switch inset := (1 - out) * float64(l.side); {
		case inset < 0.22 && x*float64(ahead.X)+y*float64(ahead.Y) > 0.55:
			c = color.NRGBA{0xff, 0xe9, 0xa8, 0xff}
		case inset < 0.12:
			c = color.NRGBA{0x14, 0x11, 0x1a, 0xff}
		}
		c.A = uint8(0xff * max(0, min(1, (1-0.05/float64(l.side)-out)*float64(size.X)/2)))
		img.Set(i%size.X, i/size.X, c)
	}
}
