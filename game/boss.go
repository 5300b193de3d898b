package game

import (
	"cmp"
	"slices"

	"unseen/board"
)

// Signature is a boss's own move. It marks some squares when a round begins, and wounds
// the heroes that stand on them when it ends.
type Signature struct {
	Title string `json:"title"`
	// Every is how many rounds apart it comes. With 0 there is none.
	Every int `json:"every"`
	// Ranged centres it on the nearest hero in sight within Range, and not on the enemy itself.
	Ranged bool `json:"ranged,omitempty"`
	// Radius is the steps that it reaches from its centre.
	Radius int `json:"radius,omitempty"`
	// Wounds are dealt with no roll. 0 counts as 1.
	Wounds int `json:"wounds,omitempty"`
}

// SecondPhase is how a boss changes, for good, once it has taken so many wounds.
type SecondPhase struct {
	// At is those wounds, or all but its last if it has too little Health. With 0 there is none.
	At int `json:"at"`
	// About is told when it begins.
	About string `json:"about,omitempty"`
	Boost Boost  `json:"boost,omitzero"`
	// Signature, if it has one, takes the place of the first.
	Signature Signature `json:"signature,omitzero"`
}

// Peril is a Signature that has been announced, and falls when this round ends.
type Peril struct {
	Figure  FigureID       `json:"figure"`
	Title   string         `json:"title"`
	Squares []board.Square `json:"squares"`
	Wounds  int            `json:"wounds"`
}

// PerilAnnounced is an enemy marking the squares of its Signature.
type PerilAnnounced struct{ Peril Peril }

// PerilFell is the Signature landing. Wounded follows for each hero that it catches.
type PerilFell struct{ Peril Peril }

// Enraged is an enemy entering its SecondPhase.
type Enraged struct{ Figure FigureID }

func (e PerilAnnounced) tell(s *State) string {
	return s.says(e.Peril.Figure, "readies "+e.Peril.Title+": leave the marked squares before the round ends")
}

func (e PerilFell) tell(s *State) string { return s.says(e.Peril.Figure, "unleashes "+e.Peril.Title) }

func (e Enraged) tell(s *State) string {
	kind, _ := s.now.Library.Kind(s.Figure(e.Figure).Kind)
	return cmp.Or(kind.SecondPhase.About, s.says(e.Figure, "is enraged"))
}

// Perils lists those that hang over the board. One lapses if its enemy falls.
func (s *State) Perils() (perils []Peril) {
	for _, peril := range s.now.Perils {
		if f := s.figure(peril.Figure); f != nil && f.Standing() {
			perils = append(perils, peril)
		}
	}
	return perils
}

// Catches reports whether a hero on a square would be wounded.
func (p Peril) Catches(at board.Square) bool { return slices.Contains(p.Squares, at) }

// announcePerils has each enemy whose Signature is due, and that has a hero in its sight, mark its squares.
func (s *State) announcePerils() {
	for enemy := range s.enemies {
		if !enemy.Hidden && !enemy.Asleep && !s.Unaware(enemy) {
			s.announce(enemy, s.bossKind(enemy).signatureOf(enemy))
		}
	}
}

// bossKind is the kind that gives a figure a fight of its own. For a minion it is empty.
func (s *State) bossKind(f *Figure) Kind {
	if !s.now.Rules.BossFights || f.Side != Enemy || f.Minion() {
		return Kind{}
	}
	kind, _ := s.now.Library.Kind(f.Kind)
	return kind
}

// Aloof reports whether a figure is a boss that keeps its distance.
func (s *State) Aloof(f *Figure) bool { return s.bossKind(f).Aloof }

func (k Kind) signatureOf(f *Figure) Signature {
	if f.Enraged && k.SecondPhase.Signature.Every > 0 {
		return k.SecondPhase.Signature
	}
	return k.Signature
}

func (s *State) announce(enemy *Figure, move Signature) {
	if move.Every == 0 || s.now.Round%move.Every != 0 {
		return
	}
	hero := s.nearestSeenBy(enemy)
	if hero == nil {
		return
	}
	centre := enemy.Base()
	if move.Ranged {
		centre = hero.Base()
	}
	if !enemy.Base().Within(enemy.Range, centre) {
		return
	}
	peril := Peril{Figure: enemy.ID, Title: move.Title, Wounds: max(1, move.Wounds)}
	corner := centre.At.Plus(board.Square{X: -move.Radius, Y: -move.Radius})
	for at := range (board.Base{At: corner, Side: centre.Side + 2*move.Radius}).Squares() {
		floor := s.now.Grid.At(at).Walkable() && s.Revealed(at) && !enemy.Base().Overlaps(at.Base())
		if floor && (centre.Overlaps(at.Base()) || s.now.Grid.Shoots(centre, at.Base(), nil)) {
			peril.Squares = append(peril.Squares, at)
		}
	}
	s.now.Perils = extended(s.now.Perils, peril)
	s.emit(PerilAnnounced{peril})
}

func (s *State) nearestSeenBy(enemy *Figure) (nearest *Figure) {
	least := board.Far
	for hero := range s.heroes {
		distance := enemy.Base().DistanceSquared(hero.Base())
		if distance < least && s.Sees(enemy.Base(), hero.Base()) {
			nearest, least = hero, distance
		}
	}
	return nearest
}

// unleashPerils ends a round.
func (s *State) unleashPerils() {
	for _, peril := range s.Perils() {
		s.emit(PerilFell{peril})
		for hero := range s.heroes {
			for left := peril.Wounds; left > 0 && hero.Standing() && peril.Catches(hero.At); left-- {
				s.wound(hero)
			}
		}
	}
	s.now.Perils = nil
}

// enrage follows a wound that a figure has outlived.
func (s *State) enrage(f *Figure) {
	phase := s.bossKind(f).SecondPhase
	if phase.At > 0 && f.Wounds >= min(phase.At, f.Health-1) && !f.Enraged {
		f.Enraged = true
		phase.Boost.addTo(f)
		s.emit(Enraged{f.ID})
	}
}

func (move Signature) validate() error {
	if move == (Signature{}) {
		return nil
	}
	leastRadius := 1
	if move.Ranged {
		leastRadius = 0
	}
	return cmp.Or(unless(move.Title != "", "a signature needs a title"),
		between("a signature's every", move.Every, 1, 99),
		between("a signature's radius", move.Radius, leastRadius, maxPower),
		between("a signature's wounds", move.Wounds, 0, maxTrapWounds))
}

// validateFight checks a kind's Signature, SecondPhase and aloofness.
func (k Kind) validateFight() error {
	phase := k.SecondPhase
	var at error
	if phase != (SecondPhase{}) {
		at = between("a second_phase's at", phase.At, 1, 99)
	}
	plain := k.Signature == Signature{} && phase == SecondPhase{} && !k.Aloof
	return cmp.Or(
		unless(plain || k.Side == Enemy, "only an enemy has a signature or a second_phase, or is aloof"),
		unless(!k.Aloof || k.Shoot+k.Spell > 0, "only one that shoots or casts is aloof"),
		k.Signature.validate(), at, phase.Signature.validate(), phase.Boost.validate())
}
