package sandbox

import (
	"slices"
	"strconv"
	"strings"

	"unseen/game"
	"unseen/internal/tabletop"
	"unseen/internal/ui/host"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/internal/ui/table/words"
	"unseen/internal/wording"
)

// editor is the dialog of one figure's stats. Each change is made at once.
type editor struct {
	id     string
	name   kit.Field
	scroll kit.Scroll
}

func newEditor(f game.Figure) *editor {
	e := &editor{id: f.Name, name: kit.Field{Text: f.Name, Limit: 40}}
	if host.Touchscreen() {
		e.name.Ask = host.Prompt
	}
	return e
}

// A trait is a field of a figure, for one side or for both.
type trait[T any] struct {
	name string
	of   func(*game.Figure) *T
	only game.Side
}

func traitsOf[T any](side game.Side, all []trait[T]) []trait[T] {
	return slices.DeleteFunc(slices.Clone(all), func(t trait[T]) bool { return t.only != "" && t.only != side })
}

var numbers = []trait[int]{
	{name: "wounds", of: func(f *game.Figure) *int { return &f.Wounds }},
	{name: "health", of: func(f *game.Figure) *int { return &f.Health }},
	{name: "hits", of: func(f *game.Figure) *int { return &f.Hits }},
	{name: "toughness", of: func(f *game.Figure) *int { return &f.Toughness }},
	{name: "move", of: func(f *game.Figure) *int { return &f.Move }},
	{name: "fight", of: func(f *game.Figure) *int { return &f.Fight }},
	{name: "armour", of: func(f *game.Figure) *int { return &f.Armour }},
	{name: "level", of: func(f *game.Figure) *int { return &f.Level }},
	{name: "shoot", of: func(f *game.Figure) *int { return &f.Shoot }},
	{name: "spell", of: func(f *game.Figure) *int { return &f.Spell }},
	{name: "range", of: func(f *game.Figure) *int { return &f.Range }},
	{name: "injured at", of: func(f *game.Figure) *int { return &f.InjuredAt }},
	{name: "base", of: func(f *game.Figure) *int { return &f.Width }, only: game.Enemy},
	{name: "stealth", of: func(f *game.Figure) *int { return &f.Stealth }, only: game.Hero},
}

var switches = []trait[bool]{
	{name: "Quest", of: func(f *game.Figure) *bool { return &f.Quest }, only: game.Hero},
	{name: "Pinned", of: func(f *game.Figure) *bool { return &f.Pinned }, only: game.Hero},
	{name: "Cut off", of: func(f *game.Figure) *bool { return &f.CutOff }, only: game.Hero},
	{name: "Braced", of: func(f *game.Figure) *bool { return &f.Braced }},
	{name: "Asleep", of: func(f *game.Figure) *bool { return &f.Asleep }, only: game.Enemy},
	{name: "Boss", of: func(f *game.Figure) *bool { return &f.Boss }, only: game.Enemy},
	{name: "Hunted", of: func(f *game.Figure) *bool { return &f.Hunted }, only: game.Enemy},
	{name: "Intelligent", of: func(f *game.Figure) *bool { return &f.Intelligent }, only: game.Enemy},
	{name: "Skeletal", of: func(f *game.Figure) *bool { return &f.Skeletal }, only: game.Enemy},
	{name: "Feeble", of: func(f *game.Figure) *bool { return &f.Feeble }, only: game.Enemy},
}

func (e *editor) frame(s *Screen, u *sheet.UI) (closed bool) {
	i := s.table.Position().Index(e.id)
	if i < 0 {
		return true
	}
	f := s.table.Position().Figures[i]
	r := u.Dialog(wording.Line(f.Name), 520, 700)
	footer := r.CutBottom(sheet.RowHeight + 2 + sheet.Gap)
	u.Scroll(r, &e.scroll, func(r *kit.Rect) {
		if u.Navigator.Field(u.UI, row(r), "Name", &e.name) {
			e.rename(s, f)
		}
		e.stats(s, u, r, f)
	})
	keep := sheet.Act("Keep for next time", func() {
		e.rename(s, f)
		p := s.table.Position()
		s.table.SetBox(s.table.Box().Keeping(p.Figures[i], p))
		s.Say(wording.Line(e.id) + " is kept among the figures, with these stats.")
		closed = true
	})
	u.Footer(&footer, keep, sheet.Act("Done", func() { closed = e.rename(s, f) }).Leaving())
	return closed
}

// rename gives the figure the name that is typed, and reports whether it now has it.
func (e *editor) rename(s *Screen, f game.Figure) bool {
	name := strings.TrimSpace(e.name.Text)
	s.change(f, func(f *game.Figure) { f.Name = name })
	if s.table.Position().Index(e.id) < 0 {
		e.id, s.selected = name, name
	}
	e.name.Text = e.id
	return e.id == name
}

func (e *editor) stats(s *Screen, u *sheet.UI, r *kit.Rect, f game.Figure) {
	r.CutTop(gap)
	stats := traitsOf(f.Side, numbers)
	sheet.Tiles(r, len(stats), 135, rowHeight, func(i int, cell kit.Rect) {
		stat := stats[i]
		stepper(u, cell, stat.name, strconv.Itoa(*stat.of(&f)), func(by int) {
			s.change(f, func(f *game.Figure) { *stat.of(f) = max(0, *stat.of(f)+by) })
		})
	})
	option := func(label string, on bool, alter func(*game.Figure)) sheet.Action {
		return lit(label, on, func() { s.change(f, alter) })
	}
	var traits, spells, characters, roles []sheet.Action
	for _, t := range traitsOf(f.Side, switches) {
		traits = append(traits, option(t.name, *t.of(&f), func(f *game.Figure) { *t.of(f) = !*t.of(f) }))
	}
	for _, spell := range s.library.Spells {
		learn := func(f *game.Figure) { f.Spells, f.Recharging = toggled(f.Spells, spell.Name), nil }
		spells = append(spells, option(spell.Title, slices.Contains(f.Spells, spell.Name), learn))
	}
	for _, c := range f.Character.Values() {
		characters = append(characters,
			option(words.Capital(string(c)), f.Character == c, func(f *game.Figure) { f.Character = c }))
	}
	for _, role := range f.Role.Values() {
		roles = append(roles,
			option(words.Capital(string(role)), f.Role == role, func(f *game.Figure) { f.Role = role }))
	}
	offerGroup(u, r, "Traits", traits)
	if f.Side == game.Enemy {
		offerGroup(u, r, "Character, under the Overlord", characters)
		offerGroup(u, r, "Role, in a skirmish", roles)
	}
	offerGroup(u, r, "Spells", spells)
}

func offerGroup(u *sheet.UI, r *kit.Rect, caption string, actions []sheet.Action) {
	u.Caption(r, caption)
	sheet.Tiles(r, len(actions), 84, rowHeight, func(i int, cell kit.Rect) { u.Offer(cell, actions[i]) })
}

var othersTitles = map[game.Side]string{game.Hero: "Other heroes", game.Enemy: "Other enemies"}

// picker is the dialog of every kind of one side. The one picked joins the box, and is taken in hand.
type picker struct {
	side   game.Side
	scroll kit.Scroll
}

func (p *picker) frame(s *Screen, u *sheet.UI) (closed bool) {
	names := s.library.Names(p.side)
	r := u.Dialog(othersTitles[p.side], 560, 250+16*float64(len(names)))
	u.Footer(&r, sheet.Act("Cancel", func() { closed = true }).Leaving())
	u.Scroll(r, &p.scroll, func(r *kit.Rect) {
		sheet.Tiles(r, len(names), 74, 80, func(i int, tile kit.Rect) {
			f := tabletop.OfKind(s.library, names[i])
			if u.Tile(tile, f.Name, false) {
				s.table.SetBox(s.table.Box().Keeping(f, s.table.Position()))
				s.tool, s.selected, closed = tool{side: f.Side, name: f.Name}, "", true
			}
			u.Headline(tile.CutBottom(18).Pad(2, 0), f.Name, tileCaption)
			u.Sprite(u.Figure(f.Kind), tile.Move(0, 5))
		})
	})
	return closed
}
