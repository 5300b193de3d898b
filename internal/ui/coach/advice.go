package coach

import (
	"fmt"

	"unseen/board"
	"unseen/game"
)

// Advice is a note over the board. The zero Advice is silence.
type Advice struct {
	// Text has the usual keys in braces, for kit.Keymap to spell.
	Title, Text string
	// Reading is an explanation, given once. Any other advice is a task, and stays until it is done.
	Reading bool
	Squares []board.Square // to mark
	// Press is the button to press before a marked square is chosen, if any.
	Press string
	// Also lists squares to keep in view without a mark.
	Also     []board.Square
	ShowArcs bool
	Roll     *game.Roll // to draw beside the text
}

func task(title, format string, args ...any) Advice {
	return Advice{Title: title, Text: fmt.Sprintf(format, args...)}
}

func note(title, format string, args ...any) Advice {
	return Advice{Title: title, Reading: true, Text: fmt.Sprintf(format, args...)}
}

func (a Advice) marking(squares ...board.Square) Advice {
	a.Squares = squares
	return a
}

func (a Advice) pressing(button string) Advice {
	a.Press = button
	return a
}

func (a Advice) withArcs() Advice {
	a.ShowArcs = true
	return a
}
