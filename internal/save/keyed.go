package save

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// keyValues is a browser's localStorage. An absent key is fs.ErrNotExist.
type keyValues interface {
	keys() ([]string, error)
	get(key string) (string, error)
	set(key, value string) error
	remove(key string) error
}

// keyed is a shelf with little room. A save there is an index of parts, and each
// part is stored once under its checksum, however many saves hold it. Writing
// the index is the one step that replaces a save.
type keyed struct{ keyValues }

// Other pages of the same host share the storage, hence the prefix.
const (
	textKey  = "unseen/"
	indexKey = "unseen/saves/"
	partKey  = "unseen/parts/"
)

type index struct {
	Format int     `json:"format"`
	Parts  archive `json:"parts"`
}

// under lists the keys with a prefix, without it.
func (k keyed) under(prefix string) ([]string, error) {
	keys, err := k.keys()
	var names []string
	for _, key := range keys {
		if name, ok := strings.CutPrefix(key, prefix); ok {
			names = append(names, name)
		}
	}
	return names, err
}

func (k keyed) saves() ([]string, error) {
	ids, err := k.under(indexKey)
	return slices.DeleteFunc(ids, func(id string) bool { return !hasExtension(id) }), err
}

func (k keyed) stamp(id string) (string, error) { return k.get(indexKey + id) }

func (k keyed) open(id string, use func(io.ReaderAt, int64) error) error {
	text, err := k.get(indexKey + id)
	if err != nil {
		return err
	}
	var in index
	if err := readVersioned([]byte(text), saveFormat, &in); err != nil {
		return unreadable(err)
	}
	if err := in.Parts.withinLimits(); err != nil {
		return unreadable(err)
	}
	for i, p := range in.Parts {
		encoded, err := k.get(partKey + p.Sum)
		if errors.Is(err, ErrStorage) {
			return err
		} else if err != nil {
			return unreadable(fmt.Errorf("it lacks %q", p.Name))
		}
		in.Parts[i].deflated, _ = base64.StdEncoding.DecodeString(encoded) // the checksums find any damage
	}
	data, err := in.Parts.zip()
	if err != nil {
		return unreadable(err)
	}
	return use(bytes.NewReader(data), int64(len(data)))
}

func (k keyed) write(id string, parts archive) error {
	// What this save already refers to has been read, so is sound. Any other part
	// is written even if it is there, in case it is the damage in another save.
	sound, _ := k.get(indexKey + id)
	text, err := json.Marshal(index{saveFormat, parts})
	for _, p := range parts {
		if err == nil && !strings.Contains(sound, p.Sum) {
			err = k.set(partKey+p.Sum, base64.StdEncoding.EncodeToString(p.deflated))
		}
	}
	if err == nil {
		err = k.set(indexKey+id, string(text))
	}
	k.sweep()
	return err
}

func (k keyed) remove(id string) error {
	err := k.keyValues.remove(indexKey + id)
	k.sweep()
	return err
}

// sweep removes the parts that no save mentions. It searches the indexes as text,
// so it spares the parts of one that is damaged or newer. What it fails to remove
// waits for the next sweep.
func (k keyed) sweep() {
	ids, err := k.under(indexKey)
	if err != nil {
		return
	}
	mentioned := map[string]bool{}
	for _, id := range ids {
		text, err := k.get(indexKey + id)
		if err != nil {
			return
		}
		for word := range strings.SplitSeq(text, `"`) {
			mentioned[word] = true
		}
	}
	sums, _ := k.under(partKey)
	for _, sum := range sums {
		if !mentioned[sum] {
			_ = k.keyValues.remove(partKey + sum)
		}
	}
}

func (k keyed) readText(name string) ([]byte, error) {
	text, err := k.get(textKey + name)
	return []byte(text), err
}

func (k keyed) writeText(name string, text []byte) error { return k.set(textKey+name, string(text)) }
