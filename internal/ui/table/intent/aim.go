package intent

import (
	"slices"

	"unseen/board"
	"unseen/game"
)

// A Tool is the action that a click on the board stands for. The zero Tool does the obvious thing.
type Tool struct {
	Kind Kind
	// Name is the weapon, spell or item.
	Name string
}

// A Kind is a sort of Tool.
type Kind int

// The kinds.
const (
	Obvious Kind = iota
	Attack
	Spell
	Item
	Feat
	Interact
)

func attack(w game.Weapon) Tool { return Tool{Attack, string(w)} }

// At is what a click on a square would do with a tool. It includes a move if the action needs one.
func (p *Planner) At(tool Tool, at board.Square) Intent {
	f, occupied := p.FigureAt(at)
	switch {
	case tool.Kind != Obvious:
		return p.aim(tool, at)
	case occupied && f.Side == game.Enemy:
		return p.strike(f)
	case occupied && f.ID != p.Hero.ID:
		return Intent{}
	case p.interaction(at) == "":
		return p.moveTo(at)
	}
	if in := p.aim(p.unwarding(), at); in.Possible() {
		return in
	}
	return p.aim(Tool{Kind: Interact}, at)
}

// unwarding is the hero's spell against wards. If it has none, the tool is good for nothing.
func (p *Planner) unwarding() Tool {
	for _, name := range p.Hero.Spells {
		if spell, _ := p.state.Library().Spell(name); spell.Effect == game.Unward {
			return Tool{Spell, name}
		}
	}
	return Tool{Kind: Spell}
}

// strike uses the weapon with most dice that can be brought to bear, but never breaks away from a
// fight while another weapon would do.
func (p *Planner) strike(foe game.Figure) Intent {
	weapons := slices.DeleteFunc([]game.Weapon{game.Bolt, game.Shoot, game.Fight}, func(w game.Weapon) bool { return p.Hero.Dice(w) == 0 })
	slices.SortStableFunc(weapons, func(a, b game.Weapon) int { return p.Hero.Dice(b) - p.Hero.Dice(a) })
	var fallback Intent
	for i, weapon := range weapons {
		in := p.aim(attack(weapon), foe.At)
		if in.Possible() && !in.Blows[0].FreeStrike {
			return in
		}
		if i == 0 || in.Possible() && !fallback.Possible() {
			fallback = in
		}
	}
	return fallback
}

// use is a tool turned on one target.
type use struct {
	command game.Command
	target  board.Base
	// worth is how well the action would go from where a copy of the hero stands, if it could be done.
	worth func(placed *game.Figure) (game.Chance, bool)
}

func (p *Planner) use(tool Tool, at board.Square) use {
	s, id := p.state, p.Hero.ID
	f, occupied := p.FigureAt(at)
	target := at.Base()
	if occupied {
		target = f.Base()
	}
	hits := func(w game.Weapon) func(*game.Figure) (game.Chance, bool) {
		return func(placed *game.Figure) (game.Chance, bool) {
			odds, err := s.Assess(placed, f.ID, w)
			return odds.Chance(), err == nil
		}
	}
	beside := func(placed *game.Figure) (game.Chance, bool) { return 0, placed.Base().Span(target) <= 1 }
	switch tool.Kind {
	case Attack:
		return use{game.Attack{Figure: id, Target: f.ID, Weapon: game.Weapon(tool.Name)}, target, hits(game.Weapon(tool.Name))}
	case Spell:
		return use{game.Cast{Figure: id, Spell: tool.Name, At: at}, target, func(placed *game.Figure) (game.Chance, bool) {
			return 0, s.CanCast(placed, tool.Name, at) == nil
		}}
	case Item:
		return use{game.UseItem{Figure: id, Item: tool.Name, Target: f.ID}, target, beside}
	case Feat:
		return use{game.UseFeat{Figure: id, Target: f.ID}, target, hits(p.Hero.Feat.Weapon())}
	}
	return use{game.Interact{Figure: id, At: at}, target, beside}
}

func (p *Planner) aim(tool Tool, at board.Square) Intent {
	if tool.Kind == Feat && !p.Hero.Feat.Targeted() {
		feat := game.UseFeat{Figure: p.Hero.ID, Target: game.Nobody}
		if steps := p.reach.Steps(at); steps > 0 && steps <= p.pace {
			return p.Of(p.move(p.reach.Path(at), board.Base{}), feat)
		}
		if _, occupied := p.FigureAt(at); occupied {
			return p.Of(feat)
		}
		return Intent{}
	}
	if _, occupied := p.FigureAt(at); !occupied && (p.interaction(at) == "" || tool.Kind != Interact && tool.Kind != Spell) {
		return Intent{}
	}
	u := p.use(tool, at)
	standing := p.Of(u.command)
	if standing.Possible() {
		return standing
	}
	if path := p.approach(u); path != nil {
		return p.Of(p.move(path, u.target), u.command)
	}
	return standing
}

// approach is the walk to the best square for a use: for a fight the one with the best chance, and
// otherwise one that leaves the hero free. Among equals it is the shortest.
func (p *Planner) approach(u use) []board.Square {
	var best []board.Square
	var bestRank [3]int64
	for at, steps := range p.reach.All() {
		if steps > p.pace {
			break
		}
		placed := p.Hero.Placed(at, at.Base().Towards(u.target))
		leaves := p.state.Grid().At(at) == board.Exit && p.state.Leaving(p.Hero.ID)
		chance, ok := u.worth(&placed)
		if steps == 0 || leaves || !ok {
			continue
		}
		rank := [3]int64{-int64(len(p.state.Engagers(&placed))), 0, -int64(steps)<<16 - int64(at.Base().DistanceSquared(u.target))}
		if attack, ok := u.command.(game.Attack); ok && attack.Weapon == game.Fight {
			rank[0], rank[1] = int64(chance), rank[0]
		}
		if best == nil || slices.Compare(rank[:], bestRank[:]) > 0 {
			best, bestRank = p.reach.Path(at), rank
		}
	}
	return best
}
