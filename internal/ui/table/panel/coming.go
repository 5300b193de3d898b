package panel

import (
	"cmp"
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

// comingMargin is the room round what the strip holds.
const comingMargin = 3

// Show draws the strip, if the layout has one. It grows if its sentence needs that.
func (c Coming) Show(u *kit.UI, l Layout, subject canvas.Subject) {
	const headingHeight, artWidth = 18, 60
	st := subject.Stage
	if l.coming.Empty() {
		return
	}
	card := cmp.Or(st.FaceUp, st.Card)
	r, buttonWidth := l.coming.Inset(comingMargin), 66.0
	if l.compact || r.W < 560 {
		buttonWidth = u.Finger()
	}
	buttons := c.buttons(u, st.State)
	row := r.CutRight(float64(len(buttons)) * (buttonWidth + 4))
	var art kit.Rect
	if r.W > 280 {
		art = r.CutLeft(artWidth).Pad(2, 0)
	}
	r.CutLeft(6)
	heading := r.CutTop(headingHeight)
	whole, style := omenLine(u, subject, card)
	line, style := fitWords(u, whole, r, style)
	strip := l.coming
	strip.H += max(0, u.Height(line, r.W, style)-r.H)
	u.Panel(strip)
	l.Stand(strip)
	for _, b := range buttons {
		place := row.CutRight(buttonWidth)
		row.CutRight(4)
		b.show(u, place)
		view.Medal(u, place.At(1, 1).Sub(kit.Pt(9, 9)), 8, fmt.Sprint(b.count), b.colour)
	}
	if card == nil {
		return
	}
	u.Tip(heading.Union(art), cardTip(card))
	u.Tip(r, whole)
	if !art.Empty() {
		u.Picture(u.Image("card-"+string(card.Card.Order)), art.Centred(art.W, art.W/1.5), kit.Look{})
	}
	view.Medal(u, heading.CutLeft(20).Centre().Sub(kit.Pt(2, 0)), 7, fmt.Sprint(card.Commands), kit.Gold)
	cardHeading(u, heading, card, card == st.FaceUp)
	u.Text(r, line, style)
}

// A counter is a button with a number on it.
type counter struct {
	Control
	count  int
	colour kit.Colour
}

// buttons are the deck and the band, from the right.
func (c Coming) buttons(u *kit.UI, s *game.State) []counter {
	deck := kit.Button{Label: "Deck", Icon: "icon-deck", IconOnly: true, Keys: Keys(ebiten.KeyN),
		Tip: "What is left in the Overlord's deck"}
	buttons := []counter{{Control{Button: deck, Do: c.Deck}, len(s.Deck()), kit.Muted}}
	if band, announced := s.Band(); announced {
		look := kit.Button{Label: "Band", Icon: "icon-band", IconOnly: true, Tip: words.Band(s, band)}
		buttons = append(buttons, counter{Control{Button: look, Do: c.Band}, band.Due, view.BandColour(u, band)})
	}
	return buttons
}

func cardTip(card *stage.Card) string {
	gist := fmt.Sprintf("%s, with %s. %s %s", card.Card.Order.Title(), words.Count(card.Commands, "command"),
		card.Gist(), card.Answer())
	return gist + "\n" + card.Threats() + "\n" + cardRules
}

// cardHeading names a card, whom it threatens and its answer. Where room is short, only its colour says
// that it is coming, and the rest is left to its tip.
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
	if u.Width(threats, small.Sized(10)) <= r.W {
		u.Label(r, threats, small)
	}
}

// omenLine says what the card would do or, when no omen is on show, what its order is for.
func omenLine(u *kit.UI, subject canvas.Subject, card *stage.Card) (string, kit.Style) {
	sight, style := subject.Sight, kit.Body.Sized(14).In(kit.Muted)
	switch {
	case card == nil:
		return "", style
	case sight.Omen == nil:
		return card.Gist(), style
	case sight.Stale:
	case sight.Traps():
		style.Colour = kit.Mix(u.Palette.Bad, kit.White, 0.3)
	default:
		style.Colour = kit.Ivory
	}
	return sight.Line, style
}

// fitWords is a line in the largest style that it can have in r. One that is too long for the smallest gets two
// rows, and then loses whole clauses from its end, but never its first. The heroes' cards and the tip have the rest.
func fitWords(u *kit.UI, line string, r kit.Rect, style kit.Style) (string, kit.Style) {
	const least = 11
	overflows := func(text string) bool { return u.Height(text, r.W, style) > r.H }
	for style.Size > least && overflows(line) {
		style.Size -= 0.5
	}
	r.H = max(r.H, 2*style.LineHeight())
	clauses := strings.Split(line, "; ")
	for kept := len(clauses) - 1; kept > 0 && overflows(line); kept-- {
		line = strings.Join(clauses[:kept], "; ") + "; and more."
	}
	return line, style
}
