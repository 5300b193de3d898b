package table_test

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/scene"
	"unseen/internal/turns"
	"unseen/internal/ui"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/uitest"
)

func sq(x, y int) board.Square { return board.Square{X: x, Y: y} }

func state(w *uitest.Window) *game.State { return w.Session().Game.State() }

// logged reports whether a line of the game's log holds a phrase.
func logged(w *uitest.Window, phrase string) bool {
	return slices.ContainsFunc(w.Session().Game.Log(), func(e play.Entry) bool {
		return slices.ContainsFunc(e.Lines, func(l play.Line) bool { return strings.Contains(l.Text, phrase) })
	})
}

// follow takes a hero's turn by clicks alone, to the square and the target that the party bot would pick.
func follow(t *testing.T, w *uitest.Window) {
	t.Helper()
	if state(w).Phase() == game.BracePhase {
		w.Click("Don't")
		return
	}
	turn := ai.Next(state(w)).Activations[0]
	hero, entries := state(w).Figure(turn.Figure), len(w.Session().Game.Log())
	if w.Table().Selected() != hero.ID {
		w.Click(hero.Name)
	}
	switch target := state(w).Figure(turn.Target); {
	case turn.Action == ai.Interact:
		w.ClickSquare(*turn.At)
	case turn.Odds != nil && target.Standing():
		w.ClickSquare(target.At)
	case len(turn.Path) > 1 && turn.Action == ai.None:
		w.ClickSquare(turn.End())
		if state(w).Active() == hero.ID {
			w.Press(ebiten.KeySpace)
		}
	}
	if len(w.Session().Game.Log()) == entries {
		w.Press(ebiten.KeyH)
		w.Press(ebiten.KeyEnter)
	}
}

// oneStep is a square next to a hero to which it can move.
func oneStep(s *game.State, hero game.Figure) board.Square {
	for stop := range turns.Of(s, &hero).Stops() {
		if stop.Steps == 1 && stop.Acts() {
			return stop.At
		}
	}
	return hero.At
}

func TestFromTheMenuThroughAMoveAFightAndAnOverlordsTurn(t *testing.T) {
	uitest.NewPlayer(t).Play(nil, func(w *uitest.Window) {
		w.Click("Adventures")
		w.Click("The Restless Barrow")
		w.Click("Seed")
		w.Press(append(slices.Repeat([]ebiten.Key{ebiten.KeyBackspace}, 6), ebiten.KeyDigit7)...)
		w.Click("Begin")
		w.Expect("No hero may fall.")
		w.Click("Begin")

		hero := state(w).Heroes()[0]
		to := oneStep(state(w), hero)
		w.Hover(w.Square(to))
		w.Paint()
		w.Expect("Move 1 square")
		w.ClickSquare(to)
		if state(w).Figure(hero.ID).At != to || state(w).Active() != hero.ID {
			t.Fatalf("%s is on %v, want %v with its turn under way",
				hero.Name, state(w).Figure(hero.ID).At, to)
		}
		w.Press(ebiten.KeyZ)
		if state(w).Figure(hero.ID).At != hero.At {
			t.Fatal("undo did not take the move back")
		}

		enemyActed := func(e play.Entry) bool { return !e.ByHeroes && len(e.Plan.Activations) > 0 }
		heroFought := func(e play.Entry) bool {
			attack, ok := e.Commands[len(e.Commands)-1].(game.Attack)
			return ok && e.Plan == nil && attack.Weapon == game.Fight
		}
		seen := func(what func(play.Entry) bool) bool { return slices.ContainsFunc(w.Session().Game.Log(), what) }
		for state(w).Round() < 2 || !seen(enemyActed) || !seen(heroFought) {
			if state(w).Phase() == game.GameOver {
				t.Fatal("the game ended without a fight and an enemy's turn")
			}
			follow(t, w)
		}
		if !logged(w, "The Overlord plays") || !logged(w, " fights ") {
			t.Errorf("the log lacks the card or the fight: %v", w.Session().Game.Log())
		}
		w.Expect(fmt.Sprintf("Round %d", state(w).Round()))
	})
}

func TestOneClickOpensADoorAndARefusedUndoChangesNothing(t *testing.T) {
	uitest.NewPlayer(t).Play(setOut(t, game.OverlordAI, "A..+..e B..#...", nil), func(w *uitest.Window) {
		w.Click("Begin")
		w.ClickSquare(sq(3, 0))
		w.Expect("A opens a door.")
		next := scene.Find(state(w), 'B')
		if len(state(w).Enemies()) == 0 || w.Table().Selected() != next.ID {
			t.Fatalf("the click showed %v, and left hero %d selected", state(w).Enemies(), w.Table().Selected())
		}
		w.Press(ebiten.KeyZ)
		w.Expect("Undo stops at a roll")
		if w.Table().Selected() != next.ID {
			t.Errorf("the refusal selected hero %d", w.Table().Selected())
		}
	})
}

func TestARoundsLineBringsBackThatRoundsBoard(t *testing.T) {
	uitest.NewPlayer(t).Play(setOut(t, game.OverlordAI, "A......", nil), func(w *uitest.Window) {
		w.Click("Begin")
		w.Press(ebiten.KeySpace)
		w.ClickSquare(sq(3, 0))
		w.Press(ebiten.KeySpace)
		w.Click("Round 3.")
		w.Expect("the board as round 3 began")
		w.Click("Round 2.")
		w.Shot("round")
		w.Expect("the board as round 2 began")
		if !slices.Contains(w.Kit().Texts(), "Round 2") {
			t.Errorf("the top bar is not that of round 2: %q", w.Kit().Texts())
		}
	})
}

func TestAFightIsPreviewedAndTakesOneClick(t *testing.T) {
	foe := sq(3, 6)
	uitest.NewPlayer(t).Play(func() ui.Launch {
		return ui.Launch{Session: hall(t, 12, game.OverlordAI, []board.Square{foe, sq(1, 1)})}
	}, func(w *uitest.Window) {
		w.Click("Begin")
		hero, enemy := state(w).Heroes()[0], state(w).Enemies()[0]
		behind := hero.Placed(sq(4, 6), board.West)
		odds, err := state(w).Assess(&behind, enemy.ID, game.Fight)
		must(t, err)
		w.Hover(w.Square(foe))
		w.Paint()
		w.Expect("Move 3 squares, then fight "+enemy.Name, odds.Chance().String(), "struck from behind −1")

		w.Click("Ranger")
		w.ClickSquare(sq(6, 4))
		w.Click(hero.Name)
		w.Expect("Ranger's turn is under way")
		if state(w).Active() == game.Nobody {
			t.Fatal("picking another hero ended a turn without asking")
		}
		w.Press(ebiten.KeyZ, ebiten.KeyDigit1, ebiten.KeyG)
		w.Expect("then use Whirlwind")
		w.Press(ebiten.KeyEscape)
		w.ClickSquare(foe)
		if !logged(w, hero.Name+" fights "+enemy.Name) {
			t.Fatalf("the log is %v", w.Session().Game.Log())
		}
	})
}

func TestAPlanIsDrawnBeforeItIsPlayedAndTheLogBringsItBack(t *testing.T) {
	var plan ai.Plan
	uitest.NewPlayer(t).Play(func() ui.Launch {
		session := vaultAt(t, game.OverlordAI, groupPlan(game.OrderSurround, 1))
		plan = ai.Next(session.Game.State())
		return stepping(t, session)
	}, func(w *uitest.Window) {
		drawn := []string{plan.Summary, "1st", "The new wall of front arcs"}
		w.Expect(drawn...)
		if w.Says("1st: ") || w.Says("way out: ") {
			t.Error("the sums are on the board before they are asked for")
		}
		w.Hover(w.Square(state(w).Figure(plan.Group.Ranking[0]).At))
		w.Paint()
		w.Expect("1st: ")
		for range plan.Activations {
			w.Click("Next")
		}
		if w.Says("The new wall of front arcs") {
			t.Fatal("one Next for each figure did not play the plan")
		}
		entries := len(w.Session().Game.Log())
		w.Click(plan.Summary)
		w.Expect(drawn...)
		w.Click("Back to the game")
		if w.Says("The new wall of front arcs") || len(w.Session().Game.Log()) != entries {
			t.Fatal("looking back changed the game, or did not end")
		}
		w.Press(ebiten.KeyK)
		if state(w).Phase() == game.EnemyPhase {
			t.Fatal("Skip did not finish the enemy's turn")
		}
	})
}

// onOpenBoard reports whether a point is on the board, with nothing floating over it.
func onOpenBoard(w *uitest.Window, at kit.Point) bool {
	covers := func(r kit.Region) bool { return r.Label != "Board" && r.Rect.Contains(at) }
	return w.Table().BoardRect().Contains(at) && !slices.ContainsFunc(w.Kit().Regions(), covers)
}

// ringed reports whether most of a circle round a square, as far as it is in view, has the pale colour of a noise ring.
func ringed(w *uitest.Window, picture *image.RGBA, from board.Square, radius int) bool {
	r, want, votes := w.Table().SquareRect(from), kit.Mix(kit.Standard.Noise, kit.White, 0.35), 0
	for _, at := range kit.Arc(r.Centre(), kit.Pt(r.W, r.W).Mul(float64(radius)), 0, 2*math.Pi) {
		got := picture.RGBAAt(int(at.X), int(at.Y))
		if got.R > want.R-30 && got.B > want.B-30 && got.G < want.G+30 {
			votes++
		} else if onOpenBoard(w, at) {
			votes--
		}
	}
	return votes > 0
}

func TestTheRingsGrowAsALongerMoveIsHovered(t *testing.T) {
	uitest.NewPlayer(t).Play(func() ui.Launch {
		return ui.Launch{Session: hall(t, 32, game.SkirmishAI, []board.Square{sq(27, 27)})}
	}, func(w *uitest.Window) {
		w.Click("Begin")
		for _, move := range []struct {
			to            board.Square
			says          string
			radius, other int
		}{
			{sq(7, 4), "Heard 6 squares away, or 8 if seen (noise 2: walked +2)", 6, 8},
			{sq(2, 13), "Heard 8 squares away, or 10 if seen (noise 3: ran +3)", 8, 6},
		} {
			w.Hover(w.Square(move.to))
			picture := w.Picture()
			w.Expect(move.says)
			if !ringed(w, picture, move.to, move.radius) || ringed(w, picture, move.to, move.other) {
				t.Fatalf("hovering %v does not draw the ring at %d squares, and only there", move.to, move.radius)
			}
		}
		w.ClickSquare(sq(2, 13))
		w.Hover(w.Square(sq(3, 14)))
		w.Paint()
		w.Expect("Press Space to end the turn", "drawn from a bag")
	})
}

func TestAHiddenEnemyChangesNoPixel(t *testing.T) {
	inSight, far := sq(2, 5), sq(27, 27)
	player := uitest.NewPlayer(t)
	kept := filepath.Join(player.Home, "pixels")
	// The hidden one stands behind a wall: within earshot, on the way of a run, and seen by its friend.
	for i, enemies := range [][]board.Square{{inSight, far}, {inSight, sq(2, 13)}} {
		launch := func() ui.Launch { return ui.Launch{Session: hall(t, 32, game.SkirmishAI, enemies)} }
		player.Play(launch, func(w *uitest.Window) {
			if shown := len(state(w).Shown()); shown != game.MaxParty+1 || len(w.Session().Game.Log()) > 0 {
				t.Fatalf("%d figures are shown, after %v", shown, w.Session().Game.Log())
			}
			w.Click("Begin")
			w.Press(ebiten.KeyA, ebiten.KeyV, ebiten.KeyR, ebiten.KeyT)
			var pixels []byte
			for _, at := range []board.Square{sq(2, 13), sq(2, 12), inSight} {
				w.Hover(w.Square(at))
				pixels = append(pixels, w.Picture().Pix...)
			}
			if i == 0 {
				must(t, os.WriteFile(kept, pixels, 0o600))
				return
			}
			without, err := os.ReadFile(kept)
			must(t, err)
			if !bytes.Equal(pixels, without) {
				t.Error("the window differs")
			}
		})
	}
}

func TestTheBracePromptAndItsNever(t *testing.T) {
	uitest.NewPlayer(t).Play(func() ui.Launch {
		attacked := func(s *game.State, _ ai.Plan) bool { return s.Phase() == game.BracePhase }
		return ui.Launch{Session: vaultAt(t, game.SkirmishAI, attacked)}
	}, func(w *uitest.Window) {
		attack, _ := state(w).Pending()
		w.Expect("gives up the hero's turn")
		w.Click("Never")
		settings, err := save.OpenStore().Settings()
		must(t, err)
		braced := state(w).Figure(attack.Target).Braced
		if settings.Brace != play.BraceNever || state(w).Phase() == game.BracePhase || braced {
			t.Errorf("the setting is %q in the phase %q", settings.Brace, state(w).Phase())
		}
	})
}

func TestAWatchedGameEndsAndCanBeReplayed(t *testing.T) {
	player := uitest.NewPlayer(t)
	player.Width, player.Height = 390, 760
	player.Play(func() ui.Launch {
		enemies := []board.Square{sq(3, 6), sq(1, 1), sq(2, 1)}
		return ui.Launch{Session: hall(t, 12, game.OverlordAI, enemies), Watch: true}
	}, func(w *uitest.Window) {
		ending, entries := state(w).Tell(game.Ended{Outcome: state(w).Outcome()}), len(w.Session().Game.Log())
		if state(w).Phase() != game.GameOver {
			t.Fatal("the bots did not play to the end")
		}
		w.Expect(ending)
		replay, _ := w.Find("Replay")
		w.Tap(replay.Centre())
		w.Paint()
		w.Expect("Round 1")
		if w.Says(ending) {
			t.Error("the replay gives its end away")
		}
		w.Settle()
		w.Expect(ending)
		if len(w.Session().Game.Log()) != entries {
			t.Error("the replay changed the game")
		}
		w.Click("See the board")
		w.Press(ebiten.KeyEnter)
		w.Expect("See the board")
		w.Press(ebiten.KeyEnter)
		if !w.Says("Save as") {
			t.Error("Enter did not press the end screen's main button")
		}
	})
}

func TestTheFoesThatADoorShowsStayInViewAndPickingAHeroMovesNothing(t *testing.T) {
	uitest.NewPlayer(t).Play(func() ui.Launch {
		return ui.Launch{Session: paved(t, scene.Vault(t, game.OverlordAI, 1))}
	}, func(w *uitest.Window) {
		w.Click("Begin")
		w.ClickSquare(sq(6, 3))
		foes := slices.DeleteFunc(state(w).Shown(), func(f game.Figure) bool { return f.Side == game.Hero })
		if len(foes) == 0 {
			t.Fatal("the door showed no foe")
		}
		for _, foe := range foes {
			if !w.Table().BoardRect().Contains(w.Table().SquareRect(foe.At).Centre()) {
				t.Errorf("%s is out of view", foe.Name)
			}
		}
		before := w.Table().SquareRect(foes[0].At)
		w.Press(ebiten.KeyTab)
		if w.Table().SquareRect(foes[0].At) != before {
			t.Error("picking a hero in view moved the board")
		}
		w.Square(foes[0].At.Plus(sq(-20, 0)))
		w.Paint()
		marker := func(r kit.Region) bool { return strings.HasPrefix(r.Label, "Find ") }
		if !slices.ContainsFunc(w.Kit().Regions(), marker) {
			t.Error("no marker points at the foes out of view")
		}
	})
}

func TestAHeroOutOfReachIsMarkedAndTheVictimIsNamed(t *testing.T) {
	uitest.NewPlayer(t).Play(func() ui.Launch {
		return stepping(t, vaultAt(t, game.OverlordAI, func(s *game.State, next ai.Plan) bool {
			return groupPlan(game.OrderPin, 1)(s, next) && slices.Contains(next.Unreached, next.Threats[0].Hero) &&
				len(next.Activations[0].Holds) > 0
		}))
	}, func(w *uitest.Window) {
		w.Expect("1st, out of reach", "in threat: target")
	})
}

func TestAWhirlwindListsEveryTargetAndTheLeastPoolIsExplained(t *testing.T) {
	uitest.NewPlayer(t).Play(func() ui.Launch {
		return ui.Launch{Session: hall(t, 12, game.OverlordAI, []board.Square{sq(8, 5), sq(8, 6), sq(8, 7)})}
	}, func(w *uitest.Window) {
		w.Click("Begin")
		w.Hover(w.Square(sq(8, 6)))
		w.Paint()
		w.Expect("outnumbered −1, but nobody rolls fewer than 2 dice", "Hits fade when the round ends")
		w.Hover(w.Kit().Bounds().At(0.45, 0.01))
		w.Press(ebiten.KeyG)
		w.Paint()
		for _, foe := range state(w).Enemies() {
			w.Expect(foe.Name)
		}
	})
}
