package explain

import (
	"fmt"
	"slices"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

// ranked yields the heroes of a group plan with their places in the ranking.
func (p Picture) ranked(yield func(int, game.Figure) bool) {
	if p.Plan.Group == nil {
		return
	}
	for i, id := range p.Plan.Group.Ranking {
		if !yield(i, p.State.Figure(id)) {
			return
		}
	}
}

// holders lists the enemies that will have some hero in their front arc.
func (p Picture) holders() []game.Figure {
	heroes := p.State.Heroes()
	return slices.DeleteFunc(p.enemies(), func(f game.Figure) bool {
		return !slices.ContainsFunc(heroes, func(h game.Figure) bool { return fronts(p.State, &f, h.Base()) })
	})
}

// convergingArrows lights the heroes that are crowded, the first most, and draws the walks to them.
func (p Picture) convergingArrows() {
	strength := 0.42
	for i, hero := range p.ranked {
		if p.count(i) > 0 {
			p.UI.Glow(p.Middle(hero.Base()), p.Side()*1.9, kit.Fade(p.colour(), strength))
			strength /= 3
		}
	}
	for _, a := range p.pending {
		p.Route(a.Path, p.placed(a).Width, view.Stroke{Colour: p.colour(), Width: 0.14})
	}
}

func (p Picture) count(rank int) int {
	if counts := p.Plan.Group.Counts; rank < len(counts) {
		return counts[rank]
	}
	return 0
}

func (p Picture) numberedPlaces() {
	for i, hero := range p.ranked {
		if p.count(i) > 0 {
			p.Crosshair(hero.Base(), p.colour())
			break
		}
	}
	for i, a := range p.Plan.Activations {
		f := p.placed(a)
		if target := p.State.Figure(a.Target); target.Standing() && i > p.Acting {
			p.Aim(f.Base(), target.Base(), view.Stroke{Colour: kit.White, Width: 0.05})
		}
	}
	p.numbers()
}

// numbers marks the places in the order of the moves, as the sentences are numbered.
func (p Picture) numbers() {
	for i, a := range p.pending {
		f := p.placed(a)
		view.Medal(p.UI, p.Rect(f.Base()).At(0.2, 0.2), max(8, p.Side()*0.2), fmt.Sprint(i+1), p.colour())
	}
}

func (p Picture) gangUpLegend() []Key {
	return []Key{{Badge: "1", Meaning: "Places round the target, in the order taken"}}
}

func (p Picture) pinLegend() []Key {
	return []Key{{Wash: p.hold(), Meaning: "Front arcs, chained to the heroes they hold"}}
}

func (p Picture) surroundLegend() []Key {
	return []Key{{Line: view.Stroke{Colour: kit.Ivory, Dashed: true}, Meaning: "The way out as it was"},
		{Wash: p.wall(), Meaning: "The new wall of front arcs"},
		{Footprints: true, Meaning: "The heroes' way out now"}}
}

func (p Picture) hold() view.Wash {
	return view.Wash{Colour: p.colour(), Fill: 0.26, Edge: 1, Pattern: view.Hatched}
}

func (p Picture) wall() view.Wash {
	return view.Wash{Colour: p.UI.Palette.Enemy, Fill: 0.3, Edge: 1, Pattern: view.Hatched}
}

func (p Picture) holdingArcs() {
	p.Area(frontArcs(p.State, p.holders()), p.hold())
	for _, a := range p.pending {
		p.Route(a.Path, p.placed(a).Width, view.Stroke{Colour: p.colour(), Width: 0.065, Dashed: true})
	}
}

func (p Picture) chains() {
	for _, holder := range p.holders() {
		for _, hero := range p.ranked {
			if fronts(p.State, &holder, hero.Base()) {
				p.Chain(nearestSquare(holder.Base(), hero.Base()), hero.Base(), kit.Mix(p.colour(), kit.White, 0.4))
			}
		}
	}
	for i, hero := range p.ranked {
		if p.count(i) > 0 && p.asked(hero.Base()) {
			text := fmt.Sprintf("held by %d", p.count(i))
			p.Labels.Add(view.Label{About: hero.Base(), Text: text, Colour: p.colour()})
		}
	}
}

func nearestSquare(of, to board.Base) board.Base {
	return slices.MinFunc(slices.Collect(of.Squares()), func(a, b board.Square) int {
		return a.Base().DistanceSquared(to) - b.Base().DistanceSquared(to)
	}).Base()
}

func (p Picture) wallOfArcs() {
	awake := slices.DeleteFunc(p.enemies(), func(f game.Figure) bool { return !p.Shows(f.Base()) })
	var moved []game.Figure
	for _, a := range p.Plan.Activations {
		moved = append(moved, p.placed(a))
	}
	p.Area(frontArcs(p.State, awake), view.Wash{Colour: p.UI.Palette.Enemy, Fill: 0.12, Edge: 0.5})
	p.Area(frontArcs(p.State, moved), p.wall())
	for _, a := range p.pending {
		p.Route(a.Path, p.placed(a).Width, view.Stroke{Colour: p.colour(), Width: 0.07})
	}
}

// waysOut draws each escape as it was, struck out where the wall now stops it, and as it will be.
func (p Picture) waysOut() {
	group, enemies := p.Plan.Group, p.enemies()
	barred := func(at board.Square) bool {
		return slices.ContainsFunc(enemies, func(f game.Figure) bool {
			return fronts(p.State, &f, at.Base()) || f.Base().Overlaps(at.Base())
		})
	}
	var cuts []board.Square
	trodden := map[board.Square]bool{}
	for i, hero := range p.ranked {
		if i >= len(group.Before) || len(group.Before[i]) == len(group.After[i]) {
			continue
		}
		before, after := group.Before[i], group.After[i]
		lane := kit.Pt(1, 1).Mul(p.Side() * 0.07 * (float64(i) - 1.5))
		p.oldWay(before, lane)
		p.newWay(after, trodden)
		if len(before) > 0 {
			if cut := slices.IndexFunc(before[1:], barred); cut >= 0 {
				cuts = append(cuts, before[cut+1])
			}
		}
		label := view.Label{About: hero.Base(), Icon: "icon-door", Colour: p.UI.Palette.Hero}
		if p.asked(hero.Base()) {
			label.Text = "way out: " + escape(before) + " → " + escape(after)
			p.Labels.Add(label)
		} else if len(after) == 0 {
			side := max(13, p.Side()*0.36)
			view.Badge(p.UI, "icon-cut-off", kit.Around(p.Rect(hero.Base()).At(0.85, 0.15), side, side))
		}
	}
	for _, at := range cuts {
		p.Cross(p.Middle(at.Base()), p.UI.Palette.Bad)
	}
	for _, a := range p.pending {
		if a.Action == ai.Guard {
			f := p.placed(a)
			p.Labels.Add(view.Label{About: f.Base(), Icon: "icon-guard", Text: "guards", Colour: p.colour()})
		}
	}
}

// newWay leaves footprints along a way, but none on a square that has some.
func (p Picture) newWay(way []board.Square, trodden map[board.Square]bool) {
	for i := 1; i < len(way); i++ {
		if at := way[i]; !trodden[at] {
			trodden[at] = true
			heading := p.Middle(way[min(i+1, len(way)-1)].Base()).Sub(p.Middle(way[i-1].Base()))
			view.Footprints(p.UI, p.Rect(at.Base()), heading)
			p.Labels.Avoid(p.Rect(at.Base()).Inset(p.Side() * 0.2))
		}
	}
}

func (p Picture) oldWay(way []board.Square, lane kit.Point) {
	if len(way) < 2 {
		return
	}
	trail := p.Trail(way, 1)
	for i := range trail {
		trail[i] = trail[i].Add(lane)
	}
	stroke := view.Stroke{Colour: kit.Fade(kit.Ivory, 0.9), Width: 0.045, Dashed: true}
	p.Arrow(view.Trim(trail, p.Side()*0.45, 0), stroke)
	for _, at := range way {
		p.Labels.Avoid(p.Rect(at.Base()).Inset(p.Side() * 0.3))
	}
}

func escape(way []board.Square) string {
	if len(way) == 0 {
		return "cut off"
	}
	return fmt.Sprint(len(way) - 1)
}

// fronts reports whether a figure has a base in its front arc, minding the walls.
func fronts(s *game.State, f *game.Figure, b board.Base) bool {
	return s.Grid().Fronts(f.Base(), f.Facing, b)
}

// frontArcs tests for the open squares in front of some figures.
func frontArcs(s *game.State, figures []game.Figure) func(board.Square) bool {
	var arcs board.Set
	arcs.Reset(s.Grid())
	for _, f := range figures {
		for at := range f.Base().Ring() {
			if fronts(s, &f, at.Base()) && s.Grid().At(at).Walkable() && s.Revealed(at) {
				arcs.Add(at)
			}
		}
	}
	return arcs.Has
}
