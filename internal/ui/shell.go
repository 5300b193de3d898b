package ui

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/ui/host"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/maps"
)

// Shell is the ebiten.Game: a stack of screens, and what they share.
type Shell struct {
	desk
	layers []layer
	// waits are polled on every tick, until each reports that it is over.
	waits     []func() bool
	probe     probe
	paintedAt time.Duration
	// stale is a page that may show what is no longer so: it has been covered, or the window has
	// been in the background.
	stale    bool
	focused  bool
	quitting bool
}

// A screen is a page of the menus, a dialog, or the table.
type screen interface{ frame(d *desk) route }

// An updater is a screen with work to do on every tick while it is on top.
type updater interface{ update(d *desk) route }

// A refresher is a page that shows what another screen, or another window, may change.
type refresher interface{ refresh(d *desk) }

// A troupe is a screen of a dungeon, which may have its own pictures for it and the screens above.
type troupe interface{ cast() *maps.Map }

// A closer is a screen that holds pictures to free.
type closer interface{ close() }

// New is the game as Run plays it, for a caller that opens the window itself. Close it afterwards.
func New(launch Launch) *Shell { return newShell(launch, save.OpenStore(), assets.Library()) }

func newShell(launch Launch, store *save.Store, library *game.Library) *Shell {
	sh := &Shell{probe: probe{tell: launch.Probe}}
	sh.desk = desk{u: &sheet.UI{UI: kit.New()}, store: store, keeper: keeper{store: store}, library: library,
		previews: map[string]*preview{}}
	sh.u.OnClick = func() { sh.sound("click") }
	if host.Touchscreen() {
		sh.u.AssumeTouch()
	}
	unread := sh.readSettings()
	sh.home()
	sh.follow(nil, steps{
		sh.opening(launch),
		complain("Settings", unread),
		complain("Earlier games", store.MoveFault()),
	})
	if launch.Opened != nil {
		sh.follow(nil, sh.shelve(*launch.Opened))
	}
	if launch.Notice != "" {
		sh.follow(nil, tell("Unseen", sentence(launch.Notice)))
	}
	sh.refreshPage()
	return sh
}

// opening is the route to the game that a launch names, if it names one.
func (sh *Shell) opening(launch Launch) route {
	how := entrance{watch: launch.Watch, bot: launch.Bot, story: true}
	switch {
	case launch.Session != nil:
		sh.store.Prepare(launch.Session)
		return steps{toSession{launch.Session, how}, launch.prologue()}
	case launch.Sandbox != nil:
		return toSandbox{launch.Sandbox}
	case launch.Download != "":
		return sh.download(launch.Download, &launch.Setup, host.DropLink)
	case launch.Unwalled != nil:
		return sh.settleWalls(*launch.Unwalled, func(d play.Dungeon) route {
			return sh.embark(how, func() (*play.Session, error) { return d.Begin(launch.Setup) })
		})
	}
	return nil
}

// prologue tells the story of a campaign that begins without the page of its terms.
func (l Launch) prologue() route {
	if l.Opened == nil || l.Opened.Tale == nil || prologue(l.Opened.Tale) == "" {
		return nil
	}
	return tell(l.Opened.Tale.Title, prologue(l.Opened.Tale))
}

// Close saves whatever the autosave has not caught up with.
func (sh *Shell) Close() { sh.flush() }

// flush brings the autosave up to date, even if it has been failing, and gives any news of that.
func (sh *Shell) flush() route {
	if page := sh.sandbox(); page != nil {
		page.autosave(&sh.desk)
	}
	for _, l := range sh.layers {
		if p, ok := l.screen.(*playing); ok && p.unsaved {
			return p.autosave(&sh.desk)
		}
	}
	return sh.keeper.retry()
}

// playing is the topmost table, or nil.
func (sh *Shell) playing() *playing { return topmost[*playing](sh) }

// sandbox is the sandbox's page, or nil.
func (sh *Shell) sandbox() *sandboxPage { return topmost[*sandboxPage](sh) }

func topmost[T screen](sh *Shell) (found T) {
	for _, l := range sh.layers {
		if s, ok := l.screen.(T); ok {
			found = s
		}
	}
	return found
}

// cast is the pictures of the topmost dungeon, or nil.
func (sh *Shell) cast() kit.Cast {
	for _, l := range slices.Backward(sh.layers) {
		if _, ownFigures := l.screen.(*sandboxPage); ownFigures {
			break
		}
		if t, ok := l.screen.(troupe); ok && t.cast() != nil {
			return t.cast()
		}
	}
	return nil
}

// libraryInUse is that of the game on the table, if there is one.
func (sh *Shell) libraryInUse() *game.Library {
	if p := sh.playing(); p != nil {
		return p.session.Game.State().Library()
	}
	return sh.library
}

// Layout is never called, since there is LayoutF.
func (sh *Shell) Layout(width, height int) (int, int) { return width, height }

// LayoutF gives the game every pixel of the window.
func (sh *Shell) LayoutF(width, height float64) (float64, float64) { return sh.u.Layout(width, height) }

// Update runs one tick.
func (sh *Shell) Update() error {
	if files := ebiten.DroppedFiles(); files != nil {
		sh.follow(nil, sh.open(dropped(files)))
	}
	if ebiten.IsWindowBeingClosed() {
		sh.follow(nil, toQuit)
	}
	focused := ebiten.IsFocused()
	sh.stale = sh.stale || focused && !sh.focused
	sh.focused = focused
	sh.u.Update(scene{sh})
	host.WarnOnLeaving(sh.keeper.unkept != nil)
	if sh.drowsy() {
		host.Doze()
	}
	if sh.quitting {
		return ebiten.Termination
	}
	return nil
}

// Draw paints the window if it is out of date.
func (sh *Shell) Draw(screen *ebiten.Image) {
	painted := sh.u.Draw(screen, scene{sh})
	if painted {
		sh.paintedAt = sh.u.Now()
	}
	sh.probe.after(sh, painted)
}

// drowsy reports whether the window has been still for a while, and nothing is counting ticks.
func (sh *Shell) drowsy() bool {
	const while = 3 * time.Second
	p, atTable := sh.top().screen.(*playing)
	return sh.u.Now()-sh.paintedAt > while && sh.Idle() && (!atTable || !p.table.Fading())
}

func (sh *Shell) refreshPage() {
	if page, ok := sh.showing()[0].screen.(refresher); ok && sh.stale {
		page.refresh(&sh.desk)
		sh.u.Redraw()
	}
	sh.stale = false
}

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
	top := s.top().screen
	if u, ok := top.(updater); ok {
		s.follow(top, u.update(&s.desk))
	}
	s.refreshPage()
}

func (s scene) Frame(u *kit.UI) {
	u.SetCast(s.cast())
	layout := func() {
		for _, l := range s.showing() {
			s.follow(l.screen, l.frame(&s.desk))
		}
	}
	if _, atTable := s.top().screen.(*playing); atTable {
		s.u.Navigator.Visit(u, layout)
	} else {
		s.u.Navigator.Frame(u, layout)
	}
	if u.Pressed(ebiten.KeyF11) {
		s.fillScreen(!ebiten.IsFullscreen())
		_ = s.keepSettings() // the page of settings shows the fault
	}
}
