package explain

import (
	"math"
	"slices"

	"unseen/ai"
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
func (o Overlay) Arcs(figures []game.Figure) (legend []Key) {
	for _, key := range []struct {
		side game.Side
		Key
	}{
		{game.Hero, Key{Wash: view.Wash{Colour: o.UI.Palette.Hero, Fill: 0.2, Edge: 0.9}, Meaning: "A hero's front arc"}},
		{game.Enemy, Key{Wash: view.Wash{Colour: o.UI.Palette.Enemy, Fill: 0.16, Edge: 0.9, Pattern: view.Hatched}, Meaning: "A foe's front arc: stops a move"}},
	} {
		side := slices.DeleteFunc(slices.Clone(figures), func(f game.Figure) bool { return f.Side != key.side || !o.Shows(f.Base()) })
		o.Area(frontArcs(o.State, side), key.Wash)
		legend = append(legend, key.Key)
	}
	return legend
}

// Seen darkens what a figure does not see.
func (o Overlay) Seen(by game.Figure) []Key {
	seen, wash := o.Sight(by.Base()), view.Wash{Colour: kit.Hex(0xfff0b0), Fill: 0.13, Edge: 0.8}
	o.Area(func(at board.Square) bool { return seen.Has(at) && o.open(at) }, wash)
	unseen := view.Wash{Colour: kit.Black, Fill: 0.5, Pattern: view.Hatched}
	o.Area(func(at board.Square) bool { return !seen.Has(at) && o.open(at) }, unseen)
	return []Key{{Wash: wash, Meaning: "Seen by " + by.Name}, {Wash: unseen, Meaning: "Out of its sight"}}
}

// Threatened marks the squares that an enemy, or with Nobody any enemy, could fight after one move.
func (o Overlay) Threatened(by game.FigureID) []Key {
	wash, who := view.Wash{Colour: o.UI.Palette.Warning, Fill: 0.14, Edge: 0.9, Pattern: view.Crossed}, "An enemy"
	if by != game.Nobody {
		who = o.State.Figure(by).Name
	}
	o.Area(o.Reach(by).Has, wash)
	return []Key{{Wash: wash, Meaning: who + " could fight here"}}
}

// Threat labels each hero with an enemy's reading of it under a card.
func (o Overlay) Threat(reader game.Figure, card game.Card) []Key {
	if !reader.Standing() {
		return []Key{{Badge: "?", Meaning: "No enemy is awake to read threat"}}
	}
	var readings []ai.Reading
	for _, hero := range o.State.Heroes() {
		readings = append(readings, ai.Reading{Enemy: reader.ID, Hero: hero.ID, Threat: o.State.Threat(card, &reader, &hero)})
	}
	slices.SortStableFunc(readings, func(a, b ai.Reading) int { return b.Threat.Total - a.Threat.Total })
	line := view.Stroke{Colour: kit.Gold, Width: 0.035, Dashed: true}
	for _, reading := range readings {
		hero, colour := o.State.Figure(reading.Hero), kit.Muted
		if reading.Threat.Total == readings[0].Threat.Total {
			colour = kit.Gold
			o.Aim(reader.Base(), hero.Base(), line)
		}
		o.Labels.Add(view.Label{About: hero.Base(), Text: Sum(reading.Threat), Colour: colour})
	}
	return []Key{{Line: line, Meaning: "Greatest threat to " + reader.Name}, {Badge: "+", Meaning: "Level, +3 for each condition of the last card, ×2 if adjacent"}}
}

// A Source is a hero making noise.
type Source struct {
	From   board.Base
	Radius int
	// Faint leaves only a trace of it, for a hero that does not matter now.
	Faint bool
}

// Noise shades the squares on which the sources would be noticed, and draws their rings.
func (o Overlay) Noise(sources []Source) []Key {
	colour := o.UI.Palette.Noise
	wash := view.Wash{Colour: colour, Fill: 0.11, Edge: 0.55, Pattern: view.Waved}
	for _, source := range sources {
		heard, centre, full := o.Earshot(source.From, source.Radius), o.Middle(source.From), float64(source.Radius)*o.Side()
		half := kit.Arc(centre, kit.Pt(full/2, full/2), 0, 2*math.Pi)
		switch {
		case source.Radius == 0:
		case source.Faint:
			o.Area(heard.Has, view.Wash{Colour: colour, Fill: 0.02})
			o.UI.Ring(centre, full, 1, kit.Fade(colour, 0.16))
			o.UI.Dashes(1, 9, kit.Fade(colour, 0.1), half...)
		default:
			o.Area(heard.Has, wash)
			o.UI.Ring(centre, full, 2.6, colour)
			o.UI.Dashes(1.8, 9, kit.Fade(colour, 0.85), half...)
		}
	}
	return []Key{
		{Wash: wash, Meaning: "An enemy here would notice"},
		{Line: view.Stroke{Colour: colour, Headless: true, Dashed: true}, Meaning: "Heard even through walls"},
	}
}

// Noticing marks the enemies that would notice a source.
func (o Overlay) Noticing(source Source) {
	for _, enemy := range o.State.Enemies() {
		if o.Shows(enemy.Base()) && o.State.Carries(source.Radius, source.From, enemy.Base()) {
			r := o.Rect(enemy.Base())
			at, size := r.At(0, 0).Add(kit.Pt(o.Side()*0.12, 0)), max(9, o.Side()*0.21)
			view.Medal(o.UI, at, size, "", o.UI.Palette.Noise)
			o.UI.Sprite("icon-ear", kit.Around(at, size*1.7, size*1.7))
		}
	}
}

// A Mood is how aware a skirmishing enemy is.
type Mood struct {
	Badge, Word string
	Colour      kit.Colour
}

// MoodOf is the mood of an enemy with a mind.
func MoodOf(palette kit.Palette, enemy *game.Figure, mind game.Mind) Mood {
	switch {
	case mind.Fleeing:
		return Mood{"»", "Fleeing", palette.Magic}
	case mind.Target != game.Nobody:
		return Mood{"!", "Alerted", palette.Bad}
	case enemy.Lead != nil:
		return Mood{"?", "Searching", palette.Warning}
	}
	return Mood{"z", "Unaware", kit.Muted}
}

// Moods puts a badge on each skirmishing enemy.
func (o Overlay) Moods(pieces []view.Piece) {
	for i := range pieces {
		if piece := &pieces[i]; piece.Side == game.Enemy && piece.Standing() && piece.Faint == 0 && o.Shows(piece.Base()) {
			mood := MoodOf(o.UI.Palette, &piece.Figure, o.Mind(piece.ID))
			at := o.Rect(piece.Base()).At(1, 0).Add(piece.Offset.Add(kit.Pt(-0.12, 0.02)).Mul(o.Side()))
			view.Medal(o.UI, at, max(7, o.Side()*0.16), mood.Badge, mood.Colour)
		}
	}
}

// Targets draws a line from each skirmishing enemy to its target.
func (o Overlay) Targets() (legend []Key) {
	line := view.Stroke{Colour: kit.Fade(o.UI.Palette.Bad, 0.85), Width: 0.025, Dashed: true}
	for _, enemy := range o.State.Enemies() {
		if !o.Shows(enemy.Base()) {
			continue
		}
		if target := o.State.Figure(o.Mind(enemy.ID).Target); target.Standing() {
			o.Aim(enemy.Base(), target.Base(), line)
			legend = []Key{{Line: line, Meaning: "An alerted enemy's target"}}
		}
	}
	return legend
}
