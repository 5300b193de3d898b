package save_test

import (
	"testing"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/save"
)

func TestAForkOfACampaignsAdventureIsSavedAsAGameOfItsOwn(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	offer, err := play.Find("campaign", game.Setup{})
	check(err)
	session, err := offer.Begin(game.Setup{Seed: 2})
	check(err)
	for range 12 {
		_, err = session.Game.Play(<-session.Game.Think())
		check(err)
	}
	fork, err := session.Fork(7)
	check(err)
	data, err := save.Encode(fork)
	check(err)
	file, err := save.Decode(data)
	check(err)
	_, err = file.Game.Recall(0) // which plays its log again
	check(err)
	if read := file.Session; read.Campaign != nil || len(read.Game.Log()) != 7 || read.Name != session.Name {
		t.Errorf("it opens as %q with %d entries, in the campaign %v", read.Name, len(read.Game.Log()), read.Campaign)
	}
}
