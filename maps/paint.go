package maps

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/maps/internal/paint"
	"unseen/maps/internal/project"
)

// Paint draws an adventure's grid, heroes and enemies as a map, with the game's own tilesets.
func Paint(a game.Adventure) (*Map, error) {
	tmx, err := planOf(a).TMX()
	if err != nil {
		return nil, err
	}
	return openPainted(tmx)
}

// openPainted opens a map that refers to the game's tilesets.
func openPainted(tmx []byte) (*Map, error) {
	const name = "assets/" + generatedName // beside the tilesets
	tree := maps.Clone(repository())
	tree[name] = &fstest.MapFile{Data: tmx}
	return OpenFS(tree, name)
}

// Project is a zip of what New writes, with what Paint draws as its dungeon.
func Project(a game.Adventure) ([]byte, error) {
	files, err := project.Starter(assets.Library())
	if err != nil {
		return nil, err
	}
	files[generatedName], err = planOf(a).TMX()
	if err != nil {
		return nil, err
	}
	return project.Zip(files)
}

// ground has the letters of a plan for those of a grid. Cover is a crate.
var ground = strings.NewReplacer(string(board.Door), string(paint.Floor), string(board.Exit), string(paint.Floor),
	string(board.Bones), string(paint.Floor), string(board.Pit), string(paint.Pit), string(board.Cover), "c")

func planOf(a game.Adventure) paint.Plan {
	plan := paint.Plan{Theme: paint.Crypt, Seed: 1, Properties: properties(map[string]string{
		"title": a.Title, "ai": string(a.AI), "overlord": a.Overlord, "goal": string(a.Goal),
		"commands": unlessZero(a.Commands), "timer": strconv.Itoa(a.Timer), "bands": strconv.Itoa(a.Bands),
	})}
	for _, row := range a.Grid.Rows() {
		plan.Rows = append(plan.Rows, ground.Replace(row))
	}
	props := map[board.Terrain]string{board.Door: "door", board.Exit: "exit", board.Bones: "bones"}
	for _, terrain := range slices.Sorted(maps.Keys(props)) {
		for _, at := range a.Grid.Find(terrain) {
			plan.Pieces = append(plan.Pieces, paint.Piece{Sprite: props[terrain], Area: areaOf(at, 1)})
		}
	}
	for _, start := range a.Starts {
		plan.Pieces = append(plan.Pieces, heroPiece(start))
	}
	for _, enemy := range a.Enemies {
		plan.Pieces = append(plan.Pieces, enemyPiece(enemy))
	}
	return plan
}

func areaOf(at board.Square, side int) image.Rectangle {
	return image.Rect(at.X, at.Y, at.X+side, at.Y+side)
}

func unlessZero[T comparable](value T) string {
	if value == *new(T) {
		return ""
	}
	return fmt.Sprint(value)
}

// properties lists those that have a value.
func properties(values map[string]string) (list []paint.Property) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if values[name] != "" {
			list = append(list, paint.Property{Name: name, Value: values[name]})
		}
	}
	return list
}

func heroPiece(start game.Start) paint.Piece {
	const topLevel = 10
	piece := paint.Piece{Sprite: "start", Area: areaOf(start.At, 1), Properties: properties(map[string]string{
		"facing": start.Facing.String(), "level": unlessZero(min(start.Level,
			topLevel)), "quest": unlessZero(start.Quest),
	})}
	if kind, _ := assets.Library().Kind(start.Kind); kind.Side == game.Hero {
		piece.Sprite = kind.Name
	}
	return piece
}

// enemyPiece has the stats in which an enemy differs from its kind or, with none, all of them.
func enemyPiece(e game.Placement) paint.Piece {
	piece := paint.Piece{Sprite: "stranger", Area: areaOf(e.At, e.Width), Name: e.Name}
	values := statsOf(e.Stats)
	if kind, _ := assets.Library().Kind(e.Kind); kind.Side == game.Enemy {
		piece.Sprite = kind.Name
		usual := statsOf(kind.Stats)
		maps.DeleteFunc(values, func(name, value string) bool { return usual[name] == value })
	} else {
		values["kind"] = "stranger"
	}
	values["facing"], values["hunted"] = e.Facing.String(), unlessZero(e.Hunted)
	piece.Properties = properties(values)
	return piece
}

// statsOf is an enemy's stats as a map's properties spell them.
func statsOf(stats game.Stats) map[string]string {
	values := map[string]string{"shoot": "0", "spell": "0", "injured_at": "0",
		"boss": "false", "skeletal": "false", "feeble": "false"}
	var fields map[string]json.RawMessage
	text, _ := json.Marshal(stats) // they are plain values
	_ = json.Unmarshal(text, &fields)
	for name, value := range fields {
		values[name] = strings.Trim(string(value), `"`)
	}
	values["spells"] = cmp.Or(strings.Join(stats.Spells, ", "), "none")
	delete(values, "feat")
	delete(values, "stealth")
	return values
}
