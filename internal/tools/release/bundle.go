package main

import (
	"encoding/binary"
	"fmt"
	"regexp"
	"slices"

	"unseen/internal/tools/internal/build"
)

// The parts of the macOS application.
const (
	bundleContents = "Unseen.app/Contents/"
	bundledProgram = bundleContents + "MacOS/" + programName
)

// launcher stands where other platforms have the program, for the command line.
const launcher = "#!/bin/sh\nexec \"$(dirname \"$(readlink -f \"$0\")\")/" + bundledProgram + "\" \"$@\"\n"

const propertyList = `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
	<key>CFBundleName</key><string>Unseen</string>
	<key>CFBundleIdentifier</key><string>game.unseen</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleExecutable</key><string>` + programName + `</string>
	<key>CFBundleIconFile</key><string>unseen.icns</string>
	<key>CFBundleShortVersionString</key><string>%[1]s</string>
	<key>CFBundleVersion</key><string>%[1]s</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.board-games</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`

// bundle moves the program among some files into an application.
func bundle(files build.Files, version string) error {
	icon, err := build.Icon()
	if err != nil {
		return err
	}
	files[bundledProgram], files[programName] = files[programName], []byte(launcher)
	files[bundleContents+"Info.plist"] = fmt.Appendf(nil, propertyList, numbersOf(version))
	files[bundleContents+"Resources/unseen.icns"] = iconBlock("icns", iconBlock("ic08", icon)) // a PNG 256 wide
	return nil
}

// numbersOf is a version as macOS wants it: up to three numbers, and nothing else.
func numbersOf(version string) string {
	if found := regexp.MustCompile(`^v?(\d+(\.\d+){1,2})`).FindStringSubmatch(version); found != nil {
		return found[1]
	}
	return "0"
}

// iconBlock is a part of an icon file: its kind, its whole length, and its data.
func iconBlock(kind string, data []byte) []byte {
	return slices.Concat(binary.BigEndian.AppendUint32([]byte(kind), uint32(len(kind)+4+len(data))), data)
}
