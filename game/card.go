package game

import (
	"errors"
	"slices"
	"strings"
)

// Order is what a card tells the Overlord's figures to do.
type Order string

// The orders of the built-in decks. The rules leave it to the AI to carry one out.
const (
	OrderAttack   Order = "attack"
	OrderSupport  Order = "support"
	OrderSurround Order = "surround"
	OrderGangUp   Order = "gang-up"
	OrderPin      Order = "pin"
)

var orders = []Order{OrderAttack, OrderSupport, OrderSurround, OrderGangUp, OrderPin}

// Title is the order's name for a player: "gang-up" is "Gang Up".
func (o Order) Title() string {
	words := strings.Split(string(o), "-")
	for i, word := range words {
		words[i] = capitalised(word)
	}
	return strings.Join(words, " ")
}

// Orders lists the orders on the library's cards, as they first appear.
func (l *Library) Orders() []Order {
	var listed []Order
	for _, card := range l.allCards() {
		if !slices.Contains(listed, card.Order) {
			listed = append(listed, card.Order)
		}
	}
	return listed
}

func (l *Library) allCards() []Card {
	cards := l.Cards
	for _, o := range l.Overlords {
		cards = extended(cards, o.Cards...)
	}
	return cards
}

const maxCommands = 99

// Card is an order card.
type Card struct {
	Number    int         `json:"number"`
	Order     Order       `json:"order"`
	Threats   []Condition `json:"threats"`
	Interrupt bool        `json:"interrupt,omitempty"`
}

func (c Card) validate() error {
	for i, threat := range c.Threats {
		if err := oneOf("a threat", threat, conditions); err != nil {
			return err
		}
		if slices.Contains(c.Threats[:i], threat) {
			return errors.New("the threat " + string(threat) + " is listed twice")
		}
	}
	return between("number", c.Number, 1, maxCommands)
}

// drawCard takes the top order card. The discards are all the cards but the one
// in play, so an empty deck is shuffled anew from those.
func (s *State) drawCard() Card {
	o := &s.now.Overlord
	if len(o.Deck) == 0 {
		o.Deck = shuffled(&s.now.Dice, slices.Concat(s.now.Library.Cards, s.overlordType().Cards))
	}
	card := o.Deck[0]
	o.Deck = o.Deck[1:]
	return card
}

func (s *State) overlordType() Overlord {
	overlord, _ := s.now.Library.Overlord(s.now.Brief.Overlord)
	return overlord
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

func (s *State) beginOverlordsTurn() { s.playCard(s.drawCard(), s.now.Brief.Commands, FirstCard) }

// afterCard goes on from a card that has been played to its end.
func (s *State) afterCard() {
	switch occasion := s.now.Overlord.Play.Occasion; {
	case s.now.Rehearsal:
		s.now.Phase = GameOver
	case occasion == Interrupting:
		for enemy := range s.enemies {
			enemy.Done = false
		}
		s.now.Phase = HeroPhase
	case occasion == FirstCard:
		card := s.drawCard()
		s.playCard(card, card.Number, SecondCard)
	case occasion == SecondCard:
		s.endRound()
	default:
		s.nextRound()
	}
}
