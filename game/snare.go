package game

import "slices"

// reviewSnares follows each command. While the figures of a Pin or a Surround are
// taking their places, it snares the heroes that they hold or cut off. At any
// time, it frees those that are held or cut off no longer.
func (s *State) reviewSnares() {
	if !s.now.Rules.Snares || s.now.Phase == GameOver {
		return
	}
	pinning, surrounding := s.closingIn(OrderPin), s.closingIn(OrderSurround)
	var free *escapes
	for hero := range s.heroes {
		if pinning || hero.Pinned {
			s.snare(hero, &hero.Pinned, OrderPin, s.Engaged(hero) && !hero.Has(Unpinnable))
		}
		if surrounding || hero.CutOff {
			if free == nil {
				free = s.escapes()
			}
			s.snare(hero, &hero.CutOff, OrderSurround, !free.from(hero.Base()) && !hero.Has(Wayfinder))
		}
	}
}

// closingIn reports whether the plan of a group order is being played.
func (s *State) closingIn(order Order) bool {
	play := s.now.Overlord.Play
	return s.playingCard() == nil && play.Card.Order == order && play.Ranking != nil && play.Step.ordered()
}

func (s *State) snare(hero *Figure, snared *bool, by Order, now bool) {
	if *snared != now {
		*snared = now
		s.emit(Snared{Figure: hero.ID, By: by, Freed: !now})
	}
}

// springTraps ends the order of the face-up card. Each hero that it has caught
// standing wrongly takes a wound, with no roll.
func (s *State) springTraps() {
	play := s.now.Overlord.Play
	if play.Step != OrderStep || play.Occasion != FirstCard || play.Ranking == nil {
		return
	}
	for _, hero := range slices.Collect(s.those(s.standsWrongly)) {
		hero.Trapped = true
		s.emit(Trapped{Figure: hero.ID, By: play.Card.Order})
		if !s.harmless() {
			s.wound(hero)
		}
	}
}

// standsWrongly reports whether a Pin has pinned a hero next to a friend, which
// leaves it no room, or a Surround has cut it off from its friends as well.
func (s *State) standsWrongly(hero *Figure) bool {
	if hero.Charms.Guarded > 0 {
		return false
	}
	friends, together := 0, false
	for friend := range s.heroes {
		if friend.ID != hero.ID {
			friends++
			together = together || s.now.Grid.Touches(friend.Base(), hero.Base())
		}
	}
	switch s.now.Overlord.Play.Card.Order {
	case OrderPin:
		return hero.Standing() && hero.Pinned && together
	case OrderSurround:
		return hero.Standing() && hero.CutOff && friends > 0 && !together
	}
	return false
}
