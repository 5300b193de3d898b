package position

import (
	"fmt"
	"image"
	"image/color"
	"strconv"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/pen"
	"unseen/maps"
)

// mostPictured is the squares each way of the largest picture.
const mostPictured = 96

var (
	moveColour   = color.NRGBA{0xff, 0xd5, 0x6b, 0xff}
	attackColour = color.NRGBA{0xff, 0x6b, 0x57, 0xff}
	wayColour    = color.NRGBA{0x8f, 0xe0, 0x6a, 0xff}
	noiseColour  = color.NRGBA{0x6b, 0xd8, 0xff, 0xff}
	inkColour    = color.NRGBA{0xf0, 0xe6, 0xd0, 0xff}
	paperColour  = color.NRGBA{0x14, 0x11, 0x1a, 0xff}
)

// Picture draws the answer with no window: the figures where they end, the numbered moves that took them there,
// and the Sentences below. Of a large board it shows the part round the figures.
func (s Solution) Picture() (image.Image, error) {
	area, err := s.pictured()
	if err != nil {
		return nil, err
	}
	after := s.Next().Cropped(area)
	m, err := maps.Paint(game.Adventure{Grid: after.Grid})
	if err != nil {
		return nil, err
	}
	a := after.With(func(f *game.Figure) {
		if f.Kind == "" {
			f.Kind = "stranger"
		}
	}).Adventure()
	scenery, err := m.Picture(a)
	if err != nil {
		return nil, err
	}
	side, _ := m.TileSize()
	const narrowest, margin, textSize = 720, 16, 20
	size := scenery.Bounds().Size()
	width := max(narrowest, size.X)
	lines := pen.Wrap(s.caption(), textSize, width-2*margin)
	p := pen.New(width, size.Y+2*margin+len(lines)*textSize*3/2, paperColour)
	corner := image.Pt((width-size.X)/2, 0)
	p.Paste(scenery, corner)
	sheet := sheet{Pen: p, side: float64(side), origin: corner.Sub(area.Min.Mul(side))}
	p.Within(scenery.Bounds().Add(corner), func() { sheet.answer(s) })
	for i, line := range lines {
		p.Write(image.Pt(margin, size.Y+margin+textSize+i*textSize*3/2), line, textSize, inkColour)
	}
	return p.Image(), nil
}

func (s Solution) caption() []string {
	const most = 40
	sentences := s.Sentences()
	if len(sentences) > most {
		sentences = append(sentences[:most], fmt.Sprintf("And %d more.", len(sentences)-most))
	}
	if card := s.Position.Card; card != nil {
		return append([]string{s.Before.Tell(game.CardDrawn{Card: *card, Commands: card.Number})}, sentences...)
	}
	return sentences
}

func (s Solution) pictured() (image.Rectangle, error) {
	const whole, margin = 32, 4
	width, height := s.Position.Grid.Size()
	area := image.Rect(0, 0, width, height)
	if max(width, height) > whole {
		var busy image.Rectangle
		for _, f := range append(s.Before.Shown(), s.After.Shown()...) {
			busy = busy.Union(areaOf(f.Base()))
		}
		area = area.Intersect(busy.Inset(-margin))
	}
	if max(area.Dx(), area.Dy()) > mostPictured {
		return area, fmt.Errorf("the figures span %d×%d squares, but a picture shows at most %d each way",
			area.Dx(), area.Dy(), mostPictured)
	}
	return area, nil
}

// A sheet is a pen that draws in squares.
type sheet struct {
	*pen.Pen
	side   float64
	origin image.Point // of square [0, 0]
}

func (p sheet) middle(b board.Base) pen.Point {
	half := float64(b.Side) / 2
	return pen.Point{
		X: float64(p.origin.X) + (float64(b.At.X)+half)*p.side,
		Y: float64(p.origin.Y) + (float64(b.At.Y)+half)*p.side,
	}
}

func (p sheet) trail(path []board.Square, side int) []pen.Point {
	points := make([]pen.Point, len(path))
	for i, at := range path {
		points[i] = p.middle(board.Base{At: at, Side: side})
	}
	return points
}

func (p sheet) answer(s Solution) {
	if !s.HasCard() {
		p.noise(s.Before)
	}
	var starts []pen.Point
	for _, plan := range s.Plans {
		if plan.Group != nil {
			for _, way := range plan.Group.After {
				p.Arrow(p.trail(way, 1), pen.Stroke{Colour: wayColour, Width: 3, Dashed: true, Gap: p.side * 0.4})
			}
		}
		for _, a := range plan.Activations {
			starts = append(starts, p.turn(s.After, a))
		}
	}
	for i, start := range starts {
		p.Tag(start, strconv.Itoa(i+1), 20, moveColour)
	}
	for _, f := range s.After.Shown() {
		p.Tag(p.middle(f.Base()).Plus(0, p.side*(float64(f.Width)/2-0.08)), f.Name, 13, inkColour)
	}
}

func (p sheet) noise(s *game.State) {
	for _, hero := range s.Heroes() {
		radius := float64(hero.Radius()) * p.side
		p.Ring(p.middle(hero.Base()), radius, pen.Stroke{Colour: noiseColour, Width: 3})
		p.Ring(p.middle(hero.Base()), radius/game.Muffling, pen.Stroke{Colour: noiseColour, Width: 2, Dashed: true})
	}
}

// turn draws a move and its attack, and gives the place for its number.
func (p sheet) turn(after *game.State, a ai.Activation) pen.Point {
	f, target := after.Figure(a.Figure), after.Figure(a.Target)
	trail := p.trail(a.Path, max(1, f.Width))
	p.Arrow(trail, pen.Stroke{Colour: moveColour, Width: 5, Short: p.side * 0.4})
	if a.Action != ai.None && target.Standing() && target.ID != f.ID {
		blow := pen.Stroke{Colour: attackColour, Width: 5, Dashed: a.Action != ai.Fight,
			Gap: p.side * 0.25, Short: p.side * 0.25}
		p.Arrow([]pen.Point{trail[len(trail)-1], p.middle(target.Base())}, blow)
	}
	if len(trail) == 1 {
		return trail[0].Plus(-p.side*0.35, -p.side*0.35)
	}
	return trail[0]
}
