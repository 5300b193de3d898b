package proof_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/maps/internal/proof"
)

var quests = flag.Uint64("quests", 40, "random quests to prove, search and play")

func provenWinnable(a game.Adventure) bool {
	var starts []board.Square
	for _, start := range a.Starts {
		starts = append(starts, start.At)
	}
	var open board.Field
	open.Fill(a.Grid.With(board.Floor, a.Grid.Find(board.Door)...), 1, starts...)
	return !slices.ContainsFunc(proof.Check(a, &open), func(f proof.Finding) bool {
		return strings.HasPrefix(f.Text, proof.Unreachable)
	})
}

func begin(t *testing.T, a game.Adventure, setup game.Setup) *game.State {
	t.Helper()
	setup.Library = assets.Library()
	s, err := game.New(a, setup)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// A search knows nothing of the proof. It sends the real rules every step, action
// and pause, from every state of affairs that it has not met before.
type search struct {
	met   map[string]bool
	fired map[string]bool
}

func (k *search) wins(s *game.State) bool {
	for _, said := range s.Story() {
		k.fired[said] = true
	}
	if s.Phase() == game.GameOver {
		return s.Outcome() == game.Victory
	}
	affairs := affairsOf(s)
	if k.met[affairs] {
		return false
	}
	k.met[affairs] = true
	for _, hero := range s.Heroes() {
		for _, turn := range turnsOf(s, hero) {
			if k.wins(afterRound(s, turn)) {
				return true
			}
		}
	}
	return false
}

func affairsOf(s *game.State) string {
	var b strings.Builder
	for _, hero := range s.Party() {
		fmt.Fprint(&b, hero.At, hero.Fate, hero.Quest)
	}
	fmt.Fprint(&b, s.Grid().Rows(), s.Chests(), s.Objectives(), s.Levers(), min(s.Round(), lastRound))
	fmt.Fprint(&b, slices.Sorted(slices.Values(s.Keys())), slices.Sorted(slices.Values(s.Story())))
	return b.String()
}

// turnsOf is each legal turn of one step, two steps past a friend or an exit, one action, or nothing.
func turnsOf(s *game.State, hero game.Figure) []game.Command {
	turns := []game.Command{game.Interact{Figure: hero.ID, At: hero.At}}
	for at := range hero.Base().Ring() {
		turns = append(turns, game.Interact{Figure: hero.ID, At: at})
	}
	for at := range hero.Base().Ring() {
		turns = append(turns, game.Move{Figure: hero.ID, Path: []board.Square{hero.At, at}})
		friend := slices.ContainsFunc(s.Heroes(), func(f game.Figure) bool { return f.At == at })
		for beyond := range at.Base().Ring() {
			if friend || s.Grid().At(at) == board.Exit {
				turns = append(turns, game.Move{Figure: hero.ID, Path: []board.Square{hero.At, at, beyond}})
			}
		}
	}
	turns = append(turns, game.EndTurn{Figure: hero.ID})
	return slices.DeleteFunc(turns, func(c game.Command) bool { return s.Check(c) != nil })
}

// afterRound is the game once one hero has had a turn and the others have waited.
func afterRound(before *game.State, turn game.Command) *game.State {
	s := before.Clone()
	_, _ = s.Apply(turn) // it has been checked
	for s.Round() == before.Round() && s.Phase() != game.GameOver {
		_, _ = s.Apply(game.Proceed{})
		for _, hero := range s.Heroes() {
			if s.Round() == before.Round() {
				_, _ = s.Apply(game.EndTurn{Figure: hero.ID})
			}
		}
	}
	return s
}

func TestTheProofAgreesWithAPlainSearch(t *testing.T) {
	for _, style := range []style{searchable, perilous} {
		winnable, losing := uint64(0), style.losing
		for seed := range *quests {
			a := randomQuest(seed, style)
			k := search{met: map[string]bool{}, fired: map[string]bool{}}
			found := k.wins(begin(t, a, game.Setup{}))
			if proven := provenWinnable(a); proven != found {
				t.Errorf("quest %d, losing %v: the proof says %v, and the search %v", seed, losing, proven, found)
			}
			for _, f := range proof.Check(a, new(board.Field)) {
				if f.About.Class == game.TriggerPiece && k.fired[a.Triggers[f.About.Index].Say] {
					t.Errorf("quest %d, losing %v: trigger %d fired, yet %s", seed, losing, f.About.Index, f.Text)
				}
			}
			if found {
				winnable++
			}
		}
		t.Logf("with triggers that lose %v: %d of %d quests can be won", losing, winnable, *quests)
		if winnable < *quests/5 || winnable > *quests*4/5 {
			t.Errorf("%d of %d quests can be won, which tests too little of one answer", winnable, *quests)
		}
	}
}

func TestTheBotWinsEveryQuestThatCanBeWon(t *testing.T) {
	t.Run("searchable", func(t *testing.T) { playEach(t, searchable) })
	t.Run("roomy", func(t *testing.T) { playEach(t, roomy) })
}

func playEach(t *testing.T, style style) {
	const mostRounds = 200
	played, longest := 0, 0
	for seed := range *quests {
		a := randomQuest(seed, style)
		if !provenWinnable(a) {
			continue
		}
		for _, rules := range game.Standard.Values() {
			setup := game.Setup{Rules: rules, Seed: seed}
			for _, kind := range assets.Library().Names(game.Hero)[seed%3:][:1+seed/3%game.MaxParty] {
				if style.crowded && len(a.Starts) == 1 {
					setup.Party = append(setup.Party, game.Member{Kind: kind})
				}
			}
			s := begin(t, a, setup)
			for s.Phase() != game.GameOver && s.Round() <= mostRounds {
				for _, command := range ai.Next(s).Commands {
					_, _ = s.Apply(command) // a move cut short overtakes its action
				}
			}
			if s.Outcome() != game.Victory {
				t.Errorf("quest %d, %s rules: the outcome is %q in round %d", seed, rules, s.Outcome(), s.Round())
			}
			played, longest = played+1, max(longest, s.Round())
		}
	}
	t.Logf("%d games, the longest of %d rounds", played, longest)
}
