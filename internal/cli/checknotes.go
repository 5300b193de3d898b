package cli

import (
	"fmt"
	"slices"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/wording"
)

// campaignNotes are what an author may not expect of the chapters together, begun by so many heroes.
func campaignNotes(chapters []checked, heroes int) []string {
	notes := unplacedKinds(chapters, "is on no map")
	if len(chapters) == 1 {
		return notes
	}
	return slices.Concat(notes, untrainedHeroes(chapters[0].library), crowdedCaptives(chapters, heroes))
}

// ownKinds are those that a quest adds to the game's.
func ownKinds(library *game.Library) []game.Kind { return library.Kinds[len(assets.Library().Kinds):] }

func unplacedKinds(chapters []checked, verdict string) (notes []string) {
	placed := map[string]bool{}
	for _, chapter := range chapters {
		for _, kind := range chapter.kindsInPlay() {
			placed[kind] = true
		}
	}
	for _, kind := range ownKinds(chapters[0].library) {
		note := fmt.Sprintf("the %s kind %s of data/ %s", kind.Side, wording.Quote(kind.Name), verdict)
		if kind.Side == game.Hero {
			note += ", so it plays only if it is picked for the party"
		}
		if !placed[kind.Name] {
			notes = append(notes, note)
		}
	}
	return notes
}

// kindsInPlay lists those that the map places, or that its Overlord may bring on.
func (c checked) kindsInPlay() []string {
	overlord, _ := c.library.Overlord(c.Overlord)
	kinds := []string{overlord.Minion, overlord.Band, overlord.Raises}
	for _, f := range c.Figures {
		kinds = append(kinds, f.Kind)
	}
	for _, captive := range c.Captives {
		kinds = append(kinds, captive.Kind)
	}
	for _, lair := range c.adventure.Lairs {
		kinds = append(kinds, lair.Kind)
	}
	return kinds
}

func untrainedHeroes(library *game.Library) (notes []string) {
	for _, kind := range ownKinds(library) {
		if kind.Side == game.Hero && len(kind.Training) == 0 {
			notes = append(notes, fmt.Sprintf(`the hero %s has no training to choose from in camp; give its [[kind]] `+
				`a line such as training = ["grit", "stride"], as in "unseen data ranger"`, wording.Quote(kind.Name)))
		}
	}
	return notes
}

// crowdedCaptives speaks of those who would find the party full, if every captive before them were freed.
func crowdedCaptives(chapters []checked, heroes int) (notes []string) {
	for i, chapter := range chapters[:len(chapters)-1] {
		for _, captive := range chapter.Captives {
			if heroes >= game.MaxParty {
				notes = append(notes, fmt.Sprintf("chapter %d's captive on %v stays for the next only if the party "+
					"has fewer than %d heroes, and by then it may have %[3]d; give the first map fewer start squares",
					i+1, captive.At, game.MaxParty))
			}
			heroes++
		}
	}
	return notes
}
