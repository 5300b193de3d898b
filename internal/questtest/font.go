package questtest

import (
	"bytes"
	"encoding/binary"

	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/gofont/goregular"
)

// Font is a font file that has only the space and the characters from first to last. They look like Latin ones.
func Font(first, last rune) []byte {
	const space, capitalA = 3, 36 // glyphs of Go Regular
	groups := []uint32{' ', ' ', space, uint32(first), uint32(last), capitalA}
	cmap, _ := binary.Append(nil, binary.BigEndian, []uint16{0, 1, 3, 10, 0, 12, 12, 0}) // one table, of format 12
	cmap, _ = binary.Append(cmap, binary.BigEndian, append([]uint32{16 + 4*6, 0, 2}, groups...))

	original, _ := opentype.NewLoader(bytes.NewReader(goregular.TTF))
	var tables []opentype.Table
	for _, tag := range original.Tables() {
		content, _ := original.RawTable(tag)
		if tag == opentype.MustNewTag("cmap") {
			content = cmap
		}
		tables = append(tables, opentype.Table{Tag: tag, Content: content})
	}
	return opentype.WriteTTF(tables)
}
