package game

import (
	"cmp"
	"fmt"
	"slices"

	"unseen/board"
)

// MaxPatrol is the most corners of a patrol.
const MaxPatrol = 200

// Routine is an enemy's life while nothing disturbs it. It is replaced, never changed.
type Routine struct {
	// Post and Facing are where a sentry stands, or one that Sleeps lies.
	Post   board.Square `json:"post"`
	Facing board.Facing `json:"facing"`
	Sleeps bool         `json:"sleeps,omitempty"`
	// Patrol has the corners of a loop, which it walks in place of keeping a post. Next is the one it makes for.
	Patrol []board.Square `json:"patrol,omitempty"`
	Next   int            `json:"next,omitempty"`
}

// newRoutine starts a patrol at its nearest corner or, from that corner, at the one after.
func newRoutine(p Placement) *Routine {
	r := &Routine{Post: p.At, Facing: p.Facing, Sleeps: p.Asleep && len(p.Patrol) == 0, Patrol: slices.Clone(p.Patrol)}
	base := board.Base{At: p.At, Side: p.Width}
	for i, corner := range r.Patrol {
		if base.DistanceSquared(corner.Base()) < base.DistanceSquared(r.Patrol[r.Next].Base()) {
			r.Next = i
		}
	}
	if len(r.Patrol) > 0 && base.Overlaps(r.Patrol[r.Next].Base()) {
		return r.onward()
	}
	return r
}

func (r Routine) onward() *Routine {
	r.Next = (r.Next + 1) % len(r.Patrol)
	return &r
}

func (r *Routine) validate(grid *board.Grid) error {
	if r == nil {
		return nil
	}
	for _, at := range extended(r.Patrol, r.Post) {
		if !grid.Contains(at) {
			return fmt.Errorf("its post or patrol is off the map at %v", at)
		}
	}
	return cmp.Or(between("the corners of a patrol", len(r.Patrol), 0, MaxPatrol),
		between("the next corner", r.Next, 0, max(0, len(r.Patrol)-1)), between("facing", int(r.Facing), 0, 3))
}

// Errand is the square that an Unaware enemy makes for when the round ends: its Lead, the
// next corner of its patrol, or its post. It has none while it is asleep or on guard there.
func (f *Figure) Errand() (board.Square, bool) {
	r := f.Routine
	switch {
	case f.Lead != nil:
		return *f.Lead, true
	case r == nil || f.Asleep:
		return board.Square{}, false
	case len(r.Patrol) > 0:
		return r.Patrol[r.Next], true
	}
	return r.Post, f.At != r.Post || f.Facing != r.Facing || r.Sleeps
}

// Patrols reports whether an enemy is walking its patrol, undisturbed.
func (f *Figure) Patrols() bool {
	return f.Routine != nil && len(f.Routine.Patrol) > 0 && f.Lead == nil && !f.Alert
}

// prowler is the next unaware enemy with an errand, or nil. They go when the bag is empty, after any calls.
func (s *State) prowler() *Figure {
	s.makeCalls()
	for enemy := range s.those(s.Unaware) {
		if _, busy := enemy.Errand(); busy && !enemy.Done {
			enemy.Asleep = false
			return enemy
		}
	}
	return nil
}

// endProwl ends an unaware enemy's turn. A search is given up after a turn spent standing, with nobody to notice.
func (s *State) endProwl(f *Figure) {
	r, stood := f.Routine, f.Did == 0
	switch {
	case f.Lead != nil && stood && s.loudest(f) == nil:
		f.Lead = nil
		s.emit(Calmed{Figure: f.ID})
	case f.Lead != nil || r == nil:
	case len(r.Patrol) > 0 && (stood || f.Base().Overlaps(r.Patrol[r.Next].Base())):
		f.Routine = r.onward()
	case r.Sleeps && f.At == r.Post:
		f.Asleep = true
	}
}
