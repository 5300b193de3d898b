package game

import (
	"slices"

	"unseen/board"
)

// CallRadius is how far an enemy's call to its friends Carries.
const CallRadius = 12

// bodyDistance is how far off an enemy makes out a body in its field.
const bodyDistance = 6

// Unrest is how roused a place is, counting the enemies that are hidden.
type Unrest string

// The degrees of unrest.
const (
	Calm    Unrest = ""
	Uneasy  Unrest = "uneasy"  // some enemy is searching
	Alarmed Unrest = "alarmed" // some enemy has found a hero
)

// Unrest is how roused the place was when the last turn ended.
func (s *State) Unrest() Unrest { return s.now.Skirmish.Unrest }

// Bodies lists the fallen enemies' squares that none of their friends has come across.
func (s *State) Bodies() []board.Square { return s.now.Skirmish.Bodies }

// rouse sends an unaware enemy to look at what it has heard, or alerts it to a hero that it has seen.
// A sleeper that hears something stays Asleep until its turn.
func (s *State) rouse(enemy *Figure, sense Sense, hero FigureID, at board.Square) {
	heardAlready := sense == Heard && enemy.Lead != nil && *enemy.Lead == at
	if sense == Unnoticed || heardAlready {
		return
	}
	enemy.Asleep, enemy.Lead = enemy.Asleep && sense == Heard, &at
	enemy.Alert = sense == Seen
	enemy.Calls = enemy.Alert && !s.alarmRings() // which has told everyone
	s.emit(Roused{Figure: enemy.ID, Hero: hero, Sense: sense})
}

// takeNotice follows a figure's turn. Any unaware enemy may see a hero, but it hears one
// only when one of the two has just had its turn, so that a later noise can draw it off.
func (s *State) takeNotice(after FigureID) {
	for enemy := range s.those(s.Unaware) {
		for hero := range s.heroes {
			sense := s.Senses(enemy, hero.Radius(), hero.Base())
			if s.warned(enemy, hero) {
				sense = Seen
			}
			fresh := sense == Seen || after == hero.ID || after == enemy.ID
			if fresh && !enemy.Alert {
				s.rouse(enemy, sense, hero.ID, hero.At)
			}
		}
	}
}

// loseTrack leaves an alert enemy that notices nobody to search where it last did.
func (s *State) loseTrack(enemy *Figure) {
	enemy.Alert = false
	s.emit(Calmed{Figure: enemy.ID, Searching: enemy.Lead != nil})
}

// makeCalls has each enemy that has found a hero call its friends to the place, once in a round.
func (s *State) makeCalls() {
	if !s.Stealthy() || s.now.Skirmish.CalledIn == s.now.Round {
		return
	}
	s.now.Skirmish.CalledIn = s.now.Round
	for caller := range s.enemies {
		if caller.Calls && caller.Lead != nil {
			s.call(caller, Called{Figure: caller.ID, At: *caller.Lead})
		}
		caller.Calls = false
	}
}

// call sends those who hear it to look. They set out in the next round, so that their walks are shown first.
func (s *State) call(caller *Figure, news Called) {
	s.emit(news)
	for friend := range s.those(s.Unaware) {
		if friend.ID != caller.ID && s.Carries(CallRadius, caller.Base(), friend.Base()) {
			s.rouse(friend, Heard, Nobody, news.At)
			friend.Done = true
		}
	}
}

func (s *State) leaveBody(f *Figure) {
	if s.Stealthy() && f.Side == Enemy {
		s.now.Skirmish.Bodies = extended(s.now.Skirmish.Bodies, f.At)
	}
}

// findBodies has an unaware enemy look from a place on its walk. It goes to the first body, and calls at once.
func (s *State) findBodies(enemy, place *Figure) {
	seen := func(at board.Square) bool {
		return place.Base().Within(bodyDistance, at.Base()) && s.Beholds(place, at.Base())
	}
	bodies := s.now.Skirmish.Bodies
	first := slices.IndexFunc(bodies, seen)
	if first < 0 || !s.Unaware(enemy) {
		return
	}
	enemy.Lead = new(bodies[first])
	s.now.Skirmish.Bodies = slices.DeleteFunc(slices.Clone(bodies), seen)
	s.call(place, Called{Figure: enemy.ID, At: bodies[first], Body: true})
}

// gaugeUnrest needs the hidden enemies, which a forecast lacks.
func (s *State) gaugeUnrest() {
	if !s.Stealthy() || s.trial != nil {
		return
	}
	unrest := Calm
	for enemy := range s.enemies {
		if !s.Unaware(enemy) {
			unrest = Alarmed
		} else if enemy.Lead != nil && unrest == Calm {
			unrest = Uneasy
		}
	}
	if unrest != s.now.Skirmish.Unrest {
		s.now.Skirmish.Unrest = unrest
		s.emit(UnrestChanged{unrest})
	}
}
