package kv

import (
	"io/fs"
	"strings"
	"syscall/js"
)

// LocalStorage is the page's localStorage.
type LocalStorage struct{}

// catching turns what the browser throws into an error.
func catching(use func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = refusal(thrown.Value)
		default:
			panic(thrown)
		}
	}()
	use()
	return nil
}

func refusal(exception js.Value) error {
	if exception.Truthy() && exception.Get("name").String() == "QuotaExceededError" {
		return ErrFull
	}
	return ErrBlocked
}

// withGlobal uses one of the window's kinds of storage.
func withGlobal(name string, use func(storage js.Value)) error {
	var storage js.Value
	// Even naming it may throw, and Go catches that only in a call.
	err := catching(func() { storage = js.Global().Get("Reflect").Call("get", js.Global(), name) })
	if err != nil || !storage.Truthy() {
		return ErrBlocked
	}
	return catching(func() { use(storage) })
}

// Keys lists the keys with a prefix.
func (LocalStorage) Keys(prefix string) (keys []string, err error) {
	err = withGlobal("localStorage", func(storage js.Value) {
		all := js.Global().Get("Object").Call("keys", storage)
		for i := range all.Length() {
			if key := all.Index(i).String(); strings.HasPrefix(key, prefix) {
				keys = append(keys, key)
			}
		}
	})
	return keys, err
}

// Get is the text under a key.
func (LocalStorage) Get(key string) (string, error) {
	var value js.Value
	err := withGlobal("localStorage", func(storage js.Value) { value = storage.Call("getItem", key) })
	if err != nil {
		return "", err
	}
	if value.IsNull() {
		return "", fs.ErrNotExist
	}
	return value.String(), nil
}

// Delete removes a key.
func (LocalStorage) Delete(key string) error {
	return withGlobal("localStorage", func(storage js.Value) { storage.Call("removeItem", key) })
}
