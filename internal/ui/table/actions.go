package table

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/view"
)

var (
	weaponKeys = map[game.Weapon]ebiten.Key{game.Fight: ebiten.KeyF, game.Shoot: ebiten.KeyS, game.Bolt: ebiten.KeyB}
	spellKeys  = keys(ebiten.KeyDigit5, ebiten.KeyDigit6, ebiten.KeyDigit7, ebiten.KeyDigit8, ebiten.KeyDigit9, ebiten.KeyDigit0, ebiten.KeyJ)
	itemKeys   = keys(ebiten.KeyI, ebiten.KeyO, ebiten.KeyP, ebiten.KeyU)
)

// actionButton is the button of an action that is the nth of its kind.
func actionButton(a intent.Action, nth int) kit.Button {
	b := kit.Button{Label: a.Title, Stacked: true, ShowKey: true, Disabled: a.Refusal != nil}
	pick := func(from []ebiten.Key) []ebiten.Key { return from[min(nth, len(from)):min(nth+1, len(from))] }
	switch a.Kind {
	case intent.Attack:
		b.Icon, b.Keys = explain.WeaponIcon(game.Weapon(a.Name)), keys(weaponKeys[game.Weapon(a.Name)])
	case intent.Spell:
		b.Icon, b.Keys = explain.EffectIcon(a.Effect), pick(spellKeys)
	case intent.Item:
		b.Icon, b.Keys = "icon-potion", pick(itemKeys)
	case intent.Feat:
		b.Icon, b.Keys = "icon-feat", keys(ebiten.KeyG)
	default:
		b.Icon, b.Keys = "icon-door", keys(ebiten.KeyD)
	}
	if a.Refusal != nil {
		b.Tip = a.Title + ": " + a.About + "\nNot now: " + a.Refusal.Error() + "."
	}
	return b
}

func (t *Table) actionBar(u *kit.UI) {
	planner, r := t.hand.planner, t.layout.bar
	actions := planner.Actions()
	count, rows := len(actions)+2, 1
	if r.H > 100 && count > 6 {
		rows = 2
	}
	columns := (count + rows - 1) / rows
	if r = t.layout.inBar(float64(columns)*86 + 12); rows == 1 {
		r = r.CutBottom(min(r.H, 86))
	}
	u.Panel(r)
	r = r.Inset(min(9, r.H/11))
	cell := func(i int) kit.Rect {
		height := (r.H+4)/float64(rows) - 4
		return kit.R(r.X, r.Y+float64(i/columns)*(height+4), r.W, height).Column(i%columns, columns, 4).Centred(r.W, 72)
	}

	seen := map[intent.Kind]int{}
	for i, a := range actions {
		button := actionButton(a, seen[a.Kind])
		seen[a.Kind]++
		button.Selected = a.Tool == t.hand.tool
		response := u.ButtonResponse(cell(i), button)
		if number := max(a.Wait, a.Stock); a.Wait > 0 || a.Stock > 1 {
			view.Medal(u, cell(i).At(1, 0).Add(kit.Pt(-11, 11)), 8, fmt.Sprint(number), kit.Muted)
		}
		if response.Clicked {
			t.arm(a)
		} else if response.Hovered && len(a.Targets) > 0 && !t.hand.pinned {
			t.hand.hover(planner.At(a.Tool, a.Targets[0]))
		}
		if a.Refusal == nil && (response.Hovered && !t.hand.pinned || button.Selected && t.hand.about == "") {
			t.hand.about = a.About
		}
	}
	if u.Button(cell(count-2), kit.Button{Label: "Turn", Icon: "icon-undo", Mirror: true, Stacked: true, ShowKey: true, Keys: keys(ebiten.KeyE),
		Tip: "Turn clockwise; Q turns the other way. Turning is free, even after a move."}) {
		t.turn(1)
		return
	}
	idle := !slices.ContainsFunc(actions, func(a intent.Action) bool { return a.Refusal == nil && !a.Effect.Friendly() })
	end := u.ButtonResponse(cell(count-1), kit.Button{Label: "End turn", Icon: "icon-hourglass", Stacked: true, ShowKey: true,
		Keys: keys(ebiten.KeySpace), Primary: idle && t.game.State().Active() != game.Nobody})
	if end.Clicked {
		t.do(game.EndTurn{Figure: planner.Hero.ID})
	} else if end.Hovered && t.skirmish() {
		t.hand.hover(planner.Of(game.EndTurn{Figure: planner.Hero.ID}))
	}
}
