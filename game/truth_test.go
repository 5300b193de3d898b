package game_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"unseen/game"
	"unseen/internal/scene"
)

var (
	truthSeeds = flag.Uint64("seeds", 2, "games of each adventure and AI in which forecasts are checked")
	tollsEvery = flag.Int("tolls", 4, "sum the chances of one decision in so many")
)

func TestForecastsComeTrue(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	decisions, surprises, enumerated := 0, 0, 0
	for name, s := range builtinGames(t, *truthSeeds) {
		for plan := range botTurns(s) {
			hero := plan.Activations[0].Figure
			sampled := slices.Concat(someTurns(rng, s, hero), someTurns(rng, s, hero))
			for _, commands := range append(sampled, slices.Concat(plan.Commands, plan.Then)) {
				forecast, err := s.Foresee(hero, commands...)
				if err != nil {
					continue // an exit ended the turn before its last command
				}
				turn := tried{s, hero, commands, forecast}
				if turn.surprised() {
					surprises++
					continue
				}
				decisions++
				err = turn.check(rng.Uint64())
				if err == nil && len(forecast.Blows) > 0 && decisions%*tollsEvery == 0 {
					enumerated++
					err = turn.checkTolls()
				}
				if err != nil {
					t.Fatalf("%s, round %d, %+v: %v\nforecast: %+v", name, s.Round(), commands, err, forecast)
				}
			}
		}
	}
	t.Logf("%d decisions, %d with their chances summed; %d more met the surprise that was warned of",
		decisions, enumerated, surprises)
	if decisions < 10_000 {
		t.Errorf("only %d decisions were checked", decisions)
	}
}

// tried is a hero's turn with its forecast.
type tried struct {
	s        *game.State
	hero     game.FigureID
	commands []game.Command
	forecast game.Forecast
}

// play makes the turn in the real game, hidden enemies and all, and returns the turn's own events.
func (turn tried) play(seed uint64) (*game.State, []game.Event) {
	after := turn.s.WithDice(seed)
	events := applyAll(after, turn.commands)
	next := slices.IndexFunc(events, func(event game.Event) bool {
		switch event.(type) {
		case game.TokenDrawn, game.CardDrawn, game.TimerTurned, game.RoundBegan:
			return true
		}
		return false
	})
	if next >= 0 {
		events = events[:next]
	}
	return after, events
}

// surprised reports whether a hidden trap sprang, or the forecast warned of a hidden enemy and one then turned up.
func (turn tried) surprised() bool {
	_, events := turn.play(0)
	sprung := func(trap game.TrapSprung) bool { return trap.Trap >= len(turn.s.Traps()) }
	return slices.ContainsFunc(scene.Only[game.TrapSprung](events), sprung) ||
		turn.forecast.Surprise && len(scene.Only[game.Spotted](events)) > 0
}

func (turn tried) check(seed uint64) error {
	f := turn.forecast
	after, events := turn.play(seed)
	sure := !slices.ContainsFunc(f.Tolls, func(toll game.Toll) bool { return toll.Least != toll.Most })
	for i, blow := range scene.Only[game.Attacked](events) {
		hits := blow.Roll.Hits()
		blow.Roll = game.Roll{}
		if sure && (i >= len(f.Blows) || blow.Target != f.Blows[i].Target || blow.Odds != f.Blows[i].Odds) {
			return fmt.Errorf("blow %d was %+v", i, blow)
		}
		if hits > 0 {
			break // Blows is the line on which every roll misses
		}
	}
	for _, made := range scene.Only[game.NoiseMade](events) {
		if radius := made.Noise.Radius; radius < f.Quietest || radius > max(f.Loudest, f.IfSeen) {
			return fmt.Errorf("the noise was %+v", made.Noise)
		}
		if after.Round() == turn.s.Round() {
			return turn.checkEars(after, events)
		}
	}
	return nil
}

func (turn tried) checkEars(after *game.State, events []game.Event) error {
	for _, enemy := range turn.s.Shown() {
		if now := after.Figure(enemy.ID); enemy.Side == game.Hero || !now.Standing() {
			continue
		}
		// What a sleeper sees as it gets up belongs to its own walk, which comes after the hero's turn.
		gotUp := enemy.Asleep && after.Active() == enemy.ID && !after.Figure(enemy.ID).Alert
		notices := !gotUp && slices.Contains(after.Mind(enemy.ID).Notices, turn.hero)
		finds := false
		for _, roused := range scene.Only[game.Roused](events) {
			if roused.Figure == enemy.ID && roused.Hero == turn.hero {
				notices, finds = true, finds || roused.Sense == game.Seen
			}
		}
		i := slices.IndexFunc(turn.forecast.Ears, func(ear game.Ear) bool { return ear.Enemy == enemy.ID })
		if i < 0 && notices || i >= 0 && (turn.forecast.Ears[i].Sure && !notices || finds && !turn.forecast.Ears[i].Finds) {
			return fmt.Errorf("%s (%d) notices: %v, and finds: %v", enemy.Name, enemy.ID, notices, finds)
		}
	}
	return nil
}

// checkTolls finds the runs of hits that the real dice give, and adds up their chances
// by counting faces. The runs that were not met bound how far off that sum can be.
func (turn tried) checkTolls() error {
	const mostThrows, slack = 400, 1e-9
	met := map[string]bool{}
	wounds, falls := map[game.FigureID]float64{}, map[game.FigureID]float64{}
	unmet := 1.0
	for seed := uint64(0); seed < mostThrows && unmet > slack; seed++ {
		after, events := turn.play(seed)
		run, chance := "", 1.0
		for _, blow := range scene.Only[game.Attacked](events) {
			hits := min(blow.Roll.Hits(), blow.Odds.Need)
			run += fmt.Sprint(hits, " ")
			chance *= plainChance(blow.Odds, hits)
		}
		if met[run] {
			continue
		}
		met[run] = true
		unmet -= chance
		for _, toll := range turn.forecast.Tolls {
			wounded := func(w game.Wounded) bool { return w.Figure == toll.Figure }
			if slices.ContainsFunc(scene.Only[game.Wounded](events), wounded) {
				wounds[toll.Figure] += chance
			}
			if fate := after.Figure(toll.Figure).Fate; fate == game.Fallen || fate == game.Downed {
				falls[toll.Figure] += chance
			}
		}
	}
	fits := func(counted float64, least, most game.Chance) bool {
		return counted-slack <= share(most) && counted+unmet+slack >= share(least)
	}
	for _, toll := range turn.forecast.Tolls {
		if !fits(wounds[toll.Figure], toll.Least, toll.Most) {
			return fmt.Errorf("figure %d is wounded with chance %v, and %v unmet", toll.Figure, wounds[toll.Figure], unmet)
		}
		if toll.Least == toll.Most && !fits(falls[toll.Figure], toll.Fall, toll.Fall) {
			return fmt.Errorf("figure %d falls with chance %v, and %v unmet", toll.Figure, falls[toll.Figure], unmet)
		}
	}
	return nil
}

func share(c game.Chance) float64 { return float64(c) / float64(game.Certain) }

var plainChances = map[[3]int][]float64{}

// plainChance is that of exactly so many hits or, if they wound, at least so many.
func plainChance(odds game.Odds, hits int) (chance float64) {
	key := [3]int{odds.Attack, odds.Defence, odds.Armour}
	if plainChances[key] == nil {
		byHits := make([]float64, odds.Attack+1)
		defences := throws(odds.Defence)
		for _, attack := range throws(odds.Attack) {
			for _, defence := range defences {
				roll := game.Roll{Attack: attack.faces, Defence: defence.faces, Armour: odds.Armour}
				byHits[roll.Hits()] += attack.chance * defence.chance
			}
		}
		plainChances[key] = byHits
	}
	for n, exactly := range plainChances[key] {
		if n == hits || n > hits && hits == odds.Need {
			chance += exactly
		}
	}
	return chance
}

type throw struct {
	faces  []int // highest first
	chance float64
}

// throws lists the ways that some dice can fall, by trying every face of each in turn.
func throws(dice int) []throw {
	all := math.Pow(6, float64(dice))
	counts := map[[game.MaxDice]int]int{{}: 1}
	for die := range dice {
		next := map[[game.MaxDice]int]int{}
		for before, count := range counts {
			for face := 1; face <= 6; face++ {
				faces := before
				faces[die] = face
				slices.SortFunc(faces[:die+1], func(a, b int) int { return b - a })
				next[faces] += count
			}
		}
		counts = next
	}
	var ways []throw
	for faces, count := range counts {
		ways = append(ways, throw{faces[:dice], float64(count) / all})
	}
	return ways
}
