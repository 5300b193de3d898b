package maps_test

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"unseen/internal/testenv"
	"unseen/maps"
)

// rasterize is Tiled's own picture of a map, without the named layers.
func rasterize(t *testing.T, file string, hide ...string) image.Image {
	t.Helper()
	out := filepath.Join(t.TempDir(), "tiled.png")
	args := []string{"--no-smoothing"}
	for _, name := range hide {
		args = append(args, "--hide-layer", name)
	}
	runTiled(t, "tmxrasterizer", append(args, file, out)...)
	f, err := os.Open(out)
	must(t, err)
	defer f.Close()
	img, err := png.Decode(f)
	must(t, err)
	return img
}

// likeness is the percentage of pixels in which no channel differs by more than slack.
func likeness(t *testing.T, got, want image.Image, slack int) float64 {
	t.Helper()
	size := want.Bounds().Size()
	if got.Bounds().Size() != size {
		t.Fatalf("the picture is %v, and Tiled's %v", got.Bounds().Size(), size)
	}
	near := func(a, b uint32) bool { return max(a>>8, b>>8)-min(a>>8, b>>8) <= uint32(slack) }
	same, from := 0, got.Bounds().Min
	for i := range size.X * size.Y {
		r, g, b, a := got.At(from.X+i%size.X, from.Y+i/size.X).RGBA()
		wr, wg, wb, wa := want.At(i%size.X, i/size.X).RGBA()
		if near(r, wr) && near(g, wg) && near(b, wb) && near(a, wa) {
			same++
		}
	}
	return 100 * float64(same) / float64(size.X*size.Y)
}

func TestPublicMapsLookAsInTiled(t *testing.T) {
	notTiles := regexp.MustCompile(`<(objectgroup|imagelayer) ([^>]*?)( visible="0")?>`)
	for _, public := range publicMaps {
		t.Run(public.path, func(t *testing.T) {
			t.Parallel()
			m, file := openPublic(t, public.path)
			// Layers are hidden in a copy, because --hide-layer objects hides "Objects" too.
			folder, name, _ := strings.Cut(public.path, "/")
			dir := t.TempDir()
			must(t, os.CopyFS(dir, os.DirFS(testenv.Shared(t, "tiled/"+folder))))
			text, err := os.ReadFile(file)
			must(t, err)
			text = notTiles.ReplaceAll(text, []byte(`<$1 visible="0" $2>`))
			file = filepath.Join(dir, name)
			must(t, os.WriteFile(file, text, 0o600))
			var hide []string
			if filepath.Ext(file) == ".json" {
				hide = []string{"Objects"}
			}
			got, err := m.TilePicture()
			must(t, err)
			alike := likeness(t, got, rasterize(t, file, hide...), 0)
			t.Logf("%.4f%% of pixels are the same", alike)
			if alike < 99.9 {
				t.Fail()
			}
		})
	}
}

// Each feature of drawing, in a map of random tiles with random flips.
func TestDrawingFeaturesLookAsInTiled(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	flips := func(kinds uint32) uint32 { return random.Uint32N(kinds) << 29 }
	tiles := func(attrs string, ids uint32) string {
		rows := make([]string, 9)
		for y := range rows {
			cells := make([]string, 12)
			for x := range cells {
				if cells[x] = "0"; random.IntN(3) > 0 {
					cells[x] = fmt.Sprint(1 + random.Uint32N(ids) | flips(8))
				}
			}
			rows[y] = strings.Join(cells, ",")
		}
		return layer(`name="tiles" `+attrs, rows...)
	}
	objects := func(attrs string, each ...string) string {
		text := `<objectgroup name="things" ` + attrs + `>`
		for i := range 40 {
			text += fmt.Sprintf(`<object gid="%d" x="%d" y="%d" %s/>`, 1+random.Uint32N(4)|flips(4)<<1, random.IntN(96), random.IntN(72), each[i%len(each)])
		}
		return text + `</objectgroup>`
	}
	set := func(attrs, inside string) string {
		return `<tileset firstgid="1" name="set" ` + attrs + `>` + inside + `<image source="sheet.png"/></tileset>`
	}
	plain, tall := tileset(""), set(`tilewidth="10" tileheight="16"`, `<tileoffset x="-3" y="2"/>`)
	keyed := strings.Replace(plain, `<image `, `<image trans="0404c6" `, 1)
	glass := image.NewNRGBA(image.Rect(0, 0, 16, 16))
	indexed := image.NewPaletted(glass.Rect, nil)
	for i := range 256 {
		glass.SetNRGBA(i%16, i/16, color.NRGBA{uint8(i * 7), 200, uint8(i), uint8(i)})
		indexed.Palette, indexed.Pix[i] = append(indexed.Palette, glass.At(i%16, i/16)), uint8(i)
	}
	type feature struct {
		name, inside string
		order        string
		slack        int     // rounding where colours are mixed
		least        float64 // 100 unless the edges of turned pixels may fall either way
	}
	features := []feature{
		{name: "flips", inside: plain + tiles("", 16)},
		{name: "margin and spacing without columns", inside: set(`tilewidth="8" tileheight="8" margin="2" spacing="3"`, "") + tiles("", 9)},
		{name: "small tiles", inside: set(`tilewidth="5" tileheight="3"`, "") + tiles("", 20)},
		{name: "odd tiles", inside: set(`tilewidth="9" tileheight="14"`, "") + tiles("", 6)},
		{name: "layer offsets", inside: plain + tiles(`offsetx="-5" offsety="3"`, 16) + tiles(`offsetx="2" offsety="-9" visible="0"`, 16)},
		{name: "fractional offsets", inside: plain + tiles(`offsetx="1.25" offsety="-2.75"`, 16) + tiles(`offsetx="-3.6" offsety="0.4"`, 16)},
		{name: "opacity", inside: plain + tiles("", 16) + tiles(`opacity="0.5"`, 16) + tiles(`opacity="0.33"`, 16), slack: 1},
		{name: "tint", inside: plain + tiles(`tintcolor="#ff8040"`, 16) + tiles(`tintcolor="#20c0ff"`, 16)},
		{name: "groups", slack: 2, inside: plain + tiles("", 16) + `<group offsetx="4" opacity="0.8" tintcolor="#c0ffc0"><group offsety="-3" opacity="0.7">` +
			tiles(`tintcolor="#ffa0a0" offsetx="-1"`, 16) + `</group></group><group visible="0">` + tiles("", 16) + `</group>` + tiles("", 16)},
		{name: "transparent colour", inside: keyed + tiles("", 16) + tiles("", 1)},
		{name: "translucent pixels", inside: strings.Replace(plain, "sheet.png", "glass.png", 1) + tiles("", 4) + tiles("", 4), slack: 2},
		{name: "translucent palette", inside: strings.Replace(plain, "sheet.png", "indexed.png", 1) + tiles("", 4), slack: 1},
		{name: "collection", inside: `<tileset firstgid="1" name="c" tilewidth="16" tileheight="16"><tile id="0"><image source="glass.png"/></tile>` +
			`<tile id="1"><image source="small.png"/></tile></tileset>` + tiles("", 2), slack: 2},
		{name: "first frame", inside: tileset(`<tile id="0"><animation><frame tileid="5" duration="100"/><frame tileid="6" duration="100"/></animation></tile>`) + tiles("", 2)},
		{name: "object order", inside: plain + objects("", "") + tiles("", 16) + objects(`draworder="index"`, "", `visible="0"`)},
		{name: "scaled objects", inside: tall + objects("", `width="20" height="32"`, `width="30" height="16"`)},
		{name: "right angles", inside: tall + objects("", `rotation="90"`, `rotation="-90"`, `rotation="180"`)},
		{name: "other angles", inside: tall + objects("", `rotation="33" width="20" height="32"`), least: 97},
		{name: "image layers", slack: 1, inside: plain + `<imagelayer name="a" offsetx="7" offsety="9" opacity="0.6"><image source="sheet.png"/></imagelayer>` + tiles("", 16) +
			`<imagelayer name="b" offsetx="3" offsety="50" repeatx="1"><image source="small.png"/></imagelayer>`},
		{name: "image layer past the edge", inside: plain + tiles("", 16) + `<imagelayer name="a" offsetx="80" offsety="-9"><image source="sheet.png"/></imagelayer>`},
		{name: "hidden image layer", inside: plain + tiles("", 16) + `<imagelayer name="a" visible="0" offsetx="80" offsety="-9"><image source="sheet.png"/></imagelayer>`},
		{name: "offset objects", inside: plain + tiles("", 16) + objects(`offsetx="-6" offsety="11"`, "")},
	}
	for _, order := range []string{"right-down", "right-up", "left-down", "left-up"} {
		features = append(features, feature{name: "oversized tiles " + order, order: order, inside: tall + tiles("", 6)})
	}
	for _, anchor := range []string{"topleft", "center", "right", "bottom"} {
		features = append(features, feature{name: "aligned " + anchor, inside: set(`tilewidth="10" tileheight="16" objectalignment="`+anchor+`"`, "") + objects("", "")})
	}
	for _, f := range features {
		t.Run(f.name, func(t *testing.T) {
			t.Parallel()
			folder := small(12, 9, f.inside)
			if f.order != "" {
				folder["map.tmx"] = strings.Replace(folder["map.tmx"], "<map ", `<map renderorder="`+f.order+`" `, 1)
			}
			folder["sheet.png"], folder["glass.png"], folder["small.png"] = sheet(36, 36), encode(glass), sheet(6, 4)
			folder["indexed.png"] = encode(indexed)
			file := filepath.Join(folder.write(t), "map.tmx")
			m, err := maps.Open(file)
			must(t, err)
			frame, err := m.TilePicture()
			must(t, err)
			got := image.NewRGBA(frame.Bounds())
			m.Draw(got, 0)
			if f.least == 0 {
				f.least = 100
			}
			want := rasterize(t, file)
			if alike := likeness(t, got, want, f.slack); alike < f.least {
				t.Errorf("only %.2f%% of pixels are the same", alike)
			}
			if !strings.Contains(f.inside, "<object") && !strings.Contains(f.inside, "<imagelayer") {
				if alike := likeness(t, frame, want, f.slack); alike < f.least {
					t.Errorf("with tiles only, just %.2f%% of pixels are the same", alike)
				}
			}
		})
	}
}
