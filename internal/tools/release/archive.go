package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"io/fs"
	"path"
	"testing/fstest"
	"time"

	"unseen/internal/tools/internal/build"
)

const programName = "unseen"

// tree is the files in a folder. They all have one date, so the same source gives the same archive.
func tree(folder string, files build.Files) fs.FS {
	date := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	fsys := fstest.MapFS{}
	for name, data := range files {
		file := &fstest.MapFile{Data: data, Mode: 0o644, ModTime: date}
		if path.Base(name) == programName {
			file.Mode = 0o755
		}
		name = path.Join(folder, name)
		fsys[name] = file
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			fsys[dir] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: date}
		}
	}
	return fsys
}

func zipped(folder string, files build.Files) ([]byte, error) {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	if err := w.AddFS(tree(folder, files)); err != nil {
		return nil, err
	}
	err := w.Close()
	return data.Bytes(), err
}

func tarred(folder string, files build.Files) ([]byte, error) {
	var data bytes.Buffer
	w := tar.NewWriter(&data)
	if err := w.AddFS(tree(folder, files)); err != nil {
		return nil, err
	}
	err := w.Close()
	return build.Gzip(data.Bytes()), err
}
