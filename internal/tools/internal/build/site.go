package build

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"unseen/assets"
)

var (
	//go:embed index.html
	page string
	//go:embed loader.js
	loader []byte
)

// GameName is the site's gzipped WebAssembly. The page inflates it, so the download
// is small on any host, and the name tempts no host to inflate it first.
const GameName = "unseen.bin"

// Site is the files of the static site. They refer to each other by relative paths only.
func Site(version string) (Files, error) {
	wasm, err := Browser.Program(version)
	if err != nil {
		return nil, err
	}
	goroot, err := Browser.goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	files := Files{GameName: Gzip(wasm), "loader.js": loader}
	if files["wasm_exec.js"], err = os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js")); err != nil {
		return nil, err
	}
	if files["icon.png"], err = fs.ReadFile(assets.Files(), "sprites/app-icon.png"); err != nil {
		return nil, err
	}
	if files[LicencesName], err = Browser.Licences(); err != nil {
		return nil, err
	}
	return files.WithQuests(version, nil)
}

// WithQuests is a site with some quests on it, and its page.
func (files Files) WithQuests(version string, quests []Quest) (Files, error) {
	files = maps.Clone(files)
	for _, q := range quests {
		files[q.Path] = q.pack
	}
	listed, err := json.Marshal(quests)
	if err != nil {
		return nil, err
	}
	// An address changes with its file, so no cache mixes two releases.
	address := func(name string) string { return fmt.Sprintf("%s?%.6x", name, sha256.Sum256(files[name])) }
	var index bytes.Buffer
	err = template.Must(template.New("").Funcs(template.FuncMap{"address": address}).Parse(page)).Execute(&index,
		struct {
			Version, Game, Quests string
			Bytes                 int
		}{version, GameName, string(listed), len(files[GameName])})
	files["index.html"] = index.Bytes()
	return files, err
}

// Gzip compresses data as tightly as it can.
func Gzip(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, _ = w.Write(data)                                       // a Buffer takes everything
	_ = w.Close()
	return packed.Bytes()
}

// Gzipped is the bytes that the whole site takes to download from a host that compresses.
func (files Files) Gzipped() int {
	total := 0
	for name, data := range files {
		if name != GameName {
			data = Gzip(data)
		}
		total += len(data)
	}
	return total
}
