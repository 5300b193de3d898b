package ai_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/assets"
	"unseen/game"
	"unseen/internal/scene"
)

const fireMage = "spell=3 spells=fireball level=9 role=shooter"

// blasted has the target of each attack, with its dice.
func blasted(s *game.State, events []game.Event) string {
	var attacks []string
	for _, a := range scene.Only[game.Attacked](events) {
		attacks = append(attacks, fmt.Sprintf("%s %dv%d", s.Figure(a.Target).Name, a.Odds.Attack, a.Odds.Defence))
	}
	return strings.Join(attacks, ", ")
}

func TestTheOverlordsFigureCastsFireballUnderEveryCard(t *testing.T) {
	sc := scene.Scene{Picture: `
		A..~..e
		Bf.~...`, Cast: scene.Cast{'e': fireMage, 'f': "done"}}
	for _, order := range assets.Library().Orders() {
		s := sc.Game(t, scene.Terms{Deck: []game.Card{card(1, order)}})
		scene.Apply(t, s, game.EndTurn{}, game.EndTurn{Figure: 1})
		plans, events := playOut(t, s)
		if got := blasted(s, events); got != "A 3v2, B 3v2" {
			t.Errorf("%s: it attacked %q by %q, want both heroes and not its friend", order, got, summaries(s, plans))
		}
		if wait := new(scene.Find(s, 'e')).Wait("fireball"); wait != 3 {
			t.Errorf("%s: the spell sits out %d rounds", order, wait)
		}
	}
}

func TestWhenTheOverlordsFigureCastsFireball(t *testing.T) {
	for _, r := range []struct{ rule, enemy, want string }{
		{"before a plain spell of as many dice", fireMage, "cast fireball"},
		{"but not while it recharges", fireMage + " recharging=[1]", "cast "},
		{"nor in place of a shot of more dice", fireMage + " shoot=4", "shoot "},
		{"from afar even with no Spell dice", "spells=fireball", "cast fireball"},
		{"and when it is brutal", fireMage + " character=brutal", "cast fireball"},
	} {
		s := ruling{grid: `A......e`, cast: scene.Cast{'e': r.enemy}, card: card(1, game.OrderAttack)}.rehearse(t, 0)
		if a := ai.Next(s).Activations[0]; fmt.Sprint(a.Action, " ", a.Using) != r.want {
			t.Errorf("%s: %s", r.rule, a.Reason)
		}
	}
}

// fireballPending is a skirmish in which the enemy has aimed at A, before either hero's turn.
func fireballPending(t *testing.T) *game.State {
	t.Helper()
	sc := scene.Scene{Picture: `
		A.e
		B..`, Cast: scene.Cast{'A': "noise=3", 'e': fireMage}}
	for seed := range uint64(20) {
		s := sc.Game(t, scene.Terms{Adventure: game.Adventure{AI: game.SkirmishAI}, Seed: seed})
		if s.Phase() == game.EnemyPhase {
			apply(t, s, ai.Next(s))
			return s
		}
	}
	t.Fatal("no seed draws the enemy first")
	return nil
}

func TestAHeroMayBraceAgainstAFireballEvenAfterASave(t *testing.T) {
	for yes, want := range map[bool]string{false: "A 4v2, B 4v2", true: "A 4v3, B 4v2"} {
		s := fireballPending(t)
		if attack, waits := s.Pending(); !waits || attack != (game.Attack{Figure: 2, Target: 0, Weapon: game.Bolt}) {
			t.Fatalf("in the phase %s, %+v is pending", s.Phase(), attack)
		}
		saved, err := json.Marshal(s)
		loaded := new(game.State)
		if err := errors.Join(err, json.Unmarshal(saved, loaded)); err != nil {
			t.Fatal(err)
		}
		events := scene.Apply(t, s, game.Brace{Yes: yes})
		if got := blasted(s, events); got != want || new(s.Figure(2)).Wait("fireball") == 0 {
			t.Errorf("bracing %v: got %q, want %q and the spell spent", yes, got, want)
		}
		if again := scene.Apply(t, loaded, game.Brace{Yes: yes}); !reflect.DeepEqual(again, events) {
			t.Errorf("bracing %v: the loaded game gave %+v, and the other %+v", yes, again, events)
		}
	}
}

func TestThePartyBotAnswersAFireball(t *testing.T) {
	s := fireballPending(t)
	if got := scene.Only[game.Attacked](apply(t, s, ai.Next(s))); len(got) != 2 {
		t.Errorf("its answer brought %d attacks, want 2", len(got))
	}
}

func TestASaveWhosePendingSpellTheAttackerDoesNotKnowIsRefused(t *testing.T) {
	saved, err := json.Marshal(fireballPending(t))
	if err != nil {
		t.Fatal(err)
	}
	damaged := strings.Replace(string(saved), `"pending_spell":"fireball"`, `"pending_spell":"hex"`, 1)
	if err := json.Unmarshal([]byte(damaged), new(game.State)); err == nil {
		t.Error("it loaded")
	}
}
