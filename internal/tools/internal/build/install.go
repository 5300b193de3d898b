package build

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"image/png"

	"golang.org/x/image/draw"

	"unseen/assets"
)

//go:embed worker.js
var worker string

// The files by which the site is installed. The worker's address never changes, or a browser would not
// find the next release's.
const (
	workerName   = "worker.js"
	manifestName = "manifest.json"
	iconName     = "icon.png"
)

// IconSide is the side of the Icon in pixels.
const IconSide = 256

// Icon is the game's, as a PNG that is large enough for a home screen or a dock.
func Icon() ([]byte, error) {
	sprite, _ := assets.Sprite("app-icon")
	icon := image.NewNRGBA(image.Rect(0, 0, IconSide, IconSide))
	draw.CatmullRom.Scale(icon, icon.Rect, sprite, sprite.Bounds(), draw.Src, nil)
	var data bytes.Buffer
	err := png.Encode(&data, icon)
	return data.Bytes(), err
}

// address changes with its file, so no cache mixes two releases.
func (files Files) address(name string) string {
	return fmt.Sprintf("%s?%.6x", name, sha256.Sum256(files[name]))
}

func (files Files) manifest() []byte {
	return fmt.Appendf(nil, `{
  "name": "Unseen",
  "start_url": "./",
  "display": "standalone",
  "background_color": "#14110f",
  "theme_color": "#14110f",
  "icons": [{"src": %q, "sizes": "%[2]dx%[2]d", "type": "image/png"}]
}
`, files.address(iconName), IconSide)
}

// A release is what the worker keeps.
type release struct {
	// Name differs whenever the page does, and stands in it.
	Name string `json:"name"`
	// Files gives the checksum of what is at each address.
	Files map[string]string `json:"files"`
}

// release is the files that the game needs to start, under a name that also follows the rest of the page.
func (files Files) release(rest string) release {
	r := release{Files: map[string]string{}}
	for _, name := range []string{GameName, "loader.js", "wasm_exec.js", iconName, manifestName} {
		sum := sha256.Sum256(files[name])
		r.Files[files.address(name)] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
	}
	r.Name = fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, r.Files, rest)))
	return r
}

func (r release) worker() ([]byte, error) {
	described, err := json.Marshal(r)
	return fmt.Appendf(nil, "\"use strict\";\nconst release = %s;\n%s", described, worker), err
}
