package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"unseen/internal/testenv"
	"unseen/maps"
)

func output(t *testing.T, env []string, program string, args ...string) string {
	t.Helper()
	var complaint strings.Builder
	command := exec.CommandContext(t.Context(), program, args...)
	command.Env, command.Stderr = env, &complaint
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, &complaint)
	}
	return strings.TrimSpace(string(out))
}

func TestWasmAndNativeGiveTheSameDigests(t *testing.T) {
	node, wasm := testenv.Program(t, "node"), filepath.Join(t.TempDir(), "digest.wasm")
	output(t, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go", "build", "-trimpath", "-o", wasm, "./testdata/digest")
	runner := filepath.Join(output(t, nil, "go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	// Go's wasm has room for only a small environment.
	inNode := output(t, []string{"PATH=" + filepath.Dir(node)}, node, runner, wasm)
	native := output(t, nil, "go", "run", "./testdata/digest")
	if inNode != native || strings.Count(native, "\n")+1 != 2*(len(maps.Builtins())+1) {
		t.Errorf("wasm gave\n%s\nand native\n%s", inNode, native)
	}
}
