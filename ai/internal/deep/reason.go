package deep

import (
	"cmp"
	"slices"
	"strings"

	"unseen/ai/internal/plan"
	"unseen/game"
)

// A remark is something in which one turn does better than another, or worse, for a figure or for Nobody.
type remark struct {
	words  string
	figure game.FigureID
	points int
}

// reasonFor says in what a turn does better than a foil, and then the worst that it risks for that.
// It is "" if the turn gains nothing that is worth telling.
func (x *search) reasonFor(c, foil *candidate) string {
	const mostTold, leastGain, leastRisk = 2, 25, 50
	remarks := x.remarksOn(c, foil)
	slices.SortStableFunc(remarks, func(a, b remark) int { return cmp.Compare(b.points, a.points) })
	var told []string
	spokenOf := map[game.FigureID]bool{}
	for _, r := range remarks {
		if r.points >= leastGain && len(told) < mostTold && !spokenOf[r.figure] {
			told, spokenOf[r.figure] = append(told, r.words), true
		}
	}
	if len(told) == 0 {
		return ""
	}
	reason := x.known.Figure(c.Activations[0].Figure).Name + " " + strings.Join(told, ", and ") + "."
	if worst := remarks[len(remarks)-1]; worst.points <= -leastRisk {
		reason += " But " + worst.words + "."
	}
	if order, left := x.trapLeftToOthers(c); left {
		reason += " The others must then undo the " + order.Title() + "'s trap."
	}
	return reason
}

// trapLeftToOthers is the order of a trap that the board would show after a turn, and that the other heroes
// undo in most of its play-outs.
func (x *search) trapLeftToOthers(c *candidate) (game.Order, bool) {
	p := playing{s: x.imagine(x.seed), idle: true}
	p.take(c.Plan)
	p.finishRound(x.known.Round())
	for _, i := range p.tale {
		if i.kind == trapped && c.shareOf(i.topic) < Certain/2 {
			return i.order, true
		}
	}
	return "", false
}

func (x *search) remarksOn(c, foil *candidate) (remarks []remark) {
	turn := c.Activations[0]
	for _, about := range topicsOf(c, foil) {
		share := c.shareOf(about)
		more := share - foil.shareOf(about)
		f := x.known.Figure(about.figure)
		switch {
		case about.kind == won && more > 0:
			remarks = append(remarks, remark{"goes for a win in this round", game.Nobody, victoryWorth * more / Certain})
		case about.kind == foeStruck && about.by == turn.Figure && f.ID == turn.Target && more > 0:
			worth := woundWorth(&f) + woundHeadway(x.known, &f)
			remarks = append(remarks, remark{blowAt(&f, share), f.ID, worth * more / Certain})
		case about.kind == won || about.kind == foeStruck:
		case more > 0:
			remarks = append(remarks, remark{about.asRisk(f.Name), f.ID, -about.risk(&f) * more / Certain})
		default:
			remarks = append(remarks, remark{x.asAverted(about, turn, share), f.ID, -about.cost(&f) * more / Certain})
		}
	}
	if headway := c.Headway - foil.Headway; c.Purpose != "" && headway > 0 {
		remarks = append(remarks, remark{c.Purpose, game.Nobody, headway})
	}
	return remarks
}

// topicsOf lists those of some turns' play-outs, in the order met.
func topicsOf(field ...*candidate) (topics []topic) {
	for _, c := range field {
		for _, r := range c.results {
			for _, i := range r.tale {
				if !slices.Contains(topics, i.topic) {
					topics = append(topics, i.topic)
				}
			}
		}
	}
	return topics
}

// shareOf is how many incidents of a topic are to be expected after a turn, in thousandths.
func (c *candidate) shareOf(about topic) (share int) {
	for _, r := range c.results {
		for _, i := range r.tale {
			if i.topic == about {
				share += i.share
			}
		}
	}
	return share / len(c.results)
}

// cost is the points for an incident that befalls a hero, when it is averted.
func (about topic) cost(hero *game.Figure) int {
	switch about.kind {
	case downed:
		return woundCost(1) / 2 // so that the cause is told, if one stands out
	case found:
		return alertCost
	}
	return woundCost(hero.Health - hero.Wounds)
}

// risk is cost for one that is risked. Going down is then told before its cause.
func (about topic) risk(hero *game.Figure) int {
	if about.kind == downed {
		return 2 * woundCost(1)
	}
	return about.cost(hero)
}

// asAverted is the words for a turn that makes an incident less likely, and leaves so much of it.
func (x *search) asAverted(about topic, turn plan.Activation, left int) string {
	const rare = 100
	whom, keeps := x.known.Figure(about.figure).Name, "keeps "
	if about.figure == turn.Figure {
		whom = "itself"
	}
	awaited := func(hero game.Figure) bool { return !hero.Done && hero.ID != turn.Figure }
	if left > rare || about.figure != turn.Figure && slices.ContainsFunc(x.known.Heroes(), awaited) {
		keeps = "helps to keep " // the board may still show the danger
	}
	switch {
	case about.kind == struckFreely:
		return "spares " + whom + " a free strike"
	case about.kind == trapped:
		return keeps + whom + " out of the " + about.order.Title() + "'s trap"
	case about.kind == imperilled:
		return keeps + whom + " off the marked squares"
	case about.kind == downed:
		return keeps + whom + " standing"
	case about.kind == found:
		return keeps + whom + " from being seen"
	case about.order == "":
		return "leaves " + whom + " less open to attack"
	}
	return keeps + whom + " out of the coming " + about.order.Title()
}

// asRisk is the words for an incident that a turn makes more likely.
func (about topic) asRisk(hero string) string {
	switch {
	case about.kind == struckFreely:
		return hero + " may take a free strike"
	case about.kind == trapped:
		return hero + " may be caught in the " + about.order.Title() + "'s trap"
	case about.kind == imperilled:
		return hero + " may be caught on the marked squares"
	case about.kind == downed:
		return hero + " is more likely to go down"
	case about.kind == found:
		return hero + " may be seen"
	case about.order == "":
		return hero + " is more open to attack"
	}
	return hero + " is more open to the coming " + about.order.Title()
}

// blowAt is the words for an attack with so many thousandths of a wound.
func blowAt(foe *game.Figure, share int) string {
	const likely = 800
	switch {
	case foe.Wounds+1 < foe.Health:
		return "wears " + foe.Name + " down"
	case share >= likely:
		return "should fell " + foe.Name
	}
	return "may fell " + foe.Name
}
