package host

import (
	"cmp"
	"fmt"
	"syscall/js"
	"testing/fstest"
)

// Picked files are read into memory, so there are limits on them.
const (
	mostFiles = 5000
	mostBytes = 256 << 20
)

// gather reads a FileList. It waits on the browser, so needs its own goroutine.
func gather(list js.Value) Picked {
	if list.Length() == 0 {
		return Picked{Err: ErrCancelled}
	}
	total := 0.0
	for i := range min(list.Length(), mostFiles) {
		total += list.Index(i).Get("size").Float()
	}
	if list.Length() > mostFiles || total > mostBytes {
		return Picked{Err: fmt.Errorf("that is more than the limit of %d files or %d MiB: choose only the dungeon's own", mostFiles, mostBytes>>20)}
	}
	reads := make([]any, list.Length())
	for i := range reads {
		reads[i] = list.Index(i).Call("arrayBuffer")
	}
	results, files := await(window.Get("Promise").Call("allSettled", reads)), fstest.MapFS{}
	for i := range reads {
		name := cmp.Or(list.Index(i).Get("webkitRelativePath").String(), list.Index(i).Get("name").String())
		buffer := results.Index(i).Get("value")
		if buffer.IsUndefined() {
			return Picked{Err: fmt.Errorf("the browser could not read %q", name)}
		}
		array := window.Get("Uint8Array").New(buffer)
		files[name] = &fstest.MapFile{Data: make([]byte, array.Length())}
		js.CopyBytesToGo(files[name].Data, array)
	}
	return Picked{Files: files}
}

// await is the value of a promise that is never rejected.
func await(promise js.Value) js.Value {
	settled := make(chan js.Value, 1)
	then := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0]
		return nil
	})
	defer then.Release()
	promise.Call("then", then)
	return <-settled
}
