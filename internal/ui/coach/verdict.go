package coach

import (
	"slices"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/table/words"
)

// judgeAnswer says how the heroes stood up to a face-up group order, once that order is over.
func judgeAnswer(step play.Step) Advice {
	s, card := step.After.Known(), step.Before.Play()
	faceUp := s.Brief().Rules != game.Classic && card.Occasion == game.FirstCard && card.Step == game.OrderStep
	if !faceUp || step.Plan == nil || step.Plan.Group == nil {
		return Advice{}
	}
	for _, event := range step.Events {
		if trap, sprung := event.(game.Trapped); sprung {
			hero := s.Figure(trap.Figure)
			return note("Trapped by "+trap.By.Title(), "The %s was trapped, and took a wound with no roll. %s "+
				"Only the face-up card traps, so you can always see it coming.",
				hero.Name, answers[trap.By]).marking(hero.At)
		}
	}
	order := card.Card.Order
	snared := func(hero game.Figure) bool {
		return order == game.OrderPin && hero.Pinned || order == game.OrderSurround && hero.CutOff
	}
	switch {
	case len(step.Plan.Activations) == 0 && !slices.ContainsFunc(s.Heroes(), snared):
		return Advice{}
	case order == game.OrderGangUp:
		return judgeGangUp(s, step.Plan.Group)
	}
	return note(order.Title()+" answered", "It worked: nobody was trapped. %s", whyUntrapped(s, order))
}

func whyUntrapped(s *game.State, order game.Order) string {
	for _, hero := range s.Heroes() {
		switch {
		case len(s.Heroes()) == 1:
			return "A hero with no friend on the board never is."
		case order == game.OrderPin && hero.Pinned:
			return "The " + hero.Name + " is held, but stands apart, and so has room to move."
		case order == game.OrderSurround && hero.CutOff:
			return "The " + hero.Name + " is cut off, but has a friend at hand."
		}
	}
	if order == game.OrderPin {
		return "No arc holds a hero."
	}
	return "Every hero still has a way out."
}

// judgeGangUp goes by how many of the order's figures could get at its first choice.
func judgeGangUp(s *game.State, group *ai.Group) Advice {
	hero, crowd := s.Figure(group.Ranking[0]), group.Counts[0]
	if crowd >= mob {
		return note("Ganged up on", "The %s was ranked first, and had room for %d foes round it, who all gain dice. "+
			"Walls and friends take such squares away.", hero.Name, crowd).marking(hero.At)
	}
	shield := ""
	if more := s.Plight(&hero).Shielded; more > 0 {
		shield = " A friend in better Armour shields it, for " + dice(more) + " in defence."
	}
	reached := "only " + words.Count(crowd, "foe")
	if crowd == 0 {
		reached = "no foe"
	}
	return note("Gang Up answered", "It worked: the %s was ranked first, but %s could get at it.%s",
		hero.Name, reached, shield).marking(hero.At)
}
