// Package turns lists a figure's legal turns, for the window, the coach and the
// bots alike. It proposes every move and action, and lets game say which are legal.
package turns

import (
	"iter"
	"slices"

	"unseen/board"
	"unseen/game"
)

// Turns is what one figure could do in its turn or, between turns, in its next.
// The game must not change while it is in use.
type Turns struct {
	Figure *game.Figure
	game.Allowance
	// Reach has its shortest moves, runs too.
	Reach board.Reach

	s *game.State
	// courses are the ways in which a hero that keeps quiet would rather move, the best first.
	courses []course
	deeds   []Deed
	inView  []*game.Figure // once listed
	attacks []Deed
	listed  bool // Deeds has filled in deeds
	placed  game.Figure
	blows   []game.Attacked
}

// Of is the turns of a figure.
func Of(s *game.State, f *game.Figure) *Turns {
	t := new(Turns)
	t.Find(s, f, s.Allowance(f).Run)
	return t
}

// Find makes t the turns of a figure that take at most so many steps, reusing its memory.
func (t *Turns) Find(s *game.State, f *game.Figure, steps int) {
	t.s, t.Figure, t.Allowance, t.placed = s, f, s.Allowance(f), *f
	t.courses, t.deeds, t.listed = nil, t.deeds[:0], false
	s.Reach(&t.Reach, f, min(steps, t.Run))
}

// Forget lets go of the game, and keeps only memory for the next Find.
func (t *Turns) Forget() { *t = Turns{Reach: t.Reach, attacks: t.attacks[:0], blows: t.blows[:0]} }

// A Stop is a square on which a move may end.
type Stop struct {
	At    board.Square
	Steps int
	// Runs and Leaves are the two ways in which a move leaves no action.
	Runs, Leaves bool
	// Creeps and Noticed are for a hero that keeps quiet. Noticed is the most that
	// any of the Listeners would make of its steps.
	Creeps  bool
	Noticed game.Sense
}

// Gait is the deed that the move is, or none for staying.
func (stop Stop) Gait() game.Deeds {
	switch {
	case stop.Steps == 0:
		return 0
	case stop.Runs:
		return game.Ran
	case stop.Creeps:
		return game.Crept
	}
	return game.Walked
}

// Acts reports whether an action may follow the move.
func (stop Stop) Acts() bool { return !stop.Runs && !stop.Leaves }

// Stops yields every stop, the nearest first, and so starts with the figure's own square.
func (t *Turns) Stops() iter.Seq[Stop] {
	return func(yield func(Stop) bool) {
		for at, steps := range t.Reach.All() {
			if !yield(t.stop(at, steps)) {
				return
			}
		}
	}
}

// AppendStops appends all the Stops, and is quicker for those who want them all.
func (t *Turns) AppendStops(stops []Stop) []Stop {
	for at, steps := range t.Reach.All() {
		stops = append(stops, Stop{})
		t.describe(&stops[len(stops)-1], at, steps)
	}
	return stops
}

// StopAt is the stop on a square, if a move may end there.
func (t *Turns) StopAt(at board.Square) (Stop, bool) {
	steps := t.Reach.Steps(at)
	if steps == board.Far {
		return Stop{}, false
	}
	return t.stop(at, steps), true
}

func (t *Turns) stop(at board.Square, steps int) (stop Stop) {
	t.describe(&stop, at, steps)
	return stop
}

func (t *Turns) describe(stop *Stop, at board.Square, steps int) {
	stop.At, stop.Steps, stop.Runs = at, steps, steps > t.Walk || !t.Acts
	if c := t.courseTo(at); c != nil {
		stop.Steps, stop.Creeps, stop.Noticed = c.reach.Steps(at), c.gait == game.Crept, c.noticed
	}
	if steps > 0 && t.s.Grid().At(at) == board.Exit {
		stop.Leaves = t.s.Leaving(t.Figure.ID)
	}
}

// Move is the command that takes the figure to a stop.
func (t *Turns) Move(stop Stop, facing board.Facing) game.Move {
	return game.Move{Figure: t.Figure.ID, Path: t.Path(stop.At), Facing: facing, Creep: stop.Creeps}
}

// Path is the way to a stop: the quietest for a hero that keeps quiet, and otherwise the shortest.
func (t *Turns) Path(to board.Square) []board.Square {
	if c := t.courseTo(to); c != nil {
		return c.reach.Path(to)
	}
	return t.Reach.Path(to)
}

// FreeStrikes lists the attacks that the figure would meet by taking any step.
func (t *Turns) FreeStrikes() []game.Attacked {
	if !t.s.Engaged(t.Figure) {
		return nil
	}
	anyStep := game.Move{Figure: t.Figure.ID, Path: make([]board.Square, 2)}
	strikes, _ := t.s.Weigh(nil, t.Figure, anyStep)
	return strikes
}

// A Turn is a move and then an action. Placed and Blows are good until the next Turn is made.
type Turn struct {
	Stop
	*Deed
	// Placed is the figure at the stop, facing what the deed is aimed at.
	Placed *game.Figure
	// Blows has the deed's attacks, with their odds before any is rolled.
	Blows []game.Attacked
}

// Near reports whether a square is near enough to a deed's aim that it is worth a Try.
func (t *Turns) Near(at board.Square, d *Deed) bool {
	there := board.Base{At: at, Side: t.Figure.Width}
	switch {
	case d.Ranged:
		return there.Within(d.span, d.Aim)
	case d.Aim.Side > 0:
		return there.Near(d.span, d.Aim)
	}
	for _, foe := range d.crowd {
		if there.Near(d.span, foe) {
			return true
		}
	}
	return d.crowd == nil
}

// Try is the turn that does a deed from a stop, if that is legal.
func (t *Turns) Try(stop Stop, d *Deed) (Turn, bool) {
	there := t.Figure.Base().On(stop.At)
	facing := t.Figure.Facing
	if d.Aim.Side > 0 {
		facing = there.Towards(d.Aim)
	}
	return t.TryFacing(stop, facing, d)
}

// TryFacing is Try with a facing of the caller's choice.
func (t *Turns) TryFacing(stop Stop, facing board.Facing, d *Deed) (Turn, bool) {
	if !stop.Acts() || !t.Near(stop.At, d) {
		return Turn{}, false
	}
	t.placed.At, t.placed.Facing = stop.At, facing
	if t.courses != nil {
		t.placed.Did = t.Did(stop)
	}
	var err error
	t.blows, err = t.s.Weigh(t.blows[:0], &t.placed, d.from(stop.At))
	return Turn{Stop: stop, Deed: d, Placed: &t.placed, Blows: t.blows}, err == nil
}

// With yields the legal turns that end with a deed, the shortest move first.
func (t *Turns) With(d *Deed) iter.Seq[Turn] {
	return func(yield func(Turn) bool) {
		if !t.mayReach(d) {
			return
		}
		try := func(at board.Square, steps int) bool {
			turn, ok := t.Try(t.stop(at, steps), d)
			return !ok || yield(turn)
		}
		const farBeyond = 6 // times the deed's span, at which most of a move's squares are of no interest
		if d.Aim.Side > 0 && t.Walk > farBeyond*(d.span+1) {
			for _, stop := range t.stopsRound(d) {
				if !try(stop.At, stop.Steps) {
					return
				}
			}
			return
		}
		for at, steps := range t.Reach.All() {
			if t.Near(at, d) && !try(at, steps) {
				return
			}
		}
	}
}

// stopsRound has the squares and steps of the stops that are Near a deed, in the order of Stops.
func (t *Turns) stopsRound(d *Deed) (stops []Stop) {
	back := d.span + t.Figure.Width - 1
	round := board.Base{At: d.Aim.At.Plus(board.Square{X: -back, Y: -back}), Side: back + d.Aim.Side + d.span}
	for at := range round.Squares() {
		if steps := t.Reach.Steps(at); steps < board.Far && t.Near(at, d) {
			stops = append(stops, Stop{At: at, Steps: steps})
		}
	}
	slices.SortStableFunc(stops, func(a, b Stop) int { return a.Steps - b.Steps })
	return stops
}

// Allows reports whether some legal turn ends with a deed.
func (t *Turns) Allows(d *Deed) bool {
	for range t.With(d) {
		return true
	}
	return false
}

// From yields the legal turns that act from a stop.
func (t *Turns) From(stop Stop) iter.Seq[Turn] {
	return func(yield func(Turn) bool) {
		deeds := t.Deeds()
		for i := range deeds {
			if turn, ok := t.Try(stop, &deeds[i]); ok && !yield(turn) {
				return
			}
		}
	}
}

// Action is the command for the turn's deed.
func (turn Turn) Action() game.Command { return turn.from(turn.At) }

// OddsAgainst is the odds of the turn's first blow on a figure.
func (turn Turn) OddsAgainst(id game.FigureID) game.Odds {
	for _, blow := range turn.Blows {
		if blow.Target == id {
			return blow.Odds
		}
	}
	return game.Odds{}
}

// Menace adds to a set the squares on which the figure could attack a foe with a weapon, after any walk.
func (t *Turns) Menace(squares *board.Set, w game.Weapon) {
	f := *t.Figure
	if f.Dice(w) == 0 {
		return
	}
	span := spanOf(&f, w)
	width, height := t.s.Grid().Size()
	for stop := range t.Stops() {
		if !stop.Acts() {
			continue
		}
		f.At = stop.At
		for y := max(0, f.At.Y-span); y < min(height, f.At.Y+f.Width+span); y++ {
			for x := max(0, f.At.X-span); x < min(width, f.At.X+f.Width+span); x++ {
				at := board.Square{X: x, Y: y}
				if squares.Has(at) || !t.s.Grid().At(at).Walkable() || f.Base().Overlaps(at.Base()) {
					continue
				}
				f.Facing = f.Base().Towards(at.Base())
				if t.s.Covers(&f, at.Base(), w) {
					squares.Add(at)
				}
			}
		}
	}
}
