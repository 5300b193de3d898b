package sandbox

import (
	"slices"
	"strconv"

	"unseen/game"
	"unseen/internal/position"
	"unseen/internal/tabletop"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/internal/ui/table/words"
)

// enemyTools is what the enemy answers: a card or, in a skirmish, the heroes' noise.
func (s *Screen) enemyTools(u *sheet.UI, r *kit.Rect) {
	if card := s.table.Position().Card; card != nil {
		s.cardTools(u, r, *card)
	} else {
		s.noiseTools(u, r)
	}
}

func (s *Screen) cardTools(u *sheet.UI, r *kit.Rect, card game.Card) {
	p := s.table.Position()
	pick := func(change func(*game.Card)) func() {
		return func() {
			changed := card
			change(&changed)
			s.try(tabletop.Pick(p, changed), nil)
		}
	}
	var orders, threats []sheet.Action
	for _, order := range s.library.Orders() {
		orders = append(orders, lit(order.Title(), card.Order == order, pick(func(c *game.Card) { c.Order = order })))
	}
	offerRow(u, row(r), orders...)

	line := row(r)
	stepper(u, line.CutLeft(line.W*0.42), "commands", strconv.Itoa(card.Number), func(by int) {
		pick(func(c *game.Card) { c.Number = max(1, c.Number+by) })()
	})
	line.CutLeft(2 * gap)
	interrupt := lit("Interrupt", card.Interrupt, pick(func(c *game.Card) { c.Interrupt = !c.Interrupt }))
	interrupt.Disabled = p.Progress.Second && !card.Interrupt
	interrupt.Tip = "Played between two heroes: every enemy is ready, and is ready again afterwards"
	offerRow(u, line, interrupt, sheet.Act("Skirmish", func() { s.try(tabletop.Skirmish(p), nil) }))

	for _, threat := range game.Weakest.Values() {
		toggle := pick(func(c *game.Card) { c.Threats = toggled(c.Threats, threat) })
		threats = append(threats, lit(words.Capital(string(threat)), slices.Contains(card.Threats, threat), toggle))
	}
	half := len(threats) / 2
	line = row(r)
	u.Label(line.CutLeft(line.W/4), "Goes for", kit.Heading.Sized(14).Aligned(kit.Centre))
	offerRow(u, line, threats[:half]...)
	offerRow(u, row(r), threats[half:]...)
}

// toggled is a list with an element taken out, or added if it was not there.
func toggled[T comparable](list []T, element T) []T {
	if i := slices.Index(list, element); i >= 0 {
		return slices.Delete(slices.Clone(list), i, i+1)
	}
	return append(slices.Clip(list), element)
}

// speaker is the hero that the player speaks of: the selected one, or else the first that has yet to act.
func (s *Screen) speaker(p position.Position) (game.Figure, bool) {
	heroes := slices.Concat(tabletop.Waiting(p, game.Hero), p.Side(game.Hero))
	if len(heroes) == 0 {
		return game.Figure{}, false
	}
	return heroes[max(0, slices.IndexFunc(heroes, func(f game.Figure) bool { return f.Name == s.selected }))], true
}

func (s *Screen) noiseTools(u *sheet.UI, r *kit.Rect) {
	p := s.table.Position()
	hero, found := s.speaker(p)
	var heroes, deeds []sheet.Action
	for _, f := range p.Side(game.Hero) {
		heroes = append(heroes, lit(f.Name, f.Name == hero.Name, func() { s.selected = f.Name }))
	}
	offerRow(u, row(r), heroes...)

	say := func(label string, on bool, did game.Deeds) sheet.Action {
		a := lit(label, on, func() {
			s.selected = hero.Name
			s.table.Say(hero.Name, did)
		})
		a.Disabled = !found
		return a
	}
	// A new turn replaces the deeds of the last, and a turn under way gathers them.
	soFar := hero.Did
	if !hero.Done {
		soFar = 0
	}
	deeds = append(deeds, say("Nothing", found && hero.Did == 0, 0))
	for _, deed := range position.Deeds {
		if label := deedLabels[deed.Word]; label != "" && (deed.Did != game.Crept || p.Rules == game.Standard) {
			deeds = append(deeds, say(label, hero.Did&deed.Did != 0, soFar^deed.Did))
		}
	}
	half := len(deeds) / 2
	offerRow(u, row(r), deeds[:half]...)
	offerRow(u, row(r), deeds[half:]...)
	overlord := func() { s.try(tabletop.OverlordsCard(p, *tabletop.EmptyRoom().Card), nil) }
	offerRow(u, row(r), sheet.Act("End round", s.table.EndRound), sheet.Act("Overlord", overlord))
}

// deedLabels leaves out a charge, which is a walk and a fight.
var deedLabels = map[string]string{
	"creep": "Crept", "walk": "Walked", "run": "Ran", "shoot": "Shot or cast", "fight": "Fought", "smash": "Smashed",
}
