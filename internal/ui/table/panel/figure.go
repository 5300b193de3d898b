package panel

import (
	"fmt"
	"slices"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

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

// A stat is one of a figure's numbers as it stands.
type stat struct {
	icon, value, tip string
	// changed is set if that is not the number printed on its card.
	changed bool
}

func statsOf(f *game.Figure) []stat {
	number := func(icon string, now, printed int, tip string) stat {
		if now != printed {
			tip += fmt.Sprintf(". It is %d as printed.", printed)
		}
		return stat{icon: icon, value: fmt.Sprint(now), tip: tip, changed: now != printed}
	}
	attack, defence := f.Pool(game.Fight), f.Defence()
	fight := number("icon-fight", attack, f.Fight, "Fight: dice to attack with, and to defend against any attack")
	if attack != defence {
		fight.value, fight.changed = fmt.Sprintf("%d/%d", attack, defence), true
		fight.tip = fmt.Sprintf("Fight: %d to attack with, and %d to defend. It is %d as printed.",
			attack, defence, f.Fight)
	}
	all := []stat{
		number("icon-move", f.Pace(), f.Move, "Move: steps in a turn"),
		fight,
		number("icon-armour", f.Protection(), f.Armour, "Armour: attack dice no higher than this are thrown away"),
	}
	ranged := fmt.Sprintf(": dice, up to distance %d", f.Range)
	if f.Shoot > 0 {
		all = append(all, number("icon-shoot", f.Pool(game.Shoot), f.Shoot, "Shoot"+ranged))
	}
	if f.Spell > 0 {
		all = append(all, number("icon-bolt", f.Pool(game.Bolt), f.Spell, "Spell"+ranged))
	}
	return all
}

// stats writes a figure's numbers, each by its icon.
func stats(u *kit.UI, r kit.Rect, f *game.Figure) { showStats(u, r, statsOf(f)) }

func showStats(u *kit.UI, r kit.Rect, all []stat) {
	width := min(48, r.W/float64(len(all)))
	for _, stat := range all {
		cell, style := r.CutLeft(width), kit.Strong.Sized(14)
		if stat.changed {
			style.Colour = u.Palette.Warning
		}
		u.Tip(cell, stat.tip)
		u.Sprite(stat.icon, cell.CutLeft(min(20, width*0.48)).Centred(19, 19))
		cell.CutLeft(width / 20)
		u.Label(cell, stat.value, u.Fitted(stat.value, cell.W, 8, style))
	}
}

// Numbers writes a hero's Health and the numbers of its card, and picks out those that differ from what it was.
func Numbers(u *kit.UI, r kit.Rect, hero, was *game.Figure) {
	numbers := func(f *game.Figure) []stat {
		health := stat{icon: "icon-heart", value: fmt.Sprint(f.Health), tip: "Health. " + injuryInWords(f)}
		return append([]stat{health}, statsOf(f)...)
	}
	now, before := numbers(hero), numbers(was)
	for i := range now {
		now[i].changed = !slices.Contains(before, now[i])
	}
	showStats(u, r, now)
}

// A belonging is a spell, an item or a token on a figure's card.
type belonging struct {
	icon, tip string
	spent     bool
	stock     int // uses, shown if there are several
}

func belongings(library *game.Library, hero *view.Piece) (all []belonging) {
	f := &hero.Figure
	if f.Feat != "" {
		tip := fmt.Sprintf("Feat, %s, with %s: %s", f.Feat.Title(), words.FeatUses(f), f.Feat.About())
		all = append(all, belonging{icon: "icon-feat", tip: tip, spent: f.FeatsLeft == 0, stock: f.FeatsLeft})
	}
	for _, name := range f.Spells {
		spell, _ := library.Spell(name)
		tip := spell.Title + ": " + spell.About
		all = append(all, belonging{icon: explain.EffectIcon(spell.Effect), tip: tip, spent: f.Wait(name) > 0})
	}
	for _, known := range f.Abilities {
		ability, _ := library.Ability(known.Name)
		tip := ability.Title + ": " + ability.About
		all = append(all, belonging{icon: intent.AbilityIcon(ability.Effect), tip: tip, spent: known.Wait > 0})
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
	for _, token := range view.Tokens(hero) {
		all = append(all, belonging{icon: token.Icon, tip: token.Meaning})
	}
	return all
}

func showBelongings(u *kit.UI, r kit.Rect, all []belonging) {
	pitch := min(23, r.W/float64(max(1, len(all))))
	for _, b := range all {
		cell, look := r.CutLeft(pitch), kit.Look{}
		if b.spent {
			look.Tint = kit.Fade(kit.Muted, 0.35)
		}
		u.Tip(cell, b.tip)
		u.SpriteAs(b.icon, cell.Centred(20, 20), look)
		if b.stock > 1 {
			view.Medal(u, cell.Centre().Add(kit.Pt(7, 6)), 6, fmt.Sprint(b.stock), kit.Gold)
		}
	}
}
