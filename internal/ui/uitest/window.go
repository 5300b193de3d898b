package uitest

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/board"
	"unseen/internal/ui"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table"
)

// patience is how long a wait lasts before the test is failed as stuck.
const patience = time.Minute

// Window is the running game. Between its methods the game stands still, so the test may read
// anything of the Shell.
type Window struct {
	*ui.Shell
	t *testing.T

	// The test and Ebitengine's loop take turns: each waits on one of these while the other runs.
	toLoop, toTest chan struct{}
	failed         chan error
	paint          bool
	painted        *table.Table // in the last frame
	screen         *ebiten.Image
}

// loop is the Window as Ebitengine sees it. The test does the shell's updating.
type loop struct{ w *Window }

func (l loop) Update() error {
	l.w.toTest <- struct{}{}
	<-l.w.toLoop
	return nil
}

func (l loop) Draw(screen *ebiten.Image) {
	l.w.screen = screen
	if l.w.paint {
		l.w.paint = false
		l.w.Draw(screen)
	}
}

func (l loop) Layout(width, height int) (int, int) { return width, height }

func (l loop) LayoutF(width, height float64) (float64, float64) { return l.w.LayoutF(width, height) }

func open(t *testing.T, launch ui.Launch, width, height int) *Window {
	w := &Window{Shell: ui.New(launch), t: t,
		toLoop: make(chan struct{}), toTest: make(chan struct{}), failed: make(chan error, 1)}
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowPosition(0, 0)
	ebiten.SetWindowDecorated(false)
	go func() {
		runtime.LockOSThread()
		w.failed <- ebiten.RunGame(loop{w})
	}()
	w.awaitLoop()
	w.Settle()
	return w
}

func (w *Window) close() {
	if w.t.Failed() {
		w.Shot("failed")
	}
	w.Close()
}

func (w *Window) awaitLoop() {
	select {
	case <-w.toTest:
	case err := <-w.failed:
		w.t.Fatalf("the window closed: %v", err)
	}
}

// poll lets Ebitengine fetch the input that has arrived, without the game moving.
func (w *Window) poll() {
	w.toLoop <- struct{}{}
	w.awaitLoop()
}

func (w *Window) until(what string, done func() bool, step func()) {
	w.t.Helper()
	for deadline := time.Now().Add(patience); !done(); step() {
		if time.Now().After(deadline) {
			w.t.Fatalf("gave up waiting for %s on the screen %q, which says %q", what, w.Screen(), w.Kit().Texts())
		}
	}
}

// Tick runs the game for some ticks, without painting it.
func (w *Window) Tick(ticks int) {
	w.t.Helper()
	for range ticks {
		if err := w.Update(); err != nil {
			w.t.Fatalf("the game ended: %v", err)
		}
	}
}

// Paint brings the picture, and the kit's record of its widgets and texts, up to date.
func (w *Window) Paint() {
	w.Kit().Redraw()
	w.paint, w.painted = true, w.Table()
	w.until("a frame", func() bool { return !w.paint }, w.poll)
}

// Until runs the game until something holds, and paints it.
func (w *Window) Until(what string, done func() bool) {
	w.t.Helper()
	w.until(what, done, func() {
		w.Tick(1)
		if w.Table() != w.painted {
			w.Paint() // a table waits for its first frame
		}
		time.Sleep(20 * time.Microsecond) // for the AI and other work in the background
	})
	w.Paint()
}

// Settle runs the game until it waits for the player.
func (w *Window) Settle() {
	w.t.Helper()
	const restingTicks = 30 // enough for the camera to come to rest
	for settled := false; !settled; settled = w.Idle() {
		rested := 0
		w.Until("the game to settle", func() bool {
			rested++
			if !w.Idle() {
				rested = 0
			}
			return rested > restingTicks
		})
	}
}

// send has xdotool make an event, and gives the game the one tick in which it arrives.
func (w *Window) send(arrived func() bool, args ...string) {
	w.t.Helper()
	if output, err := exec.Command("xdotool", args...).CombinedOutput(); err != nil {
		w.t.Fatalf("xdotool %q: %v: %s", args, err, output)
	}
	w.until(fmt.Sprint(args), arrived, w.poll)
	w.Tick(1)
	w.poll()
}

// Hover moves the pointer to a point in the kit's units.
func (w *Window) Hover(p kit.Point) {
	w.t.Helper()
	to := image.Pt(int(p.X*w.Kit().Scale()), int(p.Y*w.Kit().Scale()))
	if !w.Kit().Bounds().Contains(p) {
		w.t.Fatalf("%v is outside the window", p)
	}
	w.send(func() bool { return image.Pt(ebiten.CursorPosition()) == to },
		"mousemove", strconv.Itoa(to.X), strconv.Itoa(to.Y))
}

// Tap clicks at a point and does not Settle, so that what follows can be watched.
func (w *Window) Tap(p kit.Point) {
	w.t.Helper()
	down := func() bool { return ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) }
	w.Hover(p)
	w.send(down, "mousedown", "1")
	w.send(func() bool { return !down() }, "mouseup", "1")
}

// Drag presses at the first point, calls each as the pointer gets to each later one, lets go at the last, and settles.
func (w *Window) Drag(each func(), points ...kit.Point) {
	w.t.Helper()
	down := func() bool { return ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) }
	w.Hover(points[0])
	w.send(down, "mousedown", "1")
	for _, p := range points[1:] {
		w.Hover(p)
		w.Settle()
		each()
	}
	w.send(func() bool { return !down() }, "mouseup", "1")
	w.Settle()
}

// ClickAt clicks at a point, and settles.
func (w *Window) ClickAt(p kit.Point) {
	w.t.Helper()
	w.Tap(p)
	w.Settle()
}

// Find is the topmost enabled widget with a label.
func (w *Window) Find(label string) (kit.Rect, bool) {
	for _, region := range slices.Backward(w.Kit().Regions()) {
		if region.Label == label && region.Enabled {
			return region.Rect, true
		}
	}
	return kit.Rect{}, false
}

// Click clicks the widget with a label, and settles.
func (w *Window) Click(label string) {
	w.t.Helper()
	r, ok := w.Find(label)
	if !ok {
		w.t.Fatalf("the screen %q has no %q to click; it says %q", w.Screen(), label, w.Kit().Texts())
	}
	w.ClickAt(r.Centre())
}

// Square brings a square of the table into view, and returns its middle.
func (w *Window) Square(at board.Square) kit.Point {
	w.t.Helper()
	w.Table().LookAt(at)
	for before := (kit.Rect{}); before != w.Table().SquareRect(at); w.Settle() {
		before = w.Table().SquareRect(at)
	}
	return w.Table().SquareRect(at).Centre()
}

// ClickSquare clicks a square of the table, and settles.
func (w *Window) ClickSquare(at board.Square) {
	w.t.Helper()
	w.ClickAt(w.Square(at))
}

var keysyms = map[ebiten.Key]string{ebiten.KeyEnter: "Return", ebiten.KeySpace: "space",
	ebiten.KeyBackspace: "BackSpace", ebiten.KeyControl: "Control_L",
	ebiten.KeyPeriod: "period", ebiten.KeyPageUp: "Prior", ebiten.KeyPageDown: "Next"}

// Stroke presses and releases a key, and does not Settle.
func (w *Window) Stroke(key ebiten.Key) {
	w.t.Helper()
	w.Holding(key, func() {})
}

// Holding does something while a key is down.
func (w *Window) Holding(key ebiten.Key, meanwhile func()) {
	w.t.Helper()
	name, special := keysyms[key]
	if !special {
		name = strings.TrimPrefix(strings.TrimPrefix(key.String(), "Arrow"), "Digit")
		if len(name) == 1 {
			name = strings.ToLower(name)
		}
	}
	// A lone digit would be taken for a key code.
	if name[0] >= '0' && name[0] <= '9' {
		name = fmt.Sprintf("0x%x", name[0])
	}
	w.send(func() bool { return ebiten.IsKeyPressed(key) }, "keydown", "--delay", "0", name)
	meanwhile()
	w.send(func() bool { return !ebiten.IsKeyPressed(key) }, "keyup", "--delay", "0", name)
}

// Press strokes each key in turn, and settles.
func (w *Window) Press(keys ...ebiten.Key) {
	w.t.Helper()
	for _, key := range keys {
		w.Stroke(key)
	}
	w.Settle()
}

// Says reports whether some text of the last frame contains a phrase.
func (w *Window) Says(phrase string) bool {
	return slices.ContainsFunc(w.Kit().Texts(), func(text string) bool { return strings.Contains(text, phrase) })
}

// UntilSays runs the game until it Says a phrase, and settles.
func (w *Window) UntilSays(phrase string) {
	w.t.Helper()
	w.until(phrase, func() bool { return w.Says(phrase) }, w.Settle)
}

// Expect fails the test unless the last frame Says every phrase.
func (w *Window) Expect(phrases ...string) {
	w.t.Helper()
	for _, phrase := range phrases {
		if !w.Says(phrase) {
			w.t.Fatalf("the screen %q does not say %q; it says %q", w.Screen(), phrase, w.Kit().Texts())
		}
	}
}

// Picture paints the window and returns its pixels.
func (w *Window) Picture() *image.RGBA {
	w.Paint()
	picture := image.NewRGBA(w.screen.Bounds())
	w.screen.ReadPixels(picture.Pix)
	return picture
}

// Shot writes the Picture into the folder that UNSEEN_SHOTS names, if it names one.
func (w *Window) Shot(name string) {
	w.t.Helper()
	folder := os.Getenv("UNSEEN_SHOTS")
	if folder == "" {
		return
	}
	file, err := os.Create(filepath.Join(folder, name+".png"))
	if err == nil {
		defer file.Close()
		err = png.Encode(file, w.Picture())
	}
	if err != nil {
		w.t.Error(err)
	}
}
