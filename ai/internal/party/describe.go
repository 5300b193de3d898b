package party

import (
	"fmt"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

// draft turns a choice into an activation.
func (t *turn) draft(c choice) plan.Draft {
	if c.deed == nil {
		placed := t.hero.Placed(c.stop.At, t.hero.Facing)
		return plan.Walk(t.moves, c.stop.At, t.facing(&placed, nil))
	}
	return plan.Take(t.moves, t.turnOf(c))
}

// turnOf is that of a choice with a deed, facing the best way.
func (t *turn) turnOf(c choice) turns.Turn {
	placed := t.hero.Placed(c.stop.At, t.hero.Facing)
	turn, _ := t.moves.TryFacing(c.stop, t.facing(&placed, aimOf(c.deed)), c.deed)
	return turn
}

// describe is draft with the reason.
func (t *turn) describe(c choice) plan.Draft {
	if c.deed == nil {
		return t.draft(c).Saying(t.hero, "%s", t.whyMove(c.stop))
	}
	turn := t.turnOf(c)
	a, library := plan.Take(t.moves, turn), t.s.Library()
	switch turn.Kind {
	case turns.Interact:
		return a.Saying(t.hero, "%s", t.whyWork(turn.Aim.At))
	case turns.Quiet:
		return a.Saying(t.hero, "%s", t.whyQuiet(turn))
	case turns.Ability:
		return a.Saying(t.hero, "uses %s, %s", turn.Ability.Title, abilityReasons[turn.Ability.Effect])
	case turns.Feat:
		return a.Saying(t.hero, "uses %s: this is a good moment for it", t.hero.Feat.Title())
	case turns.Item:
		item, _ := library.Item(turn.Name)
		return a.Saying(t.hero, "uses the %s on %s", item.Title, t.figure(turn.Target).Name)
	case turns.Spell:
		spell, _ := library.Spell(turn.Name)
		if turn.Target == game.Nobody {
			return a.Saying(t.hero, "casts %s on the warded door", spell.Title)
		}
		return a.Saying(t.hero, "casts %s on %s", spell.Title, t.figure(turn.Target).Name)
	}
	return a.Saying(t.hero, "%s %s: %v to wound, the best gain for the risk",
		a.Verb(library), t.figure(turn.Target).Name, a.Odds.Chance())
}

// aimOf is what a hero must not turn its back on for a deed, or nil.
func aimOf(d *turns.Deed) *board.Base {
	if d == nil || d.Aim.Side == 0 || d.Kind == turns.Item {
		return nil
	}
	return &d.Aim
}

func (t *turn) whyMove(stop turns.Stop) string {
	switch {
	case t.discovery(stop.At) > 0:
		return "searches for a hidden way on"
	case stop.Creeps && t.way.Steps(stop.At) < t.way.Steps(t.hero.At):
		return "creeps " + t.errand.purpose
	case t.way.Steps(stop.At) < t.way.Steps(t.hero.At):
		return "heads " + t.errand.purpose
	case stop.Steps > 0:
		return "steps out of harm's way"
	}
	return "waits: no move is worth its risk"
}

func (t *turn) whyWork(at board.Square) string {
	if hero, down := t.downedAt(at); down {
		return "helps " + hero.Name + " up"
	}
	if t.s.DoorAt(at) >= 0 {
		return "goes for the door that leads on"
	}
	if _, ok := t.chestAt(at); ok {
		return "opens the chest"
	}
	if captive, ok := t.captiveAt(at); ok {
		return "frees " + captive.Name
	}
	if t.s.TrapAt(at) >= 0 {
		return "disarms the trap"
	}
	if _, ok := t.leverAt(at); ok {
		return "pulls the lever, to see what it does"
	}
	return "completes the objective"
}

// whyHere says how a turn answers the face-up card, if its formation does.
func (t *turn) whyHere(card game.Card, c choice) string {
	together := len(t.friendsBeside(new(t.hero.Placed(c.end(), t.hero.Facing)))) > 0
	switch {
	case card.Order == game.OrderPin && !together && t.toAct() < len(t.heroes):
		return " It stands apart, so that the coming Pin cannot trap it."
	case card.Order == game.OrderSurround && together:
		return " It stands by a friend, so that the coming Surround cannot trap it."
	}
	return ""
}

func (t *turn) whyQuiet(turn turns.Turn) string {
	switch turn.Tool {
	case turns.Listen:
		return "listens for what lies ahead"
	case turns.Stone:
		return "throws a stone, to draw an enemy out of the party's way"
	case turns.Shut:
		return "closes the door on the enemies behind it"
	}
	chance := turn.OddsAgainst(turn.Target).Chance()
	return fmt.Sprintf("takes %s down from behind (%v), before it can find the party", t.figure(turn.Target).Name, chance)
}
