package game_test

import (
	"fmt"
	"reflect"
	"testing"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/scene"
)

func TestGearAndTrainingAlwaysApply(t *testing.T) {
	recruit := func(kind string, items ...string) game.Figure {
		p := scene.Scene{Picture: `A`}.Position(t)
		setup := game.Setup{Library: assets.Library(), Rules: game.Classic}
		setup.Party = []game.Member{{Kind: kind, Level: 1, Items: items}}
		s, err := game.New(game.Adventure{Grid: p.Grid, Starts: []game.Start{{}}}, setup)
		if err != nil {
			t.Fatal(err)
		}
		return s.Figure(0)
	}
	for _, r := range []struct {
		kind, item string
		gain       func(*game.Figure)
	}{
		{"ranger", "stride", func(f *game.Figure) { f.Move++ }},
		{"ranger", "seven-mile-boots", func(f *game.Figure) { f.Move++ }},
		{"ranger", "runed-blade", func(f *game.Figure) { f.Fight++ }},
		{"ranger", "mail-shirt", func(f *game.Figure) { f.Armour++ }},
		{"ranger", "hawk-charm", func(f *game.Figure) { f.Shoot++ }},
		{"mage", "hawk-charm", func(f *game.Figure) { f.Spell++ }},
		{"berserker", "hawk-charm", func(*game.Figure) {}},
		{"ranger", "far-sight", func(f *game.Figure) { f.Range += 2 }},
		{"ranger", "felt-cloak", func(f *game.Figure) { f.Stealth++ }},
		{"ranger", "grit", func(f *game.Figure) { f.InjuredAt++ }},
		{"ranger", "second-wind", func(f *game.Figure) { f.FeatsLeft++ }},
	} {
		want := recruit(r.kind)
		want.Items = []string{r.item}
		r.gain(&want)
		if got := recruit(r.kind, r.item, r.item); !reflect.DeepEqual(got, want) {
			t.Errorf("a %s with two of %s:\ngot  %+v\nwant %+v", r.kind, r.item, got, want)
		}
	}
}

func TestASupplyIsUsedUpOnItsCarrierOrAnAdjacentHero(t *testing.T) {
	s := begin(t, `
		eA.C
		..B.`, scene.Cast{'*': "wounds=1", 'A': "items=healing-potion,mail-shirt"}, game.Adventure{})
	for letter, refusal := range map[rune]string{'A': "", 'B': "", 'C': "adjacent hero", 'e': "adjacent hero"} {
		refuses(t, s, game.UseItem{Item: "healing-potion", Target: scene.Find(s, letter).ID}, refusal)
	}
	refuses(t, s, game.UseItem{Item: "mail-shirt"}, "always at work")
	scene.Apply(t, s, game.UseItem{Item: "healing-potion", Target: 1})
	if got := fmt.Sprint(s.Figure(0).Wounds, s.Figure(1).Wounds, s.Figure(0).Items); got != "1 0 [mail-shirt]" {
		t.Errorf("the wounds and items are %s, want B healed and the potion gone", got)
	}
}

func TestAChestThatNamesNoItemHoldsASupply(t *testing.T) {
	for seed := range uint64(6) {
		s := scene.Scene{Picture: `$A`}.Game(t, scene.Terms{Seed: seed})
		scene.Apply(t, s, game.Interact{})
		if item, _ := s.Library().Item(s.Figure(0).Items[0]); item.Effect == "" {
			t.Errorf("it held %s", item.Name)
		}
	}
}
