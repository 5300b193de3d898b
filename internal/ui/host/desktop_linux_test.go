package host

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// withDialog runs the test again in a process whose only program is a stand-in for
// zenity, or none if the script is empty: the library looks for it once in a process.
// It is true in that process.
func withDialog(t *testing.T, script string) bool {
	if os.Getenv("UNSEEN_TEST_DIALOG") != "" {
		return true
	}
	dir := t.TempDir()
	if script != "" {
		if err := os.WriteFile(filepath.Join(dir, "zenity"), []byte("#!/bin/sh\n"+script), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	again := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	again.Env = append(os.Environ(), "PATH="+dir, "HOME="+dir, "UNSEEN_TEST_DIALOG="+dir)
	if out, err := again.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
	return false
}

func TestPickAndExportUseTheChosenPath(t *testing.T) {
	if !withDialog(t, `echo "$UNSEEN_TEST_DIALOG/my save.unseen"`) {
		return
	}
	want := filepath.Join(os.Getenv("UNSEEN_TEST_DIALOG"), "my save.unseen")
	if picked := <-PickFiles(); picked.Path != want || picked.Err != nil {
		t.Errorf("picked %+v, want %s", picked, want)
	}
	err := (<-Export("game.unseen", []byte("contents"))).Err
	if got, _ := os.ReadFile(want); string(got) != "contents" || err != nil {
		t.Errorf("exported %q, %v", got, err)
	}
}

func TestACancelledDialog(t *testing.T) {
	if !withDialog(t, "exit 1") {
		return
	}
	for _, err := range []error{(<-PickFolder()).Err, (<-Export("game.unseen", nil)).Err} {
		if !errors.Is(err, ErrCancelled) {
			t.Errorf("got %v", err)
		}
	}
}

func TestADesktopWithNoDialog(t *testing.T) {
	if !withDialog(t, "") {
		return
	}
	if err := (<-PickFiles()).Err; err == nil || !strings.Contains(err.Error(), "drop the file") {
		t.Errorf("got %v", err)
	}
}

func TestExportWithNoDialogOrABrokenOneChoosesAPlaceAndWritesOverNothing(t *testing.T) {
	for name, script := range map[string]string{"none": "", "broken": "exit 9"} {
		t.Run(name, func(t *testing.T) {
			if !withDialog(t, script) {
				return
			}
			home := os.Getenv("HOME")
			exports := func(contents, path string) {
				t.Helper()
				got := <-Export("game.unseen", []byte(contents))
				if there, _ := os.ReadFile(path); got.Unasked != path || got.Err != nil || string(there) != contents {
					t.Errorf("got %+v, and %s has %q", got, path, there)
				}
			}
			exports("first", filepath.Join(home, "game.unseen"))
			if err := os.Mkdir(filepath.Join(home, "Downloads"), 0o755); err != nil {
				t.Fatal(err)
			}
			exports("second", filepath.Join(home, "Downloads", "game.unseen"))
			exports("third", filepath.Join(home, "Downloads", "game-2.unseen"))
		})
	}
}
