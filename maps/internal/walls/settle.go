package walls

import (
	"cmp"
	"slices"

	"unseen/board"
)

// A Site is where on a map the game is played.
type Site struct {
	// Start is where the map or the player puts the party, the first hero first. It is empty if neither does.
	Start []board.Square
	// Doubts are the signs that the reading is wrong.
	Doubts []string
	// Doubted are the squares that they speak of.
	Doubted []board.Square
	// Notes tell of what is odd, but most often meant.
	Notes []string

	*Reading
	regions  parts
	region   int32
	outdoors sheet[bool]
	fewest   int // squares, in a region that is worth playing in
	inside   func(board.Square) bool
}

// Reaches reports whether the party can walk to a square.
func (s *Site) Reaches(at board.Square) bool { return s.region != 0 && s.regions.at(at) == s.region }

// Inside reports whether a square is one to stock: within reach, and not on the ground round the dungeon.
func (s *Site) Inside(at board.Square) bool { return s.Reaches(at) && s.inside(at) }

// Settle finds the site, once the map's own pieces are on the terrain. It lays the exits that the map names,
// unless the map has heroes: then they are the start.
func (r *Reading) Settle(heroes []board.Square) *Site {
	s := &Site{Reading: r, Start: heroes, regions: r.layout().regions, outdoors: r.layout().outdoors}
	s.fewest = min(smallestRoom, s.regions.largest().size)
	if len(heroes) == 0 {
		s.findStart()
	}
	if len(s.Start) > 0 {
		s.region = s.regions.at(s.Start[0])
	} else {
		s.region = s.likeliestRegion()
	}
	s.findInside()
	if r.foreign() {
		s.layExits()
		s.judge()
	}
	return s
}

// ChoseStart reports whether the player said where the party starts.
func (r *Reading) ChoseStart() bool {
	return len(r.signs.starts) > 0 && r.signs.starts[0].rank == chosenStart
}

// findStart takes the surest start that has room to play in. Of equals, it takes the one with the most.
func (s *Site) findStart() {
	most, rank := 0, 0
	for _, start := range s.signs.starts {
		if start.rank < rank {
			break
		}
		squares := s.standingRoom(start)
		if len(squares) > 0 && s.regions.of(squares[0]).size > most {
			s.Start, most, rank = squares, s.regions.of(squares[0]).size, start.rank
		}
	}
	if len(s.signs.starts) > 0 && s.signs.starts[0].rank > max(rank, wayIn) {
		first := s.signs.starts[0]
		s.doubtAt(first.squares[0], first.label+" has no room for a party, at")
	}
}

// standingRoom is the floor of a start or, if it was drawn in a wall, the nearest. It is empty in a cupboard.
func (s *Site) standingRoom(start sign) []board.Square {
	const reach = 2
	fewest := s.fewest
	if start.rank == chosenStart {
		fewest = 2
	}
	roomy := func(at board.Square) bool { return s.terrain.at(at) == board.Floor && s.regions.of(at).size >= fewest }
	squares := slices.DeleteFunc(slices.Clone(start.squares), func(at board.Square) bool { return !roomy(at) })
	if len(squares) > 0 {
		apart := func(at board.Square) bool { return s.regions.at(at) != s.regions.at(squares[0]) }
		return slices.DeleteFunc(slices.Clone(squares), apart)
	}
	centre := start.squares[0]
	near := slices.DeleteFunc(slices.Collect(around(centre, reach)), func(at board.Square) bool { return !roomy(at) })
	if len(near) == 0 {
		return nil
	}
	return []board.Square{slices.MinFunc(near, func(a, b board.Square) int {
		return cmp.Or(count(s.outdoors.at(a))-count(s.outdoors.at(b)),
			a.Base().DistanceSquared(centre.Base())-b.Base().DistanceSquared(centre.Base()))
	})}
}

// likeliestRegion is the largest, counting little for what is outdoors or blank, and more for the map's own things.
func (s *Site) likeliestRegion() int32 {
	if len(s.regions.list) <= 2 {
		return int32(len(s.regions.list) - 1)
	}
	worth := make([]int64, len(s.regions.list))
	for at := range s.regions.squares() {
		if s.regions.at(at) != 0 {
			worth[s.regions.at(at)] += s.worthOf(at)
		}
	}
	haunts := make([]int64, len(worth))
	for _, at := range s.signs.haunts {
		haunts[s.regions.at(at)]++
	}
	for id, region := range s.regions.list {
		worth[id] *= (2 + haunts[id]) * int64(count(region.size >= s.fewest))
	}
	return int32(slices.Index(worth, slices.Max(worth)))
}

func (s *Site) worthOf(at board.Square) int64 {
	worth := int64(400)
	if s.outdoors.at(at) {
		worth /= 20
	}
	if s.foreign() && s.look().blank(at) {
		worth /= 20
	}
	return worth
}

// findInside keeps the game within the walls, where a doorway opens on the ground round them.
func (s *Site) findInside() {
	const fewest = 20
	s.inside = func(board.Square) bool { return true }
	if !slices.Contains(s.outdoors.cells, true) {
		return
	}
	rooms := divide(s.terrain.size, func(at board.Square) bool { return s.Reaches(at) && !s.outdoors.at(at) })
	largest := rooms.largest()
	if len(s.Start) > 0 {
		largest = rooms.of(s.Start[0])
	}
	if largest.size >= fewest {
		s.inside = func(at board.Square) bool { return rooms.at(at) == rooms.at(largest.first) }
	}
}
