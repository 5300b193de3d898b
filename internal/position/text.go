package position

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/wording"
)

// Lines is the answer for a person: the board before and after, with the reasons.
func (s Solution) Lines() []string {
	out := &page{}
	out.board("Before", s.Before)
	out.legend(s.After)
	if !s.HasCard() {
		s.tellSkirmish(out)
	} else {
		s.tellThreats(out)
	}
	if s.HasCard() || s.Position.Turn != "" {
		s.tellPlans(out)
		out.board("After", s.After)
	}
	return out.lines
}

// Sentences is the answer in words alone, for beside a picture of it.
func (s Solution) Sentences() (sentences []string) {
	turns := 0
	for _, plan := range s.Plans {
		if plan.Summary != "" {
			sentences = append(sentences, plan.Summary)
		}
		for _, a := range plan.Activations {
			turns++
			sentences = append(sentences, fmt.Sprintf("%d. %s", turns, a.Reason))
		}
	}
	if !s.HasCard() && s.Position.Turn == "" {
		return s.reactions()
	}
	if turns == 0 {
		sentences = append(sentences, s.whyIdle())
	}
	return sentences
}

func (s Solution) whyIdle() string {
	waiting := func(f game.Figure) bool { return !f.Done }
	switch enemies := s.Before.Enemies(); {
	case s.Position.Turn != "":
		return s.Position.Turn + " has acted, so it gets no turn."
	case len(enemies) > 0 && !slices.ContainsFunc(enemies, waiting):
		return "Every enemy has acted, and only an interrupt gives it another turn."
	}
	return "No figure can do anything useful."
}

func (s Solution) reactions() (sentences []string) {
	var unaware []string
	for _, enemy := range s.Before.Enemies() {
		m := s.Before.Mind(enemy.ID)
		if len(m.Notices) == 0 {
			unaware = append(unaware, enemy.Name)
			continue
		}
		sentences = append(sentences, fmt.Sprintf("%s notices %s. With nerve %d against %d, it chooses “%s”.",
			enemy.Name, s.name(m.Target), m.Nerve, m.Opposition, m.Choice))
	}
	if len(unaware) > 0 {
		sentences = append(sentences, "Noticing nobody: "+wording.List(unaware)+".")
	}
	return sentences
}

func (s Solution) tellThreats(out *page) {
	card := s.Before.Play().Card
	out.heading(s.Before.Tell(game.CardDrawn{Card: card, Commands: card.Number}))
	for _, enemy := range s.Before.Enemies() {
		var readings []string
		for _, hero := range s.Before.Heroes() {
			threat := s.Before.Threat(card, &enemy, &hero)
			reading := fmt.Sprintf("%s %d", hero.Name, threat.Total)
			if sum := threat.String(); sum != strconv.Itoa(threat.Total) {
				reading += " = " + sum
			}
			readings = append(readings, reading)
		}
		out.add("  %s reads: %s", enemy.Name, strings.Join(readings, "; "))
	}
}

func (s Solution) tellPlans(out *page) {
	out.heading("What happens")
	turns := 0
	for _, plan := range s.Plans {
		if plan.Summary != "" {
			out.add("  %s", plan.Summary)
		}
		if g := plan.Group; g != nil && len(plan.Activations) > 0 {
			score := strings.ReplaceAll(fmt.Sprint(g.Score), strconv.Itoa(ai.CutOff), "cut-off")
			out.add("  Ranking: %s. Score: %s.", strings.Join(s.names(g.Ranking), ", "), score)
		}
		for _, a := range plan.Activations {
			turns++
			out.add("  %d. %s", turns, a.Reason)
			if path := strings.TrimSuffix(fmt.Sprint(a.Path)[1:], "]"); a.Action == ai.Raise {
				out.add("     On %s.", path)
			} else {
				out.add("     Path %s, facing %v.", path, a.Facing)
			}
		}
	}
	if turns == 0 {
		out.add("  %s", s.whyIdle())
	}
}

func (s Solution) tellSkirmish(out *page) {
	out.heading("Noise")
	for _, hero := range s.Before.Heroes() {
		noise := s.Before.NoiseOf(&hero, hero.Did)
		out.add("  %s: %d (%s), radius %d in sight and %d out of it", hero.Name, noise.Level, terms(noise.Terms),
			noise.Radius, noise.Radius/2)
	}
	out.heading("Reactions")
	for _, enemy := range s.Before.Enemies() {
		m := s.Before.Mind(enemy.ID)
		if len(m.Notices) == 0 {
			out.add("  %s notices nobody, and holds.", enemy.Name)
			continue
		}
		out.add("  %s notices %s, and its target is %s.", enemy.Name, strings.Join(s.names(m.Notices), ", "),
			s.name(m.Target))
		out.add("    Nerve %d (%s) against opposition %d: it chooses %s from %v.", m.Nerve, terms(m.NerveTerms),
			m.Opposition, m.Choice, enemy.Role.List())
	}
}

func terms(sum []game.Term) string {
	words := make([]string, len(sum))
	for i, term := range sum {
		words[i] = fmt.Sprintf("%+d %s", term.Value, term.Name)
	}
	return strings.Join(words, ", ")
}

type page struct{ lines []string }

func (p *page) add(format string, args ...any) {
	p.lines = append(p.lines, fmt.Sprintf(format, args...))
}

func (p *page) heading(text string) {
	if len(p.lines) > 0 {
		p.add("")
	}
	p.add("%s", text)
}

// marks gives the heroes capital letters and the enemies small ones, in their order.
func marks(s *game.State) map[game.FigureID]byte {
	marked := map[game.FigureID]byte{}
	for i, hero := range s.Heroes() {
		marked[hero.ID] = 'A' + byte(i)
	}
	const letters = "abcdefghijklmnpqrstuwxyz" // o is cover, and v an arrow
	for i, enemy := range s.Enemies() {
		marked[enemy.ID] = letters[i%len(letters)]
	}
	return marked
}

func (p *page) board(title string, s *game.State) {
	cells, marked := map[board.Square]string{}, marks(s)
	for _, at := range s.Bones() {
		cells[at] = string(board.Bones)
	}
	for _, f := range s.Shown() {
		for at := range f.Base().Squares() {
			cells[at] = string([]byte{marked[f.ID], "^>v<"[f.Facing]})
		}
	}
	p.heading(title)
	rows := s.Grid().Rows()
	var ruler strings.Builder
	for x := range rows[0] {
		fmt.Fprintf(&ruler, "%-3d", x%100)
	}
	p.add("     %s", strings.TrimSpace(ruler.String()))
	for y, row := range rows {
		var line strings.Builder
		for x, letter := range row {
			cell, taken := cells[board.Square{X: x, Y: y}]
			if !taken {
				cell = string(letter)
			}
			fmt.Fprintf(&line, "%-3s", cell)
		}
		p.add("%4d %s", y, strings.TrimSpace(line.String()))
	}
}

func (p *page) legend(s *game.State) {
	var entries []string
	marked := marks(s)
	for _, f := range append(s.Heroes(), s.Enemies()...) {
		entries = append(entries, fmt.Sprintf("%c %s", marked[f.ID], f.Name))
	}
	p.add("  %s; an arrow is a facing", strings.Join(entries, ", "))
}
