package ui_test

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"unseen/assets"
	"unseen/internal/position"
	"unseen/internal/tabletop"
	"unseen/internal/ui"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/uitest"
)

const movingVariable = "UNSEEN_MOVING_PICTURE"

const surrounded = `{"grid": [
 "#############",
 "#...........#",
 "#..o........#",
 ">.......o...+",
 "#...........#",
 "#....#......#",
 "#...........#",
 "########+####"],
 "figures": [
  {"id": "Ranger", "side": "hero", "kind": "ranger", "at": [5, 3], "facing": "E"},
  {"id": "Skeleton 1", "side": "enemy", "kind": "skeleton", "at": [2, 1], "facing": "S"},
  {"id": "Skeleton 2", "side": "enemy", "kind": "skeleton", "at": [10, 1], "facing": "W"},
  {"id": "Skeleton 3", "side": "enemy", "kind": "skeleton", "at": [2, 6], "facing": "N"},
  {"id": "Skeleton 4", "side": "enemy", "kind": "skeleton", "at": [10, 6], "facing": "W"}],
 "card": {"number": 4, "order": "surround", "threats": ["marksman"]}}`

// With movingVariable set to a file's path, this writes the README's moving picture there.
func TestASurroundIsRedrawnAsAHeroIsDragged(t *testing.T) {
	t.Parallel()
	player := uitest.NewPlayer(t)
	player.Width, player.Height = 1100, 620
	player.Play(func() ui.Launch {
		p := must(position.Read(strings.NewReader(surrounded), assets.Library()))
		return ui.Launch{Sandbox: &tabletop.Start{Position: p}}
	}, func(w *uitest.Window) {
		s := sandboxed{w, t}
		w.Settle()
		path := []kit.Point{s.at(5, 3), s.at(6, 3), s.at(7, 4), s.at(8, 4), s.at(7, 3), s.at(6, 2), s.at(5, 2),
			s.at(4, 3),
			s.at(5, 3)}
		var frames []*image.RGBA
		plans := map[string]bool{}
		w.Drag(func() {
			frames = append(frames, w.Picture())
			plans[strings.Join(s.answer().Sentences(), " ")] = true
		}, path...)
		if len(plans) < len(path)/2 {
			t.Errorf("there were only %d plans", len(plans))
		}
		if file := os.Getenv(movingVariable); file != "" {
			writeGIF(t, file, frames)
		}
	})
}

// writeGIF keeps of each frame only what has changed.
func writeGIF(t *testing.T, name string, frames []*image.RGBA) {
	const hundredths, unchanged = 110, 0
	palette := append(color.Palette{color.Transparent}, commonest(frames, 255)...)
	moving := gif.GIF{}
	var shown []uint8
	for _, frame := range frames {
		paletted := image.NewPaletted(frame.Rect, palette)
		draw.Draw(paletted, frame.Rect, frame, image.Point{}, draw.Src)
		whole := slices.Clone(paletted.Pix)
		for i, was := range shown {
			if was == whole[i] {
				paletted.Pix[i] = unchanged
			}
		}
		shown = whole
		moving.Image, moving.Delay = append(moving.Image, paletted), append(moving.Delay, hundredths)
	}
	file := must(os.Create(name))
	if err := cmp.Or(gif.EncodeAll(file, &moving), file.Close()); err != nil {
		t.Fatal(err)
	}
}

// commonest picks colours by how much of the frames they cover, each some way from those before it.
func commonest(frames []*image.RGBA, most int) (palette color.Palette) {
	counts := map[color.RGBA]int{}
	for _, frame := range frames {
		for pixel := range slices.Chunk(frame.Pix, 4) {
			counts[color.RGBA{pixel[0] | 3, pixel[1] | 3, pixel[2] | 3, 0xff}]++
		}
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], slices.Compare([]uint8{a.R, a.G, a.B}, []uint8{b.R, b.G, b.B}))
	})
	for _, c := range colours {
		spacing := 6 + len(palette)/14
		near := func(other color.Color) bool {
			o := other.(color.RGBA)
			apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
			return max(apart(c.R, o.R), apart(c.G, o.G), apart(c.B, o.B)) < spacing
		}
		if len(palette) < most && !slices.ContainsFunc(palette, near) {
			palette = append(palette, c)
		}
	}
	return palette
}
