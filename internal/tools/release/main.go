// Command release builds an archive of the game for each platform.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"unseen/internal/tools/internal/build"
)

// A platform is a target under the name that players know it by.
type platform struct {
	name string
	build.Target
}

var platforms = []platform{
	{"linux-amd64", build.Target{OS: "linux", Arch: "amd64"}},
	{"linux-arm64", build.Target{OS: "linux", Arch: "arm64"}},
	{"windows-amd64", build.Target{OS: "windows", Arch: "amd64"}},
	{"macos-arm64", build.Target{OS: "darwin", Arch: "arm64"}},
	{"macos-amd64", build.Target{OS: "darwin", Arch: "amd64"}},
	{"web", build.Browser},
}

func main() {
	dir := flag.String("o", "dist", "the `folder` to write the archives into")
	version := flag.String("version", build.Version(), "the version, in the archives' names and in unseen --version")
	only := flag.String("only", "", "build only these `platforms`, separated by commas")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := release(os.Stdout, *dir, *version, *only); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func choose(only string) ([]platform, error) {
	if only == "" {
		return platforms, nil
	}
	var chosen []platform
	var names []string
	for _, p := range platforms {
		names = append(names, p.name)
	}
	for name := range strings.SplitSeq(only, ",") {
		i := slices.Index(names, strings.TrimSpace(name))
		if i < 0 {
			return nil, fmt.Errorf("there is no platform called %q: choose from %s", name, strings.Join(names, ", "))
		}
		chosen = append(chosen, platforms[i])
	}
	return chosen, nil
}

func release(out io.Writer, dir, version, only string) error {
	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(version) {
		return fmt.Errorf("a version has only letters, digits and . + - _, unlike %q", version)
	}
	chosen, err := choose(only)
	if err != nil {
		return err
	}
	var sums []byte
	for _, p := range chosen {
		name, data, err := p.archive(version)
		if err == nil {
			err = build.Files{name: data}.WriteTo(dir)
		}
		if err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Fprintf(out, "Wrote %s: %.1f MB\n", filepath.Join(dir, name), float64(len(data))/1e6)
	}
	return build.Files{"unseen-" + version + ".sha256": sums}.WriteTo(dir)
}

func (p platform) archive(version string) (name string, data []byte, err error) {
	name = "unseen-" + version + "-" + p.name
	if p.Target == build.Browser {
		site, err := build.Site(version)
		if err != nil {
			return "", nil, err
		}
		data, err = zipped("", site) // hosts that take a zip want index.html at its top
		return name + ".zip", data, err
	}
	files, err := p.desktop(version)
	if err != nil {
		return "", nil, err
	}
	if p.OS == "windows" {
		data, err = zipped(name, files)
		return name + ".zip", data, err
	}
	data, err = tarred(name, files)
	return name + ".tar.gz", data, err
}

// desktop is the program, its licences and its manual.
func (p platform) desktop(version string) (files build.Files, err error) {
	files, program := build.Files{}, programName
	if p.OS == "windows" {
		program += ".exe"
	}
	if files[program], err = p.Program(version); err != nil {
		return nil, err
	}
	if p.OS == "darwin" {
		if err := bundle(files, version); err != nil {
			return nil, err
		}
	}
	if files[build.LicencesName], err = p.Licences(); err != nil {
		return nil, err
	}
	root, err := build.Root()
	if err != nil {
		return nil, err
	}
	source := os.DirFS(root)
	return files, fs.WalkDir(source, ".", func(name string, e fs.DirEntry, err error) error {
		switch inManual := name == "README.md" || name == "docs" || strings.HasPrefix(name, "docs/"); {
		case err != nil, name == ".":
		case !inManual && e.IsDir():
			return fs.SkipDir
		case inManual && !e.IsDir():
			files[name], err = fs.ReadFile(source, name)
		}
		return err
	})
}
