package game

import "slices"

// FaceUp is the card that the Overlord will play first in this round, if it lies
// face up. It gives the commands of the Brief, whatever its number.
func (s *State) FaceUp() (Card, bool) {
	if card := s.now.Overlord.FaceUp; card != nil {
		return *card, true
	}
	return Card{}, false
}

// Deck lists the order cards that are still to be drawn, sorted by order and number.
func (s *State) Deck() []Card {
	deck := slices.Concat(s.now.Overlord.Deck, s.unread)
	slices.SortFunc(deck, compareCards)
	return deck
}

// drawCard takes the top order card.
func (s *State) drawCard() Card {
	o := &s.now.Overlord
	if len(o.Deck) == 0 {
		o.Deck = shuffled(&s.now.Dice, s.discards())
	}
	card := o.Deck[0]
	o.Deck = o.Deck[1:]
	return card
}

// discards is every card of this Overlord's deck but one that lies face up.
func (s *State) discards() []Card {
	printed := slices.Concat(s.now.Library.Cards, s.overlordType().Cards)
	cards := make([]Card, 0, len(printed))
	for _, card := range printed {
		card.Number = s.numberOf(card)
		for range 1 + s.now.Rules.Copies[card.Order] {
			cards = append(cards, card)
		}
	}
	faceUp, dealt := s.FaceUp()
	i := slices.IndexFunc(cards, func(card Card) bool { return compareCards(card, faceUp) == 0 })
	if dealt && i >= 0 && len(cards) > 1 {
		return without(cards, i)
	}
	return cards
}

// numberOf gives a group order enough commands to move a group, but no more than the Overlord has in a turn.
func (s *State) numberOf(card Card) int {
	if !card.Order.forGroup() {
		return card.Number
	}
	least := min(s.now.Rules.GroupNumber, s.now.Brief.Commands)
	if card.Interrupt {
		least--
	}
	return max(card.Number, least)
}

func (s *State) overlordType() Overlord {
	overlord, _ := s.now.Library.Overlord(s.now.Brief.Overlord)
	return overlord
}

// deal begins a round against the Overlord.
func (s *State) deal() {
	if s.now.Rules.FaceUp {
		card := s.drawFaceUp()
		s.now.Overlord.FaceUp = &card
		s.emit(CardDealt{Card: card, Commands: s.now.Brief.Commands})
	}
}

// drawBetweenHeroes turns the card that comes between two heroes' turns.
func (s *State) drawBetweenHeroes() {
	o, card := &s.now.Overlord, s.drawCard()
	if !card.Interrupt && o.KeptInterrupts == 0 {
		s.emit(CardDrawn{Card: card})
		return
	}
	o.KeptInterrupts = max(0, o.KeptInterrupts-1)
	s.playCard(card, card.Number, Interrupting)
}

func (s *State) beginOverlordsTurn() {
	card, dealt := s.FaceUp()
	if dealt {
		s.now.Overlord.FaceUp = nil
		s.now.Overlord.PlayedAt = s.now.Serial
	} else {
		card = s.drawCard()
	}
	s.playCard(card, s.now.Brief.Commands, FirstCard)
}

// afterCard goes on from a card that has been played to its end.
func (s *State) afterCard() {
	play := s.now.Overlord.Play
	if s.now.Rehearsal {
		s.now.Phase = GameOver
		return
	}
	if play.Left == play.Commands && play.Occasion != Interrupting {
		s.hastenBand()
	}
	switch play.Occasion {
	case Interrupting:
		s.resumeHeroes()
	case FirstCard:
		card := s.drawCard()
		s.playCard(card, card.Number, SecondCard)
	case SecondCard:
		s.endRound()
	default:
		s.nextRound()
	}
}

// resumeHeroes ends an interrupt, which may have downed the last hero that was still to act.
func (s *State) resumeHeroes() {
	for enemy := range s.enemies {
		enemy.Done = false
	}
	s.now.Phase = HeroPhase
	if s.heroesToAct() == 0 {
		s.beginOverlordsTurn()
	}
}
