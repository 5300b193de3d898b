// Package intent works out what a click on the board would ask of the rules: which path, which
// facing, which weapon. The rules then say whether it may be done and what would come of it.
package intent

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"unseen/board"
	"unseen/game"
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
	// Refusal is why it cannot be done. The Forecast is then empty.
	Refusal error
	game.Forecast
}

// Possible reports whether there is something to do, and the rules allow it.
func (i Intent) Possible() bool { return len(i.Commands) > 0 && i.Refusal == nil }

// OnlyMoves reports whether it is a move or a turn on the spot, with no action.
func (i Intent) OnlyMoves() bool { return len(i.Commands) == 1 && i.Path != nil }

// A Planner makes the intents of one hero in one state.
type Planner struct {
	Hero game.Figure
	// Walks are the moves that leave it its action, and Runs those that do not. Engaging are the
	// ones of either sort that end in a foe's front arc.
	Walks, Runs, Engaging board.Set

	state   *game.State
	figures []game.Figure
	reach   board.Reach
	pace    int
	actions []Action
}

// For plans for a hero. The state must not change while the Planner is in use.
func For(s *game.State, hero game.FigureID) *Planner {
	p := &Planner{Hero: s.Figure(hero), state: s, figures: s.Shown()}
	if s.Ready(hero) && (s.Active() != hero || p.Hero.Did&(game.Walked|game.Ran) == 0) {
		p.pace = p.Hero.Pace()
	}
	steps := p.pace
	if s.Brief().AI == game.SkirmishAI {
		steps *= 2
	}
	s.Reach(&p.reach, &p.Hero, steps)
	p.Walks.Reset(s.Grid())
	p.Runs.Reset(s.Grid())
	p.Engaging.Reset(s.Grid())
	for at, steps := range p.reach.All() {
		switch {
		case p.pace == 0:
			continue
		case steps <= p.pace:
			p.Walks.Add(at)
		default:
			p.Runs.Add(at)
		}
		if placed := p.Hero.Placed(at, p.Hero.Facing); steps > 0 && s.Engaged(&placed) {
			p.Engaging.Add(at)
		}
	}
	p.closeGaps()
	return p
}

// closeGaps counts the squares of heroes who stand among the walks, so that the area has no holes.
func (p *Planner) closeGaps() {
	for _, f := range p.figures {
		if f.Side == game.Hero && slices.ContainsFunc(slices.Collect(f.Base().Ring()), func(at board.Square) bool { return p.reach.Steps(at) < p.pace }) {
			p.Walks.Add(f.At)
		}
	}
}

// Begun reports whether the hero's turn is under way.
func (p *Planner) Begun() bool { return p.state.Active() == p.Hero.ID }

// HasRun reports whether the hero has spent this turn on a run.
func (p *Planner) HasRun() bool { return p.Begun() && p.Hero.Did&game.Ran != 0 }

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
	var phrases []string
	for _, command := range commands {
		if move, ok := command.(game.Move); ok {
			in.Path = move.Path
			if len(move.Path) == 1 && len(commands) > 1 {
				continue
			}
		}
		phrase, target := p.describe(command)
		phrases, in.Target = append(phrases, phrase), cmp.Or(target, in.Target)
	}
	in.Title = words.Capital(strings.Join(phrases, ", then "))
	return in
}

func (p *Planner) describe(command game.Command) (string, board.Base) {
	library := p.state.Library()
	on := func(verb string, f game.Figure) (string, board.Base) { return verb + " " + f.Name, f.Base() }
	switch c := command.(type) {
	case game.Move:
		return p.describeMove(c), board.Base{}
	case game.Attack:
		return on(map[game.Weapon]string{game.Fight: "fight", game.Shoot: "shoot", game.Bolt: "cast a bolt at"}[c.Weapon], p.state.Figure(c.Target))
	case game.Cast:
		spell, _ := library.Spell(c.Spell)
		if f, ok := p.FigureAt(c.At); ok {
			return on("cast "+spell.Title+" on", f)
		}
		return "cast " + spell.Title, c.At.Base()
	case game.UseItem:
		item, _ := library.Item(c.Item)
		return on("use "+item.Title+" on", p.state.Figure(c.Target))
	case game.UseFeat:
		if p.Hero.Feat.Targeted() {
			return on("use "+p.Hero.Feat.Title()+" on", p.state.Figure(c.Target))
		}
		return "use " + p.Hero.Feat.Title(), board.Base{}
	case game.Interact:
		return p.interaction(c.At), c.At.Base()
	}
	return "end the turn", board.Base{}
}

func (p *Planner) describeMove(c game.Move) string {
	steps, verb := len(c.Path)-1, "move"
	switch {
	case steps == 0:
		return "face " + [...]string{"north", "east", "south", "west"}[c.Facing]
	case p.state.Grid().At(c.Path[steps]) == board.Exit && p.state.Leaving(p.Hero.ID):
		return "leave the dungeon"
	case steps > p.Hero.Pace():
		verb = "run"
	case p.state.Brief().AI == game.SkirmishAI:
		verb = "walk"
	}
	return verb + " " + words.Count(steps, "square")
}

// interaction says what a hero could do to the door, chest or objective on a square, or is "".
func (p *Planner) interaction(at board.Square) string {
	if !p.state.Revealed(at) {
		return ""
	}
	if door := p.state.DoorAt(at); door >= 0 {
		phrase := map[game.Lock]string{game.Unlocked: "open the door", game.Locked: "smash the lock",
			game.Warded: "force the warded door"}[p.state.Doors()[door].Lock]
		if p.state.Doors()[door].Alarm {
			phrase += ", ringing its alarm"
		}
		return phrase
	}
	if slices.ContainsFunc(p.state.Chests(), func(c game.Chest) bool { return c.At == at && !c.Open }) {
		return "open the chest"
	}
	for _, objective := range p.state.Objectives() {
		if objective.At == at && !objective.Done {
			return "complete " + cmp.Or(objective.Label, "the objective")
		}
	}
	return ""
}

// Facing is the intent to make the same move, and end it with another facing.
func (p *Planner) Facing(in Intent, facing board.Facing) Intent {
	return p.Of(game.Move{Figure: p.Hero.ID, Path: in.Path, Facing: facing})
}

// moveTo is a plain move. For a square out of reach it says why.
func (p *Planner) moveTo(at board.Square) Intent {
	path := p.reach.Path(at)
	switch {
	case path != nil:
		return p.Of(p.move(path, board.Base{}))
	case !p.state.Revealed(at) || !p.state.Grid().At(at).Walkable():
		return Intent{}
	case p.pace == 0:
		return Intent{Title: "Move", Refusal: p.state.Check(game.Move{Figure: p.Hero.ID, Path: []board.Square{p.Hero.At, at}})}
	}
	return Intent{Title: "Move", Refusal: errors.New("that is too far for one move, or a front arc bars the way")}
}

// move ends with the facing that keeps most foes in front, and looks at the target if there is one.
// Otherwise it looks at the nearest foe in sight, or the way it was going.
func (p *Planner) move(path []board.Square, target board.Base) game.Move {
	end := path[len(path)-1].Base()
	if len(path) == 1 {
		return game.Move{Figure: p.Hero.ID, Path: path, Facing: p.Hero.Facing}
	}
	facing, nearest := p.outlook(end.At, path[max(0, len(path)-3)].Base().Towards(end)), board.Far
	var fronted [4]int
	for _, foe := range p.figures {
		if d := end.DistanceSquared(foe.Base()); foe.Side == game.Enemy && d < nearest && p.state.Sees(end, foe.Base()) {
			facing, nearest = end.Towards(foe.Base()), d
		}
		for side := range board.Facing(4) {
			if foe.Side == game.Enemy && end.Fronts(side, foe.Base()) {
				fronted[side]++
			}
		}
	}
	aimed := target.Side > 0 && !target.Overlaps(end)
	if aimed {
		facing = end.Towards(target)
	}
	for side := range board.Facing(4) {
		if fronted[side] > fronted[facing] && (!aimed || !end.Behind(side, target)) {
			facing = side
		}
	}
	return game.Move{Figure: p.Hero.ID, Path: path, Facing: facing}
}

// outlook is the way a hero was going or, if that is into a wall, the most open way.
func (p *Planner) outlook(from board.Square, going board.Facing) board.Facing {
	const farEnough = 8
	var open [4]int
	for side := range board.Facing(4) {
		for at := from.Plus(side.Ahead()); open[side] < farEnough && p.state.Revealed(at) && p.state.Grid().At(at) != board.Wall; at = at.Plus(side.Ahead()) {
			open[side]++
		}
	}
	if open[going] > 0 {
		return going
	}
	return board.Facing(slices.Index(open[:], slices.Max(open[:])))
}
