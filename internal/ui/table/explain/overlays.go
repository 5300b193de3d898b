package explain

import (
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

// Overlay draws layers of information about one state. Each method returns its legend.
type Overlay struct {
	view.Painter
	*Facts
}

// Arcs marks the front arcs of some figures.
func (o Overlay) Arcs(figures []game.Figure) []Key {
	heroes := view.Wash{Colour: o.UI.Palette.Hero, Fill: 0.2, Edge: 0.9}
	foes := view.Wash{Colour: o.UI.Palette.Enemy, Fill: 0.16, Edge: 0.9, Pattern: view.Hatched}
	mark := func(side game.Side, wash view.Wash) {
		irrelevant := func(f game.Figure) bool {
			return f.Side != side || f.Asleep && o.State.Stealthy() || !o.Shows(f.Base())
		}
		o.Area(frontArcs(o.State, slices.DeleteFunc(slices.Clone(figures), irrelevant)), wash)
	}
	mark(game.Hero, heroes)
	mark(game.Enemy, foes)
	return []Key{
		{Wash: heroes, Meaning: "A hero's front arc"},
		{Wash: foes, Meaning: "A foe's front arc: stops a move"},
	}
}

// Seen darkens what a figure does not see.
func (o Overlay) Seen(by game.Figure) []Key {
	seen, wash := o.Sight(by.Base()), view.Wash{Colour: kit.Hex(0xfff0b0), Fill: 0.13, Edge: 0.8}
	o.Area(func(at board.Square) bool { return seen.Has(at) && o.open(at) }, wash)
	unseen := view.Wash{Colour: kit.Black, Fill: 0.5, Pattern: view.Hatched}
	o.Area(func(at board.Square) bool { return !seen.Has(at) && o.open(at) }, unseen)
	return []Key{{Wash: wash, Meaning: "Seen by " + by.Name}, {Wash: unseen, Meaning: "Out of its sight"}}
}

// Threatened marks the squares that an enemy, or with Nobody any enemy, could attack after one move.
func (o Overlay) Threatened(by game.FigureID) []Key {
	who := "An enemy"
	if by != game.Nobody {
		who = o.State.Figure(by).Name
	}
	near := view.Wash{Colour: o.UI.Palette.Warning, Fill: 0.14, Edge: 0.9, Pattern: view.Crossed}
	far := view.Wash{Colour: o.UI.Palette.Bad, Fill: 0.13, Edge: 0.8, Pattern: view.Ringed}
	fought, shot := o.Fought(by), o.Shot(by)
	o.Area(func(at board.Square) bool { return shot.Has(at) && !fought.Has(at) }, far)
	o.Area(fought.Has, near)
	keys := []Key{{Wash: near, Meaning: who + " could fight here"}}
	if shot.Len() > 0 {
		keys = append(keys, Key{Wash: far, Meaning: who + " could hit here from afar"})
	}
	return keys
}

// Threat labels each hero with an enemy's reading of it under the Card, and points at the one
// that it goes for.
func (o Overlay) Threat(reader game.Figure) []Key {
	if !reader.Standing() {
		return []Key{{Badge: "?", Meaning: "No enemy is awake to read threat"}}
	}
	quarry := o.Quarry(reader.ID)
	line := view.Stroke{Colour: kit.Gold, Width: 0.035, Dashed: true}
	goal := Key{Badge: "?", Meaning: reader.Name + " can get at no hero"}
	for _, hero := range o.State.Heroes() {
		threat := o.State.Threat(o.Card(), &reader, &hero)
		label := view.Label{About: hero.Base(), Text: Sum(threat), Colour: kit.Muted}
		if hero.ID == quarry.Hero {
			label.Colour = kit.Gold
			goal = Key{Line: line, Meaning: reader.Name + " goes for " + hero.Name + ", " + quarry.Why}
			o.Aim(reader.Base(), hero.Base(), line)
		}
		o.Labels.Add(label)
	}
	card := "last"
	if _, dealt := o.State.FaceUp(); dealt {
		card = "face-up"
	}
	return []Key{goal, {Badge: "+", Meaning: "Level, +3 for each condition of the " + card + " card, ×2 if adjacent"}}
}

// A Mood is how aware a skirmishing enemy is.
type Mood struct {
	Badge, Word string
	Colour      kit.Colour
}

// MoodOf is the mood of an enemy with a mind. One at its routine in a stealthy game has no badge.
func MoodOf(palette kit.Palette, s *game.State, enemy *game.Figure, mind game.Mind) Mood {
	switch {
	case mind.Fleeing:
		return Mood{"»", "Fleeing", palette.Magic}
	case enemy.Alert || mind.Target != game.Nobody && !s.Stealthy():
		return Mood{"!", "Alerted", palette.Bad}
	case enemy.Lead != nil:
		return Mood{"?", "Searching", palette.Warning}
	case enemy.Asleep:
		return Mood{"", "Asleep", kit.Muted}
	case s.Stealthy():
		return Mood{"", "Unaware", kit.Muted}
	}
	return Mood{"z", "Unaware", kit.Muted}
}

// Moods puts a badge on each skirmishing enemy.
func (o Overlay) Moods(pieces []view.Piece) {
	for i := range pieces {
		piece := &pieces[i]
		if piece.Side == game.Enemy && piece.Standing() && piece.Faint == 0 && o.Shows(piece.Base()) {
			mood := MoodOf(o.UI.Palette, o.State, &piece.Figure, o.Mind(piece.ID))
			if mood.Badge == "" {
				continue
			}
			at := o.Rect(piece.Base()).At(1, 0).Add(piece.Offset.Add(kit.Pt(-0.12, 0.02)).Mul(o.Side()))
			view.Medal(o.UI, at, max(7, o.Side()*0.16), mood.Badge, mood.Colour)
		}
	}
}

// Targets draws a line from each skirmishing enemy to the hero that it would go for now.
func (o Overlay) Targets() (legend []Key) {
	line := view.Stroke{Colour: kit.Fade(o.UI.Palette.Bad, 0.85), Width: 0.025, Dashed: true}
	for _, enemy := range o.State.Enemies() {
		if !o.Shows(enemy.Base()) {
			continue
		}
		if target := o.State.Figure(o.Quarry(enemy.ID).Hero); target.Standing() {
			o.Aim(enemy.Base(), target.Base(), line)
			legend = []Key{{Line: line, Meaning: "Whom an enemy would go for now"}}
		}
	}
	return legend
}
