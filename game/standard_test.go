package game_test

import (
	"cmp"
	"slices"
	"testing"

	"unseen/game"
	"unseen/internal/scene"
)

// table is a game under the standard rules, against an Overlord with three commands and no interrupt.
type table struct {
	*game.State
	t *testing.T
}

// layout is what a table is set from. Every card of its deck bears the order, or else Attack.
type layout struct {
	grid      string
	cast      scene.Cast
	order     game.Order
	adventure game.Adventure
	rules     game.RuleSet // "" for Standard
}

func (l layout) set(t *testing.T) table {
	t.Helper()
	l.adventure.Commands = 3
	deck := []game.Card{{Number: 1, Order: cmp.Or(l.order, game.OrderAttack)}}
	terms := scene.Terms{Adventure: l.adventure, Deck: deck, Rules: cmp.Or(l.rules, game.Standard)}
	return table{scene.Scene{Picture: l.grid, Cast: l.cast}.Game(t, terms), t}
}

func (s table) find(letter rune) *game.Figure { return new(scene.Find(s.State, letter)) }

func (s table) id(letter rune) game.FigureID { return s.find(letter).ID }

func (s table) apply(commands ...game.Command) []game.Event {
	s.t.Helper()
	return scene.Apply(s.t, s.State, commands...)
}

func (s table) walk(letter rune, points string) []game.Event {
	s.t.Helper()
	return s.apply(scene.Walk(*s.find(letter), points))
}

// standStill ends the turn of each hero that is still to act.
func (s table) standStill() (events []game.Event) {
	s.t.Helper()
	for _, hero := range s.Heroes() {
		if !hero.Done {
			events = append(events, s.apply(game.EndTurn{Figure: hero.ID})...)
		}
	}
	return events
}

// rank begins the plan of a group order.
func (s table) rank() []game.Event {
	s.t.Helper()
	var ranking []game.FigureID
	for _, hero := range s.Heroes() {
		ranking = append(ranking, hero.ID)
	}
	return s.apply(game.Rank{Heroes: ranking})
}

// proceedTo passes steps until a card reaches one, and fails if the round ends first.
func (s table) proceedTo(occasion game.Occasion, step game.Step) {
	s.t.Helper()
	for s.Play().Occasion != occasion || s.Play().Step != step {
		s.apply(game.Proceed{})
	}
}

func (s table) passRound() []game.Event {
	s.t.Helper()
	return passRound(s.t, s.State)
}

// heroesThat is the letters of the heroes that pass a test.
func (s table) heroesThat(test func(game.Figure) bool) (letters string) {
	for _, hero := range s.Party() {
		if test(hero) {
			letters += hero.Name
		}
	}
	return letters
}

func TestPositionPaysInDice(t *testing.T) {
	for _, r := range []struct {
		rule, grid, attacker, target string
		attack, defence, armour      int
	}{
		{"face to face nothing is added", `aA`, "", "", 2, 2, 2},
		{"a die from behind", `aA`, "", "facing=E", 3, 2, 2},
		{"a die for two on one", `aAb`, "", "", 3, 2, 2},
		{"another for three on one", `aAb .c.`, "", "", 4, 2, 2},
		{"a larger foe counts twice", `aaA aa.`, "", "", 3, 2, 2},
		{"an outnumbered attacker loses nothing", `aA B.`, "fight=3", "", 3, 2, 2},
		{"a die against a pinned hero", `aA`, "", "pinned", 3, 2, 2},
		{"a die against a hero that is cut off", `aA`, "", "cut_off", 3, 2, 2},
		{"the floor swallows none of them", `aAb .c.`, "fight=1", "facing=E pinned cut_off", 7, 2, 2},
		{"nor do they pass the largest pool", `aAb`, "fight=12", "", 12, 2, 2},
		{"a friend in better Armour shields", `aAS`, "", "", 2, 3, 2},
		{"above the floor too", `aAS`, "", "fight=1", 2, 3, 2},
		{"one in the same Armour does not", `aAB`, "", "", 2, 2, 2},
		{"nor one a square away", `aA.S`, "", "", 2, 2, 2},
		{"nor one behind a seam", `aA# .#S`, "", "", 2, 2, 2},
		{"a feeble minion may roll one die, and needs a 5", `aA`, "feeble fight=1", "", 1, 2, 4},
		{"or a 6 against the best Armour", `aA`, "feeble", "armour=5", 2, 2, 5},
	} {
		s := layout{grid: r.grid, cast: scene.Cast{
			'a': "facing=E " + r.attacker, 'A': "facing=W " + r.target, 'b': "facing=W", 'S': "armour=3"}}.set(t)
		odds := s.OddsOf(s.find('a'), s.find('A'), game.Fight)
		got, want := [3]int{odds.Attack, odds.Defence, odds.Armour}, [3]int{r.attack, r.defence, r.armour}
		if got != want {
			t.Errorf("%s: the attack, defence and Armour are %v, want %v", r.rule, got, want)
		}
	}
}

func TestHeroesFlankToo(t *testing.T) {
	s := layout{grid: `AaB`, cast: scene.Cast{'*': "facing=E", 'B': "facing=W armour=4"}}.set(t)
	if odds := s.OddsOf(s.find('A'), s.find('a'), game.Fight); odds.Attack != 4 || odds.Defence != 2 {
		t.Errorf("got %+v, want 4 dice against 2", odds)
	}
}

func TestAFeebleMinionGetsAFreeStrikeOnlyAtAPinnedHero(t *testing.T) {
	for _, r := range []struct {
		minion, hero string
		strikes      int
	}{{"", "", 1}, {"feeble", "", 0}, {"feeble", "pinned", 1}, {"feeble", "cut_off", 0}} {
		s := layout{grid: `aA..`, cast: scene.Cast{'a': "facing=E " + r.minion, 'A': r.hero}}.set(t)
		if got := len(scene.Only[game.Attacked](s.walk('A', "E"))); got != r.strikes {
			t.Errorf("%+v: got %d free strikes", r, got)
		}
	}
}

func TestOnlyTheStandardRulesSealASeam(t *testing.T) {
	const near, far = `.... .A#. .#a. ....`, `.... .A#. .#.. ...a`
	attack := func(w game.Weapon) game.Command { return game.Attack{Figure: 0, Target: 1, Weapon: w} }
	for _, r := range []struct {
		rule, grid string
		command    game.Command
		refusal    string
	}{
		{"a blow", near, attack(game.Fight), "touch at a corner"},
		{"a shot", far, attack(game.Shoot), "touch at a corner"},
		{"a bolt", far, attack(game.Bolt), "touch at a corner"},
		{"a spell", far, game.Cast{Spell: "hex", At: at(3, 3)}, "touch at a corner"},
		{"a blow past a closed door", `.... .A+. .#a. ....`, attack(game.Fight), "touch at a corner"},
		{"work on a door", `.... .A#. .#+. ....`, game.Interact{At: at(2, 2)}, "next to"},
	} {
		for rules, refusal := range map[game.RuleSet]string{game.Standard: r.refusal, game.Classic: ""} {
			t.Run(r.rule+", "+string(rules), func(t *testing.T) {
				cast := scene.Cast{'A': "facing=S shoot=2 spell=2 spells=hex", 'a': "facing=S"}
				s := layout{grid: r.grid, cast: cast, rules: rules}.set(t)
				refuses(t, s.State, r.command, refusal)
			})
		}
	}
}

func TestNoArcReachesThroughASeam(t *testing.T) {
	for rules, engaged := range map[game.RuleSet]bool{game.Standard: false, game.Classic: true} {
		s := layout{grid: `.... .A#. .#a.`, rules: rules}.set(t)
		if s.Engaged(s.find('A')) != engaged {
			t.Errorf("%s: engaged is %v", rules, !engaged)
		}
		if struck := len(scene.Only[game.Attacked](s.walk('A', "N"))) > 0; struck != engaged {
			t.Errorf("%s: a free strike is %v", rules, struck)
		}
	}
}

func TestMinionsWaitUntilThreeAreNear(t *testing.T) {
	for _, r := range []struct {
		rule, grid, cast string
		rules            game.RuleSet
		standoff         int
	}{
		{"a lone minion keeps a step inside its move", `A......a`, "", "", 3},
		{"but never nearer than 2", `A......a`, "move=1", "", 2},
		{"two are too few", `A.b....a`, "", "", 3},
		{"three close in", `A.b..c.a`, "", "", 0},
		{"one that could not reach is not counted", `A.b...ca`, "", "", 3},
		{"nor is it counted twice itself", `A.ba`, "", "", 3},
		{"a boss does not wait", `A......a`, "boss", "", 0},
		{"nobody does under the classic rules", `A......a`, "", game.Classic, 0},
	} {
		s := layout{grid: r.grid, cast: scene.Cast{'a': r.cast}, rules: r.rules}.set(t)
		if got := s.Standoff(s.find('a')); got != r.standoff {
			t.Errorf("%s: the standoff is %d, want %d", r.rule, got, r.standoff)
		}
	}
	s := layout{grid: `A.b..c.a`, cast: scene.Cast{'b': "asleep"}}.set(t)
	if s.Standoff(s.find('a')) == 0 {
		t.Error("a sleeper was counted")
	}
}

func TestFarOffMinionsGatherFreeAfterTheSecondCard(t *testing.T) {
	s := layout{grid: `A..ab...c.d`, cast: scene.Cast{'d': "boss"}}.set(t)
	s.standStill()
	for s.Play().Step != game.GatherStep {
		s.apply(game.Proceed{})
	}
	gathering := s.Available()
	names := make([]string, len(gathering))
	for i, f := range gathering {
		names[i] = f.Name
	}
	if s.Play().Occasion != game.SecondCard || !slices.Equal(names, []string{"b", "c"}) {
		t.Fatalf("%v gather after the %s card, want b and c after the second", names, s.Play().Occasion)
	}
	left := s.Play().Left
	s.walk('c', "W")
	if s.Play().Left != left {
		t.Error("gathering cost a command")
	}
	refuses(t, s.State, game.Attack{Figure: s.id('c'), Weapon: game.Fight}, "gathers takes no action")
}

func TestNoEnemyIsShielded(t *testing.T) {
	s := layout{grid: `Aa`, cast: scene.Cast{'A': "armour=4"}}.set(t)
	if plight := s.Plight(s.find('a')); plight.Shielded > 0 {
		t.Errorf("got %+v", plight)
	}
}

func TestMinionsGatherEvenWhenEnoughAreNear(t *testing.T) {
	s := layout{grid: `A.bc...a`}.set(t)
	s.standStill()
	s.proceedTo(game.SecondCard, game.GatherStep)
	if got := s.Standoff(s.find('a')); got != 3 {
		t.Errorf("the standoff is %d, want 3", got)
	}
}
