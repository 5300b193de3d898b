package ai_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
	"unseen/internal/turns"
	"unseen/maps"
)

var stealthGames = flag.Uint64("skirmishes", 3, "games of each skirmish adventure in which enemies are watched for pacing")

func stealthy(t *testing.T, picture string, cast scene.Cast) *game.State {
	t.Helper()
	terms := scene.Terms{Adventure: game.Adventure{AI: game.SkirmishAI}, Rules: game.Standard}
	return scene.Scene{Picture: picture, Cast: cast}.Game(t, terms)
}

func TestASteadyEnemyWaitsBehindAFriendWhoFights(t *testing.T) {
	cast := scene.Cast{'A': "noise=5 health=99", 'd': "alert facing=W level=9", 'e': "alert facing=W level=9"}
	s := stealthy(t, `Ade......`, cast)
	for range 3 {
		plan, acted := enemysTurn(t, s)
		if enemy := scene.Find(s, 'e'); !acted || enemy.At.X != 2 {
			t.Fatalf("it stands at %v after %+v", enemy.At, plan)
		}
	}
}

func TestADoorOnABendIsOpened(t *testing.T) {
	const picture = `e.+ ##. ##A`
	cast := scene.Cast{'e': "lead=[2,2] level=9"}
	for _, s := range []*game.State{stealthy(t, picture, cast), skirmish(t, picture, cast, game.Adventure{})} {
		if s.Stealthy() {
			enemysTurn(t, s) // ends at the bend, where it comes into view
		}
		enemysTurn(t, s)
		if !s.Doors()[0].Open {
			t.Errorf("under the %s rules the door is still shut", s.Brief().Rules)
		}
	}
}

// builtin gives the game of each seed in a built-in adventure.
func builtin(t *testing.T, name string) func(seed uint64) *game.State {
	t.Helper()
	m, err := maps.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	a, _, err := m.Adventure(maps.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return func(seed uint64) *game.State {
		s, err := game.New(a, game.Setup{Library: m.Library(), Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
}

// watch plays a game to its end, and shows each plan once it has been played.
func watch(s *game.State, bot ai.Bot, seen func(ai.Plan)) {
	for s.Phase() != game.GameOver {
		plan := bot.Next(s)
		for _, command := range slices.Concat(plan.Commands, plan.Then) {
			more, err := s.Apply(command)
			if err != nil || turns.Halted(s, more) {
				break
			}
		}
		seen(plan)
	}
}

// It plays the games that sim does, and logs how they ended.
func TestNoEnemyPacesUnlessItIsOnPatrol(t *testing.T) {
	for _, name := range []string{"hunt", "camp", "kennels", "foundry"} {
		for _, bot := range []ai.Bot{ai.UsualBot, ai.LoudBot} {
			t.Run(name+"/"+string(bot), func(t *testing.T) {
				t.Parallel()
				begin, outcomes, rounds := builtin(t, name), map[game.Outcome]int{}, 0
				for seed := uint64(1); seed <= *stealthGames; seed++ {
					s := begin(seed)
					watchForPacing(t, s, bot)
					outcomes[s.Outcome()]++
					rounds += s.Round()
				}
				t.Logf("%s, %s: %v in %d rounds", name, bot, outcomes, rounds)
			})
		}
	}
}

func watchForPacing(t *testing.T, s *game.State, bot ai.Bot) {
	t.Helper()
	stands := map[game.FigureID][]board.Square{} // since each enemy last stood still or patrolled
	watch(s, bot, func(plan ai.Plan) {
		turn := plan.Activations[0]
		enemy := s.Figure(turn.Figure)
		if enemy.Side == game.Hero || len(turn.Path) == 1 || strings.HasSuffix(turn.Reason, "walks its patrol.") {
			delete(stands, enemy.ID)
			return
		}
		if stands[enemy.ID] == nil {
			stands[enemy.ID] = turn.Path[:1:1]
		}
		stands[enemy.ID] = append(stands[enemy.ID], enemy.At)
		been := stands[enemy.ID]
		if n := len(been); n >= 4 && been[n-1] == been[n-3] && been[n-2] == been[n-4] {
			t.Errorf("seed %d, round %d: %v: %s", s.Brief().Seed, s.Round(), been[n-4:], turn.Reason)
		}
	})
}

func TestTheLoudBotTakesNoQuietAction(t *testing.T) {
	quiet := []ai.Action{ai.Listen, ai.Throw, ai.Shut, ai.TakeDown}
	watch(builtin(t, "kennels")(1), ai.LoudBot, func(plan ai.Plan) {
		move, _ := plan.Commands[0].(game.Move)
		if move.Creep || slices.Contains(quiet, plan.Activations[0].Action) {
			t.Errorf("it plays %+v", plan)
		}
	})
}

// A program that knows nothing of Then applies each plan's Commands, and none may be refused for a halted move.
func TestCommandsAloneFinishAStealthyGame(t *testing.T) {
	s := builtin(t, "camp")(1)
	for s.Phase() != game.GameOver {
		hero := s.Phase() == game.HeroPhase
		for _, command := range ai.Next(s).Commands {
			if _, err := s.Apply(command); err != nil && hero && s.Phase() != game.GameOver {
				t.Fatalf("%+v is refused: %v", command, err)
			}
		}
	}
}

func TestAnEnemyThatHasBackedAwayDoesNotComeStraightBack(t *testing.T) {
	s := stealthy(t, `A.e`, scene.Cast{'e': "alert facing=W level=9 retreats=1"})
	for _, want := range []int{2, 1} {
		plan, _ := enemysTurn(t, s)
		if enemy := scene.Find(s, 'e'); enemy.At.X != want {
			t.Fatalf("it stands at %v after %+v", enemy.At, plan)
		}
	}
}

func TestAnEnemyDoesNotGoAThirdTimeBetweenTwoSquares(t *testing.T) {
	s := stealthy(t, `A.e`, scene.Cast{'e': "alert facing=W level=9 left=[[2,0],[1,0]]"})
	for _, want := range []int{2, 1} {
		plan, _ := enemysTurn(t, s)
		if enemy := scene.Find(s, 'e'); enemy.At.X != want {
			t.Fatalf("it stands at %v after %+v", enemy.At, plan)
		}
	}
}
