package view

import (
	"math"
	"strings"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
)

// Props draws whatever is revealed and is neither scenery nor a figure.
func (p Painter) Props(s *game.State) {
	prop := func(at board.Square, name string, look kit.Look) {
		if p.Shows(at.Base()) && s.Revealed(at) {
			p.UI.SpriteAs(name, p.Rect(at.Base()), look)
		}
	}
	for _, at := range s.Exits() {
		prop(at, "exit", kit.Look{})
	}
	for _, lair := range s.Lairs() {
		prop(lair.At, "lair", kit.Look{})
	}
	p.plotProps(s, prop)
	for _, at := range s.Bones() {
		prop(at, "bones", kit.Look{})
	}
	for _, door := range s.Doors() {
		if p.Shows(door.Squares[0].Base()) || len(door.Squares) > 2 {
			p.door(s, door, prop)
		}
	}
	for _, chest := range s.Chests() {
		if chest.Open {
			prop(chest.At, "chest-open", kit.Look{})
			continue
		}
		prop(chest.At, "chest", kit.Look{})
		if chest.Quest {
			p.badge(s, chest.At, "icon-key")
		}
	}
	for _, objective := range s.Objectives() {
		switch {
		case objective.Done:
			prop(objective.At, "objective-done", kit.Look{})
		case strings.Contains(strings.ToLower(objective.Label), "bomb"):
			prop(objective.At, "bomb", kit.Look{})
		default:
			prop(objective.At, "objective", kit.Look{})
		}
	}
}

func (p Painter) door(s *game.State, door game.Door, prop func(board.Square, string, kit.Look)) {
	var look kit.Look
	wall := func(side board.Facing) bool { return s.Grid().At(door.Squares[0].Plus(side.Ahead())) == board.Wall }
	if span := Span(door.Squares...); span.H > span.W || span.H == span.W && wall(board.North) && wall(board.South) {
		look.Angle = -math.Pi / 2
	}
	for _, at := range door.Squares {
		for _, name := range doorLayers(door) {
			prop(at, name, look)
		}
	}
	if at := door.Squares[0]; door.Key != "" && !door.Open && p.Shows(at.Base()) && s.Revealed(at) {
		r := p.Rect(at.Base())
		p.UI.Sprite("key", kit.Around(r.At(0.22, 0.22), r.W*0.55, r.W*0.55))
	}
	if door.Alarm && !door.Open {
		p.badge(s, door.Squares[0], "alarm")
	}
}

func (p Painter) badge(s *game.State, at board.Square, name string) {
	if r := p.Rect(at.Base()); p.Shows(at.Base()) && s.Revealed(at) {
		p.UI.Sprite(name, kit.Around(r.At(0.8, 0.2), r.W*0.48, r.W*0.48))
	}
}
