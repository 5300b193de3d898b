// Package ui is the game's window: the menus, and the shell that leads from them to the table.
package ui

import (
	"errors"
	"fmt"
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/ai"
	"unseen/assets"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/tabletop"
	"unseen/internal/ui/host"
)

// Launch says what the window opens on. The zero Launch is the main menu.
type Launch struct {
	// Session is a game, or a campaign, to go straight into.
	Session *play.Session
	// Unwalled is a dungeon whose walls the player must mark before it begins with Setup.
	Unwalled *play.Dungeon
	Setup    game.Setup
	// Opened is the quest that the game is from, to put on the shelf.
	Opened *Opened
	// Download is the path of a quest on the site, to open with the terms of Setup.
	Download string
	// Sandbox opens that on a position or, if it has none, on the last.
	Sandbox *tabletop.Start
	// Watch lets Bot play that game.
	Watch bool
	Bot   ai.Bot
	// Notice is a sentence to show first.
	Notice string
	// Probe, if set, is given a Report as JSON whenever it changes.
	Probe func(report []byte)
}

var errNoDisplay = errors.New(
	"there is no display with OpenGL to open the window on, but the other commands work without one")

// Run opens the window, and returns when it is closed.
func Run(launch Launch) error {
	ebiten.SetWindowTitle("Unseen")
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetWindowSizeLimits(320, 320, -1, -1)
	ebiten.SetWindowSize(windowSize())
	if icon, ok := assets.Sprite("app-icon"); ok {
		ebiten.SetWindowIcon([]image.Image{icon})
	}
	sh := New(launch)
	defer sh.Close()
	ebiten.SetFullscreen(sh.settings.FullScreen && !host.Browser)
	if err := ebiten.RunGame(sh); err != nil {
		if sh.Kit().Now() == 0 {
			return errNoDisplay
		}
		cause, _, _ := strings.Cut(err.Error(), "\n")
		return fmt.Errorf("the window failed: %s", cause)
	}
	return nil
}

// windowSize is roomy, but leaves some of a small screen free.
func windowSize() (width, height int) {
	width, height = 1360, 820
	if monitor := ebiten.Monitor(); monitor != nil {
		if w, h := monitor.Size(); w > 0 && h > 0 {
			return min(max(width, w*2/3), w*19/20), min(max(height, h*2/3), h*9/10)
		}
	}
	return width, height
}
