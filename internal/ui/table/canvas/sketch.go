package canvas

import (
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/view"
)

// choices marks, on the floor, where the selected hero can go and the way that it would.
func (p painting) choices() (keys []explain.Key) {
	sketch := p.subject.Sketch
	if sketch.Tool == intent.Obvious {
		keys = p.moves(sketch.Planner)
	} else {
		keys = p.landings()
	}
	if p.subject.Stage.Step() == nil {
		p.UI.Glow(p.Middle(sketch.Planner.Hero.Base()), p.Side()*0.85, kit.Fade(kit.Gold, 0.55))
	}
	if sketch.Preview.Possible() && sketch.Preview.Path != nil {
		p.route(sketch.Preview)
	}
	return keys
}

func (p painting) moves(planner *intent.Planner) (keys []explain.Key) {
	palette := p.UI.Palette
	walk := view.Wash{Colour: kit.Mix(palette.Hero, kit.White, 0.45), Fill: 0.13, Edge: 0.9}
	run := view.Wash{Colour: kit.Gold, Pattern: view.Dotted}
	engaged := view.Wash{Colour: palette.Enemy, Fill: 0.2, Pattern: view.Hatched}
	if p.showsNoise() {
		walk.Fill = 0
	}
	p.Area(planner.Walks.Has, walk)
	p.Area(func(at board.Square) bool { return planner.Runs.Has(at) && !planner.Noticed.Has(at) }, run)
	p.Area(planner.Engaging.Has, engaged)
	if planner.Creeps.Len() > 0 {
		creep := view.Wash{Colour: palette.Hero, Fill: 0.24, Edge: 1, Broken: true}
		p.Area(planner.Creeps.Has, creep)
		keys = append(keys, explain.Key{Wash: creep, Meaning: "Creep, with no sound"})
	}
	if planner.Noticed.Len() > 0 {
		noticed := view.Wash{Colour: kit.Mix(palette.Bad, kit.White, 0.7), Pattern: view.Crossed}
		byRunning := func(at board.Square) bool { return planner.Noticed.Has(at) && planner.Runs.Has(at) }
		byWalking := func(at board.Square) bool { return planner.Noticed.Has(at) && !planner.Runs.Has(at) }
		p.Area(byWalking, view.Wash{Colour: kit.Mix(palette.Bad, kit.Black, 0.6), Shade: 0.2, Fill: 0.4})
		p.Area(byWalking, noticed)
		p.Area(byRunning, view.Wash{Colour: noticed.Colour, Pattern: view.Flecked})
		keys = append(keys, explain.Key{Wash: noticed, Meaning: "A move here would be noticed"})
	}
	if planner.Runs.Len() > 0 {
		keys = append(keys, explain.Key{Wash: run, Meaning: "Run, with no action"})
	}
	if planner.Engaging.Len() > 0 && !p.on[Arcs] {
		keys = append(keys, explain.Key{Wash: engaged, Meaning: "A foe's front arc: stops a move"})
	}
	return keys
}

// landings marks the floor to which the tool in hand could take the hero.
func (p painting) landings() []explain.Key {
	sketch, landing := p.subject.Sketch, view.Wash{Colour: kit.Ivory, Fill: 0.12, Edge: 1, Pattern: view.Dotted}
	for _, action := range sketch.Planner.Actions() {
		if action.Tool == sketch.Tool && action.Anywhere && action.Tool != turns.Stone { // a stone may land anywhere
			p.Area(func(at board.Square) bool { return slices.Contains(action.Targets, at) }, landing)
			return []explain.Key{{Wash: landing, Meaning: action.Title + " may land here, after a walk if need be"}}
		}
	}
	return nil
}

func (p painting) route(preview intent.Intent) {
	stroke := view.Stroke{Colour: kit.Ivory, Width: 0.075}
	if preview.Hero.Did&game.Ran != 0 {
		stroke.Colour, stroke.Dashed = kit.Gold, true
	}
	if preview.OnlyMoves() {
		p.Arcs([]game.Figure{preview.Hero})
	}
	p.Route(preview.Path, 1, stroke)
}

// preview draws, over the figures, what a click would do, and returns the legend.
func (p painting) preview() []explain.Key {
	sketch := p.subject.Sketch
	hero := sketch.Planner.Hero
	if p.subject.Stage.Step() == nil {
		p.Brackets(hero.Base(), kit.Gold)
	}
	p.targets()
	switch {
	case sketch.Preview.Marches:
		p.march(sketch.Preview)
	case sketch.Preview.Possible():
		p.outcome(sketch.Preview)
	default:
		p.refusal()
	}
	byMouse := sketch.Aiming && sketch.Hint == nil && !p.UI.Touch()
	if byMouse && sketch.Tool == intent.Obvious && (sketch.Preview.OnlyMoves() || sketch.At == hero.At) {
		p.handles()
	}
	return p.pushes(sketch.Preview.Pushes)
}

// march shows where each hero of a march would stand.
func (p painting) march(preview intent.Intent) {
	heroes, paths := preview.Marchers(p.State)
	for _, path := range paths {
		p.Route(path, 1, view.Stroke{Colour: kit.Fade(kit.Ivory, 0.8), Width: 0.04})
	}
	for _, hero := range heroes {
		p.Ghost(hero)
	}
	p.Brackets(preview.Target, kit.Gold)
	p.UI.Sprite("icon-march", p.Rect(preview.Target).Inset(p.Side()*0.2))
}

// targets marks the figures and fixtures that the tool in hand can be used on.
func (p painting) targets() {
	sketch := p.subject.Sketch
	for _, action := range sketch.Planner.Actions() {
		if action.Tool != sketch.Tool || action.Anywhere {
			continue
		}
		for _, at := range action.Targets {
			target := at.Base()
			if f, occupied := sketch.Planner.FigureAt(at); occupied {
				target = f.Base()
			}
			p.Brackets(target, p.UI.Palette.Warning)
		}
	}
}

func (p painting) refusal() {
	sketch := p.subject.Sketch
	from, target := sketch.Planner.Hero.Base(), sketch.Preview.Target
	if target.Side > 0 {
		p.Aim(from, target, view.Stroke{Colour: kit.Muted, Width: 0.035, Dashed: true, Headless: true})
		p.Cross(p.Middle(from).Lerp(p.Middle(target), 0.5), p.subject.RefusalColour(p.UI))
	} else if sketch.Pinned {
		p.Brackets(sketch.At.Base(), kit.Muted)
	}
}

func (p painting) outcome(preview intent.Intent) {
	from := preview.Hero.Base()
	p.displacements(preview)
	if preview.Target.Side > 0 && preview.Target != from {
		p.Aim(from, preview.Target, view.Stroke{Colour: kit.Gold, Width: 0.06, Dashed: !from.Adjacent(preview.Target)})
	}
	for _, stake := range preview.Account.Stakes {
		if stake.Against {
			p.freeStrikes(stake)
		} else {
			p.blows(stake, preview)
		}
	}
	if p.showsNoise() {
		p.Ears(preview.Ears)
	}
	if p.State.Stealthy() {
		p.quietOutcome(preview)
	}
}

// displacements shows where the hero would end, by walking or otherwise, and whom it would charm.
func (p painting) displacements(preview intent.Intent) {
	hero, thrown := p.subject.Sketch.Planner.Hero, view.Stroke{Colour: kit.Gold, Width: 0.05, Dashed: true}
	walked := hero.Base()
	if len(preview.Path) > 0 {
		walked.At = preview.Path[len(preview.Path)-1]
	}
	if preview.Hero.At != hero.At {
		p.Ghost(preview.Hero)
	}
	if preview.Hero.At != walked.At {
		p.Aim(walked, preview.Hero.Base(), thrown)
	}
	for _, id := range preview.Charmed {
		p.Brackets(p.subject.Stage.Piece(id).Base(), p.UI.Palette.Magic)
	}
}

// pushes shows where other figures would be sent.
func (p painting) pushes(pushes []intent.Push) (keys []explain.Key) {
	stroke := view.Stroke{Colour: kit.White, Width: 0.1}
	for _, push := range pushes {
		if end := push.Figure.Base(); end != push.From {
			p.Ghost(push.Figure)
			p.Brackets(end, stroke.Colour)
		}
		if push.Towards != push.From {
			p.Arrow(view.Trim([]kit.Point{p.Middle(push.From), p.Middle(push.Towards)}, p.Side()*0.15, 0), stroke)
			keys = []explain.Key{{Line: stroke, Meaning: "Where a figure would be sent"}}
		}
		if push.End != "" {
			p.Labels.Add(view.Label{About: push.Towards, Text: push.End, Colour: stroke.Colour})
		}
	}
	return keys
}

// freeStrikes draws the blows that the hero would meet. The chance is by the foe if there is one, and
// by the hero if there are several.
func (p painting) freeStrikes(stake intent.Stake) {
	hero, colour := p.subject.Sketch.Planner.Hero.Base(), p.UI.Palette.Bad
	about := hero
	for _, blow := range stake.Blows {
		striker := p.subject.Stage.Piece(blow.Figure).Base()
		p.Aim(striker, hero, view.Stroke{Colour: colour, Width: 0.08})
		if len(stake.Blows) == 1 {
			about = striker
		}
	}
	p.Labels.Add(view.Label{About: about, Icon: "icon-skull", Text: stake.Outcome + " " + stake.Chance, Colour: colour})
}

// blows labels what the hero would strike with its chance. A lock is where the hero aims.
func (p painting) blows(stake intent.Stake, preview intent.Intent) {
	label := view.Label{About: preview.Target, Text: stake.Chance, Colour: kit.Gold, Dim: len(stake.Blows) == 0}
	if stake.Figure != game.Nobody {
		label.About = p.subject.Stage.Piece(stake.Figure).Base()
	}
	if len(stake.Blows) > 0 {
		label.Icon = explain.WeaponIcon(stake.Blows[0].Weapon)
		p.Crosshair(label.About, kit.Gold)
	}
	p.Labels.Add(label)
}

// handles draws the four arrows by which the mouse picks a facing.
func (p painting) handles() {
	sketch := p.subject.Sketch
	facing := sketch.Planner.Hero.Facing
	if sketch.Preview.Possible() {
		facing = sketch.Preview.Hero.Facing
	}
	for side := range board.Facing(4) {
		way, size, colour := view.Direction(side), p.Side()*0.13, kit.Fade(kit.Ivory, 0.8)
		if side == facing {
			size, colour = p.Side()*0.2, kit.Gold
		}
		tip := p.Middle(sketch.At.Base()).Add(way.Mul(p.Side()*0.4 + size*0.7))
		p.UI.Arrowhead(tip.Add(way.Mul(2.2)), way, size+3.4, kit.Fade(kit.Black, 0.8))
		p.UI.Arrowhead(tip, way, size, colour)
	}
}
