package game_test

import (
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

// gifted begins a game under the standard rules, in which no attack wounds unless the cast says so.
func gifted(t *testing.T, picture string, cast scene.Cast, terms scene.Terms) *game.State {
	t.Helper()
	cast['*'] = "toughness=99 " + cast['*']
	cast['A'] = "facing=E shoot=2 spell=2 " + cast['A']
	terms.Rules = game.Standard
	return scene.Scene{Picture: picture, Cast: cast}.Game(t, terms)
}

// sketch draws the standing figures on the terrain. One that an ability has left its effect on is starred.
func sketch(s *game.State) string {
	rows := s.Grid().Rows()
	starred := ""
	for _, f := range s.Shown() {
		for at := range f.Base().Squares() {
			rows[at.Y] = rows[at.Y][:at.X] + f.Name + rows[at.Y][at.X+1:]
		}
		if f.Charms != (game.Charms{}) {
			starred += " *" + f.Name
		}
	}
	return strings.Join(rows, " ") + starred
}

// Z is a friend who has yet to act, so that the round goes on.
var abilityBoards = []struct {
	ability, before string
	at              board.Square
	after, struck   string
}{
	{"barge", `ZAe...`, at(2, 0), `ZA..e.`, "e"},
	{"barge", `ZAe.#.`, at(2, 0), `ZA.e#.`, "e"},
	{"barge", `ZAe.~.`, at(2, 0), `ZA..~.`, "e"},
	{"barge", `ZAef~.`, at(2, 0), `ZAef~.`, "ef"},
	{"barge", `ZAe.f.`, at(2, 0), `ZA.ef.`, "ef"},
	{"barge", `ZAe..f`, at(2, 0), `ZA..ef`, "e"},
	{"barge", `.AeZ..`, at(2, 0), `.AeZ..`, "e"},
	{"shield-bash", `ZA.. ..e. ....`, at(2, 1), `ZA.. .... ...e`, "e"},
	{"shield-bash", `ZAe.~`, at(2, 0), `ZA.e~`, "e"},
	{"gust", `ZA........ .....e....`, at(5, 1), `ZA........ ........e.`, "e"},
	{"pounce", `ZA~~.e`, at(4, 0), `Z.~~Ae`, "e"},
	{"vault", `ZAe.....f`, at(5, 0), `Z.e..A..f`, "e"},
	{"blink", `ZAe....f`, at(5, 0), `Z.e..A.f`, "f"},
	{"tumble", `ZAe...`, at(4, 0), `Z.e.A.`, ""},
	{"step-in", `ZA..Be`, at(4, 0), `ZB..Ae`, "e"},
	{"skull-ringer", `ZAefgh`, at(2, 0), `ZAefgh *e *f *g`, "e"},
	{"rebuke", `ZA.efgh`, at(3, 0), `ZA.efgh *e *f *g`, "e"},
	{"blunt-arrow", `ZA.efg`, at(3, 0), `ZA.efg *e *f`, "e"},
	{"sap", `ZAefg`, at(2, 0), `ZAefg *e *f`, "e"},
	{"shield-wall", `Z.AB`, at(0, 0), `Z.AB *A *B`, ""},
	{"sanctuary", `Z.A..B`, at(0, 0), `Z.A..B *A *Z`, ""},
	{"sanctuary", `ZAe`, at(0, 0), `ZAe *A *Z`, "e"},
	{"smoke", `ZAe`, at(0, 0), `ZAe *A *Z`, "e"},
	{"mist", `Z..A#B`, at(0, 0), `Z..A#B *A *Z`, ""},
	{"smoke", `Z..A.B`, at(0, 0), `Z..A.B *A *B`, ""},
	{"overwatch", `ZA`, at(0, 0), `ZA *A`, ""},
	{"vigil", `ZA`, at(0, 0), `ZA *A`, ""},
}

var neverInterrupts = []game.Card{{Number: 2, Order: game.OrderAttack}}

func TestWhatEachAbilityDoesIsWhatItsForecastSaid(t *testing.T) {
	shown := map[string]bool{}
	for _, r := range abilityBoards {
		shown[r.ability] = true
		s := gifted(t, r.before, scene.Cast{'A': "abilities=" + r.ability}, scene.Terms{Deck: neverInterrupts})
		use := game.UseAbility{Ability: r.ability, At: r.at}
		forecast := foresee(t, s, use)
		events := scene.Apply(t, s, use)
		if got := sketch(s); got != r.after || struck(s, events) != r.struck {
			t.Errorf("%s on %s left %s and struck %q, want %s and %q",
				r.ability, r.before, got, struck(s, events), r.after, r.struck)
		}
		for _, shift := range forecast.Shifts {
			if f := s.Figure(shift.Figure.ID); f.At != shift.Figure.At || f.Standing() == shift.Plunges {
				t.Errorf("%s on %s foresaw %+v, and left %+v", r.ability, r.before, shift, f)
			}
		}
		if forecast.Hero.At != s.Figure(0).At || len(forecast.Charmed) != strings.Count(r.after, "*") {
			t.Errorf("%s on %s foresaw %+v", r.ability, r.before, forecast)
		}
		var loaded game.State
		must(t, json.Unmarshal(snapshot(t, s), &loaded))
		if sketch(&loaded) != r.after {
			t.Errorf("%s was saved as %s", r.ability, sketch(&loaded))
		}
	}
	for _, ability := range assets.Library().Abilities {
		if !shown[ability.Name] {
			t.Errorf("no board shows %s", ability.Name)
		}
	}
}

func TestWhenAnAbilityIsRefused(t *testing.T) {
	for _, r := range []struct {
		ability, picture string
		at               board.Square
		refusal          string
	}{
		{"barge", `A.e`, at(2, 0), "not adjacent"},
		{"barge", `AB`, at(1, 0), "no such foe"},
		{"pounce", `A....`, at(4, 0), "too far"},
		{"pounce", `A.~`, at(2, 0), "free floor"},
		{"pounce", `A.e`, at(2, 0), "free floor"},
		{"pounce", `A..`, at(-1, 0), "free floor"},
		{"pounce", `A#. ...`, at(2, 0), "out of sight"},
		{"step-in", `A.e`, at(2, 0), "only with a friend"},
	} {
		s := gifted(t, r.picture, scene.Cast{'A': "abilities=" + r.ability}, scene.Terms{})
		refuses(t, s, game.UseAbility{Ability: r.ability, At: r.at}, r.refusal)
		refuses(t, s, game.UseAbility{Ability: "mist"}, "does not have")
	}
}

func TestAnAbilitySitsOutItsRecharge(t *testing.T) {
	s := gifted(t, `AZ`, scene.Cast{'A': "abilities=shield-wall"}, scene.Terms{})
	wall := game.UseAbility{Ability: "shield-wall"}
	scene.Apply(t, s, wall)
	passRound(t, s)
	refuses(t, s, wall, "recharging")
	passRound(t, s)
	refuses(t, s, wall, "")
}

func TestABossAtTheBrinkTakesAWoundAndAGuardStaysPut(t *testing.T) {
	for enemy, want := range map[string]int{"boss": 1, guarding: 0} {
		s := gifted(t, `ZAe~`, scene.Cast{'A': "abilities=barge", 'e': enemy}, scene.Terms{Deck: neverInterrupts})
		scene.Apply(t, s, game.UseAbility{Ability: "barge", At: at(2, 0)})
		if e := scene.Find(s, 'e'); sketch(s) != `ZAe~` || e.Wounds != want {
			t.Errorf("%s: it left %s, with %d wounds", enemy, sketch(s), e.Wounds)
		}
	}
}

func TestAPushedFoeStopsOnAHiddenTrapAndSpringsIt(t *testing.T) {
	a := game.Adventure{}
	a.Traps = []game.Trap{{Squares: []board.Square{at(4, 0)}, Wounds: 2}}
	s := gifted(t, `ZA.e..~`, scene.Cast{'A': "abilities=gust"}, scene.Terms{Adventure: a, Deck: neverInterrupts})
	scene.Apply(t, s, game.UseAbility{Ability: "gust", At: at(3, 0)})
	if sketch(s) != `ZA..e.~` || scene.Find(s, 'e').Wounds != 2 || !s.Traps()[0].Spent {
		t.Errorf("it left %s, %+v and %+v", sketch(s), scene.Find(s, 'e'), s.Traps())
	}
}

func TestADazedMinionHasNoTurnAndNoFreeStrikeForARound(t *testing.T) {
	cast := scene.Cast{'A': "abilities=skull-ringer", 'e': "facing=W", 'f': "facing=W boss"}
	s := gifted(t, `.Ae .Bf`, cast, scene.Terms{Deck: neverInterrupts})
	scene.Apply(t, s, game.UseAbility{Ability: "skull-ringer", At: at(2, 0)})
	if blows := foreseeFor(t, s, 1, scene.Walk(s.Figure(1), "W")).Blows; len(blows) != 1 {
		t.Errorf("the free strikes are %+v, want only the boss's", blows)
	}
	if got := struck(s, playRound(t, s)); len(got) != 1 {
		t.Errorf("the enemy struck %q, want only the boss's blow", got)
	}
	if got := struck(s, playRound(t, s)); len(got) != 2 {
		t.Errorf("in the next round it struck %q", got)
	}
}

func foreseeFor(t *testing.T, s *game.State, hero game.FigureID, c game.Command) game.Forecast {
	t.Helper()
	forecast, err := s.Foresee(hero, c)
	must(t, err)
	return forecast
}

func TestAnAttackHeldReadyStrikesFirstAtSoManyFoes(t *testing.T) {
	for _, ai := range []game.AI{game.OverlordAI, game.SkirmishAI} {
		frail := "toughness=1 health=1 armour=1 facing=W alert level=9"
		cast := scene.Cast{'A': "abilities=vigil spell=12", 'e': frail, 'f': frail, 'g': frail, 'h': frail}
		terms := scene.Terms{Deck: neverInterrupts, Adventure: game.Adventure{AI: ai, Commands: 4}}
		s := gifted(t, `he Af #g`, cast, terms)
		for s.Phase() != game.HeroPhase {
			scene.Apply(t, s, game.EndTurn{Figure: s.Active()})
		}
		events := scene.Apply(t, s, game.UseAbility{Ability: "vigil"})
		got := struck(s, append(events, playRound(t, s)...))
		if strings.Count(got, "A") != 1 || !strings.HasSuffix(got, "A") || len(s.Enemies()) != 1 {
			t.Errorf("%s: the blows fell on %q, and left %s", ai, got, sketch(s))
		}
	}
}

// pinAgainstAFriend plays a face-up Pin on two heroes side by side, and lists those that it traps.
func pinAgainstAFriend(t *testing.T, hero string, first game.Command) (trapped string) {
	t.Helper()
	terms := scene.Terms{Deck: []game.Card{{Number: 3, Order: game.OrderPin}}}
	s := gifted(t, `A..e B..f`, scene.Cast{'A': hero}, terms)
	scene.Apply(t, s, first)
	for _, e := range scene.Only[game.Trapped](playRound(t, s)) {
		trapped += s.Figure(e.Figure).Name
	}
	return trapped
}

func TestAGuardOrAThornCollarFoilsAPin(t *testing.T) {
	plain := pinAgainstAFriend(t, "", game.EndTurn{})
	guarded := pinAgainstAFriend(t, "abilities=shield-wall", game.UseAbility{Ability: "shield-wall"})
	collared := pinAgainstAFriend(t, "perks=unpinnable", game.EndTurn{})
	if plain != "AB" || guarded != "" || collared != "B" {
		t.Errorf("it trapped %q, but %q under a guard and %q with a collar", plain, guarded, collared)
	}
}

func TestAVeilIsCoverAndQuietAndAGuardADie(t *testing.T) {
	s := gifted(t, `ZAe`, scene.Cast{'A': "abilities=smoke,shield-wall", 'e': "fight=4 facing=W"}, scene.Terms{})
	read := func(hero game.Figure) string {
		odds := s.OddsOf(new(scene.Find(s, 'e')), &hero, game.Fight)
		return fmt.Sprint(odds.Attack, odds.Defence, s.NoiseOf(&hero, game.Ran).Level)
	}
	got := []string{read(s.Figure(0))}
	for _, ability := range []string{"smoke", "shield-wall"} {
		got = append(got, read(foresee(t, s, game.UseAbility{Ability: ability}).Hero))
	}
	if want := []string{"4 2 4", "3 2 2", "4 3 4"}; !slices.Equal(got, want) {
		t.Errorf("attack, defence and noise are %q, want %q", got, want)
	}
}

func TestASilentAbilityAddsNoNoise(t *testing.T) {
	s := stealthy(t, `A...`, scene.Cast{'A': "abilities=tumble,pounce"}, scene.Terms{})
	for ability, want := range map[string]int{"tumble": -1, "pounce": 1} {
		if got := foresee(t, s, game.UseAbility{Ability: ability, At: at(3, 0)}).Noise.Level; got != want {
			t.Errorf("%s made noise %d, want %d", ability, got, want)
		}
	}
}

func TestALeapAddsADieToItsAttack(t *testing.T) {
	s := gifted(t, `ZA..e`, scene.Cast{'A': "abilities=pounce fight=3", 'e': "facing=W"}, scene.Terms{})
	if blows := foresee(t, s, game.UseAbility{Ability: "pounce", At: at(3, 0)}).Blows; blows[0].Odds.Attack != 4 {
		t.Errorf("it rolls %+v", blows[0].Odds)
	}
}
