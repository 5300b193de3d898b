package group

import (
	"math/bits"
	"slices"
	"sync"

	"unseen/board"
)

// cordon is the board of a Surround search: every placement of every mover, and
// the escape routes met so far with the placements that would bar each.
//
// A placement is an index. Each mover's start on a word of a bitset, and come four to
// a square of its roaming, in the order of facingsFrom.
type cordon struct {
	*scheduler
	maze      *Maze
	words     []span // by mover, its words of a bitset
	movers    []int  // by word
	staying   []int  // by mover, the placement that it has now
	coverings []covering
	routes    []route
	blocks    []block
	slab      slab
	question

	best      lengths
	bestMoves []Move
}

type placement struct {
	index, mover int
	Figure
}

// covering is a link in a cell's list of the placements that bar it.
type covering struct {
	bits       uint64
	word, next int32
}

// route is a hero's escape that some arrangement of the movers left open.
type route struct {
	hero, length int
	barredBy     bitset // placements
	bars         int    // how many those are
	movers       crew   // those that have such a placement
}

// block is 64 routes the other way round: a word of them for each placement, which it bars.
type block struct {
	barred  []uint64
	stayers crew // the movers that bar any of them where they stand
}

var cordons = sync.Pool{New: func() any { return new(cordon) }}

// newCordon sets out a problem. Release it after use.
func newCordon(p *Problem) *cordon {
	own, s := *p, cordons.Get().(*cordon)
	*s = cordon{
		scheduler: newScheduler(&own, board.Shunned), maze: NewMaze(p),
		words: s.words[:0], movers: s.movers[:0], staying: s.staying[:0], coverings: append(s.coverings[:0], covering{}),
		routes: s.routes[:0], blocks: s.blocks[:0], slab: slab{words: s.slab.words}, question: question{levels: s.levels},
	}
	s.listPlacements()
	s.useful = s.slab.take(len(s.movers))
	return s
}

func (s *cordon) release() {
	s.maze.Release()
	s.scheduler.release()
	cordons.Put(s)
}

// listPlacements lists each under the cells that it bars.
func (s *cordon) listPlacements() {
	s.maze.guided = true
	for mover, m := range s.Movers {
		own := span{len(s.movers), len(s.movers) + (4*len(s.roaming[mover])+63)/64}
		s.words = append(s.words, own)
		for range own.to - own.from {
			s.movers = append(s.movers, mover)
		}
		facings := s.facingsFrom(m.Base)
		s.staying = append(s.staying, 64*own.from+slices.Index(facings[:], m.Facing))
		for i, at := range s.roaming[mover] {
			s.listSquare(m.Base.On(at), 64*own.from+4*i, own.from)
		}
	}
}

// listSquare lists the four placements of a base, from first on. Its mover's words start at ownWords.
func (s *cordon) listSquare(b board.Base, first, ownWords int) {
	m, word := s.maze, int32(first/64)
	m.mark(b)
	inOrder := &facingsInOrder[b.Towards(s.nearestHero(b))]
	for _, patch := range footprints[b.Side-1] {
		at := b.At.Plus(patch.offset)
		if m.hurdles[m.index(at)] >= solid || patch.corner && m.parted(b, at) {
			continue
		}
		c := &m.cells[m.index(at)]
		bars := uint64(inOrder[patch.facings&15]) << (first & 63)
		head := &s.coverings[c.covers]
		if c.covers != 0 && head.word == word {
			head.bits |= bars
			continue
		}
		if c.covers == 0 || int(head.word) < ownWords {
			c.risk++
		}
		s.coverings = append(s.coverings, covering{bars, word, c.covers})
		c.covers = int32(len(s.coverings) - 1)
	}
}

// facingsInOrder turns a bit for each facing into a bit for each place in the list that starts with some facing.
var facingsInOrder = func() (table [4][16]uint8) {
	for direct := range board.Facing(4) {
		for facings := range 16 {
			for place, facing := range startingWith(direct) {
				table[direct][facings] |= uint8(facings>>facing&1) << place
			}
		}
	}
	return table
}()

func startingWith(f board.Facing) [4]board.Facing {
	return [4]board.Facing{f, (f + 1) % 4, (f + 3) % 4, (f + 2) % 4}
}

// facingsFrom lists the facings of a base, the one towards the nearest hero first.
func (p *Problem) facingsFrom(b board.Base) [4]board.Facing {
	return startingWith(b.Towards(p.nearestHero(b)))
}

func (s *cordon) placement(i int) placement {
	mover := s.movers[i/64]
	base := s.Movers[mover].Base.On(s.roaming[mover][(i-64*s.words[mover].from)/4])
	return placement{i, mover, Figure{base, s.facingsFrom(base)[i%4]}}
}

func (s *cordon) findRoute(hero int, a aim, limit int) []int {
	before := s.maze.visited
	cells := s.maze.route(hero, a, limit)
	s.spend(4 + s.maze.visited - before)
	return cells
}

// remember adds an escape to the routes, and returns its index.
func (s *cordon) remember(hero int, cells []int) int {
	r := route{hero: hero, length: len(cells) - 1, barredBy: s.slab.take(len(s.movers))}
	for under := range (board.Base{Side: s.Heroes[hero].Base.Side}).Squares() {
		offset := under.Y*s.maze.width + under.X
		for _, i := range cells[1:] {
			for link := s.maze.cells[i+offset].covers; link != 0; link = s.coverings[link].next {
				r.barredBy[s.coverings[link].word] |= s.coverings[link].bits
			}
		}
	}
	index := len(s.routes)
	if index%64 == 0 {
		s.blocks = append(s.blocks, block{barred: s.slab.take(64 * len(s.movers))})
	}
	b, bit := &s.blocks[index/64], uint64(1)<<(index%64)
	for w, word := range r.barredBy {
		if word != 0 {
			r.bars, r.movers = r.bars+bits.OnesCount64(word), r.movers|one(s.movers[w])
		}
		for barred := (*[64]uint64)(b.barred[64*w:]); word != 0; word &= word - 1 {
			barred[bits.TrailingZeros64(word)&63] |= bit
		}
	}
	for mover := range r.movers.all {
		if r.barredBy.has(s.staying[mover]) {
			b.stayers |= one(mover)
		}
	}
	s.spend(r.bars/16 + len(cells)/2 + len(r.barredBy)) // the last bounds memory
	s.routes = append(s.routes, r)
	return index
}

// arrange turns placements, and movers that only make room, into ordered moves.
func (s *cordon) arrange(placed []placement, loose crew) (moves []Move, trouble jam, ok bool) {
	var assignments []assignment
	for _, p := range placed {
		assignments = append(assignments, assignment{p.mover, []board.Square{p.Base.At}})
	}
	for mover := range loose.all {
		assignments = append(assignments, s.elsewhere(mover))
	}
	moves, trouble, ok = s.schedule(assignments)
	for n, m := range moves {
		if i := slices.IndexFunc(placed, func(p placement) bool { return p.mover == m.Mover }); i >= 0 {
			moves[n].Facing = placed[i].Facing
		} else {
			there := s.Movers[m.Mover].Base.On(m.Path[len(m.Path)-1])
			moves[n].Facing, moves[n].MakesRoom = s.facingsFrom(there)[0], true
		}
	}
	return moves, trouble, ok
}
