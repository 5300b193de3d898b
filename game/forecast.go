package game

import (
	"slices"

	"unseen/board"
)

// Forecast is what a hero's turn would lead to.
type Forecast struct {
	// Hero is the hero as it would stand if every roll missed.
	Hero Figure
	// Blows lists the attacks that would then be made, free strikes first, with no
	// Roll. One on a lock has Nobody as its Target.
	Blows []Attacked
	// Noise is what the hero would then have made, if its turn ended there.
	Noise Noise

	// Tolls has each figure that the turn may strike, the hero too.
	Tolls []Toll
	// Opens is the chance that a door is opened.
	Opens Chance

	// Shifts has the other figures that would be pushed or swapped if every roll missed, and Charmed those on
	// which an ability would then leave its effect.
	Shifts  []Shift
	Charmed []FigureID

	// The rest is for a skirmish. Quietest and Loudest bound the radius of the
	// noise, whatever the dice do and a chest holds.
	Quietest, Loudest int
	// IfSeen is the greater radius that a hidden enemy's eyes would make it, or 0.
	IfSeen int
	// Ears lists the enemies in view that may notice the hero afterwards.
	Ears []Ear
	// Lured lists those that a stone would send to look, and Overheard the Marks within earshot.
	Lured     []FigureID
	Overheard []board.Square
	// Surprise says that a hidden enemy could cut the move short, or be in the way
	// of the action. If one does, the rest of the forecast does not hold.
	Surprise bool
}

// Shift is a figure as it would stand once another had moved it.
type Shift struct {
	Figure Figure
	From   board.Square
	// Plunges says that a pit lies just beyond, and Sprung that it ends on a trap.
	Plunges, Sprung bool
}

// Toll is what a turn may cost one figure, over every way that the dice can fall.
type Toll struct {
	Figure FigureID
	// Wound is the chance of at least one wound, and Fall that of its last.
	Wound, Fall Chance
	// Least and Most bound Wound, since a hidden friend can decide whether an enemy braces.
	Least, Most Chance
}

// Ear is an enemy that may notice a hero.
type Ear struct {
	Enemy FigureID
	// Sure says that it will, unless it or the hero falls.
	Sure bool
	// Finds says that it may be Alert afterwards, and not only have heard something.
	Finds bool
}

// Foresee checks a hero's move, its action or both, as Check would in turn, and
// says what would come of them. It plays them by the real rules on what the
// player knows, once for each way that the dice can fall.
func (s *State) Foresee(hero FigureID, commands ...Command) (Forecast, error) {
	if err := s.mayPlay(s.figure(hero)); err != nil {
		return Forecast{}, err
	}
	turn := foreseen{known: s.Known(), hero: hero, commands: commands}
	missed, err := turn.play(newTrial(0, nil))
	if err != nil {
		return Forecast{}, err
	}
	turn.struckOnce = missed.struckOnce()
	endings := turn.endings()
	forecast := Forecast{Hero: missed.hero, Blows: missed.blows(), Noise: missed.noise}
	forecast.Tolls, forecast.Opens = tolls(endings), chanceOfOpening(endings)
	forecast.Shifts, forecast.Charmed = turn.shifts(missed), missed.charmed()
	if s.skirmish() {
		turn.listen(&forecast, endings)
	}
	return forecast, nil
}

// foreseen is a turn that is being tried out.
type foreseen struct {
	known      *State
	hero       FigureID
	commands   []Command
	struckOnce []FigureID
}

// ending is one way in which a turn can go.
type ending struct {
	chance Chance
	events []Event
	hero   Figure // after the commands
	noise  Noise
	after  *State // with the turn ended
}

// play runs the turn once. A refusal cuts it short, as it would in a game.
func (t foreseen) play(dice *trial) (ending, error) {
	s := t.known.Clone()
	s.trial, s.ways = dice, t.known.cache()
	e := ending{after: s}
	var refused error
	for _, command := range t.commands {
		var events []Event
		events, refused = s.Apply(command)
		if refused != nil {
			break
		}
		e.events = append(e.events, events...)
	}
	e.hero = s.Figure(t.hero)
	last, _ := s.Apply(EndTurn{t.hero}) // refused if the commands have ended it
	if hero := s.figure(t.hero); hero.Standing() {
		e.noise = s.NoiseOf(hero, hero.Did)
	}
	for _, event := range slices.Concat(e.events, last) {
		if made, ok := event.(NoiseMade); ok { // before anyone turned to look
			e.noise = made.Noise
		}
	}
	e.chance = dice.chance()
	return e, refused
}

// endings is every way in which the turn can go, from all misses to all wounds.
func (t foreseen) endings() []ending {
	var all []ending
	for number := Chance(0); number < Certain; {
		e, _ := t.play(newTrial(number, t.struckOnce))
		all = append(all, e)
		number += e.chance
	}
	return all
}

func (e ending) blows() []Attacked {
	var blows []Attacked
	for _, event := range e.events {
		switch event := event.(type) {
		case Attacked:
			event.Roll = Roll{}
			blows = append(blows, event)
		case DoorStruck:
			blows = append(blows, Attacked{Figure: event.Figure, Target: Nobody, Weapon: Fight, Odds: event.Odds})
		}
	}
	return blows
}

func (t foreseen) shifts(e ending) (shifts []Shift) {
	for before := range t.known.those(func(f *Figure) bool { return f.ID != t.hero && f.Standing() }) {
		shift := Shift{Figure: before.Placed(e.after.figure(before.ID).At, before.Facing), From: before.At}
		for _, event := range e.events {
			switch event := event.(type) {
			case Plunged:
				shift.Plunges = shift.Plunges || event.Figure == before.ID
			case TrapSprung:
				shift.Sprung = shift.Sprung || event.Figure == before.ID
			}
		}
		if shift.Plunges || shift.Figure.At != shift.From {
			shifts = append(shifts, shift)
		}
	}
	return shifts
}

func (e ending) charmed() (figures []FigureID) {
	for _, event := range e.events {
		if charmed, ok := event.(Charmed); ok {
			figures = append(figures, charmed.Target)
		}
	}
	return figures
}

func (e ending) struckOnce() []FigureID {
	times := map[FigureID]int{}
	var struck []FigureID
	for _, b := range e.blows() {
		times[b.Target]++
		struck = append(struck, b.Target)
	}
	return slices.DeleteFunc(struck, func(id FigureID) bool { return times[id] > 1 })
}

func (e ending) has(test func(Event) bool) bool { return slices.ContainsFunc(e.events, test) }

func (e ending) wounds(id FigureID) bool {
	return e.has(func(event Event) bool {
		wounded, ok := event.(Wounded)
		return ok && wounded.Figure == id
	})
}

func tolls(endings []ending) []Toll {
	var struck []FigureID
	for _, e := range endings {
		for _, b := range e.blows() {
			if b.Target != Nobody && !slices.Contains(struck, b.Target) {
				struck = append(struck, b.Target)
			}
		}
	}
	var all []Toll
	for _, id := range struck {
		toll := Toll{Figure: id}
		for _, e := range endings {
			if e.wounds(id) {
				toll.Wound += e.chance
			}
			if f := e.after.figure(id); f.Fate == Fallen || down(f) {
				toll.Fall += e.chance
			}
		}
		toll.Least, toll.Most = toll.Wound, toll.Wound
		all = append(all, toll)
	}
	return all
}

func chanceOfOpening(endings []ending) (chance Chance) {
	opens := func(event Event) bool {
		_, ok := event.(DoorOpened)
		return ok
	}
	for _, e := range endings {
		if e.has(opens) {
			chance += e.chance
		}
	}
	return chance
}
