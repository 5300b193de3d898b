package save

import (
	"archive/zip"
	"bytes"
	"strings"
	"sync"

	"unseen/maps"
)

// A bundler is a map or a campaign.
type bundler interface {
	comparable
	Bundle() ([]byte, error)
}

type packed[T bundler] struct {
	of    T
	files archive
}

// A bundlePacker keeps the latest bundle packed. Any goroutine may use it.
type bundlePacker[T bundler] struct {
	lock   sync.Mutex
	latest packed[T]
}

func (k *bundlePacker[T]) keep(p packed[T]) {
	k.lock.Lock()
	defer k.lock.Unlock()
	k.latest = p
}

func (k *bundlePacker[T]) pack(of T, folder string) (archive, error) {
	k.lock.Lock()
	latest := k.latest
	k.lock.Unlock()
	if latest.of == of {
		return latest.files, nil
	}
	files, err := packBundle(of, folder)
	if err == nil {
		k.keep(packed[T]{of, files})
	}
	return files, err
}

// packBundle takes a bundle apart, so that maps with one tileset share its parts.
func packBundle[T bundler](of T, folder string) (archive, error) {
	bundle, err := of.Bundle()
	if err != nil {
		return nil, err
	}
	r, err := zip.NewReader(bytes.NewReader(bundle), int64(len(bundle)))
	if err != nil {
		return nil, err
	}
	files := make(archive, len(r.File))
	for i, f := range r.File {
		files[i], _, err = unpack(f)
		if err != nil {
			return nil, err
		}
	}
	return files.renamed(func(name string) string { return folder + strings.ToValidUTF8(name, "\uFFFD") }), nil
}

func packMap(m *maps.Map) (archive, error) { return packBundle(m, mapFolder) }
