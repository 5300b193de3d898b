package generate

import (
	"unseen/game"
	"unseen/maps/internal/paint"
)

// A faction is a part of the bestiary, with the sort of place that it lives in.
type faction struct {
	name, overlord string
	rabble         string // the kind that fills its rooms and its bands
	theme          paint.Theme
	// These are letters of a paint.Plan.
	columns, rows, clutter, centrepieces, ornaments string
	beside                                          byte // a centrepiece

	epithets, places, masters []string
	rumour                    string
}

var factions = []faction{{
	name: "barrow", overlord: "necromancer", rabble: "rattler", theme: paint.Crypt,
	columns: "PPS", rows: "s", clutter: "nnrsi", centrepieces: "aS", ornaments: "fS", beside: 'i',
	epithets: []string{"Silent", "Sunken", "Forgotten", "Weeping", "Hollow", "Ashen", "Nameless", "Cold"},
	places:   []string{"Barrow", "Catacombs", "Ossuary", "Tomb", "Vaults", "Undercroft"},
	masters:  []string{"Ysolde the Pale", "Brother Mould", "Carrow the Unburied", "The Grey Abbess", "Old Tallow"},
	rumour:   "No map shows these tombs, and their dead do not lie still.",
}, {
	name: "warband", overlord: "warlord", rabble: "goblin", theme: paint.Warren,
	columns: "MMT", rows: "tc", clutter: `bkcM""`, centrepieces: "uT", ornaments: "Tf", beside: '"',
	epithets: []string{"Howling", "Smoky", "Gnawed", "Red", "Stolen", "Crooked", "Reeking", "Deep"},
	places:   []string{"Warren", "Den", "Diggings", "Caves", "Hold", "Burrows"},
	masters:  []string{"Skarn Two-Axes", "Mother Gristle", "Ulg the Loud", "Brakka Redtooth", "Thrum the Greedy"},
	rumour:   "No map shows these tunnels, but every raid leads back to them.",
}, {
	name: "laboratory", overlord: "warlord", rabble: "homunculus", theme: paint.Laboratory,
	columns: "VVO", rows: "wc", clutter: "BBbcwO", centrepieces: "Vu", ornaments: "VO", beside: ':',
	epithets: []string{"Sealed", "Ticking", "Fuming", "Abandoned", "Green", "Leaking", "Secret", "Cracked"},
	places:   []string{"Works", "Stillrooms", "Laboratory", "Cisterns", "Workshop", "Hatchery"},
	masters:  []string{"Doctor Verdigris", "Madam Retort", "The Ninth Copy", "Provost Sallow", "Mistress Tincture"},
	rumour:   "No map shows these works, yet the pipes are still warm.",
}}

var goals = []game.Goal{game.GoalBoss, game.GoalBoss, game.GoalQuest, game.GoalExit}

// quests tell the goal, given the master's name.
var quests = map[game.Goal]string{
	game.GoalBoss:  "%s rules here, and must fall.",
	game.GoalQuest: "%s keeps a relic in the farthest hall. Carry it to the stairs.",
	game.GoalExit:  "The way in has fallen shut. %s holds the only stairs, and everyone must reach them.",
}
