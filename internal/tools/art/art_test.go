package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"io/fs"
	"math"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var committed = os.DirFS("../../../assets")

// Processors round differently, which can shift a picture's palette or a sample by a level.
const (
	pictureTolerance = 0.02 // of full scale, averaged over any block
	soundTolerance   = 256
	blockSize        = 16
)

func TestCommittedFilesAreCurrent(t *testing.T) {
	for _, a := range catalogue() {
		t.Run(a.path, func(t *testing.T) {
			t.Parallel()
			made, err := a.build()
			if err != nil {
				t.Fatal(err)
			}
			kept, err := fs.ReadFile(committed, a.path)
			if err != nil {
				t.Fatal(err)
			}
			if !alike(t, path.Ext(a.path), made, kept) {
				t.Error("out of date: go run ./internal/tools/art")
			}
		})
	}
}

func TestChangedFilesAreNoticed(t *testing.T) {
	for _, pair := range [][2]string{
		{"sprites/card-attack.png", "sprites/card-pin.png"},
		{"sprites/icon-armour.png", "sprites/icon-brace.png"},
		{"sounds/win.wav", "sounds/lose.wav"},
	} {
		a, errA := fs.ReadFile(committed, pair[0])
		b, errB := fs.ReadFile(committed, pair[1])
		if errA != nil || errB != nil || alike(t, path.Ext(pair[0]), a, b) {
			t.Errorf("%v not told apart: %v, %v", pair, errA, errB)
		}
	}
}

func TestEveryFileHasASource(t *testing.T) {
	all := catalogue()
	for _, folder := range []string{"sprites", "tileset", "sounds"} {
		files, err := fs.ReadDir(committed, folder)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			name := path.Join(folder, file.Name())
			if !slices.ContainsFunc(all, func(a asset) bool { return a.path == name }) {
				t.Errorf("the program does not make %s", name)
			}
		}
	}
}

// Maps store tile ids, so each id in testdata must keep its tile.
func TestTileIDsHold(t *testing.T) {
	promised, err := os.ReadFile("testdata/tile-ids.txt")
	if err != nil {
		t.Fatal(err)
	}
	current := map[string]string{}
	for _, tile := range tiles() {
		id := strconv.Itoa(tile.id)
		if other, taken := current[id]; taken {
			t.Errorf("%s and %s share id %s", other, tile.name, id)
		}
		current[id] = tile.name
	}
	for pair := range strings.FieldsSeq(string(promised)) {
		if id, name, _ := strings.Cut(pair, "="); current[id] != name {
			t.Errorf("tile %s is %q, but maps expect %q", id, current[id], name)
		}
	}
}

func alike(t *testing.T, extension string, a, b []byte) bool {
	switch extension {
	case ".png":
		return bytes.Equal(a, b) || picturesAlike(decode(t, a), decode(t, b))
	case ".wav":
		return soundsAlike(a, b)
	}
	return bytes.Equal(a, bytes.ReplaceAll(b, []byte("\r\n"), []byte("\n")))
}

func decode(t *testing.T, data []byte) image.Image {
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func picturesAlike(a, b image.Image) bool {
	if a.Bounds() != b.Bounds() {
		return false
	}
	drift := map[image.Point]float64{}
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			r1, g1, b1, a1 := a.At(x, y).RGBA()
			r2, g2, b2, a2 := b.At(x, y).RGBA()
			block := image.Pt(x, y).Div(blockSize)
			for _, channel := range [][2]uint32{{r1, r2}, {g1, g2}, {b1, b2}, {a1, a2}} {
				drift[block] += math.Abs(float64(channel[0])-float64(channel[1])) / (4 * 0xffff * blockSize * blockSize)
			}
			if drift[block] > pictureTolerance {
				return false
			}
		}
	}
	return true
}

func soundsAlike(a, b []byte) bool {
	const header = 44
	if len(a) != len(b) || !bytes.Equal(a[:header], b[:header]) {
		return false
	}
	for i := header; i < len(a); i += 2 {
		if math.Abs(float64(int16(binary.LittleEndian.Uint16(a[i:])))-float64(int16(binary.LittleEndian.Uint16(b[i:])))) > soundTolerance {
			return false
		}
	}
	return true
}
