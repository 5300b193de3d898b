package book

import (
	"unseen/board"
	"unseen/game"
)

// page is one topic of the rules.
type page struct {
	title, icon string
	diagram     *diagram
	card        game.Order // whose picture stands beside the diagram
	dice        bool       // shows a worked roll
	points      []point
}

// point is a short paragraph under a heading.
type point struct{ heading, text string }

var pages = []page{
	{title: "The game", icon: "icon-star",
		diagram: &diagram{rows: []string{"#########", "#...#...#", "#...+...>", "#...#...#", "#########"},
			pieces:  []piece{{"shieldbearer", 3, 2, board.East, false}, {"ranger", 1, 3, board.East, false}, {"skeleton", 6, 1, board.West, false}},
			caption: "You run the heroes. The enemy runs itself, and shows why."},
		points: []point{
			{"A turn", "Each hero moves and then takes one action: fight, shoot, cast, use an item, open a door or a chest, or work on an objective. Either half may be skipped. Once in an adventure a hero may use its feat as its action."},
			{"Winning", "The goal stands at the top of the screen: get everyone to an exit, fell the boss, clear the dungeon, carry the quest item out, or complete every objective."},
			{"Losing", "You lose if a downed hero is not helped up in time, the whole party is down, the timer " +
				"runs out, or a hunted enemy escapes. The timer loses a card each round, and one last round is " +
				"played with none."},
		}},
	{title: "Controls", icon: "icon-hint",
		points: []point{
			{"Mouse", "Point at a square, a foe, a door or a chest to see what would happen, and click to do it. The little arrows at the edges of a square choose the facing. Drag to pan, and scroll to zoom."},
			{"Touch", "Tap to preview, and tap again to confirm. Drag to pan, and pinch to zoom."},
			{"Keys for a turn", "{1}, {2}, {3}, {4} or {Tab} pick a hero. Shift with the arrows picks a square, and " +
				"Enter confirms. {Q} and {E} turn, and {Space} ends the turn. Every action shows its key on its " +
				"button. {H} gives a hint, {Z} undoes and {Y} redoes. With no enemy in view, {M} marches the whole " +
				"party and End ends the round. The settings change these keys."},
			{"Keys for the view", "The arrows pan, {Equal} and {Minus} zoom, and {C} finds the hero. {A} shows arcs, " +
				"{V} sight, {R} enemy reach, {T} threat and {W} the ghost. {N} shows the Overlord's deck or, in a " +
				"skirmish, noise. F11 fills the screen."},
			{"Keys in the menus", "The arrows and Tab move, Enter chooses, Esc goes back, and Page Up and Page Down scroll."},
		}},
	{title: "Moving", icon: "icon-move",
		diagram: &diagram{rows: []string{"#########", "#..#....#", "#..#.o..#", "#.......#", "#########"},
			pieces:  []piece{{"ranger", 1, 1, board.South, false}},
			paths:   [][]board.Square{way(1, 1, 2, 2, 3, 3, 4, 2, 5, 1, 6, 1)},
			caption: "Five steps. A diagonal costs the same as a straight step."},
		points: []point{
			{"Steps", "A figure takes up to its Move in steps, in any of eight directions, and then faces any way it likes. It cannot squeeze diagonally between two blocked squares."},
			{"In the way", "Walls, closed doors, furniture, pits and other figures all block. Heroes may pass through each other."},
			{"Large figures", "A large figure needs room for its whole base at every step, so a narrow door can keep it out."},
		}},
	{title: "Facing and arcs", icon: "icon-guard",
		diagram: &diagram{rows: []string{"#########", "#.......#", "#.......#", "#.......#", "#########"},
			pieces:  []piece{{"orc", 4, 2, board.West, true}, {"shieldbearer", 3, 1, board.East, false}, {"rogue", 5, 3, board.North, false}},
			caption: "The orc's front arc engages the shieldbearer. The rogue is behind it."},
		points: []point{
			{"The front arc", "The squares ahead of a figure and on both its sides are its front arc. The row behind it is its rear."},
			{"Engaged", "Step into a foe's front arc and your move ends there: you are engaged. An engaged figure may turn on the spot, but cannot shoot."},
			{"Breaking away", "If an engaged figure moves, every foe that engages it first gets a free strike, " +
				"though a feeble one strikes only a pinned hero. The Overlord's figures never break away, so a " +
				"hero's arc holds them."},
		}},
	{title: "Fighting", icon: "icon-fight", dice: true,
		points: []point{
			{"The roll", "The attacker rolls its dice and the defender its Fight dice. Attack dice that do not beat the defender's Armour are thrown away. The rest are paired off, highest with highest: each that is higher than its partner, or has none, is a hit."},
			{"Wounds", "Hits equal to the defender's Toughness make one wound, never more. Fewer hits linger until " +
				"the round ends, so a friend can finish the job. When its wounds reach its Health, an enemy falls " +
				"and a hero goes down."},
			{"Fewer dice", "An injured figure rolls a die fewer, but nobody rolls fewer than two. Dice for " +
				"position are added after that, so they always count."},
			{"Feeble minions", "A feeble minion may roll a single die, and hits only on a 5 or a 6. Its danger is " +
				"in its numbers."},
			{"Bones", "A skeletal figure felled with no hit to spare leaves a pile of bones, which a necromancer can raise."},
		}},
	{title: "Position", icon: "icon-fight",
		diagram: &diagram{rows: []string{"#########", "#.......#", "#.......#", "#.......#", "#########"},
			pieces: []piece{
				{"orc", 4, 2, board.West, true}, {"shieldbearer", 3, 2, board.East, false},
				{"mage", 2, 1, board.East, false}, {"berserker", 4, 1, board.South, false},
				{"rogue", 5, 3, board.North, false},
			},
			caption: "The rogue gains three dice: from behind, and three on one. The mage is shielded."},
		points: []point{
			{"Flanking", "A fighter on either side gains a die from behind its target. It gains one if two foes " +
				"engage the target, and another if three do. A larger foe counts as two."},
			{"Pinned and cut off", "Every attack gains a die against a hero that a Pin has pinned, and one against " +
				"a hero that a Surround has cut off. Each lasts until the hero is free."},
			{"Shielding", "A hero next to a friend in better Armour defends with one more die."},
		}},
	{title: "Downed heroes", icon: "icon-heart",
		diagram: &diagram{rows: []string{"#########", "#.......#", "#.......#", "#.......#", "#########"},
			pieces: []piece{
				{"priest", 1, 2, board.East, false}, {"ranger", 5, 1, board.South, false},
				{"rattler", 7, 3, board.West, false},
			},
			paths:   [][]board.Square{way(1, 2, 2, 2, 3, 2, 4, 2)},
			hurt:    way(5, 1),
			caption: "The ranger is down. The priest can walk up and help her in one turn."},
		points: []point{
			{"Going down", "A hero's last wound downs it. It lies on its square, takes no turn, cannot be attacked " +
				"and is in nobody's way."},
			{"Helping up", "A friend next to it can help it up, as an action. It rises two wounds short of its " +
				"Health, and acts again in the next round."},
			{"Lost", "A hero that is still down when the next round ends is lost, and the adventure with it. So is " +
				"a party with nobody left standing."},
		}},
	{title: "Shots and spells", icon: "icon-shoot",
		diagram: &diagram{rows: []string{"#########", "#....o..#", "#...#...#", "#.......#", "#########"},
			pieces: []piece{{"ranger", 1, 2, board.East, false}, {"goblin", 6, 1, board.West, false}, {"orc", 7, 2, board.West, false}},
			shade:  seenByFirst, caption: "The ranger sees the lit squares. The goblin is in cover; the orc is out of sight."},
		points: []point{
			{"Line of fire", "A shot or a spell needs a target in Range, with no wall, closed door or other figure " +
				"in between. Sight is mutual: what you see can see you. No blow, shot or arc passes between two " +
				"walls that touch at a corner."},
			{"Shooting", "An engaged figure cannot shoot. A target beside low furniture is in cover unless it is engaged, and costs the shooter a die."},
			{"Spells", "Spells ignore cover and work while engaged. Minor spells are ready every turn; major ones must recharge for some rounds."},
		}},
	{title: "Doors and chests", icon: "icon-door",
		diagram: &diagram{rows: []string{"#########", "#.......#", "##+#L#W##", "#......C#", "#########"},
			pieces:  []piece{{"berserker", 4, 3, board.North, false}},
			caption: "A plain door, a locked one and a warded one."},
		points: []point{
			{"Doors", "A plain door opens with an action from beside it. A locked one must be fought, and gives way at one hit. A ward yields to the Break Ward spell, or to force as a much harder lock."},
			{"What lies beyond", "Opening a door reveals the zone behind it and ends that hero's turn, so open it while the others have yet to act."},
			{"Chests", "Gear works by being carried, and a potion takes an action. Whoever finds the quest item becomes the Quest hero, whom cunning enemies hunt."},
		}},
	{title: "Secrets", icon: "icon-key",
		points: []point{
			{"Searching", "A hero that ends its turn next to a secret door or a trap finds it. Walking past finds " +
				"nothing, so heed what the story hints at."},
			{"Traps in the floor", "A hero that steps on a hidden trap stops there and is wounded. Heroes go round " +
				"one that has been found, or disarm it with an action."},
			{"Sealed doors", "A sealed door cannot be forced. It opens to its key, which any hero can use once the " +
				"party has it, or to something elsewhere, such as a lever."},
			{"Captives", "An action frees a captive, who joins the party from the next round and must not fall."},
		}},
	{title: "Bosses", icon: "icon-skull",
		points: []point{
			{"Signature move", "As a round begins, a boss may mark some squares. A hero who stands on one when " +
				"that round ends is wounded with no roll, unless the boss has fallen."},
			{"Second phase", "Once it is wounded enough, a boss changes for good. The bestiary tells how."},
			{"Aloof", "A boss that casts or shoots keeps its distance, but not from a hero who engages it."},
		}},
	{title: "The Overlord", icon: "icon-eye", card: "back",
		points: []point{
			{"Cards", "After the heroes, the Invisible Overlord plays two cards. A card names an order, one or two " +
				"threats, and a number of commands. Each command gives one enemy a move and an action."},
			{"The face-up card", "The first card is dealt face up when the round begins, and has the adventure's " +
				"own number of commands. Its ghost on the board shows what it would do after the move that you " +
				"point at. Deck lists the cards still to come."},
			{"Interrupts", "A card is also turned between one hero's turn and the next. Most are discarded, but about one in four interrupts and is played at once."},
			{"Threat", "An enemy goes for the hero of highest threat: the hero's level, plus 3 for each threat on the card that it meets, plus what the enemy's character adds, all doubled if the two are adjacent."},
			{"Spare commands", "Commands that the order does not need go to attacking, and then to advancing."},
		}},
	{title: "Bands", icon: "icon-run",
		diagram: &diagram{rows: []string{"###########", "#.........#", "#.........#", "#.........#", "###########"},
			pieces: []piece{
				{"berserker", 1, 2, board.East, false}, {"rattler", 5, 1, board.West, false},
				{"rattler", 5, 3, board.West, false}, {"rattler", 9, 2, board.West, false},
			},
			paths:   [][]board.Square{way(9, 2, 8, 2, 7, 2, 6, 2, 5, 2)},
			caption: "Two rattlers wait for a third."},
		points: []point{
			{"Gathering", "Minions hold back a move away from you until three enemies are that near, and then " +
				"close in together. Those farther off come up for free when the Overlord's turn ends."},
			{"Bands", "In most dungeons a band of minions arrives every few rounds, and it may be behind you. Its " +
				"square and the rounds until it is due are marked on the board. You need not fell bands to clear a " +
				"dungeon."},
			{"Idle cards", "A card of the Overlord's turn that moves nobody brings the next band a round nearer."},
		}},
	{title: "Attack and Support", icon: "icon-bolt", card: game.OrderAttack,
		diagram: &diagram{rows: []string{"#########", "#.......#", "#......%#", "#.......#", "#########"},
			pieces: []piece{{"mage", 1, 2, board.East, false}, {"wight", 5, 1, board.West, false}, {"zombie", 7, 3, board.West, false}},
			paths:  [][]board.Square{way(5, 1, 4, 1, 3, 1, 2, 2), way(7, 3, 6, 3, 5, 3, 4, 3)}, caption: "The wight can attack. The zombie can only come closer."},
		points: []point{
			{"Attack", "One command at a time, the enemy makes the attack that rolls most dice. Among equals it prefers a spell, then a shot, and then the hero of highest threat."},
			{"Support", "Casters help their friends or curse you, a necromancer raises piles of bones, and those too far away to attack come closer. Standing next to a pile keeps it down."},
		}},
	{title: "Gang Up", icon: "icon-skull", card: game.OrderGangUp,
		diagram: &diagram{rows: []string{"#########", "#.......#", "#.......#", "#.......#", "#########"},
			pieces: []piece{
				{"mage", 1, 1, board.East, false}, {"shieldbearer", 2, 1, board.South, false},
				{"berserker", 2, 2, board.East, false}, {"rattler", 1, 2, board.North, false},
				{"ranger", 6, 2, board.West, false}, {"rattler", 5, 1, board.South, false},
				{"rattler", 5, 3, board.North, false}, {"rattler", 7, 2, board.West, false},
			},
			caption: "One foe can get at the mage. In the open, eight could get at the ranger."},
		points: []point{
			{"The order", "As many enemies as will fit engage the hero of highest threat, who is ranked first. Any " +
				"left over go to the next. Then they fight, with a die more for two on one and another for three."},
			{"Your answer", "Leave few squares round the first-ranked hero: put its back to a wall, beside a " +
				"friend in better Armour, who shields it."},
		}},
	{title: "Pin", icon: "icon-brace", card: game.OrderPin,
		diagram: &diagram{rows: []string{"#########", "#.......#", "#.......#", "#.......#", "#########"},
			pieces: []piece{
				{"ranger", 1, 1, board.East, false}, {"mage", 1, 2, board.East, false},
				{"berserker", 7, 2, board.West, false}, {"rattler", 2, 2, board.West, true},
				{"rattler", 6, 2, board.East, true},
			},
			hurt:    way(1, 1, 1, 2),
			caption: "All three are pinned, but only the two who stand together are trapped."},
		points: []point{
			{"The order", "The enemy tries to hold every hero in a front arc, and then doubles up evenly. Then " +
				"they fight. A held hero is pinned until no arc holds it: attacks on it gain a die, and even the " +
				"feeble strike if it leaves."},
			{"The trap", "A face-up Pin wounds, with no roll, each hero that it has pinned next to a friend."},
			{"Your answer", "Stand apart, with a square between one hero and the next."},
		}},
	{title: "Surround", icon: "icon-hex", card: game.OrderSurround,
		diagram: &diagram{rows: []string{"#########", "#.......#", "#.......>", "#.......#", "#########"},
			pieces: []piece{
				{"shieldbearer", 1, 1, board.East, false}, {"mage", 1, 2, board.East, false},
				{"berserker", 4, 3, board.East, false}, {"rattler", 7, 2, board.West, true},
			},
			hurt:    way(4, 3),
			caption: "One arc cuts off all three, but only the lone berserker is trapped."},
		points: []point{
			{"The order", "The enemy builds a wall of arcs between you and your ways out: the goal if it is in " +
				"view, or else the doors that lead on, or else the exits. Any that can reach a hero from there " +
				"strike. A hero with no way clear of arcs is cut off, and attacks on it gain a die."},
			{"The trap", "A face-up Surround wounds, with no roll, each hero that it has cut off with no friend " +
				"next to it."},
			{"Your answer", "Keep a way out, or stand in pairs."},
		}},
	{title: "Variants", icon: "icon-hourglass",
		points: []point{
			{"Command cards", "Each timer card also does something for the Overlord: an extra command, a raising, a bonus die, a reinforcement, or a sure interrupt."},
			{"Guards", "Under Surround, a minion near an objective, a door or a chest may stand guard there for good. Shots and spells from beyond distance 2 cannot hit a guard."},
			{"Zone behaviour", "The minions of each new zone share one behaviour in place of their characters. By card, they keep the threats of one order card. By die, they are brutal, cowardly, cunning, unconcerned, tactical or a horde."},
		}},
	{title: "Skirmish", icon: "icon-run",
		points: []point{
			{"The bag", "A skirmish has no cards. Each round, tokens drawn from a bag say whether a hero or an alert enemy goes next. Unaware enemies walk when the round ends. Enemies are hidden until seen, and the clever ones open plain doors."},
			{"Running", "A figure may run up to twice its Move, and take no action."},
			{"Bracing", "A figure attacked before its turn may give that turn up, for one more defence die until the round ends."},
			{"Nerve", "An enemy's nerve is its level times its size, less 1 for being wounded, for each hero it sees, and for each Move to the nearest friend it sees, up to 2. For each point that falls short of the nearest hero's level, it goes one place down its role's list. A minion that backs away three turns running routs."},
		}},
	{title: "Noise", icon: "icon-noise",
		diagram: &diagram{rows: []string{"###########", "#..#......#", "#..#......#", "#.........#", "#.........#", "###########"},
			pieces: []piece{{"rogue", 1, 4, board.East, false}, {"sentinel", 6, 4, board.West, false}, {"clone", 4, 1, board.West, false}},
			shade:  heardFromFirst(6), caption: "Radius 6. The sentinel notices; the nearer clone, behind the wall, does not."},
		points: []point{
			{"Making noise", "Creeping makes none, walking 2, running 3, a fight 4 and a charge 5. Any other action adds 1, and so does being seen. Doing nothing takes 1 off, and so does cover."},
			{"How far it carries", "Add 1 and double it: that is the radius. An enemy that sees the hero notices within that radius, and one that does not, within half of it."},
			{"Being noticed", "An enemy goes for the noisiest hero it notices, so a loud hero can draw it from a quiet one. An attack gives you away to the victim and to those who see it. An alarm gives away the whole party."},
		}},
	{title: "Stealth", icon: "icon-ear",
		points: []point{
			{"Fields", "An unaware enemy sees only the yellow squares ahead of it, and a sleeper sees nothing. " +
				"One that hears you goes to look when the round ends. One that sees you is alert."},
			{"Creep and listen", "Half a move makes no sound. After one, you may listen, which marks the unseen " +
				"enemies near by. Any move stops when an enemy comes into view, and you keep the rest."},
			{"Stones and doors", "A stone draws unaware enemies to where it lands. A closed door blocks sight, " +
				"and keeps a beast out for good."},
			{"Take down", "From behind, or at a sleeper, you fight with three more dice, and quietly if it falls. " +
				"Mind where the body lies."},
			{"Calls", "An enemy that finds a body calls its friends at once. One that finds you calls when the " +
				"round ends, unless it falls. A search that finds nothing dies down."},
		}},
	{title: "Classic rules", icon: "icon-star",
		points: []point{
			{"What they are", "The first release's rules, which you can choose for a new game. They differ in " +
				"these ways."},
			{"Cards", "None lies face up, so there is no ghost and no trap. Group orders are fewer, and may have " +
				"fewer commands."},
			{"Dice", "Position gains no dice. Instead, either side loses one when outnumbered, and the defender " +
				"one when struck from behind, down to two. Nobody is pinned, cut off or shielded."},
			{"Heroes", "A hero falls at its last wound, and you lose at once."},
			{"Enemies", "Minions do not gather, and no bands come. Surround keeps its distance, and counts every " +
				"exit and closed door as a way out."},
			{"Stealth", "Skirmishers see all round, and neither sleep, patrol nor call. There is no creeping, " +
				"and no quiet action."},
			{"Bosses", "They have no signature move or second phase."},
			{"Corners", "Blows, shots and arcs pass between walls that touch at a corner."},
		}},
}

// way is the squares at pairs of coordinates.
func way(coordinates ...int) []board.Square {
	var squares []board.Square
	for i := 0; i < len(coordinates); i += 2 {
		squares = append(squares, board.Square{X: coordinates[i], Y: coordinates[i+1]})
	}
	return squares
}
