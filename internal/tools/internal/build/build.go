// Package build compiles the game for release, as a program or as a web site.
package build

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Files is the contents of files by name.
type Files map[string][]byte

// WriteTo writes the files into a folder, and leaves whatever else is there.
func (files Files) WriteTo(dir string) error {
	for name, data := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Target is a platform as Go names it.
type Target struct{ OS, Arch string }

// Browser is the web's target.
var Browser = Target{"js", "wasm"}

const module = "unseen"

func (t Target) goCommand(args ...string) (string, error) { return t.goCommandWith(nil, args...) }

func (t Target) goCommandWith(env []string, args ...string) (string, error) {
	var complaint bytes.Buffer
	command := exec.Command("go", args...)
	command.Env = slices.Concat(os.Environ(), env, []string{"GOOS=" + t.OS, "GOARCH=" + t.Arch, "CGO_ENABLED=0"})
	command.Stderr = &complaint
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s/%s failed: %w\n%s", args[0], t.OS, t.Arch, err,
			bytes.TrimSpace(complaint.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}

// Root is the folder of the game's source.
func Root() (string, error) { return Browser.goCommand("list", "-m", "-f", "{{.Dir}}", module) }

// Program compiles the game without cgo, and stamps a version into it.
func (t Target) Program(version string) ([]byte, error) { return t.Compile(module, version) }

// Compile is Program for any main package.
func (t Target) Compile(main, version string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "unseen-build")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "program")
	args := []string{"build", "-trimpath", "-buildvcs=false",
		"-ldflags=-s -w -X " + module + "/internal/cli.version=" + version}
	var env []string
	if t == Browser {
		var pruning []string
		pruning, env, err = t.pruning(dir)
		if err != nil {
			return nil, err
		}
		args = slices.Concat(args, pruning, inlining())
	}
	if _, err := t.goCommandWith(env, append(args, "-o", program, main)...); err != nil {
		return nil, err
	}
	compiled, err := os.ReadFile(program)
	if err == nil && t == Browser {
		compiled = joinSegments(compiled)
	}
	return compiled, err
}

// busy is the packages in which the game spends its time: planning, decoding pictures and drawing.
var busy = []string{
	"runtime", "internal/...", "sync", "sync/atomic", "math", "math/bits", "image/...", "compress/...",
	module + "/board", module + "/game", module + "/ai/...", module + "/internal/turns",
	module + "/maps/internal/backdrop", module + "/internal/ui/kit",
	engine, engine + "/internal/graphics", engine + "/internal/graphicscommand",
	engine + "/internal/atlas", engine + "/internal/buffered", engine + "/internal/mipmap",
}

const engine = "github.com/hajimehoshi/ebiten/v2"

// inlining is the flags that keep the browser's build from inlining in any but the busy packages,
// which takes a tenth off its download.
func inlining() []string {
	flags := []string{"-gcflags=all=-l"}
	for _, pattern := range busy {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	return flags
}

// LicencesName is the name under which Licences is shipped.
const LicencesName = "licences.txt"

// goFonts keeps its terms in a README beside the font files.
const goFonts = "golang.org/x/image/font/gofont"

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)[^.]*(\.txt|\.md)?$`)

// Licences is the game's licence, and that of everything compiled into it.
func (t Target) Licences() ([]byte, error) {
	goroot, err := t.goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	packages, err := t.goCommand("list", "-deps", "-f",
		"{{if .Module}}{{.ImportPath}}\t{{.Dir}}\t{{.Module.Path}}\t{{.Module.Dir}}{{end}}", module)
	if err != nil {
		return nil, err
	}
	// A package may have terms of its own besides its module's.
	folders := map[string]string{"Go": goroot}
	for line := range strings.Lines(packages) {
		if f := strings.Split(strings.TrimSpace(line), "\t"); len(f) == 4 {
			folders[f[0]], folders[f[2]] = f[1], f[3]
			if strings.HasPrefix(f[0], goFonts) {
				folders[goFonts] = filepath.Join(f[1], "..", "ttfs")
			}
		}
	}
	var text bytes.Buffer
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		entries, err := os.ReadDir(folders[name])
		if err != nil {
			return nil, err
		}
		for _, e := range entries {
			if e.IsDir() || !licenceFile.MatchString(e.Name()) && (name != goFonts || e.Name() != "README") {
				continue
			}
			terms, err := os.ReadFile(filepath.Join(folders[name], e.Name()))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(&text, "======== %s: %s\n\n%s\n\n", name, e.Name(), bytes.TrimSpace(terms))
		}
	}
	return text.Bytes(), nil
}

// Version is git's description of the source, or "dev" outside a repository.
func Version() string {
	described, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
	if err != nil {
		return "dev"
	}
	return strings.ReplaceAll(strings.TrimSpace(string(described)), "/", "-")
}
