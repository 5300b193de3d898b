package play

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"unseen/game"
)

// checkpointEvery trades memory against the time it takes to bring an entry back.
const checkpointEvery = 256

var errRulesChanged = errors.New("that was played under an earlier version's rules, so it cannot be brought back")

func (g *Game) push(entry Entry) {
	g.entries = append(g.entries, entry)
	if len(g.entries)%checkpointEvery == 0 {
		g.checkpoints[len(g.entries)] = g.state.Clone()
	}
}

// replay applies entries to s, and returns the events of the last.
func replay(s *game.State, entries []Entry) (events []game.Event, err error) {
	for _, entry := range entries {
		events = nil
		applied, _ := Apply(s, entry.Commands, func(more []game.Event) { events = append(events, more...) })
		if applied < len(entry.Commands) {
			return nil, errRulesChanged
		}
	}
	return events, nil
}

// verify checks, once, that a resumed game's log still leads to its snapshot.
func (g *Game) verify() error {
	s, passed := g.Start(), map[int]*game.State{}
	for from := 0; from < g.verified; from += checkpointEvery {
		passed[from] = s.Clone()
		if _, err := replay(s, g.entries[from:min(from+checkpointEvery, g.verified)]); err != nil {
			return err
		}
	}
	got, gotErr := json.Marshal(s)
	want, wantErr := json.Marshal(g.checkpoints[g.verified])
	if gotErr != nil || wantErr != nil || !bytes.Equal(got, want) {
		return errRulesChanged
	}
	maps.Copy(g.checkpoints, passed)
	g.verified = 0
	return nil
}

// reachable is why the entry at an index cannot be played again, or nil.
func (g *Game) reachable(index int) error {
	if index >= g.verified {
		return nil
	}
	if g.unplayable == nil {
		g.unplayable = g.verify()
	}
	return g.unplayable
}

// before is the game as it stood before the entry at an index.
func (g *Game) before(index int) (*game.State, error) {
	if err := g.reachable(index); err != nil {
		return nil, err
	}
	from := index
	for g.checkpoints[from] == nil {
		from--
	}
	s := g.checkpoints[from].Clone()
	_, err := replay(s, g.entries[from:index])
	return s, err
}

// Recall brings back the entry at an index of Log, to be shown again. Recalling
// each in turn replays the game.
func (g *Game) Recall(index int) (Step, error) {
	if index < 0 || index >= len(g.entries) {
		return Step{}, errors.New("that is no longer in the log")
	}
	s, err := g.before(index)
	if err != nil {
		return Step{}, err
	}
	step := Step{Index: index, Before: s.Clone(), After: s, Plan: g.entries[index].Plan}
	step.Events, err = replay(s, g.entries[index:index+1])
	return step, err
}

// undoStop reports whether undo may come to rest before the entry. Bracing counts as
// part of the enemy's turn, since a setting may answer for the player at once.
func (e Entry) undoStop() bool {
	_, braces := e.Commands[0].(game.Brace)
	return e.ByHeroes && !braces
}

// lastByHeroes is the index of the latest decision in a hero's turn, or -1.
func (g *Game) lastByHeroes() int {
	i := len(g.entries) - 1
	for i >= 0 && !g.entries[i].undoStop() {
		i--
	}
	return i
}

// CanUndo is why Undo would refuse, or nil.
func (g *Game) CanUndo(pastRolls bool) error {
	i := g.lastByHeroes()
	switch {
	case i < 0:
		return errors.New("there is nothing to undo")
	case !pastRolls && slices.ContainsFunc(g.entries[i:], func(e Entry) bool { return e.Sealed }):
		return errors.New("undo stops at a roll, a draw or a reveal; a setting lets it go further")
	}
	return g.reachable(i)
}

// Undo takes back the player's latest decision and whatever the enemy did after it.
func (g *Game) Undo(pastRolls bool) error {
	if err := g.CanUndo(pastRolls); err != nil {
		return err
	}
	i := g.lastByHeroes()
	s, err := g.before(i)
	if err != nil {
		return err
	}
	for _, entry := range slices.Backward(g.entries[i:]) {
		g.undone = append(g.undone, entry)
	}
	g.state, g.entries = s, slices.Clone(g.entries[:i])
	maps.DeleteFunc(g.checkpoints, func(index int, _ *game.State) bool { return index > i })
	return nil
}

// CanRedo reports whether there is an undone decision.
func (g *Game) CanRedo() bool { return len(g.undone) > 0 }

// Redo puts back what the latest Undo took.
func (g *Game) Redo() error {
	if !g.CanRedo() {
		return errors.New("there is nothing to redo")
	}
	for first := true; g.CanRedo() && (first || !g.undone[len(g.undone)-1].undoStop()); first = false {
		entry := g.undone[len(g.undone)-1]
		if _, err := replay(g.state, []Entry{entry}); err != nil {
			return err
		}
		g.undone = g.undone[:len(g.undone)-1]
		g.push(entry)
	}
	return nil
}
