package coach

import (
	"cmp"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/turns"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/omen"
)

// moment is what the lessons go by. It holds only what the player knows, and asks the table's own
// planner what a click would do, so that the coach promises nothing that the click does not.
type moment struct {
	*game.State
	planner *intent.Planner
	hero    game.Figure
	foes    []game.Figure // in sight of the player, the nearest first
	omen    *omen.Omen    // of the board as it stands; nil with no card face up
	taps    bool
	canUndo bool

	// What the player has done so far.
	moved, attacked, opened bool
}

func observe(g *play.Game, selected game.FigureID, taps bool) moment {
	s := g.State().Known()
	m := moment{State: s, planner: intent.For(s, selected), hero: s.Figure(selected), foes: s.Enemies(), taps: taps}
	slices.SortStableFunc(m.foes, func(a, b game.Figure) int {
		return m.hero.Base().DistanceSquared(a.Base()) - m.hero.Base().DistanceSquared(b.Base())
	})
	m.omen = m.foresee()
	m.canUndo = g.CanUndo(false) == nil
	m.opened = slices.ContainsFunc(s.Doors(), func(d game.Door) bool { return d.Open && s.Revealed(d.Squares[0]) })
	for _, entry := range g.Log() {
		for _, command := range entry.Commands {
			switch command := command.(type) {
			case game.Move:
				m.moved = m.moved || entry.ByHeroes && len(command.Path) > 1
			case game.Attack:
				m.attacked = m.attacked || entry.ByHeroes
			}
		}
	}
	return m
}

// clicking is what a click on a square would do.
func (m moment) clicking(at board.Square) intent.Intent { return m.planner.At(intent.Obvious, at) }

// walked reports whether the selected hero has used this turn's move.
func (m moment) walked() bool { return m.planner.Begun() && m.planner.Turns().Run == 0 }

// othersToAct lists the other heroes who have a turn to come in this round.
func (m moment) othersToAct() []game.Figure {
	return slices.DeleteFunc(m.Heroes(), func(h game.Figure) bool { return h.ID == m.hero.ID || h.Done })
}

// door is a square of the first closed door that the player can see.
func (m moment) door() (board.Square, bool) {
	for _, at := range turns.Fixtures(m.State) {
		if m.DoorAt(at) >= 0 {
			return at, true
		}
	}
	return board.Square{}, false
}

// exits lists the exit squares that the player can see.
func (m moment) exits() []board.Square {
	return slices.DeleteFunc(slices.Clone(m.Exits()), func(at board.Square) bool { return !m.Revealed(at) })
}

// prey is a foe that a click would attack: a boss, or one that needs no move, or else the nearest.
func (m moment) prey() (foe game.Figure, found bool) {
	if i := slices.IndexFunc(m.foes, isBoss); i >= 0 && m.clicking(m.foes[i].At).Possible() {
		return m.foes[i], true
	}
	for _, candidate := range m.foes {
		click := m.clicking(candidate.At)
		if click.Possible() && click.Path == nil {
			return candidate, true
		}
		if click.Possible() && !found {
			foe, found = candidate, true
		}
	}
	return foe, found
}

func isBoss(f game.Figure) bool { return f.Boss }

// onlyBands reports whether every foe in view came in a band, of which there will always be more.
func (m moment) onlyBands() bool {
	return !slices.ContainsFunc(m.foes, func(foe game.Figure) bool { return !foe.InBand })
}

// nearest is the square of this turn's walk that leaves the hero fewest steps from a goal.
func (m moment) nearest(goal board.Square) board.Square {
	var way board.Field
	way.Fill(m.Grid().With(board.Floor, goal), 1, goal)
	straightness := func(at board.Square) int { return at.Base().DistanceSquared(goal.Base()) }
	best := m.hero.At
	for stop := range m.planner.Turns().Stops() {
		nearer := cmp.Or(way.Steps(stop.At)-way.Steps(best), straightness(stop.At)-straightness(best)) < 0
		if nearer && !stop.Runs {
			best = stop.At
		}
	}
	return best
}

// approach is the task of getting nearer to something that is out of reach.
func (m moment) approach(what string, goal board.Square) Advice {
	to := m.nearest(goal)
	if to == m.hero.At {
		return task("End the turn", "The %s can get no nearer to %s for now. Press End turn.", m.hero.Name, what)
	}
	return task("Move closer", "The %s cannot reach %s in this turn. %s to get nearer.",
		m.hero.Name, what, m.click("the marked square")).marking(to)
}

// click is how to tell this player to choose something on the board.
func (m moment) click(what string) string {
	if m.taps {
		return "Tap " + what + " twice"
	}
	return "Click " + what
}

// point is how to tell this player to preview something.
func (m moment) point(what string) string {
	if m.taps {
		return "Tap " + what + " once"
	}
	return "Point at " + what
}
