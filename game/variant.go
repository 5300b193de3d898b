package game

import (
	"slices"

	"unseen/board"
)

// Variant is an optional rule for the Overlord.
type Variant string

// The variants. ZoneCard and ZoneDie exclude each other.
const (
	CommandCards Variant = "command-cards"
	Guards       Variant = "guards"
	ZoneCard     Variant = "zone-card"
	ZoneDie      Variant = "zone-die"
)

// Values lists every variant.
func (Variant) Values() []Variant { return []Variant{CommandCards, Guards, ZoneCard, ZoneDie} }

// TimerEffect is what a timer card does under the CommandCards variant.
type TimerEffect string

// The timer effects.
const (
	ExtraCommand   TimerEffect = "extra-command"  // one more command under the last card
	Raising        TimerEffect = "raising"        // the pile nearest a hero rises
	BonusDie       TimerEffect = "bonus-die"      // for the enemy's next attack
	Reinforcements TimerEffect = "reinforcements" // a minion arrives out of sight
	KeptInterrupt  TimerEffect = "interrupt"      // the next card between heroes interrupts
)

var timerEffects = []TimerEffect{ExtraCommand, Raising, BonusDie, Reinforcements, KeptInterrupt}

func (s *State) playTimerCard() {
	o := &s.now.Overlord
	if len(o.TimerDeck) == 0 {
		o.TimerDeck = shuffled(&s.now.Dice, s.now.Library.Timer)
	}
	effect := o.TimerDeck[0]
	o.TimerDeck = o.TimerDeck[1:]
	s.emit(TimerTurned{Left: s.now.Timer, Effect: effect})
	switch effect {
	case ExtraCommand:
		s.playCard(o.Play.Card, 1, TimerCommand)
		return
	case Raising:
		if piles := s.emptyPiles(); len(piles) > 0 {
			s.raise(slices.MinFunc(piles, func(a, b board.Square) int {
				return s.StepsToHeroes(a.Base()) - s.StepsToHeroes(b.Base())
			}))
		}
	case BonusDie:
		o.BonusDie = true
	case Reinforcements:
		s.reinforce()
	case KeptInterrupt:
		o.KeptInterrupts++
	}
	s.nextRound()
}

// A reinforcement arrives from this many steps away, and at most twice as many.
const reinforcementSteps = 6

// reinforce brings a minion in on the nearest square that is far enough from the
// heroes, out of their sight if there is one.
func (s *State) reinforce() {
	kind, _ := s.now.Library.Kind(s.overlordType().Minion)
	reach, least := new(board.Reach), board.Far
	var best board.Square
	for hero := range s.heroes {
		reach.Find(s.now.Grid, hero.At.Base(), 2*reinforcementSteps, nil)
		for at := range reach.All() {
			b := board.Base{At: at, Side: kind.Width}
			cost := s.StepsToHeroes(b)
			if cost < reinforcementSteps || cost >= least || !s.roomToArrive(b) {
				continue
			}
			cost += 2 * reinforcementSteps * s.heroesSeeing(b)
			if cost < least {
				best, least = at, cost
			}
		}
	}
	if least < board.Far {
		s.arrive(Figure{Kind: kind.Name, At: best, Stats: kind.Stats}, false)
	}
}

// Behaviour is what a zone's minions do in place of their characters' effects.
// The die also gives those named after Brutal, Cowardly and Cunning.
type Behaviour string

// The behaviours that are not characters.
const (
	Unconcerned Behaviour = "unconcerned"
	Tactical    Behaviour = "tactical" // +6 for a hero who shoots or casts
	Horde       Behaviour = "horde"    // two more minions joined the zone
	Watchful    Behaviour = "watchful" // reads threat by the card drawn for its zone
)

var behaviourDie = [6]Behaviour{
	Behaviour(Brutal),
	Behaviour(Cowardly),
	Behaviour(Cunning),
	Unconcerned,
	Tactical,
	Horde,
}

func (s *State) assignBehaviour(inZone func(*Figure) bool) {
	minions := slices.Collect(s.those(func(f *Figure) bool { return inZone(f) && f.Minion() }))
	var zone ZoneRevealed
	switch {
	case len(minions) == 0:
	case s.now.Brief.plays(ZoneCard):
		zone = ZoneRevealed{Watchful, s.drawCard().Threats}
	case s.now.Brief.plays(ZoneDie):
		zone.Behaviour = behaviourDie[s.now.Dice.below(6)]
	}
	s.emit(zone)
	for _, f := range minions {
		f.Behaviour, f.Watches = zone.Behaviour, zone.Watches
	}
	if zone.Behaviour == Horde {
		model := *slices.MinFunc(minions, func(a, b *Figure) int { return a.weight() - b.weight() })
		s.joinHorde(model)
		s.joinHorde(model)
	}
}

// joinHorde adds another of a minion's kind on the nearest free square of its zone.
func (s *State) joinHorde(model Figure) {
	reach := new(board.Reach)
	reach.Find(s.layout.grid, model.Base(), wakingSteps, nil)
	for at := range reach.All() {
		if s.roomToArrive(model.Base().On(at)) {
			s.arrive(Figure{Kind: model.Kind, At: at, Stats: model.Stats, Behaviour: Horde, Asleep: true}, false)
			return
		}
	}
}
