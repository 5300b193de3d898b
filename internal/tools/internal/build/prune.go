package build

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Go's linker keeps every exported method of every type if anything might call one by its name. Only
// text/template might, and only Ebitengine uses that, for shaders whose templates call no method. So the
// browser's build has a text/template without this call, which takes half a megabyte off its download.
const (
	templateSource = "src/text/template/exec.go"
	callByName     = "ptr.MethodByName(fieldName)"
	noMethod       = "(reflect.Value{})"
)

// pruning is the flags and the environment that let the linker drop unused methods. It keeps files in dir.
func (t Target) pruning(dir string) (flags, env []string, err error) {
	goroot, err := t.overlayableRoot(dir)
	if err != nil {
		return nil, nil, err
	}
	original := filepath.Join(goroot, filepath.FromSlash(templateSource))
	source, err := os.ReadFile(original)
	if err != nil {
		return nil, nil, err
	}
	if bytes.Count(source, []byte(callByName)) != 1 {
		return nil, nil, fmt.Errorf("%s no longer has one %s for the build to remove", original, callByName)
	}
	overlay, err := json.Marshal(map[string]map[string]string{"Replace": {original: filepath.Join(dir, "exec.go")}})
	if err != nil {
		return nil, nil, err
	}
	pruned := bytes.Replace(source, []byte(callByName), []byte(noMethod), 1)
	err = Files{"exec.go": pruned, "overlay.json": overlay}.WriteTo(dir)
	return []string{"-overlay=" + filepath.Join(dir, "overlay.json")}, []string{"GOROOT=" + goroot}, err
}

// overlayableRoot is Go's own folder. A toolchain that Go downloaded lies in the module cache, over which it
// lays nothing, so that one is reached by a link in dir.
func (t Target) overlayableRoot(dir string) (string, error) {
	folders, err := t.goCommand("env", "GOROOT", "GOMODCACHE")
	goroot, cache, _ := strings.Cut(folders, "\n")
	if err != nil || !strings.HasPrefix(goroot, cache+string(filepath.Separator)) {
		return goroot, err
	}
	link := filepath.Join(dir, "goroot")
	return link, os.Symlink(goroot, link)
}
