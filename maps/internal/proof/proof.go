package proof

import (
	"fmt"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/wording"
)

// A Finding is a flaw in an adventure's logic.
type Finding struct {
	// About is the piece at fault. Its Class is "" if the Text itself says what is meant.
	About game.Piece
	Text  string
}

// Unreachable begins the Text of each finding that the adventure cannot be won.
const Unreachable = "the goal is unreachable: "

// Check lists an adventure's flaws, those of its goal first. The field is the
// walk from the start squares with every door open.
func Check(a game.Adventure, open *board.Field) []Finding {
	w := newWeb(a)
	p := &prover{web: w, sure: w.walk(true), open: open}
	p.goal()
	sealed := func(door game.Door) bool { return door.Lock == game.Sealed }
	grouped := func(enemy game.Placement) bool { return enemy.Group != "" }
	if len(a.Triggers)+len(a.Captives) > 0 || slices.ContainsFunc(a.Doors, sealed) ||
		slices.ContainsFunc(a.Enemies, grouped) {
		p.possible = w.walk(false)
		p.doors()
		p.triggers()
		p.latecomers()
	}
	return p.findings
}

type prover struct {
	*web
	// sure is what careful heroes can do, and possible all that could ever happen.
	sure, possible *walk
	open           *board.Field
	findings       []Finding
}

func (p *prover) note(class game.Class, index int, format string, args ...any) {
	p.findings = append(p.findings, Finding{game.Piece{Class: class, Index: index}, fmt.Sprintf(format, args...)})
}

func (p *prover) unreachable(format string, args ...any) { p.note("", 0, Unreachable+format, args...) }

func (p *prover) goal() {
	switch {
	case p.lostAtOnce():
		p.unreachable("a trigger loses the game as it begins")
	case p.Goal == game.GoalClear:
		p.clearing()
	case p.sure.won:
	case p.Goal == game.GoalEvent:
		p.unreachable("the heroes can set off no trigger that wins")
	case p.Goal == game.GoalExit:
		p.leaving(func(game.Start) bool { return true })
	case p.Goal == game.GoalQuest:
		p.quest()
	case p.Goal == game.GoalObjectives:
		for i := range p.Objectives {
			p.need(game.OnDone, game.ObjectivePiece, i, "the objective")
		}
	case p.Goal == game.GoalBoss:
		for i, enemy := range p.Enemies {
			if enemy.Boss || enemy.Hunted {
				p.need(game.OnFallen, game.EnemyPiece, i, "the "+enemy.Kind)
			}
		}
	}
}

// need reports whether careful heroes can bring about a part of the goal, and says why if not.
func (p *prover) need(when game.When, class game.Class, i int, what string) bool {
	piece := game.Piece{Class: class, Index: i}
	switch at := p.Where(piece); {
	case p.sure.happened[cause{when, piece}]:
		return true
	case p.fatal[cause{when, piece}] || p.fatal[cause{game.OnWounded, piece}]:
		p.unreachable("%s on %v sets off a trigger that loses", what, at)
	case class == game.EnemyPiece && !p.sure.spawned[p.Enemies[i].Group]:
		p.unreachable("the heroes cannot get %s on %v spawned", what, at)
	default:
		p.unreachable("no hero can reach %s on %v", what, at)
	}
	return false
}

func (p *prover) leaving(must func(game.Start) bool) {
	if p.sure.leavers == 0 {
		p.unreachable("no hero can reach an exit")
		return
	}
	for i, start := range p.party() {
		if must(start) && p.sure.leavers>>(1+i)&1 == 0 {
			p.unreachable("the hero on %v cannot reach an exit", start.At)
		}
	}
}

func (p *prover) quest() {
	carried := func(when game.When, class game.Class, i int, what string) {
		piece := game.Piece{Class: class, Index: i}
		carriers := p.sure.beside[piece]
		if slices.ContainsFunc(p.Triggers, func(t game.Trigger) bool { return t.Open == piece }) {
			carriers = p.sure.leavers
		}
		if p.need(when, class, i, what) && p.sure.leavers != 0 && p.sure.leavers&carriers == 0 {
			p.unreachable("no hero who can reach %s on %v can reach an exit", what, p.Where(piece))
		}
	}
	for i, chest := range p.Chests {
		if chest.Quest {
			carried(game.OnOpened, game.ChestPiece, i, "the quest chest")
		}
	}
	for i, captive := range p.Captives {
		if captive.Quest {
			carried(game.OnDone, game.CaptivePiece, i, "the captive")
		}
	}
	p.leaving(func(start game.Start) bool { return start.Quest })
}

// clearing leaves out the enemies that no door leads to, as the rules do, and groups that need not come.
func (p *prover) clearing() {
	counted, walledIn, grouped, appeared := 0, 0, false, false
	for i, enemy := range p.Enemies {
		present := p.sure.spawned[enemy.Group]
		grouped, appeared = grouped || enemy.Group != "", appeared || present
		if present && p.open.Steps(enemy.At) == board.Far {
			walledIn++
		} else if present {
			counted++
		}
		if present && p.open.Steps(enemy.At) != board.Far && !p.sure.won {
			p.need(game.OnFallen, game.EnemyPiece, i, "the "+enemy.Kind)
		}
	}
	switch {
	case grouped && !appeared && !p.sure.won:
		p.unreachable("the heroes cannot get any enemy spawned")
	case counted == 0 && !grouped:
		p.note("", 0, "the goal is clear, but the heroes can reach no enemy, so the game is won at once")
	case walledIn > 0:
		p.note("", 0, "%d of the enemies are unreachable, so the goal leaves them out", walledIn)
	}
}

// mostDoors bounds the work of telling why doors stay shut, and mostRetrials the floods spent on it.
const mostDoors, mostRetrials = 100, 8

// doors speaks of the sealed ones that the heroes can come to and never open.
func (p *prover) doors() {
	told, retrials := 0, 0
	for i, door := range p.Doors {
		piece := game.Piece{Class: game.DoorPiece, Index: i}
		if told == mostDoors || p.possible.beside[piece] == 0 || p.possible.happened[cause{game.OnOpened, piece}] {
			continue
		}
		told++
		opens := slices.ContainsFunc(p.Triggers, func(t game.Trigger) bool { return t.Open == piece })
		key, why := wording.Quote(door.Key), ""
		switch {
		case door.Key == "" && opens:
			why = "nothing that opens it can be set off"
		case door.Key == "":
			why = "it has no key, and nothing opens it"
		case !p.gives(door.Key, func(cause) bool { return true }):
			why = "nothing gives its key " + key
		case retrials < mostRetrials && p.givenBeyond(door.Key):
			retrials++
			why = "its key " + key + " lies behind its own door"
		default:
			retrials++
			why = "the heroes cannot get its key " + key
		}
		p.note(game.DoorPiece, i, "the sealed door can never open: %s", why)
	}
}

// gives reports whether a chest or a trigger, whose opening or firing passes a test, gives a key.
func (w *web) gives(key string, test func(cause) bool) bool {
	for i, chest := range w.Chests {
		if chest.Item == key && test(cause{game.OnOpened, game.Piece{Class: game.ChestPiece, Index: i}}) {
			return true
		}
	}
	for i, t := range w.Triggers {
		if t.Give == key && test(firing(i)) {
			return true
		}
	}
	return false
}

// givenBeyond reports whether heroes who began with a key could then find it.
func (w *web) givenBeyond(key string) bool {
	holding := w.walk(false, key)
	return w.gives(key, func(c cause) bool { return holding.happened[c] })
}

var undone = map[game.When]string{
	game.OnOpened: "opened", game.OnWounded: "wounded", game.OnFallen: "felled", game.OnDone: "done",
}

func (p *prover) triggers() {
	for i, t := range p.Triggers {
		if p.possible.fired[i] {
			continue
		}
		why := fmt.Sprintf("the %s on %v can never be %s", t.Of.Class, p.Where(t.Of), undone[t.When])
		switch {
		case t.When == game.OnEnter:
			why = "no hero can step on its squares"
		case t.When == game.OnRound:
			why = fmt.Sprintf("the game is over before round %d", t.Round)
		case t.When == game.OnAlarm:
			why = "no door with an alarm can be opened"
		case t.Of.Class == game.TriggerPiece:
			why = fmt.Sprintf("it waits for the trigger on %v, which never does", p.Where(t.Of))
		case t.When == game.OnDone:
			why = fmt.Sprintf("no hero can reach the %s on %v", t.Of.Class, p.Where(t.Of))
		}
		p.note(game.TriggerPiece, i, "the event can never fire: %s", why)
	}
}

// latecomers speaks of the groups and the captives that never join the game.
func (p *prover) latecomers() {
	told := map[string]bool{}
	for i, enemy := range p.Enemies {
		if !p.possible.spawned[enemy.Group] && !told[enemy.Group] {
			told[enemy.Group] = true
			p.note(game.EnemyPiece, i, "the group %s is never spawned", wording.Quote(enemy.Group))
		}
	}
	for i := range p.Captives {
		if !p.possible.happened[cause{game.OnDone, game.Piece{Class: game.CaptivePiece, Index: i}}] {
			p.note(game.CaptivePiece, i, "no hero can reach the captive")
		}
	}
}
