package panel

import (
	"fmt"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/stage"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

// blowsText gives one or two attacks in full, and more of them a line each.
func blowsText(u *kit.UI, r *kit.Rect, s *game.State, blows []game.Attacked) {
	const detailed, listed = 2, 8
	if len(blows) <= detailed {
		for _, blow := range blows {
			u.Divider(r.CutTop(9))
			r.CutTop(blowText(u, *r, s, blow))
		}
		return
	}
	u.Divider(r.CutTop(9))
	for _, blow := range blows[:min(listed, len(blows))] {
		row, who, outcome, colour := r.CutTop(20), blow.Target, " to wound", kit.Gold
		if blow.FreeStrike {
			who, outcome, colour = blow.Figure, " free strike", u.Palette.Bad
		}
		u.Label(row.CutRight(112), blow.Odds.Chance().String()+outcome, kit.Strong.Sized(13).In(colour).Aligned(kit.Right))
		u.Label(row.CutRight(104), fmt.Sprintf("%d dice against %d", blow.Odds.Attack, blow.Odds.Defence), kit.Small.Sized(12))
		u.Label(row, s.Figure(who).Name, kit.Body.Sized(13))
	}
	if len(blows) > listed {
		u.Flow(r, fmt.Sprintf("and %d more, marked on the board", len(blows)-listed), kit.Small.Aligned(kit.Centre))
	}
}

// modifierLine lists a pool's modifiers, and says so if the least pool cancels some of them.
func modifierLine(printed, rolled int, modifiers game.Modifiers) string {
	for _, term := range modifiers.Terms() {
		printed += term.Value
	}
	if printed < rolled {
		return fmt.Sprintf("%s, but nobody rolls fewer than %d dice", words.Terms(modifiers.Terms()), rolled)
	}
	return words.Terms(modifiers.Terms())
}

// blowText shows both pools of an attack with their modifiers, and its chance.
func blowText(u *kit.UI, r kit.Rect, s *game.State, blow game.Attacked) float64 {
	top, odds := r.Y, blow.Odds
	attacker, defender := s.Figure(blow.Figure), s.Figure(blow.Target)
	outcome, colour := "to wound", kit.Gold
	if blow.FreeStrike {
		outcome, colour = "free strike", u.Palette.Bad
	} else if blow.Target == game.Nobody {
		outcome, defender.Name = "to break it", "The lock"
	}
	chance := r.CutRight(78)
	u.Label(chance.CutTop(32), odds.Chance().String(), kit.Strong.Sized(min(26, 130/float64(len(odds.Chance().String())))).In(colour).Aligned(kit.Centre))
	u.Label(chance.CutTop(14), outcome, kit.Small.Sized(12).In(colour).Aligned(kit.Centre))

	pool := func(f game.Figure, printed, dice int, note string, modifiers game.Modifiers) {
		row := r.CutTop(22)
		u.Label(row.CutLeft(min(104, r.W*0.36)), f.Name, kit.Body.Sized(13))
		pitch := min(19, (row.W-u.Width(note, kit.Small.Sized(12))-6)/float64(dice))
		for range dice {
			stage.Die(u, row.CutLeft(pitch).Centred(pitch-4, pitch-4), 5, view.SideColour(u, f.Side))
		}
		u.Label(row.Move(4, 0), note, kit.Small.Sized(12))
		if modifiers != 0 {
			u.Flow(&r, modifierLine(printed, dice, modifiers), kit.Small.Sized(12).In(u.Palette.Warning))
		}
	}
	pool(attacker, attacker.Dice(blow.Weapon), odds.Attack, "needs "+words.Count(odds.Need, "hit"), odds.AttackModifiers)
	pool(defender, defender.Fight, odds.Defence, fmt.Sprintf("Armour %d", odds.Armour), odds.DefenceModifiers)
	return max(48, r.Y-top)
}
