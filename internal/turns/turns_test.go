package turns_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
	"unseen/internal/turns"
)

const width, height = 6, 5

var (
	everywhere = slices.Collect(board.Base{Side: width}.Squares())
	feats      = []game.Feat{game.Whirlwind, game.Shove, game.Volley, game.Storm, game.Rally, game.Ambush}
)

// scattered is a small board with a bit of everything, and a large enemy.
func scattered(rng *rand.Rand) string {
	cells := []byte(strings.Repeat(".", width*height))
	corner := rng.IntN(height-1)*width + rng.IntN(width-1)
	for _, offset := range []int{0, 1, width, width + 1} {
		cells[corner+offset] = 'g'
	}
	for _, letter := range []byte("ABef##o~+$*>") {
		i := rng.IntN(len(cells))
		for cells[i] != '.' {
			i = rng.IntN(len(cells))
		}
		cells[i] = letter
	}
	var picture strings.Builder
	for row := range slices.Chunk(cells, width) {
		fmt.Fprintf(&picture, "%s\n", row)
	}
	return picture.String()
}

func smallGame(t *testing.T, seed uint64) (s *game.State, picture string) {
	rng := rand.New(rand.NewPCG(seed, 1))
	sc := scene.Scene{Picture: scattered(rng), Cast: scene.Cast{
		'*': "move=2 range=3 wounds=1 health=9",
		'A': "shoot=2 items=healing-potion,healing-potion,mail-shirt,swift-tonic feat=" + string(feats[seed/2%6]),
		'B': "spell=2 spells=break-ward,heal,hex,fireball,quicken",
		'e': "shoot=2", 'f': "spells=fireball,strengthen,weaken",
	}}
	for _, letter := range "ABefg" {
		sc.Cast[letter] += " facing=" + board.Facing(rng.IntN(4)).String()
	}
	door := game.Door{Squares: sc.Position(t).Grid.Find(board.Door), Lock: game.Locked.Values()[rng.IntN(3)]}
	a := game.Adventure{AI: game.OverlordAI.Values()[seed%2], Goal: game.GoalExit, Doors: []game.Door{door}}
	deck := []game.Card{{Number: 2, Order: game.OrderAttack}}
	return sc.Game(t, scene.Terms{Adventure: a, Seed: seed, Deck: deck}), sc.Picture
}

// eachTurn plays a round of some small games, and visits each figure that could begin a turn.
func eachTurn(t *testing.T, visit func(s *game.State, f *game.Figure) error) {
	for seed := range uint64(24) {
		s, picture := smallGame(t, seed)
		met := map[game.FigureID]bool{}
		for s.Round() == 1 && s.Phase() != game.GameOver {
			var next game.Command = game.Proceed{}
			for _, f := range append(s.Heroes(), s.Enemies()...) {
				if end := (game.EndTurn{Figure: f.ID}); s.Check(end) == nil {
					next = end
				}
				if !s.Ready(f.ID) || met[f.ID] {
					continue
				}
				met[f.ID] = true
				if err := visit(s, &f); err != nil {
					t.Fatalf("seed %d, %s:\n%s%v", seed, f.Name, picture, err)
				}
			}
			scene.Apply(t, s, next)
		}
	}
}

// plainMoves tries every path, and keeps the shortest that the rules accept to each square.
func plainMoves(s *game.State, f *game.Figure) map[board.Square][]board.Square {
	shortest := map[board.Square][]board.Square{}
	var try func(path []board.Square)
	try = func(path []board.Square) {
		end := path[len(path)-1]
		err := s.Check(game.Move{Figure: f.ID, Path: path})
		if err != nil && !strings.Contains(err.Error(), "stands there") {
			return // nor can it pass
		}
		if err == nil && (shortest[end] == nil || len(path) < len(shortest[end])) {
			shortest[end] = path
		}
		for next := range end.Base().Ring() {
			try(append(slices.Clip(path), next))
		}
	}
	try([]board.Square{f.At})
	return shortest
}

func TestTheStopsAreThoseOfEveryPathThatTheRulesAccept(t *testing.T) {
	eachTurn(t, func(s *game.State, f *game.Figure) error {
		want, got := map[board.Square]int{}, map[board.Square]int{}
		for end, path := range plainMoves(s, f) {
			want[end] = len(path) - 1
		}
		listed := turns.Of(s, f)
		for stop := range listed.Stops() {
			got[stop.At] = stop.Steps
			if err := s.Check(listed.Move(stop, f.Facing)); err != nil {
				return fmt.Errorf("the move to %v: %w", stop.At, err)
			}
		}
		for _, at := range everywhere {
			_, legal := want[at]
			if _, found := listed.StopAt(at); found != legal {
				return fmt.Errorf("a stop at %v is found: %v", at, found)
			}
		}
		if !maps.Equal(got, want) {
			return fmt.Errorf("got  %v\nwant %v", got, want)
		}
		return nil
	})
}

// everyAction has each action that could be asked of a figure, sensible or not.
func everyAction(s *game.State, f *game.Figure) (commands []game.Command) {
	for target := game.FigureID(0); s.Figure(target).ID != game.Nobody; target++ {
		for _, w := range turns.Weapons {
			commands = append(commands, game.Attack{Figure: f.ID, Target: target, Weapon: w})
		}
		for _, item := range f.Items {
			commands = append(commands, game.UseItem{Figure: f.ID, Item: item, Target: target})
		}
		commands = append(commands, game.UseFeat{Figure: f.ID, Target: target})
	}
	for _, at := range everywhere {
		for _, spell := range f.Spells {
			commands = append(commands, game.Cast{Figure: f.ID, Spell: spell, At: at})
		}
		commands = append(commands, game.Interact{Figure: f.ID, At: at})
	}
	return commands
}

// meaning is the same for commands that do the same, such as spells on two squares of one base.
func meaning(s *game.State, command game.Command) string {
	switch c := command.(type) {
	case game.UseFeat:
		if !s.Figure(c.Figure).Feat.Targeted() {
			return "its feat"
		}
	case game.Cast:
		for _, target := range append(s.Heroes(), s.Enemies()...) {
			if target.Base().Overlaps(c.At.Base()) {
				return c.Spell + " on " + target.Name
			}
		}
	}
	return fmt.Sprintf("%T%+v", command, command)
}

func walked(t *testing.T, s *game.State, move game.Move) *game.State {
	after := s.Clone()
	scene.Apply(t, after, move)
	return after
}

// plainActions is what the rules accept after a move with any facing.
func plainActions(t *testing.T, s *game.State, f *game.Figure, path []board.Square) []string {
	accepted := map[string]bool{}
	commands := everyAction(s, f)
	for facing := range board.Facing(4) {
		after := walked(t, s, game.Move{Figure: f.ID, Path: path, Facing: facing})
		for _, command := range commands {
			if after.Check(command) == nil {
				accepted[meaning(after, command)] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(accepted))
}

func TestTheTurnsAreEveryActionThatTheRulesAcceptAfterEveryMove(t *testing.T) {
	kinds := map[turns.Kind]int{}
	eachTurn(t, func(s *game.State, f *game.Figure) error {
		listed := turns.Of(s, f)
		for stop := range listed.Stops() {
			move := listed.Move(stop, f.Facing)
			if len(walked(t, s, move).Shown()) > len(s.Shown()) && f.Side == game.Hero {
				continue // the move shows an enemy of which the list must know nothing
			}
			var got []string
			for turn := range listed.From(stop) {
				after := walked(t, s, listed.Move(stop, turn.Placed.Facing))
				if err := after.Check(turn.Action()); err != nil {
					return fmt.Errorf("%+v from %v: %w", turn.Action(), stop.At, err)
				}
				got = append(got, meaning(after, turn.Action()))
				kinds[turn.Kind]++
			}
			slices.Sort(got)
			if want := plainActions(t, s, f, move.Path); !slices.Equal(got, want) {
				return fmt.Errorf("from %v\ngot  %q\nwant %q", stop.At, got, want)
			}
		}
		return nil
	})
	if len(kinds) != int(turns.Interact) {
		t.Errorf("the boards gave only these kinds of turn: %v", kinds)
	}
}

func TestWithListsTheSameTurnsAsFrom(t *testing.T) {
	eachTurn(t, func(s *game.State, f *game.Figure) error {
		listed := turns.Of(s, f)
		var with, from []string
		for _, deed := range listed.Deeds() {
			for turn := range listed.With(&deed) {
				with = append(with, fmt.Sprintf("%v %#v", turn.At, turn.Action()))
			}
		}
		for stop := range listed.Stops() {
			for turn := range listed.From(stop) {
				from = append(from, fmt.Sprintf("%v %#v", turn.At, turn.Action()))
			}
		}
		slices.Sort(with)
		slices.Sort(from)
		if !slices.Equal(with, from) {
			return fmt.Errorf("with %q\nfrom %q", with, from)
		}
		return nil
	})
}

func TestTheFreeStrikesAreThoseThatAStepMeets(t *testing.T) {
	strikes := 0
	eachTurn(t, func(s *game.State, f *game.Figure) error {
		listed := turns.Of(s, f)
		for stop := range listed.Stops() {
			if stop.Steps != 1 {
				continue
			}
			met := scene.Only[game.Attacked](scene.Apply(t, s.Clone(), listed.Move(stop, f.Facing)))
			same := func(a, b game.Attacked) bool { return a.Figure == b.Figure && a.Odds == b.Odds }
			if !slices.EqualFunc(listed.FreeStrikes(), met, same) {
				return fmt.Errorf("listed %+v\nmet    %+v", listed.FreeStrikes(), met)
			}
			strikes += len(met)
		}
		return nil
	})
	if strikes == 0 {
		t.Error("nobody broke away")
	}
}

func TestAMenaceIsWhatSomeWalkAndFacingCovers(t *testing.T) {
	eachTurn(t, func(s *game.State, f *game.Figure) error {
		listed := turns.Of(s, f)
		covers := func(at board.Square, w game.Weapon) bool {
			for stop := range listed.Stops() {
				for facing := range board.Facing(4) {
					placed := f.Placed(stop.At, facing)
					if stop.Acts() && !placed.Base().Overlaps(at.Base()) && s.Covers(&placed, at.Base(), w) {
						return true
					}
				}
			}
			return false
		}
		for _, w := range turns.Weapons {
			var menace board.Set
			menace.Reset(s.Grid())
			listed.Menace(&menace, w)
			for _, at := range everywhere {
				if want := s.Grid().At(at).Walkable() && covers(at, w); menace.Has(at) != want {
					return fmt.Errorf("it could %s at %v: %v, but the menace says otherwise", w, at, want)
				}
			}
		}
		return nil
	})
}
