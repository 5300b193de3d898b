package dungeon

import (
	"fmt"
	"strings"

	"unseen/game"
)

// readOpening reads a list of orders, parted by commas, semicolons or lines.
func (r *reader) readOpening(where, list string) (opening []game.Order) {
	order := Field{Name: "opening", Type: Choice, Choices: names(r.Library.Orders())}
	parts := func(c rune) bool { return strings.ContainsRune(",;\n", c) }
	for _, word := range strings.FieldsFunc(list, parts) {
		word = strings.TrimSpace(word)
		if word == "" {
			continue
		}
		if len(opening) == game.MaxOpening {
			tooLong := fmt.Sprintf("%s: opening lists more than %d orders", where, game.MaxOpening)
			r.complain(r.ours, tooLong, "the rest are ignored")
			break
		}
		if name := r.check(where, order, word); name != "" {
			opening = append(opening, game.Order(name))
		}
	}
	return opening
}
