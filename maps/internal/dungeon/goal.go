package dungeon

import (
	"cmp"
	"fmt"
	"slices"

	"unseen/board"
	"unseen/game"
)

// goals are in the order in which one is chosen, each with what it needs.
var goals = []struct {
	goal  game.Goal
	needs string
}{
	{game.GoalObjectives, "no objective"},
	{game.GoalQuest, "no chest or hero with quest set"},
	{game.GoalBoss, "no enemy that is a boss or hunted"},
	{game.GoalExit, "no exit"},
	{game.GoalClear, ""},
}

// A target is somewhere that a goal sends the heroes.
type target struct {
	what string
	at   board.Square
}

func (r *reader) targets(goal game.Goal) (targets []target) {
	switch goal {
	case game.GoalObjectives:
		for _, o := range r.a.Objectives {
			targets = append(targets, target{"the objective", o.At})
		}
	case game.GoalQuest:
		for _, c := range r.a.Chests {
			if c.Quest {
				targets = append(targets, target{"the quest chest", c.At})
			}
		}
		for _, s := range r.a.Starts {
			if s.Quest {
				targets = append(targets, target{"the quest hero", s.At})
			}
		}
	case game.GoalExit:
		for i, t := range r.plan.cells {
			if t == board.Exit {
				targets = append(targets, target{"the exit", r.plan.square(i)})
			}
		}
	default:
		for _, e := range r.a.Enemies {
			if goal == game.GoalClear || e.Boss || e.Hunted {
				targets = append(targets, target{"the " + e.Kind, e.At})
			}
		}
	}
	return targets
}

// naturalGoal is the first that the map has the pieces for.
func (r *reader) naturalGoal() game.Goal {
	for _, g := range goals {
		if len(r.targets(g.goal)) > 0 {
			return g.goal
		}
	}
	return game.GoalClear
}

func (r *reader) settleGoal() {
	for _, g := range goals {
		if g.goal == r.a.Goal && g.needs != "" && len(r.targets(g.goal)) == 0 {
			r.complain(r.ours, fmt.Sprintf("the map's properties: goal is %q, but the map has %s", g.goal, g.needs), "it is ignored")
			r.a.Goal = ""
		}
	}
	r.a.Goal = cmp.Or(r.a.Goal, r.naturalGoal())
	r.a.Overlord = cmp.Or(r.a.Overlord, defaultOverlord)
}

// survey walks the finished dungeon, to warn of what cannot be reached and to
// set the timer by the length of the way.
func (r *reader) survey() error {
	open, err := r.plan.open()
	if err != nil {
		return err
	}
	starts := r.a.Starts[:min(len(r.a.Starts), game.MaxParty)]
	if len(starts) < len(r.a.Starts) {
		r.warn("the map has %d start squares, and a party has at most %d heroes", len(r.a.Starts), game.MaxParty)
	}
	var from []board.Square
	for _, s := range starts {
		from = append(from, s.At)
	}
	var field board.Field
	field.Fill(open, 1, from...)
	r.checkLargeFigures(open)
	stops := r.checkGoal(&field, open, starts)
	if !r.timed {
		r.a.Timer = r.timer(&field, stops)
	}
	return nil
}

// checkGoal warns of what the heroes cannot reach, and lists where they must go.
func (r *reader) checkGoal(field *board.Field, open *board.Grid, starts []game.Start) (stops []board.Square) {
	goal, lost := r.a.Goal, 0
	for _, t := range r.targets(goal) {
		at := t.at
		if goal == game.GoalObjectives || goal == game.GoalQuest {
			at = beside(field, at)
		}
		switch {
		case goal == game.GoalExit:
		case field.Steps(at) != board.Far:
			stops = append(stops, at)
		case goal == game.GoalClear:
			lost++
		default:
			r.warn("the goal is unreachable: no hero can reach %s on %s", t.what, name(t.at))
		}
	}
	if goal == game.GoalClear && len(stops) == 0 {
		r.warn("the goal is clear, but the heroes can reach no enemy, so the game is won at once")
	} else if lost > 0 {
		r.warn("%d of the enemies are unreachable, so the goal leaves them out", lost)
	}
	exits := open.Find(board.Exit)
	if len(exits) == 0 || goal != game.GoalExit && goal != game.GoalQuest {
		return stops
	}
	var out board.Field
	out.Fill(open, 1, exits...)
	nearest := slices.MinFunc(exits, func(a, b board.Square) int { return cmp.Compare(field.Steps(a), field.Steps(b)) })
	if field.Steps(nearest) == board.Far {
		r.warn("the goal is unreachable: no hero can reach an exit")
		return stops
	}
	for _, s := range starts {
		if out.Steps(s.At) == board.Far && (goal == game.GoalExit || s.Quest) {
			r.warn("the goal is unreachable: the hero on %s cannot reach an exit", name(s.At))
		}
	}
	return append(stops, nearest)
}

// timer is enough cards to walk to every stop, open the doors and fight.
func (r *reader) timer(field *board.Field, stops []board.Square) int {
	// The shortest walks to the stops make a tree. Each branch is walked
	// twice, but for the one that the heroes end on.
	walked := newPlan(r.m.Size, 0)
	way, doors, last := 0, 0, 0
	for _, at := range stops {
		if last = max(last, field.Steps(at)); r.a.Goal == game.GoalQuest {
			last = field.Steps(at)
		}
		for ; walked.at(at) == 0 && field.Steps(at) > 0; at = beside(field, at) {
			walked.set(board.Floor, at)
			if way += 2; r.plan.at(at) == board.Door {
				doors++
			}
		}
	}
	if r.a.Goal == game.GoalQuest && r.plan.count(board.Exit) == 0 {
		last = 0 // back to the start
	}
	const spare, stepsPerRound = 8, 3
	return min(mostTimer, spare+max(0, way-last)/stepsPerRound+doors+len(stops)/2+len(r.a.Enemies))
}

// checkLargeFigures warns of each that is shut in by doors too narrow for it.
func (r *reader) checkLargeFigures(open *board.Grid) {
	var rooms *regions
	hasDoor := map[int32]bool{}
	for side := 2; side <= board.MaxSide; side++ {
		if len(r.a.Doors) == 0 || !slices.ContainsFunc(r.a.Enemies, func(e game.Placement) bool { return e.Width == side }) {
			continue
		}
		if rooms == nil {
			rooms = r.plan.regions(func(s board.Square) bool { return r.plan.at(s).Walkable() })
		}
		roams := r.plan.regions(func(s board.Square) bool { return open.Fits(board.Base{At: s, Side: side}) })
		passes := map[int32]bool{}
		for _, door := range r.a.Doors {
			for _, at := range door.Squares {
				for facing := range board.Facing(4) {
					hasDoor[rooms.at(at.Plus(facing.Ahead()))] = true
				}
				for corner := range (board.Base{At: at.Plus(board.Square{X: 1 - side, Y: 1 - side}), Side: side}).Squares() {
					passes[roams.at(corner)] = true
				}
			}
		}
		for _, e := range r.a.Enemies {
			if e.Width == side && hasDoor[rooms.at(e.At)] && !passes[roams.at(e.At)] {
				r.warn("the %s on %s has a %d×%d base, and fits through no door of its room", e.Kind, name(e.At), side, side)
			}
		}
	}
}
