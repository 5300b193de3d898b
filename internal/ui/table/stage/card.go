package stage

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

// A Card is an order card on the table.
type Card struct {
	game.CardDrawn
	// Turned goes from 0, face down, to 1.
	Turned float64
	// Raised is set while it is held up over the board.
	Raised bool

	rules game.RuleSet
	// waiting is set while it lies face up.
	waiting bool
}

func faceUp(card game.Card, commands int) *Card {
	return &Card{CardDrawn: game.CardDrawn{Card: card, Commands: commands}, rules: game.Standard, waiting: true}
}

func (c *Card) is(card game.Card) bool {
	return c.Card.Order == card.Order && c.Card.Number == card.Number && slices.Equal(c.Card.Threats, card.Threats)
}

func (sc *script) turnOver(card *Card) {
	sc.cues.Sound("card")
	sc.during(380*ms, effect{run: func(t float64) { card.Turned = t }})
}

// dealCard lays the round's card face up.
func (sc *script) dealCard(e game.CardDealt) {
	sc.at(func() {
		sc.FaceUp = faceUp(e.Card, e.Commands)
		sc.turnOver(sc.FaceUp)
	})
}

// drawCard turns a card over. Under the classic rules, one that finds a figure ready holds the game
// up. Under the standard ones that is left to its first plan, which may never come.
func (sc *script) drawCard(e game.CardDrawn, played bool) {
	card := &Card{CardDrawn: e, rules: sc.step.After.Brief().Rules}
	sc.at(func() {
		sc.Card = card
		if sc.FaceUp != nil && e.Commands > 0 && !e.Interrupt {
			card.Turned, sc.FaceUp = 1, nil
			return
		}
		sc.turnOver(card)
	})
	if played && card.rules == game.Classic {
		sc.raiseCard(1400 * ms)
	}
}

// raiseCard holds the card up over the board.
func (sc *script) raiseCard(length time.Duration) {
	sc.add(beat{length: length, begin: func() { sc.Card.Raised, sc.Throw = true, nil }})
	sc.at(func() { sc.Card.Raised = false })
}

// introduceCard raises a card that the player has not seen coming, before its first command is spent.
func (sc *script) introduceCard() {
	s := sc.step.Before
	play := s.Play()
	fresh := play.Commands > 0 && play.Left == play.Commands && play.Raised == 0 && play.Occasion != game.FirstCard
	if fresh && s.Phase() == game.EnemyPhase && s.Brief().Rules != game.Classic {
		sc.raiseCard(1100 * ms)
	}
}

// CardShape is a card's height over its width.
const CardShape = 1.02

// Paint draws the card in r. A nil card is the back of the deck.
func (c *Card) Paint(u *kit.UI, r kit.Rect) {
	turned := 0.0
	if c != nil {
		turned = c.Turned
	}
	if u.Still {
		turned = math.Round(turned)
	}
	narrow := kit.Around(r.Centre(), max(6, r.W*math.Abs(math.Cos(turned*math.Pi))), r.H)
	u.Shadow(narrow, 10)
	if turned < 0.5 {
		u.Grained(narrow, 9, kit.Hex(0x4a2f78), kit.Hex(0x2b1a4a))
		u.Outline(narrow.Inset(2), 7, 2, kit.Bronze)
		u.Picture(u.Image("card-back"), kit.Around(r.Centre(), narrow.W*0.86, r.W*0.86/1.5), kit.Look{})
		return
	}
	u.Grained(narrow, 9, kit.Mix(kit.Parchment, kit.White, 0.3), kit.Parchment)
	u.Outline(narrow, 9, 1.5, kit.Ink)
	unit, squeeze := r.W/200, narrow.W/r.W
	inside := narrow.Pad(8*unit*squeeze, 8*unit)
	art := inside.CutTop(112 * unit)
	u.Picture(u.Image("card-"+string(c.Card.Order)), art, kit.Look{})
	u.Outline(art, 1, 1.5, kit.Ink)
	if squeeze > 0.97 {
		c.paintWords(u, art, inside, unit)
	}
}

func (c *Card) paintWords(u *kit.UI, art, inside kit.Rect, unit float64) {
	size := func(s kit.Style, points float64) kit.Style {
		return s.Sized(math.Round(points*unit*2) / 2).Aligned(kit.Centre)
	}
	ribbon := kit.R(art.X, art.Bottom()-30*unit, art.W, 30*unit)
	u.Gradient(ribbon, kit.Fade(kit.Black, 0.25), kit.Fade(kit.Black, 0.9))
	u.Label(ribbon, c.Card.Order.Title(), size(kit.Heading.In(kit.White), 24))
	number := c.Commands
	if number == 0 {
		number = c.Card.Number
	}
	view.Medal(u, art.At(0, 0).Add(kit.Pt(13*unit, 13*unit)), 16*unit, fmt.Sprint(number), kit.Gold)
	if c.Interrupt || c.Card.Interrupt && !c.waiting {
		u.Sprite("icon-bolt", kit.Around(art.At(1, 0).Add(kit.Pt(-15*unit, 17*unit)), 32*unit, 32*unit))
	}
	inside.CutTop(7 * unit)
	line := c.Threats()
	u.Label(inside.CutTop(20*unit), line, u.Fitted(line, inside.W, 8, size(kit.Strong.In(kit.Hex(0x8c2018)), 14)))
	inside.CutTop(4 * unit)
	gist := size(kit.Body.In(kit.Ink), 13.5)
	for gist.Size > 8 && u.Height(c.Gist(), inside.W, gist) > inside.H {
		gist.Size -= 0.5
	}
	u.Text(inside, c.Gist(), gist)
	if c.Commands == 0 {
		u.Gradient(art, kit.Fade(kit.Black, 0.72), kit.Fade(kit.Black, 0.3))
		u.Label(art.Move(0, -12*unit), "No interrupt: discarded", size(kit.Strong, 14))
	}
}

// conditionNames are for the conditions whose own names describe no hero.
var conditionNames = map[game.Condition]string{game.QuestCarrier: "quest hero"}

// Threats lists whom the card threatens, such as "Goes for: wounded, spellcaster".
func (c *Card) Threats() string {
	if len(c.Card.Threats) == 0 {
		return ""
	}
	var threats []string
	for _, condition := range c.Card.Threats {
		threats = append(threats, cmp.Or(conditionNames[condition], string(condition)))
	}
	return "Goes for: " + strings.Join(threats, ", ")
}

// snareGists are for the orders that do more under the standard rules.
var snareGists = map[game.Order]string{
	game.OrderPin:      "Hold the heroes in front arcs. Those held are pinned.",
	game.OrderSurround: "Bar the ways out. A hero left with none is cut off.",
}

// A riddle is what a group order threatens while it lies face up, and how to stand against it.
type riddle struct{ danger, answer string }

var riddles = map[game.Order]riddle{
	game.OrderPin:      {"Wounds a hero pinned next to a friend.", "Stand apart."},
	game.OrderSurround: {"Wounds a hero cut off alone.", "Keep a way out, or stand in pairs."},
	game.OrderGangUp:   {"Crowds one hero.", "Stand by a wall and a friend."},
}

// Answer says how to stand against a group order that lies face up. It is "" for any other card.
func (c *Card) Answer() string {
	if !c.waiting {
		return ""
	}
	return riddles[c.Card.Order].answer
}

// Gist says in brief what the card's order does, with its Answer if it has one.
func (c *Card) Gist() string {
	if answer := c.Answer(); answer != "" {
		return riddles[c.Card.Order].danger + " " + answer
	}
	if gist, snares := snareGists[c.Card.Order]; snares && c.rules != game.Classic {
		return gist
	}
	return explain.OrderOf(c.Card.Order).Gist
}

// Occasion says why the card was turned.
func (c *Card) Occasion() string {
	switch {
	case c.waiting:
		return "Coming: " + words.Count(c.Commands, "command")
	case c.Commands == 0:
		return "Drawn between heroes"
	case c.Interrupt:
		return "Interrupt! " + words.Count(c.Commands, "command")
	}
	return "Overlord: " + words.Count(c.Commands, "command")
}
