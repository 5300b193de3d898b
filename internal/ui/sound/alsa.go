//go:build linux && (amd64 || arm64)

package sound

import "github.com/ebitengine/purego"

// hush keeps ALSA from printing to the terminal as it looks for a device that is not there.
func hush() {
	library, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(library, "snd_lib_error_set_handler")
	if err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
