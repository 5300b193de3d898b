// Package explain draws reasons on the board: the picture of each order, threat, noise, what an
// enemy has in mind, and the overlays.
package explain

import (
	"fmt"
	"slices"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

// An Order is how one of the Overlord's orders is shown.
type Order struct {
	// Gist says in a sentence what it does.
	Gist   string
	Colour kit.Colour
	// under draws beneath the figures, and over on top of them.
	under, over func(Picture)
	legend      func(Picture) []Key
}

// OrderOf is how an order is shown. A plan with no order is shown as an attack.
func OrderOf(order game.Order) Order {
	switch order {
	case game.OrderSupport:
		return Order{Gist: "Cast spells, raise the dead, and bring up the stragglers.", Colour: kit.Hex(0x8fe06a),
			under: Picture.advances, over: Picture.deeds}
	case game.OrderGangUp:
		return Order{Gist: "Crowd round the greatest threat, and attack it together.", Colour: kit.Hex(0xff9a3c),
			under: Picture.convergingArrows, over: Picture.numberedPlaces, legend: Picture.gangUpLegend}
	case game.OrderPin:
		return Order{Gist: "Hold every hero in a front arc, then double up evenly.", Colour: kit.Hex(0xd9a0ff),
			under: Picture.holdingArcs, over: Picture.chains, legend: Picture.pinLegend}
	case game.OrderSurround:
		return Order{Gist: "Block the heroes' ways out. Spare commands attack.", Colour: kit.Hex(0xff7a8a),
			under: Picture.wallOfArcs, over: Picture.waysOut, legend: Picture.surroundLegend}
	}
	return Order{Gist: "Make the attacks with most dice, on the greatest threat.", Colour: kit.Hex(0xff6b57),
		under: Picture.routes, over: Picture.deeds}
}

// A Picture is a plan as it is drawn before it is played.
type Picture struct {
	view.Painter
	// State is the game in which the plan was made.
	State *game.State
	Plan  *ai.Plan
	// Acting is the index of the activation under way, or -1 if none has begun.
	Acting int
	// Pointed is the figure that the player asks about, whose sums are then written out. It may be empty.
	Pointed board.Base
}

// asked reports whether the player points at any of some bases.
func (p Picture) asked(bases ...board.Base) bool {
	return p.Pointed.Side > 0 && slices.Contains(bases, p.Pointed)
}

// Under draws the part of the picture that lies on the floor.
func (p Picture) Under() {
	p.UI.Faded(p.opacity(), func() { OrderOf(p.Plan.Order).under(p) })
	for i, a := range p.Plan.Activations {
		for _, at := range a.Path {
			p.Labels.Avoid(p.Rect(at.Base()).Inset(p.Side() * 0.25))
		}
		if i > p.Acting && len(a.Path) > 1 {
			p.Ghost(p.placed(a))
		}
	}
}

// Over draws the rest.
func (p Picture) Over() {
	p.UI.Faded(p.opacity(), func() { OrderOf(p.Plan.Order).over(p) })
	if p.Acting < 0 {
		p.threats()
	}
}

// opacity lets the picture recede once figures move.
func (p Picture) opacity() float64 {
	if p.Acting >= 0 {
		return 0.6
	}
	return 1
}

// Legend is the key to the picture, if it needs one.
func (p Picture) Legend() (keys []Key) {
	if legend := OrderOf(p.Plan.Order).legend; legend != nil {
		keys = legend(p)
	}
	if len(p.Plan.Threats) > 0 {
		keys = append(keys, Key{Badge: "?", Meaning: "Heroes rank by threat: point at one for its sum"})
	}
	return keys
}

func (p Picture) colour() kit.Colour {
	if p.State.Phase() != game.EnemyPhase {
		return p.UI.Palette.Hero
	}
	return OrderOf(p.Plan.Order).Colour
}

// placed is an activation's figure where its move ends.
func (p Picture) placed(a ai.Activation) game.Figure {
	f := p.State.Figure(a.Figure)
	f.Width = max(1, f.Width)
	return f.Placed(a.End(), a.Facing)
}

// pending yields the activations that have not been played.
func (p Picture) pending(yield func(int, ai.Activation) bool) {
	for i, a := range p.Plan.Activations {
		if i >= p.Acting && !yield(i, a) {
			return
		}
	}
}

// enemies lists the enemies as they will stand after the plan.
func (p Picture) enemies() []game.Figure {
	enemies := p.State.Enemies()
	for _, a := range p.Plan.Activations {
		if i := slices.IndexFunc(enemies, func(f game.Figure) bool { return f.ID == a.Figure }); i >= 0 {
			enemies[i] = p.placed(a)
		}
	}
	return enemies
}

func (p Picture) routes() {
	for _, a := range p.pending {
		p.Route(a.Path, p.placed(a).Width, view.Stroke{Colour: p.colour(), Width: 0.07})
	}
}

func (p Picture) advances() {
	for _, a := range p.pending {
		if len(a.Path) > 1 {
			p.Chevrons(a.Path, p.placed(a).Width, p.colour())
		}
	}
}

// deeds draws what each figure does after its move.
func (p Picture) deeds() {
	for _, a := range p.pending {
		f, target := p.placed(a), p.State.Figure(a.Target)
		aim := target.Base()
		if a.At != nil && !target.Standing() {
			aim = a.At.Base()
		}
		switch {
		case a.Action == ai.Raise:
			p.rising(a.End())
		case aim.Side == 0:
		case a.Action == ai.None:
			p.Aim(f.Base(), aim, view.Stroke{Colour: p.colour(), Width: 0.05, Dashed: true})
		default:
			p.deed(a, f.Base(), aim)
		}
		if a.Action == ai.Guard {
			p.Labels.Add(view.Label{About: f.Base(), Icon: "icon-guard", Text: "guards", Colour: p.colour()})
		}
	}
}

func (p Picture) deed(a ai.Activation, from, to board.Base) {
	stroke := view.Stroke{Colour: p.colour(), Width: 0.07, Dashed: a.Action != ai.Fight}
	label := view.Label{About: to, Colour: p.colour()}
	if spell, ok := p.State.Library().Spell(a.Using); ok {
		stroke.Colour, label.Colour = p.UI.Palette.Magic, p.UI.Palette.Magic
		label.Text, label.Icon = spell.Title, EffectIcon(spell.Effect)
	}
	if a.Odds != nil {
		p.Crosshair(to, stroke.Colour)
		label.Text, label.Icon = a.Odds.Chance().String(), WeaponIcon(game.Weapon(a.Action))
		if attacker := p.State.Figure(a.Figure); p.asked(to, attacker.Base()) {
			label.Text = fmt.Sprintf("%s against %d: %s", words.Dice(a.Odds.Attack), a.Odds.Defence, label.Text)
		}
	}
	p.Aim(from, to, stroke)
	if label.Text != "" && p.Acting < 0 {
		p.Labels.Add(label)
	}
}

// rising draws the dead coming up from a pile of bones.
func (p Picture) rising(at board.Square) {
	r := p.Rect(at.Base())
	p.UI.Glow(r.Centre(), r.W*0.8, kit.Fade(p.colour(), 0.4))
	if overlord, ok := p.State.Library().Overlord(p.State.Brief().Overlord); ok {
		look := kit.Look{Tint: kit.Fade(p.colour(), 0.75)}
		p.UI.SpriteAs(view.SpriteOf(p.UI, overlord.Raises), r.Move(0, -r.H*0.3), look)
	}
	for _, x := range []float64{0.08, 0.92} {
		p.Arrow([]kit.Point{r.At(x, 0.75), r.At(x, -0.05)}, view.Stroke{Colour: p.colour(), Width: 0.05})
	}
	p.Labels.Avoid(r)
	p.Labels.Add(view.Label{About: at.Base(), Icon: "icon-skull", Text: "Raise Dead", Colour: p.colour()})
}

// threats marks each hero with its rank. The one that is pointed at has its threat as a sum.
func (p Picture) threats() {
	for i, reading := range p.Plan.Threats {
		hero, lot := p.State.Figure(reading.Hero), LotOf(p.Plan, reading.Hero)
		p.rank(hero.Base(), i, lot)
		if !p.asked(hero.Base()) {
			continue
		}
		text := Ordinal(i) + ": " + Sum(reading.Threat)
		if lot == Unreached {
			text += ", out of reach"
		}
		p.Labels.Add(view.Label{About: hero.Base(), Text: text, Colour: lot.Colour()})
	}
}

// rank pins a hero's place to its foot: bright if the plan goes for it, and struck out if it is out of reach.
func (p Picture) rank(hero board.Base, place int, lot Lot) {
	height := max(11, min(17, p.Side()*0.32))
	style, ground := kit.Strong.Sized(height*0.72).In(kit.Ivory).Aligned(kit.Centre), kit.Black
	if lot == Victim {
		style.Colour, ground = kit.Black, kit.Gold
	}
	r := kit.Around(p.Rect(hero).At(0.5, 0.9), p.UI.Width(Ordinal(place), style)+height*0.6, height)
	p.UI.Round(r.Inset(-1), height/2, kit.Mix(kit.Black, kit.Muted, 0.4))
	p.UI.Round(r, height/2, ground)
	p.UI.Label(r, Ordinal(place), style)
	if lot == Unreached {
		p.UI.Line(1.5, kit.Ivory, r.At(0, 0.85), r.At(1, 0.15))
	}
	p.Labels.Avoid(r)
}

// A Lot is what a plan has in store for a hero.
type Lot int

// The lots.
const (
	Spared Lot = iota
	Unreached
	Victim
)

// LotOf is a hero's lot. One that is out of reach stays so, even if a figure heads for it.
func LotOf(plan *ai.Plan, hero game.FigureID) Lot {
	goesFor := func(a ai.Activation) bool { return a.Target == hero || slices.Contains(a.Holds, hero) }
	switch {
	case slices.Contains(plan.Unreached, hero):
		return Unreached
	case slices.ContainsFunc(plan.Activations, goesFor):
		return Victim
	case plan.Order == game.OrderPin && plan.Group != nil && slices.Contains(plan.Group.Ranking, hero) &&
		plan.Group.Counts[slices.Index(plan.Group.Ranking, hero)] > 0:
		return Victim // held by a figure that need not move
	case plan.Order == game.OrderSurround && plan.Group != nil && plan.Group.Ranking[0] == hero:
		return Victim // its way out is the first to be made long
	}
	return Spared
}

// Colour is the colour of the threat of a hero with this lot.
func (l Lot) Colour() kit.Colour {
	return [...]kit.Colour{Spared: kit.Muted, Unreached: kit.Mix(kit.Muted, kit.Slate, 0.3), Victim: kit.Gold}[l]
}

// Ordinal is the place in a ranking of the hero at an index.
func Ordinal(i int) string {
	return [game.MaxParty + game.MaxCaptives]string{"1st", "2nd", "3rd", "4th", "5th", "6th"}[i]
}

// Sum is a threat with its working.
func Sum(t game.Threat) string {
	if len(t.Terms) == 0 && !t.Doubled {
		return fmt.Sprintf("threat %d", t.Total)
	}
	return fmt.Sprintf("%v = %d", t, t.Total)
}

// WeaponIcon names the sprite of an attack.
func WeaponIcon(w game.Weapon) string {
	switch w {
	case game.Shoot:
		return "icon-shoot"
	case game.Bolt:
		return "icon-bolt"
	}
	return "icon-fight"
}

// EffectIcon names the sprite of a spell's effect.
func EffectIcon(e game.Effect) string {
	switch e {
	case game.Blast:
		return "icon-fireball"
	case game.Unward:
		return "icon-break-ward"
	}
	return "icon-" + string(e)
}
