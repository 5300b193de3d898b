package game

import "slices"

// MaxOpening is the most orders in an adventure's Opening.
const MaxOpening = 12

// drawFaceUp takes the round's first card: one with the opening's next order if an
// enemy is awake to obey it, or else the top one.
func (s *State) drawFaceUp() Card {
	o := &s.now.Overlord
	awake := func(f *Figure) bool { return f.Side == Enemy && s.inPlay(f) && !f.Asleep }
	if len(o.Opening) == 0 || !s.some(awake) {
		return s.drawCard()
	}
	order := o.Opening[0]
	o.Opening = o.Opening[1:]
	wanted := func(card Card) bool { return card.Order == order }
	if !slices.ContainsFunc(o.Deck, wanted) {
		o.Deck = shuffled(&s.now.Dice, s.discards())
	}
	i := slices.IndexFunc(o.Deck, wanted)
	card := o.Deck[i]
	o.Deck = without(o.Deck, i)
	return card
}

// validateOpening holds the opening to the orders that this Overlord has a card for.
func (s *State) validateOpening() error {
	var held []Order
	for _, card := range slices.Concat(s.now.Library.Cards, s.overlordType().Cards) {
		if !slices.Contains(held, card.Order) {
			held = append(held, card.Order)
		}
	}
	opening := s.now.Overlord.Opening
	for _, order := range opening {
		if err := oneOf("an order of the opening", order, held); err != nil {
			return err
		}
	}
	return between("the length of the opening", len(opening), 0, MaxOpening)
}
