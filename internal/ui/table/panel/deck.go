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
func Deck(u *kit.UI, s *game.State) (closed bool) {
	const rowHeight = 50
	piles := pilesOf(s)
	r := u.Dialog("The Overlord's deck", 440, float64(len(piles))*rowHeight+210)
	closed = u.Button(r.CutBottom(40), kit.Button{Label: "Close", Primary: true, Keys: Keys(ebiten.KeyN)})
	u.Flow(&r, deckSummary(piles), kit.Body.Sized(13.5).Aligned(kit.Centre))
	r = r.Pad(0, 6)
	height := min(rowHeight, r.H/float64(len(piles)))
	for _, p := range piles {
		p.show(u, r.CutTop(height).Pad(0, 2))
	}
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

func (p pile) show(u *kit.UI, r kit.Rect) {
	look, ink, numbers := kit.Look{}, kit.Ivory, "Commands: "+strings.Join(p.numbers, ", ")
	if len(p.numbers) == 0 {
		look.Tint, ink, numbers = kit.Fade(kit.Muted, 0.4), kit.Muted, "None left"
	}
	u.Picture(u.Image("card-"+string(p.order)), r.CutLeft(r.H*1.5), look)
	r.CutLeft(10)
	head := r.CutTop(r.H * 0.55)
	if p.interrupts > 0 {
		text, style := words.Count(p.interrupts, "interrupt"), kit.Strong.Sized(13).In(u.Palette.Warning)
		u.Label(head.CutRight(u.Width(text, style)+2), text, style)
		u.Sprite("icon-bolt", head.CutRight(22))
	}
	u.Label(head, fmt.Sprintf("%d × %s", len(p.numbers), p.order.Title()), kit.Strong.Sized(15).In(ink))
	u.Label(r, numbers, kit.Small.Sized(12))
}
