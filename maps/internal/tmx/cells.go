package tmx

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"strconv"

	"github.com/klauspost/compress/zstd"

	"unseen/internal/wording"
	"unseen/maps/internal/limit"
)

// A patch is a chunk of an infinite layer, or the whole of a finite one.
type patch struct {
	area  image.Rectangle
	cells []GID
}

var (
	areaForms = forms{{"x", coordinate}, {"y", coordinate}, {"width", size}, {"height", size}}
	dataForms = forms{{"encoding", oneOf("csv", "base64")}, {"compression", oneOf("gzip", "zlib", "zstd")}}

	errTooManyCells = fmt.Errorf("the tile layers have more than the limit of %d cells together", limit.Cells)
)

// patches decodes a tile layer, however it is stored.
func (r *reader) patches(layer *node) ([]patch, error) {
	data := layer.child("data")
	if data == nil {
		if r.infinite {
			return nil, nil
		}
		return nil, errors.New("it has no tile data")
	}
	format, err := dataForms.clean("data", data)
	if err != nil {
		return nil, err
	}
	chunks := data.children("chunk")
	if len(chunks) == 0 {
		if r.infinite && len(bytes.TrimSpace(data.text)) == 0 {
			return nil, nil
		}
		p, err := r.patch(layer, data.text, format)
		return []patch{p}, err
	}
	patches := make([]patch, len(chunks))
	for i, c := range chunks {
		if patches[i], err = r.patch(c, c.text, format); err != nil {
			return nil, fmt.Errorf("the chunk at %.20s,%.20s: %w", wording.Line(c.get("x")), wording.Line(c.get("y")), err)
		}
	}
	return patches, nil
}

func (r *reader) patch(n *node, text []byte, format *node) (patch, error) {
	n, err := areaForms.clean("area", n)
	if err != nil {
		return patch{}, err
	}
	w, h := n.integer("width"), n.integer("height")
	if w == 0 && h == 0 {
		w, h = r.declared.X, r.declared.Y
	}
	if err := checkSize(w, h); err != nil {
		return patch{}, err
	}
	if r.cells += w * h; r.cells > limit.Cells {
		return patch{}, errTooManyCells
	}
	p := patch{area: image.Rect(0, 0, w, h).Add(image.Pt(n.integer("x"), n.integer("y"))), cells: make([]GID, w*h)}
	var count int
	if format.get("encoding") == "base64" {
		count, err = r.decodeBinary(p.cells, text, format.get("compression"))
	} else {
		count, err = decodeCSV(p.cells, text)
	}
	if errors.Is(err, errOverflows) {
		return p, fmt.Errorf("its data holds more than the %d tiles that %d×%d squares need", w*h, w, h)
	}
	if err == nil && count != w*h {
		err = fmt.Errorf("its data holds %d tiles, but %d×%d squares need %d", count, w, h, w*h)
	}
	return p, err
}

func checkSize(w, h int) error {
	if w > limit.Side || h > limit.Side {
		return fmt.Errorf("it is %d×%d squares, larger than the limit of %d×%d", w, h, limit.Side, limit.Side)
	}
	return nil
}

// decodeCSV fills cells as far as they go, and counts all the numbers.
func decodeCSV(cells []GID, text []byte) (count int, err error) {
	separator := func(c rune) bool { return c == ',' || c == ' ' || c == '\n' || c == '\r' || c == '\t' }
	for field := range bytes.FieldsFuncSeq(text, separator) {
		gid, err := strconv.ParseUint(string(field), 10, 32)
		if err != nil {
			// Scripts write 14.0 and "14", which Tiled reads too.
			clean, _ := identifier(string(bytes.Trim(field, `"`)))
			gid, err = strconv.ParseUint(clean, 10, 32)
		}
		if err != nil {
			return 0, fmt.Errorf("its data holds %s, which is not a tile number", wording.Quote(string(field)))
		}
		if count < len(cells) {
			cells[count] = GID(gid)
		}
		count++
	}
	return count, nil
}

var errOverflows = errors.New("too much data")

// decodeBinary fills cells as far as they go, and inflates little further.
func (r *reader) decodeBinary(cells []GID, text []byte, compression string) (count int, err error) {
	data, err := decodeBase64(text)
	if err != nil {
		return 0, err
	}
	data, err = r.inflate(data, compression, 4*len(cells)+256)
	switch {
	case errors.Is(err, errOverflows):
		return 0, err
	case err != nil:
		return 0, fmt.Errorf("its %s data is damaged (%w)", compression, err)
	case len(data)%4 != 0:
		return 0, fmt.Errorf("its data holds %d bytes, which is not a whole number of tiles", len(data))
	}
	for i := range min(len(cells), len(data)/4) {
		cells[i] = GID(binary.LittleEndian.Uint32(data[4*i:]))
	}
	return len(data) / 4, nil
}

func decodeBase64(text []byte) ([]byte, error) {
	packed := make([]byte, 0, len(text))
	for field := range bytes.FieldsSeq(text) {
		packed = append(packed, field...)
	}
	data, err := base64.RawStdEncoding.AppendDecode(nil, bytes.TrimRight(packed, "="))
	if err != nil {
		return nil, errors.New("its data is not valid base64")
	}
	return data, nil
}

func (r *reader) inflate(data []byte, compression string, most int) (out []byte, err error) {
	var in io.Reader
	switch compression {
	case "gzip":
		in, err = gzip.NewReader(bytes.NewReader(data))
	case "zlib":
		in, err = zlib.NewReader(bytes.NewReader(data))
	case "zstd":
		if r.zstd == nil {
			if r.zstd, err = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true)); err != nil {
				return nil, err
			}
		}
		if out, err = r.zstd.DecodeAll(data, make([]byte, 0, most)); errors.Is(err, zstd.ErrDecoderSizeExceeded) {
			err = errOverflows
		}
		return out, err
	default:
		return data, nil
	}
	if err != nil {
		return nil, err
	}
	if out, err = io.ReadAll(io.LimitReader(in, int64(most)+1)); len(out) > most {
		err = errOverflows
	}
	return out, err
}

// used is the smallest rectangle that holds every tile of the patch.
func (p patch) used() (area image.Rectangle) {
	for i, gid := range p.cells {
		if gid.ID() != 0 {
			at := p.area.Min.Add(image.Pt(i%p.area.Dx(), i/p.area.Dx()))
			area = area.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
		}
	}
	return area
}

// extent is the squares of the board, and those of Tiled's own picture. An
// infinite map is as large as its tiles, which Tiled rounds out to chunks.
func (r *reader) extent() (board, canvas image.Rectangle, err error) {
	declared := image.Rectangle{Max: r.declared}
	if !r.infinite {
		return declared, declared, nil
	}
	for _, l := range r.layers {
		for _, p := range l.patches {
			board = board.Union(p.used())
		}
	}
	if board.Empty() {
		board = declared.Union(image.Rect(0, 0, 1, 1))
		return board, board, checkSize(board.Dx(), board.Dy())
	}
	const chunk = 16 - 1
	canvas = image.Rect(board.Min.X&^chunk, board.Min.Y&^chunk, (board.Max.X+chunk)&^chunk, (board.Max.Y+chunk)&^chunk)
	// A finite map that was merely marked infinite keeps its empty margins.
	if board.In(declared) && 2*board.Dx() > declared.Dx() && 2*board.Dy() > declared.Dy() && checkSize(declared.Dx(), declared.Dy()) == nil {
		board = declared
	}
	return board, canvas, checkSize(board.Dx(), board.Dy())
}

// assemble lays patches out as the cells of board.
func assemble(patches []patch, board image.Rectangle) []GID {
	if len(patches) == 1 && patches[0].area == board {
		return patches[0].cells
	}
	cells := make([]GID, board.Dx()*board.Dy())
	for _, p := range patches {
		part := p.area.Intersect(board)
		for y := part.Min.Y; y < part.Max.Y; y++ {
			from := (y-p.area.Min.Y)*p.area.Dx() + part.Min.X - p.area.Min.X
			to := (y-board.Min.Y)*board.Dx() + part.Min.X - board.Min.X
			for x, gid := range p.cells[from : from+part.Dx()] {
				if gid != 0 {
					cells[to+x] = gid
				}
			}
		}
	}
	return cells
}
