package game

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
			s.snare(hero, &hero.Pinned, OrderPin, s.Engaged(hero))
		}
		if surrounding || hero.CutOff {
			if free == nil {
				free = s.escapes()
			}
			s.snare(hero, &hero.CutOff, OrderSurround, !free.from(hero.Base()))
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
