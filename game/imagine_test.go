package game_test

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"reflect"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/scene"
)

var adviceEvery = flag.Int("advice", 80, "how many pairs of twins there are for each that the deep bot advises")

func asJSON(t *testing.T, s *game.State) []byte {
	t.Helper()
	data, err := json.Marshal(s)
	must(t, err)
	return data
}

// TestTheDeepBotKnowsNothingHidden holds twins to the same imagined games, which are all that
// the deep bot plays on, and some of them to the same advice.
func TestTheDeepBotKnowsNothingHidden(t *testing.T) {
	pairs := 0
	for name, s := range builtinGames(t, 2) {
		for round := 0; s.Phase() != game.GameOver && s.Round() <= *hiddenRounds; applyAll(s, ai.BlindBot.Next(s).Commands) {
			if s.Phase() != game.HeroPhase || s.Round() == round {
				continue
			}
			round, pairs = s.Round(), pairs+1
			twin := scene.Twin(t, s, uint64(pairs))
			if !bytes.Equal(asJSON(t, s.Imagine()(7)), asJSON(t, twin.Imagine()(7))) {
				t.Fatalf("%s, round %d: twins imagine different games", name, round)
			}
			if pairs%*adviceEvery != 0 {
				continue
			}
			advice, err := ai.Advise(context.Background(), s)
			must(t, err)
			twinAdvice, err := ai.Advise(context.Background(), twin)
			must(t, err)
			if !reflect.DeepEqual(advice, twinAdvice) || !reflect.DeepEqual(ai.DeepBot.Next(twin).Commands, advice[0].Commands) {
				t.Fatalf("%s, round %d: the advice is %+v, and its twin's %+v", name, round, advice, twinAdvice)
			}
		}
	}
	if pairs < 150 {
		t.Errorf("only %d pairs were compared", pairs)
	}
}

func TestWhatLiesBehindADoorDoesNotChangeAnImaginedGame(t *testing.T) {
	pictures := []string{`
		A..#....e*
		...+..#...
		.f.#..#.>.`, `
		A..#e#$###
		...+..+..*
		.f.#~~#>..`}
	for _, enemy := range game.OverlordAI.Values() {
		var imagined [][]byte
		for i, picture := range pictures {
			a := game.Adventure{AI: enemy, Goal: game.GoalObjectives}
			a.Opening = [][]game.Order{{game.OrderPin, game.OrderPin}, {game.OrderPin, game.OrderAttack}}[i]
			s := scene.Scene{Picture: picture}.Game(t, scene.Terms{Adventure: a, Rules: game.Standard})
			imagined = append(imagined, asJSON(t, s.Imagine()(1)))
		}
		if !bytes.Equal(imagined[0], imagined[1]) {
			t.Errorf("%s: one is imagined as\n%s\nand the other as\n%s", enemy, imagined[0], imagined[1])
		}
	}
}

func TestAnImaginedGameIsNotWonForLackOfItsHiddenEnemies(t *testing.T) {
	for _, goal := range []game.Goal{game.GoalBoss, game.GoalClear, game.GoalObjectives} {
		sc := scene.Scene{Picture: `A..+.......b*`, Cast: scene.Cast{'b': "boss"}}
		imagine := sc.Game(t, scene.Terms{Adventure: game.Adventure{Goal: goal}}).Imagine()
		for seed := range uint64(10) {
			s := imagine(seed)
			applyAll(s, []game.Command{game.EndTurn{Figure: 0}})
			if s.Outcome() != "" {
				t.Errorf("%s: a turn of standing still ends in %s", goal, s.Outcome())
			}
		}
	}
}

func TestImaginedGamesDifferInTheirDiceCardsAndHiddenEnemies(t *testing.T) {
	s := scene.Scene{Picture: `
		Af.#.....
		B..+.....
		...#....e`, Cast: scene.Cast{'A': "facing=E"}}.Game(t, scene.Terms{Rules: game.Standard})
	before, imagine := asJSON(t, s), s.Imagine()
	hits, cards, crowds := map[int]bool{}, map[game.Order]bool{}, map[int]bool{}
	for seed := range uint64(40) {
		imagined := imagine(seed)
		if !reflect.DeepEqual(imagined.Shown(), s.Shown()) || !reflect.DeepEqual(imagined.Deck(), s.Deck()) {
			t.Fatalf("the game of seed %d does not look like the real one", seed)
		}
		crowds[len(imagined.Figures())] = true
		foe := s.Enemies()[0].ID
		for _, event := range applyAll(imagined, []game.Command{game.Attack{Figure: 0, Target: foe, Weapon: game.Fight}}) {
			switch e := event.(type) {
			case game.Attacked:
				hits[e.Roll.Hits()] = true
			case game.CardDrawn:
				cards[e.Card.Order] = true
			}
		}
	}
	if len(hits) < 2 || len(cards) < 3 || len(crowds) < 2 {
		t.Errorf("40 games have only the hits %v, the cards %v and the numbers of figures %v", hits, cards, crowds)
	}
	if !bytes.Equal(before, asJSON(t, s)) {
		t.Error("playing imagined games changed the real one")
	}
}
