package cli

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"unseen/game"
	"unseen/maps"
)

// plainMap writes a square of floor with a hero, an orc and some unknown properties.
func plainMap(tb testing.TB, side, properties int) string {
	tb.Helper()
	var tile, text bytes.Buffer
	floor := image.NewGray(image.Rect(0, 0, 16, 16))
	for i := range floor.Pix {
		floor.Pix[i] = byte(7 * i)
	}
	fmt.Fprintf(&text, `<map orientation="orthogonal" width="%d" height="%[1]d" tilewidth="16" tileheight="16"><properties>`, side)
	for i := range properties {
		fmt.Fprintf(&text, `<property name="p%d" value="1"/>`, i)
	}
	fmt.Fprintf(&text, `</properties><tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">
		<image source="t.png" width="16" height="16"/>
		<tile id="0"><properties><property name="terrain" value="floor"/></properties></tile></tileset>
		<layer name="ground" width="%d" height="%[1]d"><data encoding="csv">%s1</data></layer>
		<objectgroup name="pieces"><object id="1" class="hero" x="0" y="0" width="16" height="16"/>
		<object id="2" class="enemy" x="32" y="0" width="16" height="16">
		<properties><property name="kind" value="orc"/></properties></object></objectgroup></map>`,
		side, strings.Repeat("1,", side*side-1))
	dir := tb.TempDir()
	name := filepath.Join(dir, "m.tmx")
	for _, err := range []error{
		png.Encode(&tile, floor),
		os.WriteFile(filepath.Join(dir, "t.png"), tile.Bytes(), 0o644), os.WriteFile(name, text.Bytes(), 0o644),
	} {
		if err != nil {
			tb.Fatal(err)
		}
	}
	return name
}

func TestCheckCountsTheUnknownPropertiesPastAThousand(t *testing.T) {
	var out bytes.Buffer
	if code := Main([]string{"check", plainMap(t, 4, 1234)}, &out, &out); code != 0 {
		t.Fatalf("exit %d: %.300s", code, out.String())
	}
	if !strings.Contains(out.String(), "234 more classes and properties") {
		t.Errorf("the rest are not counted: %s", out.String()[max(0, out.Len()-300):])
	}
}

func TestAHugePNGHasThePicturesPixels(t *testing.T) {
	m, err := maps.Open(plainMap(t, 20, 0))
	if err != nil {
		t.Fatal(err)
	}
	want, err := m.Picture(game.Adventure{})
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	rows := 0
	if err := writeHugePNG(&file, want.(rowed), func(done int) { rows = done }); err != nil || rows != want.Bounds().Dy() {
		t.Fatalf("it told of %d rows, and gave %v", rows, err)
	}
	got, err := png.Decode(&file)
	if err != nil || got.Bounds() != want.Bounds() {
		t.Fatalf("it does not decode to a picture of %v: %v", want.Bounds(), err)
	}
	for i := range rows * rows {
		if x, y := i%rows, i/rows; got.At(x, y) != want.At(x, y) {
			t.Fatalf("the pixel at %d, %d is %v, want %v", x, y, got.At(x, y), want.At(x, y))
		}
	}
}

func benchmarkCommand(b *testing.B, name string, args ...string) {
	b.Helper()
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			if code := Main(args, io.Discard, io.Discard); code != 0 {
				b.Fatalf("exit %d", code)
			}
		}
	})
}

func BenchmarkCheckProperties(b *testing.B) {
	for _, properties := range []int{99_000, 990_000} {
		benchmarkCommand(b, fmt.Sprint(properties), "check", plainMap(b, 4, properties))
	}
}

func BenchmarkRender(b *testing.B) {
	for _, side := range []int{324, 1024} {
		benchmarkCommand(b, fmt.Sprint(side), "render", plainMap(b, side, 0), "-o", filepath.Join(b.TempDir(), "m.png"))
	}
}
