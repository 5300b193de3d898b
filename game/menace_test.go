package game_test

import (
	"testing"

	"unseen/assets"
	"unseen/game"
)

// garrison has room for four heroes, and four orcs, a rattler and a warlord at the far end of a corridor.
func garrison(t *testing.T) game.Adventure {
	t.Helper()
	a := adventureOn(t, "....................")
	a.Commands, a.Timer, a.Bands = 4, 8, 1
	for x := range game.MaxParty {
		a.Starts = append(a.Starts, game.Start{At: at(x, 0)})
	}
	for i, name := range []string{"orc", "orc", "orc", "orc", "rattler", "warlord"} {
		kind, _ := assets.Library().Kind(name)
		a.Enemies = append(a.Enemies, game.Placement{Kind: name, At: at(14+i, 0), Stats: kind.Stats})
	}
	return a
}

func setOut(t *testing.T, a game.Adventure, heroes int, setup game.Setup) *game.State {
	t.Helper()
	setup.Library = assets.Library()
	setup.Party = a.Party(setup.Library)[:heroes]
	s, err := game.New(a, setup)
	must(t, err)
	return s
}

func TestAMenaceHardensAnAdventureUnderTheStandardRules(t *testing.T) {
	type dungeon struct{ commands, timer, band, orcFight, orcArmour, rattlerFight int }
	menace := game.Menace{Commands: 1, Timer: -2, Band: 1, Fight: 2, Armour: 1}
	for rules, want := range map[game.RuleSet]dungeon{
		game.Standard: {5, 6, 5, 5, 3, 3},
		game.Classic:  {4, 8, 0, 3, 2, 1},
	} {
		s := setOut(t, garrison(t), game.MaxParty, game.Setup{Rules: rules, Menace: menace})
		band, _ := s.Band()
		orc, rattler := s.Enemies()[0], s.Enemies()[4]
		got := dungeon{s.Brief().Commands, s.Timer(), band.Size, orc.Fight, orc.Armour, rattler.Fight}
		if got != want {
			t.Errorf("%s: got %+v, want %+v", rules, got, want)
		}
	}
	if _, err := game.New(garrison(t), game.Setup{Library: assets.Library(), Menace: game.Menace{Fight: -1}}); err == nil {
		t.Error("a menace took a die away")
	}
}

func TestALoneHeroGainsWhatItsKindSaysAndMeetsWhatTwoWould(t *testing.T) {
	kind, _ := assets.Library().Kind("berserker")
	alone := setOut(t, garrison(t), 1, game.Setup{Menace: game.Menace{Band: 1}})
	pair := setOut(t, garrison(t), 2, game.Setup{})
	if got := alone.Figure(0).Health; got != kind.Health+kind.Alone.Health || got == pair.Figure(0).Health {
		t.Errorf("alone it has Health %d, and in a pair %d", got, pair.Figure(0).Health)
	}
	if len(alone.Enemies()) != len(pair.Enemies()) || alone.Brief().Commands != pair.Brief().Commands {
		t.Errorf("it meets %d enemies, and a pair %d", len(alone.Enemies()), len(pair.Enemies()))
	}
	if band, _ := alone.Band(); band.Size != 1 || band.Due != 5 {
		t.Errorf("its band is %+v", band)
	}
	if got := setOut(t, garrison(t), 1, game.Setup{Rules: game.Classic}).Figure(0).Health; got != kind.Health {
		t.Errorf("under the classic rules it has Health %d", got)
	}
}

func TestAMinionThatBoundsThePartyIsMetByThoseAlone(t *testing.T) {
	a := garrison(t)
	a.Enemies = a.Enemies[:4]
	for i, bounds := range [][2]int{{1, 0}, {0, 1}, {2, 3}, {4, 0}} {
		a.Enemies[i].Name = string(rune('a' + i))
		a.Enemies[i].MinParty, a.Enemies[i].MaxParty = bounds[0], bounds[1]
	}
	for heroes, want := range map[int]string{1: "ab", 2: "ac", 3: "ac", 4: "ad"} {
		got := ""
		for _, enemy := range setOut(t, a, heroes, game.Setup{}).Enemies() {
			got += enemy.Name
		}
		if got != want {
			t.Errorf("%d heroes meet %q, want %q", heroes, got, want)
		}
	}
}
