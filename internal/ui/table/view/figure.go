package view

import (
	"cmp"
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
		if piece := &pieces[i]; piece.Standing() && !piece.Hidden && p.Shows(piece.Base()) {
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
	if u.Image(kind) == nil {
		return "stranger"
	}
	return kind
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

// A Token is a state of a figure that shows beside it.
type Token struct{ Icon, Meaning string }

// Tokens lists a figure's tokens.
func Tokens(f *game.Figure) []Token {
	var tokens []Token
	add := func(applies bool, icon, meaning string) {
		if applies {
			tokens = append(tokens, Token{icon, meaning})
		}
	}
	add(f.Quest, "icon-key", "Carries the quest")
	add(f.Boss && !f.Hunted, "icon-star", "Boss")
	add(f.Hunted, "icon-star", "Hunted")
	add(f.Guarding != nil, "icon-guard", "On guard: nothing from beyond distance 2 can hit it")
	add(f.Braced, "icon-brace", "Braced: one more defence die")
	add(f.Charms.Weakened > 0, "icon-weaken", "Weakened: 1 less Armour")
	add(f.Charms.Hexed > 0, "icon-hex", "Hexed: one attack die fewer")
	add(f.Charms.Quickened > 0, "icon-quicken", "Quickened: 3 more Move")
	add(f.Charms.Strengthened > 0, "icon-strengthen", "Strengthened: one more attack die")
	return tokens
}

func (p Painter) tokens(piece *Piece) {
	u, r, size := p.UI, p.footing(piece), max(11, p.Side()*0.3)
	for i, token := range Tokens(&piece.Figure) {
		u.Sprite(token.Icon, kit.R(r.X-size*0.1, r.Y+float64(i)*size*0.75, size, size))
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
