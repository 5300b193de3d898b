package ai_test

import (
	"encoding/json"
	"os"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/scene"
)

// recorded has one of its commands.
type recorded struct {
	Move     *game.Move
	Attack   *game.Attack
	Interact *game.Interact
	Listen   *game.Listen
	Throw    *game.Throw
	Shut     *game.Shut
	TakeDown *game.TakeDown
	EndTurn  *game.EndTurn
}

func (r recorded) command() game.Command {
	switch {
	case r.Move != nil:
		return *r.Move
	case r.Attack != nil:
		return *r.Attack
	case r.Interact != nil:
		return *r.Interact
	case r.Listen != nil:
		return *r.Listen
	case r.Throw != nil:
		return *r.Throw
	case r.Shut != nil:
		return *r.Shut
	case r.TakeDown != nil:
		return *r.TakeDown
	}
	return *r.EndTurn
}

func TestTheCampIsRobbedAndNoEnemyEverNoticesAHero(t *testing.T) {
	var win struct {
		Seed   uint64
		Heroes []recorded
	}
	data, err := os.ReadFile("testdata/unnoticed.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &win); err != nil {
		t.Fatal(err)
	}
	s := builtin(t, "camp")(win.Seed)
	apply := func(commands ...game.Command) {
		for _, roused := range scene.Only[game.Roused](scene.Apply(t, s, commands...)) {
			if roused.Hero != game.Nobody {
				t.Fatalf("in round %d: %+v", s.Round(), roused)
			}
		}
		for _, enemy := range s.Enemies() {
			if s.Active() == game.Nobody && len(s.Mind(enemy.ID).Notices) > 0 {
				t.Fatalf("in round %d, %s notices a hero", s.Round(), enemy.Name)
			}
		}
	}
	for _, decision := range win.Heroes {
		apply(decision.command())
		for s.Phase() == game.EnemyPhase {
			apply(ai.Next(s).Commands...)
		}
	}
	if s.Outcome() != game.Victory {
		t.Errorf("it ends in %q", s.Outcome())
	}
}
