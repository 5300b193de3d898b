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

func (o Order) forGroup() bool { return o == OrderGangUp || o == OrderPin || o == OrderSurround }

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
