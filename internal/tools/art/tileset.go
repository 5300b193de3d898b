package main

import (
	"fmt"
	"image"
	"image/draw"
	"strings"
)

const (
	tileSize     = 64
	sheetColumns = 16
	sheetRows    = 24
	themeRows    = 5

	xmlHeader = `<?xml version="1.0" encoding="UTF-8"?>` + "\n"
)

// A tile is one square of the dungeon sheet. Its id is a promise to map authors and never changes.
type tile struct {
	id                   int
	name, theme, terrain string
	paint                func(*canvas)
	frames               int // if set, the tile is animated through itself and those that follow
}

// sides is a set of a square's four neighbours.
type sides int

const (
	north sides = 1 << iota
	east
	south
	west
)

func (s sides) has(side sides) bool { return s&side != 0 }

// An entry is a tile that has yet to be given its place.
type entry struct {
	name  string
	paint func(*canvas)
}

func tiles() []tile {
	var all []tile
	run := func(id int, theme, terrain string, entries []entry) {
		for i, e := range entries {
			all = append(all, tile{id: id + i, name: strings.TrimPrefix(theme+"-"+e.name, "-"), theme: theme, terrain: terrain, paint: e.paint})
		}
	}
	numbered := func(name string, n int, paint func(*canvas, int)) []entry {
		entries := make([]entry, n)
		for i := range entries {
			entries[i] = entry{fmt.Sprint(name, "-", i), func(c *canvas) { paint(c, i) }}
		}
		return entries
	}
	joined := func(name string, paint func(*canvas, sides)) []entry {
		return numbered(name, 16, func(c *canvas, i int) { paint(c, sides(i)) })
	}
	for i, t := range themes {
		id := i * themeRows * sheetColumns
		run(id, t.name, "floor", numbered("floor", 8, t.floor))
		run(id+12, t.name, "wall", []entry{{"wall", t.plainWall}, {"rock", t.rock}})
		run(id+16, t.name, "wall", joined("wall", t.wall))
		run(id+32, t.name, "pit", joined("pit", t.pit))
		run(id+48, t.name, "pit", joined("water", t.water))
		run(id+64, t.name, "", t.hangings)
	}
	run(240, "", "", numbered("shadow", 16, wallShadow))
	run(256, "", "cover", lowFurniture)
	run(288, "", "wall", tallFurniture)
	run(320, "", "", decor)
	run(352, "", "", numbered("rug", 9, rug))
	for i, moving := range []struct {
		name, terrain string
		paint         func(*canvas, int)
	}{{"torch", "", torch}, {"candles", "", candles}, {"brazier", "cover", brazier}} {
		first := len(all)
		run(368+4*i, "", moving.terrain, numbered(moving.name, 3, moving.paint))
		all[first].name, all[first].frames = moving.name, 3
	}
	return all
}

func tilesetAssets() []asset {
	return []asset{picture("tileset/dungeon.png", 256, paintSheet), {"tileset/dungeon.tsx", describeSheet}}
}

func paintSheet() *image.RGBA {
	sheet := image.NewRGBA(image.Rect(0, 0, sheetColumns*tileSize, sheetRows*tileSize))
	for _, t := range tiles() {
		c := newCanvas(tileSize, tileSize, 2, tileSize)
		t.paint(c)
		if t.theme == "" && t.terrain != "" {
			c.finish(1.5) // furniture must stand out from the floor, as it blocks the way
		}
		square := c.picture()
		draw.Draw(sheet, square.Rect.Add(image.Pt(t.id%sheetColumns, t.id/sheetColumns).Mul(tileSize)), square, image.Point{}, draw.Src)
	}
	return sheet
}

// properties writes a Tiled properties element from names and values, leaving out the empty values.
func properties(pairs ...string) string {
	var list string
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			list += fmt.Sprintf("   <property name=%q value=%q/>\n", pairs[i], pairs[i+1])
		}
	}
	if list == "" {
		return ""
	}
	return "  <properties>\n" + list + "  </properties>\n"
}

func describeSheet() ([]byte, error) {
	out := fmt.Appendf([]byte(xmlHeader), `<tileset version="1.8" name="dungeon" tilewidth="%d" tileheight="%[1]d" tilecount="%d" columns="%d">
 <image source="dungeon.png" width="%d" height="%d"/>
`, tileSize, sheetColumns*sheetRows, sheetColumns, sheetColumns*tileSize, sheetRows*tileSize)
	for _, t := range tiles() {
		out = fmt.Appendf(out, " <tile id=\"%d\">\n%s", t.id, properties("name", t.name, "terrain", t.terrain, "theme", t.theme))
		if t.frames > 0 {
			out = append(out, "  <animation>\n"...)
			for i := range t.frames {
				out = fmt.Appendf(out, "   <frame tileid=\"%d\" duration=\"160\"/>\n", t.id+i)
			}
			out = append(out, "  </animation>\n"...)
		}
		out = append(out, " </tile>\n"...)
	}
	out = append(out, " <wangsets>\n"...)
	for _, t := range tiles() {
		if set, first := strings.CutSuffix(t.name, "-0"); first && t.theme != "" && t.terrain != "floor" {
			out = append(out, edgeSet(set, t.id)...)
		}
	}
	return append(out, " </wangsets>\n</tileset>\n"...), nil
}

// edgeSet lets Tiled's terrain brush choose among sixteen tiles that join.
func edgeSet(name string, first int) string {
	out := fmt.Sprintf("  <wangset name=%q type=\"edge\" tile=\"%d\">\n   <wangcolor name=%[1]q color=\"#dba432\" tile=\"%[2]d\" probability=\"1\"/>\n", name, first)
	for s := 1; s < 16; s++ {
		out += fmt.Sprintf("   <wangtile tileid=\"%d\" wangid=\"%d,0,%d,0,%d,0,%d,0\"/>\n", first+s, s&1, s>>1&1, s>>2&1, s>>3)
	}
	return out + "  </wangset>\n"
}
