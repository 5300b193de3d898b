// Package walls shows what was understood of a map over its picture, and lets the player mend it.
package walls

import (
	"fmt"
	"image"
	"slices"
	"strings"
)

// Automatic is the answer that takes the reading as it comes. The # keeps it from naming a layer.
const Automatic = "#auto"

const (
	guess   = "#guess"
	noWalls = "none"
)

// An Answer is what the player says of a map, as maps.Options takes it, with the way back through its changes.
type Answer struct {
	versions [][]string
	now      int
}

// NewAnswer starts from an earlier answer, or with none from the automatic reading.
func NewAnswer(earlier []string) *Answer {
	if len(earlier) == 0 {
		earlier = []string{Automatic}
	}
	return &Answer{versions: [][]string{slices.Clone(earlier)}}
}

// Items is the answer as it stands. It must not be changed.
func (a *Answer) Items() []string { return a.versions[a.now] }

func (a *Answer) change(items []string) {
	if !slices.Equal(items, a.Items()) {
		a.versions = append(a.versions[:a.now+1], items)
		a.now++
	}
}

// CanUndo reports whether there is a change to take back.
func (a *Answer) CanUndo() bool { return a.now > 0 }

// CanRedo reports whether one has been taken back.
func (a *Answer) CanRedo() bool { return a.now+1 < len(a.versions) }

// Undo takes the last change back.
func (a *Answer) Undo() { a.now = max(0, a.now-1) }

// Redo makes it again.
func (a *Answer) Redo() { a.now = min(len(a.versions)-1, a.now+1) }

// IsAutomatic reports whether the player has changed nothing of the automatic reading.
func (a *Answer) IsAutomatic() bool { return slices.Equal(a.Items(), []string{Automatic}) }

// Reset goes back to the automatic reading, as a change that can be undone.
func (a *Answer) Reset() { a.change([]string{Automatic}) }

// Clear says that the map has no walls.
func (a *Answer) Clear() { a.change([]string{noWalls}) }

// without is the items but for some.
func (a *Answer) without(gone ...string) []string {
	return slices.DeleteFunc(slices.Clone(a.Items()), func(item string) bool {
		return slices.ContainsFunc(gone, func(other string) bool { return strings.EqualFold(item, other) })
	})
}

// Paint puts a brush on what an edit selects.
func (a *Answer) Paint(b Brush, what string) {
	edit := string(b) + "=" + what
	a.change(append(a.without(edit), edit))
}

// SetLayer says whether a layer holds walls. The conventions have their say first, so one that was only
// switched off is read as before.
func (a *Answer) SetLayer(name string, walls bool) {
	ignore := "ignore=" + name
	items := a.without(name, ignore)
	switch {
	case walls && slices.Contains(a.Items(), ignore):
	case walls:
		items = append(items, name)
	case !slices.Contains(a.Items(), name):
		items = append(items, ignore)
	case !slices.Contains(items, Automatic):
		items = append(items, noWalls) // or, with no name left, the conventions would take over
	}
	a.change(items)
}

// SetGuess says whether walls are guessed from the look of the tiles.
func (a *Answer) SetGuess(on bool) {
	if on {
		a.change(append(a.without(guess), guess))
	} else {
		a.change(append(a.without(guess, noWalls), noWalls))
	}
}

// A Brush is what a click makes of squares. Each is the word of its edit.
type Brush string

// The brushes.
const (
	Wall  Brush = "wall"
	Floor Brush = "floor"
	Door  Brush = "door"
	Start Brush = "start"
	Exit  Brush = "exit"
	Pit   Brush = "pit"
)

// A Spread is how far a click goes. Each is the word of its selection.
type Spread string

// The spreads.
const (
	Squares Spread = ""
	Tile    Spread = "tile"
	Alike   Spread = "like"
	Area    Spread = "area"
)

// selection spells some squares, or all that they spread to, as maps.Ground.Selects takes it.
func (s Spread) selection(box image.Rectangle) string {
	text := fmt.Sprintf("%s@%d:%d", s, box.Min.X, box.Min.Y)
	if box.Dx()*box.Dy() > 1 {
		text += fmt.Sprintf("-%d:%d", box.Max.X-1, box.Max.Y-1)
	}
	return text
}
