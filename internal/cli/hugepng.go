package cli

import (
	"bufio"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"io"
	"slices"

	"github.com/klauspost/compress/zlib"
)

// rowed is a picture that gives its pixels a row at a time, as those of package maps do.
type rowed interface {
	image.Image
	Row(y int) []byte
}

// writeHugePNG passes the rows straight to the compressor. Package png would ask for each
// pixel by itself and try five filters on each row, which takes several times as long.
func writeHugePNG(w io.Writer, picture rowed, done func(rows int)) error {
	const (
		signature           = "\x89PNG\r\n\x1a\n"
		bitDepth, withAlpha = 8, 6
		noFilter            = 0
	)
	bounds := picture.Bounds()
	header := binary.BigEndian.AppendUint32(nil, uint32(bounds.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(bounds.Dy()))
	_, signing := io.WriteString(w, signature)
	_, heading := pngChunks{w, "IHDR"}.Write(append(header, bitDepth, withAlpha, 0, 0, 0))
	data := bufio.NewWriterSize(pngChunks{w, "IDAT"}, 1<<20)
	packer, err := zlib.NewWriterLevel(data, zlib.BestSpeed)
	err = errors.Join(signing, heading, err)
	line := []byte{noFilter}
	for y := 0; y < bounds.Dy() && err == nil; y++ {
		line = append(line[:1], picture.Row(bounds.Min.Y+y)...)
		_, err = packer.Write(line)
		done(y + 1)
	}
	if err == nil {
		err = errors.Join(packer.Close(), data.Flush())
	}
	if err == nil {
		_, err = pngChunks{w, "IEND"}.Write(nil)
	}
	return err
}

// pngChunks makes each write a chunk of one kind.
type pngChunks struct {
	to   io.Writer
	kind string
}

func (c pngChunks) Write(data []byte) (int, error) {
	chunk := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(data))), []byte(c.kind), data)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	if _, err := c.to.Write(chunk); err != nil {
		return 0, err
	}
	return len(data), nil
}
