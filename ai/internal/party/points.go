package party

// These weights were tuned by simulation.
const (
	// pressedStep is the points for a step of progress while bands keep coming.
	pressedStep = 14
	// strayCost is the points lost for each square too far from the party.
	strayCost = 15
	// bandWorth is the points for wounding a minion of which there will always be more.
	bandWorth = 50
	// mostTried is how many turns are played out against the face-up card.
	mostTried = 6
	// otherCards is the percentage of a square's danger that comes from cards still unseen.
	otherCards = 50
	// snareRisk is the thousandths of a wound that being pinned or cut off is reckoned to cost later.
	snareRisk  = 300
	cardWeight = 100
	dangerW    = 100
	undone     = 50
)
