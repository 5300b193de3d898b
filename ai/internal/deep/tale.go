package deep

import "unseen/game"

// A tale is the things in a play-out that a reason could speak of.
type tale []incident

type incident struct {
	topic
	// share is the thousandths of it that were to be expected.
	share int
}

// A topic is a kind of incident with the figure that it befell, and the order behind it if that lay face up.
type topic struct {
	kind   incidentKind
	figure game.FigureID
	order  game.Order
	// by is the hero that struck a foe.
	by game.FigureID
}

type incidentKind int

const (
	struck incidentKind = iota
	struckFreely
	trapped
	imperilled
	downed
	found
	foeStruck
	won
)

// orderInPlay is the order of the face-up card while the Overlord plays it, and otherwise "".
func orderInPlay(s *game.State) game.Order {
	if s.Phase() != game.EnemyPhase || s.Play().Occasion != game.FirstCard || s.Brief().Rules == game.Classic {
		return ""
	}
	return s.Play().Card.Order
}

func (t *tale) note(s *game.State, order game.Order, event game.Event) {
	add := func(about topic, share int) { *t = append(*t, incident{about, share}) }
	switch e := event.(type) {
	case game.Attacked:
		about := topic{kind: struck, figure: e.Target, order: order}
		if s.Figures()[e.Target].Side == game.Enemy {
			about = topic{kind: foeStruck, figure: e.Target, by: e.Figure}
		} else if e.FreeStrike {
			about = topic{kind: struckFreely, figure: e.Target}
		}
		add(about, e.Odds.Chance().PerMille())
	case game.Trapped:
		add(topic{kind: trapped, figure: e.Figure, order: e.By}, Certain)
	case game.PerilFell:
		for _, hero := range s.Party() {
			if e.Peril.Catches(hero.At) {
				add(topic{kind: imperilled, figure: hero.ID}, Certain*e.Peril.Wounds)
			}
		}
	case game.Departed:
		if s.Figures()[e.Figure].Side == game.Hero && e.Fate != game.Exited {
			add(topic{kind: downed, figure: e.Figure}, Certain)
		}
	case game.Roused:
		if e.Sense == game.Seen {
			add(topic{kind: found, figure: e.Hero}, Certain)
		}
	case game.Ended:
		if e.Outcome == game.Victory {
			add(topic{kind: won, figure: game.Nobody}, Certain)
		}
	}
}
