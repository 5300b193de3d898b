package ai_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
)

// ambush has a frail hero, B, whom three foes will gang up on unless it gets out of their reach.
func ambush(t *testing.T) *game.State {
	sc := scene.Scene{Picture: `
		####.........
		####......a..
		>..A..B...b..
		####......c..
		####.........`, Cast: scene.Cast{
		'*': "facing=W fight=4 health=3 armour=4",
		'A': "facing=E fight=6 armour=5 health=5 move=0",
		'B': "facing=E fight=2 armour=1 health=2 move=5",
	}}
	deck := slices.Repeat([]game.Card{{Number: 3, Order: game.OrderGangUp}}, 4)
	adventure := game.Adventure{Goal: game.GoalClear, Commands: 3, Timer: 12}
	return sc.Game(t, scene.Terms{Adventure: adventure, Deck: deck, Rules: game.Standard})
}

func advise(t *testing.T, s *game.State, taken ...game.Command) []ai.Advice {
	t.Helper()
	advice, err := ai.Advise(context.Background(), s, taken...)
	if err != nil {
		t.Fatal(err)
	}
	return advice
}

func TestAdviceKeepsAFrailHeroOutOfAGangUpAndSaysSo(t *testing.T) {
	s := ambush(t)
	if _, err := s.Apply(game.EndTurn{Figure: 0}); err != nil {
		t.Fatal(err)
	}
	advice := advise(t, s, game.EndTurn{Figure: 1})
	best, stood := advice[0], advice[1]
	if turn := best.Activations[0]; turn.End().X > 4 || !strings.Contains(turn.Reason, "out of the coming Gang Up") {
		t.Errorf("B is to go to %v: %s", turn.End(), turn.Reason)
	}
	if len(advice) != 2 || best.Chance <= stood.Chance {
		t.Errorf("of %d turns, the best is rated %d, and standing still %d", len(advice), best.Chance, stood.Chance)
	}
}

func TestAdviceIsTheDeepBotsTurnAndThenLegalOnesThatAreNoBetter(t *testing.T) {
	for _, enemy := range game.OverlordAI.Values() {
		s := scene.Vault(t, enemy, 3)
		for decisions := 0; decisions < 6; {
			if s.Phase() == game.HeroPhase {
				decisions++
				checkAdvice(t, s)
			}
			for _, command := range ai.Next(s).Commands {
				_, _ = s.Apply(command) // a move cut short overtakes its action
			}
		}
	}
}

func checkAdvice(t *testing.T, s *game.State) {
	t.Helper()
	advice := advise(t, s)
	if len(advice) > 3 || !reflect.DeepEqual(advice[0].Commands, ai.DeepBot.Next(s).Commands) {
		t.Fatalf("the advice is %+v, and the bot's turn %+v", advice, ai.DeepBot.Next(s))
	}
	for i, a := range advice {
		turn := a.Activations[0]
		if _, err := s.Foresee(turn.Figure, slices.Concat(a.Commands, a.Then)...); err != nil {
			t.Errorf("%+v is refused: %v", a.Commands, err)
		}
		named := strings.HasPrefix(turn.Reason, s.Figure(turn.Figure).Name)
		if !named || a.Chance < 0 || a.Chance > advice[max(0, i-1)].Chance || a.Chance > 1000 {
			t.Errorf("turn %d is rated %d, since %q", i, a.Chance, turn.Reason)
		}
	}
	again := advise(t, s, slices.Concat(advice[0].Commands, advice[0].Then)...)
	if hero := advice[0].Activations[0].Figure; again[0].Activations[0].Figure != hero || again[1].Activations[0].Figure != hero {
		t.Errorf("a turn of hero %d is set beside %+v", hero, again[0])
	}
	if reflect.DeepEqual(again[0].Commands, advice[0].Commands) && again[1].Chance != again[0].Chance {
		t.Errorf("the bot's turn is rated %d, but %d when it is the player's", again[0].Chance, again[1].Chance)
	}
}

func TestInTheLastRoundAChanceIsThatOfTheDice(t *testing.T) {
	sc := scene.Scene{Picture: `Ab`, Cast: scene.Cast{'A': "facing=E fight=3", 'b': "boss health=1 fight=3 move=0"}}
	s := sc.Game(t, scene.Terms{Adventure: game.Adventure{Goal: game.GoalBoss, Timer: 1}})
	for s.Round() == 1 {
		commands := []game.Command{game.EndTurn{Figure: 0}}
		if s.Phase() == game.EnemyPhase {
			commands = ai.Next(s).Commands
		}
		for _, command := range commands {
			if _, err := s.Apply(command); err != nil {
				t.Fatal(err)
			}
		}
	}
	hero, boss := s.Figure(0), s.Figure(1)
	exact := s.OddsOf(&hero, &boss, game.Fight).Chance().PerMille()
	advice := advise(t, s, game.EndTurn{Figure: 0})
	if got := advice[0].Chance; got < exact-100 || got > exact+100 || advice[1].Chance != 0 {
		t.Errorf("a blow of %d is rated %d, and giving up %d", exact, got, advice[1].Chance)
	}
}

func TestAdviceIsRefusedOrCancelled(t *testing.T) {
	s := ambush(t)
	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	if _, err := ai.Advise(cancelled, s); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search gives %v", err)
	}
	for name, taken := range map[string][]game.Command{
		"two heroes' turns": {game.EndTurn{Figure: 0}, game.EndTurn{Figure: 1}},
		"an enemy's turn":   {game.EndTurn{Figure: 2}},
		"nobody's turn":     {game.Proceed{}},
		"no command":        {nil},
		"a leap":            {game.Move{Figure: 1, Path: []board.Square{{X: 6, Y: 2}, {X: 9, Y: 0}}}},
	} {
		if _, err := ai.Advise(context.Background(), s, taken...); err == nil {
			t.Errorf("%s is rated", name)
		}
	}
	for hero := range game.FigureID(2) {
		_, _ = s.Apply(game.EndTurn{Figure: hero})
	}
	if _, err := ai.Advise(context.Background(), s); err == nil {
		t.Error("there is advice in the enemy's turn")
	}
}

func TestTheDeepBotExploresAndPursuesEachGoalWithNoTimer(t *testing.T) {
	sc := scene.Scene{Picture: `
		A..#...#..b
		...+.e.+...
		$..#..*#..>`, Cast: scene.Cast{'A': "fight=5 health=30", 'e': "health=1", 'b': "boss health=2"}}
	for _, enemy := range game.OverlordAI.Values() {
		for _, goal := range game.GoalExit.Values() {
			a := game.Adventure{AI: enemy, Goal: goal, Sight: 4, Chests: sc.Position(t).Chests}
			a.Chests[0].Quest = true
			s := sc.Game(t, scene.Terms{Adventure: a, Rules: game.Standard})
			for s.Phase() != game.GameOver && s.Round() < 60 {
				playDeeply(s)
			}
			if s.Outcome() != game.Victory {
				t.Errorf("%s, %s: the outcome is %q in round %d", enemy, goal, s.Outcome(), s.Round())
			}
		}
	}
}

func TestTheDeepBotDoesNotPutOffAFightThatMustCome(t *testing.T) {
	sc := scene.Scene{Picture: `
		abc.....#...
		def....A+..>
		ghi.....#...`, Cast: scene.Cast{'*': "asleep facing=W fight=4", 'A': "asleep=false facing=E"}}
	bell := game.Door{Squares: []board.Square{{X: 8, Y: 1}}, Alarm: true}
	a := game.Adventure{AI: game.SkirmishAI, Goal: game.GoalExit, Doors: []game.Door{bell}}
	s := sc.Game(t, scene.Terms{Adventure: a, Rules: game.Standard})
	for !s.Doors()[0].Open && s.Round() <= 3 {
		playDeeply(s)
	}
	if !s.Doors()[0].Open {
		t.Error("after three rounds, the party still waits at the door")
	}
}

func playDeeply(s *game.State) {
	for _, command := range ai.DeepBot.Next(s).Commands {
		_, _ = s.Apply(command) // a move cut short overtakes its action
	}
}
