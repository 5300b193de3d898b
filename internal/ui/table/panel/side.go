package panel

import (
	"fmt"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/canvas"
	"unseen/internal/ui/table/stage"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

var noteStyle = kit.Small.Sized(12.5)

// Side shows the card, the heroes' noise or the enemy that the player asks about. It returns the room
// below for the log, which is empty if there is none.
func Side(u *kit.UI, l *Layout, subject canvas.Subject) (log kit.Rect) {
	if l.compact {
		return kit.Rect{}
	}
	r := l.side
	top := kit.R(r.X, r.Y, r.W, min(r.W*stage.CardShape+14, r.H*0.5))
	var write func() float64
	if rd, found := inspected(subject); found {
		write = func() float64 { return rd.enemyCard(u, top.Pad(12, 10), subject) }
	} else if subject.Skirmish() {
		write = func() float64 { return noiseCard(u, top.Pad(12, 10), subject) }
	}
	if write != nil {
		top.H = max(top.H, 20+u.Measure(write))
	}
	if top.H > r.H {
		u.Panel(r)
		u.Shrunk(r, top.W, top.H, func(whole kit.Rect) {
			top = whole
			write()
		})
		return kit.Rect{}
	}
	r.CutTop(top.H + gap)
	if r.H > 70 {
		u.Panel(r)
		l.log, log = r, r.Pad(5, 7)
	}
	u.Panel(top)
	if write != nil {
		write()
	} else {
		orderCard(u, top.Inset(10), subject)
	}
	return log
}

func orderCard(u *kit.UI, r kit.Rect, subject canvas.Subject) {
	card, occasion := subject.Stage.Card, "The Overlord's deck"
	interrupted := subject.Stage.State.Phase() == game.EnemyPhase
	if subject.Stage.FaceUp != nil && !interrupted {
		card = subject.Stage.FaceUp
	}
	if card != nil {
		occasion = card.Occasion()
	}
	u.Label(r.CutTop(20), occasion, kit.Heading.Sized(15).Aligned(kit.Centre))
	r.CutTop(4)
	width := min(r.W, r.H/stage.CardShape)
	place := r.Centred(width, width*stage.CardShape)
	card.Paint(u, place)
	if card != subject.Stage.FaceUp && subject.Sketch.Playing() && subject.Stage.Settled() {
		u.Round(place, 9, kit.Fade(kit.Black, 0.3))
	}
	u.Tip(place, cardRules)
}

const cardRules = "The number is how many figures get a turn. Each condition that a hero meets adds 3 to its threat. " +
	"A card with a bolt interrupts if it is drawn between two heroes' turns."

// inspected is the skirmisher that is acting, or else the enemy that is pointed at.
func inspected(subject canvas.Subject) (rd reading, found bool) {
	st, enemy := subject.Stage, subject.PointedAt()
	if turn, acts := st.Turn(); acts && turn.Mind != nil {
		return readingOf(subject, st.Before.Figure(turn.Figure)), true
	}
	if enemy.Side != game.Enemy || st.Step() != nil {
		return reading{}, false
	}
	return readingOf(subject, enemy), true
}

// readingOf is what an enemy has in mind: what it had when it made the plan on show, if it did.
func readingOf(subject canvas.Subject, enemy game.Figure) reading {
	if turn, acts := subject.Stage.Turn(); acts && turn.Figure == enemy.ID && turn.Mind != nil {
		return reading{enemy: enemy, mind: *turn.Mind, done: turn.Reaction}
	}
	if !subject.Skirmish() {
		return reading{enemy: enemy}
	}
	return reading{enemy: enemy, mind: subject.Stage.Facts().Mind(enemy.ID)}
}

var characters = map[game.Character]string{
	game.Warrior:  "follows the card.",
	game.Cowardly: "+3 threat for a wounded hero, and +3 more for the weakest.",
	game.Cunning:  "+6 threat for the quest hero.",
	game.Brutal:   "ignores the order, and attacks its nearest hero.",
	game.Undead:   "keeps step. It acts for free when it is as far away as the farthest undead that is commanded.",
}

// enemyCard shows an enemy's numbers and its ways, and returns its height.
func (rd reading) enemyCard(u *kit.UI, r kit.Rect, subject canvas.Subject) float64 {
	top, s := r.Y, subject.Stage.State
	enemyNumbers(u, &r, s, new(view.PieceOf(s, rd.enemy)))
	bossFight(u, &r, s, &rd.enemy)
	u.Divider(r.CutTop(12))
	if subject.Skirmish() {
		r.CutTop(rd.mindCard(u, s, r))
	} else {
		enemyCharacter(u, &r, s.Library(), &rd.enemy)
	}
	return r.Y - top
}

func enemyNumbers(u *kit.UI, r *kit.Rect, s *game.State, piece *view.Piece) {
	enemy := &piece.Figure
	head, warning := r.CutTop(50), noteStyle.In(u.Palette.Warning)
	u.Sprite(view.SpriteOf(u, enemy.Kind), head.CutLeft(54).Pad(0, -4).Move(-4, 3))
	u.Label(head.CutTop(19), enemy.Name, u.Fitted(enemy.Name, head.W, 12, kit.Heading.Sized(16).In(kit.Ivory)))
	hearts(u, head.CutTop(16).Pad(0, 1), enemy)
	needs := words.Count(enemy.Toughness-enemy.Hits, "hit") + " to wound"
	u.Label(head, needs, u.Fitted(needs, head.W, 9, noteStyle.Sized(12)))
	stats(u, r.CutTop(26), enemy)
	if enemy.Hits > 0 {
		u.Flow(r, words.Count(enemy.Hits, "hit")+" taken. Hits fade when the round ends.", warning)
	} else if enemy.Toughness > 1 {
		u.Flow(r, "Hits fade when the round ends.", noteStyle.Sized(12))
	}
	if enemy.Feeble {
		const feeble = "Feeble: may roll just one die, hits only on %d or more, " +
			"and gets a free strike only at a pinned hero."
		u.Flow(r, fmt.Sprintf(feeble, leastHit(s, enemy)), noteStyle.In(kit.Ivory))
	}
	for _, token := range view.Tokens(piece) {
		u.Flow(r, token.Meaning, warning)
	}
}

// bossFight explains a boss's signature move, and the change that is still to come over it.
func bossFight(u *kit.UI, r *kit.Rect, s *game.State, enemy *game.Figure) {
	if enemy.Minion() || s.Brief().Rules == game.Classic {
		return
	}
	kind, _ := s.Library().Kind(enemy.Kind)
	move, phase := kind.Signature, kind.SecondPhase
	if enemy.Enraged && phase.Signature.Every > 0 {
		move = phase.Signature
	}
	if move.Every > 0 {
		u.Flow(r, move.Title+". "+words.Signature(move), noteStyle.In(kit.Ivory))
	}
	if enemy.Enraged {
		u.Flow(r, "Enraged.", noteStyle.In(u.Palette.Warning))
	} else if phase.At > 0 && enemy.Health > 1 {
		u.Flow(r, "It is enraged after "+words.Count(min(phase.At, enemy.Health-1), "wound")+".", noteStyle)
	}
}

// leastHit is the lowest die with which an enemy could hit, whatever the Armour.
func leastHit(s *game.State, enemy *game.Figure) int {
	bare := *enemy
	bare.Armour = 1
	return s.OddsOf(enemy, &bare, game.Fight).Armour + 1
}

func enemyCharacter(u *kit.UI, r *kit.Rect, library *game.Library, enemy *game.Figure) {
	if enemy.Behaviour != "" {
		u.Flow(r, "Its zone's behaviour: "+string(enemy.Behaviour)+".", noteStyle.In(kit.Ivory))
	} else {
		u.Flow(r, words.Capital(string(enemy.Character))+": "+characters[enemy.Character], noteStyle.In(kit.Ivory))
	}
	if enemy.Asleep && enemy.Routine == nil {
		u.Flow(r, "Asleep until a hero sees it or comes near.", noteStyle)
	}
	if kind, ok := library.Kind(enemy.Kind); ok {
		r.CutTop(5)
		u.Flow(r, kind.About, noteStyle)
	}
}
