package overlord

import (
	"slices"

	"unseen/ai/internal/plan"
	"unseen/game"
)

// postGuard sends a minion to the most important post that one can guard.
func (t *turn) postGuard() (plan.Plan, bool) {
	type duty struct {
		guard *game.Figure
		post  game.Post
	}
	var duties []duty
	for i := range t.available {
		if f := t.available[i]; t.commands() > 0 && !t.besideHero(f) {
			for _, post := range t.s.Posts(f) {
				duties = append(duties, duty{f, post})
			}
		}
	}
	slices.SortStableFunc(duties, func(a, b duty) int { return a.post.Compare(b.post) })
	for _, d := range duties {
		if a, ok := t.standGuard(d.guard, d.post); ok {
			p, _ := t.single(game.OrderSurround, d.guard, a)
			p.Commands = append(p.Commands, game.Guard{Figure: d.guard.ID, Post: d.post})
			return p, true
		}
	}
	return plan.Plan{}, false
}

// standGuard is the place by a post that is most in the heroes' way.
func (t *turn) standGuard(f *game.Figure, post game.Post) (plan.Draft, bool) {
	moves := t.findMoves(f)
	nearest := slices.MinFunc(t.heroes, func(a, b *game.Figure) int { return t.steps(f, a) - t.steps(f, b) })
	var best plan.Best[game.Figure]
	for at, steps := range moves.Reach.All() {
		there := f.Base().On(at)
		for turned, facing := range plan.Facings(there, nearest.Base()) {
			placed := f.Placed(at, facing)
			covers := there.Overlaps(post.At.Base()) || placed.Fronts(post.At.Base())
			if covers && slices.Contains(t.s.Posts(&placed), post) {
				best.Offer(placed, -t.s.StepsToHeroes(there), -turned, -steps)
			}
		}
	}
	a := plan.Walk(moves, best.Value.At, best.Value.Facing).AimedAt(plan.Guard, post.At)
	return a.Saying(f, "is nearer to the %s than to any hero, so it guards it for good", post.Kind), best.Found
}
