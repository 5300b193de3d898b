// Package generate plans Uncharted dungeons. It uses integers and one named
// generator only, so a seed gives the same dungeon on every platform.
package generate

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strconv"

	"unseen/game"
	"unseen/maps/internal/paint"
)

// MaxLevel is the highest level of heroes that a dungeon can be stocked for.
const MaxLevel = 10

// Plan is the dungeon of a seed, stocked from the library for heroes of a level.
// The level changes the enemies, but not the rooms.
func Plan(library *game.Library, seed uint64, level int) (paint.Plan, error) {
	if level < 1 || level > MaxLevel {
		return paint.Plan{}, fmt.Errorf("the level is %d, but must be from 1 to %d", level, MaxLevel)
	}
	roll := dice{rand.NewPCG(seed, 0x756e7365656e)}
	d := dig(roll)
	d.faction, d.goal = pick(roll, factions), pick(roll, goals)
	title := fmt.Sprintf("The %s %s", pick(roll, d.faction.epithets), pick(roll, d.faction.places))
	master := pick(roll, d.faction.masters)
	d.hangDoors()
	d.seatHeroes()
	d.placeGoal()
	for _, r := range d.rooms {
		d.furnish(r)
	}
	d.hideChests(library)
	d.stock(library, level, master)
	d.giveRoutines(library)

	plan := d.crop()
	plan.Theme, plan.Seed = d.faction.theme, seed
	plan.Properties = []paint.Property{
		{Name: "title", Value: title},
		{Name: "intro", Value: d.faction.rumour + " " + fmt.Sprintf(quests[d.goal], master) +
			" Each room that you find buys three more rounds."},
		{Name: "goal", Value: string(d.goal)},
		{Name: "overlord", Value: d.faction.overlord},
		{Name: "level", Value: strconv.Itoa(level)},
		{Name: "bands", Value: "2"},
		{Name: "uncharted", Value: "true"},
	}
	return plan, nil
}

// A dungeon is a plan in the making, on a field larger than it will need.
type dungeon struct {
	dice
	letters [fieldHeight][fieldWidth]byte
	// kept marks the squares on which nothing more may be put.
	kept    [fieldHeight][fieldWidth]bool
	rooms   []*room // the entrance first
	hall    *room   // where the final encounter is
	links   []link
	pieces  []paint.Piece
	rugs    []image.Rectangle
	faction faction
	goal    game.Goal
}

func (d *dungeon) at(p image.Point) byte { return d.letters[p.Y][p.X] }

func (d *dungeon) keep(area image.Rectangle) {
	for p := range paint.Squares(area) {
		d.kept[p.Y][p.X] = true
	}
}

func (d *dungeon) put(sprite string, area image.Rectangle, properties ...paint.Property) *paint.Piece {
	d.keep(area)
	d.pieces = append(d.pieces, paint.Piece{Sprite: sprite, Area: area, Properties: properties})
	return &d.pieces[len(d.pieces)-1]
}

// crop cuts the field down to the rooms and their walls.
func (d *dungeon) crop() paint.Plan {
	for _, piece := range d.pieces {
		if at := piece.Area.Min; d.at(at) == standIn {
			d.letters[at.Y][at.X] = paint.Floor
		}
	}
	used := d.extent().Inset(-1)
	plan := paint.Plan{Pieces: d.pieces, Rugs: d.rugs}
	for y := used.Min.Y; y < used.Max.Y; y++ {
		plan.Rows = append(plan.Rows, string(d.letters[y][used.Min.X:used.Max.X]))
	}
	for i := range plan.Pieces {
		piece := &plan.Pieces[i]
		piece.Area = piece.Area.Sub(used.Min)
		for j, corner := range piece.Patrol {
			piece.Patrol[j] = corner.Sub(used.Min)
		}
	}
	for i := range plan.Rugs {
		plan.Rugs[i] = plan.Rugs[i].Sub(used.Min)
	}
	return plan
}

func (d *dungeon) extent() (all image.Rectangle) {
	for _, r := range d.rooms {
		all = all.Union(r.box)
	}
	return all
}

func block(at image.Point, side int) image.Rectangle {
	return image.Rect(at.X, at.Y, at.X+side, at.Y+side)
}

type dice struct{ source *rand.PCG }

func (d dice) below(n int) int           { return int(d.source.Uint64() % uint64(n)) }
func (d dice) between(low, high int) int { return low + d.below(high-low+1) }
func (d dice) oneIn(n int) bool          { return d.below(n) == 0 }

func pick[T any](d dice, from []T) T { return from[d.below(len(from))] }
