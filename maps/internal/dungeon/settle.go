package dungeon

import (
	"cmp"
	"errors"
	"slices"

	"unseen/board"
	"unseen/game"
)

// settle finishes a map whose own pieces are in place: it finds where the game is played, and stocks a map
// that has no hero.
func (r *reader) settle() (err error) {
	reading := r.Survey.Reading
	if reading == nil {
		return nil
	}
	if !r.terrain {
		r.dropPaintedPieces()
	}
	r.hangDoors()
	heroes := r.startSquares()
	if reading.ChoseStart() {
		heroes = nil
	}
	site := reading.Settle(heroes)
	r.Survey.Start, r.Survey.Doubts, r.Survey.Doubted = site.Start, site.Doubts, site.Doubted
	r.Notes = append(r.Notes, site.Notes...)
	for _, doubt := range site.Doubts {
		r.Warnings = append(r.Warnings, doubt+"; mend that in the window, or with --walls")
	}
	for i := range r.plan.cells {
		if at := r.plan.square(i); site.Inside(at) {
			r.Survey.Reached = &at
			break
		}
	}
	r.Survey.Ground, err = r.plan.grid()
	switch {
	case err != nil:
		return err
	case len(r.a.Starts) == 0:
		return r.stock(site)
	case reading.ChoseStart() && len(site.Start) > 0:
		return r.moveParty(site.Start[0])
	}
	return nil
}

func (r *reader) startSquares() (squares []board.Square) {
	for _, s := range r.a.Starts {
		squares = append(squares, s.At)
	}
	return squares
}

// dropPaintedPieces takes away another game's doors, chests and exits where the player chose other terrain.
func (r *reader) dropPaintedPieces() {
	if r.under == nil {
		return
	}
	gone := func(at board.Square) bool {
		painted, ok := r.Survey.Reading.Painted(at)
		return ok && r.under.at(at) != 0 && painted != r.plan.at(at)
	}
	r.a.Chests = slices.DeleteFunc(r.a.Chests, func(c game.Chest) bool { return gone(c.At) })
	for i := range r.a.Doors {
		r.a.Doors[i].Squares = slices.DeleteFunc(r.a.Doors[i].Squares, gone)
	}
	r.a.Doors = slices.DeleteFunc(r.a.Doors, func(d game.Door) bool { return len(d.Squares) == 0 })
	for i := range r.plan.cells {
		if at := r.plan.square(i); gone(at) {
			r.plan.set(r.under.at(at), at)
		}
	}
}

// hangDoors makes a door of each run of door squares that is no piece.
func (r *reader) hangDoors() {
	loose := func(at board.Square) bool {
		return r.plan.at(at) == board.Door && (r.under == nil || r.under.at(at) == 0)
	}
	runs := r.plan.regions(loose)
	first := len(r.a.Doors)
	for range runs.sizes[1:] {
		r.a.Doors = append(r.a.Doors, game.Door{Lock: game.Unlocked})
	}
	for i, run := range runs.of {
		if run != 0 {
			door := &r.a.Doors[first+int(run)-1]
			door.Squares = append(door.Squares, r.plan.square(i))
		}
	}
}

// moveParty seats the map's own heroes round the start that the player chose.
func (r *reader) moveParty(start board.Square) error {
	var steps board.Field
	steps.Fill(r.Survey.Ground, 1, start)
	own := r.startSquares()
	var seats []board.Square
	for _, at := range r.Survey.Ground.Find(board.Floor) {
		if steps.Steps(at) != board.Far && (r.taken[at] == nil || slices.Contains(own, at)) {
			seats = append(seats, at)
		}
	}
	if len(seats) < min(len(own), game.MaxParty) {
		return errors.New("the start that was chosen has no room for the party")
	}
	slices.SortStableFunc(seats, func(a, b board.Square) int { return cmp.Compare(steps.Steps(a), steps.Steps(b)) })
	r.a.Starts = r.a.Starts[:min(len(own), len(seats))]
	for i := range r.a.Starts {
		r.a.Starts[i].At = seats[i]
	}
	return nil
}
