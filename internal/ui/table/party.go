package table

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/view"
)

func (t *Table) partyPanel(u *kit.UI) {
	party := t.front().State.Party()
	for i, member := range party {
		hero, r := t.front().Piece(member.ID), t.layout.heroCard(i, len(party))
		u.Plaque(r)
		response := u.Region(hero.Name, r)
		if u.Pressed(ebiten.KeyDigit1+ebiten.Key(i)) || response.Clicked {
			t.choose(hero.ID)
		}
		if t.playing() && hero.ID == t.hand.selected {
			u.Round(r, 8, kit.Fade(kit.Gold, 0.09))
			u.Outline(r, 8, 2.5, kit.Gold)
		} else if response.Hovered {
			u.Outline(r, 8, 2, kit.Fade(kit.Gold, 0.6))
		}
		if t.layout.compact {
			heroChip(u, r.Inset(5), hero)
		} else {
			t.heroCard(u, r.Pad(9, 8), hero, i)
		}
	}
}

func portrait(u *kit.UI, r kit.Rect, hero *view.Piece) {
	var look kit.Look
	if hero.Spent || !hero.Standing() {
		look.Tint = kit.Hex(0x6c6880)
	}
	name := "portrait-" + hero.Kind
	if u.Image(name) == nil {
		name = view.SpriteOf(u, hero.Kind)
	}
	u.Gradient(r, kit.Mix(u.Palette.Hero, kit.Black, 0.55), kit.Mix(u.Palette.Hero, kit.Black, 0.8))
	u.SpriteAs(name, r, look)
	u.Outline(r.Inset(-1), 3, 1.5, kit.Bronze)
	switch {
	case hero.Fate == game.Fallen:
		u.Sprite("icon-skull", r.Inset(r.W/6))
	case hero.Spent || !hero.Standing():
		u.Tick(r.Inset(r.W/4), kit.Ivory)
	}
}

// hearts shows the wounds that a figure has left, with a mark where it becomes injured.
func hearts(u *kit.UI, r kit.Rect, f *game.Figure) {
	pitch := min(r.H+1, r.W/float64(f.Health))
	for i := range f.Health {
		heart := r.CutLeft(pitch).Centred(r.H, r.H)
		if i < f.Health-f.Wounds {
			u.Sprite("icon-heart", heart)
		} else {
			u.SpriteAs("icon-heart", heart.Inset(heart.W*0.12), kit.Look{Tint: kit.Fade(kit.Black, 0.85)})
		}
	}
}

func heroChip(u *kit.UI, r kit.Rect, hero *view.Piece) {
	portrait(u, r.CutLeft(r.H).Inset(1), hero)
	r.CutLeft(4)
	health, style := r.CutTop(r.H/2), kit.Strong.Sized(14)
	if hero.Injured() {
		style.Colour = u.Palette.Bad
	}
	u.Sprite("icon-heart", health.CutLeft(16))
	u.Label(health.Move(3, 0), fmt.Sprint(hero.Health-hero.Wounds), style)
	tokens := view.Tokens(&hero.Figure)
	for i, token := range tokens {
		u.Sprite(token.Icon, r.Column(i, max(2, len(tokens)), 0))
	}
}

func (t *Table) heroCard(u *kit.UI, r kit.Rect, hero *view.Piece, index int) {
	head := r.CutTop(min(58, r.H-42))
	face := head.CutLeft(head.H)
	portrait(u, face, hero)
	if !u.Touch() {
		u.Keycap(kit.Pt(face.X-4, face.Y-3), fmt.Sprint(index+1), false)
	}
	head.CutLeft(9)
	row := head.H / 3
	u.Label(head.CutTop(row), hero.Name, kit.Heading.Sized(16).In(kit.Ivory))
	health := head.CutTop(row)
	u.Label(health.CutRight(32), fmt.Sprintf("Lv %d", hero.Level), kit.Small.Sized(11.5).Aligned(kit.Right))
	hearts(u, health.Pad(0, 1.5), &hero.Figure)
	u.Tip(health, fmt.Sprintf("%s of %d. From %d it is injured, and rolls a die fewer. If a hero falls, the adventure is lost.",
		intent.Capital(intent.Count(hero.Wounds, "wound")), hero.Health, hero.InjuredAt))
	status, colour := t.heroStatus(u, hero)
	u.Label(head, status, kit.Small.Sized(12).In(colour))

	r.CutTop(4)
	rank := t.rank(hero.ID)
	if rank < 0 {
		stats(u, r.CutTop(r.H/2), &hero.Figure)
		t.belongings(u, r, &hero.Figure)
		return
	}
	plan := t.front().Plan
	sum, style := explain.Sum(plan.Threats[rank].Threat), kit.Strong.Sized(12).In(explain.LotOf(plan, hero.ID).Colour())
	if u.Width(sum, style) <= r.W {
		stats(u, r.CutTop(r.H/2), &hero.Figure)
		u.Label(r, sum, style)
		return
	}
	// A long sum takes the place of the stats too.
	for style.Size > 9 && u.Height(sum, r.W, style) > r.H+4 {
		style.Size--
	}
	u.Text(r, sum, style)
}

// rank is a hero's place in the ranking of the plan on the board, or -1.
func (t *Table) rank(hero game.FigureID) int {
	if plan := t.front().Plan; plan != nil {
		return slices.IndexFunc(plan.Threats, func(r ai.Reading) bool { return r.Hero == hero })
	}
	return -1
}

func (t *Table) heroStatus(u *kit.UI, hero *view.Piece) (string, kit.Colour) {
	status, colour := "Ready", u.Palette.Good
	switch rank := t.rank(hero.ID); {
	case !hero.Standing():
		return intent.Capital(string(hero.Fate)), kit.Muted
	case rank >= 0:
		lot := explain.LotOf(t.front().Plan, hero.ID)
		return explain.Ordinal(rank) + [...]string{explain.Spared: " in threat", explain.Unreached: ", out of reach", explain.Victim: " in threat: target"}[lot], lot.Colour()
	case hero.Braced:
		status, colour = "Braced", kit.Muted
	case hero.Done:
		status, colour = "Acted", kit.Muted
	case t.front().State.Active() == hero.ID:
		status, colour = "Acting", kit.Gold
	}
	if hero.Injured() {
		status, colour = status+", injured", u.Palette.Bad
	}
	return status, colour
}

// stats writes a figure's numbers as they stand, each by its icon.
func stats(u *kit.UI, r kit.Rect, f *game.Figure) {
	width := min(48, r.W/4)
	stat := func(icon string, value, printed int, tip string) {
		if value == 0 {
			return
		}
		cell, style := r.CutLeft(width), kit.Strong.Sized(14)
		if value != printed {
			style.Colour = u.Palette.Warning
		}
		u.Tip(cell, tip)
		u.Sprite(icon, cell.CutLeft(20).Centred(19, 19))
		u.Label(cell.Move(3, 0), fmt.Sprint(value), style)
	}
	stat("icon-move", f.Pace(), f.Move, "Move: steps in a turn")
	stat("icon-fight", f.Fight, f.Fight, "Fight: dice to attack with, and to defend against any attack")
	stat("icon-armour", f.Protection(), f.Armour, "Armour: attack dice no higher than this are thrown away")
	stat("icon-shoot", f.Shoot, f.Shoot, fmt.Sprintf("Shoot: dice, up to distance %d", f.Range))
	stat("icon-bolt", f.Spell, f.Spell, fmt.Sprintf("Spell: dice, up to distance %d", f.Range))
}

// A belonging is a spell, an item or a token on a figure's card.
type belonging struct {
	icon, tip string
	spent     bool
}

func (t *Table) belongings(u *kit.UI, r kit.Rect, f *game.Figure) {
	var all []belonging
	library := t.facts.State.Library()
	if f.Feat != "" {
		all = append(all, belonging{"icon-feat", "Feat, " + f.Feat.Title() + ": " + f.Feat.About(), f.FeatsLeft == 0})
	}
	for _, name := range f.Spells {
		spell, _ := library.Spell(name)
		all = append(all, belonging{explain.EffectIcon(spell.Effect), spell.Title + ": " + spell.About, f.Wait(name) > 0})
	}
	gear := ""
	for _, name := range f.Items {
		if item, _ := library.Item(name); item.Effect != "" {
			all = append(all, belonging{icon: "icon-potion", tip: item.Title + ": " + item.About})
		} else {
			gear += "\n" + item.Title + ": " + item.About
		}
	}
	if gear != "" {
		all = append(all, belonging{icon: "icon-item", tip: gear[1:]})
	}
	for _, token := range view.Tokens(f) {
		all = append(all, belonging{icon: token.Icon, tip: token.Meaning})
	}
	pitch := min(23, r.W/float64(max(1, len(all))))
	for _, b := range all {
		cell, look := r.CutLeft(pitch), kit.Look{}
		if b.spent {
			look.Tint = kit.Fade(kit.Muted, 0.35)
		}
		u.Tip(cell, b.tip)
		u.SpriteAs(b.icon, cell.Centred(20, 20), look)
	}
}
