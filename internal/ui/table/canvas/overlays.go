package canvas

import (
	"unseen/game"
	"unseen/internal/ui/table/explain"
)

// An Overlay is a layer of information over the board.
type Overlay int

// The overlays.
const (
	Arcs Overlay = iota
	Sight
	Reach
	Threat
	Noise
	Ghost
	OverlayCount
)

func (p painting) showsNoise() bool { return p.on[Noise] && p.subject.Skirmish() }

// noise paints that overlay, if it is on. It goes over every other mark on the floor.
func (p painting) noise() []explain.Key {
	if !p.showsNoise() {
		return nil
	}
	return append(p.Noise(p.noiseSources()), explain.EarKeys(p.subject.Sketch.Preview.Ears)...)
}

// overlays paints the others that are on. Only the fields stay while a step is played.
func (p painting) overlays() (keys []explain.Key) {
	if p.State.Stealthy() {
		keys = p.watch()
	}
	if p.subject.Stage.Step() != nil {
		return keys
	}
	pointed := p.subject.PointedAt()
	enemy := p.State.Figure(game.Nobody)
	if pointed.Side == game.Enemy {
		enemy = pointed
	}
	viewer := p.viewer(pointed)
	if p.on[Sight] && viewer.Standing() {
		keys = append(keys, p.Seen(viewer)...)
	}
	if p.on[Reach] {
		keys = append(keys, p.Threatened(enemy.ID)...)
	}
	if p.on[Arcs] {
		keys = append(keys, p.Arcs(p.State.Shown())...)
	} else if pointed.Standing() {
		p.Arcs([]game.Figure{pointed})
	}
	return append(keys, p.threat(enemy)...)
}

// threat shows whom the enemy wants: each skirmisher, or the reader, or else the nearest enemy.
func (p painting) threat(reader game.Figure) []explain.Key {
	switch {
	case p.subject.Skirmish() && (p.on[Threat] || p.on[Noise]):
		return p.Targets()
	case !p.on[Threat]:
		return nil
	case !reader.Standing():
		reader = p.Nearest()
	}
	return p.Threat(reader)
}

// viewer is whose sight the overlay shows: whoever is pointed at, or the hero where it would stand.
func (p painting) viewer(pointed game.Figure) game.Figure {
	sketch, heroes := p.subject.Sketch, p.State.Heroes()
	switch {
	case pointed.Standing():
		return pointed
	case sketch.Preview.Possible():
		return sketch.Preview.Hero
	case sketch.Playing():
		return sketch.Planner.Hero
	case len(heroes) > 0:
		return heroes[0]
	}
	return pointed
}

// noiseSources lists the heroes' noise, all faint but the one that matters now.
func (p painting) noiseSources() (sources []explain.Source) {
	first := p.heroThatMatters()
	for _, piece := range p.subject.Stage.Pieces {
		if piece.Side == game.Hero && piece.Standing() {
			source := p.subject.NoiseOf(&piece)
			source.Faint = piece.ID != first
			sources = append(sources, source)
		}
	}
	return sources
}

// heroThatMatters is the one that is attacked, acting, pointed at or selected, or game.Nobody.
func (p painting) heroThatMatters() game.FigureID {
	st, sketch, pointed := p.subject.Stage, p.subject.Sketch, p.subject.PointedAt()
	turn, acts := st.Turn()
	switch {
	case p.subject.Pending != nil:
		return p.subject.Pending.Target
	case acts && st.Before.Phase() == game.HeroPhase:
		return turn.Figure
	case acts && st.Acting < 0:
		return turn.Target
	case pointed.Side == game.Hero && !sketch.Preview.Possible():
		return pointed.ID
	case st.Step() == nil || st.Step().Before.Phase() == game.HeroPhase:
		return sketch.Selected
	}
	return game.Nobody
}
