package play

import (
	"slices"

	"unseen/game"
)

// Result is what happened in a game that is over.
type Result struct {
	// Deeds has each hero's. It and Medals are empty if the log cannot be played again.
	Deeds  []Deeds
	Medals []Medal
}

// Deeds is what one hero did.
type Deeds struct {
	Hero game.Figure
	// Felled counts the enemies that fell to it, and Dealt the wounds that it gave.
	Felled, Dealt, Borne int
	// Healed counts the wounds that it took away, and Raised the friends that it helped up.
	Healed, Raised, Chests int
}

// Medals is how many a game offers.
const Medals = 3

// Medal is one that a game offers. Only a victory wins any.
type Medal struct {
	Title, About string
	Won          bool
}

// Won lists the titles of the medals that were won.
func (r Result) Won() (titles []string) {
	for _, medal := range r.Medals {
		if medal.Won {
			titles = append(titles, medal.Title)
		}
	}
	return titles
}

// Result plays the log again, to see who did what.
func (g *Game) Result() Result {
	if g.reachable(0) != nil {
		return Result{}
	}
	c := chronicle{s: g.Start(), deeds: map[game.FigureID]*Deeds{}}
	timer := c.s.Timer()
	for _, entry := range g.entries {
		if _, err := Apply(c.s, entry.Commands, c.note); err != nil {
			return Result{}
		}
	}
	r := Result{Medals: c.medals(timer)}
	for _, hero := range c.s.Party() {
		deeds := *c.of(hero.ID)
		deeds.Hero = hero
		r.Deeds = append(r.Deeds, deeds)
	}
	return r
}

// A chronicle follows a game's events.
type chronicle struct {
	s                       *game.State
	deeds                   map[game.FigureID]*Deeds
	downed, trapped, called bool
}

func (c *chronicle) of(id game.FigureID) *Deeds {
	if c.deeds[id] == nil {
		c.deeds[id] = new(Deeds)
	}
	return c.deeds[id]
}

// note takes the events of one command. An enemy's wound is owed to whoever attacked last in those.
func (c *chronicle) note(events []game.Event) {
	attacker := game.Nobody
	for _, event := range events {
		switch e := event.(type) {
		case game.Attacked:
			attacker = e.Figure
		case game.Wounded:
			c.of(e.Figure).Borne++
			if c.s.Figure(e.Figure).Side == game.Enemy {
				c.of(attacker).Dealt++
			}
		case game.Departed:
			c.downed = c.downed || e.Fate == game.Downed
			if e.Fate == game.Fallen && c.s.Figure(e.Figure).Side == game.Enemy {
				c.of(attacker).Felled++
			}
		case game.Affected:
			if e.Effect == game.Heal {
				c.of(e.Figure).Healed++
			}
		case game.HelpedUp:
			c.of(e.Figure).Raised++
		case game.ChestOpened:
			c.of(e.Figure).Chests++
		case game.Trapped:
			c.trapped = true
		case game.Called:
			c.called = c.called || !e.Body
		}
	}
}

// medals are those of the standard rules, for a game that began with so many timer cards.
func (c *chronicle) medals(timer int) []Medal {
	brief := c.s.Brief()
	if brief.Rules == game.Classic {
		return nil
	}
	medals := [Medals]Medal{
		{"Unbowed", "No hero went down.", !c.downed},
		{"Swift", "A quarter of the time was left.", 4*c.s.Timer() >= timer+1},
		{"Unsnared", "No card trapped a hero.", !c.trapped},
	}
	if !brief.Timed || brief.Uncharted {
		shut := func(chest game.Chest) bool { return !chest.Open }
		medals[1] = Medal{"Thorough", "No chest was left shut.", !slices.ContainsFunc(c.s.Chests(), shut)}
	}
	if brief.AI == game.SkirmishAI {
		medals[2] = Medal{"Unseen", "No enemy gave a hero away.", !c.called}
	}
	for i := range medals {
		medals[i].Won = medals[i].Won && c.s.Outcome() == game.Victory
	}
	return medals[:]
}
