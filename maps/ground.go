package maps

import (
	"image"

	"unseen/board"
	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
	"unseen/maps/internal/walls"
)

// Ground is what was understood of a map's terrain, for the player to look over
// and mend. It has nothing that the seed adds. It is for one goroutine at a time.
type Ground struct {
	Grid *board.Grid
	// Start is where the party starts. It is empty if the seed chooses.
	Start []board.Square
	// Reach is where the party can walk, with every door open.
	Reach board.Set
	// Drawn is the smallest box round the squares that show anything.
	Drawn image.Rectangle
	// Layers are those that could hold walls, from the top down.
	Layers []GroundLayer
	// Guessed is whether walls were guessed from the look of the tiles.
	Guessed bool
	// Doubts are as in a Report, and Doubted are the squares that they speak of.
	Doubts  []string
	Doubted []board.Square

	reading *walls.Reading
}

// A GroundLayer is a layer by its name, and whether walls were taken from it.
type GroundLayer struct {
	Name  string
	Walls bool
}

// Ground reads the terrain with an answer as in Options.Walls, or else as "auto".
// If there is terrain to show, it comes even with an error that says why the map
// cannot be played so.
func (m *Map) Ground(answer []string) (*Ground, error) {
	if len(answer) == 0 {
		answer = []string{"#auto"}
	}
	_, report, err := m.read(Options{Walls: answer})
	survey := report.Survey
	if survey.Ground == nil {
		return nil, err
	}
	g := &Ground{
		Grid: survey.Ground, Start: survey.Start, Drawn: survey.Reading.Drawn(), Guessed: survey.Reading.Guessed,
		Doubts: survey.Doubts, Doubted: survey.Doubted,
		Layers: groundLayers(m.tiled, survey.Reading), reading: survey.Reading,
	}
	g.Reach.Reset(g.Grid)
	if survey.Reached != nil {
		g.Grid.With(board.Floor, g.Grid.Find(board.Door)...).Connected(&g.Reach, survey.Reached.Base())
	}
	return g, err
}

func groundLayers(m *tmx.Map, reading *walls.Reading) (layers []GroundLayer) {
	place := map[string]int{}
	for i := len(m.Layers) - 1; i >= 0; i-- {
		l := m.Layers[i]
		if len(l.Used)+len(l.Objects) == 0 {
			continue
		}
		name := wording.Fold(l.Name)
		if _, met := place[name]; !met {
			place[name] = len(layers)
			layers = append(layers, GroundLayer{Name: l.Name})
		}
		layers[place[name]].Walls = layers[place[name]].Walls || reading.Layers[l]
	}
	return layers
}

// Selects tells the squares that an edit would change, by what follows its "=".
func (g *Ground) Selects(what string) func(board.Square) bool { return g.reading.Selects(what) }
