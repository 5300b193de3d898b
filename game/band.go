package game

import (
	"cmp"
	"fmt"
	"slices"

	"unseen/board"
)

// Lair is a square on which bands arrive, with the kind that they are made of.
type Lair struct {
	At   board.Square `json:"at"`
	Kind string       `json:"kind"`
	Stats
}

// Band is minions on their way to the board.
type Band struct {
	Lair
	Size int `json:"size"`
	// Due is the round ends until it arrives.
	Due int `json:"due"`
}

type bandState struct {
	Every int    `json:"every,omitempty"` // rounds; 0 for no bands
	Size  int    `json:"size,omitempty"`
	Lairs []Lair `json:"lairs,omitempty"`
	Next  *Band  `json:"next,omitempty"`
}

const (
	maxBand = 12
	// A band arrives this many steps from the heroes, or as near to that as it can.
	nearestBand, bestBand, farthestBand = 3, 5, 12
	// crowdPerBand is how many minions may be awake, for each figure of a band, before bands wait.
	crowdPerBand = 3
)

// Band is the band that has been announced.
func (s *State) Band() (Band, bool) {
	if next := s.now.Bands.Next; next != nil {
		return *next, true
	}
	return Band{}, false
}

// Lairs lists the dungeon's own lairs, revealed or not, if it has bands.
func (s *State) Lairs() []Lair { return s.now.Bands.Lairs }

// announceBand sends a band on its way, or turns one that the heroes have left far behind.
func (s *State) announceBand() {
	bands := &s.now.Bands
	band, announced := s.Band()
	if bands.Every == 0 || announced && s.StepsToHeroes(band.At.Base()) <= farthestBand {
		return
	}
	lair, found := s.nextLair()
	if !found {
		return
	}
	bands.Next = &Band{Lair: lair, Size: bands.Size, Due: cmp.Or(band.Due, bands.Every)}
	s.emit(BandAnnounced{Band: *bands.Next})
}

// nextLair is the lair at the best distance from the heroes. With none near enough,
// a band uses a start square, an exit or an open doorway, or else any square.
func (s *State) nextLair() (Lair, bool) {
	if lair, found := s.bestLair(s.now.Bands.Lairs); found {
		return lair, true
	}
	if lair, found := s.bestLair(s.makeshiftLairs(s.thoroughfares())); found {
		return lair, true
	}
	var around []board.Square
	reach := new(board.Reach)
	for hero := range s.heroes {
		reach.Find(s.now.Grid, hero.At.Base(), bestBand, nil)
		for at := range reach.All() {
			around = append(around, at)
		}
	}
	return s.bestLair(s.makeshiftLairs(around))
}

func (s *State) thoroughfares() []board.Square {
	squares := slices.Concat(s.now.Starts, s.Exits())
	for _, door := range s.now.Doors {
		if door.Open {
			squares = append(squares, door.Squares[0])
		}
	}
	return squares
}

// makeshiftLairs send the kind of the dungeon's first lair, or else the Overlord's own.
func (s *State) makeshiftLairs(squares []board.Square) []Lair {
	overlord := s.overlordType()
	kind, _ := s.now.Library.Kind(cmp.Or(overlord.Band, overlord.Minion))
	model := Lair{Kind: kind.Name, Stats: kind.Stats}
	if own := s.now.Bands.Lairs; len(own) > 0 {
		model = own[0]
	}
	lairs := make([]Lair, len(squares))
	for i, at := range squares {
		lairs[i] = model
		lairs[i].At = at
	}
	return lairs
}

func (s *State) bestLair(lairs []Lair) (best Lair, found bool) {
	least := board.Far
	for _, lair := range lairs {
		steps := s.StepsToHeroes(lair.At.Base())
		if steps < nearestBand || steps > farthestBand {
			continue
		}
		if off := max(steps-bestBand, bestBand-steps); off < least {
			best, least = lair, off
		}
	}
	return best, least < board.Far
}

// hastenBand spends a card that moved nobody on bringing the band a round nearer.
func (s *State) hastenBand() {
	if band, announced := s.Band(); announced && band.Due > 1 {
		band.Due--
		s.now.Bands.Next = &band
		s.emit(BandAnnounced{Band: band, Hastened: true})
	}
}

// marchBand passes the end of a round. A band that is due waits while the board is crowded.
func (s *State) marchBand() {
	band, announced := s.Band()
	switch {
	case !announced:
	case band.Due > 1:
		band.Due--
		s.now.Bands.Next = &band
	case s.awakeMinions()+band.Size <= crowdPerBand*band.Size:
		s.now.Bands.Next = nil
		s.landBand(band)
	default:
		s.emit(BandAnnounced{Band: band, Waits: true})
	}
}

func (s *State) awakeMinions() (n int) {
	for enemy := range s.enemies {
		if enemy.Minion() && !enemy.Asleep && s.StepsToHeroes(enemy.Base()) <= farthestBand {
			n++
		}
	}
	return n
}

// landBand puts a band on the free squares nearest its lair that are not next to a hero.
func (s *State) landBand(band Band) {
	const spread = 3
	reach := new(board.Reach)
	reach.Find(s.now.Grid, band.At.Base(), spread, nil)
	left := band.Size
	for at := range reach.All() {
		if left > 0 && s.roomToArrive(board.Base{At: at, Side: band.Width}) {
			s.arrive(Figure{Kind: band.Kind, At: at, Stats: band.Stats, InBand: true}, false)
			left--
		}
	}
}

func (s *State) validateBands() error {
	bands := s.now.Bands
	lairs := bands.Lairs
	if bands.Next != nil {
		lairs = extended(lairs, bands.Next.Lair)
		size, due := between("a band's size", bands.Next.Size, 1, maxBand), between("due", bands.Next.Due, 1, 99)
		if err := cmp.Or(size, due); err != nil {
			return err
		}
	}
	for _, lair := range lairs {
		if err := lair.Validate(s.now.Library); err != nil {
			return fmt.Errorf("the lair at %v: %w", lair.At, err)
		}
		if lair.Boss {
			return fmt.Errorf("the lair at %v: a band is made of minions", lair.At)
		}
	}
	return cmp.Or(
		between("bands", bands.Every, 0, 99),
		between("a band's size", bands.Size, min(1, bands.Every), maxBand),
	)
}
