package maps_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	stdmaps "maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"unseen/maps"
)

func (f files) zip(t testing.TB) string {
	t.Helper()
	var buf bytes.Buffer
	w := zip.NewWriter(&buf)
	for _, name := range slices.Sorted(stdmaps.Keys(f)) {
		out, err := w.Create(name)
		must(t, err)
		_, err = out.Write([]byte(f[name]))
		must(t, err)
	}
	must(t, w.Close())
	return buf.String()
}

// referring is a map of one square whose tileset is the file at ref.
func referring(ref string) string {
	return tmx(1, 1, `<tileset firstgid="1" source="`+ref+`"/>`+layer(`name="ground"`, "2"))
}

func showing(ref string) string {
	return `<tileset name="set" tilewidth="8" tileheight="8"><image source="` + ref + `"/></tileset>`
}

func project() files {
	return files{"game/maps/crypt.tmx": referring("../sets/set.tsx"), "game/sets/set.tsx": showing("../art/sheet.png"), "game/art/sheet.png": sheet(16, 8)}
}

func (f files) with(more files) files {
	all := stdmaps.Clone(f)
	stdmaps.Copy(all, more)
	return all
}

func shows(t *testing.T, m *maps.Map, err error) {
	t.Helper()
	must(t, err)
	if got := scenery(m).RGBAAt(0, 0); got != ink(8, 0) {
		t.Errorf("the map shows %v, want %v", got, ink(8, 0))
	}
}

func TestWaysToFindAMap(t *testing.T) {
	clutter := files{"__MACOSX/game/maps/._crypt.tmx": "junk", "game/.git/old.tmx": "junk", "game/package.json": `{"name": "layers"}`}
	tests := []struct {
		name, path string
		folder     files
	}{
		{"a file", "game/maps/crypt.tmx", project()},
		{"a folder with clutter", ".", project().with(clutter)},
		{"a zip with clutter", "pack.zip", files{"pack.zip": project().with(clutter).zip(t)}},
		{"a zip by another name", "pack.dat", files{"pack.dat": project().zip(t)}},
		{"a folder with only a zip", ".", files{"pack.zip": project().zip(t)}},
		{"one map of a zip", "pack.zip/game/maps/crypt.tmx", files{"pack.zip": project().with(files{"other.tmx": "junk"}).zip(t)}},
		{"a zip with backslashes and old names", "pack.zip", files{"pack.zip": files{`a\m.tmx`: referring("é.tsx"), "a\\\x82.tsx": showing("s.png"), `a\s.png`: sheet(16, 8)}.zip(t)}},
		{"dungeon.tmx before others", ".", project().with(files{"game/maps/Dungeon.TMX": referring("../sets/set.tsx"), "a.tmx": "junk"})},
		{"files picked without their folders", ".", files{"crypt.tmx": referring("../sets/set.tsx"), "set.tsx": showing("../art/sheet.png"), "sheet.png": sheet(16, 8)}},
		{"backslashes and other letter case", "game/maps/crypt.tmx", project().with(files{"game/maps/crypt.tmx": referring(`..\Sets\SET.tsx`)})},
		{"another computer's absolute path", "m.tmx", files{"m.tmx": referring(`C:\Users\ann\game\sets\set.tsx`), "sets/set.tsx": showing("/home/ann/sheet.png"), "sets/sheet.png": sheet(16, 8)}},
		{"a bundle as saved games hold it", "save.zip", files{"save.zip": files{
			"unseen-bundle.json": `{"map":"a/m.tmx","links":[{"from":"a/m.tmx","path":"D:\\x.tsx","to":"b/set.tsx"}]}`,
			"a/m.tmx":            referring(`D:\x.tsx`), "b/set.tsx": showing("s.png"), "b/s.png": sheet(16, 8),
		}.zip(t)}},
		{"accents spelt as on a Mac", "m.tmx", files{"m.tmx": referring("caf\u00e9.tsx"), "cafe\u0301.tsx": showing("s.png"), "s.png": sheet(16, 8)}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			m, err := maps.OpenFS(test.folder.fs(), test.path)
			shows(t, m, err)
			m, err = maps.Open(filepath.Join(test.folder.write(t), test.path))
			shows(t, m, err)
			reopened(t, m)
		})
	}
}

// reopened checks that a bundle holds the same map, and bundles to the same bytes.
func reopened(t *testing.T, m *maps.Map) *maps.Map {
	t.Helper()
	bundle, err := m.Bundle()
	must(t, err)
	again, err := maps.OpenFS(files{"b.zip": string(bundle)}.fs(), "b.zip")
	must(t, err)
	if second, _ := again.Bundle(); !bytes.Equal(bundle, second) {
		t.Error("the bundle of a bundle differs")
	}
	if again.Name() != m.Name() || !bytes.Equal(scenery(m).Pix, scenery(again).Pix) {
		t.Error("the bundle holds another map")
	}
	return again
}

func TestBundleGathersAbsolutePathsAndOnlyWhatBelongs(t *testing.T) {
	art := files{"sheet.png": sheet(16, 8), "diary.txt": "private"}.write(t)
	folder := files{
		"m.tmx":   strings.Replace(referring("set.tsx"), "<layer", `<imagelayer visible="0"><image source="`+filepath.Join(art, "diary.txt")+`"/></imagelayer><layer`, 1),
		"set.tsx": showing(filepath.Join(art, "sheet.png")),
	}
	m, err := maps.Open(filepath.Join(folder.write(t), "m.tmx"))
	shows(t, m, err)
	must(t, os.RemoveAll(art))
	bundle, err := reopened(t, m).Bundle()
	must(t, err)
	if bytes.Contains(bundle, []byte("diary")) {
		t.Error("the bundle holds a file that is no picture")
	}
}

func TestBundleIsTheSameWhereverTheFilesWere(t *testing.T) {
	onDisk, err := maps.Open(filepath.Join(project().write(t), "game/maps/crypt.tmx"))
	must(t, err)
	a, _ := onDisk.Bundle()
	if b, _ := project().open(t).Bundle(); !bytes.Equal(a, b) {
		t.Error("the bundles differ")
	}
}

func TestSeveralMapsAreNamed(t *testing.T) {
	two := project().with(files{"game/maps/vault.json": `{"height": 1, "layers": [], "orientation": "orthogonal"}`})
	dir := files{"pack.zip": two.zip(t)}.write(t)
	for _, path := range []string{two.write(t), filepath.Join(dir, "pack.zip"), dir} {
		_, err := maps.Open(path)
		mentions(t, err, "crypt.tmx", "vault.json")
		several, ok := errors.AsType[*maps.SeveralMapsError](err)
		if !ok {
			t.Fatalf("%v has another type", err)
		}
		m, err := maps.Open(several.Maps[0])
		shows(t, m, err)
	}
}

func TestAllMissingFilesAreNamed(t *testing.T) {
	_, err := maps.OpenFS(files{"m.tmx": tmx(2, 1, tileset("")+`<tileset firstgid="17" source="../sets/far.tsx"/>`+layer("", "17,1")+
		`<objectgroup><object template="door.tx"/><object template="door.tx"/></objectgroup><imagelayer><image source="sky.png"/></imagelayer>`)}.fs(), ".")
	missing, ok := errors.AsType[*maps.MissingFilesError](err)
	if want := []string{"../sets/far.tsx", "door.tx", "sheet.png", "sky.png"}; !ok || !slices.Equal(missing.Files, want) {
		t.Fatalf("got %v, want the files %q", err, want)
	}
	mentions(t, err, "m.tmx", "far.tsx", "sky.png")
	if _, err := maps.Open(filepath.Join(t.TempDir(), "nothing.tmx")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v for a path that leads nowhere", err)
	}
}

func TestAFolderOrZipReadsNothingOutsideIt(t *testing.T) {
	dir := files{"set.tsx": showing("sheet.png"), "sheet.png": sheet(16, 8), "in/real/set.tsx": showing("art.png"), "in/real/art.png": sheet(16, 8)}.write(t)
	in := filepath.Join(dir, "in")
	for link, target := range map[string]string{"up": "..", "far": dir, "link.tsx": "../set.tsx", "loop": "loop", "near": "real"} {
		if err := os.Symlink(target, filepath.Join(in, link)); err != nil {
			t.Skipf("no symbolic links here: %v", err)
		}
	}
	open := func(ref string) (*maps.Map, error) {
		must(t, os.WriteFile(filepath.Join(in, "m.tmx"), []byte(referring(ref)), 0o600))
		return maps.Open(in)
	}
	for _, ref := range []string{"../set.tsx", `..\set.tsx`, filepath.Join(dir, "set.tsx"), "up/set.tsx", "far/set.tsx", "link.tsx", "loop/set.tsx"} {
		_, err := open(ref)
		mentions(t, err, "missing")
		must(t, os.WriteFile(filepath.Join(dir, "z.zip"), []byte(files{"m.tmx": referring(ref), "../set.tsx": showing("x")}.zip(t)), 0o600))
		_, err = maps.Open(filepath.Join(dir, "z.zip"))
		mentions(t, err, "missing", ".tsx")
	}
	m, err := open("near/set.tsx")
	shows(t, m, err)
}

func TestChangedAndReload(t *testing.T) {
	dir := project().write(t)
	m, err := maps.Open(dir)
	must(t, err)
	if m.Changed() {
		t.Error("a map that was just read has changed")
	}
	must(t, os.WriteFile(filepath.Join(dir, "game/sets/set.tsx"), []byte(strings.Replace(showing("../art/sheet.png"), `"8"`, `"4" `, 1)), 0o600))
	if !m.Changed() {
		t.Error("saving the tileset went unnoticed")
	}
	m, err = m.Reload()
	must(t, err)
	if got := scenery(m).RGBAAt(0, 0); got != ink(4, 0) || m.Changed() {
		t.Errorf("after reloading, the map shows %v and Changed is %v", got, m.Changed())
	}
}
