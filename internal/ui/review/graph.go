package review

import (
	"strconv"

	"unseen/internal/review"
	"unseen/internal/ui/kit"
)

// A graph is the chance of winning, decision by decision. What a choice cost is a thick bar straight
// down, and luck or hindsight is the thin line from its foot to the next decision.
type graph struct {
	*review.Review
	chosen int
}

// A plot is the part of a graph within its axes.
type plot struct {
	kit.Rect
	decisions int
}

func (p plot) at(decision, chance int) kit.Point {
	return p.At(float64(decision)/float64(p.decisions), 1-float64(chance)/review.Certain)
}

var axisStyle = kit.Small.Sized(11)

// show draws the graph, and returns the verdict nearest to a click on it.
func (g graph) show(u *kit.UI, r kit.Rect) (verdict int, clicked bool) {
	response := u.Region("Chance of winning", r)
	u.Well(r)
	r = r.Pad(4, 2)
	scale := r.CutLeft(u.Width("100%", axisStyle) + 8)
	rounds := r.CutBottom(u.Height("1", r.W, axisStyle))
	r.CutTop(8)
	r.CutRight(8)
	p := plot{r, len(g.Decisions)}
	p.rule(u, scale)
	g.ruleRounds(u, p, rounds)
	if g.chosen >= 0 {
		u.Dashes(1.5, 4, kit.Gold, p.at(g.chosen, 0), p.at(g.chosen, review.Certain))
	}
	g.trace(u, p)
	g.number(u, p)
	return g.nearest(p, u.Pointer()), response.Clicked && len(g.Verdicts) > 0
}

func (p plot) rule(u *kit.UI, scale kit.Rect) {
	const roomForThree = 60
	for _, chance := range []int{0, review.Certain / 2, review.Certain} {
		left := p.at(0, chance)
		u.Line(1, kit.Fade(kit.Muted, 0.3), left, p.at(p.decisions, chance))
		if p.H >= roomForThree || chance != review.Certain/2 {
			place := kit.R(scale.X, left.Y-8, scale.W-4, 16)
			u.Label(place, strconv.Itoa(chance/10)+"%", axisStyle.Aligned(kit.Right))
		}
	}
}

// ruleRounds marks where each round begins, and numbers as many as there is room for.
func (g graph) ruleRounds(u *kit.UI, p plot, strip kit.Rect) {
	free := strip.X
	for i, d := range g.Decisions {
		if i > 0 && d.Known.Round() == g.Decisions[i-1].Known.Round() {
			continue
		}
		foot, text := p.at(i, 0), strconv.Itoa(d.Known.Round())
		if width := u.Width(text, axisStyle) + 4; foot.X >= free && foot.X+width <= strip.Right() {
			u.Line(1, kit.Fade(kit.Muted, 0.15), foot, p.at(i, review.Certain))
			u.Label(kit.R(foot.X, strip.Y, width, strip.H), text, axisStyle)
			free = foot.X + width + 4
		}
	}
}

func (g graph) trace(u *kit.UI, p plot) {
	for i, v := range g.Verdicts {
		switch then, known := g.Then(i); {
		case !known:
		case v.Chancy:
			u.Line(1.5, kit.Ivory, p.at(i, v.After), p.at(i+1, then))
		default:
			u.Dashes(1.5, 2, kit.Ivory, p.at(i, v.After), p.at(i+1, then))
		}
	}
	for i, v := range g.Verdicts {
		top, foot := p.at(i, v.Before), p.at(i, v.After)
		u.Disc(top, 2, kit.Ivory)
		u.Fill(kit.R(top.X-2.5, top.Y, 5, foot.Y-top.Y), u.Palette.Bad)
	}
}

// number puts its place by each of the costliest decisions: above it, or beside it where there is no room.
func (g graph) number(u *kit.UI, p plot) {
	const radius = 8
	for place, i := range g.Costliest() {
		centre := p.at(i, g.Verdicts[i].Before).Sub(kit.Pt(0, radius+3))
		if centre.Y < p.Y {
			beside := centre.Add(kit.Pt(-radius-4, radius+3))
			centre = kit.Around(beside, 0, 0).Within(p.Rect).Centre()
		}
		u.Disc(centre, radius, kit.Gold)
		style := kit.Strong.Sized(11).In(kit.Ink).Aligned(kit.Centre)
		u.Label(kit.Around(centre, 2*radius, 2*radius), strconv.Itoa(place+1), style)
	}
}

// nearest is the verdict that a point is over. One of the costliest draws it from a little way off.
func (g graph) nearest(p plot, point kit.Point) int {
	const pull = 10
	for _, i := range g.Costliest() {
		if x := p.at(i, 0).X; point.X >= x-pull && point.X <= x+pull {
			return i
		}
	}
	i := int((point.X-p.X)/p.W*float64(p.decisions) + 0.5)
	return max(0, min(i, len(g.Verdicts)-1))
}
