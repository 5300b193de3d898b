package build

import (
	"encoding/binary"
	"slices"
)

// Parts of WebAssembly's binary format.
const (
	moduleHeader = 8 // bytes
	dataSection  = 11
	// An active segment of the first memory begins with these bytes, its address, and endOfAddress.
	segmentStart = "\x00\x41"
	endOfAddress = "\x0b"
)

// joinSegments is a module from Go's linker with all its data in one segment. The linker cuts the data
// at runs of zeros into 100,000, whose addresses compress far worse than the zeros do.
func joinSegments(module []byte) []byte {
	joined := slices.Clone(module[:moduleHeader])
	for rest := cursor(module[moduleHeader:]); len(rest) > 0; {
		id := rest.take(1)[0]
		section := rest.take(rest.number())
		if id == dataSection {
			const oneAtZero = "\x01" + segmentStart + "\x00" + endOfAddress
			section = appendSized([]byte(oneAtZero), memoryOf(section))
		}
		joined = appendSized(append(joined, id), section)
	}
	return joined
}

// memoryOf is what a data section leaves in memory.
func memoryOf(section cursor) (memory []byte) {
	for range section.number() {
		section.take(len(segmentStart))
		address := section.number()
		section.take(len(endOfAddress))
		data := section.take(section.number())
		if short := address + len(data) - len(memory); short > 0 {
			memory = append(memory, make([]byte, short)...)
		}
		copy(memory[address:], data)
	}
	return memory
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// A cursor is what is left to read of a module.
type cursor []byte

func (c *cursor) take(n int) []byte {
	taken := (*c)[:n]
	*c = (*c)[n:]
	return taken
}

func (c *cursor) number() int {
	value, length := binary.Uvarint(*c)
	c.take(length)
	return int(value)
}
