package game_test

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
	"unseen/maps"
)

// builtinGames yields a game of every adventure under both AIs, for each seed in turn.
// The seeds take both rule sets, every kind of hero and every manoeuvre.
func builtinGames(t *testing.T, seeds uint64) iter.Seq2[string, *game.State] {
	parties := [][]game.Member{nil, {
		{Kind: "rogue", Abilities: []string{"tumble", "sap"}, Items: []string{"reaping-hook", "moss-slippers"}},
		{Kind: "priest", Abilities: []string{"sanctuary", "step-in"}},
		{Kind: "mage", Abilities: []string{"gust", "mist"}, Items: []string{"ember-heart"}},
		{Kind: "ranger", Abilities: []string{"overwatch"}, Items: []string{"horn-bow"}},
	}}
	return func(yield func(string, *game.State) bool) {
		for place, listing := range maps.Builtins() {
			m, err := maps.Builtin(listing.Name)
			must(t, err)
			adventure, _, err := m.Adventure(maps.Options{})
			must(t, err)
			for seed := range seeds {
				for _, enemy := range game.OverlordAI.Values() {
					party := parties[(uint64(place)/2+seed)%2]
					setup := game.Setup{Library: m.Library(), Seed: seed, AI: enemy, Party: party}
					setup.Rules = game.Standard.Values()[seed%2]
					s, err := game.New(adventure, setup)
					must(t, err)
					if !yield(fmt.Sprintf("%s, %s, seed %d", listing.Name, enemy, seed), s) {
						return
					}
				}
			}
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// applyAll sends commands until one is refused, as a game does.
func applyAll(s *game.State, commands []game.Command) (events []game.Event) {
	for _, command := range commands {
		more, err := s.Apply(command)
		if err != nil {
			break
		}
		events = append(events, more...)
	}
	return events
}

// botTurns plays a game with the bots, and yields each of the heroes' plans before it is played.
func botTurns(s *game.State) iter.Seq[ai.Plan] {
	const mostRounds = 30
	return func(yield func(ai.Plan) bool) {
		for s.Phase() != game.GameOver && s.Round() <= mostRounds {
			plan := ai.BlindBot.Next(s)
			if s.Phase() == game.HeroPhase && !yield(plan) {
				return
			}
			applyAll(s, plan.Commands)
		}
	}
}

// someTurns is a few of a hero's legal turns at random: a move alone, and some with an action.
func someTurns(rng *rand.Rand, s *game.State, hero game.FigureID) [][]game.Command {
	const actions = 3
	moves := turns.Quietly(s.Known(), new(s.Figure(hero)), true)
	stops := slices.Collect(moves.Stops())
	walk := moves.Move(stops[rng.IntN(len(stops))], board.Facing(rng.IntN(4)))
	picked := [][]game.Command{{walk, game.EndTurn{Figure: hero}}}
	if stop, _ := moves.StopAt(walk.Path[len(walk.Path)-1]); stop.Leaves {
		picked[0] = picked[0][:1]
	}
	deeds := moves.Deeds()
	if s.Stealthy() {
		deeds = slices.Concat(deeds, quietDeeds(s, moves, stops[rng.IntN(len(stops))].At))
	}
	for _, i := range rng.Perm(len(deeds)) {
		var ways [][]game.Command
		for turn := range moves.With(&deeds[i]) {
			ways = append(ways, []game.Command{moves.Move(turn.Stop, turn.Placed.Facing), turn.Action()})
		}
		if len(ways) > 0 {
			picked = append(picked, ways[rng.IntN(len(ways))])
		}
		if len(picked) > actions {
			break
		}
	}
	return picked
}

func quietDeeds(s *game.State, moves *turns.Turns, stone board.Square) []turns.Deed {
	deeds := []turns.Deed{moves.QuietDeed(turns.Listen, stone), moves.QuietDeed(turns.Stone, stone)}
	for _, at := range turns.Doorways(s) {
		deeds = append(deeds, moves.QuietDeed(turns.Shut, at))
	}
	for _, f := range s.Shown() {
		deeds = append(deeds, moves.QuietDeed(turns.TakeDown, f.At))
	}
	return deeds
}
