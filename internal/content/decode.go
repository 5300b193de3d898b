package content

import (
	"reflect"
	"slices"
	"strings"

	"unseen/game"
	"unseen/internal/typed"
	"unseen/internal/wording"
)

// The limits on text, in characters.
const (
	longestName  = 40
	longestTitle = 60
	longestAbout = 1000
	longestList  = 100
)

// keysOf lists the keys of a struct of the game's, which are its JSON names.
func keysOf(t reflect.Type) (keys []string, fields []reflect.StructField) {
	for _, field := range reflect.VisibleFields(t) {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" {
			keys, fields = append(keys, key), append(fields, field)
		}
	}
	return keys, fields
}

// fill sets those fields of a struct that are among some typed values, and leaves the rest.
func fill(into reflect.Value, given []typed.Value) error {
	keys, fields := keysOf(into.Type())
	for _, v := range given {
		i := slices.Index(keys, v.Key)
		if i < 0 {
			continue
		}
		if err := set(into.FieldByIndex(fields[i].Index), v); err != nil {
			return err
		}
	}
	return nil
}

// decode is a typed value as a T.
func decode[T any](v typed.Value) (T, error) {
	var value T
	err := set(reflect.ValueOf(&value).Elem(), v)
	return value, err
}

// Menace reads a chapter's.
func Menace(v typed.Value) (game.Menace, error) {
	menace, err := decode[game.Menace](v)
	if err != nil {
		return menace, err
	}
	if err := menace.Validate(); err != nil {
		return menace, v.Faultf("%s: %v", v.Key, err)
	}
	return menace, nil
}

func set(into reflect.Value, v typed.Value) error {
	into.SetZero()
	switch into.Kind() {
	case reflect.Int:
		n, err := v.Int()
		into.SetInt(int64(n))
		return err
	case reflect.Bool:
		on, err := v.Bool()
		into.SetBool(on)
		return err
	case reflect.String:
		text, err := textOf(v)
		into.SetString(text)
		return err
	case reflect.Slice:
		return setList(into, v)
	}
	keys, _ := keysOf(into.Type())
	given, err := v.Fields(keys...)
	if err != nil {
		return err
	}
	return fill(into, given)
}

func setList(into reflect.Value, v typed.Value) error {
	list := v.List()
	if len(list) > longestList {
		return v.Faultf("%s lists more than the limit of %d", v.Key, longestList)
	}
	for i, element := range list {
		into.Grow(1)
		into.SetLen(i + 1)
		if err := set(into.Index(i), element); err != nil {
			return err
		}
	}
	return nil
}

// textOf reads prose as it is, and all other text as a name, such as skeleton-archer.
func textOf(v typed.Value) (string, error) {
	switch v.Key {
	case "about":
		return v.Text(longestAbout)
	case "title":
		return v.Line(longestTitle)
	}
	name, err := v.Line(longestName)
	words := strings.Fields(strings.ReplaceAll(wording.Fold(name), "_", " "))
	return strings.Join(words, "-"), err
}
