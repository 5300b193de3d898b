//go:build !(linux && (amd64 || arm64))

package sound

// hush is for ALSA.
func hush() {}
