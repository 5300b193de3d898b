package turns

import (
	"errors"
	"slices"

	"unseen/board"
	"unseen/game"
)

// column is how many steps nearer to the goal than its hindmost hero a marching party lets another get.
const column = 3

// Calm reports whether the party may move as one: no hero sees an enemy, or could be heard by one that it knows of.
func Calm(s *game.State) bool {
	heroes := s.Heroes()
	for _, listener := range Listeners(s) {
		withinEarshot := func(hero game.Figure) bool {
			return hero.Base().Span(listener.Base()) <= hero.Pace()+s.RadiusOf(&hero, game.Walked)
		}
		if slices.ContainsFunc(heroes, withinEarshot) {
			return false
		}
	}
	return !slices.ContainsFunc(s.Enemies(), func(enemy game.Figure) bool {
		sees := func(hero game.Figure) bool { return s.Sees(hero.Base(), enemy.Base()) }
		return !enemy.Hidden && slices.ContainsFunc(heroes, sees)
	})
}

// toAct lists the heroes that are still to act, led by one whose turn is under way.
func toAct(s *game.State) []game.Figure {
	heroes := slices.DeleteFunc(s.Heroes(), func(hero game.Figure) bool { return hero.Done || hero.Braced })
	if i := slices.IndexFunc(heroes, func(hero game.Figure) bool { return hero.ID == s.Active() }); i > 0 {
		heroes[0], heroes[i] = heroes[i], heroes[0]
	}
	return heroes
}

// Rest is the commands that end the turn of every hero that is still to act.
func Rest(s *game.State) (commands []game.Command) {
	for _, hero := range toAct(s) {
		commands = append(commands, game.EndTurn{Figure: hero.ID})
	}
	return commands
}

// March is the commands by which every hero that is still to act walks towards a square, or up to it
// if it cannot be stood on, and ends its turn. The party keeps together: nobody runs, and the quick
// wait for the slow. Nobody leaves the dungeon unless the square is an exit.
func March(s *game.State, to board.Square) ([]game.Command, error) {
	m := march{s: s, to: to, figures: s.Shown()}
	m.way.Fill(s.Grid(), 1, goalSquares(s, to)...)
	heroes := toAct(s)
	lost := func(hero game.Figure) bool { return m.way.Steps(hero.At) == board.Far }
	if !s.Revealed(to) || len(heroes) == 0 || slices.ContainsFunc(heroes, lost) {
		return nil, errors.New("there is no open way there")
	}
	free := heroes
	if heroes[0].ID == s.Active() {
		free = heroes[1:]
	}
	slices.SortStableFunc(free, func(a, b game.Figure) int { return m.way.Steps(a.At) - m.way.Steps(b.At) })
	for _, hero := range free {
		m.front = max(m.front, m.way.Steps(hero.At)-s.Allowance(&hero).Walk-column)
	}
	var commands []game.Command
	for _, hero := range heroes {
		commands = append(commands, m.turnOf(&hero)...)
	}
	if !slices.ContainsFunc(commands, isMove) {
		return nil, errors.New("nobody can get any nearer")
	}
	return commands, nil
}

func isMove(command game.Command) bool {
	_, moves := command.(game.Move)
	return moves
}

// goalSquares is a square or, if it cannot be stood on, the revealed ones beside it.
func goalSquares(s *game.State, to board.Square) []board.Square {
	if s.Grid().At(to).Walkable() {
		return []board.Square{to}
	}
	return slices.DeleteFunc(slices.Collect(to.Base().Ring()), func(at board.Square) bool { return !s.Revealed(at) })
}

type march struct {
	s   *game.State
	to  board.Square
	way board.Field
	// front is the fewest steps from the goal at which anyone stops.
	front int
	// figures stand where the turns so far have left them.
	figures []game.Figure
}

// turnOf is a hero's commands. It moves the hero among the figures.
func (m *march) turnOf(hero *game.Figure) []game.Command {
	end := game.EndTurn{Figure: hero.ID}
	var reach board.Reach
	reach.Find(m.s.Grid(), hero.Base(), m.s.Allowance(hero).Walk, m.obstacles(hero))
	stop := m.bestStop(hero, &reach)
	if stop == hero.At {
		return []game.Command{end}
	}
	path := reach.Path(stop)
	move := game.Move{Figure: hero.ID, Path: path, Facing: path[max(0, len(path)-3)].Base().Towards(stop.Base())}
	placed := hero.Placed(stop, move.Facing)
	m.figures = slices.DeleteFunc(m.figures, func(f game.Figure) bool { return f.ID == hero.ID })
	if m.s.Leaves(&placed) {
		return []game.Command{move}
	}
	m.figures = append(m.figures, placed)
	return []game.Command{move, end}
}

func (m *march) obstacles(hero *game.Figure) (obstacles []board.Obstacle) {
	for _, f := range m.figures {
		obstacle := board.Obstacle{Base: f.Base(), Facing: f.Facing, Hindrance: board.Engaging}
		if f.Side == game.Hero {
			obstacle.Hindrance = board.Passable
		}
		if f.ID != hero.ID {
			obstacles = append(obstacles, obstacle)
		}
	}
	for _, at := range armedTraps(m.s) {
		obstacles = append(obstacles, board.Obstacle{Base: at.Base(), Hindrance: board.Solid})
	}
	return obstacles
}

// bestStop is the nearest to the goal that is not beyond the front. Of equals it takes the shortest
// walk, and then the straightest.
func (m *march) bestStop(hero *game.Figure, reach *board.Reach) board.Square {
	best, least := hero.At, []int{board.Far}
	for at, steps := range reach.All() {
		leaves := steps > 0 && m.s.Leaves(new(hero.Placed(at, hero.Facing)))
		if leaves && m.s.Grid().At(m.to) != board.Exit {
			continue
		}
		cost := []int{max(m.front, m.way.Steps(at)), steps, at.Base().DistanceSquared(m.to.Base())}
		if slices.Compare(cost, least) < 0 {
			best, least = at, cost
		}
	}
	return best
}
