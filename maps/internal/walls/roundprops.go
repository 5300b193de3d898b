package walls

import (
	"slices"

	"unseen/board"
)

// guessRoundProps adds a guess to conventions that mark only some small things, if the picture shows walls
// round those.
func (r *Reading) guessRoundProps() error {
	if !r.foreign() || !r.answer.silent() {
		return nil
	}
	props := r.onlyProps()
	if len(props) < smallestLoss {
		return nil
	}
	trial := *r
	trial.marks, trial.signs.doors = newMarks(r.in.Surveyor), slices.Clone(r.signs.doors)
	trial.guess()
	held := 0
	for _, at := range props {
		held += count(!isBroad(at, func(near board.Square) bool { return trial.marks.at(near) != unmarked }))
	}
	if 4*held >= 3*len(props) && trial.fencesFloor() {
		r.guess()
	}
	return nil
}

// onlyProps lists the marked squares, unless they are many, or any is long enough to be a wall.
func (r *Reading) onlyProps() []board.Square {
	const sparseness = 16
	total := 0
	for _, m := range r.marks.cells {
		total += count(m != unmarked)
	}
	if total*sparseness > len(r.marks.cells) {
		return nil
	}
	marked := func(at board.Square) bool { return r.marks.at(at) != unmarked }
	thin := 0
	for l := range r.marks.cuts.all {
		thin += count(!marked(l.from) && !marked(l.to()))
	}
	things := divide(r.terrain.size, marked)
	if thin > smallestRoom || things.largest().size > smallestRoom {
		return nil
	}
	return slices.Concat(things.groups(smallestRoom)...)
}
