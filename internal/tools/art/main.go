// Art paints the game's pictures and synthesises its sounds. Run it from the root of the repository:
//
//	go run ./internal/tools/art [PATTERN]
//
// It writes every file whose path under assets/ matches the regular expression, or all of them.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// An asset is a file under assets/ and the way to make it.
type asset struct {
	path  string
	build func() ([]byte, error)
}

func catalogue() []asset {
	return slices.Concat(tilesetAssets(), propAssets(), figureAssets(), iconAssets(), cardAssets(), titleAssets(), soundAssets())
}

// picture is a PNG file of at most the given number of colours.
func picture(path string, colours int, paint func() *image.RGBA) asset {
	return asset{path, func() ([]byte, error) {
		var file bytes.Buffer
		err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, quantise(paint(), colours))
		return file.Bytes(), err
	}}
}

// sprite is a picture of w by h pixels, painted on a canvas 100 units wide.
func sprite(name string, w, h, colours int, paint func(*canvas)) asset {
	return picture("sprites/"+name+".png", colours, func() *image.RGBA {
		samples := 3
		if w > 256 {
			samples = 2
		}
		c := newCanvas(w, h, samples, 100)
		paint(c)
		return c.picture()
	})
}

func write(dir, pattern string) error {
	wanted, err := regexp.Compile(pattern)
	if err != nil {
		return err
	}
	all := catalogue()
	errs := make([]error, len(all))
	var jobs sync.WaitGroup
	slots := make(chan struct{}, 4)
	for i, a := range all {
		if !wanted.MatchString(a.path) {
			continue
		}
		slots <- struct{}{}
		jobs.Go(func() {
			defer func() { <-slots }()
			data, err := a.build()
			if err == nil {
				err = os.WriteFile(filepath.Join(dir, a.path), data, 0o644)
			}
			errs[i] = err
		})
	}
	jobs.Wait()
	return errors.Join(errs...)
}

func main() {
	if err := write("assets", strings.Join(os.Args[1:], "|")); err != nil {
		fmt.Fprintln(os.Stderr, "art:", err)
		os.Exit(1)
	}
}
