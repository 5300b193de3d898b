package table

import (
	"fmt"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/stage"
	"unseen/internal/ui/table/view"
)

// overBoard draws what floats over the board: the preview, the dice, a raised card and the notice.
func (t *Table) overBoard(u *kit.UI) {
	t.edgeMarkers(u)
	t.showLegend(u)
	st := t.front()
	switch {
	case st.Card != nil && st.Card.Raised:
		side := min(290, t.layout.board.W*0.8, t.layout.board.H*0.75)
		r := kit.Around(t.layout.board.Centre().Add(kit.Pt(0, 16)), side, side*stage.CardShape)
		u.Glow(r.Centre(), side*1.15, kit.Fade(kit.Black, 0.7))
		u.Label(kit.R(r.X-100, r.Y-42, r.W+200, 36), st.Card.Occasion(), kit.Title.Sized(24).Aligned(kit.Centre))
		st.Card.Paint(u, r)
	case st.Throw != nil && (!t.playing() || len(t.hand.preview().Blows) == 0 && !t.hand.pinned && t.hand.hint == nil):
		width, height := st.Throw.Size()
		st.Throw.Paint(u, t.layout.tray(width, height, t.inWindow(st.Throw.Where)))
	case t.playing():
		t.previewCard(u, t.hand.preview())
	}
	t.showNotice(u)
}

// inWindow is where a part of the board is in the window.
func (t *Table) inWindow(r kit.Rect) kit.Rect {
	corner := t.camera.ToWindow(r.At(0, 0))
	return kit.R(corner.X, corner.Y, r.W*t.camera.Side(), r.H*t.camera.Side())
}

// prompt says what the player can do, when nothing is previewed.
func (t *Table) prompt(u *kit.UI) string {
	planner, click := t.hand.planner, "click"
	if u.Touch() {
		click = "tap"
	}
	hero := planner.Hero
	switch {
	case t.hand.tool.Kind != intent.Obvious:
		return intent.Capital(click) + " a marked target, or empty floor to cancel."
	case planner.Walks.Len() > 0:
		return fmt.Sprintf("%s: %s a square, or a foe, door or chest.", hero.Name, click)
	case t.hasRun() && u.Touch():
		return hero.Name + " has run, and can only turn. Tap End turn."
	case t.hasRun():
		return hero.Name + " has run, and can only turn. Press Space to end the turn."
	}
	return hero.Name + " has moved: act, turn, or end the turn."
}

// hasRun reports whether the selected hero has spent this turn on a run.
func (t *Table) hasRun() bool {
	return t.game.State().Active() == t.hand.selected && t.hand.planner.Hero.Did&game.Ran != 0
}

// refusalColour is muted for what the mouse only passes over.
func (t *Table) refusalColour(u *kit.UI) kit.Colour {
	if t.hand.pinned {
		return u.Palette.Bad
	}
	return kit.Muted
}

func (t *Table) previewCard(u *kit.UI, in intent.Intent) {
	confirms := in.Possible() && (t.hand.pinned || t.hand.hint != nil)
	width := 400.0
	if len(in.Blows) == 0 && t.hand.hint == nil && !confirms && t.hand.about == "" {
		width = u.Width(t.headline(u, in), kit.Strong.Sized(14)) + 26
		if t.skirmish() && in.Possible() {
			width = max(width, u.Width(noiseLine(in.Noise), kit.Small)+26)
		}
	}
	width = min(width, t.layout.board.W)
	height := 14 + u.Measure(func() float64 { return t.previewText(u, kit.R(0, 0, width-24, 0), in) })
	if confirms {
		height += 40
	}
	action := view.Span(in.Path...).Union(view.Extent(in.Target))
	if len(in.Path) > 1 {
		action = view.Span(in.Path[len(in.Path)-1]).Union(view.Extent(in.Target))
	}
	r := t.layout.tray(width, height, t.inWindow(action))
	u.Plaque(r)
	r = r.Pad(12, 7)
	t.previewText(u, r, in)
	if confirms {
		row := r.CutBottom(36).Pad(0, 1)
		if u.Button(row.Column(0, 2, gap), kit.Button{Label: "Cancel"}) {
			t.hand.cancel()
		}
		if u.Button(row.Column(1, 2, gap), kit.Button{Label: "Do it", Primary: true, Keys: enter, ShowKey: true}) {
			t.confirm()
		}
	}
}

func (t *Table) headline(u *kit.UI, in intent.Intent) string {
	switch {
	case in.Title == "" || in.Refusal != nil && t.hasRun():
		return t.prompt(u)
	case in.Refusal != nil:
		return in.Title + ": " + in.Refusal.Error() + "."
	case t.hand.hint != nil:
		return "Hint: " + in.Title
	}
	return in.Title
}

func noiseLine(n game.Noise) string {
	return fmt.Sprintf("Heard %s away (noise %d: %s)", intent.Count(n.Radius, "square"), n.Level, terms(n.Terms))
}

// previewText writes a preview, and returns its height.
func (t *Table) previewText(u *kit.UI, r kit.Rect, in intent.Intent) float64 {
	top, style := r.Y, kit.Strong.Sized(14).Aligned(kit.Centre)
	switch {
	case !in.Possible() && t.hasRun():
		style.Colour = kit.Gold
	case in.Refusal != nil:
		style.Font, style.Colour = kit.Regular, t.refusalColour(u)
	case in.Title == "":
		style.Font = kit.Regular
	}
	u.Flow(&r, t.headline(u, in), style)
	if t.hand.about != "" {
		u.Flow(&r, t.hand.about, kit.Small.Sized(12.5).Aligned(kit.Centre))
	}
	if t.hand.hint != nil {
		u.Flow(&r, t.hand.hint.Activations[0].Reason, kit.Body.Sized(13).In(kit.Gold).Aligned(kit.Centre))
	}
	t.blowsText(u, &r, in.Blows)
	if t.skirmish() && in.Possible() {
		u.Flow(&r, noiseLine(in.Noise), kit.Small.In(u.Palette.Noise).Aligned(kit.Centre))
	}
	return r.Y - top
}

// blowsText gives one or two attacks in full, and more of them a line each.
func (t *Table) blowsText(u *kit.UI, r *kit.Rect, blows []game.Attacked) {
	const detailed, listed = 2, 8
	if len(blows) <= detailed {
		for _, blow := range blows {
			u.Divider(r.CutTop(9))
			r.CutTop(t.blowText(u, *r, blow))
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
		u.Label(row, t.facts.State.Figure(who).Name, kit.Body.Sized(13))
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
		return fmt.Sprintf("%s, but nobody rolls fewer than %d dice", terms(modifiers.Terms()), rolled)
	}
	return terms(modifiers.Terms())
}

// blowText shows both pools of an attack with their modifiers, and its chance.
func (t *Table) blowText(u *kit.UI, r kit.Rect, blow game.Attacked) float64 {
	top, s, odds := r.Y, t.facts.State, blow.Odds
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
	pool(attacker, attacker.Dice(blow.Weapon), odds.Attack, "needs "+intent.Count(odds.Need, "hit"), odds.AttackModifiers)
	pool(defender, defender.Fight, odds.Defence, fmt.Sprintf("Armour %d", odds.Armour), odds.DefenceModifiers)
	return max(48, r.Y-top)
}
