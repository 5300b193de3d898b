package ui

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/ui/host"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/internal/ui/sound"
)

// Shell is the ebiten.Game: a stack of screens, and what they share.
type Shell struct {
	u        *sheet.UI
	store    *save.Store
	settings save.Settings
	layers   []layer
	// waits are polled on every tick, until each reports that it is over.
	waits    []func() bool
	previews map[string]*preview // of built-in adventures
	probe    probe
	// unkept is a session whose autosave has failed, of which the player has been told.
	unkept   *play.Session
	quitting bool
}

// A screen is a page of the menus, a dialog, or the table.
type screen interface{ frame(sh *Shell) }

// An updater is a screen with work to do on every tick while it is on top.
type updater interface{ update(sh *Shell) }

// A closer is a screen that holds pictures to free.
type closer interface{ close() }

type layer struct {
	name string
	screen
	dialog bool // lets the layer below show round it
}

// New is the game as Run plays it, for a caller that opens the window itself. Close it afterwards.
func New(launch Launch) *Shell {
	sh := &Shell{u: &sheet.UI{UI: kit.New()}, store: save.OpenStore(), previews: map[string]*preview{},
		probe: probe{tell: launch.Probe}}
	sh.u.OnClick = func() { sh.sound("click") }
	if host.Touchscreen() {
		sh.u.AssumeTouch()
	}
	var unread error
	sh.settings, unread = sh.store.Settings()
	sh.applySettings()
	sh.home()
	switch {
	case launch.Session != nil:
		resumed := launch.Session.Game != nil && len(launch.Session.Game.Log()) > 0
		sh.enter(launch.Session, entrance{watch: launch.Watch, story: true, kept: resumed})
	case launch.Unwalled != nil:
		sh.settleWalls(*launch.Unwalled, func(d play.Dungeon) {
			sh.embark(entrance{watch: launch.Watch, story: true}, func() (*play.Session, error) { return d.Begin(launch.Setup) })
		})
	}
	if unread != nil {
		sh.complain("Settings", unread)
	}
	if launch.Notice != "" {
		sh.tell("Unseen", sentence(launch.Notice))
	}
	return sh
}

// Close saves whatever the autosave has not caught up with.
func (sh *Shell) Close() {
	if p := sh.playing(); p != nil {
		p.autosave(sh)
	}
}

// Layout is never called, since there is LayoutF.
func (sh *Shell) Layout(width, height int) (int, int) { return width, height }

// LayoutF gives the game every pixel of the window.
func (sh *Shell) LayoutF(width, height float64) (float64, float64) { return sh.u.Layout(width, height) }

// Update runs one tick.
func (sh *Shell) Update() error {
	if files := ebiten.DroppedFiles(); files != nil {
		sh.openDropped(files)
	}
	sh.u.Update(scene{sh})
	if sh.quitting {
		return ebiten.Termination
	}
	return nil
}

// Draw paints the window if it is out of date.
func (sh *Shell) Draw(screen *ebiten.Image) { sh.probe.after(sh, sh.u.Draw(screen, scene{sh})) }

// scene is the shell as the kit sees it.
type scene struct{ *Shell }

func (s scene) Update(*kit.UI) {
	waits := s.waits
	s.waits = nil
	for _, over := range waits {
		if !over() {
			s.waits = append(s.waits, over)
		}
	}
	if top, ok := s.top().screen.(updater); ok {
		top.update(s.Shell)
	}
}

func (s scene) Frame(u *kit.UI) {
	first := len(s.layers) - 1
	for s.layers[first].dialog {
		first--
	}
	layout := func() {
		for _, l := range slices.Clone(s.layers[first:]) {
			l.frame(s.Shell)
		}
	}
	if _, atTable := s.top().screen.(*playing); atTable {
		layout() // the table has its own uses for the keys
	} else {
		s.u.Navigator.Frame(u, layout)
	}
	if u.Pressed(ebiten.KeyF11) {
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	}
}

func (sh *Shell) top() layer { return sh.layers[len(sh.layers)-1] }

func (sh *Shell) push(l layer) {
	sh.layers = append(sh.layers, l)
	sh.restacked()
}

func (sh *Shell) restacked() {
	sh.u.Navigator.Reset()
	sh.u.Redraw()
}

// show opens a page.
func (sh *Shell) show(name string, s screen) { sh.push(layer{name: name, screen: s}) }

// raise opens a dialog over what is showing.
func (sh *Shell) raise(name string, s screen) { sh.push(layer{name: name, screen: s, dialog: true}) }

// leave closes a screen wherever it is in the stack, and reports whether it was still there.
func (sh *Shell) leave(s screen) bool {
	i := slices.IndexFunc(sh.layers, func(l layer) bool { return l.screen == s })
	if i < 0 {
		return false
	}
	sh.layers = slices.Delete(sh.layers, i, i+1)
	if c, ok := s.(closer); ok {
		// The frame that closed it may not be over.
		sh.waits = append(sh.waits, func() bool { c.close(); return true })
	}
	sh.restacked()
	return true
}

// home closes everything, and shows the main menu.
func (sh *Shell) home() {
	sh.Close()
	for len(sh.layers) > 0 {
		sh.leave(sh.top().screen)
	}
	sh.show("menu", &mainMenu{})
}

// page paints a page for s, whose Back button closes it.
func (sh *Shell) page(s screen, title string, w, h float64) kit.Rect {
	inside, back := sh.u.Page(title, w, h)
	if back {
		sh.leave(s)
	}
	return inside
}

func (sh *Shell) sound(name string) { sound.Play(name, sh.settings.Volume) }

// await calls then, between frames, with the answer that comes on a channel.
func await[T any](sh *Shell, answer <-chan T, then func(T)) {
	sh.waits = append(sh.waits, func() bool {
		select {
		case value := <-answer:
			then(value)
			sh.u.Redraw()
			return true
		default:
			return false
		}
	})
}

// background does slow work without holding the window up, and awaits its result.
func background[T any](sh *Shell, work func() (T, error), then func(T, error)) {
	finish := make(chan func(), 1)
	go func() {
		value, err := work()
		finish <- func() { then(value, err) }
	}()
	await(sh, finish, func(f func()) { f() })
}

// patiently is background work that the player waits for, and may give up on.
func patiently[T any](sh *Shell, work func() (T, error), then func(T, error)) {
	wait := &waiting{since: sh.u.Now()}
	sh.raise("waiting", wait)
	background(sh, work, func(value T, err error) {
		if sh.leave(wait) {
			then(value, err)
		}
	})
}
