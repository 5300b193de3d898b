package play

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"unseen/assets"
	"unseen/game"
	"unseen/maps"
)

// campAfterBarrow is a berserker, who has just looted a mail shirt, in the first camp of the campaign.
func campAfterBarrow(t *testing.T, rules game.RuleSet, berserker game.Member) Campaign {
	t.Helper()
	c := NewCampaign([]string{"barrow", "bridge"}, game.Setup{Rules: rules})
	berserker.Kind = "berserker"
	c.Party = []game.Member{berserker}
	camped, err := c.Camp(winByLooting(t, c))
	if err != nil {
		t.Fatal(err)
	}
	return camped
}

var fullPack = []string{"grit", "healing-potion", "runed-blade", "healing-potion", "felt-cloak"}

func TestWhatAHeroCannotCarryWaitsInTheBaggage(t *testing.T) {
	c := campAfterBarrow(t, game.Standard, game.Member{Level: 2, Items: fullPack})
	if !slices.Equal(c.Party[0].Items, fullPack) || !slices.Equal(c.Baggage, []string{"mail-shirt"}) {
		t.Errorf("the hero has %v, and the baggage %v", c.Party[0].Items, c.Baggage)
	}
}

func TestAClassicCampHasNoLimitPrizeOrAbility(t *testing.T) {
	c := campAfterBarrow(t, game.Classic, game.Member{Level: 2, Items: fullPack})
	c, err := c.Provision(assets.Library())
	want := []game.Member{{Kind: "berserker", Level: 3, Items: append(slices.Clone(fullPack), "mail-shirt", "stride")}}
	if err != nil || !reflect.DeepEqual(c.Party, want) || c.Baggage != nil {
		t.Errorf("it left as %+v, %v", c, err)
	}
}

func TestTradingKeepsEveryItemAndSaysWhyNot(t *testing.T) {
	library := assets.Library()
	c := campAfterBarrow(t, game.Standard, game.Member{Level: 2, Items: fullPack})
	c.Party = append(c.Party, game.Member{Kind: "mage", Level: 2, Items: []string{"felt-cloak", "hawk-charm"}})
	for _, r := range []struct {
		item     string
		from, to Holder
		refusal  string
	}{
		{"mail-shirt", Baggage, 0, "no more than 4"},
		{"felt-cloak", 0, 1, "has one already"},
		{"hawk-charm", 1, 0, "no use"},
		{"grit", 0, 1, "cannot be handed over"},
		{"mail-shirt", 1, Baggage, "cannot be handed over"},
	} {
		if _, err := c.Give(library, r.item, r.from, r.to); err == nil || !strings.Contains(err.Error(), r.refusal) {
			t.Errorf("giving %s: got %v, want %q", r.item, err, r.refusal)
		}
	}
	traded, _ := c.Give(library, "healing-potion", 0, 1)
	traded, _ = traded.Give(library, "mail-shirt", Baggage, 0)
	got := [][]string{traded.Party[0].Items, traded.Party[1].Items, traded.Baggage}
	want := [][]string{{"grit", "runed-blade", "healing-potion", "felt-cloak", "mail-shirt"},
		{"felt-cloak", "hawk-charm", "healing-potion"}, {}}
	if !reflect.DeepEqual(got, want) || !slices.Equal(c.Party[0].Items, fullPack) {
		t.Errorf("trading gave %v, and left the campaign before with %v", got, c.Party[0].Items)
	}
}

func TestThePartyTakesOnePrizeAndMayChangeItsMind(t *testing.T) {
	library := assets.Library()
	c, _ := campAfterBarrow(t, game.Standard, game.Member{}).Pick(library, 0, "grit")
	if _, err := c.Onward(library); err == nil {
		t.Error("the party left without its prize")
	}
	if _, err := c.Claim(library, "ember-heart"); err == nil {
		t.Error("the party took a later chapter's prize")
	}
	c, _ = c.Claim(library, "mirrored-helm")
	c, _ = c.Give(library, "mirrored-helm", 0, Baggage)
	c, _ = c.Claim(library, "eelskin-belt")
	c, _ = c.Prepare(library, 0, "pounce")
	c, err := c.Onward(library)
	if err != nil || len(c.Baggage) > 0 {
		t.Fatalf("it left with the baggage %v, and %v", c.Baggage, err)
	}
	hero := winByLooting(t, c).Party()[0]
	if !slices.Equal(hero.Perks, []game.Perk{game.Slippery}) ||
		!slices.Equal(hero.Abilities, []game.Learnt{{Name: "pounce"}}) {
		t.Errorf("the hero went on with %v and %v", hero.Perks, hero.Abilities)
	}
}

func TestAVeteranTakesTheTwoAbilitiesChosenLast(t *testing.T) {
	library := assets.Library()
	c := campAfterBarrow(t, game.Standard, game.Member{Level: SecondAbilityLevel - 1, Abilities: []string{"pounce"}})
	if got := c.Party[0].Abilities; !slices.Equal(got, []string{"pounce", "barge"}) {
		t.Errorf("it came to camp with %v", got)
	}
	c, _ = c.Prepare(library, 0, "skull-ringer")
	_, err := c.Prepare(library, 0, "gust")
	if err == nil || !slices.Equal(c.Party[0].Abilities, []string{"barge", "skull-ringer"}) {
		t.Errorf("it has %v, and a mage's ability gave %v", c.Party[0].Abilities, err)
	}
}

func TestTheCampaignOffersEveryItemThatChangesARuleAndTellsEachChapter(t *testing.T) {
	tale, _ := maps.BuiltinCampaign()
	var offered []string
	for i, chapter := range tale.Chapters {
		offered = append(offered, chapter.Prizes...)
		if i > 0 && chapter.Story == "" || i < len(tale.Chapters)-1 && chapter.After == "" {
			t.Errorf("%s lacks its story", chapter.Map)
		}
	}
	for _, item := range assets.Library().Items {
		if item.Prized() != slices.Contains(offered, item.Name) {
			t.Errorf("%s is on offer: %v", item.Name, !item.Prized())
		}
	}
}

func TestAPrizeGoesToTheHolderThatIsNamedOrNowhere(t *testing.T) {
	library := assets.Library()
	c := campAfterBarrow(t, game.Standard, game.Member{Level: 2, Items: fullPack})
	if refused, err := c.ClaimFor(library, "eelskin-belt", 0); err == nil || refused.Prize != "" {
		t.Errorf("a full pack took the prize %q", refused.Prize)
	}
	c, _ = c.ClaimFor(library, "eelskin-belt", Baggage)
	c, err := c.ClaimFor(library, "mirrored-helm", Baggage)
	if err != nil || !slices.Equal(c.Baggage, []string{"mail-shirt", "mirrored-helm"}) {
		t.Errorf("the baggage has %v: %v", c.Baggage, err)
	}
}

func TestAMusterHasTheGearAndThePick(t *testing.T) {
	library := assets.Library()
	c, _ := campAfterBarrow(t, game.Classic, game.Member{Level: 1}).Pick(library, 0, "stride")
	party, err := c.Muster(library)
	if err != nil {
		t.Fatal(err)
	}
	onward, _ := c.Onward(library)
	plain, _ := library.Kind("berserker")
	if got, want := party[0].Stats, winByLooting(t, onward).Party()[0].Stats; !reflect.DeepEqual(got, want) ||
		got.Move != plain.Move+1 {
		t.Errorf("the muster has %+v, and the adventure %+v", got, want)
	}
}
