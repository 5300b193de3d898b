package table_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table"
	"unseen/internal/ui/table/viewport"
	"unseen/maps"
)

var wholeGames = flag.Bool("screens", false, "play every adventure to its end on every screen")

// A screening is a game on a table with no window, which is looked over whenever it waits for the player.
type screening struct {
	t     *testing.T
	u     *kit.UI
	game  *play.Game
	table *table.Table
	// faults are those that have been reported.
	faults        map[string]bool
	frames, turns int
	// hovering is a mouse that only passes over, for which the camera does not move.
	hovering bool
}

func TestNothingIsClippedOrCoveredOnAnyScreen(t *testing.T) {
	adventures, rounds := []string{"bridge", "feast", "foundry"}, 2
	if *wholeGames {
		adventures, rounds = nil, 100
		for _, entry := range maps.Builtins() {
			adventures = append(adventures, entry.Name)
		}
	}
	sizes := []kit.Point{{X: 1280, Y: 800}, {X: 1024, Y: 600}, {X: 390, Y: 844}, {X: 844, Y: 340}, {X: 667, Y: 320}}
	for _, adventure := range adventures {
		for i, size := range sizes {
			for _, text := range []float64{0.88, kit.LargestText} {
				t.Run(fmt.Sprintf("%s/%vx%v/%v", adventure, size.X, size.Y, text), func(t *testing.T) {
					session := builtin(t, adventure, nil)(uint64(i + 1))
					s := screening{t: t, u: kit.New(), game: session.Game, faults: map[string]bool{}}
					s.u.TextSize = text
					s.u.Layout(size.X, size.Y)
					if size.X < 1000 {
						s.u.AssumeTouch()
					}
					prefs := table.Prefs{Speed: 1000, Step: true, Brace: play.BraceAsk}
					options := table.Options{Prefs: prefs, SkipIntro: true, Ended: mostEndings}
					s.table = table.New(session.Game, session.Map, options)
					defer s.table.Close()
					s.play(rounds)
					t.Logf("%d frames", s.frames)
				})
			}
		}
	}
}

// mostEndings is the most choices that the shell offers at an ending, with the longest first.
func mostEndings(game.Outcome) (choices []table.Choice) {
	for _, label := range []string{"Start the campaign", "Review", "Replay", "Save as", "Main menu"} {
		choices = append(choices, table.Choice{Label: label})
	}
	return choices
}

func (s *screening) play(rounds int) {
	for s.look(); s.game.State().Round() <= rounds && s.game.State().Phase() != game.GameOver; s.look() {
		switch {
		case s.table.SkipTale():
		case s.table.Stage().Waiting():
			s.table.Stage().Next()
		case s.game.State().Phase() == game.BracePhase:
			s.table.Hand().Do(game.Brace{})
		default:
			s.takeTurn()
		}
	}
	for s.table.SkipTale() {
		s.look()
	}
	if s.game.State().Phase() != game.GameOver {
		s.table.Unfold(s.look)
	}
}

// turnsToAHint spaces the hints out, since each is a deep search.
const turnsToAHint = 20

// takeTurn may look at a hint. It points at the squares of the party bot's turn, taps its target, and then plays it.
func (s *screening) takeTurn() {
	h, plan := s.table.Hand(), ai.Next(s.game.State())
	if s.turns%turnsToAHint == 0 {
		h.ToggleHint()
		s.look()
	}
	s.turns++
	at := plan.Activations[0].End()
	if target := s.game.State().Figure(plan.Activations[0].Target); target.Side == game.Enemy {
		at = target.At
	}
	h.Cancel()
	if !s.u.Touch() {
		s.hover(at, plan.Activations[0].End())
	}
	h.Point(viewport.Pointing{At: at, Clicked: true, Finger: true})
	s.look()
	h.Cancel()
	if !h.Do(plan.Commands...) {
		s.t.Fatalf("the bot's %v was refused", plan.Commands)
	}
}

// hover passes the mouse over some squares, the first figures in view, and each of the hero's actions.
func (s *screening) hover(squares ...board.Square) {
	const mostFigures = 3
	s.look()
	var points []kit.Point
	for _, piece := range s.table.Stage().Pieces {
		if piece.Side == game.Enemy && piece.Standing() && len(squares) < 2+mostFigures {
			squares = append(squares, piece.At)
		}
	}
	for _, at := range slices.Compact(squares) {
		if r := s.table.SquareRect(at); inside(r, s.table.BoardRect()) {
			points = append(points, r.Centre())
		}
	}
	for _, action := range s.table.Hand().Sketch().Planner.Actions() {
		for _, region := range s.u.Regions() {
			if region.Label == action.Title && region.Enabled {
				points = append(points, region.Rect.Centre())
			}
		}
	}
	s.hovering = true
	for _, point := range points {
		s.u.PointAt(point)
		s.look()
	}
	s.hovering = false
	s.u.PointAt(kit.Point{})
}

// settle runs the game until it waits for the player, and surveys that frame.
func (s *screening) settle() []kit.Mark {
	var marks, before []kit.Mark
	for marks == nil || !slices.Equal(marks, before) || s.table.Busy() {
		for s.table.Update(s.u); s.table.Busy(); s.table.Update(s.u) {
			s.table.Arrive()
			time.Sleep(10 * time.Microsecond) // for the AI
		}
		before, marks = marks, s.u.Survey(s.table)
	}
	return marks
}

// look checks the frame in which the game next waits for the player.
func (s *screening) look() {
	marks := s.settle()
	s.frames++
	for i, mark := range slices.Backward(marks) {
		if mark.Modal {
			s.checkDialog(marks[i+1:])
			return
		}
	}
	s.checkText(marks)
	s.checkAction(marks)
	s.checkTargets()
	if roomy := !s.u.Compact(); roomy && s.table.Hand().Playing() && s.table.Stage().Throw == nil && s.table.Hidden() > 0 {
		s.fault("a preview or the legend hides a figure, a band or a boss's marks")
	}
}

// checkDialog lets a page that the player has opened cover the board. A story breaks in unasked, and may not.
func (s *screening) checkDialog(marks []kit.Mark) {
	s.checkText(marks)
	if !s.table.Telling() {
		return
	}
	if len(s.table.Action()) == 0 {
		s.fault("a story is told with nobody kept in view")
	}
	s.checkAction(marks)
}

func (s *screening) fault(kind string, where ...kit.Rect) {
	if !s.faults[kind] {
		s.faults[kind] = true
		s.t.Errorf("after %d decisions: %s %.0f", len(s.game.Log()), kind, where)
	}
}

func inside(r, s kit.Rect) bool { return r.Intersect(s.Inset(-1)) == r }

// checkText holds each line to the panel that it is on. Text that is on none belongs to the board, and may
// pass under a panel with it. So may that which scrolls, at the top and the bottom. A word no longer than a key's
// name is only checked for an ellipsis, since badges and keycaps sit astride edges.
func (s *screening) checkText(marks []kit.Mark) {
	for i, line := range marks {
		if line.Text == "" {
			continue
		}
		if line.Cut {
			s.fault(fmt.Sprintf("%q is cut short", line.Text))
		}
		ink, ground := line.Rect, kit.Rect{}
		if line.Clip != s.u.Bounds() {
			ink = ink.Intersect(kit.R(0, line.Clip.Y, s.u.Bounds().W, line.Clip.H))
		}
		for _, under := range marks[:i] {
			if under.Text == "" && under.Rect.Shared(ink) > 0 && len(line.Text) > len("Space") {
				ground = under.Rect
			}
		}
		hides := func(m kit.Mark) bool { return m.Text == "" && inside(ink, m.Rect) }
		if ground.Empty() || slices.ContainsFunc(marks[i:], hides) {
			continue
		}
		if !inside(ink, ground) || !inside(ink, line.Clip) {
			s.fault(fmt.Sprintf("%q runs off its panel", line.Text), ink, ground)
		}
		for _, over := range marks[i+1:] {
			if over.Rect.Intersect(over.Clip).Shared(ink.Inset(1)) > 0 {
				s.fault(fmt.Sprintf("%q is partly under %q", line.Text, over.Text), ink, over.Rect)
			}
		}
	}
}

func (s *screening) checkAction(marks []kit.Mark) {
	for _, base := range s.table.Action() {
		far := base.At.Plus(board.Square{X: base.Side - 1, Y: base.Side - 1})
		r := s.table.SquareRect(base.At).Union(s.table.SquareRect(far))
		if !inside(r, s.table.BoardRect()) && s.hovering {
			continue
		}
		if !inside(r, s.table.BoardRect()) {
			s.fault("the action is out of view", r, s.table.BoardRect())
		}
		for _, mark := range marks {
			if mark.Text == "" && mark.Rect.Intersect(mark.Clip).Shared(r.Inset(1)) > 0 {
				s.fault("the action is covered", r, mark.Rect)
			}
		}
	}
}

// checkTargets holds what a phone shows to 44 pixels a side.
func (s *screening) checkTargets() {
	for _, region := range s.u.Regions() {
		side := min(region.Rect.W, region.Rect.H) * s.u.Scale()
		if s.u.Touch() && region.Label != "" && side < 43.5 {
			s.fault(fmt.Sprintf("%q is too small to tap", region.Label), region.Rect)
		}
	}
}
