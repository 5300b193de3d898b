package panel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/canvas"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/stage"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

// Party shows a card for each hero, and returns the one that the player asks for, or nil.
func Party(u *kit.UI, l Layout, subject canvas.Subject) (chosen *view.Piece) {
	party := subject.Stage.State.Party()
	for i, member := range party {
		hero, r := subject.Stage.Piece(member.ID), l.heroCard(i, len(party))
		u.Plaque(r)
		response := u.Region(hero.Name, r)
		if hasKey(i) && u.Pressed(ebiten.KeyDigit1+ebiten.Key(i)) || response.Clicked {
			chosen = hero
		}
		if subject.Sketch.Playing() && hero.ID == subject.Sketch.Selected {
			u.Round(r, 8, kit.Fade(kit.Gold, 0.09))
			u.Outline(r, 8, 2.5, kit.Gold)
		} else if response.Hovered {
			u.Outline(r, 8, 2, kit.Fade(kit.Gold, 0.6))
		}
		switch {
		case r.W < 80:
			heroToken(u, r.Inset(4), subject, hero)
		case l.compact || r.H < 100:
			heroChip(u, r.Inset(5), subject, hero)
		default:
			heroCard(u, r.Pad(9, 8), subject, hero, i)
		}
	}
	return chosen
}

// hasKey reports whether a digit picks the hero at a place in the party. The later digits cast spells.
func hasKey(place int) bool { return place < game.MaxParty }

func portrait(u *kit.UI, r kit.Rect, hero *view.Piece) {
	var look kit.Look
	if hero.Spent || !hero.Standing() {
		look.Tint = kit.Hex(0x6c6880)
	}
	name := u.Portrait(hero.Kind)
	u.Gradient(r, kit.Mix(u.Palette.Hero, kit.Black, 0.55), kit.Mix(u.Palette.Hero, kit.Black, 0.8))
	u.SpriteAs(name, r, look)
	u.Outline(r.Inset(-1), 3, 1.5, kit.Bronze)
	switch {
	case hero.Fate == game.Fallen:
		u.Sprite("icon-skull", r.Inset(r.W/6))
	case hero.Fate == game.Downed:
		u.Sprite("icon-down", r.Inset(r.W/7))
		view.Medal(u, r.At(0.85, 0.85), 8, fmt.Sprint(hero.Bleeding), u.Palette.Bad)
	case hero.Spent || !hero.Standing():
		u.Tick(r.Inset(r.W/4), kit.Ivory)
	}
}

// heroToken is a face, with the wounds that are left.
func heroToken(u *kit.UI, r kit.Rect, subject canvas.Subject, hero *view.Piece) {
	side, colour := min(r.W, r.H), u.Palette.Good
	if hero.Injured() {
		colour = u.Palette.Bad
	}
	u.Tip(r, meanings(view.Tokens(hero)))
	portrait(u, r.Centred(side, side), hero)
	riskTag(u, r, subject.Sight, hero.ID)
	view.Medal(u, r.At(1, 0).Add(kit.Pt(-6, 6)), 8, fmt.Sprint(hero.Health-hero.Wounds), colour)
}

func heroChip(u *kit.UI, r kit.Rect, subject canvas.Subject, hero *view.Piece) {
	u.Tip(r, meanings(view.Tokens(hero)))
	face := r.CutLeft(min(r.H, r.W*0.56))
	face = face.Centred(face.W, face.W).Inset(1)
	portrait(u, face, hero)
	riskTag(u, face, subject.Sight, hero.ID)
	r.CutLeft(4)
	health, style := r.CutTop(r.H/2), kit.Strong.Sized(14)
	if hero.Injured() {
		style.Colour = u.Palette.Bad
	}
	u.Sprite("icon-heart", health.CutLeft(16))
	u.Label(health.Move(3, 0), fmt.Sprint(hero.Health-hero.Wounds), style)
	tokens := view.Tokens(hero)
	for i, token := range tokens {
		u.Sprite(token.Icon, r.Column(i, max(2, len(tokens)), 0))
	}
}

func heroCard(u *kit.UI, r kit.Rect, subject canvas.Subject, hero *view.Piece, index int) {
	st := subject.Stage
	if canvas.DealsFaceUp(st.State) {
		riskRow(u, r.CutBottom(min(riskRowHeight, r.H/6)).Move(0, 2), subject.Sight, hero)
	}
	head := r.CutTop(min(58, r.H-42))
	face := head.CutLeft(head.H)
	portrait(u, face, hero)
	if hasKey(index) && !u.Touch() {
		u.Keycap(kit.Pt(face.X-4, face.Y-3), u.KeyFor(ebiten.KeyDigit1+ebiten.Key(index)), false)
	}
	head.CutLeft(9)
	row := head.H / 3
	u.Label(head.CutTop(row), hero.Name, kit.Heading.Sized(16).In(kit.Ivory))
	health := head.CutTop(row)
	u.Label(health.CutRight(32), fmt.Sprintf("Lv %d", hero.Level), kit.Small.Sized(11.5).Aligned(kit.Right))
	hearts(u, health.Pad(0, 1.5), &hero.Figure)
	u.Tip(health, healthInWords(st.State, &hero.Figure))
	status, colour := heroStatus(u, st, hero)
	u.Label(head, status, u.Fitted(status, head.W, 9, kit.Small.Sized(12).In(colour)))
	u.Tip(head, meanings(view.Plights(hero)))

	r.CutTop(4)
	rank := rankOf(st.Plan, hero.ID)
	if rank < 0 {
		stats(u, r.CutTop(r.H/2), &hero.Figure)
		showBelongings(u, r, belongings(st.State.Library(), hero))
		return
	}
	sum := explain.Sum(st.Plan.Threats[rank].Threat)
	style := kit.Strong.Sized(12).In(explain.LotOf(st.Plan, hero.ID).Colour())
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

// rankOf is a hero's place in the ranking of a plan, which may be nil, or -1.
func rankOf(plan *ai.Plan, hero game.FigureID) int {
	if plan == nil {
		return -1
	}
	return slices.IndexFunc(plan.Threats, func(r ai.Reading) bool { return r.Hero == hero })
}

var lotWords = [...]string{
	explain.Spared:    " in threat",
	explain.Unreached: ", out of reach",
	explain.Victim:    " in threat: target",
}

func heroStatus(u *kit.UI, st *stage.Stage, hero *view.Piece) (string, kit.Colour) {
	status, colour := "Ready", u.Palette.Good
	rank := rankOf(st.Plan, hero.ID)
	switch {
	case hero.Fate == game.Downed:
		return "Down: " + words.Count(hero.Bleeding, "round") + " left", u.Palette.Bad
	case !hero.Standing():
		return words.Capital(string(hero.Fate)), kit.Muted
	case rank >= 0:
		lot := explain.LotOf(st.Plan, hero.ID)
		return explain.Ordinal(rank) + lotWords[lot], lot.Colour()
	case hero.Braced:
		status, colour = "Braced", kit.Muted
	case hero.Done:
		status, colour = "Acted", kit.Muted
	case st.State.Active() == hero.ID:
		status, colour = "Acting", kit.Gold
	}
	if ills := illsOf(hero); len(ills) > 0 {
		return status + ", " + strings.Join(ills, ", "), u.Palette.Bad
	}
	if hero.Plight.Shielded > 0 {
		status += ", shielded"
	}
	return status, colour
}

// illsOf names the worst two things that ail a hero. Its tokens have the rest.
func illsOf(hero *view.Piece) (ills []string) {
	add := func(applies bool, ill string) {
		if applies && len(ills) < 2 {
			ills = append(ills, ill)
		}
	}
	add(len(hero.Perils) > 0, "in peril")
	add(hero.CutOff, "cut off")
	add(hero.Pinned, "pinned")
	add(hero.Injured(), "injured")
	add(hero.Plight.Outnumbered > 0 && len(ills) == 0, "outnumbered")
	return ills
}
