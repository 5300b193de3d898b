package sandbox

import (
	"fmt"
	"slices"
	"strconv"

	"unseen/game"
	"unseen/internal/position"
	"unseen/internal/tabletop"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/internal/ui/table/words"
	"unseen/internal/wording"
)

var (
	headStyle = kit.Strong.Sized(14).In(kit.Gold)
	textStyle = kit.Body.Sized(13.5)
	newsStyle = textStyle.In(kit.Hex(0xffe9a8))
)

// pending is the attack that waits for its hits.
func (s *Screen) pending() (game.Attacked, bool) {
	answer := s.oracle.solution
	if answer == nil || answer.Pending == nil || !s.rolling() {
		return game.Attacked{}, false
	}
	return *answer.Pending, true
}

// answer is the enemy's answer in words, over the buttons that play on.
func (s *Screen) answer(u *sheet.UI, r kit.Rect) {
	buttons := r.CutBottom(turnHeight - gap)
	r.CutBottom(gap)
	if attack, waits := s.pending(); waits {
		u.Scroll(r, &s.reading, func(r *kit.Rect) { s.tellAttack(u, r, attack) })
		offerRow(u, buttons, s.diceActions(attack)...)
		return
	}
	u.Scroll(r, &s.reading, func(r *kit.Rect) { s.tellPlan(u, r) })
	offerRow(u, buttons, s.playActions()...)
}

func (s *Screen) tellPlan(u *sheet.UI, r *kit.Rect) {
	if news := s.table.News(); news != "" {
		u.Flow(r, wording.Line(news), newsStyle)
		r.CutTop(gap)
	}
	switch answer := s.oracle.solution; {
	case s.oracle.fault != nil:
		u.Flow(r, words.Sentence(s.oracle.fault), textStyle.In(u.Palette.Warning))
	case answer == nil || len(answer.Position.Side(game.Enemy)) == 0:
		u.Flow(r, "Once a hero and an enemy are on the board, the plan is drawn there and told here.", textStyle)
	default:
		u.Flow(r, heading(answer.Position), headStyle)
		if s.tab != answerTab || s.layout.stacked || s.layout.together {
			s.tellTurns(u, r)
		}
	}
}

// tellTurns has a sentence for each figure's turn.
func (s *Screen) tellTurns(u *sheet.UI, r *kit.Rect) {
	const mostSentences = 60
	if s.oracle.solution == nil {
		return
	}
	sentences := s.oracle.solution.Sentences()
	for _, sentence := range sentences[:min(len(sentences), mostSentences)] {
		u.Flow(r, wording.Line(sentence), textStyle)
		r.CutTop(2)
	}
}

func heading(p position.Position) string {
	if p.Card == nil && p.Turn != "" {
		return "The turn of " + wording.Line(p.Turn)
	}
	if p.Card == nil {
		return "Skirmish"
	}
	occasion := "First card"
	switch {
	case p.Card.Interrupt:
		occasion = "Interrupt"
	case p.Progress.Second:
		occasion = "Second card"
	case p.FaceUp:
		occasion = "First card, face up"
	}
	return fmt.Sprintf("%s: %s, %s", occasion, p.Card.Order.Title(), words.Count(p.Card.Number, "command"))
}

// step is a button that plays on, and shows what comes of it from the top.
func (s *Screen) step(label string, do func() error) sheet.Action {
	return sheet.Act(label, func() {
		s.succeeds(do())
		s.reading, s.tool = kit.Scroll{}, tool{}
	})
}

func surely(do func()) func() error {
	return func() error {
		do()
		return nil
	}
}

func (s *Screen) playActions() []sheet.Action {
	p := s.table.Position()
	hero, anyHero := s.speaker(p)
	accept := s.step("Accept", s.table.Accept)
	accept.Primary, accept.Disabled = true, !anyHero || p.Card == nil && p.Turn == ""
	accept.Tip = "Carry the plan out, and roll its attacks"
	if p.Card == nil {
		draw := s.step("Draw a token", s.table.DrawToken)
		draw.Disabled = !anyHero
		return []sheet.Action{draw, s.turnAction(p), accept}
	}
	draw := s.step("Draw", surely(s.table.Draw))
	draw.Tip = "Draw the Overlord's card, of " + strconv.Itoa(s.table.CardsLeft()) + " in the deck"
	if waiting := tabletop.Waiting(p, game.Hero); hero.Done && len(waiting) > 0 {
		hero = waiting[0]
	}
	done := s.step("Hero done", surely(func() { s.table.EndTurn(hero.Name) }))
	done.Disabled = !anyHero || hero.Done || p.Interrupts() || p.Progress.Second
	done.Tip = "End the turn of the selected hero, or the next, and draw the card that follows"
	return []sheet.Action{done, draw, accept}
}

// turnAction gives the selected skirmisher its turn, for a player who draws real tokens.
func (s *Screen) turnAction(p position.Position) sheet.Action {
	turn := s.step("Its turn", surely(func() {
		p.Turn = s.selected
		s.try(p, nil)
	}))
	isSelected := func(f game.Figure) bool { return f.Name == s.selected }
	turn.Disabled = !slices.ContainsFunc(tabletop.Waiting(p, game.Enemy), isSelected)
	turn.Tip = "Give the selected enemy its turn, if it has not acted"
	return turn
}

var verbs = map[game.Weapon]string{game.Fight: "fights", game.Shoot: "shoots", game.Bolt: "casts at"}

func (s *Screen) tellAttack(u *sheet.UI, r *kit.Rect, attack game.Attacked) {
	answer, odds := s.oracle.solution, attack.Odds
	by, on := answer.After.Figure(attack.Figure).Name, answer.After.Figure(attack.Target).Name
	verb := verbs[attack.Weapon]
	if attack.FreeStrike {
		verb = "has a free strike at"
	}
	u.Flow(r, wording.Line(fmt.Sprintf("%s %s %s: %s against %d.", by, verb, on, words.Dice(odds.Attack),
		odds.Defence)),
		headStyle)
	u.Flow(r, fmt.Sprintf("Pair them off from the highest. A die over %d that beats its pair hits. How many did?",
		odds.Armour), textStyle)
	r.CutTop(gap)
	u.Flow(r, wording.Line(s.table.News()+" "+tabletop.Outcome(*answer)), newsStyle)
}

// diceActions has a button for each number of hits that makes a difference.
func (s *Screen) diceActions(attack game.Attacked) (actions []sheet.Action) {
	most := min(attack.Odds.Attack, max(1, attack.Odds.Need))
	for hits := range most + 1 {
		label := words.Count(hits, "hit")
		if hits == most && most < attack.Odds.Attack {
			label = strconv.Itoa(hits) + " or more"
		}
		actions = append(actions, s.step(label, func() error { return s.table.Tell(hits) }))
	}
	target := s.oracle.solution.After.Figure(attack.Target)
	if s.table.Position().Card == nil && target.Side == game.Hero && !target.Done && !attack.FreeStrike {
		actions = append(actions, s.step("Brace", surely(func() { s.table.Brace(target.Name) })))
	}
	roll := s.step("Roll for me", func() error { return s.table.Roll(attack.Odds) })
	roll.Primary = true
	actions = append(actions, roll)
	for i := range actions {
		actions[i].Disabled = s.oracle.busy() // the attack on show is the one before
	}
	return actions
}
