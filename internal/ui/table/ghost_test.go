package table_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/scene"
	"unseen/internal/ui"
	"unseen/internal/ui/uitest"
)

// dealing launches a scene under the standard rules, with a deck of one order that never interrupts.
func dealing(t *testing.T, order game.Order, picture string, cast scene.Cast) func() ui.Launch {
	return func() ui.Launch {
		card := game.Card{Number: 1, Order: order, Threats: []game.Condition{game.Spellcaster}}
		terms := scene.Terms{Rules: game.Standard, Deck: []game.Card{card, card, card}}
		terms.Adventure = game.Adventure{Title: "Scene", Commands: 3}
		return ui.Launch{Session: paved(t, scene.Scene{Picture: picture, Cast: cast}.Game(t, terms))}
	}
}

// firstCardsTurns lists the turns in the log that the round's face-up card gave.
func firstCardsTurns(t *testing.T, w *uitest.Window) (turns []ai.Activation) {
	t.Helper()
	for i, entry := range w.Session().Game.Log() {
		step, err := w.Session().Game.Recall(i)
		must(t, err)
		if !entry.ByHeroes && step.Before.Play().Occasion == game.FirstCard {
			turns = append(turns, entry.Plan.Activations...)
		}
	}
	return turns
}

const ghostHall = `
	..........
	.A......a.
	.......b..
	.B......c.
	#.########
	#>########`

func TestTheGhostOnShowIsThePlanThatIsThenPlayed(t *testing.T) {
	for _, order := range []game.Order{game.OrderGangUp, game.OrderPin, game.OrderSurround} {
		t.Run(string(order), func(t *testing.T) {
			cast := scene.Cast{'*': "move=6 health=9"}
			uitest.NewPlayer(t).Play(dealing(t, order, ghostHall, cast), func(w *uitest.Window) {
				w.Click("Begin")
				w.Press(ebiten.KeySpace)
				standing := w.Table().Omen()
				w.Expect("Coming: "+order.Title(), "Goes for: spellcaster", standing.Line)

				w.Hover(w.Square(sq(4, 3)))
				w.Settle()
				shown := w.Table().Omen()
				w.Expect(shown.Line, shown.Risks[0].String(), shown.Risks[1].String())
				if len(shown.Turns) < 2 || reflect.DeepEqual(shown.Turns, standing.Turns) {
					t.Fatalf("the ghost is %+v, and with nothing pointed at %+v", shown.Turns, standing.Turns)
				}

				w.ClickSquare(sq(4, 3))
				w.Press(ebiten.KeySpace)
				sameTurn := func(a, b ai.Activation) bool {
					return a.Figure == b.Figure && slices.Equal(a.Path, b.Path) && a.Facing == b.Facing &&
						a.Action == b.Action && a.Target == b.Target
				}
				if played := firstCardsTurns(t, w); !slices.EqualFunc(played, shown.Turns, sameTurn) {
					t.Errorf("the ghost was\n%+v\nand the card played\n%+v", shown.Turns, played)
				}
			})
		})
	}
}

func TestTheDeckListsWhatIsLeft(t *testing.T) {
	uitest.NewPlayer(t).Play(dealing(t, game.OrderPin, "A...", nil), func(w *uitest.Window) {
		w.Click("Begin")
		w.Click("Deck")
		w.Expect("5 × Pin", "5 cards left, with 0 interrupts") // each of the three twice, less the face-up one
		w.Press(ebiten.KeyEscape)
		if w.Says("5 × Pin") {
			t.Error("Escape left the deck open")
		}
	})
}

func TestAClassicGameHasNoCardComingAndNoMarch(t *testing.T) {
	uitest.NewPlayer(t).Play(setOut(t, game.OverlordAI, "AB..........", nil), func(w *uitest.Window) {
		w.Click("Begin")
		for _, label := range []string{"Deck", "Ghost", "March", "End round"} {
			if _, found := w.Find(label); found {
				t.Errorf("there is a button %q", label)
			}
		}
		if w.Says("Coming") || w.Table().Omen() != nil {
			t.Error("a card is said to be coming")
		}
	})
}

func TestATrapIsForetoldWithItsAnswerAndThenSprung(t *testing.T) {
	cast := scene.Cast{'*': "health=3", 'e': "move=4 facing=E"}
	uitest.NewPlayer(t).Play(dealing(t, game.OrderPin, "A.e B..", cast), func(w *uitest.Window) {
		w.Click("Begin")
		w.Hover(w.Kit().Bounds().At(0.45, 0.01))
		w.Settle()
		w.Shot("trap")
		w.Expect("Stand apart.", "A and B are TRAPPED", "trapped: a sure wound")
		w.Press(ebiten.KeySpace)
		w.Press(ebiten.KeySpace)
		w.Expect("B is trapped")
		if hero := scene.Find(state(w), 'B'); hero.Wounds == 0 {
			t.Errorf("the trap left %s unhurt", hero.Name)
		}
	})
}
