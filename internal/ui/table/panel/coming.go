package panel

import (
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/canvas"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/stage"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

// Coming is the strip above the board that says what the enemy has in store: the face-up card with
// what it would do, the band that is on its way, and the deck.
type Coming struct {
	// Deck opens the list of the cards that are left, and Band looks at where the band will arrive.
	Deck, Band func()
}

// Show draws the strip, if the layout has one.
func (c Coming) Show(u *kit.UI, l Layout, subject canvas.Subject) {
	r, st := l.coming, subject.Stage
	if r.Empty() {
		return
	}
	u.Panel(r)
	r = r.Inset(5)
	c.buttons(u, &r, st.State, l.compact)
	card := st.FaceUp
	if card == nil {
		card = st.Card
	}
	if card == nil {
		return
	}
	art := r.CutLeft(min(r.H*1.5, 60))
	u.Tip(art, cardTip(card))
	u.Picture(u.Image("card-"+string(card.Card.Order)), art.Centred(art.W, art.W/1.5), kit.Look{})
	view.Medal(u, art.At(0, 0).Add(kit.Pt(7, 8)), 8, fmt.Sprint(card.Commands), kit.Gold)
	r.CutLeft(8)
	cardHeading(u, r.CutTop(min(19, r.H/2)), card, card == st.FaceUp)
	omenLine(u, r, subject, card)
}

func (c Coming) buttons(u *kit.UI, r *kit.Rect, s *game.State, compact bool) {
	width := 66.0
	if compact {
		width = 42
	}
	deck := kit.Button{Label: "Deck", Icon: "icon-deck", IconOnly: true, Keys: Keys(ebiten.KeyN),
		Tip: "What is left in the Overlord's deck"}
	place := r.CutRight(width)
	Control{Button: deck, Do: c.Deck}.show(u, place)
	view.Medal(u, place.At(1, 1).Sub(kit.Pt(9, 9)), 8, fmt.Sprint(len(s.Deck())), kit.Muted)
	r.CutRight(4)
	band, announced := s.Band()
	if !announced {
		return
	}
	place = r.CutRight(width)
	look := kit.Button{Label: "Band", Icon: "icon-band", IconOnly: true, Tip: words.Band(s, band)}
	Control{Button: look, Do: c.Band}.show(u, place)
	view.Medal(u, place.At(1, 1).Sub(kit.Pt(9, 9)), 8, fmt.Sprint(band.Due), view.BandColour(u, band))
	r.CutRight(4)
}

func cardTip(card *stage.Card) string {
	return fmt.Sprintf("%s, with %s. %s\n%s", card.Card.Order.Title(), words.Count(card.Commands, "command"),
		card.Gist(), cardRules)
}

// cardHeading names a card, whom it threatens and its answer. Where room is short, only its colour says
// that it is coming, and the answer is left to its tip.
func cardHeading(u *kit.UI, r kit.Rect, card *stage.Card, coming bool) {
	const lead, space = "Coming: ", 8
	title, style := card.Card.Order.Title(), kit.Heading.Sized(15.5)
	threats, small := card.Threats(), kit.Small.Sized(12)
	if coming {
		style.Colour = explain.Spectral
	}
	if coming && u.Width(lead+title, style)+space+u.Width(threats, small) <= r.W {
		title = lead + title
	}
	u.Label(r.CutLeft(min(r.W, u.Width(title, style)+space)), title, style)
	answer, advice := card.Answer(), kit.Strong.Sized(13).In(kit.Gold)
	if width := u.Width(answer, advice) + space; answer != "" && width+u.Width(threats, small) <= r.W {
		u.Label(r.CutLeft(width), answer, advice)
	}
	u.Label(r, threats, u.Fitted(threats, r.W, 8, small))
}

// omenLine writes what the card would do or, when no omen is on show, what its order is for.
func omenLine(u *kit.UI, r kit.Rect, subject canvas.Subject, card *stage.Card) {
	line, style := card.Gist(), kit.Body.Sized(14).In(kit.Muted)
	if sight := subject.Sight; sight.Omen != nil {
		line = sight.Line
		switch {
		case sight.Stale:
		case sight.Traps():
			style.Colour = kit.Mix(u.Palette.Bad, kit.White, 0.3)
		default:
			style.Colour = kit.Ivory
		}
	}
	line = firstClauses(u, line, r, style.Sized(12))
	for style.Size > 9 && u.Height(line, r.W, style) > r.H {
		style.Size -= 0.5
	}
	u.Text(r, line, style)
}

// firstClauses is as many of a line's clauses as fit, and at least one. The heroes' cards have the rest.
func firstClauses(u *kit.UI, line string, r kit.Rect, style kit.Style) string {
	for u.Height(line, r.W, style) > r.H && strings.Contains(line, "; ") {
		line = line[:strings.LastIndex(line, "; ")] + "…"
	}
	return line
}
