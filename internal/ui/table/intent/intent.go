// Package intent works out what a click on the board would ask of the rules: which path, which
// facing, which weapon. It picks among the legal turns that package turns lists, asks the rules what
// would come of the one it picks, and puts that into words.
package intent

import (
	"cmp"
	"slices"
	"strings"

	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
	"unseen/internal/ui/table/words"
)

// An Intent is something that the player might tell a hero to do.
type Intent struct {
	Commands []game.Command
	// Title says it in a few words.
	Title string
	// Path is the move, if there is one.
	Path []board.Square
	// Target is what the action is aimed at. Its Side is 0 if there is none.
	Target board.Base
	// Marches is set for a move of the whole party towards the Target. It has no Path or Forecast.
	Marches bool
	// Refusal is why it cannot be done. The Forecast and the Account are then empty.
	Refusal error
	game.Forecast
	Account Account
	Pushes  []Push
	// Prowls are the walks that the unaware enemies in view would then take, when the round ends.
	Prowls []Prowl
}

// Possible reports whether there is something to do, and the rules allow it.
func (i Intent) Possible() bool { return len(i.Commands) > 0 && i.Refusal == nil }

// OnlyMoves reports whether it is a move or a turn on the spot, with no action.
func (i Intent) OnlyMoves() bool { return len(i.Commands) == 1 && i.Path != nil }

// A Planner makes the intents of one hero in one state.
type Planner struct {
	Hero game.Figure
	// Walks are the moves that are no run, and Runs the others. Engaging are the ones of either sort
	// that end in a foe's front arc.
	Walks, Runs, Engaging board.Set
	// Creeps are the walks that make no sound, and Noticed the moves that an unaware enemy would make out.
	Creeps, Noticed board.Set

	state    *game.State
	figures  []game.Figure
	turns    *turns.Turns
	actions  []Action
	calm     bool
	prowling []Prowl
}

// For plans for a hero that may act, by what the player knows of a game.
func For(s *game.State, hero game.FigureID) *Planner {
	s = s.Known()
	p := &Planner{Hero: s.Figure(hero), state: s, figures: s.Shown()}
	p.turns = turns.Quietly(s, &p.Hero, true)
	p.calm = s.Brief().Rules != game.Classic && turns.Calm(s)
	for _, squares := range []*board.Set{&p.Walks, &p.Runs, &p.Engaging, &p.Creeps, &p.Noticed} {
		squares.Reset(s.Grid())
	}
	if p.turns.Run > 0 {
		p.sortStops()
		p.closeGaps()
	}
	return p
}

func (p *Planner) sortStops() {
	for stop := range p.turns.Stops() {
		if stop.Runs {
			p.Runs.Add(stop.At)
		} else {
			p.Walks.Add(stop.At)
		}
		if stop.Creeps || stop.Steps == 0 && p.turns.Creep > 0 {
			p.Creeps.Add(stop.At)
		}
		if stop.Noticed != game.Unnoticed {
			p.Noticed.Add(stop.At)
		}
		placed := p.Hero.Placed(stop.At, p.Hero.Facing)
		if stop.Steps > 0 && p.state.Engaged(&placed) {
			p.Engaging.Add(stop.At)
		}
	}
}

// closeGaps counts the squares of heroes who stand among the walks, so that the area has no holes.
func (p *Planner) closeGaps() {
	stepToSpare := func(at board.Square) bool { return p.turns.Reach.Steps(at) < p.turns.Walk }
	for _, f := range p.figures {
		if f.Side == game.Hero && slices.ContainsFunc(slices.Collect(f.Base().Ring()), stepToSpare) {
			p.Walks.Add(f.At)
		}
	}
}

// Turns is the hero's legal turns.
func (p *Planner) Turns() *turns.Turns { return p.turns }

// Begun reports whether the hero's turn is under way.
func (p *Planner) Begun() bool { return p.state.Active() == p.Hero.ID }

// Halted reports whether the hero has stopped on seeing an enemy, and keeps the rest of its move.
func (p *Planner) Halted() bool {
	return p.Begun() && p.Walks.Len()+p.Runs.Len() > 1 && p.Hero.Did != 0
}

// HasRun reports whether the hero has spent this turn on a run.
func (p *Planner) HasRun() bool { return !p.turns.Acts }

// FigureAt is the figure that the player can see on a square.
func (p *Planner) FigureAt(at board.Square) (game.Figure, bool) {
	i := slices.IndexFunc(p.figures, func(f game.Figure) bool { return f.Base().Overlaps(at.Base()) })
	if i < 0 {
		return game.Figure{ID: game.Nobody}, false
	}
	return p.figures[i], true
}

// Of describes commands, and asks the rules about them.
func (p *Planner) Of(commands ...game.Command) Intent {
	in := Intent{Commands: commands}
	in.Forecast, in.Refusal = p.state.Foresee(p.Hero.ID, commands...)
	if in.Refusal == nil {
		in.Account, in.Pushes = account(p.state, in.Forecast), p.pushes(in)
		in.Account.Peril = perilLine(p.state, in.Hero)
	}
	if in.Refusal == nil && p.state.Stealthy() {
		in.Prowls = p.prowlsAfter(in)
		in.Account.Ears, in.Account.Doubt = stealthLine(p.state, in), doorDoubt(in.Forecast)
	}
	var phrases []string
	for _, command := range commands {
		move, moves := command.(game.Move)
		if moves {
			in.Path = move.Path
		}
		if moves && len(move.Path) == 1 && len(commands) > 1 {
			continue
		}
		phrase, target := p.describe(command)
		phrases = append(phrases, phrase)
		in.Target = cmp.Or(target, in.Target)
	}
	in.Title = words.Capital(strings.Join(phrases, ", then ")) + p.charmed(in.Charmed)
	return in
}
