package position

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"regexp"

	"unseen/game"
)

// Fragment is the end of a link to the position, from its #: its JSON, in zlib and then URL-safe base 64.
func (p Position) Fragment(library *game.Library) string {
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // the level is valid
	_, _ = w.Write(p.JSON(library))                            // a Buffer takes everything
	_ = w.Close()
	return "#position=" + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

var (
	// linkStart matches a link as far as its data, even one that mail or a forum has escaped again.
	linkStart = regexp.MustCompile(`(?i)^\s*[^\s{"]*?(?:#|%23)position(?:=|%3D|\s*$)`)
	// lineBreak is what mail folds a long link with.
	lineBreak = regexp.MustCompile(`\s|%20|%0[AD]`)
	notData   = regexp.MustCompile(`[^\w-]`)
)

// IsLink reports whether a text is a link to a position, or the fragment of one.
func IsLink(text string) bool { return linkStart.MatchString(text) }

// ReadLink reads the position in a link. Whatever follows the data, such as a full stop, is ignored.
func ReadLink(link string, library *game.Library) (Position, error) {
	if len(link) > maxBytes {
		return Position{}, fmt.Errorf("the link is longer than the limit of %d MiB", maxBytes>>20)
	}
	data := lineBreak.ReplaceAllString(linkStart.ReplaceAllString(link, ""), "")
	packed, _ := base64.RawURLEncoding.DecodeString(notData.Split(data, 2)[0]) // zlib has a checksum
	text, err := inflate(packed)
	switch {
	case len(text) > maxBytes:
		return Position{}, fmt.Errorf("the link's position inflates past the limit of %d MiB", maxBytes>>20)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return Position{}, errors.New("the link is cut short; copy all of it, to the very end")
	case err != nil:
		return Position{}, errors.New("the link is damaged; copy it again, with its letters' case unchanged")
	}
	p, err := readJSON(text, library)
	if err != nil {
		return p, fmt.Errorf("the link's position: %w", err)
	}
	return p, nil
}

func inflate(packed []byte) ([]byte, error) {
	r, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(r, maxBytes+1))
}
