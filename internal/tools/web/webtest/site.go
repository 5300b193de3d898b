package webtest

import (
	"net/http"
	"sync"
	"testing"
	"testing/fstest"

	"unseen/internal/tools/internal/build"
)

// SubPath is where a host has the site.
const SubPath = "/some/where/"

var builtSite = sync.OnceValues(func() (build.Files, error) { return build.Site("test") })

// Site is built once for all the tests of a package.
func Site(t testing.TB) build.Files {
	t.Helper()
	if testing.Short() {
		t.Skip("it compiles the whole game")
	}
	files, err := builtSite()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// Host is a plain static host with the site under SubPath.
func Host(t testing.TB) http.Handler { return HostOf(Site(t)) }

// HostOf is Host for any site.
func HostOf(site build.Files) http.Handler {
	files := fstest.MapFS{}
	for name, data := range site {
		files[SubPath[1:]+name] = &fstest.MapFile{Data: data}
	}
	return http.FileServerFS(files)
}
