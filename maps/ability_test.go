package maps_test

import (
	"cmp"
	"math/rand/v2"
	"strings"
	"testing"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/sim"
)

// drawnParty is four of the heroes, each with one of its abilities or none, as a seed has it.
func drawnParty(seed uint64) (party []game.Member) {
	library, rng := assets.Library(), rand.New(rand.NewPCG(seed, 0))
	heroes := library.Names(game.Hero)
	for _, i := range rng.Perm(len(heroes))[:game.MaxParty] {
		kind, _ := library.Kind(heroes[i])
		member := game.Member{Kind: kind.Name}
		if pick := rng.IntN(len(kind.Abilities) + 1); pick < len(kind.Abilities) {
			member.Abilities = kind.Abilities[pick : pick+1]
		}
		party = append(party, member)
	}
	return party
}

// BenchmarkAbilities plays b.N games of each adventure with drawn parties, and reports the
// percentage that was won with each ability, and with none.
func BenchmarkAbilities(b *testing.B) {
	games, wins := map[string]int{}, map[string]int{}
	count := func(s *game.State) {
		for _, member := range drawnParty(s.Brief().Seed) {
			choice := member.Kind + "/" + cmp.Or(strings.Join(member.Abilities, ""), "none")
			games[choice]++
			if s.Outcome() == game.Victory {
				wins[choice]++
			}
		}
	}
	for place, listing := range campaign() {
		a := builtinAdventure(b, listing.Name)
		batch := sim.Batch{Seed: uint64(place * b.N), Games: b.N, Ended: count}
		batch.Begin = func(seed uint64) (*game.State, error) {
			return game.New(a, game.Setup{Library: assets.Library(), Seed: seed, Party: drawnParty(seed)})
		}
		if _, err := batch.Run(); err != nil {
			b.Fatal(err)
		}
	}
	for choice := range games {
		b.ReportMetric(100*float64(wins[choice])/float64(games[choice]), choice)
	}
}
