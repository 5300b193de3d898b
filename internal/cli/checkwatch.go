package cli

import (
	"cmp"
	"fmt"
	"strings"

	"unseen/game"
)

const watchLegend = "z sleeper  p patrol\n"

func (f checkedFigure) String() string { return fmt.Sprintf("%s on %v", f.Kind, f.At) }

// facings has such as "[4, 2] W" for each enemy.
func (c checked) facings() (facings []string) {
	for _, f := range c.Figures {
		if f.Side == game.Enemy {
			facings = append(facings, fmt.Sprintf("%v %v", f.At, f.Facing))
		}
	}
	return facings
}

// bounded has such as "orc on [4, 2] for 1 to 2" for each enemy that says which parties meet it.
func (c checked) bounded() (enemies []string) {
	for _, f := range c.Figures {
		if f.MinParty+f.MaxParty > 0 {
			enemies = append(enemies, fmt.Sprintf("%v for %d to %d", f, max(1, f.MinParty), cmp.Or(f.MaxParty, game.MaxParty)))
		}
	}
	return enemies
}

func (c checked) sleepers() (sleepers []string) {
	for _, f := range c.Figures {
		if f.Asleep {
			sleepers = append(sleepers, f.String())
		}
	}
	return sleepers
}

// patrols has such as "orc on [4, 2] walks [4, 2], [9, 2] and round again" for each enemy with one.
func (c checked) patrols() (patrols []string) {
	for _, f := range c.Figures {
		var corners []string
		for _, corner := range f.Patrol {
			corners = append(corners, fmt.Sprint(corner))
		}
		if len(corners) > 0 {
			patrols = append(patrols, fmt.Sprintf("%v walks to %s and round again", f, strings.Join(corners, ", ")))
		}
	}
	return patrols
}
