package game

import (
	"slices"

	"unseen/board"
)

// Noise is how loud a hero's turn was, with the terms that make it up.
type Noise struct {
	Terms  []Term
	Level  int
	Radius int
}

// Radius is how far the noise that a hero last made carries in plain sight.
func (f *Figure) Radius() int { return radius(f.Noise, f) }

func radius(noise int, f *Figure) int { return max(0, (noise+f.Base().Size())*2) }

// NoiseOf is the noise of a hero that ends its turn where it stands, having done
// those deeds. The hero may be a Placed copy; no hidden enemy affects the answer.
func (s *State) NoiseOf(hero *Figure, did Deeds) Noise {
	var n Noise
	s.sumNoise(hero, did, func(term Term) {
		n.Terms = append(n.Terms, term)
		n.Level += term.Value
	})
	n.Radius = radius(n.Level, hero)
	return n
}

// RadiusOf is the Radius of NoiseOf, for those who ask of many squares.
func (s *State) RadiusOf(hero *Figure, did Deeds) int {
	level := 0
	s.sumNoise(hero, did, func(term Term) { level += term.Value })
	return radius(level, hero)
}

func (s *State) sumNoise(hero *Figure, did Deeds, count func(Term)) {
	add := func(applies bool, name string, value int) {
		if applies {
			count(Term{name, value})
		}
	}
	if did&Walked != 0 && hero.Has(SoftTread) {
		did = did&^Walked | Crept
	}
	charged := did&Walked != 0 && did&Fought != 0
	add(did == 0, "did nothing", -1)
	add(did&Crept != 0, "crept", 0)
	add(did&Walked != 0 && !charged, "walked", 2)
	add(did&Ran != 0, "ran", 3)
	add(charged, "charged", 5)
	add(did&Fought != 0 && !charged, "fought", 4)
	add(did&Smashed != 0, "smashed a door", 4)
	add(did&Acted != 0, "acted", 1)
	watches := func(f *Figure) bool { return f.Side == Enemy && s.knows(hero, f) && s.Beholds(f, hero.Base()) }
	add(s.some(watches), "seen", 1)
	add(s.InCover(hero), "in cover", -1)
	add(hero.Stealth > 0, "stealth", -hero.Stealth)
	add(hero.Charms.Veiled > 0, "veiled", -veiling)
}

// Muffling is how many times less far a noise carries out of sight.
const Muffling = 2

// Carries reports whether noise of a radius from one base would be noticed at
// another: within the radius in sight, and within half of it out of sight.
// Senses also minds which way an enemy looks.
func (s *State) Carries(radius int, from, to board.Base) bool {
	return hearing(radius, from, to) == Heard || from.Within(radius, to) && s.Sees(from, to)
}

// grudge makes an enemy notice a hero at any distance until the end of a round.
type grudge struct {
	Enemy FigureID `json:"enemy"`
	Hero  FigureID `json:"hero"`
	Until int      `json:"until"`
}

func (s *State) notices(enemy, hero *Figure) bool {
	return s.warned(enemy, hero) || s.Senses(enemy, hero.Radius(), hero.Base()) != Unnoticed
}

// warned reports whether an alarm or an attack has given a hero away to an enemy.
func (s *State) warned(enemy, hero *Figure) bool {
	borne := func(g grudge) bool { return g.Enemy == enemy.ID && g.Hero == hero.ID }
	return s.alarmRings() || slices.ContainsFunc(s.now.Skirmish.Grudges, borne)
}

func (s *State) alarmRings() bool { return s.now.Skirmish.AlarmUntil >= s.now.Round }

// provoke gives an attacking hero away. The victim braces if it would rather be elsewhere.
func (s *State) provoke(hero, victim *Figure) {
	s.giveAway(hero, victim)
	if s.mayBrace(victim) && s.Mind(victim.ID).Choice == ReactAway {
		s.brace(victim)
	}
}

// giveAway makes a hero known to its victim and to those who see the victim.
func (s *State) giveAway(hero, victim *Figure) {
	for enemy := range s.enemies {
		fresh := grudge{enemy.ID, hero.ID, s.now.Round + 1}
		if (enemy == victim || s.Beholds(enemy, victim.Base())) && !slices.Contains(s.now.Skirmish.Grudges, fresh) {
			s.now.Skirmish.Grudges = extended(s.now.Skirmish.Grudges, fresh)
		}
	}
}

func (s *State) forgetOldGrudges() {
	s.now.Skirmish.Grudges = slices.DeleteFunc(
		slices.Clone(s.now.Skirmish.Grudges),
		func(g grudge) bool { return g.Until < s.now.Round },
	)
}

// loudest is an enemy's target: the noisiest hero it notices, then the nearest.
func (s *State) loudest(enemy *Figure) *Figure {
	var best *Figure
	for hero := range s.heroes {
		if s.notices(enemy, hero) && (best == nil || hero.Noise > best.Noise || hero.Noise == best.Noise &&
			enemy.Base().DistanceSquared(hero.Base()) < enemy.Base().DistanceSquared(best.Base())) {
			best = hero
		}
	}
	return best
}
