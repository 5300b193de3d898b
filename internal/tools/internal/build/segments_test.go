package build

import "testing"

func TestSegmentsAreJoinedAndOtherSectionsKept(t *testing.T) {
	const (
		before = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01"
		after  = "\x00\x02\x01x"
		cut    = "\x0b\x0e\x02" + "\x00\x41\x06\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
		whole  = "\x0b\x0d\x01" + "\x00\x41\x00\x0b\x07\x00ab\x00\x00\x00c"
	)
	if got := string(joinSegments([]byte(before + cut + after))); got != before+whole+after {
		t.Errorf("got %q", got)
	}
}
