package intent

import (
	"errors"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

// Facing is the intent to make the same move, and end it with another facing.
func (p *Planner) Facing(in Intent, facing board.Facing) Intent {
	move, _ := in.Commands[0].(game.Move)
	move.Facing = facing
	return p.Of(move)
}

// moveTo is a plain move. For a square out of reach it says why.
func (p *Planner) moveTo(at board.Square) Intent {
	stop, reached := p.turns.StopAt(at)
	switch {
	case reached:
		return p.Of(p.move(stop, board.Base{}))
	case !p.state.Revealed(at) || !p.state.Grid().At(at).Walkable():
		return Intent{}
	case p.turns.Run == 0:
		step := game.Move{Figure: p.Hero.ID, Path: []board.Square{p.Hero.At, at}}
		return Intent{Title: "Move", Refusal: p.state.Check(step)}
	}
	return Intent{Title: "Move", Refusal: errors.New("that is too far for one move, or a front arc bars the way")}
}

// move ends with the facing that keeps most foes in front, and looks at the target if there is one.
// Otherwise it looks at the nearest foe in sight, or the way it was going.
func (p *Planner) move(stop turns.Stop, target board.Base) game.Move {
	move, end := p.turns.Move(stop, p.Hero.Facing), stop.At.Base()
	if stop.Steps == 0 {
		return move
	}
	aimed := target.Side > 0 && !target.Overlaps(end)
	foe, seen := p.nearestFoeSeen(end)
	switch {
	case aimed:
		move.Facing = end.Towards(target)
	case seen:
		move.Facing = end.Towards(foe)
	default:
		twoStepsBack := move.Path[max(0, len(move.Path)-3)]
		move.Facing = p.outlook(stop.At, twoStepsBack.Base().Towards(end))
	}
	for side := range board.Facing(4) {
		turnsItsBack := aimed && end.Behind(side, target)
		if !turnsItsBack && p.foesInFront(end, side) > p.foesInFront(end, move.Facing) {
			move.Facing = side
		}
	}
	return move
}

func (p *Planner) nearestFoeSeen(from board.Base) (nearest board.Base, seen bool) {
	least := board.Far
	for _, f := range p.figures {
		distance := from.DistanceSquared(f.Base())
		if f.Side == game.Enemy && distance < least && p.state.Sees(from, f.Base()) {
			nearest, least = f.Base(), distance
		}
	}
	return nearest, least < board.Far
}

func (p *Planner) foesInFront(of board.Base, facing board.Facing) (count int) {
	for _, f := range p.figures {
		if f.Side == game.Enemy && p.state.Grid().Fronts(of, facing, f.Base()) {
			count++
		}
	}
	return count
}

// outlook is the way a hero was going or, if that is into a wall, the most open way.
func (p *Planner) outlook(from board.Square, going board.Facing) board.Facing {
	var open [4]int
	for side := range board.Facing(4) {
		open[side] = p.room(from, side)
	}
	if open[going] > 0 {
		return going
	}
	return board.Facing(slices.Index(open[:], slices.Max(open[:])))
}

// room counts the open squares in a direction, up to as many as matter.
func (p *Planner) room(from board.Square, way board.Facing) int {
	const farEnough = 8
	for count := range farEnough {
		from = from.Plus(way.Ahead())
		if !p.state.Revealed(from) || p.state.Grid().At(from) == board.Wall {
			return count
		}
	}
	return farEnough
}
