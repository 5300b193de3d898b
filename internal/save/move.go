package save

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"unseen/internal/save/kv"
)

// StoreOn is a store in a browser's database. It first brings across whatever the first release
// left in old. MoveFault says if that failed.
func StoreOn(database kv.Database, old kv.Texts) *Store {
	to := keyed{database}
	st := newStore(to)
	if err := (move{old, to}).all(); err != nil {
		st.moveFault = fmt.Errorf("some games from an earlier version are not listed, since they could not be "+
			"moved: %w. They are safe where they were, and the next visit tries again", err)
	}
	return st
}

// MoveFault is why something that an earlier release stored is not in the store, or nil.
func (st *Store) MoveFault() error { return st.moveFault }

// A move takes files from localStorage to the database byte for byte, so that one that is damaged
// or newer goes too. It may be cut off at any step, and run in two tabs at once.
type move struct {
	from kv.Texts
	to   keyed
}

func (m move) all() error {
	keys, err := m.from.Keys(textKey)
	if err != nil {
		return nil //nolint:nilerr // storage that cannot be read could not be written to either
	}
	var fault error
	for _, key := range keys {
		if !strings.HasPrefix(key, indexKey) && !strings.HasPrefix(key, textKey+settingsStem) {
			continue
		}
		if err := m.file(key); err != nil && !errors.Is(err, fs.ErrNotExist) {
			fault = err
		}
	}
	m.sweep(keys)
	return fault
}

// file moves the settings or a save. The old one goes only when all of it has been read back.
func (m move) file(key string) error {
	text, err := m.from.Get(key)
	if err != nil {
		return err
	}
	records, err := m.parts(text)
	if err != nil {
		return err
	}
	err = m.to.transact(kv.WriteThrough, func(r kv.Records) error {
		place, err := placeFor(r, key, []byte(text))
		if err != nil {
			return err
		}
		records[place] = []byte(text)
		return putAbsent(r, records)
	})
	if err != nil {
		return err
	}
	if err := m.to.transact(kv.Read, func(r kv.Records) error { return readBack(r, records) }); err != nil {
		return err
	}
	// A tab that still runs the first release may have saved again meanwhile.
	if now, err := m.from.Get(key); err != nil || now != text {
		return err
	}
	return m.from.Delete(key)
}

// parts is the records of those parts of an index that are there.
func (m move) parts(index string) (map[string][]byte, error) {
	records := map[string][]byte{}
	for sum := range mentioned([]byte(index)) {
		encoded, err := m.from.Get(partKey + sum)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return nil, err
		}
		records[partKey+sum], _ = base64.StdEncoding.DecodeString(encoded) // the checksums find any damage
	}
	return records, nil
}

// placeFor is a file's own key or, if another file has that, the first numbered one that is free.
func placeFor(r kv.Records, key string, text []byte) (string, error) {
	extension := path.Ext(key)
	for n := 1; ; n++ {
		place := numbered(strings.TrimSuffix(key, extension), n, extension)
		_, found, err := stamped(r, place)
		if err != nil || found == absent || found == stampOf(text) {
			return place, err
		}
	}
}

// putAbsent writes over nothing. A part that is there has the same contents, though it may be
// deflated otherwise, so it takes its place among the records.
func putAbsent(r kv.Records, records map[string][]byte) error {
	for _, key := range slices.Sorted(maps.Keys(records)) {
		there, err := r.Get(key)
		if errors.Is(err, fs.ErrNotExist) {
			err = r.Put(key, records[key])
		} else {
			records[key] = there
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func readBack(r kv.Records, records map[string][]byte) error {
	for key, want := range records {
		got, found, err := stamped(r, key)
		if err != nil {
			return err
		}
		if found == absent || !bytes.Equal(got, want) {
			return errors.New("the copy did not read back as it was written")
		}
	}
	return nil
}

// sweep removes those of some keys that are parts which no save left in localStorage mentions.
// What it fails to remove waits for the next visit.
func (m move) sweep(keys []string) {
	left, err := m.from.Keys(indexKey)
	if err != nil {
		return
	}
	needed := map[string]bool{}
	for _, key := range left {
		text, err := m.from.Get(key)
		if err != nil {
			return
		}
		maps.Copy(needed, mentioned([]byte(text)))
	}
	for _, key := range keys {
		if sum, isPart := strings.CutPrefix(key, partKey); isPart && !needed[sum] {
			_ = m.from.Delete(key)
		}
	}
}
