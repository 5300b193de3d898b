// Package play runs one game: it asks the AI, applies commands, and keeps the
// log, with undo and replay.
package play

import (
	"errors"
	"slices"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/turns"
)

// Game is a game in progress, with everything that has happened in it.
type Game struct {
	state   *game.State
	entries []Entry
	undone  []Entry // the latest undone last
	// checkpoints holds states from before some entries, by index, always the first.
	checkpoints map[int]*game.State
	// verified is the first entry from which replaying is known to lead to state.
	verified int
	// unplayable is why the entries before that cannot be replayed, once that is known.
	unplayable error
}

// Entry is one decision in the log, by the player or an AI.
type Entry struct {
	Commands []game.Command
	Plan     *ai.Plan // nil for the player's
	Lines    []Line
	ByHeroes bool
	// Sealed is a decision that rolled a die, drew a card or revealed something.
	Sealed bool
}

// Line is a sentence of the log.
type Line struct {
	Text string `json:"text"`
	Tone Tone   `json:"tone,omitempty"`
}

// Tone is the kind of a line.
type Tone string

// The tones. A plain line has none.
const (
	Heading Tone = "heading" // a round, a card, the end
	Reason  Tone = "reason"  // why the enemy did something
	Harm    Tone = "harm"    // a wound or a fall
)

// Step is an entry as the window animates it. Its states are the caller's own.
type Step struct {
	Index         int // in Log
	Before, After *game.State
	Plan          *ai.Plan
	Events        []game.Event
}

// Begin starts the record of a new game.
func Begin(s *game.State) *Game {
	return &Game{state: s, checkpoints: map[int]*game.State{0: s.Clone()}}
}

// Resume carries on from a snapshot. The log need not lead from start to now
// under today's rules; if it does not, it can be read but not replayed or undone.
func Resume(start, now *game.State, log []Entry) *Game {
	g := &Game{state: now, entries: log, verified: len(log), checkpoints: map[int]*game.State{0: start}}
	g.checkpoints[len(log)] = now.Clone()
	return g
}

// State is the game now. Read it, but send commands through Do.
func (g *Game) State() *game.State { return g.state }

// Start is a copy of the game as it began.
func (g *Game) Start() *game.State { return g.checkpoints[0].Clone() }

// Log lists every decision so far. It must not be changed.
func (g *Game) Log() []Entry { return g.entries }

// Think asks the AI for the next decision without waiting: the enemy's or, if it
// is the player's turn, the party bot's. The game must not change before the
// plan is given to Play.
func (g *Game) Think() <-chan ai.Plan { return g.ThinkAs(ai.UsualBot) }

// ThinkAs is Think, with the heroes played by a bot.
func (g *Game) ThinkAs(bot ai.Bot) <-chan ai.Plan {
	answer, s := make(chan ai.Plan, 1), g.state.Clone()
	go func() { answer <- bot.Next(s) }()
	return answer
}

// Do applies the player's commands as one decision: all of them or, if the first
// is refused, none. It stops early at a later one that has been overtaken, such
// as a fight after a move that was cut short.
func (g *Game) Do(commands ...game.Command) (Step, error) { return g.record(commands, nil, always) }

// DoWhileCalm is Do for commands to the whole party. It also stops as soon as an enemy is in view.
func (g *Game) DoWhileCalm(commands ...game.Command) (Step, error) {
	return g.record(commands, nil, turns.Calm)
}

func always(*game.State) bool { return true }

// Play is Do for a plan from Think.
func (g *Game) Play(plan ai.Plan) (Step, error) {
	return g.record(slices.Concat(plan.Commands, plan.Then), &plan, always)
}

// record applies commands for as long as the game takes them, and goOn says so after each.
func (g *Game) record(commands []game.Command, plan *ai.Plan, goOn func(*game.State) bool) (Step, error) {
	step := Step{Index: len(g.entries), Before: g.state.Clone(), Plan: plan}
	entry := Entry{Plan: plan, ByHeroes: g.state.Phase() != game.EnemyPhase}
	var account teller
	if !entry.ByHeroes {
		account.expect(plan)
	}
	next := 0
	applied, err := applyWhile(g.state, commands, func(events []game.Event) bool {
		step.Events = append(step.Events, events...)
		account.tell(g.state, turns.Commanded(commands[next]), events)
		next++
		return goOn(g.state) && !turns.Halted(g.state, events)
	})
	if err != nil {
		return Step{}, err
	}
	entry.Commands, entry.Lines = slices.Clone(commands[:applied]), account.finish(g.state)
	entry.Sealed = slices.ContainsFunc(step.Events, Seals)
	g.push(entry)
	g.undone, step.After = nil, g.state.Clone()
	return step, nil
}

// Apply sends commands to a game until one is refused, and passes the events of
// each to seen. It fails only if it applied none.
func Apply(s *game.State, commands []game.Command, seen func([]game.Event)) (applied int, err error) {
	return applyWhile(s, commands, func(events []game.Event) bool {
		seen(events)
		return true
	})
}

// applyWhile is Apply, which also stops once seen says no.
func applyWhile(s *game.State, commands []game.Command, seen func([]game.Event) bool) (applied int, err error) {
	if len(commands) == 0 {
		return 0, errors.New("there is nothing to do")
	}
	for i, command := range commands {
		events, err := s.Apply(command)
		if err != nil && i == 0 {
			return 0, err
		} else if err != nil {
			return i, nil
		}
		if !seen(events) {
			return i + 1, nil
		}
	}
	return len(commands), nil
}
