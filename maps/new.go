package maps

import (
	"unseen/assets"
	"unseen/maps/internal/project"
)

// New writes a Tiled project to start from: dir/dungeon.tmx, the game's tilesets,
// a template for each piece, and the classes and enums of the properties. It
// overwrites nothing: if a file is in the way, the error wraps fs.ErrExist.
func New(dir string) error {
	files, err := project.Starter(assets.Library())
	if err != nil {
		return err
	}
	return project.Write(dir, files)
}
