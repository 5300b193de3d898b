package canvas

import (
	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/intent"
)

// watch paints what the unaware enemies see, and where they will walk after what is previewed.
func (p painting) watch() (keys []explain.Key) {
	sketch := p.subject.Sketch
	keys = p.Fields(p.subject.PointedAt(), func(at board.Square) bool {
		choosing := sketch.Playing() && sketch.Tool == intent.Obvious
		return choosing && (sketch.Planner.Noticed.Has(at) || sketch.Planner.Engaging.Has(at))
	})
	if !sketch.Playing() {
		return keys
	}
	prowls := sketch.Planner.Prowls()
	if sketch.Preview.Possible() && !sketch.Preview.Marches {
		prowls = sketch.Preview.Prowls
	}
	var walkKeys []explain.Key
	for _, prowl := range prowls {
		if drawn := p.Prowl(prowl.Enemy, prowl.Places); drawn != nil {
			walkKeys = drawn
		}
		for _, friend := range prowl.Finds {
			p.Exposed(friend)
		}
	}
	return append(keys, walkKeys...)
}

// quietOutcome draws a stone's rings or a listener's, and who else would notice a previewed turn.
func (p painting) quietOutcome(preview intent.Intent) {
	if at, thrown := preview.Stone(); thrown {
		p.Noise([]explain.Source{explain.Made(at.Base(), game.StoneRadius)})
		p.UI.Sprite("icon-stone", p.Rect(at.Base()).Inset(p.Side()*0.2))
	}
	if _, listens := preview.Commands[len(preview.Commands)-1].(game.Listen); listens {
		p.Listening(preview.Hero.Base())
	}
	var ears []game.Ear
	for _, id := range preview.Lured {
		ears = append(ears, game.Ear{Enemy: id, Sure: true})
	}
	for _, prowl := range preview.Prowls {
		if prowl.Sense != game.Unnoticed {
			ears = append(ears, game.Ear{Enemy: prowl.Enemy.ID, Sure: true, Finds: prowl.Sense == game.Seen})
		}
	}
	p.Ears(ears)
	p.Overheard(preview.Overheard)
}
