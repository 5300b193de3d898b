package tokens

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"unseen/board"
	"unseen/game"
)

// A link is an arrow from a cause to what it leads to. One with no length is only a note on a square.
type link struct {
	from, to board.Square
	words    string
	colour   color.NRGBA
	dashed   bool
}

// mostLinks is far more than a picture can show.
const mostLinks = 2000

var (
	causeColour = color.NRGBA{0xff, 0xff, 0xff, 0xff}
	openColour  = color.NRGBA{0x8f, 0xe4, 0xff, 0xff}
	spawnColour = color.NRGBA{0xff, 0x8a, 0x70, 0xff}
	watchColour = color.NRGBA{0xb8, 0xff, 0x9a, 0xff}
	keyColour   = color.NRGBA{0xff, 0xe0, 0x70, 0xff}
)

type linker struct {
	game.Adventure
	links []link
	doors map[string][]board.Square // by their keys
}

// linksOf is what leads to what in an adventure, and what the enemies of a skirmish are doing.
func linksOf(a game.Adventure) []link {
	l := &linker{Adventure: a, doors: map[string][]board.Square{}}
	for _, door := range a.Doors {
		if door.Key != "" {
			l.doors[door.Key] = append(l.doors[door.Key], door.Squares[0])
		}
	}
	for i, t := range a.Triggers {
		at := a.Where(game.Piece{Class: game.TriggerPiece, Index: i})
		l.causes(t, at)
		l.effects(t, at)
	}
	for _, chest := range a.Chests {
		l.key(chest.At, chest.Item)
	}
	if a.AI == game.SkirmishAI {
		for _, enemy := range a.Enemies {
			l.routine(enemy)
		}
	}
	return l.links
}

func (l *linker) add(one link) {
	if len(l.links) < mostLinks {
		l.links = append(l.links, one)
	}
}

func (l *linker) causes(t game.Trigger, at board.Square) {
	cause := func(from board.Square) {
		l.add(link{from: from, to: at, words: string(t.When), colour: causeColour, dashed: true})
	}
	if t.Of.Class != "" && l.Where(t.Of) != at {
		cause(l.Where(t.Of))
	}
	for _, door := range l.Doors {
		if t.When == game.OnAlarm && door.Alarm {
			cause(door.Squares[0])
		}
	}
}

func (l *linker) effects(t game.Trigger, at board.Square) {
	if t.Open.Class != "" {
		l.add(link{from: at, to: l.Where(t.Open), words: "open", colour: openColour})
	}
	words := "spawn " + t.Spawn
	for _, enemy := range l.Enemies {
		if t.Spawn != "" && enemy.Group == t.Spawn {
			l.add(link{from: at, to: enemy.At, words: words, colour: spawnColour})
			words = ""
		}
	}
	l.key(at, t.Give)
	if words := l.note(t); words != "" {
		l.add(link{from: at, to: at, words: words, colour: causeColour})
	}
}

func (l *linker) key(from board.Square, name string) {
	for _, door := range l.doors[name][:min(len(l.doors[name]), mostLinks-len(l.links))] {
		l.add(link{from: from, to: door, words: name, colour: keyColour})
	}
}

// routine marks a sleeper, points the way that any other looks, and follows a patrol from corner to corner.
func (l *linker) routine(enemy game.Placement) {
	if enemy.Asleep {
		l.add(link{from: enemy.At, to: enemy.At, words: "asleep", colour: watchColour})
	} else {
		ahead, across := enemy.Facing.Ahead(), enemy.Width-1
		front := enemy.At.Plus(board.Square{X: max(0, ahead.X) * across, Y: max(0, ahead.Y) * across})
		l.add(link{from: front, to: front.Plus(ahead).Plus(ahead), colour: watchColour})
	}
	if len(enemy.Patrol) == 0 {
		return
	}
	from, words := enemy.At, "patrol"
	for _, corner := range slices.Concat(enemy.Patrol, enemy.Patrol[:1]) {
		if corner != from {
			l.add(link{from: from, to: corner, words: words, colour: watchColour, dashed: true})
			from, words = corner, ""
		}
	}
}

// note is what no arrow shows of a trigger.
func (l *linker) note(t game.Trigger) string {
	var parts []string
	add := func(applies bool, words string) {
		if applies {
			parts = append(parts, words)
		}
	}
	add(t.When == game.OnRound, fmt.Sprint("round ", t.Round))
	add(t.Say != "", "say")
	add(t.Give != "" && l.doors[t.Give] == nil, "give "+t.Give)
	add(t.Timer != 0, fmt.Sprintf("timer %+d", t.Timer))
	add(t.Win, "win")
	add(t.Lose, "lose")
	add(t.Repeat, "repeat")
	return strings.Join(parts, ", ")
}
