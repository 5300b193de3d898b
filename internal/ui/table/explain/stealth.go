package explain

import (
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

// Watchful is the colour of what unaware enemies see, and of where they will walk.
var Watchful = kit.Hex(0xfff07a)

// Fields marks what the unaware enemies see: all as one area, in which that of one who is pointed at
// stands out. Squares that have another pattern are spared this one.
func (o Overlay) Fields(pointed game.Figure, patterned func(board.Square) bool) []Key {
	wash := view.Wash{Colour: Watchful, Fill: 0.14, Edge: 0.95, Pattern: view.Barred}
	watches := func(f game.Figure) bool { return f.Standing() && o.State.Unaware(&f) && !f.Asleep }
	var fields []*board.Set
	for _, enemy := range o.State.Shown() {
		if watches(enemy) {
			fields = append(fields, o.Field(&enemy))
		}
	}
	if len(fields) == 0 {
		return nil
	}
	watched := func(at board.Square) bool {
		return slices.ContainsFunc(fields, func(field *board.Set) bool { return field.Has(at) })
	}
	bare := func(at board.Square) bool { return watched(at) && !patterned(at) }
	o.Area(bare, view.Wash{Colour: wash.Colour, Pattern: wash.Pattern})
	o.Area(watched, view.Wash{Colour: wash.Colour, Fill: wash.Fill, Edge: wash.Edge})
	if watches(pointed) {
		o.Area(o.Field(&pointed).Has, view.Wash{Colour: wash.Colour, Fill: wash.Fill, Edge: wash.Edge})
	}
	return []Key{{Wash: wash, Meaning: "An unaware foe's field: it sees you if it is in your solid ring"}}
}

// Prowl draws an enemy's walk through some places, and what it will see from the last.
func (o Overlay) Prowl(enemy game.Figure, places []game.Figure) []Key {
	end := places[len(places)-1]
	if end.At == enemy.At && end.Facing == enemy.Facing {
		return nil
	}
	path := []board.Square{enemy.At}
	for _, place := range places {
		path = append(path, place.At)
	}
	line := view.Stroke{Colour: Watchful, Width: 0.05, Dashed: true}
	later := view.Wash{Colour: kit.Fade(Watchful, 0.8), Pattern: view.Ringed}
	o.Area(o.Field(&end).Has, later)
	o.Route(slices.Compact(path), enemy.Width, line)
	if end.At != enemy.At {
		o.Ghost(end)
	}
	return []Key{{Line: line, Meaning: "Its walk when the round ends"}, {Wash: later, Meaning: "Its field after that"}}
}

// Exposed warns that a hero will be found when the round ends.
func (o Overlay) Exposed(hero game.Figure) {
	colour := o.UI.Palette.Bad
	o.Area(func(at board.Square) bool { return at == hero.At }, view.Wash{Colour: colour, Fill: 0.6, Edge: 1})
	o.Labels.Add(view.Label{About: hero.Base(), Icon: "icon-eye", Text: "will be found", Colour: colour})
}

// Traces draws the marks of enemies that have been heard, and the bodies that could be found.
func (o Overlay) Traces() (keys []Key) {
	for _, at := range o.State.Bodies() {
		o.UI.Faded(0.8, func() { o.UI.Sprite("icon-skull", o.Rect(at.Base()).Inset(o.Side()*0.22)) })
	}
	marks := o.State.Marks()
	for _, mark := range marks {
		centre := o.Middle(mark.Base())
		o.UI.Ring(centre, o.Side()*0.46, 1.2, kit.Fade(kit.Ivory, 0.4))
		o.UI.Ring(centre, o.Side()*0.36, 1.6, kit.Fade(kit.Ivory, 0.8))
		view.Medal(o.UI, centre, max(6, o.Side()*0.23), "?", kit.Muted)
	}
	if len(marks) > 0 {
		keys = append(keys, Key{Badge: "?", Meaning: "An enemy heard, but not seen"})
	}
	return keys
}

// Overheard puts an ear on each mark that would hear a hero.
func (o Overlay) Overheard(marks []board.Square) {
	for _, at := range marks {
		paintEar(o.UI, o.Rect(at.Base()).At(0.12, 0), max(9, o.Side()*0.21), game.Ear{Sure: true})
	}
}

// Listening rings what a hero would hear from a base.
func (o Overlay) Listening(from board.Base) {
	o.UI.Ring(o.Middle(from), game.ListenRange*o.Side(), 2, kit.Fade(kit.Ivory, 0.8))
}
