package host

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"unseen/game"
)

// Link is the game that a page's address names. With no Adventure or Quest it names none.
type Link struct {
	Adventure string
	AI        game.AI      // "" for the adventure's
	Rules     game.RuleSet // "" for the standard ones
	Seed      uint64       // random unless given
	Quest     string       // the path of a pack on the site
}

var (
	// separator is what comes between parameters, even in a link that mail or a forum has escaped again.
	separator = regexp.MustCompile(`(?i)&(?:amp(?:;|%3b))*|[;?]`)
	// ours starts a parameter of the game's, with or without the = that should follow.
	ours = regexp.MustCompile(`^(adventure|quest|ai|rules|seed)(?:$|[^a-z_.-]+)`)
)

// parameters is the game's own parameters. It ignores others, since sites add theirs to links that
// they pass on.
func parameters(query string) (map[string]string, error) {
	values := map[string]string{}
	for _, pair := range separator.Split(query, -1) {
		if unescaped, err := url.QueryUnescape(pair); err == nil {
			pair = unescaped // and if not, the value is refused as it was typed
		}
		name, value, hasValue := strings.Cut(strings.TrimSpace(pair), "=")
		name, value = strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(value)
		if name != "quest" { // a path keeps its letter case
			value = strings.ToLower(value)
		}
		match := ours.FindStringSubmatch(name)
		switch {
		case match == nil || hasValue && (value == "" || name != match[1]):
		case !hasValue && name != match[1]:
			return nil, fmt.Errorf("the link has %.40q, but needs %s= and then its value", pair, match[1])
		case values[name] != "" && values[name] != value:
			return nil, fmt.Errorf("the link gives %s twice, as %.40q and as %.40q", name, values[name], value)
		default:
			values[name] = value
		}
	}
	return values, nil
}

func parseLink(query string) (Link, error) {
	values, err := parameters(query)
	if err != nil {
		return Link{}, err
	}
	link := Link{Adventure: values["adventure"], AI: game.AI(values["ai"]), Rules: game.RuleSet(values["rules"]),
		Quest: values["quest"], Seed: uint64(rand.Uint32())}
	if link.AI != "" && !slices.Contains(link.AI.Values(), link.AI) {
		return Link{}, fmt.Errorf("the link's ai is %.40q, but must be overlord or skirmish", link.AI)
	}
	if link.Rules != "" && !slices.Contains(link.Rules.Values(), link.Rules) {
		return Link{}, fmt.Errorf("the link's rules is %.40q, but must be standard or classic", link.Rules)
	}
	seed := values["seed"]
	if seed != "" {
		link.Seed, err = strconv.ParseUint(seed, 10, 64)
	}
	if err != nil {
		return Link{}, fmt.Errorf("the link's seed is %.40q, but must be a whole number from 0 to %d",
			seed, uint64(1<<64-1))
	}
	if link.Adventure != "" && link.Quest != "" {
		return Link{}, errors.New("the link gives both an adventure and a quest, but can open only one")
	}
	if link.Adventure+link.Quest == "" && (link.AI != "" || link.Rules != "" || seed != "") {
		return Link{}, errors.New("the link gives an ai, rules or a seed, but names no adventure")
	}
	return link, nil
}

// A SiteQuest is a pack that the site was built with.
type SiteQuest struct {
	Path, Title, Intro string
	Chapters           int
}

// elsewhere matches an address that a browser might take for another site's: one with a scheme or a host,
// or with a character that it reads as a slash or leaves out.
var elsewhere = regexp.MustCompile(`^\s*(?:[^/]*:|//)|[\\\pC]`)

// onSite refuses all but a path.
func onSite(path string) error {
	if elsewhere.MatchString(path) {
		return fmt.Errorf("the link's quest is %.80q, but must be a path on this site, such as quests/crypt.zip; "+
			"download a quest from elsewhere yourself, and drop it on this page", path)
	}
	return nil
}
