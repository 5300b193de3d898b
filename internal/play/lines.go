package play

import (
	"unseen/ai"
	"unseen/game"
)

// reasons is the log's account of why the enemy decided as it did.
func reasons(s *game.State, plan *ai.Plan) []Line {
	if plan == nil {
		return nil
	}
	var told []Line
	if plan.Summary != "" {
		told = append(told, Line{plan.Summary, Reason})
	}
	for _, a := range plan.Activations {
		if !s.Figure(a.Figure).Hidden {
			told = append(told, Line{a.Reason, Reason})
		}
	}
	return told
}

func lines(s *game.State, events []game.Event) []Line {
	var told []Line
	for _, event := range events {
		line := Line{Text: s.Tell(event)}
		switch event.(type) {
		case game.RoundBegan, game.CardDrawn, game.Ended:
			line.Tone = Heading
		case game.Wounded, game.Departed, game.AlarmRang:
			line.Tone = Harm
		}
		if line.Text != "" {
			told = append(told, line)
		}
	}
	return told
}

// seals reports whether an event showed the player something new.
func seals(event game.Event) bool {
	switch e := event.(type) {
	case game.Attacked, game.DoorStruck, game.CardDrawn, game.TokenDrawn, game.ZoneRevealed, game.Spotted,
		game.TimerTurned, game.ChestOpened, game.AlarmRang, game.Ended:
		return true
	case game.Moved:
		return e.Halted
	}
	return false
}
