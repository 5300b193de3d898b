// Package uitest drives the real window in tests. Each window runs in a process and on an X server
// of its own, and gets real key and pointer events. The test runs in that process, between ticks,
// and the game ticks only when the test lets it, so a slow machine changes nothing.
//
//	func TestRules(t *testing.T) {
//		uitest.NewPlayer(t).Play(nil, func(w *uitest.Window) {
//			w.Click("Rules")
//			w.Expect("Winning")
//		})
//	}
package uitest

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"unseen/internal/save"
	"unseen/internal/testenv"
	"unseen/internal/ui"
)

// The variables by which a test tells its own process which window to open, and for whom.
const (
	turnVariable = "UNSEEN_TEST_WINDOW"
	homeVariable = "UNSEEN_TEST_HOME"
)

// Player is someone with a folder of settings and saves, who may start the game several times.
// A test has one.
type Player struct {
	// Width and Height are the size of the window.
	Width, Height int
	// Home is the player's folder. Only what is in it passes from one Play to the next.
	Home string

	t         *testing.T
	plays     int
	installed []string
}

// NewPlayer is a new player, with the smallest desktop window.
func NewPlayer(t *testing.T) *Player {
	t.Helper()
	p := &Player{Width: 1024, Height: 640, Home: os.Getenv(homeVariable), t: t}
	p.Install("Xvfb", "xdotool")
	if p.Home == "" {
		p.Home = t.TempDir()
	}
	return p
}

// Install lets the game find some of the machine's programs.
func (p *Player) Install(programs ...string) {
	p.t.Helper()
	for _, name := range programs {
		p.installed = append(p.installed, testenv.Program(p.t, name))
	}
}

// Play starts the game with what launch returns, or at the menu if it is nil, and plays it. It does
// so by running the test again in a new process, so keep all the test's work inside the two functions.
// A new player's animation is at its fastest, and there is no sound.
func (p *Player) Play(launch func() ui.Launch, act func(w *Window)) {
	p.t.Helper()
	p.plays++
	switch os.Getenv(turnVariable) {
	case "":
		p.spawn()
	case strconv.Itoa(p.plays):
		if p.plays == 1 {
			settings := save.DefaultSettings()
			settings.Speed, settings.Volume = 4, 0
			if err := save.OpenStore().SaveSettings(settings); err != nil {
				p.t.Fatal(err)
			}
		}
		if launch == nil {
			launch = func() ui.Launch { return ui.Launch{} }
		}
		w := open(p.t, launch(), p.Width, p.Height)
		defer w.close()
		act(w)
	}
}

func (p *Player) spawn() {
	p.t.Helper()
	display, stop := p.startServer()
	defer stop()
	var pattern []string
	for name := range strings.SplitSeq(p.t.Name(), "/") {
		pattern = append(pattern, "^"+regexp.QuoteMeta(name)+"$")
	}
	test := exec.CommandContext(p.t.Context(), os.Args[0], "-test.v", "-test.timeout=9m",
		"-test.run="+strings.Join(pattern, "/"))
	test.Env = append(os.Environ(), "DISPLAY="+display, "UNSEEN_HOME="+p.Home, "HOME="+p.Home, "PATH="+p.programs(),
		homeVariable+"="+p.Home, turnVariable+"="+strconv.Itoa(p.plays))
	output, err := test.CombinedOutput()
	if err != nil {
		p.t.Fatalf("window %d: %v\n%s", p.plays, err, output)
	}
	p.t.Logf("window %d:\n%s", p.plays, output)
}

// programs is a folder with only those that a window needs, so that no machine opens a file dialog.
func (p *Player) programs() string {
	p.t.Helper()
	folder := p.t.TempDir()
	for _, program := range p.installed {
		if err := os.Symlink(program, filepath.Join(folder, filepath.Base(program))); err != nil {
			p.t.Fatal(err)
		}
	}
	return folder
}

// startServer starts an X server on a free display. Its keys do not repeat.
func (p *Player) startServer() (display string, stop func()) {
	p.t.Helper()
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-r",
		"-screen", "0", fmt.Sprintf("%dx%dx24", p.Width, p.Height))
	output, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		p.t.Fatal(err)
	}
	stop = func() {
		_ = server.Process.Signal(os.Interrupt) // it may be gone already
		_ = server.Wait()
	}
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		stop()
		p.t.Fatalf("Xvfb named no display: %v", err)
	}
	return ":" + strings.TrimSpace(number), stop
}
