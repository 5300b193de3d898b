package game

import (
	"slices"

	"unseen/board"
)

// ears lists the enemies in view that notice the hero in some of a turn's endings.
func (t foreseen) ears(endings []ending) []Ear {
	var ears []Ear
	for known := range t.known.enemies {
		may, ear := false, Ear{Enemy: known.ID, Sure: true}
		for _, e := range endings {
			enemy, hero := e.after.figure(known.ID), e.after.figure(t.hero)
			if !enemy.Standing() || !hero.Standing() && hero.Fate != Exited {
				continue
			}
			notices := hero.Standing() && e.after.notices(enemy, hero) || slices.Contains(e.rousedBy(t.hero), enemy.ID)
			may, ear.Sure = may || notices, ear.Sure && notices
			ear.Finds = ear.Finds || notices && enemy.Alert
		}
		if may {
			ears = append(ears, ear)
		}
	}
	return ears
}

// rousedBy lists the enemies that made out a hero or, with Nobody, a stone.
func (e ending) rousedBy(hero FigureID) (enemies []FigureID) {
	for _, event := range e.events {
		if roused, ok := event.(Roused); ok && roused.Hero == hero {
			enemies = append(enemies, roused.Figure)
		}
	}
	return enemies
}

// lured leaves out those that find the thrower.
func (e ending) lured() []FigureID {
	return slices.DeleteFunc(e.rousedBy(Nobody), func(id FigureID) bool { return e.after.figure(id).Alert })
}

// walked lists the squares on to which a figure stepped.
func (e ending) walked(id FigureID) (squares []board.Square) {
	for _, event := range e.events {
		if moved, ok := event.(Moved); ok && moved.Figure == id {
			squares = append(squares, moved.Path[1:]...)
		}
	}
	return squares
}

// overheard lists the Marks within earshot of the hero's steps, or of the noise with which its turn ends.
func (t foreseen) overheard(e ending, radius int) (squares []board.Square) {
	for _, mark := range t.known.now.Skirmish.Marks {
		hearsStep := func(at board.Square) bool {
			radius := t.known.RadiusOf(new(e.hero.Placed(at, e.hero.Facing)), e.hero.Did&moved)
			return hearing(radius, at.Base(), mark.Base()) == Heard
		}
		if hearing(radius, e.hero.Base(), mark.Base()) == Heard || slices.ContainsFunc(e.walked(t.hero), hearsStep) {
			squares = append(squares, mark)
		}
	}
	return squares
}
