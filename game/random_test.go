package game_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
)

var randomGames = flag.Uint64("random", 6, "games of random commands under each rule set")

func crowdedDungeon(t *testing.T, rules game.RuleSet, seed uint64) *game.State {
	t.Helper()
	terms := scene.Terms{Seed: seed, Adventure: game.Adventure{AI: game.OverlordAI.Values()[seed%2], Timer: 30, Sight: int(seed % 5),
		Goal: game.GoalExit.Values()[seed/2%5], Chests: []game.Chest{{At: at(0, 3), Quest: true}, {At: at(11, 0)}},
		Doors: []game.Door{{Squares: []board.Square{at(6, 1), at(6, 2)}, Lock: game.Locked.Values()[seed%3], Alarm: true}}},
		Variants: [][]game.Variant{nil, {game.CommandCards, game.Guards, game.ZoneDie}, {game.ZoneCard}}[seed%3]}
	terms.Rules, terms.Adventure.Bands = rules, 2
	if seed/2%2 == 1 {
		thicken(&terms.Adventure)
	}
	frail := "" // under the standard rules two heroes start a wound from going down
	if rules == game.Standard {
		frail = " wounds=8"
	}
	return scene.Scene{Picture: `
		AB..a.#.dd.$
		CD.%..+.dd..
		..o.b.+..e.>
		$.~..c#%.*.f`, Cast: scene.Cast{
		'A': "feat=whirlwind fight=5 health=9 abilities=barge,pounce,smoke items=healing-potion,swift-tonic",
		'B': "feat=shove health=9 abilities=step-in,sap" + frail,
		'C': "feat=volley shoot=3 health=9 abilities=overwatch" + frail,
		'D': "feat=storm spell=3 health=9 abilities=gust spells=break-ward,weaken,heal,fireball",
		'a': "feeble character=undead skeletal health=1",
		'b': "character=undead shoot=2 health=1", 'c': "character=brutal health=2", 'e': "spell=2 spells=hex,strengthen", 'f': "hunted"}}.Game(t, terms)
}

// thicken gives the crowded dungeon a plot.
func thicken(a *game.Adventure) {
	a.Doors = append(a.Doors, game.Door{Squares: squares(6, 3), Secret: true})
	a.Enemies = []game.Placement{lurker("late", 3)}
	a.Levers, a.Captives = []game.Lever{{At: at(2, 0), Repeat: true}}, []game.Captive{{At: at(2, 2), Kind: "mage"}}
	a.Traps = []game.Trap{{Squares: squares(2, 1), Wounds: 2}, {Squares: squares(1, 2, 3, 2), Wounds: 1}}
	a.Triggers = []game.Trigger{
		{When: game.OnDone, Of: piece(game.LeverPiece, 0), Open: piece(game.DoorPiece, 1), Timer: -1, Repeat: true},
		{When: game.OnWounded, Of: piece(game.HeroPiece, 1), Spawn: "late", Open: piece(game.DoorPiece, 0), Repeat: true},
		{When: game.OnEnter, Squares: squares(3, 1, 0, 2), Spawn: "late", Give: "swift-tonic", Repeat: true},
		{When: game.OnFallen, Of: piece(game.EnemyPiece, 0), Open: piece(game.ChestPiece, 1), Say: "Gone."},
	}
}

// randomCommand is often nonsense, and often nearly right.
func randomCommand(rng *rand.Rand, s *game.State) game.Command {
	id := func() game.FigureID { return game.FigureID(rng.IntN(15) - 2) }
	f := s.Figure(id())
	if s.Active() != game.Nobody && rng.IntN(2) == 0 {
		f = s.Figure(s.Active())
	}
	near := func(from board.Square) board.Square { return from.Plus(at(rng.IntN(3)-1, rng.IntN(3)-1)) }
	anywhere := at(rng.IntN(14)-1, rng.IntN(6)-1)
	pick := func(words ...string) string { return words[rng.IntN(len(words))] }
	path := []board.Square{f.At}
	for range rng.IntN(6) {
		path = append(path, near(path[len(path)-1]))
	}
	move := game.Move{Figure: f.ID, Path: path[rng.IntN(20)/19:], Facing: board.Facing(rng.IntN(5)), Retreat: rng.IntN(2) == 0}
	attack := game.Attack{Figure: f.ID, Target: id(), Weapon: game.Weapon(pick("fight", "shoot", "cast", "bite"))}
	var ranking []game.FigureID
	for _, hero := range s.Heroes() {
		ranking = append(ranking, hero.ID)
	}
	if s.Phase() == game.EnemyPhase && rng.IntN(40) == 0 {
		return game.Rank{Heroes: ranking}
	}
	commands := []game.Command{move, move, move, move, move, attack, attack, attack, attack,
		game.Cast{Figure: f.ID, Spell: pick("break-ward", "weaken", "heal", "fireball", "hex", "strengthen", ""), At: anywhere},
		game.UseItem{Figure: f.ID, Item: pick("healing-potion", "swift-tonic", ""), Target: id()},
		game.Interact{Figure: f.ID, At: near(f.At)}, game.Interact{Figure: f.ID, At: near(f.At)}, game.UseFeat{Figure: f.ID, Target: id()},
		game.UseAbility{Figure: f.ID, At: near(near(f.At)),
			Ability: pick("barge", "pounce", "smoke", "step-in", "sap", "overwatch", "gust", "")},
		game.Raise{At: anywhere}, game.Guard{Figure: f.ID, Post: game.Post{Kind: game.PostKind(pick("door", "furniture")), At: near(f.At)}},
		[]game.Command{game.EndTurn{Figure: f.ID}, game.Brace{Yes: rng.IntN(2) == 0}, game.Proceed{}, game.Rank{Heroes: []game.FigureID{id()}}, nil}[rng.IntN(5)],
	}
	return commands[rng.IntN(len(commands))]
}

func snapshot(t *testing.T, s *game.State) []byte {
	t.Helper()
	data, err := json.Marshal(s)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestRandomCommandsNeverBreakAGame(t *testing.T) {
	for _, rules := range game.Standard.Values() {
		t.Run(string(rules), func(t *testing.T) { sendRandomCommands(t, rules) })
	}
}

func sendRandomCommands(t *testing.T, rules game.RuleSet) {
	accepted := 0
	for seed := range *randomGames {
		s, rng := crowdedDungeon(t, rules, seed), rand.New(rand.NewPCG(seed, 9))
		saved := snapshot(t, s)
		for tries := 0; tries < 4000 && s.Phase() != game.GameOver; tries++ {
			command, clone := randomCommand(rng, s), s.Clone()
			if s.Check(command) != nil {
				if _, err := s.Apply(command); err == nil {
					t.Fatalf("seed %d: Apply took %+v, which Check refused", seed, command)
				}
				continue
			}
			if !bytes.Equal(saved, snapshot(t, s)) {
				t.Fatalf("seed %d: a refused command changed the game", seed)
			}
			for _, event := range scene.Apply(t, s, command) {
				s.Tell(event)
			}
			if !bytes.Equal(saved, snapshot(t, clone)) {
				t.Fatalf("seed %d: %+v changed a clone", seed, command)
			}
			accepted, saved = accepted+1, snapshot(t, s)
			figures := append(s.Heroes(), s.Enemies()...)
			for i, f := range figures {
				if !s.Grid().Fits(f.Base()) || slices.ContainsFunc(figures[:i], func(o game.Figure) bool { return o.Base().Overlaps(f.Base()) }) {
					t.Fatalf("seed %d: after %+v, %s stands badly at %v", seed, command, f.Name, f.At)
				}
			}
			if accepted%5 == 0 {
				if err := json.Unmarshal(saved, s); err != nil {
					t.Fatalf("seed %d: after %+v the game does not load: %v", seed, command, err)
				}
			}
		}
	}
	if accepted < 400 {
		t.Errorf("only %d commands were accepted", accepted)
	}
}
