package maps_test

import (
	"fmt"
	"log"
	"os"

	"unseen/maps"
)

func Example() {
	dir, err := os.MkdirTemp("", "dungeon")
	if err == nil {
		defer os.RemoveAll(dir)
		err = maps.New(dir)
	}
	if err != nil {
		log.Panic(err)
	}
	m, err := maps.Open(dir)
	if err != nil {
		log.Panic(err)
	}
	adventure, _, err := m.Adventure(maps.Options{})
	if err != nil {
		log.Panic(err)
	}
	fmt.Println(adventure.Title, "has the goal", adventure.Goal)
	fmt.Println(adventure.Grid.Rows()[4])
	// Output:
	// The Toll House has the goal boss
	// #.......+..........###
}
