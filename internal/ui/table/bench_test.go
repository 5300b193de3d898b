package table_test

import (
	"fmt"
	"os"
	"runtime"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table"
)

// jobs is a game that runs what it is sent, since pictures can be read only from inside one.
type jobs chan func()

func (j jobs) Update() error            { (<-j)(); return nil }
func (jobs) Draw(*ebiten.Image)         {}
func (jobs) Layout(int, int) (int, int) { return 64, 64 }

var engine = sync.OnceValue(func() jobs {
	j := make(jobs)
	go func() {
		runtime.LockOSThread()
		panic(ebiten.RunGame(j))
	}()
	return j
})

func inGame(job func()) {
	done := make(chan struct{})
	engine() <- func() { job(); close(done) }
	<-done
}

// BenchmarkFrame paints the whole window at 1280×800 and waits for the pixels. Both maps have the
// same eight enemies near the heroes; the large one has 492 more. It needs a display:
//
//	xvfb-run go test -run '^$' -bench Frame ./internal/ui/table
func BenchmarkFrame(b *testing.B) {
	if os.Getenv("DISPLAY") == "" && runtime.GOOS == "linux" {
		b.Skip("there is no display")
	}
	for _, mode := range game.OverlordAI.Values() {
		for _, size := range []struct{ side, enemies int }{{32, 8}, {512, 500}} {
			var enemies []board.Square
			for i := range size.enemies {
				enemies = append(enemies, board.Square{X: 2 + i%4, Y: 2 + i/4})
				if i >= 8 {
					enemies[i] = board.Square{X: 45 + i%23*20, Y: 45 + i/23*20}
				}
			}
			session := hall(b, size.side, mode, enemies)
			b.Run(fmt.Sprintf("%s/%d", mode, size.side), func(b *testing.B) {
				shown, u := table.New(session.Game, session.Map, table.Options{SkipIntro: true}), kit.New()
				defer shown.Close()
				screen, pixel := ebiten.NewImage(1280, 800), make([]byte, 4*1280*800)
				frame := func() {
					u.Layout(1280, 800)
					u.Redraw()
					u.Draw(screen, shown)
					screen.ReadPixels(pixel)
				}
				inGame(frame)
				for b.Loop() {
					inGame(frame)
				}
			})
		}
	}
}
