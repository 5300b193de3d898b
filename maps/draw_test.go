package maps_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"testing"
	"time"
)

// Faults that recur in other loaders. Each names a pixel and the pixel of the
// sheet that belongs there.
func TestKnownDrawingFaults(t *testing.T) {
	const external = `<tileset name="far" tilewidth="8" tileheight="8"><image source="art.png"/></tileset>`
	objects := func(inside string) string { return `<objectgroup name="things">` + inside + `</objectgroup>` }
	tests := []struct {
		name     string
		folder   files
		at, want image.Point
	}{
		{"an image lies beside its tileset", files{
			"map.tmx":     tmx(1, 1, `<tileset firstgid="1" source="set/far.tsx"/>`+layer("", "2")),
			"set/far.tsx": external, "set/art.png": sheet(16, 8), "art.png": encode(image.NewRGBA(image.Rect(0, 0, 16, 8))),
		}, image.Pt(1, 2), image.Pt(9, 2)},
		{"a tileset is used only by an object in a group", files{
			"map.tmx": tmx(1, 1, `<tileset firstgid="1" source="far.tsx"/><group>`+objects(`<object gid="2" y="8"/>`)+`</group>`),
			"far.tsx": external, "art.png": sheet(16, 8),
		}, image.Pt(1, 2), image.Pt(9, 2)},
		{"spacing without columns", small(1, 1, `<tileset firstgid="1" tilewidth="8" tileheight="8" spacing="4"><image source="sheet.png"/></tileset>`+
			layer("", "6")), image.Pt(0, 0), image.Pt(24, 12)},
		{"the diagonal flip", small(1, 1, tileset("")+layer("", "536870913")), image.Pt(5, 1), image.Pt(1, 5)},
		{"the diagonal flip comes first", small(1, 1, tileset("")+layer("", "2684354561")), image.Pt(7, 2), image.Pt(2, 0)},
		{"flip bits on a tile object", small(1, 1, tileset("")+objects(`<object gid="2147483650" y="8"/>`)), image.Pt(0, 3), image.Pt(15, 3)},
		{"a tile object stands on its y", small(1, 3, tileset("")+objects(`<object gid="1" y="16"/>`)), image.Pt(2, 8), image.Pt(2, 0)},
		{"an object layer lies under a later tile layer", small(1, 1, tileset("")+objects(`<object gid="1" y="8"/>`)+layer("", "2")), image.Pt(0, 0), image.Pt(8, 0)},
		{"and over an earlier one", small(1, 1, tileset("")+layer("", "2")+objects(`<object gid="1" y="8"/>`)), image.Pt(0, 0), image.Pt(0, 0)},
		{"a template brings a tileset that the map lacks", files{
			"map.tmx":     tmx(1, 1, objects(`<object template="t/thing.tx" y="8"/>`)),
			"t/thing.tx":  `<template><tileset firstgid="5" source="../set/far.tsx"/><object gid="6" width="8" height="8"/></template>`,
			"set/far.tsx": external, "set/art.png": sheet(16, 8),
		}, image.Pt(1, 2), image.Pt(9, 2)},
		{"a piece is not scenery", small(1, 1, tileset(`<tile id="0" type="Chest"/>`)+layer("", "2")+objects(`<object gid="1" y="8"/>`)), image.Pt(0, 0), image.Pt(8, 0)},
		{"a tile of a collection is part of an image", small(1, 1, `<tileset firstgid="1"><tile id="7" x="3" y="4" width="8" height="8"><image source="sheet.png"/></tile></tileset>`+
			layer("", "8")), image.Pt(1, 1), image.Pt(4, 5)},
		{"tiles are drawn at the size of the grid", small(1, 1, `<tileset firstgid="1" tilewidth="4" tileheight="4" tilerendersize="grid"><image source="sheet.png"/></tileset>`+
			layer("", "1")), image.Pt(7, 2), image.Pt(3, 1)},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if got, want := scenery(test.folder.open(t)).RGBAAt(test.at.X, test.at.Y), ink(test.want.X, test.want.Y); got != want {
				t.Errorf("pixel %v is %v, want %v", test.at, got, want)
			}
		})
	}
}

func TestTintWithAlphaFadesALayer(t *testing.T) {
	m := small(1, 1, tileset("")+layer(`tintcolor="#80ff0000"`, "2")).open(t)
	if got, want := scenery(m).RGBAAt(0, 0), (color.RGBA{16, 0, 0, 128}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestChunksMakeUpTheWholePicture(t *testing.T) {
	for _, path := range []string{"tiled-outside/orthogonal-outside.tmx", "tiled-perspective-walls/perspective_walls.tmx", "gotiled-tile-objects/test_render_objects.tmx"} {
		m, _ := openPublic(t, path)
		want := scenery(m)
		got := image.NewRGBA(want.Rect)
		draw.Draw(got, got.Rect, image.White, image.Point{}, draw.Src)
		w, h := m.Size()
		for y := 0; y < h; y += 3 {
			for x := 0; x < w; x += 2 {
				m.Draw(got.SubImage(m.Pixels(image.Rect(x, y, x+2, y+3))).(*image.RGBA), 0)
			}
		}
		if !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("%s differs when drawn in chunks", path)
		}
	}
}

func TestAnimation(t *testing.T) {
	const ms = time.Millisecond
	m := small(2, 1, tileset(`<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation></tile>`)+
		layer("", "1,4")).open(t)
	square := image.NewRGBA(m.Pixels(image.Rect(0, 0, 1, 1)))
	for _, step := range []struct {
		at, next time.Duration
		x        int
	}{{0, 100 * ms, 8}, {99 * ms, 100 * ms, 8}, {100 * ms, 150 * ms, 16}, {150 * ms, 250 * ms, 8}, {1620 * ms, 1650 * ms, 16}} {
		m.Draw(square, step.at)
		if next, _ := m.NextChange(square.Rect, step.at); square.RGBAAt(0, 0) != ink(step.x, 0) || next != step.next {
			t.Errorf("at %v the tile shows %v until %v, want %v until %v", step.at, square.RGBAAt(0, 0), next, ink(step.x, 0), step.next)
		}
	}
	if _, changes := m.NextChange(m.Pixels(image.Rect(1, 0, 2, 1)), 0); changes {
		t.Error("a still tile is said to change")
	}
}
