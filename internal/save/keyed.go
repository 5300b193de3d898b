package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"unseen/internal/save/kv"
)

// keyed is a shelf in a browser's database. A save there is an index of parts, and each
// part is stored once under its checksum, however many saves hold it.
type keyed struct{ kv.Database }

// The keys are those of the first release, which shared localStorage with the host's other pages.
const (
	textKey  = "unseen/"
	indexKey = "unseen/saves/"
	partKey  = "unseen/parts/"
)

// indexFormat is of the index alone. The save's own is in its header.
const indexFormat = 1

type index struct {
	Format int     `json:"format"`
	Parts  archive `json:"parts"`
	Weight int64   `json:"bytes,omitempty"`
}

func (k keyed) transact(access kv.Access, work func(kv.Records) error) error {
	err := k.Transact(access, work)
	if errors.Is(err, kv.ErrFull) || errors.Is(err, kv.ErrBlocked) {
		return storageError(err.Error())
	}
	return err
}

// stamped is the value under a key, with its stamp. An absent one is no error.
func stamped(r kv.Records, key string) ([]byte, stamp, error) {
	value, err := r.Get(key)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, absent, nil
	}
	return value, stampOf(value), err
}

// expect is the value under a key, if it has a stamp.
func expect(r kv.Records, key string, want stamp) ([]byte, error) {
	value, found, err := stamped(r, key)
	if err == nil && found != want {
		err = errChanged
	}
	return value, err
}

func (k keyed) list(wanted func(string) bool) (ids []string, err error) {
	err = k.transact(kv.Read, func(r kv.Records) error {
		keys, err := r.Keys(indexKey)
		for _, key := range keys {
			if id := strings.TrimPrefix(key, indexKey); wanted(id) {
				ids = append(ids, id)
			}
		}
		return err
	})
	return ids, err
}

func (k keyed) read(key string) (value []byte, found stamp, err error) {
	err = k.transact(kv.Read, func(r kv.Records) (err error) {
		value, found, err = stamped(r, key)
		return err
	})
	return value, found, err
}

func (k keyed) stamp(id string) (stamp, error) {
	_, found, err := k.read(indexKey + id)
	return found, err
}

func (k keyed) open(id string, wanted func(string) bool, use func(storedFile) error) error {
	var text []byte
	var in index
	err := k.transact(kv.Read, func(r kv.Records) (err error) {
		text, err = r.Get(indexKey + id)
		if err != nil {
			return err
		}
		in, err = readIndex(text)
		if err != nil {
			return unreadable(err)
		}
		in.Parts = slices.DeleteFunc(in.Parts, func(p part) bool { return !wanted(p.Name) })
		in.Parts, err = filled(r, in.Parts)
		return err
	})
	if err != nil {
		return err
	}
	data, err := in.Parts.zip()
	if err != nil {
		return unreadable(err)
	}
	return use(storedFile{bytes.NewReader(data), int64(len(data)), stampOf(text), in.Weight})
}

func readIndex(text []byte) (index, error) {
	var in index
	if err := readVersioned(text, indexFormat, &in); err != nil {
		return index{}, err
	}
	return in, in.Parts.withinLimits()
}

// filled is the parts with their contents, less any that is missing.
func filled(r kv.Records, parts archive) (archive, error) {
	var found archive
	for _, p := range parts {
		deflated, err := r.Get(partKey + p.Sum)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return nil, err
		}
		p.deflated = deflated
		found = append(found, p)
	}
	return found, nil
}

func (k keyed) write(id string, over stamp, parts archive) (stamp, error) {
	text, err := json.Marshal(index{indexFormat, parts, parts.weight()})
	if err != nil {
		return absent, err
	}
	return stampOf(text), k.transact(kv.Write, func(r kv.Records) error {
		before, err := expect(r, indexKey+id, over)
		if err != nil {
			return err
		}
		// What this save already refers to has been read, so is sound. Any other part
		// may be the damage in another save.
		sound := mentioned(before)
		for _, p := range parts {
			if sound[p.Sum] {
				continue
			}
			if err := putPart(r, p); err != nil {
				return err
			}
		}
		if err := r.Put(indexKey+id, text); err != nil {
			return err
		}
		for _, p := range parts {
			delete(sound, p.Sum)
		}
		return release(r, sound)
	})
}

// putPart leaves a sound copy alone, since a browser needs room for both while it replaces one.
func putPart(r kv.Records, p part) error {
	stored, err := r.Get(partKey + p.Sum)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if bytes.Equal(stored, p.deflated) {
		return nil
	}
	return r.Put(partKey+p.Sum, p.deflated)
}

func (k keyed) remove(id string, was stamp) error {
	return k.transact(kv.Write, func(r kv.Records) error {
		before, found, err := stamped(r, indexKey+id)
		if err != nil || found == absent {
			return err
		}
		if found != was {
			return errChanged
		}
		if err := r.Delete(indexKey + id); err != nil {
			return err
		}
		return release(r, mentioned(before))
	})
}

var sumPattern = regexp.MustCompile(`^[0-9a-f]{64}$`)

// mentioned is the checksums in an index. It reads the index as text, so it serves
// for one that is damaged or newer.
func mentioned(index []byte) map[string]bool {
	sums := map[string]bool{}
	for word := range bytes.SplitSeq(index, []byte(`"`)) {
		if len(word) == 64 && sumPattern.Match(word) {
			sums[string(word)] = true
		}
	}
	return sums
}

// release removes those of some parts that no save mentions.
func release(r kv.Records, sums map[string]bool) error {
	indexes, err := r.Values(indexKey)
	if err != nil {
		return err
	}
	for sum := range sums {
		mentions := func(index []byte) bool { return bytes.Contains(index, []byte(sum)) }
		if slices.ContainsFunc(indexes, mentions) {
			continue
		}
		if err := r.Delete(partKey + sum); err != nil {
			return err
		}
	}
	return nil
}

func (k keyed) readText(name string) ([]byte, stamp, error) {
	text, found, err := k.read(textKey + name)
	if err == nil && found == absent {
		err = fs.ErrNotExist
	}
	return text, found, err
}

func (k keyed) writeText(name string, over stamp, text []byte) error {
	return k.transact(kv.Write, func(r kv.Records) error {
		if _, err := expect(r, textKey+name, over); err != nil {
			return err
		}
		return r.Put(textKey+name, text)
	})
}
