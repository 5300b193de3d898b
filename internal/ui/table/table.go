// Package table is the scene in which a game is played: the board, the panels round it, and the
// flow between the player's turns and the enemy's.
package table

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/stage"
	"unseen/internal/ui/table/view"
	"unseen/maps"
)

// Table is a kit.Scene that shows one game and takes the player's commands.
type Table struct {
	game    *play.Game
	options Options

	scenery *view.Scenery
	camera  view.Camera
	framed  bool // the camera has had its first framing
	layout  layout
	reserve float64
	facts   *explain.Facts

	flow
	hand hand
	log  logView
	// recall plays a decision from the log again, in front of the game.
	recall *stage.Stage

	overlays   [overlayCount]bool
	legend     legend
	highlights []board.Square
	notice     *notice
	dialog     dialog
	endings    []Choice
	story      kit.Scroll
	dirty      bool
}

// New lays a game out on the scenery of a map.
func New(g *play.Game, m *maps.Map, options Options) *Table {
	t := &Table{game: g, options: options, scenery: view.NewScenery(m), camera: view.NewCamera(g.State().Grid())}
	t.hand.selected = game.Nobody
	t.overlays[Noise] = t.skirmish()
	if options.Replay {
		t.stage = stage.New(g.Start(), t.cues())
	} else {
		t.stage, t.told = stage.New(g.State(), t.cues()), len(g.Log())
	}
	if len(g.Log()) == 0 && !options.SkipIntro && !options.Watch && !options.Replay {
		t.dialog = introDialog
	}
	t.pickUp()
	return t
}

func (t *Table) cues() stage.Cues {
	return stage.Cues{Sound: t.sound, Look: t.camera.Show, Present: t.camera.Present}
}

func (t *Table) sound(name string) {
	if t.options.Sound != nil {
		t.options.Sound(name)
	}
}

func (t *Table) skirmish() bool { return t.game.State().Brief().AI == game.SkirmishAI }

// front is the stage that the player is looking at.
func (t *Table) front() *stage.Stage {
	if t.recall != nil {
		return t.recall
	}
	return t.stage
}

// Update advances the animation and the enemy. Leave it out to pause.
func (t *Table) Update(u *kit.UI) {
	if !t.framed {
		return
	}
	tick := time.Second / time.Duration(ebiten.TPS())
	t.steer(u, tick)
	if t.notice != nil && t.notice.expired(tick) {
		t.notice, t.dirty = nil, true
	}
	t.awaitHint()
	if t.dialog == noDialog {
		t.advance(time.Duration(float64(tick) * t.speed()))
	}
	if t.scenery.Update(u) || t.dirty {
		t.dirty = false
		u.Redraw()
	}
}

// steer moves the camera: by the arrow keys, or on to where it is going.
func (t *Table) steer(u *kit.UI, tick time.Duration) {
	const unitsASecond = 760
	for side, key := range arrowKeys {
		if ebiten.IsKeyPressed(key) && !ebiten.IsKeyPressed(ebiten.KeyShift) && !u.Covered() {
			t.camera.Pan(view.Direction(board.Facing(side)).Mul(-unitsASecond * tick.Seconds()))
			t.dirty = true
		}
	}
	if t.camera.Gliding() {
		t.camera.Glide(tick.Seconds() * max(1, t.speed()))
		t.dirty = true
	}
}

// arrowKeys are in the order of the facings.
var arrowKeys = [4]ebiten.Key{ebiten.KeyUp, ebiten.KeyRight, ebiten.KeyDown, ebiten.KeyLeft}

// Frame draws the whole window.
func (t *Table) Frame(u *kit.UI) {
	t.layout = arrange(u, len(t.stage.State.Party()), t.reserve)
	if t.camera.Place(u, t.layout.board); !t.framed {
		t.framed = true
		t.camera.Open(t.heroesExtent(), t.surroundings(), t.skirmish())
		t.frameHero()
		t.camera.Arrive()
	}
	t.boardInput(u)
	if state := t.front().State; t.facts == nil || t.facts.State != state {
		t.facts = explain.About(state)
	}
	if u.Painting() {
		t.paintBoard(u)
	}
	t.partyPanel(u)
	t.sidePanel(u)
	t.topBar(u)
	t.bottomBar(u)
	t.overBoard(u)
	t.dialogs(u)
	if u.Pressed(ebiten.KeyEscape) {
		t.escape()
	}
}

// escape backs out of the innermost thing, and in the end opens the menu.
func (t *Table) escape() {
	switch {
	case t.dialog == moreDialog:
		t.dialog = noDialog
	case t.recall != nil:
		t.closeRecall()
	case t.hand.cancel():
	case t.options.Pause != nil:
		t.options.Pause()
	}
}

func (t *Table) heroesExtent() (r kit.Rect) {
	for _, hero := range t.stage.State.Heroes() {
		r = r.Union(view.Extent(hero.Base()))
	}
	return r
}

// surroundings is the revealed part of the board near the heroes.
func (t *Table) surroundings() kit.Rect {
	const near = 9
	r := t.heroesExtent()
	for _, hero := range t.stage.State.Heroes() {
		for at := range (board.Base{At: hero.At.Plus(board.Square{X: -near, Y: -near}), Side: 2*near + 1}).Squares() {
			if t.stage.State.Revealed(at) {
				r = r.Union(view.Span(at))
			}
		}
	}
	if r.Empty() {
		return view.Span(t.stage.State.Starts()...)
	}
	return r
}

// Close frees the table's pictures.
func (t *Table) Close() { t.scenery.Close() }

// SetPrefs applies settings that were changed elsewhere.
func (t *Table) SetPrefs(p Prefs) { t.options.Prefs, t.dirty = p, true }

func (t *Table) prefsChanged() {
	if t.options.PrefsChanged != nil {
		t.options.PrefsChanged(t.options.Prefs)
	}
}

func (t *Table) speed() float64 {
	if t.options.Speed <= 0 {
		return 1
	}
	return t.options.Speed
}

// Busy reports whether the table will go on by itself: it is animating, or the enemy is thinking.
func (t *Table) Busy() bool {
	switch {
	case t.framed && t.camera.Gliding() || t.hand.asked != nil:
		return true
	case !t.framed || t.dialog != noDialog:
		return false
	case t.recall != nil:
		return !t.recall.Settled()
	}
	return !t.stage.Settled() || !t.stage.Waiting() && (len(t.queue) > 0 || t.automatic() || t.endDue())
}

// Selected is the hero that the player has picked, or game.Nobody.
func (t *Table) Selected() game.FigureID { return t.hand.selected }

// SquareRect is where a square is in the window.
func (t *Table) SquareRect(at board.Square) kit.Rect { return t.camera.Rect(at.Base()) }

// BoardRect is the part of the window that no panel covers.
func (t *Table) BoardRect() kit.Rect { return t.layout.board }

// Reserve keeps a strip of some height free above the board, for the shell to draw in, and returns it.
// Call it before Frame. A height of 0 gives the room back.
func (t *Table) Reserve(u *kit.UI, height float64) kit.Rect {
	t.dirty = t.dirty || height != t.reserve
	t.reserve = height
	return arrange(u, len(t.stage.State.Party()), height).reserved
}

// LookAt moves the camera, if need be, to bring squares into view.
func (t *Table) LookAt(squares ...board.Square) { t.camera.Show(view.Span(squares...)) }

// Highlight marks squares on the board, in place of those marked before.
func (t *Table) Highlight(squares ...board.Square) { t.highlights, t.dirty = squares, true }

// SetOverlay switches an overlay on or off.
func (t *Table) SetOverlay(o Overlay, on bool) { t.overlays[o], t.dirty = on, true }
