package turns

import (
	"iter"
	"slices"

	"unseen/board"
	"unseen/game"
)

// A Tool is something that a figure can act with.
type Tool struct {
	Kind Kind
	// Name is the weapon, spell, item, ability or quiet action.
	Name string
}

// A Kind is a sort of Tool. The zero Kind is none.
type Kind int

// The kinds.
const (
	Attack Kind = iota + 1
	Spell
	Item
	Feat
	Interact
	Quiet
	Ability
)

// Weapons lists the three attacks.
var Weapons = []game.Weapon{game.Fight, game.Shoot, game.Bolt}

// With is the tool for an attack.
func With(w game.Weapon) Tool { return Tool{Attack, string(w)} }

// Tools lists all that a figure can ever act with, whether or not it can now.
func Tools(library *game.Library, f *game.Figure) []Tool { return appendTools(nil, library, f) }

func appendTools(tools []Tool, library *game.Library, f *game.Figure) []Tool {
	for _, w := range Weapons {
		if f.Dice(w) > 0 {
			tools = append(tools, With(w))
		}
	}
	for _, name := range f.Spells {
		tools = append(tools, Tool{Spell, name})
	}
	for _, name := range f.Items {
		item, _ := library.Item(name)
		if tool := (Tool{Item, name}); item.Effect != "" && !slices.Contains(tools, tool) {
			tools = append(tools, tool)
		}
	}
	if f.Feat != "" {
		tools = append(tools, Tool{Kind: Feat})
	}
	for _, learnt := range f.Abilities {
		tools = append(tools, Tool{Ability, learnt.Name})
	}
	return append(tools, Tool{Kind: Interact})
}

// Effect is that of a spell or an item, and "" for another tool.
func (tool Tool) Effect(library *game.Library) game.Effect {
	switch tool.Kind {
	case Spell:
		spell, _ := library.Spell(tool.Name)
		return spell.Effect
	case Item:
		item, _ := library.Item(tool.Name)
		return item.Effect
	}
	return ""
}

// A Deed is a tool turned on one target.
type Deed struct {
	Tool
	Effect game.Effect
	// Ability is set for a tool of that kind.
	Ability *game.Ability
	// Target is the figure that it is for, or Nobody.
	Target game.FigureID
	// Aim is what it is aimed at. Its Side is 0 for a deed on the figure itself or on all round it.
	Aim board.Base
	// Ranged needs its Aim in sight, and within a distance rather than some steps.
	Ranged bool

	command game.Command
	span    int // from its Aim, or from each of crowd, beyond which it is not worth asking the rules
	// crowd has, for a feat on the foes all round, those that it could touch.
	crowd []board.Base
}

// from is the deed's command after a move. A spell on the caster goes where the caster does.
func (d *Deed) from(at board.Square) game.Command {
	if d.Aim.Side > 0 {
		return d.command
	}
	if cast, ok := d.command.(game.Cast); ok {
		cast.At = at
		return cast
	}
	return d.command
}

func spanOf(f *game.Figure, w game.Weapon) int {
	if w == game.Fight {
		return 1
	}
	return f.Range
}

// On is the deed of a tool on a figure, legal or not.
func (t *Turns) On(tool Tool, target *game.Figure) Deed {
	f := t.Figure
	d := Deed{Tool: tool, Effect: tool.Effect(t.s.Library()), Target: target.ID, span: 1}
	if target.ID != f.ID {
		d.Aim = target.Base()
	}
	switch tool.Kind {
	case Attack:
		d.command = game.Attack{Figure: f.ID, Target: target.ID, Weapon: game.Weapon(tool.Name)}
		d.span, d.Ranged = spanOf(f, game.Weapon(tool.Name)), tool != With(game.Fight)
	case Spell:
		d.command = game.Cast{Figure: f.ID, Spell: tool.Name, At: target.At}
		d.span, d.Ranged = f.Range, true
	case Item:
		d.command = game.UseItem{Figure: f.ID, Item: tool.Name, Target: target.ID}
	case Feat:
		if !f.Feat.Targeted() {
			d.Target, d.Aim = game.Nobody, board.Base{}
		}
		d.command = game.UseFeat{Figure: f.ID, Target: d.Target}
		d.span, d.Ranged = spanOf(f, f.Feat.Weapon()), f.Feat.Weapon() != game.Fight
	default:
		d.command = game.Interact{Figure: f.ID, At: target.At}
	}
	d.Ranged = d.Ranged && d.Aim.Side > 0
	return d
}

// At is the deed of a spell, or else of Interact, on the door, chest or objective of a square, legal or not.
func (t *Turns) At(tool Tool, at board.Square) Deed {
	d := Deed{Tool: tool, Effect: tool.Effect(t.s.Library()), Target: game.Nobody, Aim: at.Base()}
	if tool.Kind == Spell {
		d.command = game.Cast{Figure: t.Figure.ID, Spell: tool.Name, At: at}
		d.span, d.Ranged = t.Figure.Range, true
	} else {
		d.command, d.span = game.Interact{Figure: t.Figure.ID, At: at}, 1
	}
	return d
}

// Deeds lists every deed that may be legal from some stop, in the order of Tools.
func (t *Turns) Deeds() []Deed {
	if !t.listed {
		t.listed, t.inView = true, t.inView[:0]
		for f := range shown(t.s) {
			t.inView = append(t.inView, f)
		}
		fixtures := appendFixtures(make([]board.Square, 0, 64), t.s)
		for _, tool := range appendTools(make([]Tool, 0, 16), t.s.Library(), t.Figure) {
			if !t.spent(tool) {
				t.addDeeds(tool, fixtures)
			}
		}
	}
	return t.deeds
}

// spent reports whether a tool is plainly of no use from any stop.
func (t *Turns) spent(tool Tool) bool {
	return tool.Kind == Spell && t.Figure.Wait(tool.Name) > 0 || tool.Kind == Feat && t.Figure.FeatsLeft == 0
}

func (t *Turns) mayReach(d *Deed) bool {
	return d.Aim.Side == 0 || t.Figure.Base().Span(d.Aim) <= t.Walk+d.span
}

func (t *Turns) addDeeds(tool Tool, fixtures []board.Square) {
	f, effect := t.Figure, tool.Effect(t.s.Library())
	span := max(1, f.Range)
	if tool == With(game.Fight) || tool.Kind == Interact || tool.Kind == Item {
		span = 1
	}
	near := func(b board.Base) bool { return f.Base().Near(t.Walk+span, b) }
	add := func(d Deed) { t.deeds = append(t.deeds, d) }
	switch {
	case tool.Kind == Ability:
		for _, at := range t.AbilityAims(tool) {
			if d := t.AbilityDeed(tool, at); t.mayReach(&d) {
				add(d)
			}
		}
	case tool.Kind == Interact || effect == game.Unward:
		for _, at := range fixtures {
			if near(at.Base()) && (tool.Kind == Interact || t.warded(at)) && t.s.Revealed(at) {
				add(t.At(tool, at))
			}
		}
	case tool.Kind == Feat && !f.Feat.Targeted():
		if d := t.featAllRound(); len(d.crowd) > 0 || f.Feat == game.Rally {
			add(d)
		}
	default:
		friendly := effect.Friendly()
		for _, other := range t.inView {
			if (other.Side == f.Side) == friendly && near(other.Base()) {
				add(t.On(tool, other))
			}
		}
	}
}

func (t *Turns) warded(at board.Square) bool {
	door := t.s.DoorAt(at)
	return door >= 0 && t.s.Doors()[door].Lock == game.Warded
}

// featAllRound is the deed of a feat that is not Targeted.
func (t *Turns) featAllRound() Deed {
	f := t.Figure
	d := t.On(Tool{Kind: Feat}, f)
	d.span = f.Feat.Span()
	for _, other := range t.inView {
		if f.Feat != game.Rally && other.Side != f.Side && f.Base().Near(t.Walk+d.span, other.Base()) {
			d.crowd = append(d.crowd, other.Base())
		}
	}
	return d
}

// shown yields the figures that State.Shown would copy.
func shown(s *game.State) iter.Seq[*game.Figure] {
	return func(yield func(*game.Figure) bool) {
		figures := s.Figures()
		for i := range figures {
			if f := &figures[i]; f.Standing() && !f.Hidden && !yield(f) {
				return
			}
		}
	}
}

// Fixtures lists the revealed squares with work on them: a downed hero, a closed door or chest, an
// objective, a lever, a captive or a trap.
func Fixtures(s *game.State) []board.Square {
	return slices.DeleteFunc(appendFixtures(nil, s), func(at board.Square) bool { return !s.Revealed(at) })
}

// appendFixtures takes in those that are not revealed.
func appendFixtures(squares []board.Square, s *game.State) []board.Square {
	for i := range s.Figures() {
		if hero := &s.Figures()[i]; hero.Fate == game.Downed {
			squares = append(squares, hero.At)
		}
	}
	for _, door := range s.Doors() {
		if !door.Open {
			squares = append(squares, door.Squares...)
		}
	}
	for _, chest := range s.Chests() {
		if !chest.Open {
			squares = append(squares, chest.At)
		}
	}
	for _, objective := range s.Objectives() {
		if !objective.Done {
			squares = append(squares, objective.At)
		}
	}
	squares = append(squares, plotFixtures(s)...)
	squares = append(squares, armedTraps(s)...)
	return squares
}

func plotFixtures(s *game.State) (squares []board.Square) {
	for _, lever := range s.Levers() {
		if lever.Ready() {
			squares = append(squares, lever.At)
		}
	}
	for _, captive := range s.Captives() {
		if !captive.Freed {
			squares = append(squares, captive.At)
		}
	}
	return squares
}

// armedTraps lists the squares of those that have been found.
func armedTraps(s *game.State) (squares []board.Square) {
	for _, trap := range s.Traps() {
		if !trap.Spent {
			squares = append(squares, trap.Squares...)
		}
	}
	return squares
}

// Attacks lists a figure's attacks on a foe, the plainest first: its weapons, and then its blasts.
// They are good until it is next called.
func (t *Turns) Attacks(foe *game.Figure) []Deed {
	deeds := t.attacks[:0]
	for _, w := range Weapons {
		if t.Figure.Dice(w) > 0 {
			deeds = append(deeds, t.On(With(w), foe))
		}
	}
	for _, name := range t.Figure.Spells {
		if tool := (Tool{Spell, name}); tool.Effect(t.s.Library()) == game.Blast {
			deeds = append(deeds, t.On(tool, foe))
		}
	}
	t.attacks = deeds
	return deeds
}
