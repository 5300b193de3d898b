package sim

import (
	"crypto/sha256"
	"encoding/binary"
	"reflect"

	"unseen/game"
)

// story is a game's seed and events as bytes, the same on every platform, for its digest.
type story []byte

func newStory(seed uint64) story { return binary.AppendUvarint(make([]byte, 0, 1<<14), seed) }

func (s story) digest() [sha256.Size]byte { return sha256.Sum256(s) }

func (s *story) tell(event game.Event) {
	v := reflect.ValueOf(event)
	*s = appendValue(append(*s, v.Type().Name()...), v)
}

// appendValue is many times as fast as fmt, which would take a sixth of a simulation.
func appendValue(to []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for i := range v.NumField() {
			to = appendValue(to, v.Field(i))
		}
		return to
	case v.CanInt():
		return binary.AppendVarint(to, v.Int())
	case v.CanUint():
		return binary.AppendUvarint(to, v.Uint())
	case kind == reflect.String:
		return append(append(to, v.String()...), 0)
	case kind == reflect.Slice || kind == reflect.Array:
		to = binary.AppendVarint(to, int64(v.Len()))
		for i := range v.Len() {
			to = appendValue(to, v.Index(i))
		}
		return to
	case !v.IsValid() || v.IsZero():
		return append(to, 0)
	case kind == reflect.Pointer:
		return appendValue(append(to, 1), v.Elem())
	}
	return append(to, 1) // true, for events hold nothing else
}
