package maps

import (
	"unseen/assets"
	"unseen/maps/internal/generate"
	"unseen/maps/internal/project"
)

const generatedName = "dungeon.tmx"

// Generate makes the Uncharted dungeon of a seed, stocked for heroes of a level
// from 1 to 10. The level changes the enemies, but not the rooms. A seed gives the
// same dungeon on every platform, though not in every release.
func Generate(seed uint64, level int) (*Map, error) {
	tmx, err := generatedTMX(seed, level)
	if err != nil {
		return nil, err
	}
	return openPainted(tmx)
}

// WriteGenerated saves what Generate makes as dir/dungeon.tmx, with its tilesets.
// It overwrites nothing: if a file is in the way, the error wraps fs.ErrExist.
func WriteGenerated(dir string, seed uint64, level int) error {
	tmx, err := generatedTMX(seed, level)
	if err != nil {
		return err
	}
	return project.Write(dir, project.Files{generatedName: tmx})
}

func generatedTMX(seed uint64, level int) ([]byte, error) {
	plan, err := generate.Plan(assets.Library(), seed, level)
	if err != nil {
		return nil, err
	}
	return plan.TMX()
}
