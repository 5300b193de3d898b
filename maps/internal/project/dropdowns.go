package project

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"

	"unseen/assets"
	"unseen/game"
	"unseen/maps/internal/dungeon"
)

// wordProperty is a property with no type, as the game's own writers spell it.
var wordProperty = regexp.MustCompile(`<property name="([^"]+)" value="([^"]+)"/>`)

// withDropDowns names the enum of each property that holds one of the project's choices. Tiled offers
// a drop-down list only for a property that names its type, even if its class has the same member.
func withDropDowns(files Files) Files {
	type choice struct{ property, value string }
	enums := map[choice]string{}
	for _, terrain := range dungeon.Terrains {
		enums[choice{"terrain", terrain}] = "terrain"
	}
	schema := dungeon.NewSchema(assets.Library())
	for _, class := range slices.Sorted(maps.Keys(schema)) {
		for _, field := range schema[class] {
			for _, value := range field.Choices {
				enums[choice{field.Name, value}] = field.Enum
			}
		}
	}
	nameEnum := func(property []byte) []byte {
		parts := wordProperty.FindSubmatch(property)
		enum := enums[choice{string(parts[1]), string(parts[2])}]
		if enum == "" {
			return property
		}
		return fmt.Appendf(nil, `<property name="%s" propertytype="%s" value="%s"/>`, parts[1], enum, parts[2])
	}
	named := maps.Clone(files)
	for name, data := range files {
		if slices.Contains([]string{".tmx", ".tsx", ".tx"}, path.Ext(name)) {
			named[name] = wordProperty.ReplaceAllFunc(data, nameEnum)
		}
	}
	return named
}

// Types are the files that give Tiled this game's classes and their drop-down lists.
func Types(library *game.Library) (Files, error) {
	project, objectTypes, err := types(dungeon.NewSchema(library))
	return Files{"dungeon.tiled-project": project, objectTypesFile: objectTypes}, err
}
