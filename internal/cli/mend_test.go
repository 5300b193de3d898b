package cli

import (
	"path/filepath"
	"testing"
)

func TestMendWritesACopyAndOverwritesNothing(t *testing.T) {
	original, copied := newProject(t), filepath.Join(t.TempDir(), "copy")
	mustSay(t, mapCommand(t, 0, "mend", original, "--walls", "pit=@4:2-5:2", "-o", copied), "dungeon.tmx", copied)
	mustSay(t, mapCommand(t, 0, "check", copied), "#o..~~#")
	mustSay(t, mapCommand(t, 1, "mend", original, "-o", copied), "nothing is overwritten")
	mustSay(t, mapCommand(t, 1, "mend", original, "--walls", "pti=@1:1", "-o", t.TempDir()), `did you mean "pit"?`)
}
