package maps_test

import (
	"image"
	"strings"
	"testing"
	"time"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/maps"
)

// FuzzNormalise feeds any bytes to the normaliser as a map and as the tileset
// or template that it names. What is accepted must draw, and must either be a
// game that the rules accept or say why not.
func FuzzNormalise(f *testing.F) {
	const tiles = `<tileoffset x="1" y="-2"/><tile id="1" type="door"><objectgroup><object width="8" height="8" rotation="3"><polygon points="0,0 8,0 4,9"/></object></objectgroup>
		<animation><frame tileid="2" duration="5"/></animation></tile><tile id="20"><image source="sheet.png" trans="ff00ff"/></tile>`
	own := room(props("goal=boss", "timer=3"), point("enemy", 2, 1, "kind=troll", "boss=true"), point("door", 1, 1), `<object template="other" x="32" y="8"/>`)["map.tmx"]
	for _, format := range []string{"csv", "xml", "base64", "gzip", "zlib", "zstd"} {
		f.Add([]byte(recode(own, format)), []byte(`<template><tileset firstgid="1" source="set.tsx"/><object gid="2" type="chest"/></template>`))
	}
	f.Add([]byte(tmx(3, 2, `<tileset firstgid="1" source="other"/><group opacity="0.5" offsetx="3">`+layer(`name="walls" tintcolor="#fa0"`, "0,2,21", "0,0,536870913")+
		`<imagelayer repeatx="1"><image source="sheet.png"/></imagelayer></group>`)), []byte(tileset(tiles)))
	f.Add([]byte(`{"type":"map","infinite":true,"width":2,"height":2,"tilewidth":8,"tileheight":8,"tilesets":[{"firstgid":1,"source":"other"}],"layers":[
		{"type":"tilelayer","chunks":[{"x":-2,"y":0,"width":2,"height":2,"data":[1,1,1,2]}]},
		{"type":"group","layers":[{"type":"objectgroup","objects":[{"gid":2,"x":-8,"y":8,"properties":[{"name":"terrain","value":"pit"}]},{"polygon":[{"x":1,"y":2}]}]}]}]}`),
		[]byte(`{"type":"tileset","image":"sheet.png","tilewidth":8,"tileheight":8,"margin":1,"tiles":[{"id":1,"animation":[{"tileid":0,"duration":9}]}]}`))
	fixed := files{"sheet.png": sheet(32, 32), "set.tsx": tileset(tiles)}
	f.Fuzz(func(t *testing.T, text, other []byte) {
		plain := func(err error) {
			if strings.ContainsAny(err.Error(), "\n\x1b") {
				t.Errorf("%q is not one plain sentence", err)
			}
		}
		m, err := maps.OpenFS(fixed.with(files{"map.tmx": string(text), "other": string(other)}).fs(), "map.tmx")
		if err != nil {
			plain(err)
			return
		}
		corner := image.NewRGBA(image.Rect(-8, -8, 56, 56))
		m.Draw(corner, time.Second)
		m.NextChange(corner.Rect, time.Second)
		m.TilesAt(board.Square{X: 1})
		if w, h := m.Size(); w*h > 10_000 {
			return // slow, and no different
		}
		a, _, err := m.Adventure(maps.Options{})
		if err != nil {
			plain(err)
			return
		}
		_, err = game.New(a, game.Setup{Library: assets.Library()})
		must(t, err)
	})
}
