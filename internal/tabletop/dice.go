package tabletop

import (
	"fmt"
	"slices"
	"strings"

	"unseen/game"
	"unseen/internal/position"
)

// Accept carries out the plan of the card or the turn, as far as its first attack.
func (t *Table) Accept() error {
	p := t.Position()
	p.Progress.Accepted, p.Progress.Hits = true, nil
	return t.resolve(p, "")
}

// Tell gives the hits of the attack that waits, and goes on to the next.
func (t *Table) Tell(hits int) error { return t.tell(hits, "") }

func (t *Table) tell(hits int, news string) error {
	p := t.Position()
	p.Progress.Hits = append(slices.Clip(p.Progress.Hits), hits)
	return t.resolve(p, news)
}

// Roll is Tell with the game's dice.
func (t *Table) Roll(odds game.Odds) error {
	pool := func(dice int) []int {
		faces := make([]int, dice)
		for i := range faces {
			faces[i] = 1 + t.dice.IntN(6)
		}
		slices.SortFunc(faces, func(a, b int) int { return b - a })
		return faces
	}
	roll := game.Roll{Attack: pool(odds.Attack), Defence: pool(odds.Defence), Armour: odds.Armour}
	rolled := fmt.Sprintf("Rolled %v against %v.", roll.Attack, roll.Defence)
	return t.tell(roll.Hits(), strings.NewReplacer("[", "", "]", "").Replace(rolled))
}

// Brace has a hero give up its turn, for a better defence against the attack that waits.
func (t *Table) Brace(hero string) {
	t.Set(acted(t.Position(), hero).With(func(f *game.Figure) { f.Braced = f.Braced || f.Name == hero }))
}

func (t *Table) resolve(p position.Position, news string) error {
	s, err := position.Resolve(p, t.Setup())
	if err != nil {
		return err
	}
	if s.Pending != nil {
		t.advance(p, news)
		return nil
	}
	next, news := s.Next(), strings.TrimSpace(news+" "+Outcome(s)+t.departures(s))
	switch {
	case s.HeroesLost():
		t.advance(next, news+" The heroes have lost.")
	case p.Interrupts():
		t.advance(afterInterrupt(next), news+" The heroes go on.")
	case p.Card != nil && !p.Progress.Second:
		t.secondCard(next, news)
	case p.Card != nil || !slices.ContainsFunc(next.Figures, func(f game.Figure) bool { return !f.Done }):
		t.endRound(next, news)
	default:
		t.advance(next, news)
	}
	return nil
}

// departures tells of the moves that the dice have changed, which the player has not been shown.
func (t *Table) departures(played position.Solution) (text string) {
	planned, err := position.Solve(played.Position, t.Setup())
	if err != nil {
		return ""
	}
	for _, f := range played.After.Enemies() {
		if meant := planned.After.Figure(f.ID); meant.At != f.At || meant.Facing != f.Facing {
			text += " After the dice, " + f.Name + " ends where it now stands, and not as planned."
		}
	}
	return text
}

// afterInterrupt readies the enemies again, and takes up the card that was put aside.
func afterInterrupt(p position.Position) position.Position {
	p = p.With(func(f *game.Figure) { f.Done = f.Done && f.Side == game.Hero })
	if p.Progress.Aside != nil {
		return OverlordsCard(p, *p.Progress.Aside)
	}
	return OverlordsCard(p, *p.Card)
}

func (t *Table) secondCard(p position.Position, news string) {
	p = p.With(func(f *game.Figure) { f.Done = f.Done || f.Side == game.Hero })
	p.Progress.Second = true
	card := t.take(&p)
	t.advance(OverlordsCard(p, card), strings.TrimSpace(news+" The second card is "+card.Order.Title()+"."))
}

// Outcome tells what a plan's dice have brought about so far.
func Outcome(s position.Solution) string {
	var sentences []string
	for _, event := range s.Events {
		switch e := event.(type) {
		case game.Moved, game.CardDrawn: // which the board shows
		case game.Attacked:
			hits := map[int]string{0: "no hit", 1: "1 hit"}[e.Roll.Hits()]
			if hits == "" {
				hits = fmt.Sprint(e.Roll.Hits(), " hits")
			}
			sentences = append(sentences,
				fmt.Sprintf("%s scores %s on %s.", s.After.Figure(e.Figure).Name, hits, s.After.Figure(e.Target).Name))
		default:
			sentences = append(sentences, s.After.Tell(event))
		}
	}
	return strings.Join(strings.Fields(strings.Join(sentences, " ")), " ")
}
