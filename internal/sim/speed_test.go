package sim

import (
	"testing"

	"unseen/ai"
	"unseen/assets"
	"unseen/game"
	"unseen/maps"
)

// BenchmarkGames plays whole games, ten to an operation. It is the one to profile.
func BenchmarkGames(b *testing.B) {
	for _, name := range []string{"barrow", "bridge", "wyrm", "kennels"} {
		m, err := maps.Builtin(name)
		if err != nil {
			b.Fatal(err)
		}
		a, _, err := m.Adventure(maps.Options{})
		if err != nil {
			b.Fatal(err)
		}
		for _, rules := range game.Standard.Values() {
			begin := func(seed uint64) (*game.State, error) {
				return game.New(a, game.Setup{Library: assets.Library(), Rules: rules, Seed: seed})
			}
			for _, bot := range []ai.Bot{ai.UsualBot, ai.BlindBot} {
				b.Run(name+"/"+string(rules)+"/"+string(bot), func(b *testing.B) {
					benchmarkBatch(b, Batch{Begin: begin, Games: 10, Seed: 1, Jobs: 1, Bot: bot})
				})
			}
		}
	}
}

func benchmarkBatch(b *testing.B, batch Batch) {
	b.Helper()
	b.ReportAllocs()
	rounds := 0
	for b.Loop() {
		totals, err := batch.Run()
		if err != nil {
			b.Fatal(err)
		}
		rounds += totals.Rounds
	}
	b.ReportMetric(float64(rounds)/b.Elapsed().Seconds(), "rounds/s")
}
