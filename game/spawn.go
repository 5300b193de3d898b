package game

import (
	"cmp"
	"fmt"
	"slices"

	"unseen/board"
)

// reserve is an enemy of a group. It is no figure of the game until it is spawned.
type reserve struct {
	Group string `json:"group"`
	// Placement is its index in the adventure's Enemies.
	Placement int    `json:"placement"`
	Model     Figure `json:"model"`
	// Latest is the figure that it last became, or Nobody.
	Latest FigureID `json:"latest"`
}

// spawnSteps is how far from its own square an enemy looks for room.
const spawnSteps = 12

// answers reports whether a trigger brings an enemy on: one of its group that has yet to
// come or, if the trigger repeats, a minion that has come and gone.
func (s *State) answers(r reserve, t *Trigger) bool {
	returns := t.Repeat && r.Model.Minion() && s.Figure(r.Latest).Fate != ""
	return r.Group == t.Spawn && (r.Latest == Nobody || returns)
}

func (s *State) spawn(t *Trigger) {
	for i, r := range s.now.Secrets.Reserves {
		if !s.answers(r, t) {
			continue
		}
		if at, found := s.roomNear(r.Model.Base()); found {
			id := s.bringOn(r.Model.Placed(at, r.Model.Facing))
			s.now.Secrets.Reserves = replaced(s.now.Secrets.Reserves, i, func(r *reserve) { r.Latest = id })
			s.cast(Piece{EnemyPiece, r.Placement}, id)
		}
	}
}

// roomNear is the nearest square on which a base is in nobody's way.
func (s *State) roomNear(b board.Base) (board.Square, bool) {
	var reach board.Reach
	reach.Find(s.now.Grid, b, spawnSteps, nil)
	for at := range reach.All() {
		if s.now.Grid.Fits(b.On(at)) && s.occupant(b.On(at), Nobody) == nil {
			return at, true
		}
	}
	return board.Square{}, false
}

// bringOn adds an enemy. Where the player could not see it come, it is hidden like those that were there all along.
func (s *State) bringOn(f Figure) FigureID {
	f.ID = FigureID(len(s.now.Figures))
	f.Name = cmp.Or(f.Name, s.arrivalName(f.Kind))
	seen := s.Revealed(f.At)
	if s.skirmish() {
		seen = s.some(func(hero *Figure) bool { return hero.Side == Hero && hero.Standing() && s.encounters(hero, &f) })
	}
	if seen {
		f.Hidden, f.Asleep = false, s.sleeps(&f)
	}
	s.now.Figures = append(s.now.Figures, f)
	if seen {
		s.emit(Spawned{Figure: f.ID, At: f.At})
	}
	return f.ID
}

// awaited reports whether an enemy that passes a test has yet to be spawned.
func (s *State) awaited(test func(*reserve) bool) bool {
	return slices.ContainsFunc(s.now.Secrets.Reserves, func(r reserve) bool { return r.Latest == Nobody && test(&r) })
}

func (s *State) quarryAwaited() bool {
	return s.awaited(func(r *reserve) bool { return quarry(&r.Model) })
}

// waveAwaited reports whether an empty dungeon is not yet clear: a round is to bring
// a group, or there are groups and no enemy has appeared at all.
func (s *State) waveAwaited() bool {
	appeared := s.some(func(f *Figure) bool { return f.Side == Enemy && !f.InBand })
	return s.awaited(func(r *reserve) bool {
		return !appeared || slices.ContainsFunc(s.now.Secrets.Triggers, func(t armedTrigger) bool {
			return t.When == OnRound && !t.Fired && t.Spawn == r.Group
		})
	})
}

func (s *State) validateReserves() error {
	for _, r := range s.now.Secrets.Reserves {
		f := r.Model
		err := cmp.Or(
			f.Validate(s.now.Library),
			unless(r.Group != "" && f.Side == Enemy && f.Standing() && f.Wounds == 0, "it is no fresh enemy"),
			between("facing", int(f.Facing), 0, 3),
			s.now.Library.knowsItems(f.Items),
			f.validateGifts(s.now.Library),
			f.Routine.validate(s.now.Grid))
		if err != nil {
			return fmt.Errorf("the %s at %v: %w", f.Kind, f.At, err)
		}
		if !s.now.Grid.Fits(f.Base()) {
			return fmt.Errorf("the %s at %v has no floor to appear on", f.Kind, f.At)
		}
	}
	return nil
}
