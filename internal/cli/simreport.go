package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"unseen/game"
	"unseen/internal/sim"
)

type simReport struct {
	Games      int                   `json:"games"`
	HeroWins   int                   `json:"hero_wins"`
	Unfinished int                   `json:"unfinished"`
	WinRate    float64               `json:"win_rate"`
	Interval   [2]float64            `json:"win_rate_interval"`
	MeanRounds float64               `json:"mean_rounds"`
	Defeats    defeats               `json:"defeats"`
	Orders     map[game.Order]int    `json:"orders"`
	Drawn      map[game.Order]int    `json:"orders_drawn"`
	Obeyed     map[game.Order]int    `json:"group_plans"`
	HeroTurns  int                   `json:"hero_turns"`
	EmptyTurns int                   `json:"hero_turns_with_no_enemy"`
	Downed     map[string]int        `json:"downed"`
	Abilities  map[string]int        `json:"abilities"`
	Reactions  map[game.Reaction]int `json:"reactions"`
	Plans      int                   `json:"plans"`
	Optimal    int                   `json:"plans_optimal"`
	PlanMS     planTimes             `json:"plan_ms"`
	Digest     string                `json:"digest"`
}

var groupOrders = []game.Order{game.OrderSurround, game.OrderGangUp, game.OrderPin}

type defeats struct {
	Wounds int `json:"wounds"`
	Timer  int `json:"timer"`
	Escape int `json:"escape"`
	Event  int `json:"event"`
}

type planTimes struct {
	P50 float64 `json:"p50"`
	P99 float64 `json:"p99"`
	Max float64 `json:"max"`
}

func newSimReport(t *sim.Totals) simReport {
	ms := func(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
	r := simReport{
		Games:      t.Games,
		HeroWins:   t.Outcomes[game.Victory],
		Unfinished: t.Outcomes[""],
		MeanRounds: float64(t.Rounds) / float64(t.Games),
		Defeats: defeats{
			Wounds: t.Outcomes[game.HeroFell], Timer: t.Outcomes[game.OutOfTime],
			Escape: t.Outcomes[game.QuarryEscaped], Event: t.Outcomes[game.Doomed],
		},
		Orders:     t.Orders,
		Reactions:  t.Reactions,
		Plans:      t.Plans,
		Optimal:    t.Proven,
		Digest:     t.Digest(),
		Drawn:      t.Drawn,
		Obeyed:     t.Obeyed,
		HeroTurns:  t.HeroTurns,
		EmptyTurns: t.EmptyTurns,
		Downed:     t.Downed,
		Abilities:  t.Abilities,
		PlanMS:     planTimes{ms(t.PlanTime(50)), ms(t.PlanTime(99)), ms(t.SlowestPlan)},
	}
	r.WinRate, r.Interval[0], r.Interval[1] = t.WinRate()
	return r
}

func (r simReport) text(title string, library *game.Library) string {
	var b strings.Builder
	line := func(heading, format string, args ...any) {
		fmt.Fprintf(&b, "%-12s %s\n", heading, fmt.Sprintf(format, args...))
	}
	fmt.Fprintf(&b, "%s: %d games\n\n", printable(title), r.Games)
	line(
		"Heroes win:",
		"%d, or %.1f%% (95%% confidence: %.1f%% to %.1f%%)",
		r.HeroWins,
		100*r.WinRate,
		100*r.Interval[0],
		100*r.Interval[1],
	)
	line(
		"Defeats:",
		"%d by wounds, %d by the timer, %d by an escape, %d by an event",
		r.Defeats.Wounds,
		r.Defeats.Timer,
		r.Defeats.Escape,
		r.Defeats.Event,
	)
	line("Unfinished:", "%d after %d rounds", r.Unfinished, sim.MaxRounds)
	line("Rounds:", "%.1f on average", r.MeanRounds)
	if len(r.Orders) > 0 {
		line("Orders:", "%s", tallied(r.Orders, library.Orders()))
		line("Drawn:", "%s", tallied(r.Drawn, library.Orders()))
		line("Obeyed:", "%s (plans of two or more figures)", tallied(r.Obeyed, groupOrders))
	}
	line("No enemy:", "in view on %.1f%% of hero turns", percent(r.EmptyTurns, r.HeroTurns))
	if len(r.Downed) > 0 {
		line("Downed:", "%s", tallied(r.Downed, slices.Sorted(maps.Keys(r.Downed))))
	}
	if len(r.Abilities) > 0 {
		line("Abilities:", "%s", tallied(r.Abilities, slices.Sorted(maps.Keys(r.Abilities))))
	}
	if len(r.Reactions) > 0 {
		line("Reactions:", "%s", tallied(r.Reactions, append(game.RoleShooter.List(), game.ReactHold)))
	}
	if r.Plans > 0 {
		line(
			"Group plans:",
			"%d, of which %d (%.2f%%) proven optimal; median %.2f ms, 99th percentile %.2f ms, slowest %.1f ms",
			r.Plans,
			r.Optimal,
			percent(r.Optimal, r.Plans),
			r.PlanMS.P50,
			r.PlanMS.P99,
			r.PlanMS.Max,
		)
	}
	line("Digest:", "%s", r.Digest)
	return b.String()
}

func tallied[K ~string](counts map[K]int, order []K) string {
	parts := make([]string, len(order))
	for i, key := range order {
		parts[i] = fmt.Sprintf("%s %d", key, counts[key])
	}
	return strings.Join(parts, ", ")
}
