// Package kvtest stands in for a browser's storage in tests.
package kvtest

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"unseen/internal/save/kv"
)

// A Fuse lets some steps be taken, and then fails all the rest, as closing the tab would.
// A nil Fuse never blows.
type Fuse struct{ Steps int }

// Blown reports whether a step has failed.
func (f *Fuse) Blown() bool { return f != nil && f.Steps < 0 }

func (f *Fuse) step() error {
	if f != nil {
		f.Steps--
	}
	if f.Blown() {
		return kv.ErrBlocked
	}
	return nil
}

// Database is a kv.Database in memory.
type Database struct {
	Items map[string][]byte
	// Room is the most bytes that it holds, or 0 for any number.
	Room int
	Fuse *Fuse

	lock sync.Mutex
}

// Used is the bytes that it holds.
func (d *Database) Used() int { return size(d.Items) }

func size(items map[string][]byte) (n int) {
	for key, value := range items {
		n += len(key) + len(value)
	}
	return n
}

// Transact runs work on a copy, and keeps that if all goes well.
func (d *Database) Transact(access kv.Access, work func(kv.Records) error) error {
	d.lock.Lock()
	defer d.lock.Unlock()
	r := records{map[string][]byte{}, d.Fuse}
	maps.Copy(r.items, d.Items)
	if err := work(r); err != nil {
		return err
	}
	if err := d.Fuse.step(); err != nil || access == kv.Read {
		return err
	}
	if d.Room > 0 && size(r.items) > max(d.Room, d.Used()) {
		return kv.ErrFull
	}
	d.Items = r.items
	return nil
}

type records struct {
	items map[string][]byte
	fuse  *Fuse
}

func under[V any](items map[string]V, prefix string) []string {
	other := func(key string) bool { return !strings.HasPrefix(key, prefix) }
	return slices.DeleteFunc(slices.Sorted(maps.Keys(items)), other)
}

func get[V any](items map[string]V, key string, fuse *Fuse) (V, error) {
	value, ok := items[key]
	if err := fuse.step(); err != nil || ok {
		return value, err
	}
	return value, fs.ErrNotExist
}

func (r records) Keys(prefix string) ([]string, error) { return under(r.items, prefix), r.fuse.step() }

func (r records) Values(prefix string) (values [][]byte, err error) {
	for _, key := range under(r.items, prefix) {
		values = append(values, r.items[key])
	}
	return values, r.fuse.step()
}

func (r records) Get(key string) ([]byte, error) { return get(r.items, key, r.fuse) }

func (r records) Put(key string, value []byte) error {
	r.items[key] = value
	return r.fuse.step()
}

func (r records) Delete(key string) error {
	delete(r.items, key)
	return r.fuse.step()
}

// Texts is a kv.Texts in memory.
type Texts struct {
	Items map[string]string
	Fuse  *Fuse
}

// Keys lists the keys with a prefix.
func (t *Texts) Keys(prefix string) ([]string, error) { return under(t.Items, prefix), t.Fuse.step() }

// Get is the text under a key.
func (t *Texts) Get(key string) (string, error) { return get(t.Items, key, t.Fuse) }

// Delete removes a key.
func (t *Texts) Delete(key string) error {
	if err := t.Fuse.step(); err != nil {
		return err
	}
	delete(t.Items, key)
	return nil
}
