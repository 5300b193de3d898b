package coach

import (
	"cmp"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/table/omen"
)

// mob is the number on one hero that an answer to Gang Up is meant to prevent.
const mob = 3

// A reply is a click, or standing still, with what the face-up card would make of it. Less is better throughout.
type reply struct {
	at      board.Square
	attacks bool
	traps   int
	// gambles is an attack that must succeed to spoil a trap, with no hero left to make up for a miss.
	gambles bool
	// mobbed is a Gang Up that puts a mob on some hero. Room is then the free squares round the selected one.
	mobbed bool
	room   int
	// scattered is a party that meets a Gang Up with no hero shielded.
	scattered bool
	wounds    int // expected, in thousandths
}

func compareReplies(a, b reply) int {
	return cmp.Or(a.traps-b.traps, compareFlaws(a.gambles, b.gambles), compareFlaws(a.mobbed, b.mobbed),
		a.room-b.room, compareFlaws(a.scattered, b.scattered), compareFlaws(!a.attacks, !b.attacks), a.wounds-b.wounds)
}

func compareFlaws(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

func (m moment) reply(at board.Square, attacks bool, o *omen.Omen) reply {
	r := reply{at: at, attacks: attacks, traps: len(trapped(o))}
	r.gambles = attacks && len(trapped(m.omen)) > 0 && len(m.othersToAct()) == 0
	for _, risk := range o.Risks {
		r.wounds += risk.Wound.PerMille()
		r.mobbed = r.mobbed || o.Card.Order == game.OrderGangUp && risk.Blows >= mob
	}
	if r.mobbed {
		r.room = m.roomRound(o.Before.Figure(m.hero.ID).At)
	}
	shielded := func(hero game.Figure) bool { return o.Before.Plight(&hero).Shielded > 0 }
	r.scattered = o.Card.Order == game.OrderGangUp && !slices.ContainsFunc(o.Before.Heroes(), shielded)
	return r
}

// replies weighs standing still, the attacks, and the walks that are short or end beside a friend or in a nook.
// Each costs a search by the Overlord, so it leaves the other walks out.
func (m moment) replies() []reply {
	const shortWalk = 2
	replies := []reply{m.reply(m.hero.At, false, m.omen)}
	weigh := func(at board.Square, attacks bool) {
		click := m.clicking(at)
		if !click.Possible() || click.Marches {
			return
		}
		if o := m.foresee(click.Commands...); o != nil {
			replies = append(replies, m.reply(at, attacks, o))
		}
	}
	for _, foe := range m.foes {
		weigh(foe.At, true)
	}
	for _, stop := range slices.Collect(m.planner.Turns().Stops()) {
		nook := m.omen.Card.Order == game.OrderGangUp && m.roomRound(stop.At) <= mob
		if stop.Steps > 0 && (stop.Steps <= shortWalk || m.besideFriend(stop.At) || nook) {
			weigh(stop.At, false)
		}
	}
	return replies
}

// roomRound counts the squares next to one on which a foe could stand.
func (m moment) roomRound(at board.Square) (squares int) {
	for beside := range at.Base().Ring() {
		figure, taken := m.planner.FigureAt(beside)
		friend := taken && figure.Side == game.Hero && figure.ID != m.hero.ID
		if m.Grid().Fits(beside.Base()) && !friend {
			squares++
		}
	}
	return squares
}

func (m moment) besideFriend(at board.Square) bool {
	return slices.ContainsFunc(m.Heroes(), func(friend game.Figure) bool {
		return friend.ID != m.hero.ID && m.Grid().Touches(friend.Base(), at.Base())
	})
}
