package deep

import (
	"cmp"
	"slices"
	"strings"

	"unseen/ai/internal/plan"
	"unseen/game"
)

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

// A merit is something in which one turn does better than another, for a figure or for Nobody.
type merit struct {
	words  string
	figure game.FigureID
	points int
}

// reasonFor says in what a turn does better than a foil, or is "" if it does in nothing that is worth telling.
func (x *search) reasonFor(c, foil *candidate) string {
	const mostTold, leastTold = 2, 25
	merits := x.meritsOf(c, foil)
	slices.SortStableFunc(merits, func(a, b merit) int { return cmp.Compare(b.points, a.points) })
	var told []string
	spokenOf := map[game.FigureID]bool{}
	for _, m := range merits {
		if m.points >= leastTold && len(told) < mostTold && !spokenOf[m.figure] {
			told, spokenOf[m.figure] = append(told, m.words), true
		}
	}
	if len(told) == 0 {
		return ""
	}
	return x.known.Figure(c.Activations[0].Figure).Name + " " + strings.Join(told, ", and ") + "."
}

func (x *search) meritsOf(c, foil *candidate) (merits []merit) {
	var topics []topic // in the order met, since a map has none
	more := map[topic]int{}
	count := func(of *candidate, sign int) {
		for _, r := range of.results {
			for _, i := range r.tale {
				if _, met := more[i.topic]; !met {
					topics = append(topics, i.topic)
				}
				more[i.topic] += sign * i.share
			}
		}
	}
	count(c, 1)
	count(foil, -1)
	for _, about := range topics {
		words, points := x.praise(c.Activations[0], about)
		merits = append(merits, merit{words, about.figure, points * more[about] / len(c.results) / Certain})
	}
	if c.Purpose != "" {
		merits = append(merits, merit{c.Purpose, game.Nobody, c.Headway - foil.Headway})
	}
	return merits
}

// praise is the words for a turn that does well by a topic, and the points for one more incident of it.
func (x *search) praise(turn plan.Activation, about topic) (words string, points int) {
	f := x.known.Figure(about.figure)
	whom, wound := f.Name, woundCost(f.Health-f.Wounds)
	if f.ID == turn.Figure {
		whom = "itself"
	}
	switch about.kind {
	case struckFreely:
		return "spares " + whom + " a free strike", -wound
	case trapped:
		return "keeps " + whom + " out of the " + about.order.Title() + "'s trap", -wound
	case imperilled:
		return "keeps " + whom + " off the marked squares", -wound
	case downed:
		return "keeps " + whom + " standing", -woundCost(1) / 2 // so that the cause is told, if one stands out
	case found:
		return "keeps " + whom + " from being seen", -alertCost
	case won:
		return "goes for a win in this round", victoryWorth
	case foeStruck:
		return x.praiseBlow(turn, about.by, &f)
	}
	if about.order == "" {
		return "leaves " + whom + " less open to attack", -wound
	}
	return "keeps " + whom + " out of the coming " + about.order.Title(), -wound
}

// praiseBlow speaks only of the turn's own blow at its own target.
func (x *search) praiseBlow(turn plan.Activation, by game.FigureID, foe *game.Figure) (words string, points int) {
	points = woundWorth(foe) + woundHeadway(x.known, foe)
	switch {
	case by != turn.Figure || foe.ID != turn.Target:
		return "", 0
	case foe.Wounds+1 == foe.Health:
		return "may fell " + foe.Name, points
	}
	return "wears " + foe.Name + " down", points
}
