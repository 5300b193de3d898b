package game_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/scene"
)

var hiddenRounds = flag.Int("rounds", 4, "rounds of each game that are played beside a twin")

// TestNothingHiddenShows gives a game a twin that differs only in what is hidden,
// and plays the two side by side until something is revealed. Then it makes a new twin.
func TestNothingHiddenShows(t *testing.T) {
	const usualEvery = 3 // the usual bot is slow, so the blind one makes the decisions between
	rng := rand.New(rand.NewPCG(3, 4))
	compared := 0
	for name, s := range builtinGames(t, 2) {
		var twin *game.State
		for s.Phase() != game.GameOver && s.Round() <= *hiddenRounds {
			if twin == nil {
				twin = scene.Twin(t, s, rng.Uint64())
			}
			bot := ai.BlindBot
			if compared%usualEvery == 0 {
				bot = ai.UsualBot
			}
			plan := bot.Next(s)
			if err := sameAnswers(rng, s, twin, plan, bot.Next(twin)); err != nil {
				t.Fatalf("%s, round %d: %v", name, s.Round(), err)
			}
			compared++
			lines, revealed := story(s, plan.Commands)
			twinLines, twinRevealed := story(twin, plan.Commands)
			n := min(len(lines), len(twinLines))
			if !slices.Equal(lines[:n], twinLines[:n]) || !revealed && !twinRevealed && len(lines) != len(twinLines) {
				t.Fatalf("%s, round %d: the log has %q, and its twin's %q", name, s.Round(), lines, twinLines)
			}
			if revealed || twinRevealed {
				twin = nil
			}
		}
	}
	if compared < 1000 {
		t.Errorf("only %d decisions were compared", compared)
	}
}

// sameAnswers compares the hints, previews and refusals of two games.
func sameAnswers(rng *rand.Rand, s, twin *game.State, plan, twinPlan ai.Plan) error {
	// A skirmisher may act on what it knows of hidden friends. Its reasons are compared if it does the same.
	skirmisher := s.Phase() == game.EnemyPhase && s.Brief().AI == game.SkirmishAI
	excused := skirmisher && (s.Figure(s.Active()).Hidden || !sameChoice(plan, twinPlan))
	if !excused && !reflect.DeepEqual(plan, twinPlan) {
		return fmt.Errorf("the plan is %+v, and its twin's %+v", plan, twinPlan)
	}
	if s.Phase() != game.HeroPhase {
		return nil
	}
	hero := plan.Activations[0].Figure
	asked := someTurns(rng, s, hero)
	for range 10 {
		asked = append(asked, []game.Command{randomCommand(rng, s.Known())})
	}
	for _, commands := range asked {
		if a, b := fmt.Sprint(s.Check(commands[0])), fmt.Sprint(twin.Check(commands[0])); a != b {
			return fmt.Errorf("%+v is refused with %s, and in its twin with %s", commands[0], a, b)
		}
		forecast, err := s.Foresee(hero, commands...)
		twinForecast, twinErr := twin.Foresee(hero, commands...)
		if !reflect.DeepEqual(forecast, twinForecast) || fmt.Sprint(err) != fmt.Sprint(twinErr) {
			return fmt.Errorf("%+v is foreseen as %+v, and in its twin as %+v", commands, forecast, twinForecast)
		}
	}
	return nil
}

func sameChoice(a, b ai.Plan) bool {
	mind, other := a.Activations[0].Mind, b.Activations[0].Mind
	return reflect.DeepEqual(a.Commands, b.Commands) && mind != nil && other != nil && mind.Choice == other.Choice
}

// story applies commands, and is the log's lines up to the first event that reveals something.
func story(s *game.State, commands []game.Command) (lines []string, revealed bool) {
	revealed = s.Figure(s.Active()).Hidden
	for _, command := range commands {
		events, err := s.Apply(command)
		if err != nil {
			return lines, true
		}
		for _, event := range events {
			revealed = revealed || reveals(event)
			if line := s.Tell(event); !revealed && line != "" {
				lines = append(lines, line)
			}
		}
	}
	return lines, revealed
}

func reveals(event game.Event) bool {
	switch e := event.(type) {
	case game.Attacked, game.DoorStruck, game.CardDrawn, game.TokenDrawn, game.TimerTurned, game.RoundBegan,
		game.ZoneRevealed, game.Spotted, game.ChestOpened, game.Braced, game.Listened, game.Called, game.UnrestChanged:
		return true
	case game.Moved:
		return e.Halted
	}
	return false
}
