package save

import (
	"errors"
	"io/fs"
)

const sandboxName = "sandbox.json"

// Sandbox is the sandbox's autosave. With none, the error is fs.ErrNotExist.
func (st *Store) Sandbox() ([]byte, error) {
	text, _, err := st.shelf.readText(sandboxName)
	return text, err
}

// KeepSandbox replaces the sandbox's autosave, whichever window wrote that.
func (st *Store) KeepSandbox(text []byte) error {
	for {
		_, found, err := st.shelf.readText(sandboxName)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err := st.shelf.writeText(sandboxName, found, text); !errors.Is(err, errChanged) {
			return err
		}
	}
}

// SetSandboxAside keeps an autosave that cannot be read under a name of its own, which it returns.
func (st *Store) SetSandboxAside(text []byte) (name string, err error) {
	name = "sandbox-" + checksum(text)[:slugHashLength] + ".json"
	err = st.shelf.writeText(name, absent, text)
	if errors.Is(err, errChanged) {
		err = nil // it is there already
	}
	return name, err
}
