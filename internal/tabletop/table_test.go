package tabletop

import (
	"bytes"
	"encoding/json"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/position"
	"unseen/internal/save"
	"unseen/internal/testenv"
	"unseen/maps"
)

var library = assets.Library()

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sq(x, y int) board.Square { return board.Square{X: x, Y: y} }

// fight is a table with two sturdy heroes, and five enemies close by.
func fight(seed uint64) *Table {
	t := New(library, seed)
	p := t.Position()
	for i, kind := range []string{"shieldbearer", "mage", "orc", "skeleton", "skeleton", "shaman", "goblin-archer"} {
		f := OfKind(library, kind)
		if f.Side == game.Hero {
			f.Health = 40
		}
		p = must(Put(p, Another(p, f), sq(2+i, 4+i%2)))
	}
	t.Set(p)
	return t
}

func TestEveryWorkedPositionComesBackFromItsLinkWithSolvesAnswer(t *testing.T) {
	longest, count := 0, 0
	for _, file := range must(filepath.Glob(filepath.Join(testenv.Shared(t, "positions"), "*.jsonl"))) {
		for line := range bytes.Lines(must(os.ReadFile(file))) {
			var worked struct {
				Name     string
				Position json.RawMessage
			}
			check(t, json.Unmarshal(line, &worked))
			typed := must(position.Read(bytes.NewReader(worked.Position), library))
			link, table := typed.Fragment(library), New(library, 7)
			table.Set(must(position.ReadLink(link, library)))
			linked := table.Position()
			if !reflect.DeepEqual(linked.Figures, typed.Figures) || !reflect.DeepEqual(linked.Card, typed.Card) ||
				!slices.Equal(linked.Grid.Rows(), typed.Grid.Rows()) || Check(linked, library) != nil {
				t.Errorf("%s opens as %s", worked.Name, linked.JSON(library))
			}
			got, want := must(position.Solve(linked, table.Setup())), must(position.Solve(typed,
				game.Setup{Library: library, Seed: 1}))
			if !slices.Equal(got.Lines(), want.Lines()) {
				t.Errorf("%s has another answer", worked.Name)
			}
			longest, count = max(longest, len(link)), count+1
		}
	}
	t.Logf("the longest of %d links has %d characters", count, longest)
	if count == 0 || longest > 1900 {
		t.Fail()
	}
}

// rollOut accepts the plan, and gives each attack so many hits. It returns the enemies that took a turn.
func rollOut(t *testing.T, table *Table, hits int) (movers []string) {
	t.Helper()
	p := table.Position()
	p.Progress.Hits = slices.Repeat([]int{hits}, 100)
	played := must(position.Resolve(p, table.Setup()))
	for _, plan := range played.Plans {
		for _, a := range plan.Activations {
			movers = append(movers, played.After.Figure(a.Figure).Name)
		}
	}
	check(t, table.Accept())
	for table.Position().Progress.Accepted {
		check(t, table.Tell(hits))
	}
	return slices.DeleteFunc(movers, func(name string) bool { return name == "" })
}

func TestNoEnemyActsTwiceInAnOverlordsTurnAndUndoGoesBackThroughItAll(t *testing.T) {
	interrupts := 0
	for seed := range uint64(12) {
		table := fight(seed)
		p := table.Position()
		p.Rules, p.Overlord, p.Timer, p.Progress.Timed = p.Rules.Values()[seed%2], "necromancer", 5, true
		table.Set(OverlordsCard(Paint(p, board.Bones, sq(8, 8), sq(9, 9)), *p.Card))
		start, steps := table.Position().JSON(library), table.now
		for range 3 {
			for _, hero := range table.Position().Side(game.Hero) {
				table.EndTurn(hero.Name)
				if table.Position().Interrupts() {
					interrupts++
					rollOut(t, table, 1)
				}
			}
			movers := slices.Concat(rollOut(t, table, 1), rollOut(t, table, 0))
			if len(slices.Compact(slices.Sorted(slices.Values(movers)))) != len(movers) || len(movers) == 0 {
				t.Fatalf("seed %d: the turn moved %q", seed, movers)
			}
			must(position.ReadLink(table.Position().Fragment(library), library))
		}
		if p = table.Position(); p.Progress.Round != 4 || p.Timer != 2 || len(Waiting(p, game.Hero)) != 2 {
			t.Fatalf("seed %d ends as %s", seed, p.JSON(library))
		}
		for table.now > steps {
			table.Undo()
		}
		if !bytes.Equal(table.Position().JSON(library), start) {
			t.Fatalf("seed %d is not undone", seed)
		}
	}
	if interrupts == 0 {
		t.Error("no card interrupted")
	}
}

func TestHitsWoundAndAFallenHeroEndsTheCard(t *testing.T) {
	table := fight(1)
	rollOut(t, table, 1)
	if heroes := table.Position().Side(game.Hero); heroes[0].Wounds+heroes[1].Wounds < 2 {
		t.Errorf("two attacks that hit left %+v", heroes)
	}
	table.Set(OverlordsCard(fight(1).Position(),
		*EmptyRoom().Card).With(func(f *game.Figure) { f.Health, f.InjuredAt = 1, 0 }))
	rollOut(t, table, 1)
	if len(table.Position().Side(game.Hero)) != 1 || !strings.Contains(table.News(), "have lost") {
		t.Errorf("got %q", table.News())
	}
}

func TestAFaceUpPinTrapsHeroesThatStandTogether(t *testing.T) {
	for rules, trapped := range map[game.RuleSet]bool{game.Standard: true, game.Classic: false} {
		table := fight(1)
		p := table.Position()
		p.Rules = rules
		table.Set(OverlordsCard(p, game.Card{Order: game.OrderPin}))
		rollOut(t, table, 0)
		if heroes := table.Position().Side(game.Hero); (heroes[0].Wounds+heroes[1].Wounds > 0) != trapped {
			t.Errorf("%s: %s", rules, table.News())
		}
	}
}

func TestEveryCardIsDrawnOnceBeforeTheDeckIsShuffled(t *testing.T) {
	table := fight(1)
	whole := table.CardsLeft()
	for range whole {
		table.Draw()
	}
	if drawn := slices.Sorted(slices.Values(table.Position().Progress.Drawn)); len(slices.Compact(drawn)) != whole {
		t.Errorf("of %d it drew %v", whole, drawn)
	}
	table.Draw()
	if table.CardsLeft() != whole-1 {
		t.Errorf("%d are left", table.CardsLeft())
	}
}

func TestTheBagGivesEachSkirmisherOneTurnARound(t *testing.T) {
	table := fight(3)
	table.Set(Skirmish(table.Position()))
	var movers []string
	for table.Position().Progress.Round == 1 {
		check(t, table.DrawToken())
		switch p := table.Position(); {
		case p.Turn != "":
			movers = append(movers, rollOut(t, table, 0)...)
		case p.Progress.Round == 1:
			table.Say(Waiting(p, game.Hero)[0].Name, game.Fought)
		}
	}
	if len(slices.Compact(slices.Sorted(slices.Values(movers)))) != len(movers) || len(movers) < 3 {
		t.Errorf("the round moved %q", movers)
	}
}

func TestNoEditLeavesAPositionThatCannotBeReadBack(t *testing.T) {
	random, table := rand.New(rand.NewPCG(1, 2)), fight(1)
	somewhere := func() board.Square { return sq(random.IntN(15)-2, random.IntN(15)-2) }
	for range 1500 {
		p, box := table.Position(), table.Box()
		var err error
		switch figures := slices.Concat(box.Party, box.Favourites, p.Figures); random.IntN(5) {
		case 0:
			p = Paint(p, board.Terrain(".....>%#+o~"[random.IntN(11)]), somewhere(), somewhere())
		case 1:
			p, err = Resize(p, []image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}[random.IntN(4)])
		case 2:
			p = Remove(p, figures[random.IntN(len(figures))].Name)
		default:
			p, err = Put(p, figures[random.IntN(len(figures))], somewhere())
		}
		if err != nil {
			continue
		}
		check(t, Check(must(position.ReadLink(p.Fragment(library), library)), library))
		table.Set(p)
	}
}

func TestARoomKeepsItsWallsAsItGrows(t *testing.T) {
	p := Paint(EmptyRoom(), board.Door, sq(9, 0), sq(9, 0))
	p = must(Resize(must(Resize(p, image.Pt(1, 0))), image.Pt(0, -1)))
	if rows := p.Grid.Rows(); len(rows) != 10 || rows[0] != "#####>###+##" || rows[8] != "#..........#" {
		t.Errorf("got %q", rows)
	}
}

func TestTheAutosaveKeepsThePositionAndTheBox(t *testing.T) {
	table, later := fight(1), New(library, 2)
	wyrm := OfKind(library, "wyrm")
	wyrm.Name, wyrm.Fight = "Old Smoky 2", 9
	table.SetBox(table.Box().Keeping(wyrm, table.Position()))
	check(t, later.Restore(table.Autosave()))
	box := later.Box()
	if !reflect.DeepEqual(box, table.Box()) || box.Favourites[0].Name != "Old Smoky" ||
		len(box.Favourites) != MaxFavourites ||
		!reflect.DeepEqual(later.Position().Figures, table.Position().Figures) {
		t.Errorf("got %s", later.Autosave())
	}
	// The sample is never regenerated.
	check(t, later.Restore(must(os.ReadFile("testdata/format1.json"))))
	if p := later.Position(); len(p.Figures) != 8 || p.Figures[2].Wounds != 2 || p.Progress.Round != 2 {
		t.Errorf("the sample opens as %s", p.JSON(library))
	}
	if later.Restore([]byte(`{"format": 2}`)) == nil || later.Restore([]byte("{")) == nil {
		t.Error("it read a file that it cannot")
	}
}

func TestAPositionIsPlayedOutWithItsWoundsAndWrittenForTiled(t *testing.T) {
	p := Paint(Paint(fight(1).Position(), board.Door, sq(0, 3), sq(0, 3)), board.Cover, sq(2, 2), sq(3, 2))
	p = p.With(func(f *game.Figure) {
		f.Facing = board.South
		switch f.Name {
		case "Mage":
			f.Wounds = 3
		case "Orc 1":
			f.Kind, f.Fight = "", 6
		}
	})
	s := must(PlayOut(p, game.Setup{Library: library, Seed: 1}))
	s = must(save.Decode(must(save.Encode(s)))).Session
	if mage := s.Game.State().Party()[1]; mage.Wounds != 3 || mage.Health != 40 {
		t.Errorf("the game has %+v", mage)
	}
	for s.Game.State().Phase() != game.GameOver {
		must(s.Game.Play(<-s.Game.Think()))
	}
	must(s.Restart(s.Map, 2)())

	project := must(maps.OpenFS(fstest.MapFS{"a.zip": {Data: must(maps.Project(p.Adventure()))}}, "a.zip"))
	a, report, err := project.Adventure(maps.Options{})
	check(t, err)
	if !slices.Equal(a.Grid.Rows(), p.Grid.Rows()) || len(a.Starts) != 2 || len(report.Warnings) > 0 {
		t.Errorf("the project reads as %q, with %q", a.Grid.Rows(), report.Warnings)
	}
	for i, want := range p.Side(game.Enemy) {
		if got := a.Enemies[i]; got.At != want.At || got.Facing != want.Facing ||
			!reflect.DeepEqual(got.Stats, want.Stats) {
			t.Errorf("%s reads as %+v", want.Name, got)
		}
	}
}

func TestEveryDungeonCanBeSetOutAndAGameGivesNothingAway(t *testing.T) {
	for _, name := range []string{"barrow", "camp", "wyrm", "../../docs/example"} {
		dungeon := must(play.Resolve(name, game.Setup{}))
		whole := must(InDungeon(dungeon, library)).Position
		s := must(dungeon.Begin(game.Setup{Seed: 1})).Game.State()
		seen := position.OfGame(s, false, library)
		for _, p := range []position.Position{whole, seen} {
			must(position.Solve(must(position.ReadLink(p.Fragment(library), library)), game.Setup{Library: library}))
		}
		if whole.Card != nil && slices.ContainsFunc(whole.Figures, func(f game.Figure) bool { return f.Asleep }) {
			t.Errorf("%s has an enemy that no card would move", name)
		}
		if len(seen.Figures) != len(s.Shown()) || len(whole.Figures) <= len(seen.Figures) {
			t.Errorf("%s has %d figures, and %d in view of %d", name, len(whole.Figures), len(seen.Figures),
				len(s.Shown()))
		}
	}
}
