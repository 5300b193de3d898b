package coach

import (
	"slices"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/ui/table/omen"
)

// answers has, for each group order, its danger when face up and what to do about it.
var answers = map[game.Order]string{
	game.OrderSurround: "Surround wounds a hero that it cuts off alone. Keep a way out, or stand in pairs.",
	game.OrderPin:      "Pin wounds a hero that it holds next to a friend. Stand apart.",
	game.OrderGangUp: "Gang Up crowds the hero that it ranks first. " +
		"Leave few squares round that hero, beside a friend in better Armour.",
}

// foresee is what the face-up card would do after the selected hero's turn. It is nil with no such card.
func (m moment) foresee(commands ...game.Command) *omen.Omen {
	o, err := omen.Read(m.State, m.hero.ID, commands...)
	if err != nil {
		return nil
	}
	return o
}

// bites reports whether any enemy would act on the card's own order, or it would trap a hero as they stand.
func bites(o *omen.Omen) bool {
	ordered := func(turn ai.Activation) bool { return turn.Why == ai.Ordered }
	return o != nil && (slices.ContainsFunc(o.Turns, ordered) || len(trapped(o)) > 0)
}

func trapped(o *omen.Omen) []game.Figure {
	return slices.DeleteFunc(o.After.Heroes(), func(hero game.Figure) bool { return !hero.Trapped })
}

func explainGhost(m moment) Advice {
	if !bites(m.omen) || m.walked() {
		return Advice{}
	}
	return note("The ghost", "The Overlord's first card lies face up: %s. The violet figures are its ghost: "+
		"what it will do once your heroes have acted. %s, and the ghost shows what it would do after that move.",
		m.omen.Card.Order.Title(), m.point("a square"))
}

// warnOfTrap is for the last hero to act, when it has walked into what the card wants.
func warnOfTrap(m moment) Advice {
	if m.omen == nil || !m.walked() || !m.canUndo || len(m.othersToAct()) > 0 || len(trapped(m.omen)) == 0 {
		return Advice{}
	}
	caught := trapped(m.omen)[0]
	return note("In the trap", "As things stand, the %s will be trapped. %s Undo takes the move back.",
		caught.Name, answers[m.omen.Card.Order]).marking(caught.At)
}

// answerCard is the task of playing against a face-up group order.
func answerCard(m moment) Advice {
	if !bites(m.omen) || answers[m.omen.Card.Order] == "" || m.walked() {
		return Advice{}
	}
	goalPresses := m.onlyBands() || slices.ContainsFunc(m.foes, isBoss)
	if goalPresses && len(trapped(m.omen)) == 0 {
		return Advice{}
	}
	order := m.omen.Card.Order
	title, best := "Answer "+order.Title(), slices.MinFunc(m.replies(), compareReplies)
	if best.at == m.hero.At {
		return task(title, "%s The %s is well placed: press End turn to stay there.", answers[order], m.hero.Name)
	}
	what := "the marked square"
	if best.attacks {
		what = "the marked enemy"
	}
	confirm := "click"
	if m.taps {
		confirm = "tap again"
	}
	return task(title, "%s %s, watch the ghost, and %s.", answers[order], m.point(what), confirm).marking(best.at)
}
