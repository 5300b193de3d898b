package game_test

import (
	"testing"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
)

func at(x, y int) board.Square { return board.Square{X: x, Y: y} }

func door(lock game.Lock, squares ...board.Square) game.Adventure {
	return game.Adventure{Doors: []game.Door{{Squares: squares, Lock: lock}}}
}

func TestAZoneIsRevealedWhenADoorIntoItOpens(t *testing.T) {
	s := begin(t, `
		A+.e+f
		.+..#.`, nil, door(game.Unlocked, at(1, 0), at(1, 1)))
	if len(s.Enemies()) != 0 || s.Revealed(at(2, 0)) || !s.Revealed(at(1, 0)) {
		t.Fatal("only the heroes' zone and its door should be revealed, and its enemies in play")
	}
	scene.Apply(t, s, game.Interact{At: at(1, 0)})
	if len(s.Enemies()) != 1 || s.Grid().At(at(1, 1)) != board.Floor || s.Revealed(at(5, 0)) {
		t.Errorf("got enemies %v on %v", s.Enemies(), s.Grid().Rows())
	}
}

func TestALockOpensToOneHitAndAWardToASpell(t *testing.T) {
	opened := map[game.Lock]int{}
	for seed := range uint64(100) {
		for _, lock := range []game.Lock{game.Locked, game.Warded} {
			s := scene.Scene{Picture: `A+.`, Cast: scene.Cast{'A': "fight=3"}}.Game(t, scene.Terms{Adventure: door(lock, at(1, 0)), Seed: seed})
			struck := scene.Only[game.DoorStruck](scene.Apply(t, s, game.Interact{At: at(1, 0)}))
			if s.Doors()[0].Open != (struck[0].Roll.Hits() > 0) {
				t.Fatalf("%+v left the door open: %v", struck, s.Doors()[0].Open)
			}
			opened[lock] += min(1, struck[0].Roll.Hits())
		}
	}
	if opened[game.Warded] == 0 || opened[game.Locked] < 2*opened[game.Warded] {
		t.Errorf("force opened %v of 100 each; a ward should be much harder, but possible", opened)
	}
	s := begin(t, `A...+.`, scene.Cast{'A': "spells=break-ward"}, door(game.Warded, at(4, 0)))
	if scene.Apply(t, s, game.Cast{Spell: "break-ward", At: at(4, 0)}); !s.Doors()[0].Open {
		t.Error("the spell did not break the ward")
	}
}

func TestChestsHoldGearAndSupplies(t *testing.T) {
	s := begin(t, `$A$`, scene.Cast{'A': "wounds=1"}, game.Adventure{Chests: []game.Chest{{At: at(0, 0), Item: "mail-shirt"}, {At: at(2, 0), Item: "healing-potion"}}})
	scene.Apply(t, s, game.Interact{At: at(0, 0)}, game.Interact{At: at(2, 0)}, game.UseItem{Item: "healing-potion"})
	if hero := s.Figure(0); hero.Armour != 3 || hero.Wounds != 0 || len(hero.Items) != 1 {
		t.Errorf("got %+v", hero)
	}
	refuses(t, s, game.Interact{At: at(0, 0)}, "no closed door, chest")
}

func TestTheFiveGoals(t *testing.T) {
	fell := func(hero, enemy game.FigureID) game.Command {
		return game.Attack{Figure: hero, Target: enemy, Weapon: game.Fight}
	}
	step := func(hero game.FigureID, from, to int) game.Command {
		return game.Move{Figure: hero, Path: []board.Square{at(from, 0), at(to, 0)}}
	}
	for _, r := range []struct {
		goal        game.Goal
		grid        string
		first, last game.Command
	}{
		{game.GoalExit, `A>B`, step(0, 0, 1), step(1, 2, 1)},
		{game.GoalBoss, `eAbBf`, fell(0, 3), fell(1, 2)},
		{game.GoalClear, `eABf#g`, fell(0, 2), fell(1, 3)},
		{game.GoalQuest, `$A>`, game.Interact{}, step(0, 1, 2)},
		{game.GoalObjectives, `*AB*`, game.Interact{}, game.Interact{Figure: 1, At: at(3, 0)}},
	} {
		a := game.Adventure{Goal: r.goal}
		if r.goal == game.GoalQuest {
			a.Chests = []game.Chest{{Quest: true}}
		}
		s := begin(t, r.grid, scene.Cast{'*': "health=1", 'A': "fight=12", 'B': "fight=12", 'b': "boss"}, a)
		if scene.Apply(t, s, r.first); s.Outcome() != "" {
			t.Errorf("%s: over too soon", r.goal)
		}
		if scene.Apply(t, s, r.last); s.Outcome() != game.Victory {
			t.Errorf("%s: the outcome is %q", r.goal, s.Outcome())
		}
	}
}

func TestEnemiesWakeForGoodWhenSeenOrWithinTwelveSteps(t *testing.T) {
	s := begin(t, `
		A...................s
		.####################
		...........nf........`, nil, game.Adventure{})
	asleep := func() (letters string) {
		for _, f := range s.Enemies() {
			if f.Asleep {
				letters += f.Name
			}
		}
		return letters
	}
	if asleep() != "f" {
		t.Errorf("%q sleep, want the one that is unseen and 13 steps away", asleep())
	}
	scene.Apply(t, s, scene.Walk(s.Figure(0), "S N E"))
	if asleep() != "" {
		t.Errorf("%q sleep after the hero passed within 12 steps", asleep())
	}
}

func TestDarknessLimitsSight(t *testing.T) {
	s := begin(t, `A.............e`, scene.Cast{'A': "shoot=2 range=20"}, game.Adventure{Sight: 5})
	refuses(t, s, game.Attack{Target: 1, Weapon: game.Shoot}, "sight")
	if !s.Figure(1).Asleep {
		t.Error("an enemy in the dark woke")
	}
}

func TestASmallPartyMeetsFewerEnemiesAndCommandsAndALongerTimer(t *testing.T) {
	p := scene.Scene{Picture: `ABCD....abcdefgh`}.Position(t)
	a := game.Adventure{Grid: p.Grid, Timer: 20, Commands: 3}
	for _, f := range p.Figures {
		if f.Side == game.Hero {
			a.Starts = append(a.Starts, game.Start{At: f.At})
		} else {
			a.Enemies = append(a.Enemies, game.Placement{At: f.At, Stats: f.Stats})
		}
	}
	full, _ := game.New(a, game.Setup{Library: assets.Library()})
	pair, _ := game.New(a, game.Setup{Library: assets.Library(), Party: []game.Member{{Kind: "rogue"}, {Kind: "priest"}}})
	if len(full.Enemies()) != 8 || full.Timer() != 20 || full.Brief().Commands != 3 {
		t.Error("a full party should meet the adventure as it was written")
	}
	if len(pair.Enemies()) >= 8 || pair.Timer() <= 20 || pair.Brief().Commands >= 3 {
		t.Errorf("a pair meets %d enemies, %d commands and %d timer cards", len(pair.Enemies()), pair.Brief().Commands, pair.Timer())
	}
}

func TestALockResistsWithItsOwnDiceAndArmour(t *testing.T) {
	for lock, want := range map[game.Lock]game.Odds{
		game.Locked: {Attack: 5, Defence: 2, Armour: 2, Need: 1},
		game.Warded: {Attack: 5, Defence: 4, Armour: 4, Need: 1},
	} {
		s := begin(t, `+A`, scene.Cast{'A': "fight=5"}, door(lock, at(0, 0)))
		if got := scene.Only[game.DoorStruck](scene.Apply(t, s, game.Interact{}))[0].Odds; got != want {
			t.Errorf("%s: got %+v, want %+v", lock, got, want)
		}
	}
}

func TestSightReachesExactlyAsFarAsTheDarknessAllows(t *testing.T) {
	s := begin(t, `A......`, nil, game.Adventure{Sight: 5})
	if from := at(0, 0).Base(); !s.Sees(from, at(5, 0).Base()) || s.Sees(from, at(6, 0).Base()) {
		t.Error("a hero should see 5 squares and not 6")
	}
}

func TestAnOpenedDoorWakesThoseInSightAndItsAlarmWakesAllWhoAreRevealed(t *testing.T) {
	for _, alarm := range []bool{false, true} {
		doors := []game.Door{{Squares: []board.Square{at(1, 0)}, Alarm: alarm}}
		s := begin(t, `
			A+..............s.+h
			################.###
			##########u......###`, nil, game.Adventure{Doors: doors})
		scene.Apply(t, s, game.Interact{At: at(1, 0)})
		for letter, asleep := range map[rune]bool{'s': false, 'u': !alarm, 'h': true} {
			if scene.Find(s, letter).Asleep != asleep {
				t.Errorf("with alarm %v, %c sleeps: %v", alarm, letter, !asleep)
			}
		}
		if s.Ready(scene.Find(s, 'u').ID) != alarm {
			t.Errorf("with alarm %v, the unseen one takes commands: %v", alarm, !alarm)
		}
	}
}

func TestTheBossGoalNeedsEveryHuntedFigureAndTheClearGoalEveryHiddenEnemy(t *testing.T) {
	cast := scene.Cast{'A': "fight=12", 'b': "boss health=1", 'h': "hunted"}
	for goal, grid := range map[game.Goal]string{game.GoalBoss: `bA.h`, game.GoalClear: `bA+e`} {
		s := begin(t, grid, cast, game.Adventure{Goal: goal})
		scene.Apply(t, s, game.Attack{Target: 1, Weapon: game.Fight})
		if s.Figure(1).Fate != game.Fallen || s.Outcome() != "" {
			t.Errorf("%s: the boss is %q, and the outcome %q", goal, s.Figure(1).Fate, s.Outcome())
		}
	}
}

func TestAQuestNeedsEveryChestAndOnlyItsCarrierLeaves(t *testing.T) {
	chests := []game.Chest{{At: at(0, 0), Quest: true}, {At: at(0, 1), Quest: true}}
	s := begin(t, `
		$A>
		$B>`, nil, game.Adventure{Goal: game.GoalQuest, Chests: chests})
	scene.Apply(t, s, game.EndTurn{Figure: 1})
	if s.Outcome() != "" {
		t.Fatal("the quest was done with no chest open")
	}
	scene.Apply(t, s, game.Interact{At: at(0, 0)})
	if s.Leaving(0) {
		t.Error("the carrier may leave while a quest chest is closed")
	}
	scene.Apply(t, s, game.Interact{At: at(0, 1)}, scene.Walk(s.Figure(1), "E"), game.EndTurn{Figure: 1})
	if s.Figure(1).Fate != "" {
		t.Error("a hero that carries nothing left")
	}
	scene.Apply(t, s, scene.Walk(s.Figure(0), "E"))
	if s.Outcome() != game.Victory {
		t.Errorf("the outcome is %q", s.Outcome())
	}
}

func TestAQuestWithNoExitEndsOnAStartSquare(t *testing.T) {
	s := begin(t, `$.A`, nil, game.Adventure{Goal: game.GoalQuest, Chests: []game.Chest{{Quest: true}}})
	scene.Apply(t, s, scene.Walk(s.Figure(0), "W"), game.Interact{})
	scene.Apply(t, s, scene.Walk(s.Figure(0), "E"))
	if s.Outcome() != game.Victory {
		t.Errorf("the outcome is %q", s.Outcome())
	}
}
