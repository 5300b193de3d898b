package project

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"path"
	"strings"

	"unseen/game"
	"unseen/maps/internal/dungeon"
	"unseen/maps/internal/paint"
)

// Starter is a new author's project, but for the tilesets that Write adds.
func Starter(library *game.Library) (Files, error) {
	files, err := templates(library)
	if err != nil {
		return nil, err
	}
	files["dungeon.tiled-project"], files[objectTypesFile], err = types(dungeon.NewSchema(library))
	if err != nil {
		return nil, err
	}
	tmx, err := starterPlan().TMX()
	files["dungeon.tmx"] = bytes.Replace(tmx, []byte(" orientation="), []byte(` class="`+dungeon.MapClass+`" orientation=`), 1)
	return files, err
}

// templates has one for each piece, as large as the squares that it stands on.
func templates(library *game.Library) (Files, error) {
	tiles, err := pieceTiles()
	files := Files{"templates/skirmish/route.tx": []byte(route)}
	for _, t := range tiles {
		name := strings.TrimSuffix(path.Base(t.Image.Source), ".png")
		side, folder := 1, "props"
		if kind, ok := library.Kind(name); ok {
			side = kind.Width
		}
		switch t.Class {
		case dungeon.Hero:
			folder = "heroes"
		case dungeon.Enemy:
			folder = "enemies"
		}
		for _, p := range guards {
			if p.sprite == name {
				files[path.Join("templates", "skirmish", p.name+".tx")] = template(t, side, p.properties)
			}
		}
		ofPlot := false
		for _, p := range presets {
			if p.sprite == name {
				ofPlot = true
				files[path.Join("templates", "quest", p.name+".tx")] = template(t, side, p.properties)
			}
		}
		if !ofPlot {
			files[path.Join("templates", folder, name+".tx")] = template(t, side, "")
		}
	}
	return files, err
}

func template(t pieceTile, side int, properties string) []byte {
	const square = 64
	end := "/>"
	if properties != "" {
		end = ">\n  <properties>" + properties + "</properties>\n </object>"
	}
	return fmt.Appendf(nil, `%s<template>
 <tileset firstgid="1" source="../../%s"/>
 <object type="%s" gid="%d" width="%d" height="%[5]d"%s
</template>
`, xml.Header, piecesFile, t.Class, t.ID+1, side*square, end)
}

func starterPlan() paint.Plan {
	piece := func(sprite string, x, y int, properties ...string) paint.Piece {
		p := paint.Piece{Sprite: sprite, Area: image.Rect(x, y, x+1, y+1)}
		for _, pair := range properties {
			name, value, _ := strings.Cut(pair, "=")
			p.Properties = append(p.Properties, paint.Property{Name: name, Value: value})
		}
		return p
	}
	warden := piece("wight", 17, 11, "boss=true", "facing=N", "fight=3", "armour=2", "health=3", "toughness=1")
	warden.Name = "The Toll Keeper"
	gate := piece("door-sealed", 13, 8)
	gate.Name = "gate"
	lever := piece("lever", 11, 1, "open=gate", "say=Chains rattle, and the gate to the south grinds open.")
	ambush := piece("trigger", 3, 9, "spawn=cellar", "say=Something stirs among the sacks.")
	ambush.Area.Max.X += 2
	return paint.Plan{
		Theme: paint.Crypt,
		Rows: []string{
			"######################",
			"######################",
			"#b...n###s...i...s.###",
			"#.....###.P......P.###",
			"#..................###",
			"#.....###.P......P.###",
			"#f...c###r.....~~~~###",
			"###.#########.########",
			"###.#########.########",
			"##k...####B.......S.f#",
			"##....####B..........#",
			"##...b####.........a.#",
			"##########...........#",
			"##########n.......S.f#",
			"######################",
		},
		Rugs: []image.Rectangle{image.Rect(15, 10, 19, 13)},
		Pieces: []paint.Piece{
			piece("start", 3, 3, "facing=E"), piece("start", 3, 5, "facing=E"), piece("start", 2, 3, "facing=E"), piece("start", 2, 5, "facing=E"),
			piece("door", 8, 4), piece("door", 3, 7), gate,
			piece("chest", 2, 11, "item=healing-potion"), piece("bones", 15, 2), piece("bones", 11, 12),
			piece("zombie", 4, 10, "facing=N", "group=cellar"),
			piece("skeleton", 13, 3, "facing=W"), piece("skeleton", 13, 5, "facing=W"), piece("skeleton-archer", 16, 4, "facing=W"),
			piece("skeleton", 12, 11, "facing=N"), warden,
			lever, ambush, piece("trap", 10, 4),
		},
		Properties: []paint.Property{
			{Name: "title", Value: "The Toll House"},
			{Name: "intro", Value: "The road under the hill has been closed for a century, but its keeper still collects. Relieve him of his post."},
		},
	}
}
