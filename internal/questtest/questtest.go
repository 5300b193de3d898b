// Package questtest is a very small campaign with content of its own, for tests.
package questtest

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"testing"
	"testing/fstest"
)

// The colours of the two pictures, which nothing else in the game has.
var (
	MillerColour = color.RGBA{1, 254, 3, 255}
	MoleColour   = color.RGBA{254, 1, 253, 255}
)

const campaign = `title = "The Mill"
intro = "The wheel has stopped."
ending = "The wheel turns again."

[[chapter]]
map = "yard.tmx"
story = "Something is digging."

[[chapter]]
map = "cellars/cellar.tmx"
story = """
The hole leads <b>down</b>."""
`

const folk = `[[kind]]
name = "miller"
side = "hero"
about = "Floury."
move = 6
fight = 9
armour = 5
training = ["stride", "apron"]
picture = "art/miller.png"

[[kind]]
name = "mole"
title = "Giant mole"
fight = 1
armour = 1
health = 1
picture = "../art/mole.png"

[[item]]
name = "apron"
boost = { move = 2 }
training = true
`

const room = `<map version="1.8" orientation="orthogonal" width="5" height="3" tilewidth="32" tileheight="32">
 <properties><property name="title" value="%s"/><property name="timer" value="0"/></properties>
 <objectgroup name="pieces">
  <object id="1" x="0" y="0" width="160" height="96">
   <properties><property name="terrain" value="floor"/></properties></object>
  <object id="2" type="hero" x="48" y="48"><properties><property name="kind" value="miller"/></properties></object>
  <object id="3" type="enemy" x="80" y="48"><properties><property name="kind" value="mole"/></properties></object>
 </objectgroup>
</map>`

// Picture is a square PNG of one colour.
func Picture(c color.Color, side int) string {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // a Buffer takes everything
	return file.String()
}

// Files is the campaign's folder, with some files added or replaced. An empty one is taken out.
// In each chapter a miller at [1, 1] stands beside a mole.
func Files(changes map[string]string) fstest.MapFS {
	own := map[string]string{
		"campaign.toml": campaign, "data/folk.toml": folk, "notes.txt": "not for players",
		"yard.tmx": fmt.Sprintf(room, "The Yard"), "cellars/cellar.tmx": fmt.Sprintf(room, "The Cellar"),
		"art/miller.png": Picture(MillerColour, 16), "art/mole.png": Picture(MoleColour, 16),
	}
	files := fstest.MapFS{}
	for _, set := range []map[string]string{own, changes} {
		for name, text := range set {
			files[name] = &fstest.MapFile{Data: []byte(text)}
			if text == "" {
				delete(files, name)
			}
		}
	}
	return files
}

// Write puts Files in a new folder.
func Write(t testing.TB, changes map[string]string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	if err := os.CopyFS(dir, Files(changes)); err != nil {
		t.Fatal(err)
	}
	return dir
}

// Shows reports whether a picture has a pixel of a colour.
func Shows(picture image.Image, c color.RGBA) bool {
	for y := picture.Bounds().Min.Y; y < picture.Bounds().Max.Y; y++ {
		for x := picture.Bounds().Min.X; x < picture.Bounds().Max.X; x++ {
			if color.RGBAModel.Convert(picture.At(x, y)) == c {
				return true
			}
		}
	}
	return false
}
