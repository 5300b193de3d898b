// Package kv is a browser's storage as keys and values: IndexedDB, and the localStorage that the
// first release used.
package kv

import "errors"

// What storage may answer to anything. An absent key is fs.ErrNotExist.
var (
	ErrBlocked = errors.New("this browser does not let the game store anything")
	ErrFull    = errors.New("this browser's storage is full")
)

// Access is what a transaction may do.
type Access int

// The kinds of access. WriteThrough is Write, and ends only once the disk has the change.
const (
	Read Access = iota
	Write
	WriteThrough
)

// A Database is shared by every tab.
type Database interface {
	// Transact runs work as one step, which no other tab comes between. If it fails, nothing has
	// changed. The work must wait for nothing but its Records.
	Transact(access Access, work func(Records) error) error
}

// Records is a Database during a transaction.
type Records interface {
	// Keys lists the keys with a prefix, and Values their values.
	Keys(prefix string) ([]string, error)
	Values(prefix string) ([][]byte, error)
	Get(key string) ([]byte, error)
	Put(key string, value []byte) error
	Delete(key string) error
}

// Texts is storage with no transactions, which is only ever emptied.
type Texts interface {
	Keys(prefix string) ([]string, error)
	Get(key string) (string, error)
	Delete(key string) error
}
