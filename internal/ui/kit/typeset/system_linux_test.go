package typeset

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	"unseen/internal/questtest"
)

func TestALetterIsFoundAmongTheSystemsFonts(t *testing.T) {
	const letter = '\U0010ABCD' // for private use, so no other font has it
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CACHE_HOME", filepath.Join(home, ".cache"))
	t.Setenv("XDG_DATA_HOME", home)
	if err := os.CopyFS(home, fstest.MapFS{"fonts/own.ttf": {Data: questtest.Font(letter, letter)}}); err != nil {
		t.Fatal(err)
	}
	var s Setter
	box := s.Face(Regular, 16).Width(string(letter))
	for !s.Refresh() {
		if s.system.answer == nil {
			t.Fatal("the search found nothing")
		}
		time.Sleep(time.Millisecond)
	}
	if s.Face(Regular, 16).Width(string(letter)) == box {
		t.Error("the letter is still a box")
	}
}
