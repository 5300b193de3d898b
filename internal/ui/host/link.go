package host

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"unseen/game"
)

// Link is the game that a page's address names. With no Adventure it names none.
type Link struct {
	Adventure string
	AI        game.AI // "" for the adventure's
	Seed      uint64  // random unless given
}

// parseLink ignores other parameters, since sites add their own to links that they pass on.
func parseLink(query string) (Link, error) {
	values, _ := url.ParseQuery(strings.ToLower(query)) // it keeps every pair that it can read
	get := func(name string) string { return strings.TrimSpace(values.Get(name)) }
	link := Link{Adventure: get("adventure"), AI: game.AI(get("ai")), Seed: uint64(rand.Uint32())}
	if link.AI != "" && !slices.Contains(link.AI.Values(), link.AI) {
		return Link{}, fmt.Errorf("the link's ai is %.40q, but must be overlord or skirmish", link.AI)
	}
	if seed := get("seed"); seed != "" {
		var err error
		if link.Seed, err = strconv.ParseUint(seed, 10, 64); err != nil {
			return Link{}, fmt.Errorf("the link's seed is %.40q, but must be a whole number from 0 to 18446744073709551615", seed)
		}
	}
	if link.Adventure == "" && (link.AI != "" || get("seed") != "") {
		return Link{}, errors.New("the link gives an ai or a seed, but names no adventure")
	}
	return link, nil
}
