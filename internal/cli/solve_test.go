package cli

import (
	"bytes"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestSolveReadsStandardInputAndLinksAndDrawsWithNoDisplay(t *testing.T) {
	link := strings.TrimSpace(mapCommand(t, 0, "sandbox", "tutorial", "--link", "https://example.org/play/"))
	picture := filepath.Join(t.TempDir(), "answer.png")
	program := exec.Command(os.Args[0])
	program.Env = []string{asProgram + "=solve - --picture " + picture}
	program.Stdin = strings.NewReader(link)
	said, err := program.Output()
	if err != nil || string(said) != mapCommand(t, 0, "solve", link) {
		t.Fatalf("got %v, and %s", err, said)
	}
	drawn, _ := os.ReadFile(picture)
	if _, err := png.Decode(bytes.NewReader(drawn)); err != nil {
		t.Error(err)
	}
	mustSay(t, mapCommand(t, failed, "sandbox", link[:len(link)-9]), "cut short")
}
