package dungeon

import (
	"slices"

	"unseen/game"
	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
)

// identify works out whom the map was made for, and sorts its pieces by class.
func (r *reader) identify() map[string][]*tmx.Object {
	pieces := map[string][]*tmx.Object{}
	for _, l := range r.m.Layers {
		for _, o := range l.Objects {
			if class := wording.Fold(o.Class); slices.Contains(AllClasses, class) {
				pieces[class] = append(pieces[class], o)
			}
		}
	}
	ourKind := func(o *tmx.Object) bool {
		_, isHero := r.kind(game.Hero, o.Property("kind"))
		_, isEnemy := r.kind(game.Enemy, o.Property("kind"))
		return isHero || isEnemy
	}
	r.terrain, r.hero = hasTerrain(r.m), len(pieces[Hero]) > 0
	r.ours = r.hero && (r.terrain || slices.ContainsFunc(slices.Concat(pieces[Hero], pieces[Enemy]), ourKind))
	r.quest = r.terrain || r.ours
	for _, class := range PlotClasses {
		if !r.quest {
			delete(pieces, class)
		}
		r.plotted = r.plotted || len(pieces[class]) > 0
	}
	return pieces
}

// readSchema settles which properties and values this map may have.
func (r *reader) readSchema(pieces map[string][]*tmx.Object) {
	r.schema = NewSchema(r.Library)
	if !r.quest {
		r.schema = r.schema.withoutPlot()
		return
	}
	r.limitPlot(pieces)
	r.schema = r.schema.withKeys(r.Library, r.keysOf(pieces[Door]))
}

// passOver notes all that is not a piece, and warns of what only looks like one.
func (r *reader) passOver() {
	for _, l := range r.m.Layers {
		r.ignoreLoose(l.Label(), "layer", l.Properties)
		for _, o := range l.Objects {
			r.passOverObject(o)
		}
		for _, cell := range l.Used {
			if class := wording.Fold(r.m.Tile(cell).Class); r.terrain && slices.Contains(AllClasses, class) {
				r.warn("%s: a tile of class %s is only a picture there; put it on an object layer", l.Label(), class)
			}
		}
	}
}

func (r *reader) passOverObject(o *tmx.Object) {
	class := wording.Fold(o.Class)
	ofPlot := slices.Contains(PlotClasses, class)
	meant := o.Property("kind")+o.Property("say")+o.Property("when") != "" ||
		slices.Contains(AllClasses, wording.Fold(o.Name))
	switch {
	case IsPiece(o) || r.quest && (ofPlot || class == patrolClass && isLine(o)):
	case class != "":
		r.ignoreClass(o)
		if ofPlot && r.hero {
			r.warn("the class %s is ignored, because the map has no terrain property and no kind of this game", class)
		}
	case r.terrain && meant:
		r.warn("%s has no class, so it is not a piece of the game", o.Label())
	case len(o.Properties) > 0:
		r.ignoreLoose(o.Label(), "plain object", o.Properties)
	}
}
