package host

import (
	"strings"
	"syscall/js"
)

// Browser reports whether this is the browser's build.
const Browser = true

var window = js.Global()

// Touchscreen reports whether the player has only fingers to point and type with.
func Touchscreen() bool {
	return window.Call("matchMedia", "(hover: none) and (pointer: coarse)").Get("matches").Bool()
}

// PrefersStill reports whether the system asks for reduced motion.
func PrefersStill() bool {
	return window.Call("matchMedia", "(prefers-reduced-motion: reduce)").Get("matches").Bool()
}

// CanFillScreen reports whether the page may take the whole screen. On an iPhone it may not.
func CanFillScreen() bool { return window.Get("document").Get("fullscreenEnabled").Truthy() }

// Prompt asks for a line of text in the browser's own box, which brings up a
// phone's keyboard as a canvas cannot. The page waits for the answer.
func Prompt(question, answer string) string {
	typed := window.Call("prompt", question, answer)
	if typed.Type() != js.TypeString {
		return answer
	}
	return typed.String()
}

// ReadLink reads the page's address.
func ReadLink() (Link, error) {
	return parseLink(strings.TrimPrefix(window.Get("location").Get("search").String(), "?"))
}

// DropLink takes the parameters off the page's address, so that reloading offers to continue
// the game rather than beginning it again.
func DropLink() {
	window.Get("history").Call("replaceState", nil, "", window.Get("location").Get("pathname"))
}

// Fragment is the end of the page's address, from its #.
func Fragment() string { return window.Get("location").Get("hash").String() }

// ShowFragment makes that the page's address, with no parameters.
func ShowFragment(fragment string) {
	window.Call("unseenAddress", window.Get("location").Get("pathname").String()+fragment)
}

// CopyAddress puts the page's address on the clipboard, and reports whether the browser allowed that.
func CopyAddress() <-chan bool {
	copied := window.Call("unseenCopyAddress")
	return later(func() bool { return await(copied).Truthy() })
}

var (
	warning bool
	warn    = js.FuncOf(func(_ js.Value, args []js.Value) any {
		args[0].Call("preventDefault")
		return nil
	})
)

// WarnOnLeaving sets whether the browser asks before it closes or leaves the page.
func WarnOnLeaving(on bool) {
	if on && !warning {
		window.Call("addEventListener", "beforeunload", warn)
	} else if !on && warning {
		window.Call("removeEventListener", "beforeunload", warn)
	}
	warning = on
}

// Doze lets the next frame wait a while, unless there is input.
func Doze() { window.Call("unseenDoze") }

// PickFiles asks for a map with its neighbours, a zip or a save.
func PickFiles() <-chan Picked { return pick("multiple") }

// PickFolder asks for a dungeon's folder.
func PickFolder() <-chan Picked { return pick("webkitdirectory") }

func pick(mode string) <-chan Picked {
	document := window.Get("document")
	input := document.Call("createElement", "input")
	input.Set("type", "file")
	input.Set("hidden", true)
	input.Set(mode, true)
	document.Get("body").Call("append", input)
	closed := make(chan struct{}, 1)
	notify := js.FuncOf(func(js.Value, []js.Value) any {
		select {
		case closed <- struct{}{}:
		default:
		}
		return nil
	})
	input.Set("onchange", notify)
	input.Set("oncancel", notify)
	input.Call("click")
	return later(func() Picked {
		<-closed
		input.Set("onchange", nil)
		input.Set("oncancel", nil)
		input.Call("remove")
		notify.Release()
		return gather(input.Get("files"))
	})
}

// Export hands the player a file, as a download.
func Export(name string, data []byte) <-chan Exported {
	const keptMilliseconds = 10 * 60 * 1000 // a browser may first ask where to put it
	array := window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	urls := window.Get("URL")
	blob := window.Get("Blob").New([]any{array}, map[string]any{"type": "application/octet-stream"})
	address := urls.Call("createObjectURL", blob)
	link := window.Get("document").Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	window.Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, address), keptMilliseconds)
	return later(func() Exported { return Exported{} })
}
