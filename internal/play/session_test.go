package play

import (
	"testing"

	"unseen/game"
)

func TestResolve(t *testing.T) {
	if d := must(Resolve(" Barrow", game.Setup{})); d.Name != "barrow" {
		t.Errorf("the name is %q", d.Name)
	}
	uncharted := func(seed uint64, level int) string {
		setup := game.Setup{Seed: seed, Party: []game.Member{{Level: level}}}
		return string(must(must(Resolve("Uncharted", setup)).Map.Bundle()))
	}
	if first := uncharted(1, 0); first != uncharted(1, 1) || first == uncharted(2, 1) || first == uncharted(1, 9) {
		t.Error("an Uncharted dungeon must follow the seed and the party's level, and nothing else")
	}
	_, err := Resolve("barow", game.Setup{})
	wantError(t, err, `there is no adventure or file called "barow"; the adventures are tutorial, barrow`)
}

func TestARestartIsTheSameGameUntilThatIsOver(t *testing.T) {
	s := underWay()
	if again := must(s.Restart(s.Map, 9)()); again.Identity() != s.Identity() || again.Played() {
		t.Error("a restart is another game, or has a move in it")
	}
	if again := must(advance(s, 10_000).Restart(s.Map, 9)()); again.Identity().Game == s.Identity().Game {
		t.Error("playing again takes the place of the finished game")
	}
}

func TestTheSeedOfARestartedDungeonMakesThatDungeon(t *testing.T) {
	s := begin(Uncharted, game.Setup{Seed: 7})
	again := must(s.Restart(s.Map, 12345)()).Game.State()
	if asJSON(again) != asJSON(begin(Uncharted, game.Setup{Seed: again.Brief().Seed}).Game.State()) {
		t.Errorf("the seed %d makes another game", again.Brief().Seed)
	}
}

func TestMomentsKnowWhichCameOfWhich(t *testing.T) {
	var first Identity
	first.Reach("a")
	saved := Identity{Sittings: first.Sittings, Moment: first.Moment}
	second := saved
	second.Reach("a")
	if !saved.Follows(second) {
		t.Error("opening a game was a step in it")
	}
	first.Reach("b")
	second.Reach("c")
	if !first.Follows(saved) || !second.Follows(saved) || saved.Follows(first) {
		t.Error("playing on does not follow from the save")
	}
	if first.Follows(second) || second.Follows(first) {
		t.Error("two lines from one save follow each other")
	}
}
