package table

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/view"
)

// hand is what the player is in the middle of saying.
type hand struct {
	selected game.FigureID
	// planner is nil unless the selected hero may act.
	planner *intent.Planner
	tool    intent.Tool

	// aim is what the player points at. A finger or the keys pin it; the mouse only hovers.
	aim            aim
	aiming, pinned bool
	pointer        kit.Point
	// intent is what a click would do, as worked out for planned.
	intent  intent.Intent
	planned *aim

	// hint is the party bot's plan, while it is on show. It comes from asked.
	hint  *ai.Plan
	asked <-chan ai.Plan
	// overButton is what the button under the mouse would do.
	overButton *intent.Intent
	// about describes the action that is taken up or pointed at.
	about string
	// deed says what the player last asked for, while that is being shown.
	deed string
}

type aim struct {
	at     board.Square
	tool   intent.Tool
	facing board.Facing
	// turned is a facing chosen by key or button, and handled one chosen by pointing.
	turned, handled bool
}

// put empties the hand after a command. The hero is kept if its turn goes on.
func (h *hand) put(s *game.State) {
	*h = hand{selected: h.selected, pointer: h.pointer}
	if s.Active() == h.selected && s.Ready(h.selected) {
		h.planner = intent.For(s.Known(), h.selected)
	}
}

// cancel drops the tool, the hint or the pinned square, and reports whether there was one.
func (h *hand) cancel() bool {
	held := h.tool != intent.Tool{} || h.hint != nil || h.pinned
	h.tool, h.hint, h.pinned, h.aiming, h.overButton = intent.Tool{}, nil, false, false, nil
	return held
}

// preview is what would be done now. It has no title if that is nothing.
func (h *hand) preview() intent.Intent {
	switch {
	case h.planner == nil:
		return intent.Intent{}
	case h.hint != nil:
		return h.intent
	case h.overButton != nil:
		return *h.overButton
	case !h.aiming:
		return intent.Intent{}
	}
	if h.aim.tool = h.tool; h.planned == nil || *h.planned != h.aim {
		planned := h.aim
		h.intent, h.planned = h.planner.At(h.tool, h.aim.at), &planned
		switch {
		case !h.intent.OnlyMoves():
		case (h.aim.turned || h.aim.handled) && (len(h.intent.Path) > 1 || h.aim.facing != h.planner.Hero.Facing):
			h.intent = h.planner.Facing(h.intent, h.aim.facing)
		case len(h.intent.Path) == 1:
			h.intent = intent.Intent{}
		}
	}
	return h.intent
}

func (h *hand) hover(in intent.Intent) { h.overButton = &in }

func (h *hand) point(at board.Square, pinned bool) {
	if !h.aiming || h.aim.at != at {
		h.aim = aim{at: at}
	}
	h.aiming, h.pinned = true, pinned
}

// pickUp selects a hero that may act, keeping the same one if it can.
func (t *Table) pickUp() {
	s := t.game.State()
	t.hand = hand{selected: t.hand.selected, pointer: t.hand.pointer}
	if attack, ok := t.pendingAttack(); ok {
		t.camera.Present(view.Extent(t.stage.Piece(attack.Target).Base()))
	}
	if t.options.Watch || t.options.Replay || s.Phase() != game.HeroPhase {
		return
	}
	if s.Ready(t.hand.selected) {
		t.selectHero(t.hand.selected)
	} else if ready := t.readyHeroes(); len(ready) > 0 {
		t.selectHero(ready[0])
	}
	t.frameHero()
}

func (t *Table) readyHeroes() (ready []game.FigureID) {
	for _, hero := range t.game.State().Heroes() {
		if t.game.State().Ready(hero.ID) {
			ready = append(ready, hero.ID)
		}
	}
	return ready
}

func (t *Table) selectHero(id game.FigureID) {
	t.hand = hand{selected: id, pointer: t.hand.pointer, planner: intent.For(t.game.State().Known(), id)}
	if !t.camera.Holds(view.Extent(t.hand.planner.Hero.Base()).Inset(0.2)) {
		t.frameHero()
	}
}

// choose is the player asking for a hero. It ends no turn without asking.
func (t *Table) choose(id game.FigureID) {
	s := t.game.State()
	hero, active := s.Figure(id), s.Figure(s.Active())
	switch {
	case !t.playing() || !hero.Standing():
		t.camera.Show(view.Extent(hero.Base()))
	case s.Ready(id):
		t.selectHero(id)
	case hero.Done:
		t.camera.Show(view.Extent(hero.Base()))
		t.Notify(hero.Name + " has had a turn this round.")
	default:
		t.Notify(active.Name+"'s turn is under way.", Choice{"End it and take " + hero.Name, func() {
			t.do(game.EndTurn{Figure: active.ID})
			t.hand.selected = id
		}})
		t.notice.passing = true
	}
}

// ownMove reports whether the stage is only showing the walk of a hero whose turn goes on. The
// player need not wait for that.
func (t *Table) ownMove() bool {
	step := t.stage.Step()
	return step != nil && t.hand.planner != nil && !t.game.Log()[step.Index].Sealed
}

// playing reports whether the player may give a hero a command.
func (t *Table) playing() bool {
	return t.hand.planner != nil && t.recall == nil && (t.caughtUp() || t.ownMove())
}

func (t *Table) boardInput(u *kit.UI) {
	h, response := &t.hand, u.Region("Board", u.Bounds())
	if response.Drag != (kit.Point{}) {
		t.camera.Pan(response.Drag)
	}
	if response.Zoom != 1 {
		t.camera.Zoom(response.Zoom, u.Pointer())
	}
	t.boardKeys(u)

	at := t.camera.SquareAt(u.Pointer())
	moved := u.Pointer() != h.pointer
	switch h.pointer = u.Pointer(); {
	case response.Hovered && (moved || !h.pinned):
		h.point(at, false)
		t.pointAtHandle(u.Pointer())
	case !h.pinned:
		h.aiming = false
	}
	switch {
	case response.Secondary:
		h.cancel()
	case !response.Clicked:
	case t.front().Waiting():
		t.front().Next()
	default:
		t.click(at, u.Touch())
	}
}

// handleReach is how near, in squares, the pointer must be to the middle of an edge to face that way.
const handleReach = 0.2

func (t *Table) pointAtHandle(pointer kit.Point) {
	a := &t.hand.aim
	offset := t.camera.ToBoard(pointer).Sub(view.Span(a.at).Centre())
	a.handled = false
	for side := range board.Facing(4) {
		if offset.Sub(view.Direction(side).Mul(0.45)).Len() < handleReach {
			a.facing, a.handled, a.turned = side, true, false
		}
	}
}

// click acts at once with a mouse. A finger's first tap only previews.
func (t *Table) click(at board.Square, finger bool) {
	h := &t.hand
	again := h.pinned && h.aim.at == at && h.hint == nil
	if h.hint != nil && h.intent.Path != nil && h.intent.Hero.At == at {
		t.confirm()
		return
	}
	h.hint, h.overButton = nil, nil
	h.point(at, finger)
	if !t.playing() {
		return
	}
	if f, ok := h.planner.FigureAt(at); ok && f.Side == game.Hero && f.ID != h.selected && h.tool.Kind == intent.Obvious {
		t.choose(f.ID)
	} else if !finger || again {
		t.confirm()
	}
}

// confirm does what is previewed, or says why not.
func (t *Table) confirm() {
	switch in := t.hand.preview(); {
	case in.Possible():
		t.do(in.Commands...)
		t.hand.deed = in.Hero.Name + ": " + in.Title + "."
	case in.Refusal != nil:
		t.Notify(intent.Sentence(in.Refusal))
	default:
		t.hand.cancel()
	}
}

func (t *Table) boardKeys(u *kit.UI) {
	h := &t.hand
	if u.Repeated(ebiten.KeyEqual) || u.Repeated(ebiten.KeyNumpadAdd) {
		t.camera.Zoom(1.15, t.layout.board.Centre())
	}
	if u.Repeated(ebiten.KeyMinus) || u.Repeated(ebiten.KeyNumpadSubtract) {
		t.camera.Zoom(1/1.15, t.layout.board.Centre())
	}
	if u.Pressed(ebiten.KeyC) {
		t.camera.Centre(t.heroesExtent())
	}
	if !t.playing() {
		return
	}
	if ready := t.readyHeroes(); u.Pressed(ebiten.KeyTab) {
		t.selectHero(ready[(slices.Index(ready, h.selected)+1)%len(ready)])
	}
	for side, key := range arrowKeys {
		if ebiten.IsKeyPressed(ebiten.KeyShift) && u.Repeated(key) {
			from := h.planner.Hero.At
			if h.pinned {
				from = h.aim.at
			}
			t.pin(from.Plus(board.Facing(side).Ahead()))
		}
	}
	if u.Pressed(ebiten.KeyQ) {
		t.turn(3)
	}
	if (h.pinned || h.hint != nil) && u.Pressed(ebiten.KeyEnter, ebiten.KeyNumpadEnter) {
		t.confirm()
	}
}

func (t *Table) pin(at board.Square) {
	t.hand.hint, t.hand.overButton = nil, nil
	t.hand.point(at, true)
	t.LookAt(at)
}

// turn turns the move that is previewed, or else the hero, by quarters clockwise.
func (t *Table) turn(quarters board.Facing) {
	h := &t.hand
	if in := h.preview(); in.Possible() && in.OnlyMoves() && len(in.Path) > 1 && h.hint == nil {
		h.aim.facing, h.aim.turned = (in.Hero.Facing+quarters)%4, true
		return
	}
	hero := h.planner.Hero
	t.do(game.Move{Figure: hero.ID, Path: []board.Square{hero.At}, Facing: (hero.Facing + quarters) % 4})
}

// arm takes up an action and aims it at its nearest target. Asked again, it aims at the next.
func (t *Table) arm(a intent.Action) {
	h, next := &t.hand, 0
	if a.Refusal != nil {
		t.Notify(a.Title + ": " + a.Refusal.Error() + ".")
		return
	}
	if h.tool == a.Tool {
		next = slices.Index(a.Targets, h.aim.at) + 1
	}
	if next == len(a.Targets) {
		h.cancel()
		return
	}
	h.tool = a.Tool
	t.pin(a.Targets[next])
}

// askHint asks what the party bot would do, or puts its answer away.
func (t *Table) askHint() {
	if t.hand.hint != nil {
		t.hand.cancel()
	} else {
		t.hand.asked = t.game.Think()
	}
}

func (t *Table) awaitHint() {
	select {
	case plan := <-t.hand.asked:
		first := plan.Activations[0]
		t.selectHero(first.Figure)
		t.hand.hint, t.hand.intent, t.dirty = &plan, t.hand.planner.Of(plan.Commands...), true
		t.camera.Present(view.Span(first.Path...).Union(view.Extent(t.hand.intent.Target)))
	default:
	}
}
