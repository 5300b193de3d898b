package game

import (
	"slices"

	"unseen/board"
)

// Feat is what a hero may do once in an adventure, in place of its action.
type Feat string

// The feats.
const (
	Whirlwind Feat = "whirlwind"
	Shove     Feat = "shove"
	Volley    Feat = "volley"
	Storm     Feat = "storm"
	Rally     Feat = "rally"
	Ambush    Feat = "ambush"
)

const (
	volleyShots = 3
	featRadius  = 4 // of Storm and Rally
)

type featRule struct {
	title, about string
	weapon       Weapon // of a feat that attacks
	deed         Deeds
	// touches picks the figures that a feat without a target works on.
	touches func(s *State, f, other *Figure) bool
	do      func(s *State, f, t *Figure)
}

var feats = map[Feat]featRule{
	Whirlwind: {title: "Whirlwind", about: "Fight every adjacent foe.", weapon: Fight, deed: Fought, touches: adjacentFoe,
		do: func(s *State, f, t *Figure) { s.strike(f, t, Fight, blow{}) }},
	Shove: {title: "Shove", about: "Push every adjacent foe back a square.", deed: Fought, do: (*State).shove,
		touches: func(s *State, f, t *Figure) bool { return adjacentFoe(s, f, t) && s.shovedTo(f, t) != t.At }},
	Volley: {title: "Volley", about: "Shoot three times. If the target falls, the rest go to the nearest foe.",
		weapon: Shoot, deed: Acted, do: (*State).volley},
	Storm: {title: "Storm", about: "A spell attack on every foe in sight within distance 4.", weapon: Bolt, deed: Acted,
		do: func(s *State, f, t *Figure) { s.strike(f, t, Bolt, blow{}) },
		touches: func(s *State, f, t *Figure) bool {
			return t.Side != f.Side && s.knows(f, t) && s.inFeatRadius(f, t) && !t.alertTo(f)
		}},
	Rally: {title: "Rally", about: "Heal a wound on every hero in sight within distance 4.", deed: Acted,
		do: func(s *State, f, t *Figure) { s.affect(f, t, Heal, "Rally") },
		touches: func(s *State, f, t *Figure) bool {
			return t.Side == f.Side && t.Standing() && t.Wounds > 0 && s.inFeatRadius(f, t)
		}},
	Ambush: {title: "Ambush", about: "Fight with three more dice.", weapon: Fight, deed: Fought,
		do: func(s *State, f, t *Figure) { s.strike(f, t, Fight, blow{extra: ambushing}) }},
}

// Title is the feat's name for a player.
func (f Feat) Title() string { return feats[f].title }

// About says what the feat does.
func (f Feat) About() string { return feats[f].about }

// Targeted reports whether the feat needs a foe to be chosen.
func (f Feat) Targeted() bool { return f.Weapon() != "" && feats[f].touches == nil }

// Weapon is the attack that the feat makes, or "" if it makes none.
func (f Feat) Weapon() Weapon { return feats[f].weapon }

func adjacentFoe(s *State, f, t *Figure) bool {
	return t.Side != f.Side && f.Base().Adjacent(t.Base()) && s.knows(f, t)
}

func (s *State) inFeatRadius(f, t *Figure) bool {
	return f.Base().Within(featRadius, t.Base()) && s.Sees(f.Base(), t.Base())
}

// FeatTouches lists the figures on which a hero's feat would work, if it is not
// Targeted. The hero may be a Placed copy.
func (s *State) FeatTouches(hero *Figure) []FigureID {
	var touched []FigureID
	if touches := feats[hero.Feat].touches; touches != nil {
		for t := range s.those(func(t *Figure) bool { return touches(s, hero, t) }) {
			touched = append(touched, t.ID)
		}
	}
	return touched
}

func (c UseFeat) check(s *State) error {
	f, err := s.actor(c.Figure)
	switch {
	case err != nil:
		return err
	case f.Feat == "" || f.Side != Hero:
		return refusal("it has no feat")
	case f.FeatsLeft == 0:
		return refusal("it has used its feat in this adventure")
	case f.Feat.Targeted():
		return s.mayTarget(f, c.Target, feats[f.Feat].weapon)
	case len(s.FeatTouches(f)) == 0:
		return refusal("the feat would touch nobody from here")
	}
	return nil
}

func (c UseFeat) apply(s *State) {
	f := s.begin(c.Figure)
	targets := s.FeatTouches(f)
	if f.Feat.Targeted() {
		targets = []FigureID{c.Target}
		s.turnFor(f, s.figure(c.Target).Base())
	}
	f.FeatsLeft--
	s.emit(FeatUsed{Figure: f.ID, Feat: f.Feat})
	for _, id := range targets {
		feats[f.Feat].do(s, f, s.figure(id))
	}
	s.finish(f.ID, feats[f.Feat].deed)
}

func (s *State) volley(f, t *Figure) {
	for range volleyShots {
		if !t.Standing() {
			others := slices.Collect(s.those(func(o *Figure) bool { return s.mayStrike(f, o, Shoot) == nil }))
			if len(others) == 0 {
				return
			}
			t = slices.MinFunc(others, func(a, b *Figure) int {
				return f.Base().DistanceSquared(a.Base()) - f.Base().DistanceSquared(b.Base())
			})
		}
		s.strike(f, t, Shoot, blow{})
	}
}

// shovedTo is the square straight away from f, or t's own if it cannot go there.
func (s *State) shovedTo(f, t *Figure) board.Square {
	to := t.At
	for side := range board.Facing(4) {
		if f.Base().Behind(side, t.Base()) {
			to = to.Plus((side + 2).Ahead())
		}
	}
	steps, _ := s.legalSteps(t, []board.Square{t.At, to}, func(o *Figure) bool { return o.ID != t.ID && o.ID != f.ID && o.Standing() })
	if steps == 0 || t.Guarding != nil {
		return t.At
	}
	return to
}

func (s *State) shove(f, t *Figure) {
	if to := s.shovedTo(f, t); to != t.At {
		s.emit(Moved{Figure: t.ID, Path: []board.Square{t.At, to}, Facing: t.Facing, Shoved: true})
		t.At = to
	}
}
