package game

import (
	"slices"

	"unseen/board"
)

// Feat is what a hero may do in place of its action, once in an adventure unless it has trained for more.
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
	feat         Feat
	title, about string
	deed         Deeds
	// touches picks the figures that a feat without a target works on.
	touches func(s *State, f, other *Figure) bool
	span    int // beyond which it touches nobody

	// A feat either attacks each figure so many times with a weapon, or does something else to it.
	weapon  Weapon
	attacks int
	extra   Modifiers
	do      func(s *State, f, t *Figure)
}

var feats = []featRule{
	{
		feat: Whirlwind, title: "Whirlwind", about: "Fight every adjacent foe.",
		deed: Fought, touches: adjacentFoe, span: 1, weapon: Fight, attacks: 1,
	},
	{
		feat: Shove, title: "Shove", about: "Push every adjacent foe back a square.",
		deed: Fought, touches: shovable, span: 1, do: (*State).shove,
	},
	{
		feat: Volley, title: "Volley", about: "Shoot three times. If the target falls, the rest go to the nearest foe.",
		deed: Acted, weapon: Shoot, attacks: volleyShots,
	},
	{
		feat: Storm, title: "Storm", about: "A spell attack on every foe in sight within distance 4.",
		deed: Acted, touches: foeInStorm, span: featRadius, weapon: Bolt, attacks: 1,
	},
	{
		feat: Rally, title: "Rally", about: "Heal a wound on every hero in sight within distance 4.",
		deed: Acted, touches: woundedFriend, span: featRadius, do: (*State).rally,
	},
	{
		feat: Ambush, title: "Ambush", about: "Fight with three more dice.",
		deed: Fought, weapon: Fight, attacks: 1, extra: ambushing,
	},
}

// rule is blank for no feat, or an unknown one.
func (f Feat) rule() *featRule {
	for i := range feats {
		if feats[i].feat == f {
			return &feats[i]
		}
	}
	return &noFeat
}

var noFeat featRule

// Title is the feat's name for a player.
func (f Feat) Title() string { return f.rule().title }

// About says what the feat does.
func (f Feat) About() string { return f.rule().about }

// Targeted reports whether the feat needs a foe to be chosen.
func (f Feat) Targeted() bool { return f.Weapon() != "" && f.rule().touches == nil }

// Weapon is the attack that the feat makes, or "" if it makes none.
func (f Feat) Weapon() Weapon { return f.rule().weapon }

// Span is how far from the hero a feat that is not Targeted can touch anybody.
func (f Feat) Span() int { return f.rule().span }

func adjacentFoe(s *State, f, t *Figure) bool {
	return t.Side != f.Side && s.now.Grid.Touches(f.Base(), t.Base()) && s.knows(f, t)
}

func shovable(s *State, f, t *Figure) bool {
	known := func(other *Figure) bool { return s.knows(f, other) }
	return adjacentFoe(s, f, t) && s.shovedTo(f, t, known) != t.At
}

func foeInStorm(s *State, f, t *Figure) bool {
	return t.Side != f.Side && s.knows(f, t) && s.inFeatRadius(f, t) && !t.alertTo(f) &&
		s.now.Grid.Shoots(f.Base(), t.Base(), nil)
}

func woundedFriend(s *State, f, t *Figure) bool {
	return t.Side == f.Side && t.Standing() && t.Wounds > 0 && s.inFeatRadius(f, t)
}

func (s *State) inFeatRadius(f, t *Figure) bool {
	return f.Base().Within(featRadius, t.Base()) && s.Sees(f.Base(), t.Base())
}

// FeatTouches lists the figures on which a hero's feat would work, if it is not
// Targeted. The hero may be a Placed copy.
func (s *State) FeatTouches(hero *Figure) []FigureID {
	var touched []FigureID
	for _, t := range s.touchedBy(hero.Feat.rule(), hero, new(few)) {
		touched = append(touched, t.ID)
	}
	return touched
}

func (s *State) touchedBy(rule *featRule, hero *Figure, room *few) []*Figure {
	untouched := func(t *Figure) bool { return rule.touches == nil || !rule.touches(s, hero, t) }
	return slices.DeleteFunc(s.standingIn(round(hero.Base(), rule.span), room), untouched)
}

func (c UseFeat) check(s *State) error { return s.checkAction(c.Figure, c) }

func (c UseFeat) possible(s *State, f *Figure) error {
	switch {
	case f.Feat == "" || f.Side != Hero:
		return refusal("it has no feat")
	case f.FeatsLeft == 0:
		return refusal("it has no use of its feat left in this adventure")
	case f.Feat.Targeted():
		return s.mayTarget(f, c.Target, f.Feat.Weapon())
	case len(s.touchedBy(f.Feat.rule(), f, new(few))) == 0:
		return refusal("the feat would touch nobody from here")
	}
	return nil
}

func (c UseFeat) blows(dst []blow, s *State, f *Figure) []blow {
	rule := f.Feat.rule()
	attack := func(f, t *Figure) {
		for range rule.attacks {
			dst = append(dst, blow{by: f, on: t, weapon: rule.weapon, extra: rule.extra})
		}
	}
	switch {
	case rule.attacks == 0:
	case rule.touches == nil:
		t := s.figure(c.Target)
		attack(facingFor(f, t.Base()), t)
	default:
		for _, t := range s.touchedBy(rule, f, new(few)) {
			attack(f, t)
		}
	}
	return dst
}

func (c UseFeat) apply(s *State) {
	f := s.begin(c.Figure)
	rule := f.Feat.rule()
	if f.Feat.Targeted() {
		s.turnFor(f, s.figure(c.Target).Base())
	}
	f.FeatsLeft--
	s.emit(FeatUsed{Figure: f.ID, Feat: f.Feat})
	if rule.do == nil {
		s.strikeOrRedirect(c.blows(nil, s, f))
	} else {
		for _, id := range s.FeatTouches(f) {
			rule.do(s, f, s.figure(id))
		}
	}
	s.finish(f.ID, rule.deed)
}

func (s *State) rally(f, t *Figure) { s.affect(f, t, Heal, "Rally") }

// shovedTo is the square straight away from f, or t's own if terrain or a figure that counts is in the way.
func (s *State) shovedTo(f, t *Figure, counts func(*Figure) bool) board.Square {
	to := t.At
	for side := range board.Facing(4) {
		if f.Base().Behind(side, t.Base()) {
			to = to.Plus((side + 2).Ahead())
		}
	}
	third := func(o *Figure) bool { return o.ID != t.ID && o.ID != f.ID && counts(o) }
	steps, _ := s.legalSteps(t, []board.Square{t.At, to}, third)
	if steps == 0 || t.Guarding != nil {
		return t.At
	}
	return to
}

// shove pushes a foe back. If a hidden enemy stands behind it, that is found out instead.
func (s *State) shove(f, t *Figure) {
	to := s.shovedTo(f, t, (*Figure).Standing)
	if to != t.At {
		s.emit(Moved{Figure: t.ID, Path: []board.Square{t.At, to}, Facing: t.Facing, Shoved: true})
		t.At = to
		return
	}
	for other := range s.enemies {
		if s.shovedTo(f, t, func(o *Figure) bool { return o == other || s.knows(f, o) }) == t.At && shovable(s, f, t) {
			s.spot(other)
		}
	}
}
