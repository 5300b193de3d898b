package scene

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"unseen/board"
	"unseen/game"
)

// Twin is a game that differs from s only in what the player cannot know: its
// dice, the order of its decks, what its chests hold, and its hidden enemies,
// of which some are gone and the rest stand elsewhere.
func Twin(t testing.TB, s *game.State, seed uint64) *game.State {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, 0x7477696e))
	saved := fieldsOf(t, s)
	saved.set("dice", fmt.Sprintf("%x%016x%016x", "pcg:", rng.Uint64(), rng.Uint64()))
	saved.set("figures", rehidden(s, rng))
	chests, items := slices.Clone(s.Chests()), s.Library().Items
	for i := range chests {
		if item := items[rng.IntN(len(items))]; !chests[i].Open && !item.Training {
			chests[i].Item = item.Name
		}
	}
	saved.set("chests", chests)
	if raw, ok := saved.raw["overlord"]; ok {
		overlord := fieldsOf(t, raw)
		overlord.shuffle("deck", rng)
		overlord.shuffle("timer_deck", rng)
		saved.set("overlord", overlord.raw)
	}
	twin := new(game.State)
	saved.decode(twin)
	return twin
}

// rehidden is the figures with each hidden enemy gone, or moved to another square where it would be hidden.
func rehidden(s *game.State, rng *rand.Rand) []game.Figure {
	var figures []game.Figure
	for id := game.FigureID(0); s.Figure(id).ID != game.Nobody; id++ {
		figures = append(figures, s.Figure(id))
	}
	const tries = 30
	width, height := s.Grid().Size()
	for i := range figures {
		f := &figures[i]
		if !f.Hidden || !f.Standing() || f.ID == s.Active() {
			continue
		}
		if f.Minion() && s.Brief().Goal != game.GoalClear && rng.IntN(3) == 0 {
			f.Fate, f.Kind = game.Routed, "nobody"
			continue
		}
		for range tries {
			moved := f.Placed(board.Square{X: rng.IntN(width), Y: rng.IntN(height)}, board.Facing(rng.IntN(4)))
			if wouldHide(s, &moved, figures) {
				*f = moved
				break
			}
		}
	}
	return figures
}

func wouldHide(s *game.State, enemy *game.Figure, figures []game.Figure) bool {
	if !s.Grid().Fits(enemy.Base()) || s.Brief().AI == game.OverlordAI && s.Revealed(enemy.At) {
		return false
	}
	return !slices.ContainsFunc(figures, func(other game.Figure) bool {
		if other.ID == enemy.ID || !other.Standing() {
			return false
		}
		meets := other.Base().Adjacent(enemy.Base()) || s.Sees(other.Base(), enemy.Base())
		return other.Base().Overlaps(enemy.Base()) || other.Side == game.Hero && meets
	})
}

// fields is a JSON object, open to change.
type fields struct {
	t   testing.TB
	raw map[string]json.RawMessage
}

func fieldsOf(t testing.TB, value json.Marshaler) fields {
	data, err := value.MarshalJSON()
	must(t, err)
	f := fields{t: t}
	must(t, json.Unmarshal(data, &f.raw))
	return f
}

func (f fields) set(name string, value any) {
	data, err := json.Marshal(value)
	must(f.t, err)
	f.raw[name] = data
}

func (f fields) shuffle(name string, rng *rand.Rand) {
	if f.raw[name] == nil {
		return
	}
	var list []json.RawMessage
	must(f.t, json.Unmarshal(f.raw[name], &list))
	rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	f.set(name, list)
}

func (f fields) decode(into *game.State) {
	data, err := json.Marshal(f.raw)
	must(f.t, err)
	must(f.t, json.Unmarshal(data, into))
}
