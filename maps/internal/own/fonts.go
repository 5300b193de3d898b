package own

import (
	"bytes"
	"errors"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"

	"unseen/internal/typed"
	"unseen/internal/wording"
	"unseen/maps/internal/limit"
	"unseen/maps/internal/source"
)

// addFonts reads the fonts that a data file names.
func (c *Content) addFonts(src *source.Source, from *source.File, named []typed.Value) error {
	for _, at := range named {
		if len(c.Fonts) == limit.Fonts {
			return at.Faultf("the data files name more than the limit of %d fonts", limit.Fonts)
		}
		ref, err := at.Line(longestPath)
		if err != nil {
			return err
		}
		file, err := readNamed(src, from, ref)
		if err == nil && !isFont(file.Data) {
			err = errors.New("is damaged, or is not a TrueType, OpenType or WOFF 1 font")
		}
		if err != nil {
			return at.Faultf("the font %s %v", wording.Quote(ref), err)
		}
		c.Fonts = append(c.Fonts, file.Data)
	}
	return nil
}

func isFont(data []byte) (sound bool) {
	defer func() { _ = recover() }() // the library panics at some damage
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err == nil {
		_, err = font.NewFont(loaders[0])
	}
	return err == nil
}
