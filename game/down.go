package game

import (
	"slices"

	"unseen/board"
)

// healthOnRising is the wounds that a hero can take again once it is helped up.
const healthOnRising = 2

// mayGoDown reports whether a figure's last wound only downs it.
func (s *State) mayGoDown(f *Figure) bool { return s.now.Rules.DownRounds > 0 && f.Side == Hero }

// goDown takes a hero off the board. It lies on its square, but is in nobody's way.
func (s *State) goDown(hero *Figure) {
	hero.Bleeding = s.now.Rules.DownRounds
	hero.Pinned, hero.CutOff, hero.Trapped = false, false, false
	play := &s.now.Overlord.Play
	if i := slices.Index(play.Ranking, hero.ID); i >= 0 {
		play.Ranking = without(play.Ranking, i)
	}
	s.depart(hero, Downed)
}

// forestalled reports whether a figure of a group plan finds that its target has
// gone down since it moved. Its attack is still taken, so that the plan runs to its end.
func (s *State) forestalled(id FigureID, target *Figure) bool {
	return target != nil && down(target) && slices.Contains(s.now.Overlord.Unfinished, id)
}

func down(f *Figure) bool { return f.Fate == Downed }

func (s *State) downedAt(at board.Square) *Figure {
	for _, id := range s.layout.party {
		if hero := s.figure(id); down(hero) && hero.At == at {
			return hero
		}
	}
	return nil
}

func (s *State) mayHelpUp(helper, hero *Figure) error {
	if _, room := s.risingSquare(helper, hero); !room {
		return refusal("there is no room for the hero to stand")
	}
	return nil
}

// risingSquare is where a downed hero lies or, if that is taken, a free square next
// to its helper. The helper may be a Placed copy.
func (s *State) risingSquare(helper, hero *Figure) (board.Square, bool) {
	free := func(at board.Square) bool {
		b := at.Base()
		return s.now.Grid.Fits(b) && s.now.Grid.Touches(helper.Base(), b) && s.occupant(b, helper.ID) == nil
	}
	if free(hero.At) {
		return hero.At, true
	}
	for at := range helper.Base().Ring() {
		if free(at) {
			return at, true
		}
	}
	return board.Square{}, false
}

// helpUp stands a hero up again. That uses up its turn for this round.
func (s *State) helpUp(helper, hero *Figure) {
	hero.At, _ = s.risingSquare(helper, hero)
	hero.Facing = helper.Facing
	hero.Fate, hero.Bleeding = "", 0
	hero.Wounds = max(0, hero.Health-healthOnRising)
	hero.Done = true
	s.emit(HelpedUp{Figure: helper.ID, Target: hero.ID, At: hero.At})
	s.lookAround(hero)
}

// bleed passes the end of a round for the heroes that are down.
func (s *State) bleed() {
	for hero := range s.those(down) {
		hero.Bleeding--
		if hero.Bleeding <= 0 {
			s.depart(hero, Fallen)
		}
	}
}
