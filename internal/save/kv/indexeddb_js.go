package kv

import (
	"io/fs"
	"sync"
	"syscall/js"
)

const (
	databaseName = "unseen"
	storeName    = "files"
)

// IndexedDB is the game's database in this browser. Its methods wait on the browser, so they must
// not be called from one of its callbacks.
type IndexedDB struct {
	connection js.Value
	persist    sync.Once
}

// listen gives the type of the first of some events to come to a target.
func listen(target js.Value, events ...string) <-chan string {
	came := make(chan string, 1)
	var handler js.Func
	handler = js.FuncOf(func(_ js.Value, args []js.Value) any {
		for _, event := range events {
			target.Set("on"+event, nil)
		}
		handler.Release()
		came <- args[0].Get("type").String()
		return nil
	})
	for _, event := range events {
		target.Set("on"+event, handler)
	}
	return came
}

// answer waits for a request's result.
func answer(request js.Value) (js.Value, error) {
	if <-listen(request, "success", "error") == "error" {
		return js.Value{}, refusal(request.Get("error"))
	}
	return request.Get("result"), nil
}

func (d *IndexedDB) connect() error {
	var request js.Value
	err := withGlobal("indexedDB", func(factory js.Value) { request = factory.Call("open", databaseName) })
	if err != nil {
		return err
	}
	create := js.FuncOf(func(js.Value, []js.Value) any {
		request.Get("result").Call("createObjectStore", storeName)
		return nil
	})
	defer create.Release()
	request.Set("onupgradeneeded", create)
	d.connection, err = answer(request)
	if err != nil {
		return err
	}
	// An open connection would keep a later release, in another tab, from upgrading the database.
	d.connection.Set("onversionchange", d.connection.Get("close").Call("bind", d.connection))
	return nil
}

// begin connects when it has to: at first, and after the browser has closed the connection.
func (d *IndexedDB) begin(access Access) (transaction js.Value, err error) {
	mode, options := "readwrite", map[string]any{}
	switch access {
	case Read:
		mode = "readonly"
	case WriteThrough:
		options["durability"] = "strict"
	}
	start := func() { transaction = d.connection.Call("transaction", storeName, mode, options) }
	if d.connection.Truthy() && catching(start) == nil {
		return transaction, nil
	}
	if err := d.connect(); err != nil {
		return js.Value{}, err
	}
	err = catching(start)
	return transaction, err
}

// Transact runs work as one step. After the first that writes, it asks the browser to keep the
// database even when the disk runs short.
func (d *IndexedDB) Transact(access Access, work func(Records) error) error {
	transaction, err := d.begin(access)
	if err != nil {
		return err
	}
	ended := listen(transaction, "complete", "abort")
	err = work(objectStore{transaction.Call("objectStore", storeName)})
	if err != nil {
		_ = catching(func() { transaction.Call("abort") }) // the browser may have got there first
	}
	aborted := <-ended == "abort"
	if cause := transaction.Get("error"); aborted && (cause.Truthy() || err == nil) {
		return refusal(cause)
	}
	if err == nil && access != Read {
		d.persist.Do(askToPersist)
	}
	return err
}

func askToPersist() {
	// Only a page from HTTPS or this machine may ask.
	if storage := js.Global().Get("navigator").Get("storage"); storage.Truthy() && storage.Get("persist").Truthy() {
		storage.Call("persist")
	}
}

type objectStore struct{ store js.Value }

func (o objectStore) ask(method string, query js.Value) (js.Value, error) {
	var request js.Value
	err := catching(func() { request = o.store.Call(method, query) })
	if err != nil {
		return js.Value{}, err
	}
	return answer(request)
}

// each asks about every key with a prefix.
func each[T any](o objectStore, method, prefix string, convert func(js.Value) T) ([]T, error) {
	found, err := o.ask(method, js.Global().Get("IDBKeyRange").Call("bound", prefix, prefix+"\uffff"))
	if err != nil {
		return nil, err
	}
	all := make([]T, found.Length())
	for i := range all {
		all[i] = convert(found.Index(i))
	}
	return all, nil
}

// bytesOf is empty for a value that the game did not write.
func bytesOf(value js.Value) []byte {
	if !value.InstanceOf(js.Global().Get("Uint8Array")) {
		return nil
	}
	data := make([]byte, value.Length())
	js.CopyBytesToGo(data, value)
	return data
}

func (o objectStore) Keys(prefix string) ([]string, error) {
	return each(o, "getAllKeys", prefix, js.Value.String)
}

func (o objectStore) Values(prefix string) ([][]byte, error) {
	return each(o, "getAll", prefix, bytesOf)
}

func (o objectStore) Get(key string) ([]byte, error) {
	value, err := o.ask("get", js.ValueOf(key))
	if err != nil {
		return nil, err
	}
	if value.IsUndefined() {
		return nil, fs.ErrNotExist
	}
	return bytesOf(value), nil
}

// Put and Delete do not wait, since a request that fails aborts its transaction.
func (o objectStore) Put(key string, value []byte) error {
	array := js.Global().Get("Uint8Array").New(len(value))
	js.CopyBytesToJS(array, value)
	return catching(func() { o.store.Call("put", array, key) })
}

func (o objectStore) Delete(key string) error {
	return catching(func() { o.store.Call("delete", key) })
}
