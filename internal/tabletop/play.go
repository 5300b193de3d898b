package tabletop

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unseen/game"
	"unseen/internal/position"
)

// deck is all the cards of a position's Overlord.
func (t *Table) deck(p position.Position) []game.Card {
	room := EmptyRoom()
	room.Overlord, room.Rules, room.Commands = p.Overlord, p.Rules, commands(p)
	s, _ := Board(room, t.library) // the table has been checked with those terms
	return s.FullDeck()
}

func commands(p position.Position) int { return cmp.Or(p.Commands, usualCommands) }

// undrawn lists the places in the deck of the cards that are still in it.
func undrawn(p position.Position, deck []game.Card) (places []int) {
	for place := range deck {
		if !slices.Contains(p.Progress.Drawn, place) {
			places = append(places, place)
		}
	}
	return places
}

// CardsLeft counts the cards in the deck.
func (t *Table) CardsLeft() int { return len(undrawn(t.Position(), t.deck(t.Position()))) }

// take draws a card, from a deck that is shuffled when it runs out.
func (t *Table) take(p *position.Position) game.Card {
	deck := t.deck(*p)
	if len(undrawn(*p, deck)) == 0 {
		p.Progress.Drawn = nil
	}
	left := undrawn(*p, deck)
	place := left[t.dice.IntN(len(left))]
	p.Progress.Drawn = append(slices.Clip(p.Progress.Drawn), place)
	return deck[place]
}

// OverlordsCard is the position with a card as the Overlord's next in its own turn. The first has the Overlord's
// commands whatever its number, and lies face up under the standard rules.
func OverlordsCard(p position.Position, card game.Card) position.Position {
	card.Interrupt = false
	if !p.Progress.Second {
		card.Number = commands(p)
	}
	p.Card, p.Turn, p.Progress.Aside = &card, "", nil
	p.FaceUp = !p.Progress.Second && p.Rules == game.Standard
	return p
}

// Pick is the position with its card changed by hand.
func Pick(p position.Position, card game.Card) position.Position {
	switch {
	case card.Interrupt && !p.Interrupts():
		p.Progress.Aside = p.Card
	case !card.Interrupt && p.Interrupts() && p.Progress.Aside != nil:
		return OverlordsCard(p, *p.Progress.Aside)
	case !card.Interrupt && !p.Progress.Second:
		p.Commands = card.Number
	}
	p.Card = &card
	return p
}

// Skirmish is the position with the skirmish AI in place of the Overlord.
func Skirmish(p position.Position) position.Position {
	p.Card, p.FaceUp, p.Progress.Aside, p.Progress.Second = nil, false, nil, false
	return p
}

// Draw draws the Overlord's next card.
func (t *Table) Draw() {
	p := t.Position()
	card := t.take(&p)
	t.advance(OverlordsCard(p, card), "The Overlord draws "+card.Order.Title()+".")
}

// Waiting lists the figures of a side that have yet to act.
func Waiting(p position.Position, side game.Side) []game.Figure {
	return slices.DeleteFunc(p.Side(side), func(f game.Figure) bool { return f.Done })
}

func acted(p position.Position, id string) position.Position {
	return p.With(func(f *game.Figure) { f.Done = f.Done || f.Name == id })
}

// EndTurn ends a hero's turn against the Overlord. Between two heroes a card is drawn, which is played only if it
// interrupts. After the last, the first card is drawn, unless it lies face up.
func (t *Table) EndTurn(hero string) {
	p, news := acted(t.Position(), hero), hero+" has acted. "
	if len(Waiting(p, game.Hero)) == 0 {
		if !p.FaceUp {
			card := t.take(&p)
			p = OverlordsCard(p, card)
		}
		t.advance(p, news+"It is the Overlord's turn, and its first card is "+p.Card.Order.Title()+".")
		return
	}
	card := t.take(&p)
	if card.Interrupt {
		t.advance(Pick(p, card), news+"The Overlord interrupts with "+card.Order.Title()+"!")
	} else {
		t.advance(p, news+"The card between heroes is no interrupt.")
	}
}

// Say records a hero's turn in a skirmish.
func (t *Table) Say(hero string, did game.Deeds) {
	t.Set(acted(t.Position(), hero).With(func(f *game.Figure) {
		if f.Name == hero {
			f.Did = did
		}
	}))
}

// DrawToken draws from a skirmish's bag, which has a token for each figure that has not acted.
// Those of enemies with nothing to react to pass, and an empty bag ends the round.
func (t *Table) DrawToken() error {
	p := t.Position()
	p.Turn = ""
	s, err := p.Rehearse(t.Setup())
	if err != nil {
		return err
	}
	heroes := len(Waiting(p, game.Hero))
	for enemies := Waiting(p, game.Enemy); heroes+len(enemies) > 0; enemies = enemies[1:] {
		if t.dice.IntN(heroes+len(enemies)) < heroes {
			t.advance(p, "A hero's token: take a turn with any hero, and say what it did.")
			return nil
		}
		enemy := enemies[0]
		if s.Mind(game.FigureID(p.Index(enemy.Name))).Choice != game.ReactHold || enemy.Lead != nil {
			p.Turn = enemy.Name
			t.advance(p, "The token of "+enemy.Name+".")
			return nil
		}
		p = acted(p, enemy.Name)
	}
	t.endRound(p, "The bag is empty.")
	return nil
}

// EndRound ends the round at once.
func (t *Table) EndRound() { t.endRound(t.Position(), "") }

func (t *Table) endRound(p position.Position, news string) {
	p = p.With(func(f *game.Figure) { *f = position.Portable(f.Rested(), t.library) })
	p.Turn, p.Progress.Second, p.Progress.Round = "", false, max(1, p.Progress.Round)+1
	begins := fmt.Sprintf("Round %d begins.", p.Progress.Round)
	if p.Progress.Timed && p.Timer == 0 {
		begins = "The timer has run out, so the heroes have lost."
	}
	p.Timer = max(0, p.Timer-1)
	if p.Card != nil {
		card := *p.Card
		if p.Rules == game.Standard {
			card = t.take(&p)
			begins += " " + card.Order.Title() + " lies face up."
		}
		p = OverlordsCard(p, card)
	}
	t.advance(p, strings.TrimSpace(news+" "+begins))
}
