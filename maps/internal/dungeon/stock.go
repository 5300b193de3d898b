package dungeon

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
	"unseen/maps/internal/walls"
)

// longestWay keeps a stocked game short on a vast map, in steps.
const longestWay = 48

// A stocker fills a map that has no heroes.
type stocker struct {
	*reader
	dice *rand.PCG
	open *board.Grid
	site *walls.Site
	area []board.Square // the inside of the site
	// way is the steps from the party, and free lists the empty floor within
	// longestWay of it, nearest first.
	way  board.Field
	free []board.Square
}

// below is a number from 0 up to n that is the same on every platform.
func (s *stocker) below(n int) int { return int(s.dice.Uint64() % uint64(n)) }

// stock adds a party to a site, and whatever enemies and goal it lacks.
func (r *reader) stock(site *walls.Site) (err error) {
	s := &stocker{reader: r, site: site, dice: rand.NewPCG(r.Seed, 0x73746f636b)}
	if s.open, err = r.plan.open(); err != nil {
		return err
	}
	s.findArea()
	inArea := site.Reaches
	if !r.terrain {
		s.dropPiecesOutside(inArea)
	}
	if err := s.seatParty(); err != nil {
		return err
	}
	r.Stocked = true
	r.warn("the map has no hero, so it is stocked from the seed")
	own := len(slices.DeleteFunc(slices.Clone(r.a.Enemies), func(e game.Placement) bool { return !inArea(e.At) }))
	if r.a.Overlord == "" && len(r.a.Enemies) == 0 {
		r.a.Overlord = r.Library.Overlords[s.below(len(r.Library.Overlords))].Name
	}
	reach := len(s.free)
	s.setGoal()
	if own == 0 || !r.terrain {
		const squaresEach, fewest, most = 20, 2, 9
		s.addMinions(max(fewest, min(reach/squaresEach, most)) - own)
	}
	return nil
}

func (s *stocker) findArea() {
	for i := range s.plan.cells {
		if at := s.plan.square(i); s.site.Inside(at) {
			s.area = append(s.area, at)
		}
	}
}

// dropPiecesOutside forgets what another game put where these heroes cannot go, and the exit that they came in by.
func (s *stocker) dropPiecesOutside(inArea func(board.Square) bool) {
	apart := func(at board.Square) bool {
		return !inArea(at) && !slices.ContainsFunc(slices.Collect(at.Base().Ring()), inArea)
	}
	s.a.Enemies = slices.DeleteFunc(s.a.Enemies, func(e game.Placement) bool { return !inArea(e.At) })
	s.a.Chests = slices.DeleteFunc(s.a.Chests, func(c game.Chest) bool { return apart(c.At) })
	s.a.Objectives = slices.DeleteFunc(s.a.Objectives, func(o game.Objective) bool { return apart(o.At) })
	wayIn := s.site.WayIn()
	for _, exit := range s.targets(game.GoalExit) {
		laid := s.under != nil && s.under.at(exit.at) != 0
		if laid && (!inArea(exit.at) || wayIn(exit.at)) {
			s.plan.set(s.under.at(exit.at), exit.at)
		}
	}
}

// measure works out way and free from some squares.
func (s *stocker) measure(from ...board.Square) {
	s.way.Fill(s.open, 1, from...)
	s.free = s.free[:0]
	for _, at := range s.area {
		if s.way.Steps(at) <= longestWay && s.plan.at(at) == board.Floor && s.taken[at] == nil {
			s.free = append(s.free, at)
		}
	}
	slices.SortStableFunc(s.free, func(a, b board.Square) int { return cmp.Compare(s.way.Steps(a), s.way.Steps(b)) })
}

// farRoom is a square near the far end of the way, with room round it.
func (s *stocker) farRoom() board.Square {
	best, most := s.free[len(s.free)-1], -1
	for _, at := range s.free[len(s.free)*4/5:] {
		room := 0
		for near := range at.Base().Ring() {
			if s.plan.at(near).Walkable() {
				room++
			}
		}
		if score := 4*room + s.way.Steps(at) + s.below(3); score > most {
			best, most = at, score
		}
	}
	return best
}

// stocked stands for the object of a figure that has none.
var stocked = &tmx.Object{}

func (s *stocker) take(at board.Square) {
	s.taken[at] = stocked
	s.free = slices.DeleteFunc(s.free, func(q board.Square) bool { return q == at })
}

// measureFromAnEnd measures from far off the map's own goal, or from one of its ends.
func (s *stocker) measureFromAnEnd() {
	if len(s.area) > 0 {
		s.measure(s.area[s.below(len(s.area))])
	}
	var goal []board.Square
	for _, t := range s.targets(s.naturalGoal()) {
		goal = append(goal, t.at)
		goal = slices.AppendSeq(goal, t.at.Base().Ring())
	}
	if goal = slices.DeleteFunc(goal, func(at board.Square) bool { return s.way.Steps(at) == board.Far }); len(goal) > 0 {
		s.measure(goal...)
	}
	if len(s.free) > 0 {
		s.measure(s.farRoom())
	}
}

// seatParty starts the heroes where the map says, or else at one end.
func (s *stocker) seatParty() error {
	if start := s.site.Start; len(start) > 0 {
		if len(start) > game.MaxParty {
			start = start[:1]
		}
		s.measure(start...)
	} else {
		s.measureFromAnEnd()
	}
	if len(s.free) < 2 {
		if !s.terrain && len(s.Options.Walls) == 0 {
			return fmt.Errorf("%w: %s would leave no room to play", walls.ErrNone, wording.List(s.Report.Walls))
		}
		return errors.New("the map has no hero, and its walls leave no room for a party and an enemy")
	}
	seats := slices.Clone(s.free[:min(game.MaxParty, len(s.free)/2)])
	ahead := s.free[min(len(s.free)-1, 40)].Base()
	for _, at := range seats {
		s.take(at)
		s.a.Starts = append(s.a.Starts, game.Start{At: at, Facing: at.Base().Towards(ahead)})
	}
	return nil
}

// setGoal puts at the far end what the map's goal needs. A map with no goal of
// its own gets a boss to fell or an exit to reach.
func (s *stocker) setGoal() {
	if s.a.Goal == "" {
		if s.a.Goal = s.naturalGoal(); s.a.Goal == game.GoalClear && (!s.terrain || len(s.a.Enemies) == 0) {
			s.a.Goal = []game.Goal{game.GoalBoss, game.GoalBoss, game.GoalExit}[s.below(3)]
		}
	}
	if len(s.targets(s.a.Goal)) > 0 {
		return
	}
	switch at := s.farRoom(); s.a.Goal {
	case game.GoalBoss:
		faction := s.faction()
		if i := slices.IndexFunc(s.Library.Kinds, func(k game.Kind) bool { return k.Boss && k.Width == 1 && k.Faction == faction }); i >= 0 {
			s.addEnemy(s.Library.Kinds[i], at)
		}
	case game.GoalExit:
		s.plan.set(board.Exit, at)
	case game.GoalObjectives:
		s.a.Objectives = append(s.a.Objectives, game.Objective{At: at, Primary: true})
	case game.GoalQuest:
		// Nothing lies beyond the last square, so a chest there blocks no way.
		at = s.free[len(s.free)-1]
		s.take(at)
		s.plan.set(board.Cover, at)
		s.a.Chests = append(s.a.Chests, game.Chest{At: at, Quest: true})
	}
}

// addMinions spreads small bands along the way, clear of the party.
func (s *stocker) addMinions(count int) {
	const band = 3
	kinds := s.minions(s.faction())
	var post board.Square
	for i := 0; i < count && len(s.free) > 0; i++ {
		far := s.way.Steps(s.free[len(s.free)-1])
		clearOf := min(9, (far+1)*2/3, far)
		ground := s.free[slices.IndexFunc(s.free, func(at board.Square) bool { return s.way.Steps(at) >= clearOf }):]
		if i%band == 0 {
			bands := (count + band - 1) / band
			post = ground[(i/band*len(ground)+s.below(len(ground)))/bands]
		}
		at := slices.MinFunc(ground, func(a, b board.Square) int {
			return cmp.Compare(a.Base().DistanceSquared(post.Base()), b.Base().DistanceSquared(post.Base()))
		})
		// The bestiary lists a faction's commonest kinds first.
		s.addEnemy(kinds[min(s.below(len(kinds)), s.below(len(kinds)))], at)
	}
}

func (s *stocker) addEnemy(k game.Kind, at board.Square) {
	s.take(at)
	e := game.Placement{Kind: k.Name, At: at, Facing: at.Base().Towards(beside(&s.way, at).Base()), Stats: k.Stats}
	e.Level += s.a.Level - 1
	s.a.Enemies = append(s.a.Enemies, e)
}
