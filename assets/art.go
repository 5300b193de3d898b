package assets

import (
	"bytes"
	"embed"
	"image"
	"image/png"
	"io/fs"
)

//go:embed sprites tileset
var pictures embed.FS

//go:embed sounds
var sounds embed.FS

// Sprite decodes the picture of a figure, prop, icon or card, such as "skeleton" or "icon-move".
// It reports false if there is none of that name. Each call gives a new image.
func Sprite(name string) (image.Image, bool) {
	data, err := pictures.ReadFile("sprites/" + name + ".png")
	if err != nil {
		return nil, false
	}
	picture, err := png.Decode(bytes.NewReader(data))
	return picture, err == nil
}

// Sound returns a sound effect, such as "dice", as a WAV file: 16-bit mono at 22,050 Hz after a
// 44-byte header. It reports false if there is none of that name.
func Sound(name string) ([]byte, bool) {
	data, err := sounds.ReadFile("sounds/" + name + ".wav")
	return data, err == nil
}

// Files holds the folders sprites and tileset, which a map drawn with the game's tilesets refers to.
func Files() fs.FS { return pictures }
