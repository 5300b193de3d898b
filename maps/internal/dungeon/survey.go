package dungeon

// A Survey is what was understood of a map's ground.
type Survey struct {
	// Foreign is whether the map was made for something else.
	Foreign bool
}
