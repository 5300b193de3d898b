//go:build !js

// Unseen is a solo tabletop dungeon game whose enemy runs itself.
package main

import (
	"os"

	"unseen/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:], os.Stdout, os.Stderr)) }
