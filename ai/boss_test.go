package ai_test

import (
	"slices"
	"testing"

	"unseen/ai"
	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
)

// duel sets a berserker against one enemy of a kind, on a picture's A and e, under one order.
func duel(t *testing.T, picture string, kind game.Kind, order game.Order) *game.State {
	t.Helper()
	return duelUnder(t, picture, kind, order, game.Setup{})
}

func duelUnder(t *testing.T, picture string, kind game.Kind, order game.Order, setup game.Setup) *game.State {
	t.Helper()
	p, library := scene.Scene{Picture: picture}.Position(t), *assets.Library()
	kind.Name, kind.Title, kind.Side = "e", "e", game.Enemy
	library.Kinds = append(slices.Clone(library.Kinds), kind)
	library.Cards = []game.Card{{Number: 2, Order: order}}
	library.Overlords = []game.Overlord{{Name: "plain", Minion: "skeleton"}}
	setup.Library = &library
	s, err := game.New(game.Adventure{Grid: p.Grid,
		Starts:  []game.Start{{At: p.Figures[0].At, Kind: "berserker", Facing: board.East}},
		Enemies: []game.Placement{{Kind: "e", At: p.Figures[1].At, Facing: board.West, Stats: kind.Stats}},
	}, setup)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// endRound has the hero stand still and the enemy play, until the next round.
func endRound(t *testing.T, s *game.State) (events []game.Event) {
	t.Helper()
	for round := s.Round(); s.Round() == round && s.Phase() != game.GameOver; {
		commands := []game.Command{game.EndTurn{}}
		if _, pending := s.Pending(); pending {
			commands = []game.Command{game.Brace{}}
		} else if s.Phase() == game.EnemyPhase {
			commands = ai.Next(s).Commands
		}
		events = append(events, scene.Apply(t, s, commands...)...)
	}
	return events
}

// still is an enemy that never moves, and outlasts any test.
func still() game.Kind {
	kind := game.Kind{Stats: game.PlainStats()}
	kind.Move, kind.Boss, kind.Health = 0, true, 9
	return kind
}

func TestASignatureIsMarkedARoundAheadAndWoundsWhoeverStays(t *testing.T) {
	kind := still()
	kind.Signature = game.Signature{Title: "Rockfall", Every: 2, Ranged: true, Radius: 1, Wounds: 2}
	s := duel(t, `.A....e #......`, kind, game.OrderAttack)
	if len(s.Perils()) > 0 {
		t.Error("it came in round 1")
	}
	endRound(t, s)
	if perils := s.Perils(); len(perils) != 1 || len(perils[0].Squares) != 5 || s.Figure(0).Wounds > 0 {
		t.Fatalf("round 2 began with %+v", perils)
	}
	left := s.Clone()
	scene.Apply(t, left, scene.Walk(left.Figure(0), "E E"))
	endRound(t, left)
	endRound(t, s)
	if s.Figure(0).Wounds != 2 || left.Figure(0).Wounds != 0 || len(s.Perils()) > 0 {
		t.Errorf("staying cost %d wounds, and leaving %d", s.Figure(0).Wounds, left.Figure(0).Wounds)
	}
}

func TestTheBotKeepsOutOfASignaturesSquares(t *testing.T) {
	kind := still()
	kind.Toughness = 4
	kind.Signature = game.Signature{Title: "Sweep", Every: 1, Radius: 1, Wounds: 2}
	s := duel(t, `A...e`, kind, game.OrderAttack)
	if end := ai.Next(s).Activations[0].End(); s.Perils()[0].Catches(end) {
		t.Errorf("it goes to %v", end)
	}
}

func TestASecondPhaseBeginsOnceWithItsBoostAndItsOwnSignature(t *testing.T) {
	kind := still()
	kind.Fight, kind.Armour = 0, 1
	kind.SecondPhase = game.SecondPhase{At: 1, Boost: game.Boost{Range: 2},
		Signature: game.Signature{Title: "Sweep", Every: 1, Radius: 1}}
	s := duel(t, `Ae`, kind, game.OrderAttack)
	var events []game.Event
	for s.Figure(1).Wounds < 2 {
		events = append(events, scene.Apply(t, s, game.Attack{Target: 1, Weapon: game.Fight})...)
		events = append(events, endRound(t, s)...)
	}
	if len(scene.Only[game.Enraged](events)) != 1 || s.Figure(1).Range != kind.Range+2 || len(s.Perils()) != 1 {
		t.Errorf("it is %+v, with the perils %v", s.Figure(1), s.Perils())
	}
}

func TestAnAloofCasterBacksOffToCastAndJoinsNoPin(t *testing.T) {
	for order, near := range map[game.Order]int{game.OrderAttack: 3, game.OrderPin: 1} {
		for aloof, want := range map[bool]int{false: near, true: 6} {
			kind := game.Kind{Stats: game.PlainStats(), Aloof: aloof}
			kind.Spell, kind.Range, kind.Boss = 3, 6, true
			s := duel(t, `A..e......`, kind, order)
			endRound(t, s)
			if got := s.Figure(1).At.X; got != want {
				t.Errorf("under %s, with aloof %v, it ends %d away, want %d", order, aloof, got, want)
			}
		}
	}
}

func TestAnAloofBossBacksOffToCastInASkirmish(t *testing.T) {
	for aloof, want := range map[bool]int{false: 2, true: 6} {
		kind := game.Kind{Stats: game.PlainStats(), Aloof: aloof}
		kind.Spell, kind.Range, kind.Boss, kind.Role, kind.Level = 3, 6, true, game.RoleShooter, 20
		s := duelUnder(t, `A.e.......`, kind, game.OrderAttack, game.Setup{AI: game.SkirmishAI})
		scene.Apply(t, s, game.Throw{At: board.Square{X: 1}})
		if s.Phase() == game.HeroPhase {
			scene.Apply(t, s, game.Throw{At: board.Square{X: 1}})
		}
		if got := ai.Next(s).Activations[0].End().X; got != want {
			t.Errorf("with aloof %v, it ends %d away, want %d", aloof, got, want)
		}
	}
}

func TestOnlyABossUnderTheStandardRulesHasAFightOfItsOwn(t *testing.T) {
	for _, r := range []struct {
		boss   bool
		rules  game.RuleSet
		perils int
	}{{true, game.Standard, 1}, {false, game.Standard, 0}, {true, game.Classic, 0}} {
		kind := still()
		kind.Boss, kind.Aloof = r.boss, true
		kind.Signature = game.Signature{Title: "Sweep", Every: 1, Radius: 1}
		s := duelUnder(t, `A...e`, kind, game.OrderAttack, game.Setup{Rules: r.rules})
		if len(s.Perils()) != r.perils || s.Aloof(new(s.Figure(1))) != (r.perils > 0) {
			t.Errorf("%+v: got the perils %v", r, s.Perils())
		}
	}
}
