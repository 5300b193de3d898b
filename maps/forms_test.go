package maps_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"unseen/assets"
	"unseen/game"
	"unseen/maps"
)

func starter(t testing.TB) (dir, text string) {
	t.Helper()
	dir = filepath.Join(t.TempDir(), "my dungeon")
	must(t, maps.New(dir))
	data, err := os.ReadFile(filepath.Join(dir, "dungeon.tmx"))
	must(t, err)
	return dir, string(data)
}

func read(t testing.TB, path string) (*maps.Map, game.Adventure, maps.Report) {
	t.Helper()
	m, err := maps.Open(path)
	must(t, err)
	a, report, err := m.Adventure(maps.Options{})
	must(t, err)
	return m, a, report
}

func replace(text, pattern string, with func(groups []string) string) string {
	re := regexp.MustCompile(pattern)
	return re.ReplaceAllStringFunc(text, func(found string) string { return with(re.FindStringSubmatch(found)) })
}

// recode stores the CSV layers of a map as xml, base64, gzip, zlib or zstd.
func recode(text, format string) string {
	return replace(text, `(?s)<data encoding="csv">(.*?)</data>`, func(g []string) string {
		var raw []byte
		var tiles strings.Builder
		for cell := range strings.SplitSeq(g[1], ",") {
			gid, _ := strconv.ParseUint(strings.TrimSpace(cell), 10, 32)
			raw = binary.LittleEndian.AppendUint32(raw, uint32(gid))
			fmt.Fprintf(&tiles, `<tile gid="%d"/>`, gid)
		}
		switch format {
		case "csv":
			return g[0]
		case "xml":
			return "<data>" + tiles.String() + "</data>"
		case "base64":
			return `<data encoding="base64">` + base64.StdEncoding.EncodeToString(raw) + "</data>"
		}
		return packed(format, raw, 1)
	})
}

func TestOneDungeonInEveryForm(t *testing.T) {
	dir, text := starter(t)
	text = strings.Replace(text, "</objectgroup>", `<object id="90" name="Gaspé" template="templates/enemies/ghoul.tx" x="640" y="320"/>
		<object id="91" type="exit" x="1312" y="736"><point/></object><object id="92" x="704" y="384" width="128" height="64">`+props("terrain=pit")+`</object></objectgroup>`, 1)
	save := func(t *testing.T, name, text string) string {
		path := filepath.Join(dir, name)
		must(t, os.WriteFile(path, []byte(text), 0o600))
		return path
	}
	original, want, wantReport := read(t, save(t, "original.tmx", text))
	picture := scenery(original).Pix
	same := func(t *testing.T, path string) {
		t.Helper()
		m, got, report := read(t, path)
		if !sameAdventure(got, want) || !reflect.DeepEqual(report, wantReport) {
			t.Errorf("got  %+v %q\nwant %+v %q", got, report.Warnings, want, wantReport.Warnings)
		}
		if !bytes.Equal(scenery(m).Pix, picture) {
			t.Error("the picture differs")
		}
	}
	resave := func(name, text, format string, flags ...string) {
		t.Run(name+" as "+format, func(t *testing.T) {
			t.Parallel()
			out := filepath.Join(dir, name+"-resaved."+format)
			runTiled(t, "tiled", slices.Concat(flags, []string{"--export-map", format, save(t, name+"-"+format+".tmx", text), out})...)
			same(t, out)
		})
	}
	for _, format := range []string{"tmx", "json"} {
		for _, data := range []string{"csv", "xml", "base64", "gzip", "zlib", "zstd"} {
			resave(data, recode(text, data), format)
			resave("infinite "+data, strings.Replace(recode(text, data), `infinite="0"`, `infinite="1"`, 1), format)
		}
		resave("embedded", text, format, "--embed-tilesets", "--detach-templates", "--resolve-types-and-properties", "--minimize")
		resave("grouped", strings.NewReplacer("<objectgroup ", `<group offsetx="64"><group><objectgroup offsetx="-64" `, "</objectgroup>", "</objectgroup></group></group>").Replace(text), format)
	}
	t.Run("JSON tilesets and templates", func(t *testing.T) {
		for _, name := range []string{"dungeon", "pieces"} {
			runTiled(t, "tiled", "--export-tileset", "json", filepath.Join(dir, "tileset", name+".tsx"), filepath.Join(dir, "tileset", name+".tsj"))
		}
		save(t, "ghoul.tj", `{"type": "template", "tileset": {"firstgid": 1, "source": "tileset/pieces.tsj"}, "object": {"gid": 36, "width": 64, "height": 64}}`)
		same(t, save(t, "tsj.tmx", strings.NewReplacer(".tsx", ".tsj", "templates/enemies/ghoul.tx", "ghoul.tj").Replace(text)))
	})
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.Replace(text, "UTF-8", "UTF-16", 1))
	latin, _ := charmap.Windows1252.NewEncoder().String(strings.Replace(text, "UTF-8", "ISO-8859-1", 1))
	jitter := 0
	for name, typed := range map[string]string{
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"),
		"UTF-16":       wide,
		"Latin-1":      latin,
		"backslashes":  replace(text, `(source|template)="[^"]*"`, func(g []string) string { return strings.ReplaceAll(g[0], "/", `\`) }),
		"class":        strings.ReplaceAll(text, `type="exit"`, `class=" Exit "`),
		"upper case": replace(text, `(source|template|property name|type)="([^"]*)"|value="(pit|true|healing-potion)"`, func(g []string) string {
			name, value, _ := strings.Cut(g[0], "=")
			return name + "=" + strings.ToUpper(value)
		}),
		"unsnapped": replace(text, ` ([xy])="(\d+)"`, func(g []string) string {
			n, _ := strconv.Atoi(g[2])
			jitter = (jitter + 17) % 60
			return fmt.Sprintf(` %s="%.3f"`, g[1], float64(n+jitter)-29.7)
		}),
	} {
		t.Run(name, func(t *testing.T) { same(t, save(t, name+".tmx", typed)) })
	}
}

func TestOldJSON(t *testing.T) {
	a, _ := files{"sheet.png": sheet(32, 32), "old.json": "\ufeff" + `{"height": 1, "width": 3, "tilewidth": 8, "tileheight": 8, "orientation": "orthogonal",
		"properties": {"title": "Old", "data": 3},
		"tilesets": [{"firstgid": 1, "image": "sheet.png", "tilewidth": 8, "tileheight": 8, "tileproperties": {"1": {"terrain": "pit"}}, "tiles": {"2": {"type": "exit"}}}],
		"layers": [{"type": "tilelayer", "data": [1, 2.0, "1"]}, {"type": "objectgroup", "objects": [{"type": "hero", "x": 1, "y": 1}, {"gid": 3, "x": 16, "y": 8}]}]}`}.adventure(t)
	if hasGrid(t, a, ".~>"); a.Title != "Old" {
		t.Errorf("the title is %q", a.Title)
	}
}

func TestNewWritesAProject(t *testing.T) {
	dir, text := starter(t)
	m, a, report := read(t, dir)
	if a.Goal != game.GoalBoss || len(a.Starts) != 4 || len(report.Warnings) > 0 {
		t.Errorf("the starter has the goal %s, %d starts and the warnings %q", a.Goal, len(a.Starts), report.Warnings)
	}
	if again, _, err := reopened(t, m).Adventure(maps.Options{}); err != nil || !sameAdventure(a, again) {
		t.Errorf("the bundle gives another adventure, or %v", err)
	}

	var project struct {
		PropertyTypes []struct {
			Name   string
			Values []string
		}
	}
	data, err := os.ReadFile(filepath.Join(dir, "dungeon.tiled-project"))
	must(t, errors.Join(err, json.Unmarshal(data, &project)))
	types := map[string][]string{}
	for _, p := range project.PropertyTypes {
		types[p.Name] = p.Values
	}
	kinds := assets.Library().Names(game.Enemy)
	if _, ok := types["objective"]; !ok || !slices.Equal(types["enemy kind"][1:], kinds) || len(types["facing"]) != 4 {
		t.Errorf("the project has the types %q", types)
	}

	// Each kind has a template, which stands on the square where it is put.
	for _, kind := range kinds {
		one := replace(text, `(?s)(<objectgroup[^>]*>).*</objectgroup>`, func(g []string) string {
			return g[1] + `<object type="hero" x="100" y="260"/><object template="templates/enemies/` + kind + `.tx" x="768" y="832"/></objectgroup>`
		})
		must(t, os.WriteFile(filepath.Join(dir, "dungeon.tmx"), []byte(one), 0o600))
		if _, a, _ := read(t, dir); a.Enemies[0].Kind != kind || a.Enemies[0].At.X != 12 || a.Enemies[0].At.Y != 13-a.Enemies[0].Width {
			t.Errorf("the template of %s gives %+v", kind, a.Enemies[0])
		}
	}
}

func TestAPieceNeedsNoResizing(t *testing.T) {
	dir, text := starter(t)
	_, want, _ := read(t, dir)
	text = replace(text, `(<object .*) width="64" height="64"`, func(g []string) string { return g[1] })
	must(t, os.WriteFile(filepath.Join(dir, "dungeon.tmx"), []byte(text), 0o600))
	if _, got, report := read(t, dir); !sameAdventure(got, want) || len(report.Warnings) > 0 {
		t.Errorf("got  %+v %q\nwant %+v", got, report.Warnings, want)
	}
}

func TestNewOverwritesNothing(t *testing.T) {
	for _, name := range []string{"dungeon.tmx", "tileset/dungeon.png", "templates/props/door.tx"} {
		dir := files{name: "mine"}.write(t)
		err := maps.New(dir)
		kept, _ := os.ReadFile(filepath.Join(dir, name))
		if entries, _ := os.ReadDir(dir); !errors.Is(err, fs.ErrExist) || string(kept) != "mine" || len(entries) != 1 {
			t.Errorf("with %s in the way: %v, leaving %v", name, err, entries)
		}
	}
}
