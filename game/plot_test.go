package game_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
)

// A quest is a game with a plot, played a turn at a time while the enemy does nothing.
type quest struct {
	*game.State
	t *testing.T
}

type beginQuest func(picture string, a game.Adventure) quest

// everyWay runs a test under both AIs and both rule sets. Hero A never misses.
func everyWay(t *testing.T, test func(t *testing.T, begin beginQuest)) {
	t.Helper()
	for _, mode := range game.OverlordAI.Values() {
		for _, rules := range game.Standard.Values() {
			t.Run(string(mode)+"/"+string(rules), func(t *testing.T) {
				test(t, func(picture string, a game.Adventure) quest {
					a.AI = mode
					cast := scene.Cast{'A': "fight=12", 'e': "fight=1 armour=1 health=2"}
					sc := scene.Scene{Picture: picture, Cast: cast}
					return quest{sc.Game(t, scene.Terms{Adventure: a, Rules: rules, Deck: quiet}), t}
				})
			})
		}
	}
}

func (q quest) hero() game.Figure { return q.Figure(0) }

// await lets the enemy pass until it is the heroes' turn, and gives what was told meanwhile.
func (q quest) await() (told string) {
	q.t.Helper()
	for q.Phase() == game.EnemyPhase {
		var pass game.Command = game.Proceed{}
		if q.Active() != game.Nobody {
			pass = game.EndTurn{Figure: q.Active()}
		}
		told += q.send(pass)
	}
	return told
}

func (q quest) send(command game.Command) (told string) {
	q.t.Helper()
	for _, event := range scene.Apply(q.t, q.State, command) {
		told += q.Tell(event) + " "
	}
	must(q.t, json.Unmarshal(snapshot(q.t, q.State), q.State))
	return told
}

// do sends a command of the heroes, and gives all that is told until they next have to choose.
func (q quest) do(command game.Command) string {
	q.t.Helper()
	return q.await() + q.send(command) + q.await()
}

func (q quest) walk(points string) string { return q.do(scene.Walk(q.hero(), points)) }
func (q quest) work(x, y int) string      { return q.do(game.Interact{At: at(x, y)}) }
func (q quest) rest() string              { return q.do(game.EndTurn{}) }

func (q quest) refuses(command game.Command, words string) {
	q.t.Helper()
	q.await()
	refuses(q.t, q.State, command, words)
}

// tells checks that some phrases were told in order. One that begins with ! must not have been.
func tells(t *testing.T, told string, phrases ...string) {
	t.Helper()
	rest := told
	for _, phrase := range phrases {
		unwanted, banned := strings.CutPrefix(phrase, "!")
		_, after, found := strings.Cut(rest, phrase)
		if banned && strings.Contains(told, unwanted) || !banned && !found {
			t.Errorf("want %q, but the log has: %s", phrase, told)
		}
		if found {
			rest = after
		}
	}
}

func piece(class game.Class, index int) game.Piece { return game.Piece{Class: class, Index: index} }

func squares(pairs ...int) (all []board.Square) {
	for pair := range slices.Chunk(pairs, 2) {
		all = append(all, at(pair[0], pair[1]))
	}
	return all
}

func plot(triggers ...game.Trigger) game.Adventure {
	return game.Adventure{Plot: game.Plot{Triggers: triggers}}
}

func lurker(group string, column int) game.Placement {
	orc := game.Placement{Kind: "orc", Group: group, At: at(column, 0), Stats: game.PlainStats()}
	orc.Health, orc.Fight, orc.Armour = 1, 1, 1
	return orc
}

func (q quest) fell(id game.FigureID) (told string) {
	for q.Figure(id).Fate == "" {
		told += q.do(game.Attack{Target: id, Weapon: game.Fight})
	}
	return told
}

func TestAnEnterTriggerFiresOnceUnlessItRepeats(t *testing.T) {
	everyWay(t, func(t *testing.T, begin beginQuest) {
		q := begin(`A....`, plot(
			game.Trigger{When: game.OnEnter, Squares: squares(0, 0), Say: "At once."},
			game.Trigger{When: game.OnEnter, Squares: squares(1, 0), Say: "Once."},
			game.Trigger{When: game.OnEnter, Squares: squares(2, 0, 3, 0), Say: "Again.", Repeat: true}))
		if !slices.Equal(q.Story(), []string{"At once."}) {
			t.Errorf("the game begins with the story %q", q.Story())
		}
		tells(t, q.walk("E E")+q.walk("E")+q.rest(), "moves 1", "Once.", "moves 1", "Again.")
		tells(t, q.walk("E")+q.rest(), "!Again.")
		tells(t, q.walk("W W W")+q.rest(), "!Once.", "!Again.", "!At once.")
		tells(t, q.walk("E E"), "!Once.", "Again.")
		if len(q.Story()) != 3 {
			t.Errorf("the story is %q", q.Story())
		}
	})
}

func TestARoundTriggerFiresAsItsRoundBegins(t *testing.T) {
	everyWay(t, func(t *testing.T, begin beginQuest) {
		a := plot(
			game.Trigger{When: game.OnRound, Round: 2, Repeat: true, Timer: 3},
			game.Trigger{When: game.OnRound, Round: 3, Timer: -99},
			game.Trigger{When: game.OnRound, Round: 6, Lose: true, Say: "Midnight."})
		a.Timer = 9
		q := begin(`A.`, a)
		tells(t, q.rest(), "Round 2.", "gains 3 cards")
		tells(t, q.rest(), "Round 3.", "loses 10 cards", "!gains")
		tells(t, q.rest(), "Time has run out")

		a.Timer = 0
		q = begin(`A.`, a)
		tells(t, q.rest()+q.rest()+q.rest()+q.rest()+q.rest(), "!timer", "Round 6.", "Midnight.", "is lost")
		if q.Outcome() != game.Doomed {
			t.Errorf("the outcome is %q", q.Outcome())
		}
	})
}

func TestALeverOpensASealedDoorWhoseAlarmSetsOffMore(t *testing.T) {
	everyWay(t, func(t *testing.T, begin beginQuest) {
		a := plot(
			game.Trigger{When: game.OnDone, Of: piece(game.LeverPiece, 0), Open: piece(game.DoorPiece, 0)},
			game.Trigger{When: game.OnOpened, Of: piece(game.DoorPiece, 0), Open: piece(game.DoorPiece, 1)},
			game.Trigger{When: game.OnAlarm, Open: piece(game.ChestPiece, 0)},
			game.Trigger{When: game.OnOpened, Of: piece(game.ChestPiece, 0), Give: "mail-shirt"})
		a.Levers = []game.Lever{{At: at(0, 0), Label: "the chain"}}
		a.Chests = []game.Chest{{At: at(7, 0), Item: "healing-potion"}}
		a.Doors = []game.Door{
			{Squares: squares(2, 0), Lock: game.Sealed, Alarm: true}, {Squares: squares(6, 0), Lock: game.Sealed}}
		q := begin(`#A+.+.+o`, a)
		q.refuses(game.Interact{At: at(2, 0)}, "something elsewhere must open it")
		tells(t, q.work(0, 0), "A pulls the chain.", "A door grinds open.", "alarm", "Somewhere a door creaks.",
			"finds Healing Potion", "A gains Mail Shirt.")
		q.refuses(game.Interact{At: at(0, 0)}, "there is no")
		if !q.Revealed(at(3, 0)) || q.Revealed(at(5, 0)) || len(q.hero().Items) != 2 {
			t.Errorf("the grid is %v, and the hero has %v", q.Grid().Rows(), q.hero().Items)
		}
	})
}

func TestAKeyOpensEveryDoorOfItsNameForAnyHero(t *testing.T) {
	everyWay(t, func(t *testing.T, begin beginQuest) {
		q := begin(`+B+ #A$`, game.Adventure{
			Chests: []game.Chest{{At: at(2, 1), Item: "iron-key"}},
			Doors: []game.Door{
				{Squares: squares(0, 0), Lock: game.Sealed, Key: "iron-key"},
				{Squares: squares(2, 0), Lock: game.Warded, Key: "iron-key"}}})
		q.refuses(game.Interact{At: at(0, 0)}, "needs its key: Iron Key")
		tells(t, q.work(2, 1), "finds Iron Key.")
		tells(t, q.do(game.Interact{Figure: 1, At: at(0, 0)}), "B uses a key: Iron Key.", "B opens a door.")
		tells(t, q.work(2, 0), "uses a key", "!lock")
		if len(q.hero().Items) > 0 || !slices.Equal(q.Keys(), []string{"iron-key"}) {
			t.Errorf("the hero has %v, and the party %v", q.hero().Items, q.Keys())
		}
	})
}

func TestASecretDoorIsWallUntilATurnEndsBesideIt(t *testing.T) {
	everyWay(t, func(t *testing.T, begin beginQuest) {
		a := plot(game.Trigger{When: game.OnOpened, Of: piece(game.DoorPiece, 0), Say: "Dust."})
		a.Doors = []game.Door{{Squares: squares(4, 0), Secret: true}, {Squares: squares(1, 0)}}
		q := begin(`A+..+. ######`, a)
		tells(t, q.work(1, 0)+q.walk("E E E"), "!secret", "!Dust.")
		q.refuses(game.Interact{At: at(4, 0)}, "there is no")
		if q.Grid().At(at(4, 0)) != board.Wall || len(q.Doors()) != 1 {
			t.Fatalf("the grid is %v, with the doors %v", q.Grid().Rows(), q.Doors())
		}
		tells(t, q.rest(), "A finds a secret door.")
		if !q.Revealed(at(0, 0)) || !q.Revealed(at(3, 0)) || q.Revealed(at(5, 0)) {
			t.Error("finding the door changed what is revealed")
		}
		tells(t, q.work(4, 0), "opens a door", "new zone", "Dust.")
	})
}

func TestAHiddenTrapStopsAndWoundsAndAFoundOneIsDisarmed(t *testing.T) {
	everyWay(t, func(t *testing.T, begin beginQuest) {
		a := plot(game.Trigger{When: game.OnDone, Of: piece(game.TrapPiece, 1), Say: "Snap."})
		a.Traps = []game.Trap{{Squares: squares(3, 0), Wounds: 1}, {Squares: squares(2, 0), Wounds: 2, Label: "darts"}}
		q := begin(`A.....`, a)
		tells(t, q.walk("E E E E"), "moves 2", "springs a trap: darts.", "(1 of", "(2 of", "Snap.", "!enemy")
		tells(t, q.rest(), "A finds a trap.")
		q.refuses(scene.Walk(q.hero(), "E"), "a trap lies there")
		var reach board.Reach
		q.Reach(&reach, new(q.hero()), 4)
		if reach.Steps(at(4, 0)) != board.Far || reach.Steps(at(0, 0)) != 2 {
			t.Error("the hero's reach takes no account of the trap")
		}
		tells(t, q.work(3, 0)+q.walk("E E"), "disarms a trap", "moves 2", "!wounded", "!Snap.")
	})
}

func TestATrapCanFellAHero(t *testing.T) {
	everyWay(t, func(t *testing.T, begin beginQuest) {
		a := plot(game.Trigger{When: game.OnFallen, Of: piece(game.HeroPiece, 0), Say: "So ends A."})
		a.Traps = []game.Trap{{Squares: squares(1, 0), Wounds: 9}}
		tells(t, begin(`A..`, a).walk("E E"), "So ends A.", "is lost")
	})
}

func TestAnAmbushStopsTheMoveAndComesOnce(t *testing.T) {
	everyWay(t, func(t *testing.T, begin beginQuest) {
		a := plot(
			game.Trigger{When: game.OnEnter, Squares: squares(2, 0), Spawn: "orcs"},
			game.Trigger{When: game.OnEnter, Squares: squares(1, 1), Spawn: "orcs"})
		a.Enemies = []game.Placement{lurker("orcs", 2), lurker("orcs", 7)}
		q := begin(`A.....+. ......##`, a)
		if len(q.Enemies()) > 0 {
			t.Fatalf("%v are on the board", q.Enemies())
		}
		tells(t, q.walk("E E E E"), "moves 2", "Orc A appears.", "!Orc B")
		if near, far := q.Figure(1), q.Figure(2); !near.Base().Adjacent(at(2, 0).Base()) || near.Asleep || !far.Hidden {
			t.Errorf("the orcs are %+v and %+v", near, far)
		}
		q.fell(1)
		tells(t, q.walk("SW W"), "moves 2", "!appears")
	})
}

func TestARepeatingSpawnBringsBackOnlyTheFallen(t *testing.T) {
	everyWay(t, func(t *testing.T, begin beginQuest) {
		a := plot(
			game.Trigger{When: game.OnRound, Round: 1, Spawn: "orcs", Repeat: true},
			game.Trigger{When: game.OnFallen, Of: piece(game.EnemyPiece, 0), Say: "Down.", Repeat: true})
		a.Enemies = []game.Placement{lurker("orcs", 1)}
		q := begin(`A.`, a)
		tells(t, q.rest(), "!appears")
		tells(t, q.fell(1), "Down.", "Orc B appears.")
		tells(t, q.fell(2), "Down.", "Orc C appears.")
	})
}

func TestTriggersWatchAnEnemyAndAnObjective(t *testing.T) {
	everyWay(t, func(t *testing.T, begin beginQuest) {
		q := begin(`*Ae`, plot(
			game.Trigger{When: game.OnWounded, Of: piece(game.EnemyPiece, 0), Say: "Blood."},
			game.Trigger{When: game.OnFallen, Of: piece(game.EnemyPiece, 0), Say: "Silence."},
			game.Trigger{When: game.OnDone, Of: piece(game.ObjectivePiece, 0), Win: true}))
		told := q.fell(1)
		tells(t, told, "(1 of 2)", "Blood.", "e falls", "Silence.")
		if strings.Count(told, "Blood.") != 1 {
			t.Errorf("the second wound fired it too: %s", told)
		}
		tells(t, q.work(0, 0), "The heroes win.")
	})
}

func TestAGoalWaitsForTheEnemiesThatItNeeds(t *testing.T) {
	everyWay(t, func(t *testing.T, begin beginQuest) {
		boss := lurker("late", 1)
		boss.Boss = true
		for _, r := range []struct {
			goal    game.Goal
			picture string
			trigger game.Trigger
			waits   bool
		}{
			{game.GoalBoss, `A.. e..`, game.Trigger{When: game.OnAlarm}, true},
			{game.GoalClear, `A.. e..`, game.Trigger{When: game.OnAlarm}, false},
			{game.GoalClear, `A.. e..`, game.Trigger{When: game.OnRound, Round: 50}, true},
			{game.GoalClear, `A.. ...`, game.Trigger{When: game.OnAlarm}, true},
		} {
			r.trigger.Spawn = "late"
			a := plot(r.trigger)
			a.Goal, a.Enemies = r.goal, []game.Placement{boss}
			q := begin(r.picture, a)
			q.rest()
			q.fell(1)
			if (q.Outcome() == "") != r.waits {
				t.Errorf("%+v: the outcome is %q", r, q.Outcome())
			}
		}
	})
}

func TestAFreedCaptiveJoinsThePartyAndCanBeTheQuest(t *testing.T) {
	everyWay(t, func(t *testing.T, begin beginQuest) {
		a := plot(game.Trigger{When: game.OnDone, Of: piece(game.CaptivePiece, 0), Say: "At last."})
		a.Goal, a.Captives = game.GoalQuest, []game.Captive{{At: at(1, 0), Kind: "priest", Name: "Tam", Quest: true}}
		q := begin(`Ao> BCD`, a)
		tells(t, q.work(1, 0), "A frees Tam, who joins the party.", "At last.")
		tam := q.Figure(4)
		q.refuses(game.EndTurn{Figure: tam.ID}, "has had its turn")
		for id := range game.FigureID(3) {
			q.do(game.EndTurn{Figure: id + 1})
		}
		if len(q.Heroes()) != 5 || tam.Kind != "priest" || tam.At != at(1, 0) {
			t.Errorf("the heroes are %+v", q.Heroes())
		}
		tells(t, q.do(scene.Walk(tam, "E")), "Tam leaves", "The heroes win.")
	})
}

func TestTheLongestChainEndsAndALossInItBeatsAWin(t *testing.T) {
	everyWay(t, func(t *testing.T, begin beginQuest) {
		a := plot(game.Trigger{When: game.OnRound, Round: 2, Win: true})
		for i := 1; i < game.MaxPlotPieces; i++ {
			link := game.Trigger{When: game.OnDone, Of: piece(game.TriggerPiece, i-1), Repeat: true, Timer: 1}
			a.Triggers = append(a.Triggers, link)
		}
		a.Triggers[game.MaxPlotPieces-1].Lose = true
		a.Timer = 1
		q := begin(`A.`, a)
		q.rest()
		if q.Outcome() != game.Doomed || q.Timer() != game.MaxPlotPieces-1 {
			t.Errorf("the outcome is %q, with %d cards", q.Outcome(), q.Timer())
		}
	})
}

// Each wound of the trap sets off the same trigger, and a door that opens sets off what opens it.
func TestNoTriggerFiresTwiceInOneChain(t *testing.T) {
	everyWay(t, func(t *testing.T, begin beginQuest) {
		gate := piece(game.DoorPiece, 0)
		a := plot(
			game.Trigger{When: game.OnWounded, Of: piece(game.HeroPiece, 0), Open: gate, Repeat: true},
			game.Trigger{When: game.OnOpened, Of: gate, Open: gate, Repeat: true},
			game.Trigger{When: game.OnDone, Of: piece(game.TriggerPiece, 0), Timer: 1, Repeat: true})
		a.Timer, a.Doors = 5, []game.Door{{Squares: squares(2, 0)}}
		a.Traps = []game.Trap{{Squares: squares(1, 0), Wounds: 2}}
		q := begin(`A.+`, a)
		if told := q.walk("E"); q.Timer() != 6 || strings.Count(told, "grinds") != 1 {
			t.Errorf("with %d cards, the log has: %s", q.Timer(), told)
		}
	})
}

func TestATriggerWaitsForTheEndOfAStepOfTheOverlordsCard(t *testing.T) {
	a := plot(game.Trigger{When: game.OnWounded, Of: piece(game.HeroPiece, 0), Say: "Ouch."})
	q := quest{begin(t, `Ae`, scene.Cast{'e': "fight=12 facing=W", 'A': "armour=1"}, a), t}
	q.send(game.EndTurn{})
	tells(t, q.send(game.Attack{Figure: 1, Weapon: game.Fight}), "is wounded", "!Ouch.")
	tells(t, q.send(game.Proceed{}), "Ouch.")
}

func TestWhatIsKnownIsTheSameWithNoSecretsAtAll(t *testing.T) {
	everyWay(t, func(t *testing.T, begin beginQuest) {
		plain := game.Adventure{Timer: 9, Doors: []game.Door{{Squares: squares(4, 2), Lock: game.Sealed}}}
		plain.Levers = []game.Lever{{At: at(0, 1)}}
		rich := plain
		rich.Doors = append([]game.Door{{Squares: squares(4, 0), Secret: true, Key: "bone-key"}}, plain.Doors...)
		rich.Traps = []game.Trap{{Squares: squares(3, 1), Wounds: 1}}
		rich.Enemies = []game.Placement{lurker("orcs", 2)}
		rich.Triggers = []game.Trigger{
			{When: game.OnDone, Of: piece(game.LeverPiece, 0), Open: piece(game.DoorPiece, 1), Spawn: "orcs"},
			{When: game.OnEnter, Squares: squares(2, 1), Lose: true},
		}
		one, other := begin(`A...#. ....#e ....+.`, plain), begin(`A...+. ....#e ....+.`, rich)
		for _, points := range []string{"E", "S", "W"} {
			one.await()
			other.await()
			if !bytes.Equal(snapshot(t, one.Known()), snapshot(t, other.Known())) {
				t.Fatalf("what is known differs:\n%s\n%s", snapshot(t, one.Known()), snapshot(t, other.Known()))
			}
			for _, probe := range []game.Command{
				scene.Walk(one.hero(), "E E"), scene.Walk(one.hero(), "SE E E"), scene.Walk(one.hero(), "E E E E"),
				game.Interact{At: at(0, 1)}, game.Interact{At: at(4, 0)}, game.Interact{At: at(3, 1)},
			} {
				got, want := fmt.Sprint(other.Foresee(0, probe)), fmt.Sprint(one.Foresee(0, probe))
				if got != want || fmt.Sprint(other.Check(probe)) != fmt.Sprint(one.Check(probe)) {
					t.Errorf("%+v is foreseen as %s, want %s", probe, got, want)
				}
			}
			if got, want := other.walk(points)+other.rest(), one.walk(points)+one.rest(); got != want {
				t.Errorf("the log has %q, want %q", got, want)
			}
		}
	})
}

func adventureOn(t *testing.T, row string, starts ...game.Start) game.Adventure {
	t.Helper()
	grid, err := board.Parse([]string{row})
	must(t, err)
	return game.Adventure{Grid: grid, Starts: starts}
}

func TestASmallPartyKeepsTheQuestSquareAndTheEnemiesThatTriggersName(t *testing.T) {
	a := adventureOn(t, ">.+......", game.Start{At: at(1, 0)}, game.Start{At: at(3, 0), Quest: true},
		game.Start{At: at(0, 0)}, game.Start{At: at(4, 0)})
	a.Goal = game.GoalQuest
	a.Enemies = []game.Placement{lurker("", 5), lurker("", 6), lurker("", 7), lurker("late", 8)}
	a.Triggers = []game.Trigger{
		{When: game.OnFallen, Of: piece(game.EnemyPiece, 1), Win: true}, {When: game.OnRound, Round: 1, Spawn: "late"}}
	s, err := game.New(a, game.Setup{Library: assets.Library(), Party: []game.Member{{Kind: "berserker"}}})
	must(t, err)
	var columns []int
	for _, enemy := range s.Enemies() {
		columns = append(columns, enemy.At.X)
	}
	if hero := s.Figure(0); hero.At != at(3, 0) || !hero.Quest || !slices.Equal(columns, []int{5, 6, 8}) {
		t.Errorf("the hero is on %v, and the enemies are in the columns %v", hero.At, columns)
	}
}

func TestAPlotThatCouldNotBePlayedIsRefused(t *testing.T) {
	tooLong := strings.Repeat("é", game.MaxStory+1)
	for words, p := range map[string]game.Plot{
		"the adventure lacks": {Triggers: []game.Trigger{{When: game.OnAlarm, Open: piece(game.DoorPiece, 0)}}},
		"cannot be opened":    {Triggers: []game.Trigger{{When: game.OnAlarm, Open: piece(game.HeroPiece, 0)}}},
		"does not suit":       {Triggers: []game.Trigger{{When: game.OnOpened, Of: piece(game.HeroPiece, 0)}}},
		"no round":            {Triggers: []game.Trigger{{When: game.OnRound}}},
		"when is":             {Triggers: []game.Trigger{{}}},
		"length of say":       {Triggers: []game.Trigger{{When: game.OnAlarm, Say: tooLong}}},
		"number of triggers":  {Triggers: make([]game.Trigger, game.MaxPlotPieces+1)},
		"not on floor":        {Traps: []game.Trap{{Squares: squares(2, 0)}}},
		"a trap's squares":    {Traps: []game.Trap{{}}},
		"not on cover":        {Captives: []game.Captive{{At: at(1, 0), Kind: "mage"}}},
		"a hero's kind":       {Captives: []game.Captive{{At: at(3, 0), Kind: "orc"}}},
	} {
		a := adventureOn(t, "..#o", game.Start{})
		a.Plot = p
		_, err := game.New(a, game.Setup{Library: assets.Library()})
		if err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got the error %v, want one with %q", err, words)
		}
	}
}

func TestAMinionThatRoutsHasFallenAsFarAsATriggerCares(t *testing.T) {
	a := plot(game.Trigger{When: game.OnFallen, Of: piece(game.EnemyPiece, 0), Say: "It drops the key."})
	a.AI = game.SkirmishAI
	q := quest{begin(t, `A.e.......`, scene.Cast{'A': "stealth=0 level=9", 'e': "retreats=2"}, a), t}
	for q.Active() != 1 {
		q.send(game.Move{Path: squares(0, 0, 1, 0)})
		q.send(game.EndTurn{})
	}
	away := scene.Walk(q.Figure(1), "E")
	away.Retreat = true
	tells(t, q.send(away)+q.send(game.EndTurn{Figure: 1}), "e routs", "It drops the key.")
}
