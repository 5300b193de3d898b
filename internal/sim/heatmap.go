package sim

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"unseen/board"
)

var terrainShades = map[board.Terrain]color.RGBA{
	board.Wall: {22, 20, 26, 255}, board.Door: {150, 110, 60, 255}, board.Cover: {92, 84, 76, 255},
	board.Pit: {36, 52, 78, 255}, board.Exit: {80, 160, 110, 255},
}

// Heatmap is a plan of a dungeon with a mark on each square where heroes were
// wounded. More wounds make it both larger and brighter.
func (t *Totals) Heatmap(g *board.Grid) image.Image {
	width, height := g.Size()
	scale := max(4, min(24, 4096/max(width, height)))
	picture := image.NewRGBA(image.Rect(0, 0, width*scale, height*scale))
	fill := func(at board.Square, inset int, c color.RGBA) {
		square := image.Rect(at.X*scale, at.Y*scale, (at.X+1)*scale, (at.Y+1)*scale)
		draw.Draw(picture, square.Inset(inset), image.NewUniform(c), image.Point{}, draw.Src)
	}
	most := 0
	for _, wounds := range t.Wounds {
		most = max(most, wounds)
	}
	for i := range width * height {
		at := board.Square{X: i % width, Y: i / width}
		shade, special := terrainShades[g.At(at)]
		if !special {
			grey := uint8(58 + 4*((at.X+at.Y)%2))
			shade = color.RGBA{grey, grey, grey + 6, 255}
		}
		fill(at, 0, shade)
		if wounds := t.Wounds[at]; wounds > 0 {
			heat := math.Sqrt(float64(wounds) / float64(most))
			fill(at, int((1-heat)*0.4*float64(scale)), color.RGBA{uint8(190 + 65*heat), uint8(40 + 200*heat*heat), uint8(40 + 80*heat*heat*heat), 255})
		}
	}
	return picture
}
