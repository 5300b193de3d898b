package table

import (
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/view"
)

// paintBoard draws everything that moves with the camera, from the floor up.
func (t *Table) paintBoard(u *kit.UI) {
	st := t.front()
	p := view.Painter{UI: u, Camera: &t.camera, Labels: new(view.Labels)}
	o := explain.Overlay{Painter: p, Facts: t.facts}
	picture := explain.Picture{Painter: p, State: st.Before, Plan: st.Plan, Acting: st.Acting}
	var preview intent.Intent
	if t.playing() {
		preview = t.hand.preview()
	}

	u.Fill(u.Bounds(), view.Backdrop)
	t.scenery.Paint(p, st.State, kit.Mix(kit.White, kit.Hex(0x9890ac), st.Dusk))
	p.Props(st.State)
	t.paintGloom(p)
	legend := t.paintOverlays(o, preview)
	if t.playing() {
		legend = append(t.paintChoices(o, preview), legend...)
	}
	if st.Plan != nil {
		picture.Under()
	}
	p.Pieces(st.Pieces)
	if t.skirmish() {
		o.Moods(st.Pieces)
	}
	if st.Plan != nil {
		picture.Over()
	}
	if t.playing() {
		t.paintPreview(o, preview)
	}
	if attack, ok := t.pendingAttack(); ok {
		attacker, target := st.Piece(attack.Figure), st.Piece(attack.Target)
		if p.Crosshair(target.Base(), u.Palette.Bad); attacker.ID != game.Nobody {
			p.Aim(attacker.Base(), target.Base(), view.Stroke{Colour: u.Palette.Bad, Width: 0.07, Dashed: attack.Weapon != game.Fight})
		}
	}
	for _, at := range t.highlights {
		p.Brackets(at.Base(), kit.Gold)
		tip := p.Rect(at.Base()).At(0.5, -0.2)
		p.Arrow([]kit.Point{tip.Sub(kit.Pt(0, p.Side()*0.6)), tip}, view.Stroke{Colour: kit.Gold, Width: 0.12})
	}
	if st.Plan != nil {
		legend = picture.Legend()
	}
	t.legend.keys = legend
	covered, _ := t.legendRect(u)
	p.Labels.Avoid(covered)
	p.PaintLabels()
	st.PaintEffects(p)
}

// paintGloom dims what no hero sees, where that matters: in the dark, or where enemies hide.
func (t *Table) paintGloom(p view.Painter) {
	opacity := 0.38
	if t.facts.State.Brief().Sight > 0 {
		opacity = 0.58
	} else if !t.skirmish() {
		return
	}
	var sights []*board.Set
	for _, piece := range t.front().Pieces {
		if piece.Side == game.Hero && piece.Standing() {
			sights = append(sights, t.facts.Sight(piece.Base()))
		}
	}
	p.Gloom(func(at board.Square) bool {
		return slices.ContainsFunc(sights, func(seen *board.Set) bool { return seen.Has(at) })
	}, opacity)
}

// pointedAt is the figure under the pointer. It does not stand if there is none.
func (t *Table) pointedAt() game.Figure {
	for _, piece := range t.front().Pieces {
		if t.hand.aiming && piece.Standing() && piece.Base().Overlaps(t.hand.aim.at.Base()) {
			return piece.Figure
		}
	}
	return t.facts.State.Figure(game.Nobody)
}

func (t *Table) paintOverlays(o explain.Overlay, preview intent.Intent) (legend []explain.Key) {
	st, pointed := t.front(), t.pointedAt()
	if t.overlays[Noise] && t.skirmish() {
		legend = o.Noise(t.noiseSources(preview))
	}
	if st.Step() != nil {
		return legend
	}
	enemy := t.facts.State.Figure(game.Nobody)
	if pointed.Side == game.Enemy {
		enemy = pointed
	}
	if t.overlays[Sight] {
		if viewer := t.viewer(pointed, preview); viewer.Standing() {
			legend = append(legend, o.Seen(viewer)...)
		}
	}
	if t.overlays[Reach] {
		legend = append(legend, o.Threatened(enemy.ID)...)
	}
	if t.overlays[Arcs] {
		legend = append(legend, o.Arcs(t.facts.State.Shown())...)
	} else if pointed.Standing() {
		o.Arcs([]game.Figure{pointed})
	}
	switch {
	case t.skirmish() && (t.overlays[Threat] || t.overlays[Noise]):
		legend = append(legend, o.Targets()...)
	case !t.overlays[Threat]:
	case enemy.Standing():
		legend = append(legend, o.Threat(enemy, t.facts.State.Play().Card)...)
	default:
		legend = append(legend, o.Threat(t.facts.Nearest(), t.facts.State.Play().Card)...)
	}
	return legend
}

// viewer is whose sight the overlay shows: the hero where it would stand, or whoever is pointed at.
func (t *Table) viewer(pointed game.Figure, preview intent.Intent) game.Figure {
	switch heroes := t.facts.State.Heroes(); {
	case pointed.Standing():
		return pointed
	case preview.Possible():
		return preview.Hero
	case t.hand.planner != nil:
		return t.hand.planner.Hero
	case len(heroes) > 0:
		return heroes[0]
	}
	return pointed
}

// noiseSources lists the heroes' noise, all faint but the one that matters now.
func (t *Table) noiseSources(preview intent.Intent) (sources []explain.Source) {
	st, first := t.front(), game.Nobody
	if attack, ok := t.pendingAttack(); ok {
		first = attack.Target
	} else if st.Plan != nil && st.Before.Phase() == game.HeroPhase {
		first = st.Plan.Activations[0].Figure
	} else if st.Plan != nil && st.Acting < 0 {
		first = st.Plan.Activations[0].Target
	} else if pointed := t.pointedAt(); pointed.Side == game.Hero && !preview.Possible() {
		first = pointed.ID
	} else if step := st.Step(); step == nil || step.Before.Phase() == game.HeroPhase {
		first = t.hand.selected
	}
	for _, piece := range st.Pieces {
		if piece.Side != game.Hero || !piece.Standing() {
			continue
		}
		source := t.noiseOf(&piece, preview)
		source.Faint = piece.ID != first
		sources = append(sources, source)
	}
	return sources
}

// noiseOf is the noise that a hero would make by what is previewed, has made so far in its turn, or
// made in its last.
func (t *Table) noiseOf(hero *view.Piece, preview intent.Intent) explain.Source {
	switch s := t.front().State; {
	case hero.ID == t.hand.selected && preview.Possible():
		return explain.Source{From: preview.Hero.Base(), Radius: preview.Noise.Radius}
	case hero.ID == s.Active():
		return explain.Source{From: hero.Base(), Radius: s.NoiseOf(&hero.Figure, hero.Did).Radius}
	}
	return explain.Source{From: hero.Base(), Radius: hero.Radius()}
}

// paintChoices marks, on the floor, where the selected hero can go or what it can aim at.
func (t *Table) paintChoices(o explain.Overlay, preview intent.Intent) (legend []explain.Key) {
	planner, palette := t.hand.planner, o.UI.Palette
	if t.hand.tool.Kind == intent.Obvious {
		walk := view.Wash{Colour: kit.Mix(palette.Hero, kit.White, 0.45), Fill: 0.13, Edge: 0.9}
		run := view.Wash{Colour: kit.Gold, Pattern: view.Dotted}
		engaged := view.Wash{Colour: palette.Enemy, Fill: 0.2, Pattern: view.Hatched}
		if t.skirmish() && t.overlays[Noise] {
			walk.Fill = 0
		}
		o.Area(planner.Walks.Has, walk)
		o.Area(planner.Runs.Has, run)
		o.Area(planner.Engaging.Has, engaged)
		if planner.Runs.Len() > 0 {
			legend = append(legend, explain.Key{Wash: run, Meaning: "Run, with no action"})
		}
		if planner.Engaging.Len() > 0 && !t.overlays[Arcs] {
			legend = append(legend, explain.Key{Wash: engaged, Meaning: "A foe's front arc: stops a move"})
		}
	}
	if t.stage.Step() == nil {
		o.UI.Glow(o.Middle(planner.Hero.Base()), o.Side()*0.85, kit.Fade(kit.Gold, 0.55))
	}
	if preview.Possible() && preview.Path != nil {
		stroke := view.Stroke{Colour: kit.Ivory, Width: 0.075}
		if preview.Hero.Did&game.Ran != 0 {
			stroke.Colour, stroke.Dashed = kit.Gold, true
		}
		if preview.OnlyMoves() {
			o.Arcs([]game.Figure{preview.Hero})
		}
		o.Route(preview.Path, 1, stroke)
	}
	return legend
}

// paintPreview draws, over the figures, what a click would do.
func (t *Table) paintPreview(o explain.Overlay, preview intent.Intent) {
	h, palette := &t.hand, o.UI.Palette
	if t.stage.Step() == nil {
		o.Brackets(h.planner.Hero.Base(), kit.Gold)
	}
	for _, action := range h.planner.Actions() {
		for _, at := range action.Targets {
			if f, ok := h.planner.FigureAt(at); ok && action.Tool == h.tool {
				o.Brackets(f.Base(), palette.Warning)
			} else if action.Tool == h.tool {
				o.Brackets(at.Base(), palette.Warning)
			}
		}
	}
	if h.aiming && h.hint == nil && !o.UI.Touch() && h.tool.Kind == intent.Obvious && (preview.OnlyMoves() || h.aim.at == h.planner.Hero.At) {
		defer t.paintHandles(o.Painter, preview)
	}
	if !preview.Possible() {
		if preview.Target.Side > 0 {
			o.Aim(h.planner.Hero.Base(), preview.Target, view.Stroke{Colour: kit.Muted, Width: 0.035, Dashed: true, Headless: true})
			o.Cross(o.Middle(h.planner.Hero.Base()).Lerp(o.Middle(preview.Target), 0.5), t.refusalColour(o.UI))
		} else if h.pinned {
			o.Brackets(h.aim.at.Base(), kit.Muted)
		}
		return
	}
	if len(preview.Path) > 1 {
		o.Ghost(preview.Hero)
	}
	if preview.Target.Side > 0 && preview.Target != preview.Hero.Base() {
		o.Aim(preview.Hero.Base(), preview.Target, view.Stroke{Colour: kit.Gold, Width: 0.06, Dashed: !preview.Hero.Base().Adjacent(preview.Target)})
	}
	for _, blow := range preview.Blows {
		on, text := preview.Target, blow.Odds.Chance().String()
		if blow.FreeStrike {
			on = t.stage.Piece(blow.Figure).Base()
			o.Aim(on, h.planner.Hero.Base(), view.Stroke{Colour: palette.Bad, Width: 0.08})
			o.Labels.Add(view.Label{About: on, Icon: "icon-skull", Text: "free strike " + text, Colour: palette.Bad})
			continue
		}
		if blow.Target != game.Nobody {
			on = t.stage.Piece(blow.Target).Base()
		}
		o.Crosshair(on, kit.Gold)
		o.Labels.Add(view.Label{About: on, Icon: explain.WeaponIcon(blow.Weapon), Text: text, Colour: kit.Gold})
	}
	if t.skirmish() && t.overlays[Noise] {
		o.Noticing(explain.Source{From: preview.Hero.Base(), Radius: preview.Noise.Radius})
	}
}

// paintHandles draws the four arrows by which the mouse picks a facing.
func (t *Table) paintHandles(p view.Painter, preview intent.Intent) {
	facing := t.hand.planner.Hero.Facing
	if preview.Possible() {
		facing = preview.Hero.Facing
	}
	for side := range board.Facing(4) {
		way, size, colour := view.Direction(side), p.Side()*0.13, kit.Fade(kit.Ivory, 0.8)
		if side == facing {
			size, colour = p.Side()*0.2, kit.Gold
		}
		tip := p.Middle(t.hand.aim.at.Base()).Add(way.Mul(p.Side()*0.4 + size*0.7))
		p.UI.Arrowhead(tip.Add(way.Mul(2.2)), way, size+3.4, kit.Fade(kit.Black, 0.8))
		p.UI.Arrowhead(tip, way, size, colour)
	}
}
