package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestGenerateWritesOneDungeonAndKeepsIt(t *testing.T) {
	dir := t.TempDir()
	for _, step := range []struct {
		args string
		code int
		says string
	}{
		{"generate --seed 5", misused, "--output"},
		{"generate --level 11 -o DIR", misused, "from 1 to 10"},
		{"generate --seed 5 -o DIR", 0, "dungeon.tmx"},
		{"generate --seed 6 -o DIR", failed, "nothing is overwritten"},
		{"generate --seed 5 -o DIR/again", 0, "dungeon.tmx"},
		{"sim DIR --games 1 --json", 0, `"unfinished":0`},
	} {
		args := strings.Fields(step.args)
		for i := range args {
			args[i] = strings.Replace(args[i], "DIR", dir, 1)
		}
		var said bytes.Buffer
		if code := Main(args, &said, &said); code != step.code || !strings.Contains(said.String(), step.says) {
			t.Errorf("%s: exit %d with %q, want %d with %q", step.args, code, &said, step.code, step.says)
		}
	}
	first, err := os.ReadFile(filepath.Join(dir, "dungeon.tmx"))
	if again, _ := os.ReadFile(filepath.Join(dir, "again", "dungeon.tmx")); err != nil || !bytes.Equal(first, again) {
		t.Errorf("one seed gave two dungeons (%v)", err)
	}
}
