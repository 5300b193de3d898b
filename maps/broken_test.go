package maps_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"unseen/maps"
)

// packed is the <data> of a layer, holding raw some number of times.
func packed(compression string, raw []byte, times int) string {
	var buf bytes.Buffer
	var w io.WriteCloser
	switch compression {
	case "gzip":
		w, _ = gzip.NewWriterLevel(&buf, gzip.BestSpeed)
	case "zlib":
		w, _ = zlib.NewWriterLevel(&buf, zlib.BestSpeed)
	case "zstd":
		w, _ = zstd.NewWriter(&buf)
	}
	for range times {
		_, _ = w.Write(raw) // to memory
	}
	w.Close()
	return `<data encoding="base64" compression="` + compression + `">` + base64.StdEncoding.EncodeToString(buf.Bytes()) + `</data>`
}

// boastful is a PNG that claims a size it does not hold.
func boastful(w, h uint32) string {
	data := []byte(sheet(8, 8))
	binary.BigEndian.PutUint32(data[16:], w)
	binary.BigEndian.PutUint32(data[20:], h)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return string(data)
}

func TestBrokenMapsGetASentence(t *testing.T) {
	good := small(2, 1, tileset("")+layer(`name="Ground"`, "1,2"))
	edit := func(pairs ...string) files {
		return good.with(files{"map.tmx": strings.NewReplacer(pairs...).Replace(good["map.tmx"])})
	}
	text := func(text string) files { return good.with(files{"map.tmx": text}) }
	data := func(data string) files {
		return small(2, 1, tileset("")+`<layer name="Ground" width="2" height="1">`+data+`</layer>`)
	}
	infinite := func(chunks string) files {
		return text(strings.Replace(data(`<data encoding="csv">` + chunks + `</data>`)["map.tmx"], "<map ", `<map infinite="1" `, 1))
	}
	zeros := make([]byte, 1<<20)
	full := `<layer name="L" width="1024" height="1024">` + packed("zstd", zeros, 4) + `</layer>`
	tests := []struct {
		name   string
		folder files
		want   []string
	}{
		{"empty", text(" \n"), []string{"empty"}},
		{"cut short", text(good["map.tmx"][:200]), []string{"cut short"}},
		{"JSON cut short", text(`{"layers": [{"data": [1,`), []string{"cut short"}},
		{"broken XML", edit("</layer>", "</lair>"), []string{"line 5"}},
		{"a rare encoding", edit("UTF-8", "Shift_JIS"), []string{"Shift_JIS", "save it as UTF-8"}},
		{"broken JSON", text("{\n\"layers\": [}"), []string{"JSON", "line 2"}},
		{"a picture", text(sheet(8, 8)), []string{"not a Tiled map"}},
		{"a web page", text("<!DOCTYPE html>\n<html><meta charset=utf-8><body>"), []string{"HTML"}},
		{"a tileset", text(tileset("")), []string{"tileset, not a map"}},
		{"a JSON tileset", text(`{"tilewidth": 8, "image": "a.png"}`), []string{"tileset, not a map"}},
		{"other JSON", text(`{"name": "x"}`), []string{"not a Tiled map"}},
		{"a map as its own tileset", text(referring("map.tmx")), []string{"map, not a tileset"}},
		{"isometric", edit("orthogonal", "isometric"), []string{"isometric"}},
		{"hexagonal", edit("orthogonal", "Hexagonal"), []string{"hexagonal"}},
		{"staggered", edit("orthogonal", "staggered"), []string{"staggered"}},
		{"huge", text(tmx(100000, 100000, "")), []string{"100000×100000", "1024×1024"}},
		{"negative", text(tmx(-5, 3, "")), []string{"width", "-5"}},
		{"no size", text(tmx(0, 3, "")), []string{"width"}},
		{"squares of no size", edit(`height="1" tilewidth="8"`, `height="1" tilewidth="0"`), []string{"tilewidth", `"0"`}},
		{"tiles of no size", edit(`name="stone" tilewidth="8"`, `name="stone" tilewidth="0"`), []string{"stone", "0×8"}},
		{"a huge layer", edit(`"Ground" width="2"`, `"Ground" width="9000000"`), []string{"Ground", "limit"}},
		{"too few tiles", edit("1,2", "1"), []string{`layer "Ground"`, "1 tiles", "need 2"}},
		{"too many tiles", edit("1,2", "1,2,3"), []string{`layer "Ground"`, "3 tiles"}},
		{"too few packed tiles", data(packed("zlib", zeros[:4], 1)), []string{`layer "Ground"`, "1 tiles"}},
		{"too many zstd tiles", data(packed("zstd", zeros[:12], 1)), []string{`layer "Ground"`, "3 tiles"}},
		{"no data", data(""), []string{"Ground", "no tile data"}},
		{"a word among the tiles", edit("1,2", "1,x2"), []string{"Ground", `"x2"`}},
		{"a tile out of range", edit("1,2", "1,17"), []string{"Ground", "square 1,0", "17", "stone"}},
		{"an object's tile out of range", small(1, 1, tileset("")+`<objectgroup name="O"><object id="4" gid="99"/></objectgroup>`), []string{`layer "O"`, "object 4", "99"}},
		{"no tileset", small(1, 1, layer(`name="Ground"`, "1")), []string{"Ground", "no tileset"}},
		{"bad base64", data(`<data encoding="base64">!!</data>`), []string{"Ground", "base64"}},
		{"bad zlib", data(`<data encoding="base64" compression="zlib">AAAAAAAA</data>`), []string{"Ground", "zlib"}},
		{"a misspelt compression", data(`<data encoding="base64" compression="zlip"/>`), []string{"zlip", `did you mean "zlib"`}},
		{"a word for a number", edit(`"Ground"`, `"Ground" opacity="half"`), []string{"Ground", "opacity", `"half"`}},
		{"not a number", small(1, 1, `<objectgroup name="O"><object id="4" name="Bob" x="NaN"/></objectgroup>`), []string{`object 4 "Bob"`, "NaN"}},
		{"an array for a number", text(`{"type": "map", "width": [1], "height": 1}`), []string{"width"}},
		{"endless gzip", data(packed("gzip", zeros, 100)), []string{"Ground", "more than"}},
		{"endless zlib", data(packed("zlib", zeros, 100)), []string{"Ground", "more than"}},
		{"endless zstd", data(packed("zstd", zeros, 400)), []string{"Ground", "more than"}},
		{"chunks far apart", infinite(`<chunk x="-900000" y="0" width="1" height="1">1</chunk><chunk x="900000" y="0" width="1" height="1">1</chunk>`), []string{"1800001×1", "limit"}},
		{"a short chunk", infinite(`<chunk x="16" y="-16" width="2" height="2">1</chunk>`), []string{"Ground", "16,-16", "1 tiles"}},
		{"too many cells", small(1024, 1024, strings.Repeat(full, 40)), []string{"limit", "cells"}},
		{"too many layers", small(1, 1, strings.Repeat("<group/>", 2000)), []string{"limit", "layers"}},
		{"deep groups", small(1, 1, strings.Repeat("<group>", 70)+strings.Repeat("</group>", 70)), []string{"nested"}},
		{"deep XML", small(1, 1, strings.Repeat("<group>", 1e5)), []string{"nested"}},
		{"deep JSON", text(strings.Repeat(`{"layers":[`, 1e5)), []string{"nested"}},
		{"entities", text(`<!DOCTYPE m [<!ENTITY a "aaaa">]><map width="&a;"/>`), []string{"XML"}},
		{"a template that multiplies", small(1, 1, "<objectgroup>"+strings.Repeat(`<object template="t.tx"/>`, 5000)+"</objectgroup>").with(
			files{"t.tx": "<template><object>" + props(strings.Fields(strings.Repeat("a=b ", 5000))...) + "</object></template>"}), []string{"t.tx", "limit"}},
		{"tiles that bury the map", small(1024, 1024, tileset("")+"<objectgroup>"+strings.Repeat(`<object gid="1" width="1e6" height="1e6"/>`, 300)+"</objectgroup>"), []string{"limit"}},
		{"a huge image", good.with(files{"sheet.png": boastful(60000, 60000)}), []string{"sheet.png", "60000×60000"}},
		{"too many pixels", good.with(files{"sheet.png": boastful(16000, 16000)}), []string{"sheet.png", "limit"}},
		{"an image cut short", good.with(files{"sheet.png": sheet(32, 32)[:60]}), []string{"sheet.png", "damaged"}},
		{"not an image", good.with(files{"sheet.png": "hello"}), []string{"sheet.png", "not a PNG"}},
		{"a zip cut short", text(good.zip(t)[:300]), []string{"zip", "damaged"}},
		{"a zip with no map", text(files{"a.txt": "a"}.zip(t)), []string{"no Tiled map"}},
		{"a zip that inflates", text(files{"m.tmx": strings.Repeat(" ", 65<<20)}.zip(t)), []string{"64 MiB"}},
		{"escapes in a name", text(`{"type": "map", "width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, "layers": [{"name": "\u001b[2J%s"}]}`), []string{`"\x1b[2J%s"`}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			fsys := test.folder.fs()
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := maps.OpenFS(fsys, "map.tmx")
			runtime.ReadMemStats(&after)
			mentions(t, err, append(test.want, "map.tmx")...)
			if len(err.Error()) > 300 || strings.ContainsAny(err.Error(), "\n\x1b") {
				t.Errorf("%q is not one plain sentence", err)
			}
			if used := (after.TotalAlloc - before.TotalAlloc) >> 20; used > 400 {
				t.Errorf("it took %d MiB to refuse", used)
			}
		})
	}
}
