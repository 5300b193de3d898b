package game

import (
	"slices"
)

// Occasion is why a card is being played.
type Occasion string

// The occasions.
const (
	Interrupting Occasion = "interrupt"
	FirstCard    Occasion = "first"
	SecondCard   Occasion = "second"
	TimerCommand Occasion = "timer" // the extra command of a timer card
)

// Step is a stage in playing a card. The rules pass over those in which nobody could act.
type Step int

// The steps, in order. The last three are free of charge: two for tied undead, and
// one that ends the Overlord's turn, in which far-off minions gather.
const (
	BrutalStep Step = iota
	OrderStep
	SpareStep
	TiedOrderStep
	TiedSpareStep
	GatherStep
	cardPlayed
)

func (step Step) ordered() bool { return step == OrderStep || step == TiedOrderStep }

// Play is how far the Overlord has got with a card.
type Play struct {
	Card     Card       `json:"card"`
	Occasion Occasion   `json:"occasion"`
	Step     Step       `json:"step"`
	Commands int        `json:"commands"` // given by the card
	Left     int        `json:"left"`     // not yet spent
	Raised   int        `json:"raised,omitempty"`
	Ranking  []FigureID `json:"ranking,omitempty"`
	// Planned says that a group plan has given at least one figure a turn.
	Planned bool `json:"planned,omitempty"`
	// Bold lets the figures of a Surround attack from their places, and spare commands close in.
	Bold bool `json:"bold,omitempty"`
	// Wall is the most figures that a Surround plan may move, or 0 for as many as there are commands.
	Wall int `json:"wall,omitempty"`
}

type overlordState struct {
	Deck   []Card `json:"deck,omitempty"`
	Play   Play   `json:"play,omitzero"`
	FaceUp *Card  `json:"face_up,omitempty"`
	// Opening is what is left of the adventure's Opening.
	Opening []Order `json:"opening,omitempty"`
	// PlayedAt is the Serial at which the latest face-up card was played.
	PlayedAt uint64 `json:"played_at,omitempty"`
	// Unfinished lists the figures that have moved in this step and may still act.
	Unfinished []FigureID `json:"unfinished,omitempty"`
	// Undead has the steps of each ready undead figure from its nearest hero when the card was drawn, by id.
	Undead []undeadSteps `json:"undead,omitempty"`
	// Tie is the most steps of any of those that has been given a command, or 0.
	Tie            int           `json:"tie,omitempty"`
	TimerDeck      []TimerEffect `json:"timer_deck,omitempty"`
	KeptInterrupts int           `json:"kept_interrupts,omitempty"`
	BonusDie       bool          `json:"bonus_die,omitempty"`
}

type undeadSteps struct {
	Figure FigureID `json:"figure"`
	Steps  int      `json:"steps"`
}

// Play is the card that the Overlord is playing, or the last one it played.
func (s *State) Play() Play { return s.now.Overlord.Play }

func (s *State) playCard(card Card, commands int, occasion Occasion) {
	o := &s.now.Overlord
	s.now.Phase = EnemyPhase
	o.Play = Play{Card: card, Occasion: occasion, Commands: commands, Left: commands}
	o.Play.Bold, o.Play.Wall = s.now.Rules.BoldSurround, s.now.Rules.Wall
	o.Undead, o.Tie = nil, 0
	for f := range s.those(func(f *Figure) bool { return f.Side == Enemy && s.unspent(f) && f.Is(Undead) }) {
		o.Undead = append(o.Undead, undeadSteps{f.ID, s.StepsToHeroes(f.Base())})
	}
	ready := s.some(func(f *Figure) bool { return f.Side == Enemy && s.unspent(f) })
	idle := !ready && (card.Order != OrderSupport || len(s.emptyPiles()) == 0)
	s.emit(CardDrawn{Card: card, Commands: commands, Interrupt: occasion == Interrupting, Idle: idle})
	s.skipEmptySteps()
}

func (s *State) unspent(f *Figure) bool {
	return !f.Done && !f.Asleep && f.Charms.Dazed == 0 && f.Guarding == nil && s.inPlay(f)
}

// inStep reports whether the current step of the card is one for f.
func (s *State) inStep(f *Figure) bool {
	o := &s.now.Overlord
	switch o.Play.Step {
	case BrutalStep:
		return f.Is(Brutal)
	case OrderStep:
		return !f.Is(Brutal)
	case SpareStep:
		return true
	case GatherStep:
		return s.gathers(f)
	}
	i, listed := slices.BinarySearchFunc(o.Undead, f.ID, func(u undeadSteps, id FigureID) int { return int(u.Figure - id) })
	return o.Tie > 0 && listed && o.Undead[i].Steps == o.Tie
}

// Available lists the ready figures that the current step of the card is for,
// whether or not a command is left.
func (s *State) Available() []Figure {
	if s.playingCard() != nil {
		return nil
	}
	return s.copies(s.available)
}

// IsAvailable reports whether Available lists a figure.
func (s *State) IsAvailable(f *Figure) bool { return s.playingCard() == nil && s.available(f) }

func (s *State) available(f *Figure) bool { return f.Side == Enemy && s.unspent(f) && s.inStep(f) }

func (s *State) mayCommand(f *Figure) error {
	switch play := s.now.Overlord.Play; {
	case !s.unspent(f):
		return refusal("that figure is not ready")
	case !s.inStep(f):
		return refusal("this step of the card is not for that figure")
	case play.Left == 0 && play.Step < TiedOrderStep:
		return refusal("no command is left")
	}
	return nil
}

// command gives an enemy its turn, unless it is in the middle of one.
func (s *State) command(f *Figure) {
	o := &s.now.Overlord
	if slices.Contains(o.Unfinished, f.ID) {
		return
	}
	f.Done, f.Did, o.Unfinished = true, 0, extended(o.Unfinished, f.ID)
	o.Play.Planned = o.Play.Planned || o.Play.Ranking != nil && o.Play.Step.ordered()
	if o.Play.Step >= TiedOrderStep {
		return
	}
	o.Play.Left--
	if i := slices.IndexFunc(o.Undead, func(u undeadSteps) bool { return u.Figure == f.ID }); i >= 0 {
		o.Tie = max(o.Tie, o.Undead[i].Steps)
	}
}

// skipEmptySteps stops at the first step that needs the AI. The order always
// does if it has a figure, so that a group order has a ranking and a score.
func (s *State) skipEmptySteps() {
	end := cardPlayed
	if s.now.Rules.Gathering == 0 {
		end = GatherStep // a played card's step is in every save, and must replay to the same number
	}
	ready := s.some(func(f *Figure) bool { return f.Side == Enemy && s.unspent(f) })
	for play := &s.now.Overlord.Play; play.Step < end; play.Step++ {
		paid := play.Left > 0 || play.Step == OrderStep || play.Step >= TiedOrderStep
		if ready && paid && s.some(s.available) || len(s.Raisable()) > 0 {
			return
		}
	}
	s.afterCard()
}

func (s *State) playingCard() error {
	if s.now.Phase != EnemyPhase || s.skirmish() {
		return refusal("the Overlord is not playing a card")
	}
	return nil
}

func (Proceed) check(s *State) error { return s.playingCard() }

func (Proceed) apply(s *State) {
	s.springTraps()
	s.unfold()
	s.judge()
	if s.now.Phase == GameOver {
		return
	}
	s.now.Overlord.Unfinished = nil
	s.now.Overlord.Play.Step++
	s.skipEmptySteps()
}

func (c Rank) check(s *State) error {
	var heroes []FigureID
	for hero := range s.heroes {
		heroes = append(heroes, hero.ID)
	}
	if !slices.Equal(slices.Sorted(slices.Values(c.Heroes)), heroes) {
		return refusal("a ranking lists each hero once")
	}
	return s.playingCard()
}

func (c Rank) apply(s *State) { s.now.Overlord.Play.Ranking = slices.Clone(c.Heroes) }
