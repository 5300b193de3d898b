package maps_test

import (
	"errors"
	"flag"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"unseen/ai"
	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/maps"
)

// adventureOf reads a map that must give no warning.
func adventureOf(t testing.TB, m *maps.Map, err error) game.Adventure {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	a, report, err := m.Adventure(maps.Options{})
	if err != nil || len(report.Warnings) > 0 {
		t.Fatalf("%s: %v %v", a.Title, err, report.Warnings)
	}
	return a
}

var loadedBuiltins sync.Map

func builtinAdventure(t testing.TB, name string) game.Adventure {
	t.Helper()
	if a, ok := loadedBuiltins.Load(name); ok {
		return a.(game.Adventure)
	}
	m, err := maps.Builtin(name)
	a := adventureOf(t, m, err)
	loadedBuiltins.Store(name, a)
	return a
}

// campaign lists the built-in adventures but the tutorial.
func campaign() []maps.Listing { return maps.Builtins()[1:] }

// playOut lets the AIs play both sides to the end. It shows watch each plan.
func playOut(t *testing.T, bot ai.Bot, a game.Adventure, setup game.Setup, watch ...func(ai.Plan)) *game.State {
	t.Helper()
	const mostRounds = 200
	setup.Library = assets.Library()
	s, err := game.New(a, setup)
	if err != nil {
		t.Fatal(err)
	}
	for s.Outcome() == "" {
		if s.Round() > mostRounds {
			t.Fatalf("%s, seed %d: unfinished after %d rounds", a.Title, setup.Seed, mostRounds)
		}
		plan := bot.Next(s)
		for _, see := range watch {
			see(plan)
		}
		for i, command := range plan.Commands {
			if _, err := s.Apply(command); err != nil && i == 0 {
				t.Fatalf("%s, seed %d: %v", a.Title, setup.Seed, err)
			} else if err != nil {
				break // an earlier command changed things, as when a move is cut short
			}
		}
	}
	return s
}

func TestListingsMatchTheirMaps(t *testing.T) {
	level := 1
	for place, got := range maps.Builtins() {
		a := builtinAdventure(t, got.Name)
		want := maps.Listing{Name: got.Name, Title: a.Title, AI: a.AI, Goal: a.Goal, Level: a.Level, Intro: a.Intro}
		if got != want || a.Intro == "" {
			t.Errorf("got %+v, want %+v", got, want)
		}
		if a.Level != level && a.Level != level+1 {
			t.Errorf("%s is for level %d, after an adventure for level %d", got.Name, a.Level, level)
		}
		level = a.Level
		if (place == 0) != (got.Name == "tutorial") {
			t.Errorf("%s is at place %d, but the tutorial comes first", got.Name, place)
		}
	}
}

func TestBuiltinFilesOpenFromTheSourceTree(t *testing.T) {
	files, _ := filepath.Glob("builtin/*.tmx")
	if len(files) < len(maps.Builtins()) {
		t.Fatalf("found only %v", files)
	}
	for _, file := range files {
		m, err := maps.Open(file)
		adventureOf(t, m, err)
	}
}

func TestBuiltinNames(t *testing.T) {
	if _, err := maps.Builtin(" Barrow "); err != nil {
		t.Error(err)
	}
	for _, name := range []string{"", "nowhere", "01-barrow", "../builtin/01-barrow.tmx"} {
		if _, err := maps.Builtin(name); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%q: got %v, want fs.ErrNotExist", name, err)
		}
	}
}

func TestCampaignUsesTheWholeGame(t *testing.T) {
	library, used, skirmishes := assets.Library(), map[string]bool{}, 0
	for _, listing := range campaign() {
		a := builtinAdventure(t, listing.Name)
		used[string(a.Goal)] = true
		if a.AI == game.SkirmishAI {
			skirmishes++
		} else {
			used["overlord "+a.Overlord] = true
		}
		for _, e := range a.Enemies {
			used[e.Kind], used[string(e.Character)], used[string(e.Role)] = true, true, true
		}
		for _, door := range a.Doors {
			used[string(door.Lock)] = true
		}
		for _, chest := range a.Chests {
			used[chest.Item] = true
		}
		if len(a.Starts) != game.MaxParty || slices.ContainsFunc(a.Starts, func(s game.Start) bool { return s.Kind != "" }) {
			t.Errorf("%s has the starts %v, want four for any hero", listing.Name, a.Starts)
		}
	}
	want := slices.Concat(library.Names(game.Enemy), words(game.Goal("").Values()), words(game.Character("").Values()),
		words(game.Role("").Values()), words([]game.Lock{game.Unlocked, game.Locked, game.Warded}))
	for _, overlord := range library.Overlords {
		want = append(want, "overlord "+overlord.Name)
	}
	for _, item := range library.Items {
		if !item.Training && item.Effect == "" && !item.Prized() {
			want = append(want, item.Name)
		}
	}
	if missing := slices.DeleteFunc(want, func(name string) bool { return used[name] }); len(missing) > 0 || skirmishes < 3 {
		t.Errorf("the campaign lacks %v, and has %d skirmishes", missing, skirmishes)
	}
}

func TestEveryAdventureHasAnEventAPrizeAndBossesWithFightsOfTheirOwn(t *testing.T) {
	library := assets.Library()
	prized := func(name string) bool {
		item, _ := library.Item(name)
		return item.Prized()
	}
	for _, listing := range campaign() {
		a := builtinAdventure(t, listing.Name)
		tells := slices.ContainsFunc(a.Triggers, func(event game.Trigger) bool { return event.Say != "" })
		gives := slices.ContainsFunc(a.Triggers, func(event game.Trigger) bool { return prized(event.Give) })
		holds := slices.ContainsFunc(a.Chests, func(chest game.Chest) bool { return prized(chest.Item) })
		if !tells || !gives && !holds {
			t.Errorf("%s: an event tells something: %v; there is a prize: %v", listing.Name, tells, gives || holds)
		}
		for _, enemy := range a.Enemies {
			kind, _ := library.Kind(enemy.Kind)
			if enemy.Boss && (kind.Signature.Every == 0 || kind.SecondPhase.At == 0) {
				t.Errorf("%s: %s has no fight of its own", listing.Name, enemy.Name)
			}
		}
	}
}

func words[T ~string](values []T) (all []string) {
	for _, v := range values {
		all = append(all, string(v))
	}
	return all
}

var everyParty = flag.Bool("parties", false, "play every adventure with every party, not with each in turn")

// Every game on the way to a win must end, too.
func TestEveryPartyCanWinEveryAdventure(t *testing.T) {
	const seeds = 40
	parties := []string{
		"berserker", "shieldbearer,mage", "berserker,ranger,priest", "berserker,shieldbearer,ranger,rogue",
	}
	setups := map[string]game.Setup{"overlord": {AI: game.OverlordAI}, "skirmish": {AI: game.SkirmishAI}}
	for _, kinds := range parties {
		var party []game.Member
		for kind := range strings.SplitSeq(kinds, ",") {
			party = append(party, game.Member{Kind: kind})
		}
		setups[kinds] = game.Setup{Party: party}
	}
	for place, listing := range campaign() {
		for name, setup := range setups {
			if setup.Party != nil && name != parties[place%len(parties)] && !*everyParty {
				continue
			}
			t.Run(listing.Name+"/"+name, func(t *testing.T) {
				a := builtinAdventure(t, listing.Name)
				for _, bot := range []ai.Bot{ai.BlindBot, ai.UsualBot} { // the quicker first
					for setup.Seed = range seeds {
						if playOut(t, bot, a, setup).Outcome() == game.Victory {
							return
						}
					}
				}
				t.Errorf("no win in %d games with either bot", seeds)
			})
		}
	}
}

func TestTheClassicHuntGoesEveryWay(t *testing.T) {
	const seeds = 60
	a, seen := builtinAdventure(t, "classic-hunt"), map[string]bool{}
	missing := append(words(game.RoleMelee.List()), string(game.Fallen), string(game.Escaped))
	for seed := uint64(0); seed < seeds && len(missing) > 0; seed++ {
		s := playOut(t, ai.BlindBot, a, game.Setup{Seed: seed, Rules: game.Classic}, func(plan ai.Plan) {
			for _, turn := range plan.Activations {
				seen[string(turn.Reaction)] = true
			}
		})
		for i, enemy := range a.Enemies {
			if enemy.Hunted {
				seen[string(s.Figure(game.FigureID(game.MaxParty+i)).Fate)] = true
			}
		}
		missing = slices.DeleteFunc(missing, func(what string) bool { return seen[what] })
	}
	if len(missing) > 0 {
		t.Errorf("%d hunts had no %v", seeds, missing)
	}
}

func TestTheClassicHuntHasAQuietWayAndAShorterLoudOne(t *testing.T) {
	a := builtinAdventure(t, "classic-hunt")
	fuse := a.Objectives[slices.IndexFunc(a.Objectives, func(o game.Objective) bool { return o.Primary })]
	steps := func(ringing bool) int {
		grid := a.Grid
		for _, door := range a.Doors {
			if ringing || !door.Alarm {
				grid = grid.With(board.Floor, door.Squares...)
			}
		}
		var way board.Field
		way.Fill(grid, 1, a.Starts[0].At)
		return way.Steps(fuse.At)
	}
	if quiet, loud := steps(false), steps(true); quiet == board.Far || quiet < loud+10 {
		t.Errorf("the fuse is %d steps away quietly and %d by the alarm, want a saving of 10 or more", quiet, loud)
	}
}
