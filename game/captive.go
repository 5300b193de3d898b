package game

import (
	"cmp"
	"fmt"
	"slices"

	"unseen/board"
)

// Captive is a hero in a cage, which is Cover on the grid. An action from beside it
// frees the hero, who joins the party and acts from the next round.
type Captive struct {
	At    board.Square `json:"at"`
	Kind  string       `json:"kind"`
	Name  string       `json:"name,omitempty"`  // "" to call it after its kind
	Level int          `json:"level,omitempty"` // 0 for the adventure's
	// Quest makes it a quest hero, who must be freed and then leave.
	Quest bool `json:"quest,omitempty"`
	Freed bool `json:"freed,omitempty"`
}

// Captives lists every captive, freed or not. Each has its Name and its Level.
func (s *State) Captives() []Captive { return s.now.Plot.Captives }

// nameCaptives fills in what the adventure left open, once the party is seated.
func (s *State) nameCaptives(level int) {
	for i := range s.now.Plot.Captives {
		c := &s.now.Plot.Captives[i]
		c.Name = cmp.Or(c.Name, "Captive "+s.title(c.Kind))
		c.Level = cmp.Or(c.Level, level)
	}
}

func (s *State) captiveAt(at board.Square) int {
	return slices.IndexFunc(s.now.Plot.Captives, func(c Captive) bool { return c.At == at && !c.Freed })
}

func (s *State) captiveHero(c Captive) (Figure, error) {
	hero, err := s.recruit(Member{Kind: c.Kind}, Start{At: c.At, Quest: c.Quest}, c.Level)
	hero.Name, hero.Done = c.Name, true
	return hero, err
}

// free leaves pointers to figures stale.
func (s *State) free(rescuer FigureID, i int) {
	now := &s.now
	hero, _ := s.captiveHero(now.Plot.Captives[i]) // validateCaptives has tried it
	hero.Facing = hero.Base().Towards(s.figure(rescuer).Base())
	now.Plot.Captives = replaced(now.Plot.Captives, i, func(c *Captive) { c.Freed = true })
	now.Figures = append(now.Figures, hero)
	now.Grid = now.Grid.With(board.Floor, hero.At)
	s.noteDoors()
	s.layout = s.layout.joinedBy(hero.ID)
	s.cast(Piece{CaptivePiece, i}, hero.ID)
	s.emit(CaptiveFreed{Figure: rescuer, Captive: i, Hero: hero.ID})
	s.appear(s.figure(hero.ID))
}

// appear is a hero taking in the square that it finds itself on.
func (s *State) appear(hero *Figure) {
	s.lookAround(hero)
	s.explore(hero)
	s.noteSteps([]board.Square{hero.At})
	s.enter(hero.ID, hero.At, hero.At)
}

func (s *State) freedCaptives() (n int) {
	for _, c := range s.now.Plot.Captives {
		if c.Freed {
			n++
		}
	}
	return n
}

func (s *State) validateCaptives() error {
	for i, c := range s.now.Plot.Captives {
		if _, err := s.captiveHero(c); err != nil {
			return fmt.Errorf("the captive at %v: %w", c.At, err)
		}
		if !c.Freed && (s.now.Grid.At(c.At) != board.Cover || s.captiveAt(c.At) != i) {
			return fmt.Errorf("the captive at %v is not on cover of its own", c.At)
		}
	}
	return nil
}
