"""Every rule that an explanation can name, in our own words."""

from dataclasses import dataclass
from enum import Enum


class Rule(Enum):
    """A rule's title and statement. A Reading is a place where the texts leave room and we chose."""

    def __init__(self, title: str, statement: str, reading: bool = False) -> None:
        self.title = title
        self.statement = statement
        self.reading = reading

    SHEET = ("Its own figures", "Taken from the creature's sheet or stat block.")
    ESTIMATES = (
        "Estimated build",
        "No book gives shoulders or heads, and few give heights. Height comes from size. A tall creature's "
        "shoulders are a quarter of its height and its head an eighth; a long one's are a half and a fifth. "
        "Shoulders stop at half its space, and a dwarf has those of a 6-ft human, and the head too.",
        True,
    )
    ENCUMBRANCE = (
        "Armor and load",
        "Medium or heavy armor or load leaves two thirds of each speed, rounded up to 5 ft. The two do not "
        "add up, and dwarves ignore both. Wings lift only a light load. A medium load caps the "
        "Dexterity bonus to AC at +3, and a heavy one at +1.",
    )
    CONDITIONS = (
        "Conditions",
        "Being entangled, exhausted, blinded, disabled or slowed halves speed. Haste adds 30 ft, up to "
        "double. Some conditions leave one action a turn, or none. Attacks are at +1 hasted, −1 slowed and −2 "
        "entangled. A grappler attacks only with light melee weapons, at −4, and threatens nothing. The stunned and "
        "the nauseated do not attack, and the blinded miss half the time. AC is +1 hasted, as a dodge, −1 slowed, and "
        "−2 stunned or blinded. To be stunned, blinded, flat-footed or grappling takes away the Dexterity bonus and "
        "any dodge, though a grappler keeps them against those who hold it.",
    )
    HELPLESS = (
        "Helpless",
        "It does nothing, its Dexterity is 0, and its AC is 4 lower against melee. Lying prone then changes nothing.",
        True,
    )
    CHANGED_SCORES = (
        "Changed scores",
        "Entangled is Dexterity −4. Fatigued is −2 to Strength and Dexterity, and exhausted −6 instead. Enlarged is a "
        "size up, twice the height, eight times the weight, Strength +2 and Dexterity −2, and reduced is the reverse. "
        "AC, checks, saves and attacks all follow: melee by Strength, and shots and throws by Dexterity.",
    )
    EFFECTS = (
        "Spells that change movement",
        "Expeditious retreat adds 30 ft on land and longstrider 10; of those and haste, only the largest counts. Fly "
        "gives 60 ft, good, with no running. Spider climb gives a climb speed of 20 ft, and ceilings with no check. "
        "The sure-footed ignore difficult terrain.",
    )
    GASEOUS_FORM = (
        "Gaseous form",
        "It flies at 10 ft, perfect, through any passage or closed door. It has no other speed, no attack and no "
        "armor, and neither runs nor enters water.",
        True,
    )
    FREEDOM_OF_MOVEMENT = (
        "Freedom of movement",
        "It is not entangled, slowed or held, ignores lasting areas, and fights freely under water. Rubble and "
        "cramped spaces hinder it as before.",
        True,
    )
    ARMOR_CLASS = (
        "Armor Class",
        "10, plus armor, shield, size, Dexterity as far as the armor allows, and other bonuses.",
    )

    OPEN = ("Open", "A passage as wide as the creature's space and as high as it stands costs nothing.")
    NARROW_OR_LOW = (
        "Narrow or low",
        "Short of the creature's space or height, but no less than half of it: each square costs double.",
    )
    NARROW_AND_LOW = ("Narrow and low", "With both at once, each square costs four times as much.")
    CRAWL = (
        "Crawlway",
        "Under half the creature's height, down to a quarter: it lies prone and gains 5 ft a move action.",
    )
    NARROW_CRAWL = ("Narrow crawlway", "A crawlway that is also narrow is still crawled.", True)
    AWKWARD = (
        "Awkward space",
        "Less than narrow or than a crawlway, yet the shoulders pass: each square takes Escape Artist DC 15.",
    )
    AWKWARD_PACE = ("Pace when awkward", "Each try at a square spends a move action, pass or fail.", True)
    TIGHT = (
        "Tight squeeze",
        "The head passes and the shoulders do not: each square takes Escape Artist DC 30, and nobody fights.",
    )
    TIGHT_PACE = ("Pace when tight", "Each square takes a minute.", True)
    IMPASSABLE = ("Impassable", "Where the head cannot pass, nothing can.")
    CRAMPED = (
        "Cramped",
        "In any fit but open a creature has no Dexterity bonus to AC, and cannot run or charge.",
    )
    FULL_SPEED_RUN = ("At full speed", "A flier or swimmer at full speed can still run and charge.", True)
    PRONE = (
        "Prone",
        "AC is 4 worse against melee and 4 better against ranged attacks. Melee attacks take −4, and the "
        "only thing it can shoot is a crossbow. On land it crawls until it stands.",
    )
    PRONE_IN_ANY_FIT = (
        "Too low to stand",
        "A ceiling under half its height makes a creature prone and bars bulky gear, whatever the fit is "
        "called. Width alone never does.",
        True,
    )
    BULKY_GEAR = (
        "Gear in a crawlway",
        "Medium or heavy armor, backpacks and the like come off before a crawlway, and may be dragged. Armor "
        "takes a minute, or 1d4+1 for half-plate and full plate. Dragged armor gives no AC.",
    )
    FOUND_THERE = (
        "Already there",
        "A creature found where it could not have gone takes that fit at once. It may leave for a "
        "neighbouring square that it could enter.",
        True,
    )
    ESCAPE_ARTIST = ("Escape Artist", "A d20, plus ranks and Dexterity, less the armor's check penalty.")
    TUNNEL_FEATS = (
        "Tunnel feats",
        "Where it is narrow or low, both feats keep Dexterity. Tunnelrunner keeps its speed. Tunnelfighter "
        "has no size penalty, or −4 with a two-handed weapon.",
    )
    TUNNEL_FEATS_TWICE = (
        "Tunnel feats, narrow and low",
        "With the feat, narrow and low together hinder as one of them hinders anybody else.",
        True,
    )

    BURROWING = (
        "Burrowing",
        "A burrower keeps its speed in every fit, needs no check, is not prone and uses light melee weapons "
        "freely. It digs loose earth, and rock only if its description says so. It cannot run or charge.",
    )
    BURROWING_TIGHT = ("Burrowing when tight", "A burrower can fight even where others cannot.", True)
    CLIMBING = (
        "Climbing when cramped",
        "A climb speed is useless under a low ceiling. Between close walls it is hindered as a land speed is.",
    )
    CHIMNEY = ("Bracing", "Climb DCs are 10 lower in any cramped space, once.", True)
    ANY_PASSAGE_CLIMBED = ("Climbing a passage", "Any narrow passage can be climbed, not just a shaft.", True)
    FLYING = (
        "Flying when cramped",
        "Wings work under a low ceiling. Flight without wings also works in a crawlway. Neither works where "
        "it is narrow.",
    )
    SWIMMING = (
        "Swimming when cramped",
        "A swimmer keeps its speed where it is low or a crawlway, and has half where it is narrow.",
    )
    SWIMMING_IN_WORSE = (
        "Swimming in worse",
        "A narrow crawlway is swum at half speed. Awkward and tight places go as they do on land.",
        True,
    )

    WEAPON_SIZE = (
        "Weapon size",
        "Where it is narrow or low, light weapons take −2 and one-handed −4, doubled where it is both. "
        "Two-handed weapons are useless.",
    )
    THRUSTING = (
        "Thrusting weapons",
        "Short swords, rapiers, shortspears and tridents count one class lower.",
    )
    THRUSTING_READING = (
        "More thrusting weapons",
        "One class lower means nothing off for a dagger and −4 for a two-handed spear. The lance, ranseur, "
        "siangham, punching dagger and spiked gauntlet thrust too.",
        True,
    )
    RANGED_CLASS = (
        "Ranged weapon size",
        "Hand and light crossbows, darts, slings, shuriken and bolas count as light; heavy crossbows, "
        "shortbows, javelins and nets as one-handed; longbows as two-handed.",
        True,
    )
    CROSSBOWS_ONLY = ("Crossbows only", "No other ranged weapon works in a crawlway or an awkward space.")
    CRAWL_WEAPON_SIZE = (
        "Weapon size in a crawlway",
        "The size penalty comes on top of being prone, and doubles if the crawlway is narrow.",
        True,
    )
    AWKWARD_WEAPONS = ("Weapons when awkward", "In melee only a truly light weapon works, at −8.")
    AWKWARD_TOTAL = (
        "What the −8 covers",
        "In melee it includes size and posture. A crossbow takes it and its size penalty as well.",
        True,
    )

    SQUEEZING = (
        "Squeezing",
        "Short of the creature's space, but no less than half of it: each square costs double, with −4 to AC "
        "and attacks.",
    )
    SQUEEZING_TIGHT = (
        "Squeezing under half",
        "Under half its space a creature also loses its Dexterity bonus and moves by Escape Artist. By a house rule "
        "it can still attack there.",
    )
    SQUEEZING_READING = (
        "Squeezing: the gaps filled",
        "The check is DC 30 and a square takes a minute. A ceiling need only clear the head, and nobody is made prone.",
        True,
    )

    STEP = ("Steps", "A square is 5 ft. Diagonals cost 5 ft and 10 ft by turns.")
    HAMPERED_DIAGONAL = (
        "Hampered diagonals",
        "A hampered diagonal costs half as much again as the straight step, and leaves the count of diagonals alone.",
        True,
    )
    DIFFICULT = ("Difficult terrain", "Entering costs double. Steep stairs count going up.")
    DIFFICULT_LEAVING = (
        "Leaving difficult terrain",
        "By a house rule, leaving costs double too, but a step is never doubled twice.",
        True,
    )
    POOR_VISIBILITY = ("Poor visibility", "Each square costs double.")
    LOW_OBSTACLE = (
        "Low obstacles",
        "Getting over one adds 10 ft for all but fliers, and bars whatever a hampered step bars.",
    )
    BARRIERS = (
        "Walls and doors",
        "Rock, walls and closed doors stop a move, and no diagonal cuts their corners.",
    )
    OCCUPIED = (
        "Occupied squares",
        "Allies can be passed, and foes if helpless. A move ends only in a square that is empty or holds "
        "somebody helpless. Swarms and Tiny or smaller creatures go anywhere. A foe three sizes apart can be "
        "passed too, or any by Tumble, unless a house rule bars both.",
    )
    TWO_MOVES = (
        "Two move actions",
        "Unbroken walking pools both. A crawled square, an awkward square or standing up takes a whole one, "
        "and wastes the rest of the one before.",
        True,
    )
    MINIMUM_MOVE = (
        "Minimum movement",
        "A standing creature can always spend its whole turn to walk one square, whatever that costs.",
    )
    BIG_CREATURES = (
        "Big creatures",
        "Where its whole space does not fit, a creature fills the open part. Its width is that of the widest "
        "block that slides through, and the worst square under it counts.",
        True,
    )
    HEIGHT = (
        "Ledges and water",
        "A rise or drop of 5 ft or less is walked, and more is climbed, jumped or fallen. Nobody crosses a pit or "
        "deep water on foot. Off the ground, each 5 ft up or down is a step. Water under half a creature's height is "
        "difficult terrain, and deeper water is swum.",
        True,
    )
    MIXED_MODES = ("Several modes in one move", "Each square takes its share of the action at that mode's speed.", True)
    DOORS = ("Opening a door", "From beside it, a move action, unless it is locked or still secret.")

    FIVE_FOOT_STEP = (
        "The 5-foot step",
        "One square for free, in a turn with no other movement. It never provokes. It needs the creature on its "
        "feet, a speed over 5 ft, and an unhampered square to enter.",
    )
    STRICT_STEP = (
        "A restricted 5-foot step",
        "By a house rule, a hampered square at either end bars it, and so does a condition that halves speed. "
        "Armor and load do not.",
        True,
    )
    RUN = (
        "Running",
        "A full round in a straight line and one mode, at four times speed, or three in heavy armor or load. The Run "
        "feat adds one. No step may be hampered, cramped or jumped. Until it next acts, the runner has no Dexterity "
        "bonus unless it has that feat. By a house rule it must have moved the round before.",
    )
    RUNNING_ON = (
        "Running on",
        "A creature runs freely for as many rounds as its Constitution score. Each round after takes a Constitution "
        "check, one harder than the last. Failure leaves a single move a round for a minute.",
    )
    NO_CONSTITUTION = (
        "No Constitution",
        "A creature with no Constitution score never tires, holds no breath and makes no Constitution check.",
    )
    FIRST_RUN_DC = ("The first check to run on", "Its DC is 10, unless you set another.", True)
    WITHDRAW = (
        "Withdrawing",
        "A full round, upright, for up to twice its speed in a mode that it has a speed for. The first step does "
        "not provoke.",
    )
    CHARGE = (
        "Charging",
        "A full round, from 10 ft to twice its speed, straight to the nearest square from which it can strike a foe "
        "that it sees, heights counted. No line from its first space to its last may pass through what would hamper "
        "or cramp it, or through anybody but the helpless. It gains +2 to attack, and takes −2 to AC until it next "
        "acts. A flier may dive in it, and rise only if it is perfect.",
    )
    CRAWLING = (
        "Crawling and standing up",
        "Each is a move action, and provokes. A crawl provokes from whoever threatens either square. Dropping prone "
        "is free.",
    )

    OPPORTUNITY = (
        "Attacks of opportunity",
        "Leaving a threatened square provokes, once from each foe. A foe has one such attack a round, plus its "
        "Dexterity bonus with Combat Reflexes. Mobility gives +4 AC against them.",
    )
    THREAT = (
        "Threatened squares",
        "A foe threatens as far as it reaches with the weapon in its hand, the first on its sheet. A reach weapon "
        "doubles that and loses the near squares, except the spiked chain. A foe threatens nothing if it is "
        "helpless, flat-footed, unarmed, holds a whip or a ranged weapon, or cannot use its weapon where it stands. "
        "A natural attack with a longer reach of its own, such as a dragon's bite, threatens whatever it holds.",
    )
    MEASURING_REACH = (
        "Measuring reach",
        "Ten feet of reach takes in the second diagonal. A creature fills a cube, and height counts like a third "
        "direction. A big mover provokes if any of its squares is threatened. A swarm or a Tiny creature provokes "
        "by entering a foe's square.",
        True,
    )
    COVER = (
        "Cover and concealment",
        "No attack of opportunity is made on a mover that has any cover, or that the foe cannot see. Rock, walls, "
        "doors, high floors and low obstacles give cover, and so does a creature that screens a reach attack. Heights "
        "count.",
    )
    TUMBLE = (
        "Tumbling",
        "For the trained and unburdened: DC 15 to pass a foe without provoking, and 25 through its square unless a "
        "house rule bars that, with +2 for each further foe. It goes at half speed, or full speed at −10. "
        "Failure provokes, and stops it short of a square that it meant to go through.",
    )
    TUMBLED_SQUARES = ("Which squares are tumbled", "Only steps out of a threatened square, or into a foe's.", True)

    LINES = (
        "Lines and total cover",
        "Lines run from corner to corner of the 5-ft layers that the two fill. Rock, walls, closed doors, windows, "
        "floors and ceilings block them, and a line that only grazes is clear. If all are blocked, the cover is total "
        "and there is no attack. Lesser cover is traced between the upper halves of their nearest layers.",
        True,
    )
    COVER_BONUS = (
        "Cover",
        "It gives +4 AC and +2 on Reflex saves, and two covers are no better than one. Next door in melee, a corner, "
        "a low obstacle or a portcullis gives it. Otherwise the attacker picks a corner, and the target has cover if "
        "a line to any of its own is blocked, or crosses a portcullis or a square under 2½ ft wide. So does a low "
        "obstacle within 30 ft of the target, unless the attacker is nearer to it.",
    )
    SOFT_COVER = (
        "Soft cover",
        "Where only creatures are in the way of a shot or a reach attack, the target has +4 AC and nothing on saves. "
        "The helpless are not in the way, nor is one that shares a square with either.",
    )
    BIG_TARGETS = (
        "Cover for big creatures",
        "A big attacker uses its best square. A blow picks the target's best square within reach, but a shot must "
        "have clear lines to all of its squares.",
        True,
    )
    ARROW_SLIT = (
        "Arrow slits",
        "A slit is a wall that can be seen through. Attacks pass it only to or from a square beside it, and whoever "
        "is there has improved cover from the far side: +8 AC and +4 on Reflex saves.",
        True,
    )
    COVERED_PIT = (
        "Covered pits",
        "To a side that does not know of it, it is floor, in ranges and routes too. A move or a push stops on entering "
        "it, and the pit is open from then on. A Reflex save, DC 20, keeps a creature from falling in. There is none "
        "in a run or a charge.",
    )
    AT_THE_BRINK = (
        "At the brink of a covered pit",
        "One that saves stays in the square before, and a jumper where it took off. A mount saves for its rider. The "
        "helpless get no save, nor does one that lands, drops or is set down on the cover. A big creature opens the "
        "pit with any square of its body, and falls in only if there is room for all of it.",
        True,
    )
    TRAPS = (
        "Traps",
        "A trap stops a move or a push on its square and shows its note, and is then known. What it does is for the "
        "table to settle.",
    )
    KNOWN_TRAPS = (
        "Traps that are known",
        "Only a creature on the floor springs a trap or a covered pit, so fliers, climbers and jumpers pass over. A "
        "side that knows of one goes round it or jumps it, and steps on it only if sent there. A trap works each time "
        "until the game master disarms it.",
        True,
    )
    FLANKING = (
        "Flanking",
        "+2 in melee, if the line between the centres of the attacker and an ally crosses opposite sides of the "
        "target's space, corners included. The ally must threaten the target, though it may be flat-footed or unable "
        "to see it. Any square of a big flanker will do, and a creature with no reach never flanks.",
    )
    HIGHER_GROUND = ("Higher ground", "+1 in melee from 2 ft or more above the target, unless prone.", True)
    RANGE = (
        "Range",
        "−2 for each full range increment, out to five increments for a throw and ten for a shot. A melee weapon "
        "that has a range is thrown at a target out of its reach.",
    )
    INTO_MELEE = (
        "Shooting into melee",
        "−4 on a ranged attack if the target and an ally of the shooter threaten one another, either way round. It "
        "is lifted if some square of the target is 10 ft from every ally, or by Precise Shot, which does nothing "
        "about cover. The helpless are in no melee.",
    )
    CONCEALMENT = (
        "Concealment",
        "An attack on a target wholly in poor visibility misses 20% of the time. One on an invisible target, or by "
        "a blinded attacker, misses 50% of the time. Only the worst chance counts.",
    )
    UNSEEN_ATTACKER = (
        "An invisible attacker",
        "Its target has no Dexterity or dodge bonus to AC. It has +2 to hit, unless the target is blinded anyway.",
    )
    ATTACKING = (
        "Attacking and casting",
        "Each takes a standard action, of which a turn has one, or the whole round. A ranged attack, a spell, and an "
        "unarmed attack without the feat provoke from all who threaten the creature. Switching weapons is a move "
        "action, and does not provoke. The table rolls the attack and keeps the hit points.",
    )

    CHECKS = (
        "Checks",
        "A d20 plus the modifier must reach the DC. A creature that nobody threatens may take 10 on a skill. "
        "Where its ranks are not known, the odds assume none.",
    )
    CLIMB = (
        "Climbing",
        "Quarter speed, or half at −5, with a check for each move action's worth of it. A miss by up to 4 gains "
        "nothing, and a worse one falls. A climber has no Dexterity bonus and no shield, and checks again when it is "
        "hurt. A climb speed gives +8, keeps Dexterity and may always take 10, but cannot run.",
    )
    FACES = (
        "What can be climbed",
        "A square has a face on each side where there is rock, a wall, a closed door or a floor over 5 ft higher. A "
        "wall with no ceiling is 20 ft high, and the edge of the map is no face. A climbing step goes 5 ft up or down "
        "a face, over a brink onto one, or on along one. The step off its top is walked. Its DC is the lower "
        "square's, or else the upper's, or else 20. Off the floor, a creature needs room for its whole height.",
        True,
    )
    CEILINGS = (
        "Climbing along a ceiling",
        "A climber with under 5 ft to spare is at the ceiling. It can go out along it, at DC 25, to wherever the "
        "ceiling is within 5 ft of that one and leaves it room. A creature that walks on ceilings makes no check on "
        "any face.",
        True,
    )
    FALLING = (
        "Falling",
        "1d6 of damage for each 10 ft, up to 20d6. The first die of a jump down is nonlethal, and a Jump or Tumble "
        "check at DC 15 takes 10 ft off it. In water 10 ft deep, the first 20 ft are free and the next 20 deal 1d3 "
        "nonlethal for each 10.",
    )
    BALANCE = (
        "Balance",
        "A narrow ledge or a greased floor costs double, with a check in each round that a creature moves on it. A "
        "miss by up to 4 gains nothing. A worse one leaves it prone, or falling if there is a drop beside it. With "
        "under 5 ranks it has no Dexterity bonus there, and it checks again when it is hurt.",
    )
    SWIM = (
        "Swimming",
        "Quarter speed for a move action, and so half for a full round, with one check a round, moving or not. A miss "
        "by up to 4 gains nothing, and a worse one goes under. Armor and load count double. A swim speed needs no "
        "check to move, gives +8, may take 10 and may run.",
    )
    STORMY_WATER = ("Stormy water", "Nobody takes 10 in it, even with a swim speed.", True)
    BREATH = (
        "Holding breath",
        "It lasts twice the Constitution score in rounds. Then each round takes a Constitution check, from DC 10 and "
        "one harder each time. One that fails begins to drown. It is not counted for a creature that breathes water, "
        "or does not breathe. Where that is not known, a swim speed stands for breathing water.",
        True,
    )
    UNDER_WATER = (
        "Fighting under water",
        "Cutting and crushing blows take −2 and deal half damage. Shots take −2 for each square of water that they "
        "cross. Fire magic takes a check against DC 20 plus the spell's level: Spellcraft, or by a house rule a caster "
        "level check. Thrown weapons work only by a house rule.",
    )
    JUMP = (
        "Jumping",
        "A long jump's DC is the gap in feet, and a high jump's is 4 a foot. Both double without a straight 20-ft "
        "run-up. Speed gives −6 for each full 10 ft under 30 and +4 for each over. The distance counts as movement. "
        "A long jump missed by under 5 allows a Reflex save, DC 15, to catch the edge. The untrained land prone "
        "unless they beat the DC by 5.",
    )
    JUMP_HEADROOM = (
        "Where a jump can go",
        "A long jump follows a row, column or diagonal, over ground no higher than its take-off, to a floor at most 5 "
        "ft higher. It rises a quarter of its length, and the ceiling must clear that plus half the jumper's height. "
        "It provokes as if it walked.",
        True,
    )
    FLY = (
        "Flying",
        "A flier ignores rough ground and pits. It rises at half speed, or full if perfect, and dives at double. Its "
        "maneuverability limits its turns. Wings may run; flight without them may not.",
    )
    SLANTING = (
        "Rising and diving",
        "A step that goes on and 5 ft up or down counts as a diagonal, or as two squares if it is a diagonal anyway. "
        "Only good and perfect fliers rise straight up, and poor and clumsy ones cannot go straight down either. "
        "Taking off and landing are free, but a flier that has landed stays down for that turn.",
        True,
    )
    ROUTE = (
        "The route offered",
        "It is the one likeliest to succeed, with no check if there is such a way this turn. Then it takes the fewest "
        "actions, provokes the fewest foes and is the shortest. It jumps only drops and deep water, and uses walls and "
        "ceilings only when told to climb. A check that a natural 20 would fail is no way through.",
        True,
    )
    STAYING_ALOFT = (
        "Staying aloft",
        "Taking off and landing are free. A flier that misses its least forward speed in a round lands, or falls if "
        "it is over 5 ft up.",
        True,
    )
    OVERLAND = (
        "Overland travel",
        "Each 10 ft of speed makes 100 ft a minute and a mile an hour, for eight hours a day, less in hard country. "
        "A hustle doubles it: the second hour deals 1 nonlethal damage and fatigues, and each later one twice the "
        "last. Each hour past eight takes a Constitution check, DC 10 plus 2 an extra hour, or deals 1d6 and fatigues.",
    )
    OFF_THE_GROUND = (
        "Travel off the ground",
        "A creature travels by its fastest speed, and climbs or burrows only where nothing else serves as well. Hard "
        "country does not slow one that flies, swims or burrows.",
        True,
    )
    LONG_TUNNEL = ("A long tunnel", "Its fit slows a journey as it slows a move.", True)
    MARCHING = (
        "Marching",
        "Out of a fight, a side follows its leader's trail in its marching order, and nobody spends a turn. It takes "
        "as long as the slowest marcher needs at two moves a round, with a move for each door opened. Effects and "
        "areas run down by that time when it stops. It stops before a locked door, a foe, gear that must come off, "
        "a web, a dive or any check that can fail. No attack of opportunity is counted, and a flier sets off on "
        "any heading.",
        True,
    )

    AREAS = (
        "Areas",
        "An area starts at a corner of the grid, and is measured 5-10-5 from it. A burst takes each square in its "
        "radius that a line from there can get into. A cone is a quarter of a burst. A line takes each square that it "
        "crosses, until something stops it. A creature is caught if one of its squares is, and it is near enough with "
        "height counted. Saves and damage are for the table.",
    )
    AREA_ORIGIN = (
        "Where an area starts",
        "Its corner belongs to one square, which gives its height and its side of any wall. It is traced on the floor "
        "plan, through a portcullis but not a window. A line along the grid takes that square's row or column, and a "
        "diagonal one is stopped only where both ways round a corner are shut.",
        True,
    )
    SPREAD = (
        "Spreads",
        "A spread is a burst that also turns corners: it takes whatever a walk of its radius could reach, cutting no "
        "corner, whatever the ground or the fit. Nobody has cover from it.",
        True,
    )
    AREA_COVER = (
        "Cover from an area",
        "In a burst, cone or line, a creature has cover, and +2 on Reflex, if rock, a wall or a shut door hides one of "
        "its corners from the origin.",
        True,
    )
    LASTING_AREAS = (
        "Lasting areas",
        "An area can stay for a number of rounds, counting the one in which it is made, or until it is removed. "
        "Hampering ground is difficult terrain, grease needs Balance DC 10, and a wall is like any other. Web and fog "
        "rise from each floor as far as their radius, or 20 ft if painted. Freedom of movement lifts all that they do "
        "to the creature itself; it does not pass a wall, see through fog or carry a shot.",
        True,
    )
    WEB = (
        "Web",
        "Whoever is in a web is entangled. To move takes the round and a check, Strength or Escape Artist: 5 ft for "
        "each full 5 over 10. With 5 ft of web between two creatures there is cover, and with 20 ft total cover. We "
        "end a move on the step that enters a web, count every foot of a move that starts in one, and allow no more "
        "than two moves at the entangled speed. Nobody in a web can bull rush, overrun, mount or go into a grapple. "
        "A web that holds either of a pair holds both, and one that is in it is dragged out, not picked out.",
        True,
    )
    FOG = (
        "Fog",
        "Fog is poor visibility. An attack into, out of or through it misses 20% of the time at 5 ft. Any farther, the "
        "target cannot be seen: 50%, with no attack of opportunity and no charge.",
    )
    SOLID_FOG = (
        "Solid fog",
        "It hides as fog does, melee attacks in it are at −2, and no ranged weapon works into, out of or through it. "
        "Speed is 5 ft: we charge one move action for each step into, within or out of it, and nothing more for the "
        "poor visibility.",
        True,
    )
    STABILITY = (
        "Size and stability",
        "In a bull rush or an overrun, each size above Medium is worth +4, and each below it −4. A defender has +4 "
        "more if it has over two legs, or is a dwarf on the ground. Neither works on a foe more than one size larger.",
    )
    BULL_RUSH = (
        "Bull rush",
        "A standard action, or the end of a charge for +2: Strength and size against Strength, size and stability. "
        "It provokes from all who threaten the pusher. Improved Bull Rush adds 4, and spares it the defender's attack. "
        "A win drives the defender 5 ft back, and the pusher takes its place. A pusher that follows adds 5 ft for each "
        "full 5 that it won by. Both provoke from others on the way.",
    )
    PUSHES = (
        "Where a push ends",
        "A tie moves nobody. A push goes straight, counts 5-10-5 and cuts no corner. It stops short of rock, a wall, a "
        "closed door, a creature, a floor over 5 ft higher, and a crawlway or worse. Over a brink it ends in a fall, "
        "with the pusher above. A follower has one move's speed at the usual costs, and past the first square the push "
        "ends when it can follow no more. It makes any Balance or Swim check on its way, and cannot push after a "
        "5-foot step. A big creature is not pushed into a squeeze, and goes diagonally only from corner to corner.",
        True,
    )
    OVERRUN = (
        "Overrun",
        "A standard action in the middle of a move, which provokes from the defender. It may step aside. If not, "
        "Strength and size meet the better of its Strength and Dexterity, its size and its stability. A win knocks it "
        "prone, and the move goes on. Otherwise the move ends in the square before.",
    )
    OVERRUN_LOST = ("After a failed overrun", "A tie fails, and any blow in return is left to the table.", True)
    LOADS = (
        "Loads",
        "The most that a Medium biped carries is 10 lb for each point of Strength up to 10, rising to 350 lb at 19, "
        "and fourfold with each 10 points. Size, and four or more legs, scale it. A third of that is a light load, "
        "and two thirds a medium one. With up to twice the most, it gains 5 ft a round and has no Dexterity bonus to "
        "AC. It can drag five times the most.",
    )
    WEIGHTS = (
        "Weights",
        "Where no weight is known, a Small creature is 35 lb and a Medium one 175 lb, with a factor of eight for each "
        "size beyond. Gear weighs what its armor and shield do, unless a weight is typed. A dragged weight counts a "
        "fifth. A load stated on the sheet is never made lighter.",
        True,
    )
    CARRYING = (
        "Carrying and dragging",
        "Taking somebody up, to carry or to drag, is a move action that provokes, and putting it down is free. One "
        "that is carried shares its carrier's space and is bulky gear, so in a crawlway it is dragged. One that is "
        "dragged trails in the square just left. Neither goes where its own fit is tight or impassable, nor under "
        "half its height in medium or heavy armor.",
        True,
    )
    RIDING = (
        "Riding",
        "Mounting and dismounting are move actions. The rider shares the mount's space and is its load, and the mount "
        "moves with its own actions. The rider has +1 in melee against a foe on foot that is smaller than the mount. "
        "It shoots at −4 if the mount makes a double move, and at −8 if it runs.",
    )
    RIDERS_FIT = (
        "A rider's headroom",
        "A mount is at least a size larger. A ceiling is low for the rider under the mount's height plus half its own. "
        "It must dismount under the mount's height plus a quarter of its own, and where the mount's fit is a crawl or "
        "worse.",
        True,
    )
    GRAPPLE = (
        "Grappling",
        "The table rolls the checks. The two share the space of the one held. Either can move the grapple, as a "
        "standard action at half speed, where each of them fits. Letting go puts one in a free square beside the "
        "other.",
    )
    MOVING_A_PAIR = (
        "Moving as a pair",
        "A pair enters only squares that both could. Nobody burrows with a partner, jumps in a grapple, or climbs, "
        "jumps or flies while dragging. Starting a grapple spends a standard action, and a holder with the bigger "
        "space keeps it. A pair comes apart when its mount, carrier or holder is helpless. The two take the same "
        "fall, and one that hangs from a flier cannot move the grapple.",
        True,
    )

    INITIATIVE = (
        "Initiative",
        "A turn order is optional. Each creature's count is a d20 and its Dexterity modifier, with 4 more for Improved "
        "Initiative. The highest goes first, and a tie goes to the higher modifier. A creature is flat-footed until "
        "its first turn.",
    )
    GROUPS = (
        "Sharing a count",
        "Like foes share one count. Their turns begin together, and are taken in any order. A mount goes on its "
        "rider's count, and their turns end together. One that joins after its count has passed waits for the next "
        "round. The helpless are passed over.",
        True,
    )
    TURNING_OVER = (
        "When a turn begins",
        "A creature gets back its actions and its attacks of opportunity, counts a round of held breath, and is over "
        "its last run or charge. With no turn order, or for one that is not in it, that comes as the round ends.",
    )
    DURATIONS = (
        "How long it lasts",
        "In a turn order, a condition of so many rounds lasts through that many of the creature's own turns, and ends "
        "as its next begins. So one that is stunned for a round loses a turn. A lasting area loses a round whenever "
        "the turn in which it appeared comes again.",
        True,
    )
    DELAY = (
        "Delay",
        "A creature that has done nothing can put its turn off, and take it between two others. That is its place "
        "from then on. If its own turn comes first, the one that it put off is lost.",
    )
    READY = (
        "Ready",
        "For a standard action, a creature keeps one action until its next turn, and can take it in the middle of "
        "another's. Its place is then just ahead of that one, and it has no other turn in that round.",
    )

    SIGHT = (
        "Sight",
        "A creature sees each open square within the sight distance, 60 ft unless set, that any flat line reaches from "
        "inside its own space without touching rock, a wall or a closed door. Windows, portcullises and arrow slits "
        "are seen through, unless still secret. It sees the first 5 ft of fog, and from inside fog only what is "
        "adjacent. Blinded, it sees only its own space. Light and height are left to the game master.",
        True,
    )
    FOG_OF_WAR = (
        "Fog of war",
        "While it is on, the party remembers each square that any of it has seen, at any point of a move. It sees only "
        "the creatures in its sight now that are neither hidden nor invisible. Its march stops when a foe comes into "
        "sight, as soon as everybody has a place to stand. One of it that the game master has hidden uncovers nothing.",
        True,
    )

    ACCESS = (
        "Who gets where",
        "A creature takes the mildest way, however long, starting with the square that it is in. Bulky gear comes off "
        "where it must, nobody is in the way, and doors open unless they are locked or secret. It climbs, swims, jumps "
        "and flies as a move on the map would, and passes any check that a natural 20 passes. Nobody burrows, jumps "
        "down or climbs along a wall. Each starts on its feet, even if it is now prone, stunned or helpless, and goes "
        "by itself, with no mount, rider or burden.",
        True,
    )
    EDGE = (
        "Who has the edge",
        "A space costs a creature its attack penalty with its best weapon, and the AC that it loses against melee. "
        "Giving up its first weapon counts 2 more, having none usable 12, and lost speed up to 4. Being unable to "
        "get in counts 30. A side's cost is the mean of its members', and the edge is the difference between sides.",
        True,
    )
    CHASE = (
        "A chase",
        "Both use every mode at its pace, and nobody else is about. The one that flees goes first, by the quickest "
        "way or else by one that keeps ahead of the other. Every d20 shows 20, but nobody runs on when its "
        "Constitution check is worse than even odds. Attacks of opportunity stop nobody, and no gear comes off. "
        "Each starts on its feet or in flight, even if it is now prone, stunned or helpless, and goes by itself, with "
        "no mount, rider or burden.",
        True,
    )


_CHAPTER_STARTS = {
    Rule.SHEET: "Creatures",
    Rule.OPEN: "Tunnels",
    Rule.BURROWING: "Other speeds in tunnels",
    Rule.WEAPON_SIZE: "Weapons in tunnels",
    Rule.SQUEEZING: "Squeezing",
    Rule.STEP: "The grid",
    Rule.FIVE_FOOT_STEP: "Actions",
    Rule.OPPORTUNITY: "Attacks of opportunity",
    Rule.LINES: "One creature against another",
    Rule.CHECKS: "Climbing, swimming and jumping",
    Rule.FLY: "Flying and travel",
    Rule.AREAS: "Areas",
    Rule.STABILITY: "Pushing, carrying and riding",
    Rule.INITIATIVE: "Turns",
    Rule.SIGHT: "What the players see",
    Rule.ACCESS: "Planning",
}


def chapters() -> dict[str, list[Rule]]:
    book: dict[str, list[Rule]] = {}
    for rule in Rule:
        if rule in _CHAPTER_STARTS:
            chapter = book[_CHAPTER_STARTS[rule]] = []
        chapter.append(rule)
    return book


@dataclass(frozen=True, slots=True)
class Reason:
    """A statement, and the rule that makes it so."""

    text: str
    rule: Rule
    estimated: bool = False


@dataclass(frozen=True, slots=True)
class Term:
    """One line of a sum."""

    value: int
    text: str
    rule: Rule
    estimated: bool = False


@dataclass(frozen=True, slots=True)
class Tally:
    """A number that can be explained: the sum of its terms, or no number and the reason why."""

    terms: tuple[Term, ...] = ()
    barred: Reason | None = None

    @property
    def total(self) -> int | None:
        return None if self.barred else sum(term.value for term in self.terms)

    @classmethod
    def refused(cls, text: str, rule: Rule, estimated: bool = False) -> "Tally":
        return cls(barred=Reason(text, rule, estimated))
