package game_test

import (
	"slices"
	"testing"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
)

// stealthy begins a skirmish under the standard rules. Its enemies are unaware, so a hero goes first.
func stealthy(t *testing.T, picture string, cast scene.Cast, terms scene.Terms) *game.State {
	t.Helper()
	terms.Adventure.AI, terms.Rules = game.SkirmishAI, game.Standard
	return scene.Scene{Picture: picture, Cast: cast}.Game(t, terms)
}

func creep(f game.Figure, points string) game.Move {
	move := scene.Walk(f, points)
	move.Creep = true
	return move
}

// playRound ends the heroes' turns, and plays the enemy's, until the next round.
func playRound(t *testing.T, s *game.State) (events []game.Event) {
	t.Helper()
	for round := s.Round(); s.Round() == round && s.Phase() != game.GameOver; {
		commands := []game.Command{game.Brace{}}
		if s.Phase() == game.EnemyPhase {
			commands = ai.Next(s).Commands
		}
		for _, hero := range s.Heroes() {
			if s.Ready(hero.ID) {
				commands = []game.Command{game.EndTurn{Figure: hero.ID}}
			}
		}
		events = append(events, scene.Apply(t, s, commands...)...)
	}
	return events
}

func mood(f game.Figure) string {
	switch {
	case f.Alert:
		return "alert"
	case f.Lead != nil:
		return "searching"
	case f.Asleep:
		return "asleep"
	}
	return "unaware"
}

func TestAnUnawareEnemySeesOnlyAheadAndHearsAllRound(t *testing.T) {
	// A walks a step east, with radius 6, or 8 if it is seen. B keeps the round from ending.
	for _, r := range []struct{ rule, picture, enemy, want string }{
		{"in its field, within the radius", `BA........e`, "facing=W", "alert"},
		{"in its field, beyond the radius", `BA.........e`, "facing=W", "unaware"},
		{"behind it, within half", `BA...e`, "facing=E", "searching"},
		{"behind it, beyond half", `BA....e`, "facing=E", "unaware"},
		{"to its side", `BA....e`, "facing=N", "unaware"},
		{"through a wall", `BA.#.e`, "facing=W", "searching"},
		{"asleep, within half", `BA...e`, "facing=W asleep", "searching"},
		{"asleep, beyond half", `BA....e`, "facing=W asleep", "asleep"},
	} {
		s := stealthy(t, r.picture, scene.Cast{'e': r.enemy}, scene.Terms{})
		scene.Apply(t, s, scene.Walk(s.Figure(0), "E"), game.EndTurn{})
		if got := mood(scene.Find(s, 'e')); got != r.want {
			t.Errorf("%s: it is %s, want %s", r.rule, got, r.want)
		}
	}
}

func TestAFieldIsTheQuarterAheadAndTheFrontArc(t *testing.T) {
	s := stealthy(t, `...... ...... ..e... ...... .....A`, scene.Cast{'e': "facing=E"}, scene.Terms{})
	enemy := scene.Find(s, 'e')
	for y, row := range []string{`----++`, `--++++`, `--++++`, `--++++`, `----++`} {
		for x, want := range row {
			if got := s.Beholds(&enemy, at(x, y).Base()); got != (want == '+') {
				t.Errorf("it beholds %v: %v", at(x, y), got)
			}
		}
	}
}

func TestACreepIsHalfAMoveAndMakesNoSound(t *testing.T) {
	for creeps, want := range map[bool]string{true: "asleep", false: "searching"} {
		s := stealthy(t, `BA.... ...... ...e..`, scene.Cast{'A': "move=5", 'e': "asleep"}, scene.Terms{})
		refuses(t, s, creep(s.Figure(0), "E E E E"), "creep")
		move := scene.Walk(s.Figure(0), "E E E")
		move.Creep = creeps
		scene.Apply(t, s, move, game.EndTurn{})
		if got := mood(scene.Find(s, 'e')); got != want {
			t.Errorf("creeping is %v, and the sleeper is %s", creeps, got)
		}
	}
}

func TestStepsAreNoticedAllAlongAMove(t *testing.T) {
	s := stealthy(t, `
		BA...........
		.............
		.............
		......e......`, scene.Cast{'A': "move=6", 'e': "facing=N"}, scene.Terms{})
	scene.Apply(t, s, scene.Walk(s.Figure(0), "E E E E E E E E E E E"))
	if got := mood(scene.Find(s, 'e')); got != "alert" {
		t.Errorf("a run across its field leaves it %s", got)
	}
}

func TestAMoveStopsWhenAnEnemyComesIntoViewAndTheRestIsKept(t *testing.T) {
	terms := scene.Terms{Adventure: game.Adventure{Sight: 6}}
	s := stealthy(t, `..A.......e`, scene.Cast{'A': "move=5", 'e': "facing=W"}, terms)
	moved := scene.Only[game.Moved](scene.Apply(t, s, scene.Walk(s.Figure(0), "E E E E E")))
	hero := s.Figure(0)
	if want := (game.Allowance{Walk: 3, Run: 8, Acts: true}); !moved[0].Halted || s.Allowance(&hero) != want {
		t.Fatalf("%+v leaves %+v", moved, s.Allowance(&hero))
	}
	if enemy := scene.Find(s, 'e'); enemy.Hidden || enemy.Alert {
		t.Errorf("the step that showed the enemy left it %+v", enemy)
	}
	scene.Apply(t, s, scene.Walk(hero, "W W W W"))
	if did := s.Figure(0).Did; did != game.Ran {
		t.Errorf("six steps in all are the deeds %b", did)
	}
	refuses(t, s, scene.Walk(s.Figure(0), "E"), "already moved")
}

func TestListeningMarksHiddenEnemiesUntilTheyMoveOrAreSeen(t *testing.T) {
	terms := scene.Terms{Patrols: map[rune][]board.Square{'p': {at(6, 0), at(8, 0)}}}
	s := stealthy(t, `A.+.e.p..f`, scene.Cast{'*': "facing=E"}, terms)
	marked := func() (squares []board.Square) {
		for _, mark := range s.Known().Marks() {
			squares = append(squares, mark.At)
		}
		return squares
	}
	scene.Apply(t, s, game.Listen{})
	if got := marked(); !slices.Equal(got, []board.Square{at(4, 0), at(6, 0)}) || len(s.Shown()) != 1 {
		t.Errorf("it marks %v, and shows %v", got, s.Shown())
	}
	playRound(t, s)
	if got := marked(); !slices.Equal(got, []board.Square{at(4, 0)}) {
		t.Errorf("once the patrol has walked on, it marks %v", got)
	}
	forecast, err := s.Foresee(0, scene.Walk(s.Figure(0), "E"))
	if err != nil || !slices.Equal(forecast.Overheard, marked()) {
		t.Errorf("a walk would be overheard by %v (%v)", forecast.Overheard, err)
	}
	scene.Apply(t, s, scene.Walk(s.Figure(0), "E"))
	refuses(t, s, game.Listen{}, "crept")
	scene.Apply(t, s, game.Interact{At: at(2, 0)})
	if got := marked(); got != nil {
		t.Errorf("in plain sight, it marks %v", got)
	}
}

func TestAStoneSendsAGuardToLookAndTheSearchDiesDown(t *testing.T) {
	s := stealthy(t, `
		A.........
		..........
		..........
		......e...`, scene.Cast{'e': "facing=S"}, scene.Terms{})
	refuses(t, s, game.Throw{At: at(8, 0)}, "too far")
	stone := game.Throw{At: at(6, 0)}
	if forecast, _ := s.Foresee(0, stone); !slices.Equal(forecast.Lured, []game.FigureID{1}) || forecast.Ears != nil {
		t.Errorf("the forecast is %+v", forecast)
	}
	scene.Apply(t, s, stone)
	for _, want := range []struct {
		at     board.Square
		unrest game.Unrest
	}{{at(6, 0), game.Uneasy}, {at(6, 0), game.Calm}, {at(6, 3), game.Calm}} {
		playRound(t, s)
		if enemy := s.Figure(1); enemy.At != want.at || s.Unrest() != want.unrest {
			t.Fatalf("in round %d it is at %v and the place is %q, want %+v", s.Round(), enemy.At, s.Unrest(), want)
		}
	}
	if facing := s.Figure(1).Facing; facing != board.South {
		t.Errorf("back at its post it faces %v", facing)
	}
}

func TestAWokenSleeperGoesBackToBed(t *testing.T) {
	s := stealthy(t, `A.......e`, scene.Cast{'e': "asleep"}, scene.Terms{})
	scene.Apply(t, s, game.Throw{At: at(7, 0)})
	for range 3 {
		playRound(t, s)
	}
	if enemy := s.Figure(1); !enemy.Asleep || enemy.At != at(8, 0) {
		t.Errorf("it is %s at %v", mood(enemy), enemy.At)
	}
}

func TestAPatrolTakesTheWalkThatWasShown(t *testing.T) {
	terms := scene.Terms{Patrols: map[rune][]board.Square{'e': {at(0, 0), at(6, 0), at(6, 2)}}}
	s := stealthy(t, `e...... ....... ....... ~~~~~~~ ~~~~~~~ ~~~~~~~ A......`, scene.Cast{'e': "move=4"}, terms)
	for _, want := range []board.Square{at(4, 0), at(6, 0), at(6, 2), at(2, 0), at(0, 0)} {
		shown := ai.Prowl(s.Known(), new(s.Figure(1)))
		playRound(t, s)
		if enemy, last := s.Figure(1), shown[len(shown)-1]; enemy.At != want || last.At != want || last.Facing != enemy.Facing {
			t.Fatalf("it went to %v facing %v, and was shown at %v facing %v; want %v",
				enemy.At, enemy.Facing, last.At, last.Facing, want)
		}
	}
}

func TestATakeDownIsQuietOnlyIfItsVictimFalls(t *testing.T) {
	for health, want := range map[string]string{"1": "asleep", "2": "searching"} {
		cast := scene.Cast{'A': "fight=9", 'e': "facing=E fight=1 armour=1 health=" + health, 'f': "asleep"}
		s := stealthy(t, `BAe..f`, cast, scene.Terms{})
		attacked := scene.Only[game.Attacked](scene.Apply(t, s, game.TakeDown{Target: 2}))
		if got := mood(scene.Find(s, 'f')); got != want || attacked[0].Odds.Attack != game.MaxDice {
			t.Errorf("with health %s the sleeper is %s, after %+v", health, got, attacked)
		}
	}
}

func TestOnlyAnUnawareMinionIsTakenDownAndFromBehind(t *testing.T) {
	for enemy, refusal := range map[string]string{
		"facing=W": "from behind", "facing=N": "from behind", "facing=E boss": "minion", "facing=E alert": "alert",
	} {
		refuses(t, stealthy(t, `Ae`, scene.Cast{'e': enemy}, scene.Terms{}), game.TakeDown{Target: 1}, refusal)
	}
	scene.Apply(t, stealthy(t, `Ae`, scene.Cast{'e': "facing=W asleep"}, scene.Terms{}), game.TakeDown{Target: 1})
}

func TestOneThatFindsABodyCallsItsFriends(t *testing.T) {
	terms := scene.Terms{Patrols: map[rune][]board.Square{'p': {at(8, 2), at(8, 0)}}}
	s := stealthy(t, `
		......Ae...#.f
		~~~~~~~~.#####
		########p#####`, scene.Cast{'A': "fight=9 stealth=9", 'e': "asleep health=1", 'p': "facing=S", 'f': "asleep"}, terms)
	scene.Apply(t, s, game.TakeDown{Target: 1})
	called := scene.Only[game.Called](playRound(t, s))
	friend := scene.Find(s, 'f')
	if len(called) != 1 || !called[0].Body || friend.Lead == nil || *friend.Lead != at(7, 0) || len(s.Bodies()) > 0 {
		t.Errorf("after %+v its friend is %s", called, mood(friend))
	}
}

func TestOneThatFindsAHeroCallsWhenTheRoundEndsUnlessItFalls(t *testing.T) {
	for felled, want := range map[bool]string{true: "asleep", false: "searching"} {
		cast := scene.Cast{'B': "shoot=9", 'e': "facing=W move=0 fight=1 armour=1 health=1", 'f': "asleep"}
		s := stealthy(t, `A...e.#.f B.....#..`, cast, scene.Terms{})
		scene.Apply(t, s, scene.Walk(s.Figure(0), "E"), game.EndTurn{})
		if s.Phase() == game.EnemyPhase {
			scene.Apply(t, s, game.EndTurn{Figure: 2})
		}
		if felled {
			scene.Apply(t, s, game.Attack{Figure: 1, Target: 2, Weapon: game.Shoot})
		} else {
			playRound(t, s)
		}
		if got := mood(scene.Find(s, 'f')); got != want {
			t.Errorf("felled is %v, and its friend is %s", felled, got)
		}
	}
}

func TestAClosedDoorKeepsOutABeastButNotAThinker(t *testing.T) {
	for enemy, opens := range map[string]bool{"intelligent=false": false, "intelligent": true} {
		s := stealthy(t, `.A+.e`, scene.Cast{'e': "asleep " + enemy}, scene.Terms{})
		scene.Apply(t, s, game.Interact{At: at(2, 0)}, game.Shut{At: at(2, 0)})
		if s.Doors()[0].Open || s.Sees(at(1, 0).Base(), at(3, 0).Base()) {
			t.Fatal("the door has not closed")
		}
		scene.Apply(t, s, scene.Walk(s.Figure(0), "W E"))
		playRound(t, s)
		if s.Doors()[0].Open != opens {
			t.Errorf("%s: the door is open: %v", enemy, !opens)
		}
	}
}

func TestAClearDoorwayClosesAndRoomsBeyondItAreStillRevealed(t *testing.T) {
	s := stealthy(t, `A+.+.`, nil, scene.Terms{})
	refuses(t, s, game.Shut{At: at(1, 0)}, "no open door")
	scene.Apply(t, s, game.Interact{At: at(1, 0)}, scene.Walk(s.Figure(0), "E"))
	refuses(t, s, game.Shut{At: at(1, 0)}, "doorway")
	scene.Apply(t, s, game.EndTurn{})
	scene.Apply(t, s, scene.Walk(s.Figure(0), "E"), game.Shut{At: at(1, 0)}, game.Interact{At: at(3, 0)})
	if !s.Revealed(at(4, 0)) {
		t.Error("the last room is not revealed")
	}
}

func TestTheQuietActionsAreNotClassic(t *testing.T) {
	s := skirmish(t, `A..e`, nil, game.HeroPhase, game.Adventure{})
	for _, command := range []game.Command{game.Listen{}, game.Throw{At: at(1, 0)}, game.TakeDown{Target: 1}} {
		refuses(t, s, command, "standard")
	}
	refuses(t, s, creep(s.Figure(0), "E"), "creep")
}

func TestHavingNoFriendInSightIsNoBetterForNerveThanADistantOne(t *testing.T) {
	for picture, want := range map[string]int{
		`A#e.f`: 9, `A#e...f`: 8, `A#e.......f`: 7, `A#e...................f`: 7, `A#e`: 7,
	} {
		s := stealthy(t, picture, scene.Cast{'e': "level=9 move=4"}, scene.Terms{})
		if got := s.Mind(1).Nerve; got != want {
			t.Errorf("%s: nerve %d, want %d", picture, got, want)
		}
	}
}

func TestAHuntedFigureIsNotStoppedByBracing(t *testing.T) {
	s := stealthy(t, `BA.e....>`, scene.Cast{'A': "shoot=2", 'e': "hunted alert health=9 move=1"}, scene.Terms{})
	events := scene.Apply(t, s, game.Attack{Target: 2, Weapon: game.Shoot})
	events = append(events, playRound(t, s)...)
	if len(scene.Only[game.Braced](events)) > 0 || s.Figure(2).At.X <= 3 {
		t.Errorf("it stands at %v after %+v", s.Figure(2).At, events)
	}
}

func TestAHiddenPatrolStopsWhenItComesIntoView(t *testing.T) {
	terms := scene.Terms{Adventure: game.Adventure{Sight: 6}, Patrols: map[rune][]board.Square{'e': {at(8, 0), at(1, 0)}}}
	s := stealthy(t, `A.......e`, scene.Cast{'e': "move=7"}, terms)
	playRound(t, s)
	if enemy := s.Figure(1); enemy.At != at(6, 0) || enemy.Hidden || enemy.Alert {
		t.Errorf("it is %s at %v", mood(enemy), enemy.At)
	}
}
