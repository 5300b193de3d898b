package table

import (
	"fmt"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/stage"
	"unseen/internal/ui/table/view"
)

// sidePanel has the card, or the enemy that the player asks about, above the log.
func (t *Table) sidePanel(u *kit.UI) {
	if t.layout.compact {
		t.foldedSide(u)
		return
	}
	r := t.layout.side
	top := kit.R(r.X, r.Y, r.W, min(r.W*stage.CardShape+14, r.H*0.5))
	var write func() float64
	if enemy, mind, ok := t.inspected(); ok {
		write = func() float64 { return t.enemyCard(u, top.Pad(12, 10), enemy, mind) }
	} else if t.skirmish() {
		write = func() float64 { return t.noiseCard(u, top.Pad(12, 10)) }
	}
	if write != nil {
		top.H = max(top.H, 20+u.Measure(write))
	}
	if r.CutTop(top.H + gap); r.H > 40 {
		u.Panel(r)
		t.logPanel(u, r.Pad(5, 7))
	}
	if u.Panel(top); write != nil {
		write()
		return
	}
	card, occasion := t.front().Card, "The Overlord's deck"
	if card != nil {
		occasion = card.Occasion()
	}
	top = top.Inset(10)
	u.Label(top.CutTop(20), occasion, kit.Heading.Sized(15).Aligned(kit.Centre))
	top.CutTop(4)
	width := min(top.W, top.H/stage.CardShape)
	place := top.Centred(width, width*stage.CardShape)
	if card.Paint(u, place); card != nil && t.playing() && t.stage.Settled() {
		u.Round(place, 9, kit.Fade(kit.Black, 0.3))
	}
	u.Tip(place, "The number is how many figures get a turn. Each condition that a hero meets adds 3 to its threat. "+
		"A card with a bolt interrupts if it is drawn between two heroes' turns.")
}

// foldedSide shows the card or the enemy over the board, only while it matters.
func (t *Table) foldedSide(u *kit.UI) {
	board, st := t.layout.board, t.front()
	if enemy, mind, ok := t.inspected(); ok && t.skirmish() {
		r := board.CutRight(min(board.W, 380))
		draw := func() float64 { return mindCard(u, t.facts.State, r.Pad(10, 6), enemy, mind, t.reaction(), true) }
		r.H = 14 + u.Measure(draw)
		u.Plaque(r)
		draw()
	} else if st.Plan != nil && st.Card != nil {
		r := board.CutRight(78)
		u.Sprite("card-"+string(st.Card.Card.Order), r.CutTop(52))
		u.Label(r.CutTop(18), st.Card.Card.Order.Title(), kit.Heading.Sized(14).Aligned(kit.Centre))
	}
}

// inspected is the enemy that is pointed at, or else the skirmisher that is acting.
func (t *Table) inspected() (game.Figure, game.Mind, bool) {
	if st := t.front(); st.Plan != nil && st.Plan.Activations[0].Mind != nil {
		return st.Before.Figure(st.Plan.Activations[0].Figure), *st.Plan.Activations[0].Mind, true
	}
	enemy := t.pointedAt()
	if enemy.Side != game.Enemy || t.front().Step() != nil {
		return enemy, game.Mind{}, false
	}
	return enemy, t.facts.Mind(enemy.ID), true
}

// reaction is what the acting skirmisher does in the end, or "".
func (t *Table) reaction() game.Reaction {
	if plan := t.front().Plan; plan != nil {
		return plan.Activations[0].Reaction
	}
	return ""
}

var characters = map[game.Character]string{
	game.Warrior:  "follows the card.",
	game.Cowardly: "+3 threat for a wounded hero, and +3 more for the weakest.",
	game.Cunning:  "+6 threat for the quest hero.",
	game.Brutal:   "ignores the order, and attacks its nearest hero.",
	game.Undead:   "keeps step. It acts for free when it is as far away as the farthest undead that is commanded.",
}

func (t *Table) enemyCard(u *kit.UI, r kit.Rect, enemy game.Figure, mind game.Mind) float64 {
	top, words := r.Y, kit.Small.Sized(12.5)
	head := r.CutTop(50)
	u.Sprite(view.SpriteOf(u, enemy.Kind), head.CutLeft(54).Pad(0, -4).Move(-4, 3))
	u.Label(head.CutTop(19), enemy.Name, u.Fitted(enemy.Name, head.W, 12, kit.Heading.Sized(16).In(kit.Ivory)))
	hearts(u, head.CutTop(16).Pad(0, 1), &enemy)
	u.Label(head, fmt.Sprintf("Level %d, %s to wound", enemy.Level, intent.Count(enemy.Toughness-enemy.Hits, "hit")), words.Sized(12))
	stats(u, r.CutTop(26), &enemy)
	if enemy.Hits > 0 {
		u.Flow(&r, intent.Capital(intent.Count(enemy.Hits, "hit"))+" taken. Hits fade when the round ends.", words.In(u.Palette.Warning))
	} else if enemy.Toughness > 1 {
		u.Flow(&r, "Hits fade when the round ends.", words.Sized(12))
	}
	for _, token := range view.Tokens(&enemy) {
		u.Flow(&r, token.Meaning, words.In(u.Palette.Warning))
	}
	u.Divider(r.CutTop(12))
	if t.skirmish() {
		r.CutTop(mindCard(u, t.facts.State, r, enemy, mind, t.reaction(), false))
		return r.Y - top
	}
	if enemy.Behaviour != "" {
		u.Flow(&r, "Its zone's behaviour: "+string(enemy.Behaviour)+".", words.In(kit.Ivory))
	} else {
		u.Flow(&r, intent.Capital(string(enemy.Character))+": "+characters[enemy.Character], words.In(kit.Ivory))
	}
	if enemy.Asleep {
		u.Flow(&r, "Asleep until a hero sees it or comes near.", words)
	}
	if kind, ok := t.facts.State.Library().Kind(enemy.Kind); ok {
		r.CutTop(5)
		u.Flow(&r, kind.About, words)
	}
	return r.Y - top
}

// terms writes a sum's parts, such as "walked +2, seen +1".
func terms(parts []game.Term) (text string) {
	for i, term := range parts {
		if i > 0 {
			text += ", "
		}
		if term.Value < 0 {
			text += fmt.Sprintf("%s −%d", term.Name, -term.Value)
		} else {
			text += fmt.Sprintf("%s +%d", term.Name, term.Value)
		}
	}
	return text
}
