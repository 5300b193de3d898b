package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"unseen/internal/testenv"
	"unseen/internal/tools/internal/build"
	"unseen/internal/tools/web/webtest"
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
	node, dir := testenv.Program(t, "node"), t.TempDir()
	webtest.Site(t) // whose compiled packages serve again
	wasm, err := build.Browser.Compile("./testdata/digest", "test")
	if err == nil {
		err = build.Files{"digest.wasm": wasm}.WriteTo(dir)
	}
	if err != nil {
		t.Fatal(err)
	}
	runner := filepath.Join(output(t, nil, "go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	// Go's wasm has room for only a small environment.
	inNode := output(t, []string{"PATH=" + filepath.Dir(node)}, node, runner, filepath.Join(dir, "digest.wasm"))
	native := output(t, nil, "go", "run", "./testdata/digest")
	if inNode != native || strings.Count(native, "\n")+1 != 2*(len(maps.Builtins())+1) {
		t.Errorf("wasm gave\n%s\nand native\n%s", inNode, native)
	}
}
