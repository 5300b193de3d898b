package maps_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"unseen/internal/testenv"
	"unseen/maps"
)

// files are the contents of a folder, by path.
type files map[string]string

func (f files) fs() fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, data := range f {
		fsys[name] = &fstest.MapFile{Data: []byte(data)}
	}
	return fsys
}

func (f files) write(t testing.TB) (dir string) {
	t.Helper()
	dir = t.TempDir()
	must(t, os.CopyFS(dir, f.fs()))
	return dir
}

func (f files) open(t testing.TB) *maps.Map {
	t.Helper()
	m, err := maps.OpenFS(f.fs(), ".")
	must(t, err)
	return m
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mentions(t testing.TB, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error; want one that mentions %q", parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("the error %q does not mention %q", err, part)
		}
	}
}

// ink is the colour of a pixel of a sheet: no two are alike.
func ink(x, y int) color.RGBA {
	return color.RGBA{uint8(x * 4), uint8(y * 4), uint8(200 - x - y), 0xff}
}

// sheet is a PNG of ink, up to 64 pixels each way.
func sheet(w, h int) string {
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	for i := range w * h {
		img.SetRGBA(i%w, i/w, ink(i%w, i/w))
	}
	return encode(img)
}

func encode(img image.Image) string {
	var buf bytes.Buffer
	if err := png.Encode(&buf, img); err != nil {
		panic(err)
	}
	return buf.String()
}

// tileset has 16 tiles of 8 pixels, on sheet.png.
func tileset(inside string) string {
	return `<tileset firstgid="1" name="stone" tilewidth="8" tileheight="8"><image source="sheet.png" width="32" height="32"/>` + inside + `</tileset>`
}

func tmx(w, h int, inside string) string {
	return fmt.Sprintf(`<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="%d" height="%d" tilewidth="8" tileheight="8">
%s
</map>`, w, h, inside)
}

// small is a folder with a map of 8-pixel squares and sheet.png.
func small(w, h int, inside string) files {
	return files{"map.tmx": tmx(w, h, inside), "sheet.png": sheet(32, 32)}
}

// layer is a tile layer with a row of cells in each string.
func layer(attrs string, rows ...string) string {
	return fmt.Sprintf("<layer %s width=\"%d\" height=\"%d\"><data encoding=\"csv\">\n%s\n</data></layer>",
		attrs, strings.Count(rows[0], ",")+1, len(rows), strings.Join(rows, ",\n"))
}

// props are properties from name=value pairs.
func props(pairs ...string) string {
	text := "<properties>"
	for _, pair := range pairs {
		name, value, _ := strings.Cut(pair, "=")
		text += fmt.Sprintf(`<property name="%s" value="%s"/>`, name, value)
	}
	return text + "</properties>"
}

func scenery(m *maps.Map) *image.RGBA {
	w, h := m.Size()
	img := image.NewRGBA(m.Pixels(image.Rect(0, 0, w, h)))
	m.Draw(img, 0)
	return img
}

// runTiled runs tiled or tmxrasterizer with no display and no settings.
func runTiled(t testing.TB, program string, args ...string) {
	t.Helper()
	cmd := exec.Command(testenv.Program(t, program), args...)
	home := t.TempDir()
	cmd.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_RUNTIME_DIR="+home)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, out)
	}
}

// publicMaps are the maps in the shared test data, with the walls that each needs named.
var publicMaps = []struct{ path, walls string }{
	{"kenney-tiny-dungeon/Tiled/sampleMap.tmx", "1-30,37-41,58-60"},
	{"dawnlike-dungeon/Examples/Dungeon.tmx", ""},
	{"dungeons-of-lua/dungeon.tmx", ""},
	{"tetraforce-dungeon/maps/dungeon.tmx", ""},
	{"stolen-crown-dungeon/tmx/dungeon.tmx", ""},
	{"phaser-dungeon/tilemaps/demo.tmx", "Stuff"},
	{"phaser-industrial-json/tilemaps/platformer.json", ""},
	{"tiled-perspective-walls/perspective_walls.tmx", ""},
	{"tiled-outside/orthogonal-outside.tmx", "Fringe"},
	{"rs-templates/templates/example.tmx", ""},
	{"rs-infinite/tiled_base64_zlib_infinite.tmx", "Overlay"},
	{"rs-zstd/tiled_base64_zstandard.tmx", "none"},
	{"rs-groups/tiled_group_layers.tmx", "none"},
	{"gotiled-tile-objects/test_render_objects.tmx", "none"},
}

func openPublic(t testing.TB, path string) (m *maps.Map, file string) {
	t.Helper()
	file = filepath.Join(testenv.Shared(t, "tiled"), path)
	m, err := maps.Open(file)
	must(t, err)
	return m, file
}
