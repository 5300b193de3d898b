package maps

import (
	"bytes"
	"cmp"
	"embed"
	"encoding/xml"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing/fstest"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/wording"
	"unseen/maps/internal/source"
)

// A file named like 03-hunt.tmx is the adventure "hunt", and the number is its
// place in the list. One with no number can be opened but is not listed.
//
//go:embed builtin/*.tmx builtin/campaign.toml
var builtinFiles embed.FS

// A Listing describes a built-in adventure.
type Listing struct {
	Name  string    `json:"name"` // for Builtin
	Title string    `json:"title"`
	AI    game.AI   `json:"ai"` // the one it was made for
	Goal  game.Goal `json:"goal"`
	Level int       `json:"level"` // the heroes'
	Intro string    `json:"intro"`
}

// Builtins lists the built-in adventures in the order of the campaign, the
// tutorial first. It loads none of them.
func Builtins() []Listing { return slices.Clone(listings()) }

// Builtin opens a built-in adventure by its name, in any letter case. If there
// is none of that name, the error matches fs.ErrNotExist.
func Builtin(name string) (*Map, error) {
	for _, file := range builtinNames() {
		if own, _ := splitBuiltinName(file); own == wording.Fold(name) {
			return OpenFS(repository(), "maps/"+file)
		}
	}
	return nil, fmt.Errorf("there is no built-in adventure called %s: %w", wording.Quote(name), fs.ErrNotExist)
}

// BuiltinCampaign is the game's own campaign, and the names of its chapters for Builtin.
func BuiltinCampaign() (*Campaign, []string) {
	c := builtinCampaign()
	names := make([]string, len(c.Chapters))
	for i, chapter := range c.Chapters {
		names[i], _ = splitBuiltinName(chapter.Map)
	}
	return c, names
}

var builtinCampaign = sync.OnceValue(func() *Campaign {
	const name = "maps/builtin/" + source.CampaignName
	find := inFiles(repository(), name, quests).find
	src, err := find()
	var c *Campaign
	if err == nil {
		c, err = readCampaign(src, name)
	}
	if err != nil {
		panic(err) // the file is embedded, and tested
	}
	c.find, c.bundle = find, sync.OnceValues(func() ([]byte, error) { return c.gather(src) })
	return c
})

func builtinNames() []string {
	names, _ := fs.Glob(builtinFiles, "builtin/*.tmx") // only a bad pattern fails
	return names
}

func splitBuiltinName(file string) (name string, listed bool) {
	name = strings.TrimSuffix(path.Base(file), ".tmx")
	place, rest, _ := strings.Cut(name, "-")
	if _, err := strconv.Atoi(place); err != nil {
		return name, false
	}
	return rest, true
}

var listings = sync.OnceValue(func() (all []Listing) {
	for _, file := range builtinNames() {
		if name, listed := splitBuiltinName(file); listed {
			p := mapProperties(repository()["maps/"+file].Data)
			level, _ := strconv.Atoi(p["level"])
			all = append(all, Listing{Name: name, Title: cmp.Or(p["title"], name), Intro: p["intro"],
				AI: cmp.Or(game.AI(p["ai"]), game.OverlordAI), Goal: game.Goal(p["goal"]), Level: max(1, level)})
		}
	}
	return all
})

// mapProperties reads a TMX file as far as its first properties, which are the
// map's own. A fault in the file shows when the map is opened.
func mapProperties(tmx []byte) map[string]string {
	var list struct {
		Properties []struct {
			Name  string `xml:"name,attr"`
			Value string `xml:"value,attr"`
			Lines string `xml:",chardata"`
		} `xml:"property"`
	}
	decoder := xml.NewDecoder(bytes.NewReader(tmx))
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == "properties" {
			_ = decoder.DecodeElement(&list, &start)
			break
		}
	}
	values := map[string]string{}
	for _, p := range list.Properties {
		values[p.Name] = cmp.Or(p.Value, p.Lines)
	}
	return values
}

// repository holds the built-in maps and the art where the source tree has them,
// so that the maps' relative paths lead where they do in Tiled.
var repository = sync.OnceValue(func() fstest.MapFS {
	tree := fstest.MapFS{}
	graft(tree, "assets", assets.Files())
	graft(tree, "maps", builtinFiles)
	return tree
})

// graft copies embedded files, whose reading cannot fail, into a folder of tree.
func graft(tree fstest.MapFS, folder string, files fs.FS) {
	_ = fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, _ error) error {
		if data, err := fs.ReadFile(files, name); err == nil {
			tree[path.Join(folder, name)] = &fstest.MapFile{Data: data}
		}
		return nil
	})
}
