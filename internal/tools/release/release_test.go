package main

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"encoding/xml"
	"image/png"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"unseen/internal/testenv"
	"unseen/internal/tools/internal/build"
)

func TestThisPlatformsArchiveUnpacksAndRuns(t *testing.T) {
	i := slices.IndexFunc(platforms, func(p platform) bool { return p.OS == runtime.GOOS && p.Arch == runtime.GOARCH })
	if testing.Short() || i < 0 {
		t.Skip("it compiles the whole game for a released platform")
	}
	tar, dir := testenv.Program(t, "tar"), t.TempDir()
	if err := release(io.Discard, dir, "v9.8.7", platforms[i].name); err != nil {
		t.Fatal(err)
	}
	folder := filepath.Join(dir, "unseen-v9.8.7-"+platforms[i].name)
	archives, _ := filepath.Glob(folder + ".*")
	if out, err := exec.Command(tar, "-xf", archives[0], "-C", dir).CombinedOutput(); err != nil {
		t.Fatal(err, string(out))
	}
	if out, err := exec.Command(filepath.Join(folder, programName), "--version").CombinedOutput(); err != nil || !strings.Contains(string(out), "v9.8.7") {
		t.Errorf("--version gave %q, %v", out, err)
	}
	for name, want := range map[string]string{build.LicencesName: "github.com/hajimehoshi/ebiten/v2: LICENSE", "docs/saves.md": "# Saves"} {
		if text, err := os.ReadFile(filepath.Join(folder, name)); !bytes.Contains(text, []byte(want)) {
			t.Errorf("%s lacks %q (%v)", name, want, err)
		}
	}
}

func TestAZipIsRepeatableAndKeepsItsFolders(t *testing.T) {
	files := build.Files{"unseen.exe": []byte("program"), "docs/web.md": []byte("manual")}
	first, err := zipped("top", files)
	if second, _ := zipped("top", files); err != nil || !bytes.Equal(first, second) {
		t.Fatal("two zips of the same files differ", err)
	}
	r, err := zip.NewReader(bytes.NewReader(first), int64(len(first)))
	if err != nil {
		t.Fatal(err)
	}
	if text, err := fs.ReadFile(r, "top/docs/web.md"); string(text) != "manual" {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestBadFlagsAreRefusedBeforeBuilding(t *testing.T) {
	for _, c := range []struct{ version, only, want string }{
		{"v1 -X main.x=y", "", "a version has only"},
		{"../v1", "", "a version has only"},
		{"v1", "web,amiga", `no platform called "amiga"`},
	} {
		if err := release(io.Discard, t.TempDir(), c.version, c.only); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestTheMacApplicationHasItsPartsAndACommandThatRunsIt(t *testing.T) {
	tar, dir := testenv.Program(t, "tar"), t.TempDir()
	files := build.Files{programName: []byte("#!/bin/sh\necho \"$1\"\n")}
	if err := bundle(files, "v1.2.3-4-gabc"); err != nil {
		t.Fatal(err)
	}
	archive, _ := tarred("a folder", files)
	unpack := exec.Command(tar, "-xzf", "-", "-C", dir)
	unpack.Stdin = bytes.NewReader(archive)
	if out, err := unpack.CombinedOutput(); err != nil {
		t.Fatal(err, string(out))
	}
	out, err := exec.Command(filepath.Join(dir, "a folder", programName), "two words").CombinedOutput()
	if string(out) != "two words\n" {
		t.Errorf("the command gave %q, %v", out, err)
	}
	var list struct {
		Keys    []string `xml:"dict>key"`
		Strings []string `xml:"dict>string"`
	}
	err = xml.Unmarshal(files[bundleContents+"Info.plist"], &list)
	if err != nil || !slices.Contains(list.Keys, "CFBundleExecutable") || !slices.Contains(list.Strings, "1.2.3") {
		t.Errorf("the property list is %v, %v", list, err)
	}
	icon := files[bundleContents+"Resources/unseen.icns"]
	picture, err := png.DecodeConfig(bytes.NewReader(icon[16:]))
	if int(binary.BigEndian.Uint32(icon[4:])) != len(icon) || picture.Width != 256 {
		t.Errorf("the icon begins %q, and is %d wide (%v)", icon[:16], picture.Width, err)
	}
}
