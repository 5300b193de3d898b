package ai

import (
	"unseen/ai/internal/overlord"
	"unseen/ai/internal/party"
	"unseen/game"
)

// Tersely is Next for a game that nobody watches. It gives the same commands sooner,
// and may leave out reasons, summaries, threats, scores and escapes.
func (b Bot) Tersely(s *game.State) Plan {
	switch phase := s.Phase(); {
	case phase == game.EnemyPhase && s.Brief().AI == game.OverlordAI:
		return overlord.Tersely(s)
	case phase == game.HeroPhase && (b == "" || b == UsualBot || b == BlindBot):
		return party.Next(s, party.Habits{ReadsCard: b != BlindBot, Terse: true})
	}
	return b.Next(s)
}
