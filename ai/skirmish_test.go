package ai_test

import (
	"testing"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
)

// skirmish begins a game in which a hero's token is the first out of the bag.
func skirmish(t *testing.T, picture string, cast scene.Cast, a game.Adventure) *game.State {
	t.Helper()
	a.AI = game.SkirmishAI
	for seed := range uint64(100) {
		s := scene.Scene{Picture: picture, Cast: cast}.Game(t, scene.Terms{Adventure: a, Seed: seed})
		if s.Phase() == game.HeroPhase {
			return s
		}
	}
	t.Fatal("no seed draws a hero first")
	return nil
}

// enemysTurn lets the others wait until e's token is drawn, and plays its turn.
func enemysTurn(t *testing.T, s *game.State) (ai.Plan, bool) {
	t.Helper()
	for limit := s.Round() + 2; s.Round() < limit && s.Phase() != game.GameOver; {
		switch {
		case s.Phase() == game.BracePhase:
			scene.Apply(t, s, game.Brace{})
		case s.Phase() == game.HeroPhase:
			for _, hero := range s.Heroes() {
				if s.Ready(hero.ID) {
					scene.Apply(t, s, game.EndTurn{Figure: hero.ID})
					break
				}
			}
		case s.Active() == scene.Find(s, 'e').ID:
			plan := ai.Next(s)
			apply(t, s, plan)
			return plan, true
		default:
			scene.Apply(t, s, game.EndTurn{Figure: s.Active()})
		}
	}
	return ai.Plan{}, false
}

func TestReactions(t *testing.T) {
	for _, r := range []struct {
		rule, grid string
		cast       scene.Cast
		want       string
	}{
		{"shoot: aimed if it need not move", `+A....e`, scene.Cast{'e': "level=9 role=shooter shoot=2"}, "e shoot 6,0 W shoot A"},
		{"shoot: otherwise after closing to range", `+A......e`, scene.Cast{'e': "level=9 role=shooter shoot=2 range=4"}, "e shoot 5,0 W shoot A"},
		{"shoot is impossible with no weapon, and support with no friend", `+A......e`, scene.Cast{'e': "level=9 role=shooter"}, "e towards 4,0 W none A"},
		{"support: strengthening a friend comes first", `+A..f..e`, scene.Cast{'e': "level=9 role=support spells=heal,hex,strengthen", 'f': "wounds=1"}, "e support 7,0 W cast f"},
		{"support: then any other ability", `+A.....e`, scene.Cast{'e': "level=9 role=support spells=hex"}, "e support 7,0 W cast A"},
		{"support: then joining a friend's fight", `+Af.e #....`, scene.Cast{'e': "level=9 role=support", 'f': "facing=W"}, "e support ? ? fight A"},
		{"support is impossible with nothing to do", `+A....e`, scene.Cast{'e': "level=9 role=support shoot=2"}, "e shoot"},
		{"towards: the weakest by level × size", `+A..e......B`, scene.Cast{'A': "level=3", 'e': "level=4"}, "e towards 8,0 E none B"},
		{"towards: then by most wounds, and it fights if it arrives", `+A..e...B`, scene.Cast{'B': "wounds=1", 'e': "level=2"}, "e towards 7,0 E fight B"},
		{"towards is impossible across a pit", `+A~..e`, scene.Cast{'e': "level=1 shoot=2"}, "e shoot"},
		{"melee: the nearest hero, if one move reaches it", `+A....e..B`, scene.Cast{'e': "level=9"}, "e melee 8,0 E fight B"},
		{"melee: otherwise it closes, running", `+A..........e`, scene.Cast{'e': "level=9"}, "e melee 4,0 W none A"},
		{"melee is impossible across a pit", `+A~.e.`, scene.Cast{'e': "level=9"}, "e away 5,0"},
		{"away: to the square that fewest heroes see", `+A....e... ######.### ######.###`, scene.Cast{'A': "level=9"}, "e away 6,2"},
		{"away: then one in cover", `+A..e.... #####o###`, scene.Cast{'A': "level=9"}, "e away 6,0"},
		{"away: then the farthest, and it may break away", `+Ae.....`, scene.Cast{'A': "level=9 facing=E", 'e': "health=9"}, "e away 6,0"},
		{"away is impossible in a corner, so it holds and fights", `+Ae`, scene.Cast{'A': "level=9"}, "e hold 2,0 W fight A"},
		{"a shooter that cannot get away falls through to melee", `+Ae`, scene.Cast{'A': "level=3", 'e': "role=shooter"}, "e melee 2,0 W fight A"},
		{"an intelligent figure opens a plain door", `+A.+..e`, scene.Cast{'e': "level=9"}, "e melee 4,0 W interact"},
		{"an unintelligent one does not", `+A.+..e`, scene.Cast{'e': "level=9 intelligent=false"}, "e hold 6,0"},
		{"a hunted figure makes for an exit once an alarm has rung", `+A.e.........>`, scene.Cast{'e': "level=9 hunted"}, "e away 11,0"},
	} {
		t.Run(r.rule, func(t *testing.T) {
			s := alarmed(t, r.grid, r.cast)
			plan, acted := enemysTurn(t, s)
			if got := summaries(s, []ai.Plan{plan}); !acted || !matches(got, []string{r.want}) {
				t.Fatalf("%s\ngot %q, want %q", r.grid, got, r.want)
			}
			a := plan.Activations[0]
			if aimed := a.Action == ai.Shoot && a.Odds.Attack == 3; aimed != (a.Action == ai.Shoot && len(a.Path) == 1) {
				t.Errorf("a shot has %d dice after a path of %d", a.Odds.Attack, len(a.Path))
			}
		})
	}
}

// alarmed has the first hero open an alarmed door at [0, 0], so that every enemy notices the party.
func alarmed(t *testing.T, picture string, cast scene.Cast) *game.State {
	t.Helper()
	door := game.Door{Squares: []board.Square{{}}, Alarm: true}
	s := skirmish(t, picture, cast, game.Adventure{Doors: []game.Door{door}})
	scene.Apply(t, s, game.Interact{})
	return s
}

func TestAQuietHeroSlipsPastAGuardWhomARunningOneAlerts(t *testing.T) {
	for steps, alerts := range map[string]bool{"E E E E": false, "E E E E E": true} {
		s := skirmish(t, `
			A.........
			##########
			..........
			..........
			.....g....`, nil, game.Adventure{})
		scene.Apply(t, s, scene.Walk(s.Figure(0), steps), game.EndTurn{})
		if noticed := len(s.Mind(scene.Find(s, 'g').ID).Notices) > 0; noticed != alerts {
			t.Errorf("after %q the guard notices: %v", steps, noticed)
		}
	}
}

func TestALoudHeroLuresAnEnemyFromAQuietOne(t *testing.T) {
	s := skirmish(t, `..Q.....e..............L`, scene.Cast{'e': "level=9 move=2", 'Q': "move=2", 'L': "move=3"}, game.Adventure{})
	quiet, loud, enemy := scene.Find(s, 'Q'), scene.Find(s, 'L'), scene.Find(s, 'e')
	for _, move := range []game.Move{scene.Walk(quiet, "E"), scene.Walk(loud, "W W W W W W")} {
		for s.Phase() == game.EnemyPhase {
			scene.Apply(t, s, game.EndTurn{Figure: enemy.ID})
		}
		scene.Apply(t, s, move, game.EndTurn{Figure: move.Figure})
	}
	if m := s.Mind(enemy.ID); len(m.Notices) != 2 || m.Target != loud.ID {
		t.Fatalf("the enemy has %+v, want it to notice both and target the loud one", m)
	}
	for s.Phase() != game.EnemyPhase {
		scene.Apply(t, s, game.EndTurn{Figure: quiet.ID})
	}
	if a := ai.Next(s).Activations[0]; a.Target != loud.ID || a.End().X <= enemy.At.X {
		t.Errorf("the enemy goes to %v after %v, want it to close on the loud hero", a.End(), a.Target)
	}
}

func TestASnipedEnemyAndTheFriendWhoSeesItRespond(t *testing.T) {
	s := skirmish(t, `
		A............e.
		#############.#
		#############f#
		###########g###`, scene.Cast{'A': "shoot=2 range=20", 'e': "level=9", 'f': "level=9"}, game.Adventure{Sight: 20})
	scene.Apply(t, s, game.Attack{Target: scene.Find(s, 'e').ID, Weapon: game.Shoot})
	for letter, want := range map[rune]int{'e': 1, 'f': 1, 'g': 0} {
		if got := len(s.Mind(scene.Find(s, letter).ID).Notices); got != want {
			t.Errorf("%c notices %d heroes, want %d", letter, got, want)
		}
	}
	if plan, acted := enemysTurn(t, s); !acted || plan.Activations[0].End().X != 5 {
		t.Errorf("the sniped enemy did %q, want it to run at the sniper", summaries(s, []ai.Plan{plan}))
	}
}

func TestAnEnemyThatLosesTrackWalksToWhereItLastNoticedSomeone(t *testing.T) {
	s := skirmish(t, `A.................e`, scene.Cast{'e': "lead=[12,0]"}, game.Adventure{})
	for _, want := range []string{"e hold 14,0", "e hold 12,0"} {
		if plan, _ := enemysTurn(t, s); !matches(summaries(s, []ai.Plan{plan}), []string{want}) {
			t.Fatalf("got %q, want %q", summaries(s, []ai.Plan{plan}), want)
		}
	}
	if _, acted := enemysTurn(t, s); acted {
		t.Error("once there it should hold, and its token pass unseen")
	}
}

func TestAMinionRoutsOnItsThirdRetreatAndAHuntedFigureEscapes(t *testing.T) {
	s := alarmed(t, `+A.e.........~z`, scene.Cast{'A': "level=9", 'e': "move=1 retreats=1"})
	for _, want := range []game.Fate{"", game.Routed} {
		if enemysTurn(t, s); scene.Find(s, 'e').Fate != want {
			t.Fatalf("its fate is %q, want %q", scene.Find(s, 'e').Fate, want)
		}
	}
	s = alarmed(t, `+A.e...>`, scene.Cast{'e': "hunted"})
	if enemysTurn(t, s); s.Outcome() != game.QuarryEscaped {
		t.Errorf("the outcome is %q", s.Outcome())
	}
}

func TestChoicesWithinAReaction(t *testing.T) {
	const shooter, silent = "level=9 role=shooter ", "stealth=9 noise=-9"
	for _, r := range []struct {
		rule, grid string
		cast       scene.Cast
		want       string
	}{
		{"shoot: at the noisiest and not the nearest",
			`+A....e.B`, scene.Cast{'e': shooter + "shoot=2"}, "e shoot 6,0 W shoot A"},
		{"shoot: a spell before a shot of as many dice",
			`+A....e`, scene.Cast{'e': shooter + "shoot=2 spell=2"}, "e shoot 6,0 W cast A"},
		{"shoot: never a fight",
			`+A..e`, scene.Cast{'e': shooter}, "e towards"},
		{"shoot: a blast that catches two before a likelier shot at one",
			`+A....e #B.....`, scene.Cast{'e': shooter + "shoot=6 spells=fireball"}, "e shoot 6,0 W cast A"},
		{"shoot: it does not break away to get a shot",
			`+A.eB #....`, scene.Cast{'e': shooter + "shoot=2"}, "e towards 3,0 E fight B"},
		{"melee: the noisiest if the nearest is out of reach",
			`+A...e~B`, scene.Cast{'e': "level=9"}, "e melee 2,0 W fight A"},
		{"melee: and not the next nearest",
			`+A.......e~B
			 #########.##
			 #########.##
			 #########C##`, scene.Cast{'e': "level=9 move=2"}, "e melee 5,0 W none A"},
	} {
		t.Run(r.rule, func(t *testing.T) {
			r.cast['B'], r.cast['C'] = silent, silent
			s := alarmed(t, r.grid, r.cast)
			plan, _ := enemysTurn(t, s)
			if got := summaries(s, []ai.Plan{plan}); !matches(got, []string{r.want}) {
				t.Errorf("%s\ngot %q, want %q", r.grid, got, r.want)
			}
		})
	}
}

func TestAnEnemysReasonsLeaveOutAHiddenFriendUnlessItChangedTheChoice(t *testing.T) {
	for level, nerve := range map[string]int{"level=1": 2, "level=4": 4} {
		s := alarmed(t, `
			+A.e........f
			###.#########
			###h#########`, scene.Cast{'A': level, 'e': "level=5"})
		if plan, _ := enemysTurn(t, s); plan.Activations[0].Mind.Nerve != nerve {
			t.Errorf("against a hero of %s: %s Want nerve %d.", level, plan.Activations[0].Reason, nerve)
		}
	}
}
