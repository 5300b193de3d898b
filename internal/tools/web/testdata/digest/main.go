// Command digest prints the digest of a game of every adventure under each AI.
package main

import (
	"fmt"
	"log"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/sim"
	"unseen/maps"
)

func main() {
	names := []string{play.Uncharted}
	for _, listing := range maps.Builtins() {
		names = append(names, listing.Name)
	}
	variants := [][]game.Variant{{game.CommandCards, game.Guards, game.ZoneDie}, nil, {game.ZoneCard}}
	for i, name := range names {
		setup := game.Setup{Seed: 1<<63 + uint64(i), Variants: variants[i%len(variants)]}
		dungeon, err := play.Resolve(name, setup)
		if err != nil {
			log.Fatal(err)
		}
		for _, setup.AI = range game.OverlordAI.Values() {
			totals, err := sim.Batch{Seed: setup.Seed, Games: 1, Begin: func(uint64) (*game.State, error) {
				session, err := dungeon.Begin(setup)
				if err != nil {
					return nil, err
				}
				return session.Game.State(), nil
			}}.Run()
			if err != nil {
				log.Fatal(err)
			}
			fmt.Println(name, setup.AI, totals.Rounds, totals.Digest())
		}
	}
}
