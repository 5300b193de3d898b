package book

import (
	"fmt"
	"strings"

	"unseen/game"
	"unseen/internal/ui/table/words"
)

var characters = map[game.Character]string{
	game.Warrior:  "It follows the Overlord's card to the letter.",
	game.Cowardly: "It prefers a wounded hero (+3 threat), and most of all the worst wounded (+3 more).",
	game.Cunning:  "It goes for the Quest hero (+6 threat).",
	game.Brutal:   "It ignores the order and attacks the nearest hero, before anyone else gets a command.",
	game.Undead:   "The dead keep step. Of those given a command, take the one farthest from the heroes: any others just as far away act too, for free.",
}

var roles = map[game.Role]string{
	game.RoleShooter: "It shoots while its nerve holds, and aims if it need not move. Then it supports, closes in, backs away, and last of all fights.",
	game.RoleSupport: "It helps its friends while its nerve holds. Then it shoots, fights, closes in, and last of all backs away.",
	game.RoleMelee:   "It charges the nearest hero it notices while its nerve holds. Then it picks on the weakest, supports, shoots, and last of all backs away.",
}

// stat is a number on a figure's card.
type stat struct {
	icon, name string
	value      int
}

func statsOf(k game.Kind) []stat {
	stats := []stat{{"icon-move", "Move", k.Move}, {"icon-fight", "Fight", k.Fight}, {"icon-armour", "Armour", k.Armour},
		{"icon-heart", "Health", k.Health}, {"icon-brace", "Toughness", k.Toughness}}
	add := func(applies bool, s stat) {
		if applies {
			stats = append(stats, s)
		}
	}
	add(k.Shoot > 0, stat{"icon-shoot", "Shoot", k.Shoot})
	add(k.Spell > 0, stat{"icon-spell", "Spell", k.Spell})
	add(k.Shoot+k.Spell > 0, stat{"icon-eye", "Range", k.Range})
	add(k.InjuredAt > 0, stat{"icon-skull", "Injured at", k.InjuredAt})
	add(k.Stealth > 0, stat{"icon-ear", "Stealth", k.Stealth})
	add(k.Side == game.Enemy, stat{"icon-star", "Level", k.Level})
	return stats
}

// traitsOf says in plain words how a kind plays.
func traitsOf(library *game.Library, k game.Kind) []point {
	var traits []point
	add := func(applies bool, heading, text string) {
		if applies {
			traits = append(traits, point{heading, text})
		}
	}
	enemy := k.Side == game.Enemy
	add(k.Feat != "", "Feat: "+k.Feat.Title(), k.Feat.About())
	add(enemy, "Under the Overlord: "+string(k.Character), characters[k.Character])
	add(enemy, "In a skirmish: "+string(k.Role), roles[k.Role])
	add(!k.Intelligent, "Unintelligent", "It opens no doors, and keeps to its first choice until its nerve is down to half the opposition.")
	add(k.Feeble, "Feeble", "It may roll a single die, hits only on a 5 or a 6, "+
		"and gets a free strike only at a pinned hero.")
	add(k.Skeletal, "Skeletal", "Felled with no hit to spare, it leaves a pile of bones.")
	add(k.Width > 1, "Large", fmt.Sprintf("It covers %d × %d squares, and outnumbers by itself any smaller figure that it engages.", k.Width, k.Width))
	add(k.Aloof, "As a boss: aloof", "It attacks from as far off as it can, and joins no Gang Up or Pin.")
	add(k.Signature.Every > 0, "As a boss: "+k.Signature.Title, words.Signature(k.Signature))
	add(k.SecondPhase.At > 0, "As a boss: second phase", words.SecondPhase(k.SecondPhase))
	add(k.Alone != game.Boost{}, "With no companion", words.Gains(k.Alone))
	for _, name := range k.Spells {
		spell, _ := library.Spell(name)
		if spell.Recharge > 0 {
			spell.About += fmt.Sprintf(" It recharges for %d rounds.", spell.Recharge)
		}
		add(true, "Spell: "+spell.Title, spell.About)
	}
	for _, name := range k.Abilities {
		ability, _ := library.Ability(name)
		add(true, "Ability, chosen in camp: "+ability.Title, words.Ability(ability))
	}
	var training []string
	for _, name := range k.Training {
		item, _ := library.Item(name)
		training = append(training, item.Title)
	}
	add(len(training) > 0, "Can learn in the campaign", strings.Join(training, ", ")+".")
	return traits
}

// itemsOf says what each piece of gear and each supply does.
func itemsOf(library *game.Library) (items []point) {
	for _, item := range library.Items {
		switch {
		case item.Effect != "":
			items = append(items, point{item.Title, item.About + " An action uses it up."})
		case !item.Training:
			items = append(items, point{item.Title, item.About})
		}
	}
	return items
}
