package view

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
)

// A Piece is a figure as it is drawn, which may be between two squares.
type Piece struct {
	game.Figure
	// Offset moves it from its square and Lift raises it off its base, both in squares.
	Offset kit.Point
	Lift   float64
	// Flash whitens it, Faint fades it and Tilt tips it over, each from 0 to 1.
	Flash, Faint, Tilt float64
	// Spent dims a hero that has had its turn.
	Spent bool
	// Plight is what its place does to the dice.
	Plight game.Plight
	// Perils are the signature moves that will fall on it, if it is a hero and stays.
	Perils []game.Peril
}

// PieceOf is a figure at rest in a game.
func PieceOf(s *game.State, f game.Figure) Piece {
	misses := func(peril game.Peril) bool { return f.Side != game.Hero || !f.Standing() || !peril.Catches(f.At) }
	return Piece{Figure: f, Plight: s.Plight(&f), Perils: slices.DeleteFunc(s.Perils(), misses)}
}

func (p Painter) footing(piece *Piece) kit.Rect {
	return p.Rect(piece.Base()).Move(piece.Offset.X*p.Side(), piece.Offset.Y*p.Side())
}

// SideColour is the colour of a side's bases.
func SideColour(u *kit.UI, side game.Side) kit.Colour {
	if side == game.Hero {
		return u.Palette.Hero
	}
	return u.Palette.Enemy
}

// Pieces draws figures from back to front: all the bases, then the bodies, then the tokens.
func (p Painter) Pieces(pieces []Piece) {
	var shown []*Piece
	for i := range pieces {
		piece := &pieces[i]
		if piece.Fate == game.Downed {
			p.lying(piece)
		}
		if piece.Standing() && !piece.Hidden && p.Shows(piece.Base()) {
			shown = append(shown, piece)
			p.Labels.Avoid(p.footing(piece))
		}
	}
	slices.SortStableFunc(shown, func(a, b *Piece) int {
		return cmp.Compare(p.footing(a).Bottom(), p.footing(b).Bottom())
	})
	for _, layer := range []func(*Piece){p.base, p.body, p.beak, p.tokens} {
		for _, piece := range shown {
			p.UI.Faded(1-piece.Faint, func() { layer(piece) })
		}
	}
	for i := range pieces {
		if pieces[i].Fate == game.Downed {
			p.countdown(&pieces[i])
		}
	}
}

// lying draws a downed hero on the floor, where others may stand over it.
func (p Painter) lying(piece *Piece) {
	r := p.footing(piece)
	p.Labels.Avoid(r)
	p.UI.Glow(r.Centre(), r.W*0.8, kit.Fade(p.UI.Palette.Bad, 0.55))
	p.UI.Ring(r.Centre(), r.W*0.44, 2, p.UI.Palette.Hero)
	p.UI.SpriteAs(SpriteOf(p.UI, piece.Kind), r.Inset(-r.W*0.04), kit.Look{Angle: math.Pi / 2, Tint: kit.Hex(0xc9c2d6)})
}

// countdown shows the rounds that a downed hero has left, above whoever stands on its square.
func (p Painter) countdown(piece *Piece) {
	r, radius := p.footing(piece), max(7, p.Side()*0.17)
	p.UI.Sprite("icon-down", kit.Around(r.At(0.2, 0.12), radius*2.6, radius*2.6))
	Medal(p.UI, r.At(0.84, 0.14), radius, fmt.Sprint(piece.Bleeding), p.UI.Palette.Bad)
}

// Spectre shows where an enemy would go, more faintly than a Ghost and all in one colour.
func (p Painter) Spectre(f game.Figure, colour kit.Colour) {
	u, r := p.UI, p.Rect(f.Base())
	p.Labels.Avoid(r)
	var rim []kit.Point
	for i := range 9 {
		rim = append(rim, r.Centre().Add(kit.Polar(r.W/2-p.Side()*0.06, (float64(i)+0.5)*math.Pi/4)))
	}
	u.Polygon(kit.Fade(kit.Mix(colour, kit.Black, 0.6), 0.55), rim[:8]...)
	u.Dashes(1.6, 4, colour, rim...)
	way := Direction(f.Facing)
	u.Arrowhead(r.Centre().Add(way.Mul(r.W/2+p.Side()*0.04)), way, p.Side()*0.15, colour)
	look := kit.Look{Mirror: f.Facing == board.West, Tint: kit.Fade(colour, 0.62), Flash: 0.3}
	u.SpriteAs(SpriteOf(u, f.Kind), r.Inset(r.W*0.03).Move(0, -r.H*0.05), look)
}

// Ghost shows where a figure would stand.
func (p Painter) Ghost(f game.Figure) {
	piece := &Piece{Figure: f}
	p.Labels.Avoid(p.footing(piece))
	p.UI.Faded(0.7, func() { p.base(piece); p.beak(piece) })
	r := p.footing(piece)
	p.UI.Dashes(1.5, 4, kit.Fade(kit.Ivory, 0.85), kit.Arc(r.Centre(), kit.Pt(r.W, r.W).Mul(0.47), 0, 2*math.Pi)...)
	p.UI.Faded(0.55, func() { p.body(piece) })
}

func (p Painter) paintOf(piece *Piece) kit.Colour {
	if piece.Spent {
		return kit.Mix(SideColour(p.UI, piece.Side), kit.Slate, 0.7)
	}
	return SideColour(p.UI, piece.Side)
}

// beak points the way a figure faces. To the north it is an open chevron, clear of the head.
func (p Painter) beak(piece *Piece) {
	r, way, colour := p.footing(piece), Direction(piece.Facing), kit.Mix(p.paintOf(piece), kit.White, 0.35)
	tip, length := r.Centre().Add(way.Mul(r.W/2+p.Side()*0.09)), p.Side()*0.19
	if piece.Facing != board.North {
		p.UI.Arrowhead(tip.Add(way.Mul(2.6)), way, length+4, kit.Black)
		p.UI.Arrowhead(tip, way, length, colour)
		return
	}
	tip.Y -= p.Side() * 0.15
	chevron := []kit.Point{tip.Add(kit.Pt(-length, length*0.62)), tip, tip.Add(kit.Pt(length, length*0.62))}
	p.UI.Line(p.Side()*0.06+2.6, kit.Black, chevron...)
	p.UI.Line(p.Side()*0.06, colour, chevron...)
}

// base is round for a hero and eight-sided for an enemy. Its rim is bright along the front arc.
func (p Painter) base(piece *Piece) {
	u, r := p.UI, p.footing(piece)
	centre, radius := r.Centre(), r.W/2-p.Side()*0.09
	colour := p.paintOf(piece)
	ahead := float64(piece.Facing)*math.Pi/2 - math.Pi/2
	outline := func(radius, turn float64) []kit.Point {
		if piece.Side == game.Hero {
			return kit.Arc(centre, kit.Pt(radius, radius), ahead-turn, ahead+turn)
		}
		var corners []kit.Point
		for angle := -7 * math.Pi / 8; angle < math.Pi; angle += math.Pi / 4 {
			if math.Abs(angle) <= turn+0.01 {
				corners = append(corners, centre.Add(kit.Polar(radius*1.06, ahead+angle)))
			}
		}
		return corners
	}
	const whole, front = math.Pi * 0.98, math.Pi * 5 / 8
	rim, bright := p.Side()*0.065, kit.Mix(colour, kit.White, 0.35)
	u.Glow(centre.Add(kit.Pt(0, p.Side()*0.06)), radius*1.45, kit.Fade(kit.Black, 0.6))
	u.Polygon(kit.Black, outline(radius+1.5, whole)...)
	u.Polygon(kit.Mix(colour, kit.Black, 0.62), outline(radius, whole)...)
	u.Polygon(kit.Mix(colour, kit.Black, 0.42), outline(radius-rim, whole)...)
	u.Line(rim, bright, outline(radius-rim/2, front)...)
}

// SpriteOf names the picture of a kind of figure.
func SpriteOf(u *kit.UI, kind string) string {
	return u.Figure(kind)
}

func (p Painter) body(piece *Piece) {
	r := p.footing(piece)
	side := r.W + p.Side()*0.16
	look := kit.Look{Mirror: piece.Facing == board.West, Flash: piece.Flash, Angle: piece.Tilt * 1.2}
	if piece.Spent || piece.Asleep {
		look.Tint = kit.Hex(0xb2aec2)
	}
	feet := r.At(0.5, 0.74).Sub(kit.Pt(0, (piece.Lift-piece.Tilt*0.2)*p.Side()))
	p.UI.SpriteAs(SpriteOf(p.UI, piece.Kind), kit.R(feet.X-side/2, feet.Y-side*0.8, side, side), look)
}

func (p Painter) tokens(piece *Piece) {
	u, r, size := p.UI, p.footing(piece), max(11, p.Side()*0.3)
	plights := Plights(piece)
	for i, token := range Tokens(piece)[len(plights):] {
		u.Sprite(token.Icon, kit.R(r.X-size*0.1, r.Y+float64(i)*size*0.75, size, size))
	}
	const mostBadges = 2 // more would bury the figure, and its tip has them all
	for i, token := range plights[:min(len(plights), mostBadges)] {
		radius := size * 0.6
		at := r.At(1, 0).Add(kit.Pt(-radius*0.7, radius*(0.6+1.7*float64(i))))
		u.Disc(at, radius+1.5, token.Rim(u))
		Badge(u, token.Icon, kit.Around(at, radius*2, radius*2))
	}
	if piece.Asleep {
		for i, scale := range []float64{0.8, 1.1} {
			at := r.At(0.8, 0.1).Add(kit.Pt(size*0.45, -size*0.55).Mul(float64(i)))
			style := kit.Style{Font: kit.Bold, Colour: kit.Ivory, Align: kit.Centre, Shadow: true}
			u.Label(kit.Around(at, 40, 20), "z", style.Sized(math.Round(size*scale)))
		}
	}
	strip := kit.Around(r.At(0.5, 1).Sub(kit.Pt(0, p.Side()*0.17)), r.W*0.62, max(4, p.Side()*0.085))
	if piece.Health > 1 && (piece.Wounds > 0 || piece.Side == game.Enemy) {
		gauge(u, strip, piece.Health-piece.Wounds, piece.Health, u.Palette.Good)
		strip.Y -= strip.H + 2
	}
	if piece.Hits > 0 {
		gauge(u, strip.Pad(strip.W*0.15, 0), piece.Hits, piece.Toughness, u.Palette.Warning)
	}
}

// gauge is a row of cells, of which the first so many are full.
func gauge(u *kit.UI, r kit.Rect, full, of int, c kit.Colour) {
	u.Round(r.Inset(-1.5), 2, kit.Black)
	for i := range of {
		cell := c
		if i >= full {
			cell = kit.Fade(kit.Slate, 0.7)
		}
		u.Fill(r.Column(i, of, min(1.5, r.W/float64(3*of))), cell)
	}
}
