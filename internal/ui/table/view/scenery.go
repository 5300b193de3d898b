package view

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/maps"
)

const (
	// chunkPixels, with the bleed, fills a texture whose side is a power of two.
	chunkPixels = 512 - 2*bleed
	// finest is the most pixels kept along a square. Larger tiles are scaled down to it.
	finest = 96
	// chunksKept bounds the memory of chunks that are out of the window, at a megabyte each.
	chunksKept = 16
	// bleed is the pixels round a chunk that let it be filtered without a seam.
	bleed      = 2
	revealTime = 450 * time.Millisecond
)

// Scenery paints a map's picture, as far as it is revealed. It keeps it in chunks, so that neither
// time nor memory follows the size of the map.
type Scenery struct {
	source *maps.Map
	tile   image.Point // the pixels of a square in a chunk
	span   int         // the squares along a chunk
	chunks map[image.Point]*chunk
	shown  []*chunk // in the window
	frame  int
	fading time.Duration // until when something is being revealed
	moving bool          // the last frame had an animated tile
	clock  time.Duration
}

type chunk struct {
	squares image.Rectangle
	grid    *board.Grid // what is revealed changes only with the grid
	lit     []bool      // whether each square, and a border of two, is revealed
	// picture is nil while all is dark. It fades in over the one before.
	picture, before *ebiten.Image
	since           time.Duration
	animated        []board.Square
	flames          []board.Square // those of them that burn
	clock           time.Duration
	frame           int
}

// NewScenery is the scenery of a map.
func NewScenery(source *maps.Map) *Scenery {
	return &Scenery{source: source, chunks: map[image.Point]*chunk{}}
}

// keptTile is the pixels to keep of a square that is drawn so many wide. Far out it is halved,
// or the many chunks in the window would hold far more than the window shows.
func keptTile(width, height int, drawn float64) image.Point {
	tile := image.Pt(min(width, finest), min(height, finest))
	for min(tile.X, tile.Y) > 32 && drawn < 0.42*float64(max(tile.X, tile.Y)) {
		tile = tile.Div(2)
	}
	return tile
}

// Close frees every picture.
func (s *Scenery) Close() {
	for key := range s.chunks {
		s.drop(key)
	}
}

func (s *Scenery) drop(key image.Point) {
	release(&s.chunks[key].picture)
	release(&s.chunks[key].before)
	delete(s.chunks, key)
}

func release(picture **ebiten.Image) {
	if *picture != nil {
		(*picture).Deallocate()
		*picture = nil
	}
}

// Update reports whether the picture has changed. Torches flicker only for a while after the last
// input, so that a window left alone draws nothing.
func (s *Scenery) Update(u *kit.UI) bool {
	const flicker, patience = 250 * time.Millisecond, 2500 * time.Millisecond
	if now := u.Now().Truncate(flicker); s.moving && !u.Still && now != s.clock && u.Idle() < patience {
		s.clock = now
		return true
	}
	return u.Now() <= s.fading
}

// Survey brings the scenery in the window up to date with what a state has revealed, and lists its flames:
// the animated tiles that have the colours of fire. Call it before Paint.
func (s *Scenery) Survey(p Painter, state *game.State) (flames []board.Square) {
	width, height := s.source.TileSize()
	if tile := keptTile(width, height, p.Side()*p.UI.Scale()); tile != s.tile {
		s.Close()
		s.tile, s.span = tile, min(16, chunkPixels/max(tile.X, tile.Y))
	}
	s.frame++
	s.moving, s.shown = false, s.shown[:0]
	visible := p.Visible()
	for y := visible.Min.Y / s.span; y*s.span < visible.Max.Y; y++ {
		for x := visible.Min.X / s.span; x*s.span < visible.Max.X; x++ {
			c := s.chunk(image.Pt(x, y), state, p.UI.Now())
			s.shown, flames = append(s.shown, c), append(flames, c.flames...)
			s.moving = s.moving || len(c.animated) > 0
		}
	}
	for len(s.chunks) > len(s.shown)+chunksKept {
		oldest, frame := image.Point{}, math.MaxInt
		for key, c := range s.chunks {
			if c.frame < frame {
				oldest, frame = key, c.frame
			}
		}
		s.drop(oldest)
	}
	return flames
}

// Paint draws what was surveyed, in a lighting and under a tint that multiplies it all.
func (s *Scenery) Paint(p Painter, lighting *Lighting, tint kit.Colour) {
	for _, c := range s.shown {
		s.paint(p, c, lighting, tint)
	}
}

func (s *Scenery) paint(p Painter, c *chunk, lighting *Lighting, tint kit.Colour) {
	r := p.Rect(board.Base{At: board.Square{X: c.squares.Min.X, Y: c.squares.Min.Y}, Side: s.span})
	tile := s.tile.X
	pixels := p.Side() * p.UI.Scale()
	look := kit.Look{Tint: tint, Crisp: pixels == float64(tile) || tile <= 32 && pixels > 1.5*float64(tile)}
	corner := c.squares.Min
	lattice := kit.Lattice{
		Cells: s.span,
		Shown: func(x, y int) bool { return c.shows(board.Square{X: corner.X + x, Y: corner.Y + y}) },
		Light: func(x, y int) kit.Light { return lighting.Corner(corner.X+x, corner.Y+y) },
	}
	show := func(picture *ebiten.Image) {
		if picture != nil {
			p.UI.LitPicture(picture.SubImage(picture.Bounds().Inset(bleed)).(*ebiten.Image), r, look, lattice)
		}
	}
	age := float64(p.UI.Now()-c.since) / float64(revealTime)
	if age >= 1 {
		release(&c.before)
	}
	show(c.before)
	p.UI.Faded(age, func() { show(c.picture) })
}

// chunk brings a chunk up to date.
func (s *Scenery) chunk(key image.Point, state *game.State, now time.Duration) *chunk {
	c := s.chunks[key]
	if c == nil {
		corner := key.Mul(s.span)
		c = &chunk{squares: image.Rectangle{corner, corner.Add(image.Pt(s.span, s.span))}}
		s.chunks[key] = c
	}
	watched := c.grid != nil && c.frame == s.frame-1
	c.frame = s.frame
	if c.grid != state.Grid() {
		c.grid = state.Grid()
		if lit := revealed(state, c.squares.Inset(-2)); !slices.Equal(lit, c.lit) {
			release(&c.before)
			c.lit, c.before, c.picture, c.since = lit, c.picture, nil, now-revealTime
			s.render(c)
			if watched {
				c.since, s.fading = now, now+revealTime+time.Second/30
			}
		}
	}
	if c.clock != s.clock {
		corner := s.kept(c.squares).Inset(-bleed).Min
		for _, at := range c.animated {
			if next, _ := s.source.NextChange(s.source.Pixels(square(at)), c.clock); next <= s.clock {
				pixels := s.kept(square(at))
				c.picture.SubImage(pixels.Sub(corner)).(*ebiten.Image).WritePixels(s.pixels(c, pixels).Pix)
			}
		}
		c.clock = s.clock
	}
	return c
}

func revealed(state *game.State, squares image.Rectangle) []bool {
	shown := func(at board.Square) bool { return state.Grid().Contains(at) && state.Revealed(at) }
	lit := make([]bool, 0, squares.Dx()*squares.Dy())
	for at := range each(squares) {
		// A wall between revealed squares is shown too, or thick walls would have holes.
		between := func(side board.Facing) bool {
			return shown(at.Plus(side.Ahead())) && shown(at.Plus((side + 2).Ahead()))
		}
		wall := state.Grid().At(at) == board.Wall
		lit = append(lit, shown(at) || wall && (between(board.North) || between(board.East)))
	}
	return lit
}

func each(squares image.Rectangle) func(func(board.Square) bool) {
	return func(yield func(board.Square) bool) {
		for y := squares.Min.Y; y < squares.Max.Y; y++ {
			for x := squares.Min.X; x < squares.Max.X; x++ {
				if !yield(board.Square{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

func (c *chunk) shows(at board.Square) bool {
	known := c.squares.Inset(-2)
	return c.lit[(at.Y-known.Min.Y)*known.Dx()+at.X-known.Min.X]
}

func square(at board.Square) image.Rectangle { return image.Rect(at.X, at.Y, at.X+1, at.Y+1) }

// kept is the pixels of some squares at the scale of the chunks.
func (s *Scenery) kept(squares image.Rectangle) image.Rectangle {
	return image.Rect(squares.Min.X*s.tile.X, squares.Min.Y*s.tile.Y, squares.Max.X*s.tile.X, squares.Max.Y*s.tile.Y)
}

func (s *Scenery) render(c *chunk) {
	c.animated, c.flames, c.clock = nil, nil, s.clock
	lit := false
	for at := range each(c.squares) {
		if c.shows(at) {
			lit = true
			if _, moves := s.source.NextChange(s.source.Pixels(square(at)), 0); moves {
				c.animated = append(c.animated, at)
			}
		}
	}
	if !lit {
		return
	}
	pixels := s.pixels(c, s.kept(c.squares).Inset(-bleed))
	for _, at := range c.animated {
		if burns(pixels, s.kept(square(at))) {
			c.flames = append(c.flames, at)
		}
	}
	options := &ebiten.NewImageFromImageOptions{Unmanaged: true} // an atlas would grow, and never shrink
	c.picture = ebiten.NewImageFromImageWithOptions(pixels, options)
}

// pixels is a part of a chunk's picture, clear where it is not revealed.
func (s *Scenery) pixels(c *chunk, bounds image.Rectangle) *image.RGBA {
	dst := image.NewRGBA(bounds)
	shrunk := s.kept(c.squares) != s.source.Pixels(c.squares)
	if !shrunk {
		s.source.Draw(dst, s.clock)
	}
	for at := range each(c.squares.Inset(-1)) {
		place := s.kept(square(at))
		if shrunk && c.shows(at) && place.Overlaps(bounds) {
			whole := image.NewRGBA(s.source.Pixels(square(at)))
			s.source.Draw(whole, s.clock)
			draw.ApproxBiLinear.Scale(dst, place, whole, whole.Rect, draw.Src, nil)
		}
		var dark []kit.Rect
		for near := range each(image.Rect(at.X-1, at.Y-1, at.X+2, at.Y+2)) {
			if !c.shows(near) {
				dark = append(dark, kit.R(float64(near.X-at.X), float64(near.Y-at.Y), 1, 1))
			}
		}
		if len(dark) > 0 {
			veil(dst, place, dark, !c.shows(at))
		}
	}
	return dst
}

// veil fades a square's pixels towards the dark squares round it, which are placed relative to it.
func veil(dst *image.RGBA, place image.Rectangle, dark []kit.Rect, wholly bool) {
	const depth = 0.42 // of a square
	part := place.Intersect(dst.Rect)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		row := dst.Pix[dst.PixOffset(part.Min.X, y):][:4*part.Dx()]
		if wholly {
			clear(row)
			continue
		}
		v := (float64(y-place.Min.Y) + 0.5) / float64(place.Dy())
		for x := range part.Dx() {
			u, nearest := (float64(part.Min.X+x-place.Min.X)+0.5)/float64(place.Dx()), depth*depth
			for _, r := range dark {
				dx, dy := max(0, r.X-u, u-r.X-1), max(0, r.Y-v, v-r.Y-1)
				nearest = min(nearest, dx*dx+dy*dy)
			}
			if nearest < depth*depth {
				t := math.Sqrt(nearest) / depth
				for i := 4 * x; i < 4*x+4; i++ {
					row[i] = uint8(float64(row[i]) * t * (2 - t))
				}
			}
		}
	}
}
