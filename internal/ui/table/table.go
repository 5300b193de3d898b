// Package table is the screen on which a game is played. It only joins its parts:
//
//   - flow passes the game between the player and the AIs, and feeds a stage, which animates it;
//   - viewport works the camera, and turns the pointer into a square;
//   - hand turns that, the keys and the buttons into commands, with the help of intent;
//   - omen reads what the face-up card would do after them;
//   - canvas paints the board, with view and explain;
//   - panel draws what stands round it.
package table

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/canvas"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/flow"
	"unseen/internal/ui/table/hand"
	"unseen/internal/ui/table/omen"
	"unseen/internal/ui/table/panel"
	"unseen/internal/ui/table/stage"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/viewport"
	"unseen/internal/ui/table/words"
	"unseen/maps"
)

// Table is a kit.Scene that shows one game and takes the player's commands.
type Table struct {
	options Options
	game    *play.Game

	flow     *flow.Flow
	viewport *viewport.Viewport
	hand     *hand.Hand
	canvas   *canvas.Canvas
	panels   *panels

	dirty bool
}

// New lays a game out on the scenery of a map.
func New(g *play.Game, m *maps.Map, options Options) *Table {
	options = options.complete()
	t := &Table{options: options, game: g, viewport: viewport.New(g.State().Grid()), canvas: canvas.New(m)}
	camera := &t.viewport.Camera
	cues := stage.Cues{Sound: options.Sound, Look: camera.Show, Present: camera.Present, Tell: t.tell}
	hooks := flow.Hooks{Changed: t.changed, Shown: t.shown, Hold: options.Hold, Halted: t.halted, Ended: t.ended}
	t.flow = flow.New(g, options.mode(), cues, hooks)
	t.flow.Prefs, t.flow.Bot = options.Prefs, options.Bot
	notice := new(panel.Notice)
	t.hand = hand.New(t.flow, t.viewport, notice)
	t.panels = &panels{
		flow: t.flow, hand: t.hand, viewport: t.viewport, overlays: &t.canvas.Overlays, notice: notice,
		pause: options.Pause, prefsChanged: options.PrefsChanged,
	}
	t.panels.dock.About = t.panels.about
	t.canvas.Marks = func(p view.Painter) { canvas.MarkHint(p, t.hand.Sketch().Hint) }
	t.canvas.Overlays[Noise] = g.State().Brief().AI == game.SkirmishAI
	t.canvas.Overlays[Ghost] = true
	if len(g.Log()) == 0 && !options.SkipIntro && options.mode() == flow.Playing {
		t.panels.dialog = introDialog
	}
	t.hand.PickUp(game.Nobody)
	return t
}

func (t *Table) changed() {
	t.panels.notice.Lapse()
	t.options.Changed()
}

// shown gives the player what comes next, once a decision has been acted out.
func (t *Table) shown(step play.Step) {
	t.hand.Witness(step)
	switch {
	case !t.hand.Holding() && t.flow.CaughtUp():
		t.hand.PickUp(t.hand.Selected())
	case t.hand.Holding() && stage.Reveals(step):
		t.viewport.Follow(t.flow.Known(), t.hand.Selected())
	}
	if attack, pending := t.flow.PendingAttack(); pending {
		t.viewport.Camera.Present(view.Extent(t.flow.Stage().Piece(attack.Target).Base()))
	}
	t.options.Shown(step)
}

// tell holds the game for a story. One that has been read before, or that nobody is playing through, only passes by.
func (t *Table) tell(tale stage.Tale) {
	if tale.Again || t.flow.Mode() != flow.Playing {
		t.Notify(tale.Text)
		return
	}
	t.panels.tales.Add(tale.Text)
	t.dirty = true
}

func (t *Table) halted(err error) {
	t.Notify("The game cannot go on. "+words.Sentence(err), Choice{Label: "Menu", Do: t.options.Pause})
}

func (t *Table) ended(outcome game.Outcome) {
	if outcome == game.Victory {
		t.options.Sound("win")
	} else {
		t.options.Sound("lose")
	}
	t.panels.end(t.options.Ended(outcome))
	t.panels.story.Review(t.game.Result())
}

// Update advances the animation and the enemy. Leave it out to pause.
func (t *Table) Update(u *kit.UI) {
	if !t.viewport.Opened() {
		return
	}
	tick := time.Second / time.Duration(ebiten.TPS())
	steered := t.viewport.Steer(u, tick, t.flow.Speed())
	faded := t.panels.notice.Update(tick)
	hinted := t.hand.Update()
	foreseen := t.panels.seer.Update()
	acted := false
	if !t.panels.holding() {
		acted = t.flow.Advance(tick)
	}
	flickered := t.canvas.Update(u)
	if t.dirty || steered || faded || hinted || foreseen || acted || flickered {
		t.dirty = false
		u.Redraw()
	}
}

// Frame draws the whole window.
func (t *Table) Frame(u *kit.UI) {
	t.panels.arrange(u)
	t.viewport.Camera.Place(u, t.BoardRect())
	if !t.viewport.Opened() {
		t.viewport.Open(t.flow.Stage().State, t.hand.Selected())
	}
	t.input(u)
	t.panels.foresee()
	t.viewport.Camera.Keep(t.panels.subject().Framed())
	t.canvas.Covered = t.panels.covered
	if u.Painting() {
		legend := func(keys []explain.Key) kit.Rect { return t.panels.placeLegend(u, keys) }
		t.canvas.Paint(u, &t.viewport.Camera, t.panels.subject(), legend)
	}
	t.panels.frame(u)
}

// input passes on what the player does to the board. While the stage waits, a click lets it go on,
// unless it is a finger that asks about a figure.
func (t *Table) input(u *kit.UI) {
	front := t.flow.Front()
	pointing := t.viewport.Input(u, front.State)
	onIt := func(piece view.Piece) bool { return piece.Standing() && piece.Base().Overlaps(pointing.At.Base()) }
	asks := pointing.Finger && slices.ContainsFunc(front.Pieces, onIt)
	if pointing.Clicked && front.Waiting() && !asks {
		front.Next()
		pointing.Clicked = false
	}
	t.hand.Keys(u)
	t.hand.Point(pointing)
}

// Close stops any search for a hint, and frees the table's pictures.
func (t *Table) Close() {
	t.hand.Cancel()
	t.canvas.Close()
}

// SetPrefs applies settings that were changed elsewhere.
func (t *Table) SetPrefs(p Prefs) { t.flow.Prefs, t.dirty = p, true }

// Busy reports whether the table will go on by itself: it is animating, or the enemy is thinking.
func (t *Table) Busy() bool {
	running := t.viewport.Opened() && !t.panels.holding()
	return t.viewport.Moving() || t.hand.Waiting() || t.panels.seer.Busy() || running && t.flow.Busy()
}

// Fading reports whether there is a notice that will go by itself.
func (t *Table) Fading() bool { return t.panels.notice.Fading() }

// Notify shows a sentence over the board. With choices it stays until one is picked or it is
// dismissed, and without it fades.
func (t *Table) Notify(text string, choices ...Choice) {
	t.panels.notice.Post(text, choices...)
	t.dirty = true
}

// Selected is the hero that the player has picked, or game.Nobody.
func (t *Table) Selected() game.FigureID { return t.hand.Selected() }

// Omen is what the table shows of the face-up card, or nil.
func (t *Table) Omen() *omen.Omen { return t.panels.sight.Omen }

// SquareRect is where a square is in the window.
func (t *Table) SquareRect(at board.Square) kit.Rect { return t.viewport.Camera.Rect(at.Base()) }

// BoardRect is the part of the window that no panel covers.
func (t *Table) BoardRect() kit.Rect { return t.panels.layout.Clear }

// Reserve keeps a strip of some height free above the board, for the shell to draw in, and returns it.
// Call it before Frame. A height of 0 gives the room back.
func (t *Table) Reserve(u *kit.UI, height float64) kit.Rect {
	t.dirty = t.dirty || height != t.panels.reserve
	t.panels.reserve = height
	return t.panels.layout.Arrange(u, t.flow.Stage().State, height).Reserved
}

// LookAt moves the camera, if need be, to bring squares into view.
func (t *Table) LookAt(squares ...board.Square) { t.viewport.Camera.Show(view.Span(squares...)) }

// Highlight marks squares on the board, in place of those marked before.
func (t *Table) Highlight(squares ...board.Square) { t.canvas.Highlights, t.dirty = squares, true }

// SetOverlay switches an overlay on or off.
func (t *Table) SetOverlay(o Overlay, on bool) { t.canvas.Overlays[o], t.dirty = on, true }
