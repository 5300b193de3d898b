package intent

import (
	"cmp"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/table/words"
)

var (
	attackVerbs = map[game.Weapon]string{game.Fight: "fight", game.Shoot: "shoot", game.Bolt: "cast a bolt at"}
	doorPhrases = map[game.Lock]string{
		game.Unlocked: "open the door",
		game.Locked:   "smash the lock",
		game.Warded:   "force the warded door",
		game.Sealed:   "open the sealed door",
	}
)

// describe is a command as a phrase, and what it is aimed at.
func (p *Planner) describe(command game.Command) (string, board.Base) {
	library := p.state.Library()
	on := func(verb string, f game.Figure) (string, board.Base) { return verb + " " + f.Name, f.Base() }
	switch c := command.(type) {
	case game.Move:
		return p.describeMove(c), board.Base{}
	case game.Attack:
		return on(attackVerbs[c.Weapon], p.state.Figure(c.Target))
	case game.Cast:
		spell, _ := library.Spell(c.Spell)
		if f, occupied := p.FigureAt(c.At); occupied {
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
	case game.UseAbility:
		return p.describeAbility(c)
	case game.Listen:
		return "listen", board.Base{}
	case game.Throw:
		return "throw a stone", c.At.Base()
	case game.Shut:
		return "close the door", c.At.Base()
	case game.TakeDown:
		return on("take down", p.state.Figure(c.Target))
	case game.Interact:
		return p.describeInteraction(c.At), c.At.Base()
	}
	return "end the turn", board.Base{}
}

func (p *Planner) describeMove(c game.Move) string {
	steps, verb := len(c.Path)-1, "move"
	placed := p.Hero.Placed(c.Path[steps], c.Facing)
	switch {
	case steps == 0:
		return "face " + [...]string{"north", "east", "south", "west"}[c.Facing]
	case p.state.Leaves(&placed):
		return "leave the dungeon"
	case c.Creep:
		verb = "creep"
	case steps > p.turns.Walk || !p.turns.Acts:
		verb = "run"
	case p.turns.Run > p.turns.Walk:
		verb = "walk"
	}
	return verb + " " + words.Count(steps, "square")
}

// describeInteraction says what a hero does to the downed hero or the fixture on a square.
func (p *Planner) describeInteraction(at board.Square) string {
	if hero, downed := p.downedAt(at); downed {
		return "help " + hero.Name + " up"
	}
	if i := p.state.DoorAt(at); i >= 0 {
		door := p.state.Doors()[i]
		phrase := doorPhrases[door.Lock]
		if p.state.Unlocks(door) {
			phrase = "unlock the door"
		}
		if door.Alarm {
			return phrase + ", ringing its alarm"
		}
		return phrase
	}
	for _, captive := range p.state.Captives() {
		if captive.At == at && !captive.Freed {
			return "free " + captive.Name
		}
	}
	if p.state.TrapAt(at) >= 0 {
		return "disarm the trap"
	}
	for _, objective := range p.state.Objectives() {
		if objective.At == at && !objective.Done {
			return "complete " + cmp.Or(objective.Label, "the objective")
		}
	}
	for _, lever := range p.state.Levers() {
		if lever.At == at {
			return "pull " + cmp.Or(lever.Label, "the lever")
		}
	}
	return "open the chest"
}
