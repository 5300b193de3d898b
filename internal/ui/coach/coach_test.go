package coach

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/turns"
)

// wander is a move to any square in reach, or the end of the turn.
func wander(s *game.State, hero game.Figure, random *rand.Rand) game.Command {
	legal := turns.Of(s, &hero)
	commands := []game.Command{game.EndTurn{Figure: hero.ID}}
	for stop := range legal.Stops() {
		if !stop.Runs {
			commands = append(commands, legal.Move(stop, board.Facing(random.IntN(4))))
		}
	}
	return commands[random.IntN(len(commands))]
}

// playWaywardly plays a lesson as someone who wanders, undoes, and otherwise does as the party bot
// would. It returns the titles of what the coach said.
func playWaywardly(t *testing.T, name string, setup game.Setup) (heard []string) {
	t.Helper()
	d, err := play.Resolve(name, setup)
	if err != nil {
		t.Fatal(err)
	}
	session, err := d.Begin(setup)
	if err != nil {
		t.Fatal(err)
	}
	g, c, random := session.Game, new(Coach), rand.New(rand.NewPCG(setup.Seed, 0))
	listen := func(hero game.FigureID) {
		for a := c.Advise(g, hero, false); ; a = c.Advise(g, hero, false) {
			if a.Title == "" || strings.Contains(a.Text, "%!") || a.Reading && slices.Contains(heard, a.Title) {
				t.Fatalf("%s with %+v: after %q the coach says %+v", name, setup, heard, a)
			}
			heard = append(heard, a.Title)
			if !a.Reading {
				return
			}
			c.Read(a)
		}
	}
	for g.State().Phase() != game.GameOver {
		s := g.State()
		plan := ai.BlindBot.Next(s)
		if s.Phase() == game.HeroPhase {
			hero := s.Heroes()[slices.IndexFunc(s.Heroes(), func(h game.Figure) bool { return s.Ready(h.ID) })]
			listen(hero.ID)
			roll := random.IntN(10)
			if roll == 0 && g.CanUndo(true) == nil {
				_ = g.Undo(true) // it cannot be refused
				continue
			}
			if roll < 4 {
				plan.Commands, plan.Then = []game.Command{wander(s, hero, random)}, nil
			}
		}
		step, err := g.Play(plan)
		if err != nil {
			t.Fatal(err)
		}
		for c.Holds(step) {
			a := c.Advise(g, game.Nobody, false)
			if slices.Contains(heard, a.Title) || strings.Contains(a.Text, "%!") {
				t.Fatalf("%q holds a plan after it was read", a.Title)
			}
			heard = append(heard, a.Title)
			c.Read(a)
		}
		c.Saw(step)
	}
	return heard
}

func TestCoachAlwaysHasATaskAndExplainsNothingTwice(t *testing.T) {
	var heard []string
	for seed := range uint64(6) {
		for _, name := range []string{FirstLesson, LastLesson} {
			heard = append(heard, playWaywardly(t, name, game.Setup{Seed: seed})...)
			other := game.Setup{Seed: seed, AI: game.AI("").Values()[seed%2], Party: []game.Member{{Kind: "mage"}}}
			playWaywardly(t, name, other)
			if seed < 2 {
				playWaywardly(t, name, game.Setup{Seed: seed, Rules: game.Classic})
			}
		}
	}
	for _, title := range []string{
		"Move", "Facing", "Open the door", "Enemies have arcs too", "Reading the dice", "Reading a card",
		"Threat", "Engaged", "Wounds", "End the turn", "They listen", "Your noise", "Creep", "Searching", "Found",
		"Noticed", "The bag", "Nerve", "Hits add up", "Between heroes", "Spare commands", "Looking round", "Get out",
		"The ghost", "Pinned", "Cut off", "Flanking", "A band is coming", "In the trap",
		"Ganged up on", "Down, not lost",
	} {
		if !slices.Contains(heard, title) {
			t.Errorf("no game heard %q", title)
		}
	}
}
