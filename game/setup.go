package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"unseen/board"
)

// Setup is the player's choices for a new game. Only Library is needed.
type Setup struct {
	Library    *Library
	Seed       uint64
	AI         AI       // "" for the adventure's
	Party      []Member // empty for the adventure's
	Rules      RuleSet  // "" for the library's
	Difficulty Difficulty
	Variants   []Variant // they do nothing in a skirmish
	Menace     Menace
}

// Member is a hero as it joins an adventure.
type Member struct {
	Kind string `json:"kind"`
	// Level 0 takes the adventure's level, and the training that goes with it.
	Level int      `json:"level,omitempty"`
	Items []string `json:"items,omitempty"`
	// Abilities are those that it has chosen in camp.
	Abilities []string `json:"abilities,omitempty"`
}

// New sets out an adventure, ready for its first command.
func New(a Adventure, setup Setup) (*State, error) {
	if setup.Library == nil {
		return nil, errors.New("a game needs a library")
	}
	if err := cmp.Or(a.validate(), setup.Menace.Validate()); err != nil {
		return nil, err
	}
	s := blank(a, setup)
	s.setPlot(a)
	if len(setup.Party) == 0 {
		setup.Party = a.Party(setup.Library)
	}
	if err := s.seat(a, setup.Party); err != nil {
		return nil, err
	}
	odds := s.handicapFor(a, setup)
	if odds.alone {
		s.hearten(&s.now.Figures[0])
	}
	s.nameCaptives(max(1, a.Level))
	s.muster(odds.enemies(a.Enemies, s.watched))
	s.now.Brief.Commands = odds.commands(cmp.Or(a.Commands, s.commandsByLevel(odds.intended)))
	s.now.Timer = odds.timer(a)
	if !s.skirmish() {
		s.now.Bands = odds.bands(a, s.now.Rules.BandSize)
	}
	if a.Goal == GoalQuest && len(s.now.Grid.Find(board.Exit)) == 0 {
		s.now.Grid = s.now.Grid.With(board.Exit, s.now.Starts...)
	}
	if err := s.prepare(); err != nil {
		return nil, err
	}
	if err := s.goalPossible(); err != nil {
		return nil, err
	}
	s.revealZones()
	s.now.Trail = new(trail)
	for hero := range s.heroes {
		s.appear(hero)
	}
	s.beginRound()
	s.events = nil
	return s, nil
}

// blank is an adventure's board with no figure on it.
func blank(a Adventure, setup Setup) *State {
	s := &State{now: snapshot{
		Brief: Brief{
			Title:     a.Title,
			Intro:     a.Intro,
			AI:        cmp.Or(setup.AI, a.AI, OverlordAI),
			Goal:      cmp.Or(a.Goal, GoalClear),
			Overlord:  a.Overlord,
			Sight:     a.Sight,
			Timed:     a.Timer > 0 || a.Uncharted,
			Uncharted: a.Uncharted,
			Rules: cmp.Or(
				setup.Rules,
				setup.Library.Rules,
				Classic,
			),
			Seed:       setup.Seed,
			Difficulty: cmp.Or(setup.Difficulty, Normal),
		},
		Library:    setup.Library,
		Bones:      a.Grid.Find(board.Bones),
		Doors:      slices.Clone(a.Doors),
		Chests:     slices.Clone(a.Chests),
		Objectives: slices.Clone(a.Objectives),
		Dice:       newDice(setup.Seed),
		Round:      1,
		Phase:      HeroPhase,
		Active:     Nobody,
	}}
	now := &s.now
	now.Rules = ruleSets[now.Brief.Rules]
	if a.Overlord == "" && len(setup.Library.Overlords) > 0 {
		now.Brief.Overlord = setup.Library.Overlords[0].Name
	}
	if !s.skirmish() {
		now.Brief.Variants = slices.Clone(setup.Variants)
	}
	if !s.skirmish() && now.Rules.FaceUp {
		now.Overlord.Opening = slices.Clone(a.Opening)
	}
	listed := map[board.Square]bool{}
	for i, door := range now.Doors {
		now.Doors[i].Lock = cmp.Or(door.Lock, Unlocked)
		for _, at := range door.Squares {
			listed[at] = true
		}
	}
	for _, at := range a.Grid.Find(board.Door) {
		if !listed[at] {
			now.Doors = append(now.Doors, Door{Squares: []board.Square{at}, Lock: Unlocked})
		}
	}
	now.Grid = a.Grid.With(board.Floor, now.Bones...)
	return s
}

// seat puts the party on its start squares: each hero on one that names its
// kind if there is one, and beside the first when they run out.
func (s *State) seat(a Adventure, party []Member) error {
	if err := between("the size of the party", len(party), 1, MaxParty); err != nil {
		return err
	}
	free, seats := slices.Clone(a.Starts), make([]*Start, len(party))
	for _, anyKind := range []bool{false, true} {
		for i, member := range party {
			j := slices.IndexFunc(free, func(st Start) bool { return anyKind || st.Kind == member.Kind })
			if j >= 0 && seats[i] == nil {
				seats[i], free = &free[j], without(free, j)
			}
		}
	}
	seatQuests(seats, free)
	for i, member := range party {
		if seats[i] == nil {
			at, found := spareSeat(a, seats)
			if !found {
				return fmt.Errorf(
					"there is no room for %d heroes round the start square %v",
					len(party),
					a.Starts[0].At,
				)
			}
			seats[i] = &Start{At: at, Facing: a.Starts[0].Facing}
		}
		hero, err := s.recruit(member, *seats[i], max(1, a.Level))
		if err != nil {
			return err
		}
		s.now.Figures, s.now.Starts = append(s.now.Figures, hero), append(s.now.Starts, hero.At)
		s.cast(Piece{HeroPiece, slices.Index(a.Starts, *seats[i])}, hero.ID)
	}
	return nil
}

// seatQuests moves the first heroes of a small party to the quest's start squares that it
// has left free, so that the quest item still has its whole way to go.
func seatQuests(seats []*Start, free []Start) {
	for _, start := range free {
		i := slices.IndexFunc(seats, func(seat *Start) bool { return seat != nil && !seat.Quest })
		if start.Quest && i >= 0 {
			seats[i] = &start
		}
	}
}

func spareSeat(a Adventure, seats []*Start) (board.Square, bool) {
	var reach board.Reach
	reach.Find(a.Grid, a.Starts[0].At.Base(), wakingSteps, nil)
	for at := range reach.All() {
		seated := slices.ContainsFunc(seats, func(st *Start) bool { return st != nil && st.At == at })
		standsThere := func(p Placement) bool { return at.Base().Overlaps(board.Base{At: p.At, Side: p.Width}) }
		if !seated && !slices.ContainsFunc(a.Enemies, standsThere) {
			return at, true
		}
	}
	return board.Square{}, false
}

func (s *State) recruit(member Member, start Start, level int) (Figure, error) {
	library := s.now.Library
	if err := oneOf("a hero's kind", member.Kind, library.Names(Hero)); err != nil {
		return Figure{}, err
	}
	kind, _ := library.Kind(member.Kind)
	hero := Figure{ID: FigureID(len(s.now.Figures)), Name: s.nextName(kind.Name), Kind: kind.Name, Side: Hero,
		At: start.At, Facing: start.Facing, Stats: kind.Stats, Quest: start.Quest, FeatsLeft: 1}
	hero.Level = cmp.Or(member.Level, start.Level, level)
	err := cmp.Or(between("a hero's level", hero.Level, 1, maxHeroLevel), library.knowsItems(member.Items),
		library.knowsAbilities(member.Abilities...))
	if err != nil {
		return Figure{}, err
	}
	for _, name := range member.Abilities {
		hero.learn(name)
	}
	items := member.Items
	if member.Level == 0 {
		items = slices.Concat(kind.Training[:min(hero.Level-1, len(kind.Training))], items)
	}
	for _, name := range items {
		item, _ := library.Item(name)
		hero.carry(item)
	}
	return hero, nil
}

// watched reports whether a trigger names one of the adventure's enemies.
func (s *State) watched(placement int) bool { return s.partOf(Piece{EnemyPiece, placement}) >= 0 }

// muster adds the enemies, and holds those of groups in reserve.
func (s *State) muster(all []mustered) {
	present := make([]mustered, 0, len(all))
	s.now.Figures = slices.Grow(s.now.Figures, len(all))
	for _, m := range all {
		if m.Group == "" {
			present = append(present, m)
			continue
		}
		waiting := reserve{Group: m.Group, Placement: m.index, Model: s.enlist(m), Latest: Nobody}
		s.now.Secrets.Reserves = append(s.now.Secrets.Reserves, waiting)
	}
	for i, name := range s.shuffledNames(present) {
		f := s.enlist(present[i])
		f.ID, f.Name = FigureID(len(s.now.Figures)), cmp.Or(f.Name, name)
		s.now.Figures = append(s.now.Figures, f)
		s.cast(Piece{EnemyPiece, present[i].index}, f.ID)
	}
}

// enlist makes the figure for a placement, with no ID yet, and no name unless it has its own.
func (s *State) enlist(m mustered) Figure {
	f := Figure{
		Name: m.Name, Kind: m.Kind, Side: Enemy, At: m.At, Facing: m.Facing, Stats: m.Stats, Hunted: m.Hunted,
		Hidden: true, Asleep: !s.skirmish(),
	}
	if s.Stealthy() {
		f.Routine, f.Asleep = newRoutine(m.Placement), m.Asleep
	}
	return f
}

// shuffledNames numbers those of one kind by a shuffle, so that a number tells
// nothing of how many are still hidden.
func (s *State) shuffledNames(all []mustered) (names []string) {
	counts, numbers := map[string]int{}, map[string][]int{}
	for _, m := range all {
		counts[m.Kind]++
		numbers[m.Kind] = append(numbers[m.Kind], counts[m.Kind])
	}
	for _, m := range all {
		left := numbers[m.Kind]
		i := s.now.Dice.below(len(left))
		name := s.title(m.Kind)
		if counts[m.Kind] > 1 {
			name = fmt.Sprintf("%s %d", name, left[i])
		}
		left[i] = left[0]
		numbers[m.Kind] = left[1:]
		names = append(names, name)
	}
	return names
}

// commandsByLevel is the commands per turn of an Uncharted dungeon, for a party
// of the intended size with the heroes' mean level.
func (s *State) commandsByLevel(intended int) int {
	sum := 0
	for _, hero := range s.Party() {
		sum += hero.Level
	}
	return min(4, 2+(sum*intended/len(s.now.Starts)-1)/8)
}
