package sound

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestNothingIsPrintedWithNoDevice(t *testing.T) {
	const inChild = "UNSEEN_TEST_SOUND"
	if os.Getenv(inChild) != "" {
		cues := make(chan cue)
		close(cues)
		serve(cues)
		return
	}
	absent := filepath.Join(t.TempDir(), "absent")
	child := exec.Command(os.Args[0], "-test.run", t.Name())
	child.Env = append(os.Environ(), inChild+"=1", "ALSA_CONFIG_PATH="+absent, "PULSE_SERVER=unix:"+absent)
	output, err := child.CombinedOutput()
	if err != nil || strings.Contains(string(output), "ALSA") {
		t.Errorf("got %v:\n%s", err, output)
	}
}
