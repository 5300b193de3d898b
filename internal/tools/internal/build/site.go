package build

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/json"
	"html/template"
	"maps"
	"os"
	"path/filepath"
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
	if files[iconName], err = Icon(); err != nil {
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
	files[manifestName] = files.manifest()
	kept := files.release(page + version + string(listed))
	files[workerName], err = kept.worker()
	if err != nil {
		return nil, err
	}
	var index bytes.Buffer
	filled := template.Must(template.New("").Funcs(template.FuncMap{"address": files.address}).Parse(page))
	err = filled.Execute(&index, struct {
		Version, Release, Game, Quests string
		Bytes                          int
	}{version, kept.Name, GameName, string(listed), len(files[GameName])})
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
