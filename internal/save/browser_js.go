package save

import (
	"io/fs"
	"syscall/js"
)

// OpenStore is the player's store: the browser's localStorage. Trouble with it
// shows when it is used.
func OpenStore() *Store { return newStore(keyed{localStorage{}}) }

type localStorage struct{}

const (
	errBlocked = storageError("this browser does not let the game store anything")
	errFull    = storageError("this browser's storage is full; deleting a save makes room")
)

// withStorage turns what the storage throws into an error.
func withStorage(use func(storage js.Value)) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			if err = errBlocked; thrown.Get("name").String() == "QuotaExceededError" {
				err = errFull
			}
		default:
			panic(thrown)
		}
	}()
	// Even naming localStorage may throw, and Go catches that only in a call.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	if !storage.Truthy() {
		return errBlocked
	}
	use(storage)
	return nil
}

func (localStorage) keys() (keys []string, err error) {
	err = withStorage(func(storage js.Value) {
		all := js.Global().Get("Object").Call("keys", storage)
		for i := range all.Length() {
			keys = append(keys, all.Index(i).String())
		}
	})
	return keys, err
}

func (localStorage) get(key string) (string, error) {
	var value js.Value
	if err := withStorage(func(storage js.Value) { value = storage.Call("getItem", key) }); err != nil {
		return "", err
	}
	if value.IsNull() {
		return "", fs.ErrNotExist
	}
	return value.String(), nil
}

func (localStorage) set(key, value string) error {
	return withStorage(func(storage js.Value) { storage.Call("setItem", key, value) })
}

func (localStorage) remove(key string) error {
	return withStorage(func(storage js.Value) { storage.Call("removeItem", key) })
}
