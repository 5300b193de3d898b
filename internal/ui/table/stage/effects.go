package stage

import (
	"fmt"
	"math"
	"time"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

// An effect goes on beside the beats, and holds nothing up. Both its functions are told how far
// along it is, from 0 to 1.
type effect struct {
	from, until time.Duration
	run         func(t float64)
	paint       func(p view.Painter, t float64)
}

func (e effect) share(now time.Duration) float64 {
	return min(1, float64(now-e.from)/float64(e.until-e.from))
}

func (st *Stage) during(length time.Duration, e effect) {
	e.from, e.until = st.clock, st.clock+length
	st.effects = append(st.effects, e)
}

// PaintEffects draws whatever flies, floats or flashes over the board.
func (st *Stage) PaintEffects(p view.Painter) {
	for _, e := range st.effects {
		if e.paint != nil {
			share := e.share(st.clock)
			if p.UI.Still {
				share = 0.5
			}
			e.paint(p, share)
		}
	}
}

// A tone picks an effect's colour from the palette.
type tone func(kit.Palette) kit.Colour

var (
	plain   tone = func(kit.Palette) kit.Colour { return kit.Ivory }
	good    tone = func(p kit.Palette) kit.Colour { return p.Good }
	bad     tone = func(p kit.Palette) kit.Colour { return p.Bad }
	warning tone = func(p kit.Palette) kit.Colour { return p.Warning }
	magic   tone = func(p kit.Palette) kit.Colour { return p.Magic }
)

// floatCentre is where words about a figure are, a share of the way through their rise. They stay on
// its own squares, or they would seem to be about its neighbour.
func floatCentre(figure kit.Rect, t float64) kit.Point { return figure.At(0.5, 0.6-0.3*t*(2-t)) }

func (st *Stage) float(over board.Base, words string, colour tone) {
	st.during(1000*ms, effect{paint: func(p view.Painter, t float64) {
		r := kit.Around(floatCentre(p.Rect(over), t), 300, 24)
		style := kit.Strong.Sized(19).Aligned(kit.Centre)
		p.UI.Faded(4*(1-t), func() {
			for i := range 8 {
				edge := kit.Polar(1.8, float64(i)*math.Pi/4)
				p.UI.Label(r.Move(edge.X, edge.Y), words, style.In(kit.Black))
			}
			p.UI.Label(r, words, style.In(colour(p.UI.Palette)))
		})
	}})
}

func (st *Stage) burst(on board.Base, colour tone) {
	st.during(450*ms, effect{paint: func(p view.Painter, t float64) {
		c, centre, reach := kit.Fade(colour(p.UI.Palette), 1-t*t), p.Middle(on), p.Rect(on).W*(0.25+0.6*t*(2-t))
		p.Flare(centre, c)
		p.UI.Glow(centre, reach*1.2, kit.Fade(c, 0.45))
		for i := range 11 {
			way := kit.Polar(reach*(0.75+0.12*float64(i%3)), float64(i)*2.4)
			spark := kit.Mix(c, kit.Fade(kit.White, 1-t), 0.35)
			p.UI.Line(p.Side()/16, spark, centre.Add(way.Mul(0.6+0.35*t)), centre.Add(way))
		}
	}})
}

func (st *Stage) missile(from, to board.Base, weapon game.Weapon, flight time.Duration) {
	st.during(flight, effect{paint: func(p view.Painter, t float64) {
		a, b := p.Middle(from), p.Middle(to)
		at, back := a.Lerp(b, t), a.Sub(b).Unit().Mul(p.Side())
		if weapon == game.Shoot {
			p.Arrow([]kit.Point{at.Add(back.Mul(0.7)), at}, view.Stroke{Colour: kit.Ivory, Width: 0.035})
			return
		}
		p.Flare(at, p.UI.Palette.Magic)
		for i := range 5 {
			behind := float64(i)
			p.UI.Glow(at.Add(back.Mul(0.14*behind)), p.Side()*(0.34-0.05*behind), kit.Fade(p.UI.Palette.Magic, 0.6))
		}
		p.UI.Glow(at, p.Side()*0.16, kit.White)
	}})
}

func (st *Stage) ripple(from board.Base, radius int) {
	st.during(600*ms, effect{paint: func(p view.Painter, t float64) {
		if radius > 0 {
			reach := p.Side() * float64(radius) * (0.05 + 0.95*t*(2-t))
			p.UI.Ring(p.Middle(from), reach, 4, kit.Fade(p.UI.Palette.Noise, 0.8*(1-t)))
		}
	}})
}

func (st *Stage) banner(words string) {
	st.during(1300*ms, effect{paint: func(p view.Painter, t float64) {
		u, r := p.UI, kit.Around(p.Frame.At(0.5, 0).Add(kit.Pt(0, 52)), min(520, p.Frame.W), 52)
		u.Faded(min(6*t, 4*(1-t)), func() {
			for _, band := range []struct {
				r kit.Rect
				c kit.Colour
			}{
				{r, kit.Fade(kit.Black, 0.92)},
				{kit.R(r.X, r.Y, r.W, 1.5), kit.Gold},
				{kit.R(r.X, r.Bottom(), r.W, 1.5), kit.Gold},
			} {
				edge := kit.Fade(band.c, 0)
				u.Blend(band.r.Column(0, 3, 0), edge, band.c, band.c, edge)
				u.Fill(band.r.Column(1, 3, 0), band.c)
				u.Blend(band.r.Column(2, 3, 0), band.c, edge, edge, band.c)
			}
			u.Label(r, words, u.Fitted(words, r.W*0.85, 14, kit.Title.Aligned(kit.Centre)))
		})
	}})
}

func roundTitle(s *game.State, round int) string {
	if s.Brief().Timed && s.Timer() == 0 {
		return "The Last Round"
	}
	return fmt.Sprintf("Round %d", round)
}
