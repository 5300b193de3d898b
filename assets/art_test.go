package assets_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/xml"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"testing"

	"unseen/assets"
)

func ExampleSprite() {
	troll, ok := assets.Sprite("troll")
	fmt.Println(troll.Bounds().Size(), ok)
	// Output: (192,192) true
}

func TestUnknownArtIsRefused(t *testing.T) {
	for _, name := range []string{"", "nothing", "../tileset/dungeon", "skeleton.png"} {
		if picture, ok := assets.Sprite(name); ok || picture != nil {
			t.Errorf("Sprite(%q) was found", name)
		}
		if _, ok := assets.Sound(name); ok {
			t.Errorf("Sound(%q) was found", name)
		}
	}
}

func TestSoundsArePlainWAV(t *testing.T) {
	for _, name := range []string{"step", "dice", "blow", "miss", "shot", "spell", "door", "chest", "card", "fall", "alarm", "win", "lose", "click"} {
		wav, ok := assets.Sound(name)
		if !ok {
			t.Fatalf("no sound %q", name)
		}
		le := binary.LittleEndian
		got := fmt.Sprintln(string(wav[8:12]), le.Uint16(wav[22:]), le.Uint32(wav[24:]), le.Uint16(wav[34:]), string(wav[36:40]), le.Uint32(wav[40:]))
		if want := fmt.Sprintln("WAVE 1 22050 16 data", len(wav)-44); got != want {
			t.Errorf("%s has header %q, want %q", name, got, want)
		}
	}
}

func TestTilesetsFindTheirPictures(t *testing.T) {
	type picture struct {
		Source string `xml:"source,attr"`
		Width  int    `xml:"width,attr"`
		Height int    `xml:"height,attr"`
	}
	for _, name := range []string{"tileset/dungeon.tsx", "tileset/pieces.tsx"} {
		var set struct {
			Sheet  []picture `xml:"image"`
			Single []picture `xml:"tile>image"`
		}
		data, err := fs.ReadFile(assets.Files(), name)
		if err == nil {
			err = xml.Unmarshal(data, &set)
		}
		if err != nil || len(set.Sheet)+len(set.Single) == 0 {
			t.Fatalf("%s has no pictures: %v", name, err)
		}
		for _, want := range append(set.Sheet, set.Single...) {
			data, err := fs.ReadFile(assets.Files(), path.Join("tileset", want.Source))
			if err != nil {
				t.Fatal(err)
			}
			got, _, err := image.DecodeConfig(bytes.NewReader(data))
			if err != nil || got.Width != want.Width || got.Height != want.Height {
				t.Errorf("%s wants %v, got %d×%d: %v", name, want, got.Width, got.Height, err)
			}
		}
	}
}

// The browser downloads all of it before the game starts.
func TestArtFitsItsBudget(t *testing.T) {
	const budget = 675_000
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	for _, pattern := range []string{"sprites/*", "tileset/*", "sounds/*"} {
		files, _ := filepath.Glob(pattern)
		for _, file := range files {
			data, err := os.ReadFile(file)
			if err == nil {
				_, err = zip.Write(data)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	zip.Close()
	t.Log(packed.Len(), "bytes gzipped")
	if packed.Len() > budget {
		t.Errorf("over the budget of %d bytes", budget)
	}
}
