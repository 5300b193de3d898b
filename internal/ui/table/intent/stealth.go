package intent

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
	"unseen/internal/ui/table/words"
)

// A Prowl is the walk that an unaware enemy will take when the round ends.
type Prowl struct {
	Enemy game.Figure
	// Places has the enemy after each step.
	Places []game.Figure
	// Sense is what it would make of the hero by that walk.
	Sense game.Sense
	// Finds has the heroes who have had their turns, and whom it would see.
	Finds []game.Figure
}

func (p *Planner) prowlOf(enemy game.Figure) Prowl {
	prowl := Prowl{Enemy: enemy, Places: ai.Prowl(p.state, &enemy)}
	for _, friend := range p.state.Heroes() {
		if friend.Done && p.state.SensesAlong(prowl.Places, friend.Radius(), friend.Base()) == game.Seen {
			prowl.Finds = append(prowl.Finds, friend)
		}
	}
	return prowl
}

// finding is such as "will see Mage when the round ends".
func (prowl Prowl) finding() string {
	var names []string
	for _, friend := range prowl.Finds {
		names = append(names, friend.Name)
	}
	return "will see " + words.List(names) + " when the round ends"
}

// Exposure says which of the heroes that have acted will be found, as things stand, or is "".
func (p *Planner) Exposure() string {
	var sentences []string
	for _, prowl := range p.Prowls() {
		if len(prowl.Finds) > 0 {
			sentences = append(sentences, prowl.Enemy.Name+" "+prowl.finding()+".")
		}
	}
	return strings.Join(sentences, " ")
}

// Prowls lists the walks of the unaware enemies in view, as things stand.
func (p *Planner) Prowls() []Prowl {
	if p.prowling != nil {
		return p.prowling
	}
	p.prowling = []Prowl{}
	for _, enemy := range p.figures {
		if _, busy := enemy.Errand(); busy && p.state.Unaware(&enemy) {
			p.prowling = append(p.prowling, p.prowlOf(enemy))
		}
	}
	return p.prowling
}

// Stone is the square on which an intent's stone would land, if it throws one.
func (i Intent) Stone() (board.Square, bool) {
	for _, command := range i.Commands {
		if throw, ok := command.(game.Throw); ok {
			return throw.At, true
		}
	}
	return board.Square{}, false
}

// prowlsAfter is the walks after an intent, without those of the enemies that it would rouse or strike.
func (p *Planner) prowlsAfter(in Intent) []Prowl {
	prowls := slices.DeleteFunc(slices.Clone(p.Prowls()), func(prowl Prowl) bool {
		return slices.Contains(in.Lured, prowl.Enemy.ID)
	})
	if stone, thrown := in.Stone(); thrown {
		for _, id := range in.Lured {
			enemy := p.state.Figure(id)
			enemy.Lead = &stone
			prowls = append(prowls, p.prowlOf(enemy))
		}
	}
	prowls = slices.DeleteFunc(prowls, func(prowl Prowl) bool {
		roused := func(ear game.Ear) bool { return ear.Enemy == prowl.Enemy.ID }
		struck := func(toll game.Toll) bool { return toll.Figure == prowl.Enemy.ID }
		return slices.ContainsFunc(in.Ears, roused) || slices.ContainsFunc(in.Tolls, struck)
	})
	for i := range prowls {
		if in.Hero.Standing() {
			prowls[i].Sense = p.state.SensesAlong(prowls[i].Places, in.Quietest, in.Hero.Base())
		}
	}
	return prowls
}

// stealthLine says who would notice a turn and how, such as "Orc 2 will see you. Wolf 1 may hear you."
func stealthLine(s *game.State, in Intent) string {
	var order []string
	who := map[string][]string{}
	note := func(name, rest string) {
		if who[rest] == nil {
			order = append(order, rest)
		}
		who[rest] = append(who[rest], name)
	}
	for _, ear := range in.Ears {
		enemy := s.Figure(ear.Enemy)
		phrase := earPhrase(ear, s.Unaware(&enemy))
		if slices.ContainsFunc(in.Tolls, func(toll game.Toll) bool { return toll.Figure == enemy.ID && toll.Fall > 0 }) {
			phrase += ", unless it falls"
		}
		note(enemy.Name, phrase)
	}
	if len(in.Overheard) > 0 {
		note("Something unseen", "will hear you, and come to look")
	}
	for _, id := range in.Lured {
		note(s.Figure(id).Name, "will go to look at the stone")
	}
	for _, prowl := range in.Prowls {
		if verb := map[game.Sense]string{game.Heard: "hear", game.Seen: "see"}[prowl.Sense]; verb != "" {
			note(prowl.Enemy.Name, "will "+verb+" you when the round ends, by walking on")
		}
		if len(prowl.Finds) > 0 {
			note(prowl.Enemy.Name, prowl.finding())
		}
	}
	var sentences []string
	for _, rest := range order {
		sentences = append(sentences, words.List(who[rest])+" "+rest+".")
	}
	if len(sentences) == 0 {
		return Unnoticed
	}
	return strings.Join(sentences, " ")
}

// doorDoubt is all that is left in doubt where a move stops for any enemy that it shows.
func doorDoubt(f game.Forecast) string {
	if f.IfSeen == 0 {
		return ""
	}
	return fmt.Sprintf("A guard behind the door who faces you would see you within %d.", f.IfSeen)
}

// Unnoticed is what is said of a quiet turn in a stealthy game.
const Unnoticed = "Nobody that you know of will notice."

func earPhrase(ear game.Ear, unaware bool) string {
	verb := "may"
	if ear.Sure {
		verb = "will"
	}
	switch {
	case !unaware:
		return verb + " keep track of you"
	case ear.Finds:
		return verb + " find you, and call for help"
	}
	return verb + " hear you, and come to look"
}

var quietLabels = map[turns.Tool]struct{ title, about string }{
	turns.Listen: {"Listen", fmt.Sprintf(
		"Mark every unseen enemy within distance %d, through walls. It makes no noise, and may follow a creep.",
		game.ListenRange)},
	turns.Stone: {"Stone", fmt.Sprintf(
		"Throw a stone at a square in sight, up to distance %d. Unaware enemies that notice go to look.",
		game.ThrowRange)},
	turns.Shut: {"Close", "Close a plain door. It blocks sight, and only an intelligent enemy can open it again."},
	turns.TakeDown: {"Take down",
		"Fight an unaware minion from behind, or a sleeper from any side, with three more dice. Quiet if it falls."},
}

func (p *Planner) quietTools() []turns.Tool {
	if !p.state.Stealthy() {
		return nil
	}
	return []turns.Tool{turns.Listen, turns.Stone, turns.TakeDown, turns.Shut}
}

// quietCandidates is candidates for a quiet action.
func (p *Planner) quietCandidates(tool turns.Tool) (squares []board.Square, lack error) {
	near := func(at board.Square) bool { return p.Hero.Base().Span(at.Base()) <= p.turns.Walk+board.MaxSide }
	switch tool {
	case turns.Listen:
		return []board.Square{p.Hero.At}, nil
	case turns.Stone:
		return p.landings(), errors.New("there is no floor in sight")
	case turns.Shut:
		squares, lack = turns.Doorways(p.state), errors.New("there is no open door near by")
	default:
		lack = errors.New("there is no unaware minion near by")
		for _, f := range p.figures {
			if f.Minion() && p.state.Unaware(&f) {
				squares = append(squares, f.At)
			}
		}
	}
	return slices.DeleteFunc(squares, func(at board.Square) bool { return !near(at) }), lack
}

// landings is one square for a stone, from which the pointer or the keys can move on: the nearest
// beyond the hero's own earshot that would draw a waking enemy or, with none, any.
func (p *Planner) landings() (best []board.Square) {
	var seen board.Set
	p.state.Grid().Sight(&seen, p.Hero.Base(), game.ThrowRange)
	listeners, most := turns.Listeners(p.state), -board.Far
	for at := range seen.All() {
		beyond := p.Hero.Base().Span(at.Base()) - game.StoneRadius/game.Muffling - 1
		merit := -beyond * beyond
		draws := func(f game.Figure) bool {
			return !f.Asleep && p.state.Senses(&f, game.StoneRadius, at.Base()) != game.Unnoticed
		}
		if slices.ContainsFunc(listeners, draws) {
			merit += game.ThrowRange * game.ThrowRange
		}
		if merit > most && p.state.Check(game.Throw{Figure: p.Hero.ID, At: at}) == nil {
			best, most = []board.Square{at}, merit
		}
	}
	return best
}

// listenAt is listening after a creep to a square or, for any other, on the spot.
func (p *Planner) listenAt(at board.Square) Intent {
	listen := game.Listen{Figure: p.Hero.ID}
	if stop, reached := p.turns.StopAt(at); reached && stop.Creeps {
		return p.Of(p.move(stop, board.Base{}), listen)
	}
	return p.Of(listen)
}

// takeDown is the intent to take a foe down, if the hero can get behind it unseen.
func (p *Planner) takeDown(foe *game.Figure) (Intent, bool) {
	if !p.state.Unaware(foe) {
		return Intent{}, false
	}
	in := p.do(p.turns.QuietDeed(turns.TakeDown, foe.At))
	return in, in.Possible()
}
