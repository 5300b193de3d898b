package explain

import (
	"math"
	"slices"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/omen"
	"unseen/internal/ui/table/view"
)

// Spectral is the colour of all that the face-up card has yet to do.
var Spectral = kit.Hex(0xd3b4ff)

// A Ghost is an omen as it is drawn: thin, and in one pale colour but for its blows, so that the
// hero's own preview stands out from it.
type Ghost struct {
	view.Painter
	omen.Sight
	// Now is the game on show. Nothing is drawn where that has not revealed the board.
	Now *game.State
}

var (
	ghostRoute = view.Stroke{Colour: Spectral, Width: 0.04, Dashed: true}
	ghostWall  = view.Wash{Colour: Spectral, Fill: 0.16, Edge: 0.8, Pattern: view.Hatched}
)

func (g Ghost) wayOut() view.Wash {
	return view.Wash{Colour: g.UI.Palette.Good, Fill: 0.16, Edge: 0.9, Pattern: view.Ringed}
}

func (g Ghost) opacity() float64 {
	if g.Stale {
		return 0.45
	}
	return 1
}

// Under draws what lies on the floor, and returns the legend.
func (g Ghost) Under() (keys []Key) {
	g.UI.Faded(g.opacity(), func() {
		if cordon := g.Cordon(); cordon != nil {
			keys = g.cordon(cordon)
		}
		for _, turn := range g.Turns {
			g.move(turn)
		}
		g.Area(g.trapAt, g.trap())
	})
	if len(g.Blows) > 0 {
		blow := Key{Line: view.Stroke{Colour: g.UI.Palette.Bad}, Meaning: "Whom they would strike"}
		keys = slices.Insert(keys, 0, blow)
	}
	if len(g.Turns) > 0 {
		keys = slices.Insert(keys, 0, Key{Line: ghostRoute, Meaning: "Where the card would send foes"})
	}
	if g.Traps() {
		keys = slices.Insert(keys, 0, Key{Wash: g.trap(), Meaning: "Trapped: a wound, no roll"})
	}
	return keys
}

func (g Ghost) trap() view.Wash { return view.Wash{Colour: g.UI.Palette.Bad, Fill: 0.7, Edge: 1} }

func (g Ghost) trapAt(at board.Square) bool {
	return slices.ContainsFunc(g.Risks, func(r omen.Risk) bool { return r.Trapped && g.base(r.Hero).At == at })
}

func (g Ghost) move(turn ai.Activation) {
	if turn.Action == ai.Raise {
		g.UI.Glow(g.Middle(turn.End().Base()), g.Side()*0.7, kit.Fade(Spectral, 0.5))
		return
	}
	f := g.After.Figure(turn.Figure)
	if len(turn.Path) > 1 && g.Now.Revealed(f.At) {
		g.Route(turn.Path, f.Width, ghostRoute)
		g.Spectre(f, Spectral)
	}
}

// cordon draws the wall of a Surround, the ways out, and the walk that is left to each hero.
func (g Ghost) cordon(group *ai.Group) []Key {
	arcs, ways := frontArcs(g.After, g.After.Enemies()), g.Before.WaysOut()
	g.Area(func(at board.Square) bool { return arcs(at) && g.Now.Revealed(at) }, ghostWall)
	g.Area(func(at board.Square) bool { return slices.Contains(ways, at) && g.Now.Revealed(at) }, g.wayOut())
	keys := []Key{{Wash: ghostWall, Meaning: "The wall of arcs it would leave"}, {Wash: g.wayOut(), Meaning: "Ways out"}}
	walk := view.Stroke{Colour: kit.Fade(g.UI.Palette.Good, 0.8), Width: 0.03, Dashed: true}
	unrevealed := func(at board.Square) bool { return !g.Now.Revealed(at) }
	open := slices.DeleteFunc(slices.Clone(group.After), func(way []board.Square) bool {
		return len(way) < 2 || slices.ContainsFunc(way, unrevealed)
	})
	for _, way := range open {
		g.Route(way, 1, walk)
	}
	if len(open) > 0 {
		keys = append(keys, Key{Line: walk, Meaning: "The walk that would stay open"})
	}
	return keys
}

// Fade is some pieces with those faint whose fall the omen counts on, since others may take their squares.
func (g Ghost) Fade(pieces []view.Piece) []view.Piece {
	pieces = slices.Clone(pieces)
	for i, piece := range pieces {
		if piece.Side == game.Enemy && g.Before.Figure(piece.ID).Fate == game.Fallen {
			pieces[i].Faint = max(piece.Faint, 0.45)
		}
	}
	return pieces
}

// Over draws the blows and the spells, and labels each hero that is at risk.
func (g Ghost) Over() {
	g.UI.Faded(g.opacity(), func() {
		for _, blow := range g.Blows {
			stroke := view.Stroke{Colour: g.UI.Palette.Bad, Width: 0.055}
			if blow.Weapon != game.Fight {
				stroke.Width, stroke.Dashed = 0.035, true
			}
			g.Aim(g.base(blow.Figure), g.base(blow.Target), stroke)
		}
		for _, turn := range g.Turns {
			g.support(turn)
		}
	})
	for _, risk := range g.Risks {
		g.label(risk)
	}
}

func (g Ghost) base(id game.FigureID) board.Base { return new(g.After.Figure(id)).Base() }

func (g Ghost) support(turn ai.Activation) {
	label := view.Label{Colour: Spectral, Dim: true}
	spell, named := g.Before.Library().Spell(turn.Using)
	switch {
	case turn.Action == ai.Raise:
		label.About, label.Icon, label.Text = turn.End().Base(), "icon-skull", "rises"
	case turn.Action == ai.Guard:
		label.About, label.Icon, label.Text = g.base(turn.Figure), "icon-guard", "guards"
	case named && turn.Odds == nil:
		label.About, label.Icon, label.Text = g.base(turn.Target), EffectIcon(spell.Effect), spell.Title
		g.Aim(g.base(turn.Figure), label.About, view.Stroke{Colour: g.UI.Palette.Magic, Width: 0.03, Dashed: true})
	default:
		return
	}
	g.Labels.Add(label)
}

// label puts a hero's risk on its own square, where it can hide nothing else.
func (g Ghost) label(risk omen.Risk) {
	if risk.Safe() {
		return
	}
	r, u := g.Rect(g.base(risk.Hero)), g.UI
	height := math.Round(max(15, min(22, g.Side()*0.36)))
	tag := TagOf(u, risk, height)
	place := kit.Around(r.At(0.5, 0.7).Add(kit.Pt(0, height/2)), tag.Width, height)
	u.Faded(g.opacity(), func() { tag.Paint(u, place) })
	g.Labels.Avoid(place)
}
