package game

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"unseen/board"
)

// snapshotFormat changes only with a migration from every earlier one.
const snapshotFormat = 2

type storedState struct {
	Format int `json:"format"`
	*snapshot
}

// MarshalJSON writes the whole game, with its library, decks and dice.
func (s *State) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedState{snapshotFormat, &s.now})
}

// UnmarshalJSON reads what this or an earlier release wrote. It refuses a game
// that could not have arisen, and then leaves s as it was.
func (s *State) UnmarshalJSON(data []byte) error {
	var loaded State
	stored := storedState{snapshot: &loaded.now}
	err := json.Unmarshal(data, &stored)
	switch {
	case stored.Format > snapshotFormat:
		return fmt.Errorf("the game has format %d, from a newer version of Unseen", stored.Format)
	case err != nil:
		return err
	case stored.Format < 1 || loaded.now.Grid == nil || loaded.now.Library == nil || loaded.now.Revealed == nil:
		return errors.New("the game lacks its format, grid, zones or library")
	}
	if stored.Format == 1 {
		loaded.now.Brief.Rules = Classic
		loaded.now.NumbersArrivals = true
	}
	if err := cmp.Or(loaded.now.Library.playable(), loaded.prepare()); err != nil {
		return err
	}
	if err := loaded.validateProgress(); err != nil {
		return err
	}
	*s = loaded
	return nil
}

// prepare checks the board and works out its layout.
func (s *State) prepare() error {
	terms := cmp.Or(s.now.Brief.validate(s.now.Library), s.now.Rules.validate())
	terms = cmp.Or(terms, s.validateOpening())
	if err := cmp.Or(terms, s.validateFigures(), s.validateFixtures(), s.validateBands()); err != nil {
		return err
	}
	if err := s.validatePlot(); err != nil {
		return err
	}
	if s.now.Rules.SealedSeams {
		s.now.Grid = s.now.Grid.Sealed()
	}
	s.layout = newLayout(&s.now)
	s.noteDoors()
	if s.now.Revealed == nil {
		s.now.Revealed = make([]bool, len(s.layout.zones))
	}
	return nil
}

func (b Brief) validate(l *Library) error {
	var overlords []string
	for _, o := range l.Overlords {
		overlords = append(overlords, o.Name)
	}
	for _, v := range b.Variants {
		if err := oneOf("a variant", v, v.Values()); err != nil {
			return err
		}
	}
	if b.plays(ZoneCard) && b.plays(ZoneDie) {
		return errors.New("zones take their behaviour by card or by die: choose zone-card or zone-die")
	}
	return cmp.Or(
		oneOf("ai", b.AI, b.AI.Values()),
		oneOf("goal", b.Goal, append(b.Goal.Values(), GoalEvent)),
		oneOf("overlord", b.Overlord, overlords),
		oneOf("rules", b.Rules, b.Rules.Values()),
		oneOf("difficulty", b.Difficulty, b.Difficulty.Values()),
		between("commands", b.Commands, 1, maxCommands),
	)
}

func (s *State) validateFigures() error {
	standing, heroes := make(map[board.Square]string, len(s.now.Figures)), 0
	for i := range s.now.Figures {
		f := &s.now.Figures[i]
		err := cmp.Or(
			f.Validate(s.now.Library),
			oneOf("side", f.Side, []Side{Hero, Enemy}),
			between("id", int(f.ID), i, i),
			between("facing", int(f.Facing), 0, 3),
			s.now.Library.knowsItems(f.Items),
			f.validateGifts(s.now.Library),
			f.Routine.validate(s.now.Grid),
		)
		if err == nil && f.Standing() {
			err = between("wounds", f.Wounds, 0, f.Health-1)
		}
		if err != nil {
			return fmt.Errorf("%q at %v: %w", f.Name, f.At, err)
		}
		if f.Side == Hero {
			heroes++
		}
		if !f.Standing() {
			continue
		}
		for at := range f.Base().Squares() {
			if other, taken := standing[at]; taken {
				return fmt.Errorf("%q and %q overlap at %v", other, f.Name, at)
			}
			if place := s.badPlace(at); place != "" {
				return fmt.Errorf("%q stands %s at %v", f.Name, place, at)
			}
			standing[at] = f.Name
		}
	}
	return between("the number of heroes", heroes-s.freedCaptives(), 1, MaxParty)
}

func (s *State) badPlace(at board.Square) string {
	if !s.now.Grid.Contains(at) {
		return "off the map"
	}
	return map[board.Terrain]string{board.Wall: "in a wall", board.Door: "in a closed door", board.Cover: "on cover", board.Pit: "in a pit"}[s.now.Grid.At(at)]
}

func (s *State) validateFixtures() error {
	closed := map[board.Square]bool{}
	for _, door := range s.now.Doors {
		if err := door.validate(); err != nil {
			return err
		}
		for _, at := range door.Squares {
			if !s.now.Grid.Contains(at) || closed[at] || door.Open == (s.now.Grid.At(at) == board.Door) {
				return fmt.Errorf("the door at %v does not match the grid", at)
			}
			closed[at] = true
		}
	}
	if slices.ContainsFunc(s.now.Grid.Find(board.Door), func(at board.Square) bool { return !closed[at] }) {
		return errors.New("the grid has a door that is not listed")
	}
	blocked := func(at board.Square) bool { return s.badPlace(at) != "" }
	if len(s.now.Starts) == 0 || slices.ContainsFunc(s.now.Starts, blocked) {
		return errors.New("the start squares are missing or blocked")
	}
	return nil
}

// validateProgress checks what only a game under way has.
func (s *State) validateProgress() error {
	now := &s.now
	isSide := func(id FigureID, side Side) bool {
		f := s.figure(id)
		return f != nil && f.Side == side && f.Standing()
	}
	pending, spell, play := now.Skirmish.Pending, now.Skirmish.PendingSpell, now.Overlord.Play
	cards := now.Overlord.Deck
	if card, dealt := s.FaceUp(); dealt {
		cards = extended(cards, card)
	}
	if s.playingCard() == nil {
		cards = extended(cards, play.Card)
		misranked := play.Ranking != nil && (Rank{play.Ranking}).check(s) != nil
		if play.Step < 0 || play.Step >= cardPlayed || play.Left < 0 || misranked {
			return errors.New("the card in play is damaged")
		}
	}
	for _, card := range cards {
		if err := card.validate(); err != nil {
			return err
		}
	}
	switch {
	case len(now.Revealed) != len(s.layout.zones):
		return errors.New("the zones do not match the grid")
	case (pending != nil) != (now.Phase == BracePhase),
		pending != nil && (!isSide(pending.Figure, Enemy) || !isSide(pending.Target, Hero) || !s.skirmish()),
		spell != "" && (pending == nil || !slices.Contains(s.figure(pending.Figure).Spells, spell)):
		return errors.New("the attack under way is damaged")
	case now.Active != Nobody && s.figure(now.Active) == nil,
		now.Phase == EnemyPhase && s.skirmish() && !isSide(now.Active, Enemy),
		now.Phase == HeroPhase && s.heroesToAct() == 0,
		slices.ContainsFunc(now.Overlord.Unfinished, func(id FigureID) bool { return !isSide(id, Enemy) }):
		return errors.New("the turn under way is damaged")
	}
	return cmp.Or(oneOf("phase", now.Phase, []Phase{HeroPhase, EnemyPhase, BracePhase, GameOver}),
		between("round", now.Round, 1, board.Far), between("timer", now.Timer, 0, board.Far))
}
