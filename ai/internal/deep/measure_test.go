package deep

import (
	"context"
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"unseen/ai/internal/overlord"
	"unseen/ai/internal/party"
	"unseen/ai/internal/plan"
	"unseen/ai/internal/skirmish"
	"unseen/game"
)

var (
	measuredGames = flag.Int("games", 0, "games of each adventure in which to set the deep bot beside the usual one")
	firstSeed     = flag.Uint64("seed", 1, "the seed of the first of those")
	difficulty    = flag.String("difficulty", string(game.Hard), "their difficulty")
	only          = flag.String("only", "", "the adventures to play, with commas between, if not all")
	calibrate     = flag.Bool("calibrate", false, "fit the deep bot's slope and edge in weights.go to those games")
)

// A record is a game that a bot has played.
type record struct {
	enemy   game.AI
	outcome game.Outcome
	took    time.Duration
	// ratings are the chances that it gave some of its turns.
	ratings []int
}

func (r record) won() bool { return r.outcome == game.Victory }

func playWith(s *game.State, heroes func(*record) plan.Plan) (r record) {
	const longest = 60
	began, p := time.Now(), playing{s: s}
	for s.Phase() != game.GameOver && s.Round() < longest {
		switch {
		case s.Phase() != game.EnemyPhase:
			p.take(heroes(&r))
		case s.Brief().AI == game.SkirmishAI:
			p.take(skirmish.Next(s))
		default:
			p.take(overlord.Next(s))
		}
	}
	r.enemy, r.outcome, r.took = s.Brief().AI, s.Outcome(), time.Since(began)
	return r
}

func playUsually(s *game.State) record {
	return playWith(s, func(*record) plan.Plan { return party.Next(s, party.Habits{ReadsCard: true}) })
}

// playDeeply has every third turn rated too, which its time includes.
func playDeeply(s *game.State) record {
	turns := s.Brief().Seed
	return playWith(s, func(r *record) plan.Plan {
		turns++
		if turns%3 != 0 || s.Phase() != game.HeroPhase {
			return Next(s)
		}
		advice, _ := Advise(context.Background(), s) // it is the heroes' turn
		r.ratings = append(r.ratings, advice[0].Chance)
		return advice[0].Plan
	})
}

// TestTheDeepBotBesideTheUsual plays both on the same seeds. The deep bot is to lose at most half as often, at no
// more than 2,000 times the cost, and to win within 10 points of what it says.
func TestTheDeepBotBesideTheUsual(t *testing.T) {
	if *measuredGames == 0 {
		t.Skip("it needs -games")
	}
	var usual, deep []record
	for _, d := range builtins(t) {
		if *only != "" && !slices.Contains(strings.Split(*only, ","), d.name) {
			continue
		}
		first := len(deep)
		for i := range uint64(*measuredGames) {
			usual = append(usual, playUsually(d.begin(t, measuredSetup(i))))
			deep = append(deep, playDeeply(d.begin(t, measuredSetup(i))))
		}
		t.Logf("%-10s usual %v; deep %v", d.name, tallyOf(usual[first:]), tallyOf(deep[first:]))
	}
	u, d := tallyOf(usual), tallyOf(deep)
	t.Logf("%-10s usual %v; deep %v, at %.0f times the cost", "all", u, d, d.took.Seconds()/u.took.Seconds())
	if 2*d.lost > u.lost || d.took > 2000*u.took {
		t.Error("the deep bot loses too often, or costs too much")
	}
	for _, rated := range []int{100, 300, 500, 700, 900} {
		checkHonesty(t, deep, rated)
	}
	if *calibrate {
		fitEdge(deep, game.OverlordAI, &overlordOdds)
		fitEdge(deep, game.SkirmishAI, &skirmishOdds)
		writeWeights(t)
	}
}

func measuredSetup(index uint64) game.Setup {
	return game.Setup{Seed: *firstSeed + index, Difficulty: game.Difficulty(*difficulty)}
}

type tally struct {
	games, lost, late int
	took              time.Duration
}

func tallyOf(records []record) (t tally) {
	for _, r := range records {
		t.games, t.took = t.games+1, t.took+r.took
		t.lost += plan.Count(!r.won())
		t.late += plan.Count(r.outcome == game.OutOfTime)
	}
	return t
}

func (t tally) String() string {
	return fmt.Sprintf("wins %d of %d (%d lost to the timer)", t.games-t.lost, t.games, t.late)
}

// checkHonesty looks at the positions that were rated within 10 points of a chance.
func checkHonesty(t *testing.T, records []record, rated int) {
	const near = 100
	games, positions, said, won := 0, 0, 0, 0
	for _, r := range records {
		before := positions
		for _, rating := range r.ratings {
			if rating >= rated-near && rating < rated+near {
				positions, said, won = positions+1, said+rating, won+Certain*plan.Count(r.won())
			}
		}
		games += plan.Count(positions > before)
	}
	said, won = said/max(1, positions), won/max(1, positions)
	t.Logf("near %d%%: %d positions of %d games, rated %.1f%% and won %.1f%%",
		rated/10, positions, games, float64(said)/10, float64(won)/10)
	if won < said-near || won > said+near {
		t.Errorf("its estimates near %d%% are more than 10 points out", rated/10)
	}
}

// fitEdge stretches and shifts the deep bot's odds, so that its ratings would best have foretold some games.
func fitEdge(records []record, enemy game.AI, odds *oddsModel) {
	const sure = 10 // thousandths from either end, where a rating is of dice and not of odds
	var samples []sample
	for _, r := range records {
		for _, rating := range r.ratings {
			if r.enemy == enemy && rating > sure && rating < Certain-sure {
				said := 1000 * math.Log(float64(rating)/float64(Certain-rating))
				samples = append(samples, sample{[]int{1000, int(said)}, one(r.won())})
			}
		}
	}
	if len(samples) > 0 {
		fitted := regress(samples, logistically, 1)
		shift, stretch := fitted[0], fitted[1]
		odds.edge, odds.slope = shift+odds.edge*stretch/1000, odds.slope*stretch/1000
	}
}
