package dungeon

import (
	"cmp"
	"fmt"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/maps/internal/proof"
)

// goals are in the order in which one is chosen, each with what it needs.
var goals = []struct {
	goal  game.Goal
	needs string
}{
	{game.GoalObjectives, "no objective"},
	{game.GoalQuest, "no chest, captive or hero with quest set"},
	{game.GoalBoss, "no enemy that is a boss or hunted"},
	{game.GoalExit, "no exit"},
	{game.GoalEvent, "nothing that has win set"},
	{game.GoalClear, ""},
}

// A target is somewhere that a goal sends the heroes.
type target struct {
	at board.Square
}

func (r *reader) targets(goal game.Goal) (targets []target) {
	switch goal {
	case game.GoalObjectives:
		for _, o := range r.a.Objectives {
			targets = append(targets, target{o.At})
		}
	case game.GoalQuest:
		for _, c := range r.a.Chests {
			if c.Quest {
				targets = append(targets, target{c.At})
			}
		}
		for _, c := range r.a.Captives {
			if c.Quest {
				targets = append(targets, target{c.At})
			}
		}
		for _, s := range r.a.Starts {
			if s.Quest {
				targets = append(targets, target{s.At})
			}
		}
	case game.GoalEvent:
		for i, t := range r.a.Triggers {
			if t.Win {
				targets = append(targets, target{r.a.Where(game.Piece{Class: game.TriggerPiece, Index: i})})
			}
		}
	case game.GoalExit:
		for i, t := range r.plan.cells {
			if t == board.Exit {
				targets = append(targets, target{r.plan.square(i)})
			}
		}
	default:
		for _, e := range r.a.Enemies {
			if goal == game.GoalClear || e.Boss || e.Hunted {
				targets = append(targets, target{e.At})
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

// survey walks the finished dungeon, to set the timer by the length of the way
// and to warn of what cannot be reached.
func (r *reader) survey() error {
	var cages []board.Square
	for _, captive := range r.a.Captives {
		cages = append(cages, captive.At)
	}
	open, err := r.plan.open(cages...)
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
	if !r.timed {
		r.a.Timer = r.timer(&field, r.stops(&field, open))
	}
	r.prove(&field)
	return nil
}

// prove warns of each flaw in the dungeon's logic.
func (r *reader) prove(open *board.Field) {
	for _, finding := range proof.Check(r.a, open) {
		if finding.About.Class == "" {
			r.warn("%s", finding.Text)
		} else {
			r.warn("%s: %s", r.label(finding.About), finding.Text)
		}
	}
	for i, t := range r.a.Triggers {
		if t.Timer != 0 && r.a.Timer == 0 && !r.a.Uncharted {
			r.warn("%s: timer is ignored, because the map has no timer",
				r.label(game.Piece{Class: game.TriggerPiece, Index: i}))
		}
	}
}

// stops lists where the heroes must go, as far as they can.
func (r *reader) stops(field *board.Field, open *board.Grid) (stops []board.Square) {
	goal := r.a.Goal
	for _, t := range r.targets(goal) {
		switch goal {
		case game.GoalExit:
		case game.GoalBoss, game.GoalClear:
			stops = append(stops, t.at)
		default:
			stops = append(stops, beside(field, t.at))
		}
	}
	for _, at := range r.errands() {
		stops = append(stops, beside(field, at))
	}
	if exits := open.Find(board.Exit); len(exits) > 0 && (goal == game.GoalExit || goal == game.GoalQuest) {
		nearer := func(a, b board.Square) int { return cmp.Compare(field.Steps(a), field.Steps(b)) }
		stops = append(stops, slices.MinFunc(exits, nearer))
	}
	return slices.DeleteFunc(stops, func(at board.Square) bool { return field.Steps(at) == board.Far })
}

// errands lists the levers, and the chests with keys.
func (r *reader) errands() (squares []board.Square) {
	keys := map[string]bool{}
	for _, door := range r.a.Doors {
		keys[door.Key] = door.Key != ""
	}
	for _, chest := range r.a.Chests {
		if keys[chest.Item] {
			squares = append(squares, chest.At)
		}
	}
	for _, lever := range r.a.Levers {
		squares = append(squares, lever.At)
	}
	return squares
}

// searching is the timer cards for finding the secret doors.
func (r *reader) searching() (cards int) {
	const cardsPerSecret = 4
	for _, door := range r.a.Doors {
		if door.Secret {
			cards += cardsPerSecret
		}
	}
	return cards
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
	return min(mostTimer, spare+max(0, way-last)/stepsPerRound+doors+len(stops)/2+len(r.a.Enemies)+r.searching())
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
