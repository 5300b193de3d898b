package project

import (
	"archive/zip"
	"bytes"
	"cmp"
	"maps"
	"testing/fstest"
)

// Zip is what Write would put in a folder.
func Zip(files Files) ([]byte, error) {
	all, err := Tilesets()
	if err != nil {
		return nil, err
	}
	maps.Copy(all, files)
	tree := fstest.MapFS{}
	for name, data := range withDropDowns(all) {
		tree[name] = &fstest.MapFile{Data: data, Mode: 0o644}
	}
	var zipped bytes.Buffer
	w := zip.NewWriter(&zipped)
	err = cmp.Or(w.AddFS(tree), w.Close())
	return zipped.Bytes(), err
}
