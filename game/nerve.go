package game

import (
	"cmp"

	"unseen/board"
)

// Reaction is what an enemy does with its turn in a skirmish.
type Reaction string

// The five actions of the roles' lists, and holding.
const (
	ReactShoot   Reaction = "shoot"
	ReactSupport Reaction = "support"
	ReactTowards Reaction = "towards"
	ReactMelee   Reaction = "melee"
	ReactAway    Reaction = "away"
	ReactHold    Reaction = "hold"
)

// List is the role's reactions, from the one it takes with a steady nerve.
func (r Role) List() []Reaction {
	switch r {
	case RoleShooter:
		return []Reaction{ReactShoot, ReactSupport, ReactTowards, ReactAway, ReactMelee}
	case RoleSupport:
		return []Reaction{ReactSupport, ReactShoot, ReactMelee, ReactTowards, ReactAway}
	default:
		return []Reaction{ReactMelee, ReactTowards, ReactSupport, ReactShoot, ReactAway}
	}
}

// Mind is what a skirmishing enemy makes of the board as it stands.
type Mind struct {
	Notices    []FigureID `json:"notices"`
	Target     FigureID   `json:"target"` // Nobody if it notices none
	Nerve      int        `json:"nerve"`
	NerveTerms []Term     `json:"nerve_terms"`
	Opposition int        `json:"opposition"`
	// Choice is the place in its role's list, before any impossible action is passed over.
	// An Unaware enemy holds, whatever it hears.
	Choice Reaction `json:"choice"`
	// Fleeing is a hunted figure that has been wounded, has heard an alarm or is Alert.
	Fleeing bool `json:"fleeing,omitempty"`
}

// Mind works out what an enemy notices and chooses.
func (s *State) Mind(id FigureID) Mind {
	return s.mind(id, func(*Figure) bool { return true })
}

// ApparentMind is Mind as the player can work it out: hidden friends do not count towards its nerve.
func (s *State) ApparentMind(id FigureID) Mind {
	return s.mind(id, func(friend *Figure) bool { return !friend.Hidden })
}

func (s *State) mind(id FigureID, counts func(friend *Figure) bool) Mind {
	m := Mind{Target: Nobody, Choice: ReactHold}
	enemy := s.figure(id)
	if enemy == nil || enemy.Side != Enemy {
		return m
	}
	m.NerveTerms = s.nerve(enemy, counts)
	for _, term := range m.NerveTerms {
		m.Nerve += term.Value
	}
	nearest := board.Far
	for hero := range s.heroes {
		if !s.notices(enemy, hero) {
			continue
		}
		m.Notices = append(m.Notices, hero.ID)
		distance := enemy.Base().DistanceSquared(hero.Base())
		if distance < nearest || distance == nearest && hero.weight() > m.Opposition {
			nearest, m.Opposition = distance, hero.weight()
		}
	}
	if len(m.Notices) > 0 {
		m.Target = s.loudest(enemy).ID
	}
	if len(m.Notices) > 0 && !s.Unaware(enemy) {
		m.Choice = enemy.choice(m.Nerve, m.Opposition)
	}
	m.Fleeing = s.fleeing(enemy)
	if m.Fleeing {
		m.Choice = ReactAway
	}
	return m
}

// choice is one place along the role's list for each point that nerve falls short.
func (f *Figure) choice(nerve, opposition int) Reaction {
	list := f.Role.List()
	if !f.Intelligent && 2*nerve > opposition {
		return list[0]
	}
	shaken := max(0, opposition-nerve)
	return list[min(shaken, len(list)-1)]
}

func (s *State) fleeing(f *Figure) bool {
	return f.Hunted && (f.Wounds > 0 || f.Alert || s.now.Skirmish.AlarmUntil > 0)
}

func (s *State) nerve(enemy *Figure, counts func(friend *Figure) bool) []Term {
	terms := []Term{{"level × size", enemy.weight()}}
	less := func(name string, n int) {
		if n > 0 {
			terms = append(terms, Term{name, -n})
		}
	}
	less("wounded", min(1, enemy.Wounds))
	less("heroes in sight", s.heroesSeeing(enemy.Base()))
	less("far from a friend", s.loneliness(enemy, counts))
	return terms
}

// loneliness is the whole Moves to the nearest friend in sight, within what the rules allow.
func (s *State) loneliness(enemy *Figure, counts func(friend *Figure) bool) int {
	nearest, most := board.Far, s.now.Rules.Loneliness
	for friend := range s.enemies {
		distance := enemy.Base().DistanceSquared(friend.Base())
		if friend != enemy && distance < nearest && counts(friend) && s.Sees(enemy.Base(), friend.Base()) {
			nearest = distance
		}
	}
	if nearest == board.Far {
		return most
	}
	moves := 0
	for reach := enemy.Pace(); reach > 0 && reach*reach <= nearest; reach += enemy.Pace() {
		moves++
	}
	return min(moves, cmp.Or(most, moves))
}

func (s *State) heroesSeeing(b board.Base) int {
	n := 0
	for hero := range s.heroes {
		if s.Sees(hero.Base(), b) {
			n++
		}
	}
	return n
}
