package ai_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
	"unseen/internal/turns"
)

var ghosts = flag.Uint64("ghosts", 150, "random dungeons in which the ghost is checked")

// smallDungeon is one room with scattered walls and an exit. Its figures are hard to hit.
func smallDungeon(rng *rand.Rand) scene.Scene {
	const width, height = 9, 6
	squares := []byte(strings.Repeat(".", width*height))
	pieces := "ABC"[:2+rng.IntN(2)] + "abcde"[:3+rng.IntN(3)] + ">o" + strings.Repeat("#", rng.IntN(9))
	for i, square := range rng.Perm(len(squares))[:len(pieces)] {
		squares[square] = pieces[i]
	}
	sc := scene.Scene{Cast: scene.Cast{'*': "move=3 health=30 toughness=9 armour=5", 'a': "shoot=2", 'b': "feeble"}}
	sc.Cast['c'] = "character=" + string(game.Warrior.Values()[rng.IntN(len(game.Warrior.Values()))])
	for row := range slices.Chunk(squares, width) {
		sc.Picture += string(row) + "\n"
	}
	return sc
}

// someWalk is a turn in which a hero only moves.
func someWalk(rng *rand.Rand, s *game.State, hero game.Figure) []game.Command {
	moves := turns.Of(s, &hero)
	stops := slices.Collect(moves.Stops())
	walk := moves.Move(stops[rng.IntN(len(stops))], board.Facing(rng.IntN(4)))
	return []game.Command{walk, game.EndTurn{Figure: hero.ID}}
}

func TestTheGhostIsThePlanThatIsThenPlayed(t *testing.T) {
	orders := []game.Order{game.OrderSurround, game.OrderPin, game.OrderGangUp, game.OrderAttack, game.OrderSupport}
	compared, whole := 0, 0
	for seed := range *ghosts {
		rng := rand.New(rand.NewPCG(seed, 11))
		sc := smallDungeon(rng)
		s := sc.Game(t, scene.Terms{Rules: game.Standard, Seed: seed, Deck: []game.Card{card(1, orders[seed%5])},
			Adventure: game.Adventure{Commands: 3, Bands: 2}})
		for s.Round() <= 2 && s.Phase() == game.HeroPhase {
			heroes := s.Heroes()
			walk := someWalk(rng, s, heroes[0])
			supposed := walk
			if rng.IntN(3) == 0 {
				supposed, walk = nil, walk[1:] // the board as it stands
			}
			ghost, err := ai.Foresee(s, heroes[0].ID, supposed...)
			if err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			events := scene.Apply(t, s, walk...)
			for _, hero := range heroes[1:] {
				scene.Apply(t, s, game.EndTurn{Figure: hero.ID})
			}
			if !changedByDice(events) {
				matched, err := follow(t, s, ghost)
				if err != nil {
					t.Fatalf("seed %d, round %d: %v\n%s", seed, s.Round(), err, sc.Picture)
				}
				compared += matched
				if matched == len(ghost.Plans) {
					whole++
				}
			}
			playOut(t, s)
		}
	}
	if compared < int(*ghosts) || whole < int(*ghosts)/2 {
		t.Errorf("only %d plans were compared, and %d whole cards", compared, whole)
	}
}

// changedByDice reports a hit or a wound, neither of which a ghost deals.
func changedByDice(events []game.Event) bool {
	hit := func(blow game.Attacked) bool { return blow.Roll.Hits() > 0 }
	return slices.ContainsFunc(scene.Only[game.Attacked](events), hit) || len(scene.Only[game.Wounded](events)) > 0
}

// follow plays the face-up card, and counts the plans that match its ghost's until a hit or a wound comes between.
func follow(t *testing.T, s *game.State, ghost ai.Ghost) (matched int, err error) {
	t.Helper()
	for s.Phase() == game.EnemyPhase && s.Play().Occasion == game.FirstCard {
		plan := ai.Next(s)
		if len(plan.Activations) > 0 || plan.Summary != "" {
			if matched == len(ghost.Plans) || !reflect.DeepEqual(plan.Commands, ghost.Plans[matched].Commands) {
				return matched, fmt.Errorf("plan %d is %+v, and the ghost has %+v", matched, plan, ghost.Plans)
			}
			matched++
		}
		if changedByDice(apply(t, s, plan)) {
			return matched, nil
		}
	}
	if matched < len(ghost.Plans) {
		return matched, fmt.Errorf("the ghost's %+v was not played", ghost.Plans[matched:])
	}
	return matched, nil
}

func TestAGhostHasTheBoardBeforeAndAfterItsCard(t *testing.T) {
	terms := scene.Terms{Rules: game.Standard, Deck: []game.Card{card(1, game.OrderPin)}}
	s := scene.Scene{Picture: `BA..a`}.Game(t, terms)
	for points, trapped := range map[string]bool{"": true, "E": false} {
		ghost, err := ai.Foresee(s, 0, scene.Walk(s.Figure(0), points))
		if err != nil {
			t.Fatal(err)
		}
		before, after := ghost.Before.Figure(0), ghost.After.Figure(0)
		if before.Pinned || before.At != after.At || !after.Pinned || after.Trapped != trapped || after.Wounds > 0 {
			t.Errorf("after the walk %q the hero goes from %+v to %+v", points, before, after)
		}
	}
}
