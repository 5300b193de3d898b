// Package own reads a dungeon's own content: the data files beside its map, and the pictures and fonts that they name.
package own

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"unseen/game"
	"unseen/internal/content"
	"unseen/internal/typed"
	"unseen/internal/wording"
	"unseen/maps/internal/limit"
	"unseen/maps/internal/source"
)

// Content is what a dungeon is played with.
type Content struct {
	Library *game.Library
	// Figures and Portraits are the dungeon's own pictures, by kind.
	Figures, Portraits map[string]image.Image
	// Fonts are the files of those that it brings.
	Fonts [][]byte
	// Files names the data files that were used, as their store does.
	Files    []string
	Warnings []string
}

// A dataFile may be another program's, since data is a common name for a folder. So a fault in it is
// an error only if it is surely ours, and otherwise costs the file.
type dataFile struct {
	content.File
	ref  string
	ours bool
}

func (f dataFile) name() string { return wording.Line(f.ref) }

// Read lays a map's data files over a library.
func Read(src *source.Source, base *game.Library) (Content, error) {
	c := Content{Library: base}
	files, err := c.parse(src)
	if err != nil {
		return c, err
	}
	if src.HasIdleCampaign() {
		c.Warnings = append(c.Warnings, source.CampaignName+" has no [[chapter]], so it is ignored")
	}
	files, err = c.merge(files)
	if err != nil {
		return c, err
	}
	pictures := newGallery(src, base)
	for _, f := range files {
		read, err := src.Read(src.Map, f.ref)
		if err != nil {
			return c, err
		}
		c.Files = append(c.Files, read.Name)
		if err := pictures.add(read, f.Pictures()); err != nil {
			return c, err
		}
		if err := c.addFonts(src, read, f.Fonts); err != nil {
			return c, err
		}
	}
	c.Figures, c.Portraits = pictures.figures, pictures.portraits
	return c, pictures.decode()
}

// readNamed takes a path from a data file, or else from the folder that holds the data folder.
// Its error ends a sentence about the file.
func readNamed(src *source.Source, from *source.File, ref string) (*source.File, error) {
	file, err := src.Read(from, ref)
	missing, isMissing := errors.AsType[*source.MissingError](err)
	if isMissing && !missing.Outside {
		file, err = src.Read(from, "../"+ref)
	}
	switch {
	case isMissing && missing.Outside:
		return nil, errors.New("lies outside the folder or zip, which reads nothing outside itself")
	case errors.As(err, new(*source.MissingError)):
		return nil, errors.New("is missing")
	case err != nil:
		return nil, fmt.Errorf("cannot be read: %w", err)
	}
	return file, nil
}

func (c *Content) ignore(fault error) {
	c.Warnings = append(c.Warnings, fmt.Sprintf("%v (the file seems to be another program's, so it is ignored)", fault))
}

func (c *Content) parse(src *source.Source) ([]dataFile, error) {
	refs := src.DataFiles()
	var files []dataFile
	anyOurs := false
	for _, ref := range refs[:min(len(refs), limit.DataFiles)] {
		f := dataFile{ref: ref}
		data, err := src.Peek(ref, typed.MaxBytes+1)
		if err != nil {
			c.Warnings = append(c.Warnings, f.name()+" is a link that leads outside or nowhere, so it is ignored")
			continue
		}
		f.ours = content.Ours(data)
		anyOurs = anyOurs || f.ours
		f.File, err = content.Parse(f.name(), data)
		switch {
		case err == nil && f.Empty():
		case err == nil:
			files = append(files, f)
		case f.ours:
			return nil, err
		default:
			c.ignore(err)
		}
	}
	if len(refs) <= limit.DataFiles {
		return files, nil
	}
	tooMany := fmt.Errorf("the data folder holds more than the limit of %d TOML files", limit.DataFiles)
	if anyOurs {
		return nil, tooMany
	}
	c.Warnings = []string{tooMany.Error() + ", which seem to be another program's, so they are ignored"}
	return nil, nil
}

// merge sets the library, and gives the files that went into it.
func (c *Content) merge(files []dataFile) ([]dataFile, error) {
	for len(files) > 0 {
		parsed := make([]content.File, len(files))
		for i, f := range files {
			parsed[i] = f.File
		}
		library, err := content.Merge(c.Library, parsed)
		if err == nil {
			c.Library = library
			break
		}
		fault, placed := errors.AsType[*typed.Fault](err)
		i := slices.IndexFunc(files, func(f dataFile) bool { return placed && f.name() == fault.File })
		if i < 0 || files[i].ours {
			return nil, err
		}
		c.ignore(err)
		files = slices.Delete(files, i, i+1)
	}
	return files, nil
}
