package panel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/words"
)

// A pile is the cards of one order that are left in the deck.
type pile struct {
	order      game.Order
	numbers    []string
	interrupts int
}

// pilesOf sorts a deck by order. An order with no card left has an empty pile.
func pilesOf(s *game.State) (piles []pile) {
	for _, order := range s.Library().Orders() {
		p := pile{order: order}
		for _, card := range slices.DeleteFunc(s.Deck(), func(c game.Card) bool { return c.Order != order }) {
			p.numbers = append(p.numbers, fmt.Sprint(card.Number))
			if card.Interrupt {
				p.interrupts++
			}
		}
		piles = append(piles, p)
	}
	return piles
}

// Deck covers the window with what is left in the Overlord's deck, and reports whether the player closes it.
func Deck(u *kit.UI, s *game.State, scroll *kit.Scroll) (closed bool) {
	const rowHeight = 60
	piles := pilesOf(s)
	r := u.Dialog("The Overlord's deck", 440, float64(len(piles))*rowHeight+220)
	closed = u.Button(r.CutBottom(u.Finger()), kit.Button{Label: "Close", Primary: true, Keys: Keys(ebiten.KeyN)})
	r.CutBottom(6)
	u.Scroll(r, scroll, func(r kit.Rect) float64 {
		top := r.Y
		u.Flow(&r, deckSummary(piles), kit.Body.Sized(13.5).Aligned(kit.Centre))
		r.CutTop(6)
		for _, p := range piles {
			p.show(u, &r)
		}
		return r.Y - top
	})
	return closed
}

func deckSummary(piles []pile) string {
	cards, interrupts := 0, 0
	for _, p := range piles {
		cards, interrupts = cards+len(p.numbers), interrupts+p.interrupts
	}
	if cards == 0 {
		return "The deck is empty. The next draw shuffles the discards."
	}
	return fmt.Sprintf("%s left, with %s. One card is drawn between two heroes' turns, and is played only if "+
		"it interrupts. One more follows the face-up card.",
		words.Count(cards, "card"), words.Count(interrupts, "interrupt"))
}

// show cuts the pile's row off the top of r.
func (p pile) show(u *kit.UI, r *kit.Rect) {
	look, ink, numbers := kit.Look{}, kit.Ivory, "Commands: "+strings.Join(p.numbers, ", ")
	if len(p.numbers) == 0 {
		look.Tint, ink, numbers = kit.Fade(kit.Muted, 0.4), kit.Muted, "None left"
	}
	row := *r
	u.Picture(u.Image("card-"+string(p.order)), kit.R(row.X, row.Y, 69, 46), look)
	row.CutLeft(79)
	u.Flow(&row, fmt.Sprintf("%d × %s", len(p.numbers), p.order.Title()), kit.Strong.Sized(15).In(ink))
	u.Flow(&row, numbers, kit.Small.Sized(12))
	if p.interrupts > 0 {
		line := row.CutTop(17)
		u.Sprite("icon-bolt", line.CutLeft(18))
		u.Label(line, words.Count(p.interrupts, "interrupt"), kit.Strong.Sized(12).In(u.Palette.Warning))
	}
	r.CutTop(max(46, row.Y-r.Y) + 6)
}
