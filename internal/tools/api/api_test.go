package main

import (
	_ "embed"
	"slices"
	"strings"
	"testing"
)

//go:embed baseline.txt
var baseline string

func TestTheExportedAPIMatchesItsBaseline(t *testing.T) {
	now, err := promises()
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.Split(strings.TrimSpace(baseline), "\n")
	for _, line := range promised {
		if !slices.Contains(now, line) {
			t.Errorf("a promise is broken: %s", line)
		}
	}
	for _, line := range now {
		if !slices.Contains(promised, line) {
			t.Errorf("newly exported; unexport it, or add it to baseline.txt: %s", line)
		}
	}
}
