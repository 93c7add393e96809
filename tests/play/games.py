"""A seeded random game, through all that can happen in play, and the laws that hold of every scene."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from inspect import isabstract
from random import Random

import pytest

from elbowroom import InputError, Scene, creature, read_scene, write_scene
from elbowroom.edit import set_up
from elbowroom.geometry.poses import find_pose, grid_for, pose_of
from elbowroom.geometry.standing import standing_of
from elbowroom.model.areas import AreaKind, LastingArea
from elbowroom.model.fog import Fog
from elbowroom.model.grid import Door, Grid
from elbowroom.model.options import Base, Cramped, Options
from elbowroom.model.order import Postponement
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import HEADINGS, Box, Direction
from elbowroom.model.traps import Trap, TrapKind
from elbowroom.model.turn import Action, Goal, Manner
from elbowroom.model.work import finished
from elbowroom.plan.marching import remedies
from elbowroom.plan.marching.forming import march_to
from elbowroom.plan.marching.march import March
from elbowroom.play import areas, commands, conditions, fights, game_master, turns
from elbowroom.play.commands import Command, Move
from elbowroom.play.commands.shoving import push
from elbowroom.play.dice import Dice, Roll
from elbowroom.play.history import History
from elbowroom.play.pairs import mended
from elbowroom.play.placing import placed
from elbowroom.play.rounds import next_round
from elbowroom.play.uncovering import uncovered
from elbowroom.rules.body import span_of
from elbowroom.rules.water import breath_rounds
from elbowroom.search.course import Course
from elbowroom.search.holds import Holds
from elbowroom.search.ranges import Range
from tests.scenes import TERRAINS

CAST = (
    ("human", {"armor": "full plate", "weapons": ["longsword", "dagger", "light crossbow"], "strength": 18}),
    ("halfling", {"skills": {"tumble": 8, "climb": 8, "jump": 8}, "weapons": ["dagger", "sling"]}),
    ("dwarf", {"weapons": ["longspear", "warhammer"], "bulky_gear": True, "constitution": 1}),
    ("kobold", {}),
    ("kobold", {}),
    ("ogre", {}),
    ("hippogriff", {}),
    ("riding dog", {}),
    ("badger", {}),
    ("giant eagle", {}),
    ("crocodile", {}),
    ("rat", {}),
)


def every_command(kind=Command):
    """The names of those that can be given."""
    own = {kind.__name__} if hasattr(kind, "label") and not isabstract(kind) else set()
    return own.union(*map(every_command, kind.__subclasses__()))


def assert_that_it_is_sound(scene):
    """Nobody is in rock or in half a pair, and the scene saves and loads equal."""
    for one in (one for one in scene.creatures if one.at):
        mover = scene.by_id(one.pairing.partner_id) if one.is_borne else one
        grid = grid_for(scene.grid, mover)
        assert find_pose(grid, span_of(mover), mover.at), f"{one.name} is in rock"
        assert all(map(grid.terrain, pose_of(scene.grid, one).squares)), f"{one.name} is in rock"
        assert not one.pairing or scene.by_id(one.pairing.partner_id).is_paired_with(one)
    assert mended(scene) == scene
    assert read_scene(write_scene(scene)) == scene


def any_scene(chance):
    columns, rows = chance.randint(6, 9), chance.randint(5, 7)
    symbols = "." * 14 + "#" + "".join(chance.sample([*TERRAINS], 4)) + chance.choice(["rrr", "rPL", "rEE"])
    grid = Grid(tuple("".join(chance.choices(symbols, k=columns)) for _ in range(rows)), TERRAINS)
    floor = [at for at in Box(0, 0, columns - 1, rows - 1).squares() if grid.terrain(at)]
    edges = [at.edge(chance.choice([Direction.NORTH, Direction.WEST])) for at in chance.sample(floor, 7)]
    traps = (
        Trap(chance.choice([*TrapKind]), frozenset([at]), known_to=frozenset(chance.sample(["party", "foes"], 1)))
        for at in chance.sample(floor, 3)
    )
    grid = replace(
        grid,
        walls=frozenset(edges[:2]),
        obstacles=frozenset(edges[2:4]),
        doors=tuple(Door((edge,), open=chance.random() < 0.5) for edge in edges[4:]),
        traps=tuple(traps),
    )
    options = Options(chance.choice([Cramped.TUNNELS, *Cramped])).with_base(chance.choice([*Base]))
    scene = Scene(grid, options=options, fog=chance.choice([None, Fog()]))
    for number, (kind, traits) in enumerate(chance.sample(CAST, 7), 1):
        one = creature(kind, name=f"{kind} {number}", side=("party", "foes")[number > 4], **traits)
        with suppress(InputError):
            scene = replace(scene, creatures=(*scene.creatures, placed(scene, one, chance.choice(floor))))
    return scene


class Game:
    """`played` counts each deed that changed the scene, and each command by the name of its class."""

    def __init__(self, seed, played=None):
        self.chance, self.played = Random(seed), Counter() if played is None else played
        self.history = History(any_scene(self.chance))
        self.deeds = {
            self.command: 24,
            self.move: 8,
            self.end_a_turn: 5,
            self.next_round: 4,
            self.start_or_join_a_fight: 1,
            self.put_off_a_turn: 2,
            self.act_now: 2,
            self.leave_the_fight: 1,
            self.reorder: 1,
            self.leave_an_area: 1,
            self.remove_an_area: 1,
            self.give_a_condition: 2,
            self.lift_a_condition: 2,
            self.push: 2,
            self.place: 3,
            self.strand: 2,
            self.march: 2,
            self.undo: 1,
            self.reset: 0.3,
        }

    @property
    def scene(self):
        return self.history.scene

    def step(self):
        """Play on until the scene has changed."""
        before = self.scene
        while self.scene is before:
            weights = [weight * (1 if self.played[deed.__name__] else 5) for deed, weight in self.deeds.items()]
            (deed,) = self.chance.choices([*self.deeds], weights)
            if after := deed(before):
                # As the page makes a change.
                after = uncovered(before, set_up.played(before, after)) if after.fog else set_up.played(before, after)
                self.history = self.history.then(fights.kept_in_step(after), deed.__name__)
        self.played[deed.__name__] += 1

    def after(self, steps):
        for _ in range(steps):
            self.step()
        return self.scene

    def rolls(self):
        while True:
            yield Roll(self.chance.randint(1, 20))

    def dice(self):
        return Dice(self.rolls(), lambda sides: self.chance.randint(1, sides))

    def anybody(self, scene):
        return self.chance.choice([one for one in scene.creatures if one.at])

    def any_square(self, scene):
        return self.chance.choice(Box(0, 0, scene.grid.column_count - 1, scene.grid.row_count - 1).squares())

    def given(self, scene, command):
        if reason := command.barred(scene):
            with pytest.raises(InputError, match=re.escape(reason.text)):
                command.apply(scene)
            return None
        self.played[type(command).__name__] += 1
        return command.apply(scene, self.dice())

    def command(self, scene):
        """The rarest so far are tried first."""
        cast, offered = [one for one in scene.creatures if one.at], []
        for one in self.chance.sample(cast, min(len(cast), 4)):
            other, weapon = self.anybody(scene), self.chance.choice(one.sheet.weapons or [None])
            offered += commands.available(scene, one)
            offered += [command for other in cast for command in commands.upon(scene, one, other)]
            if weapon and other is not one:
                offered.append(commands.Attack(one, other, weapon, full=self.chance.random() < 0.3))
        offered.sort(key=lambda command: (self.played[type(command).__name__] + 1) * self.chance.random())
        return next(filter(None, (self.given(scene, command) for command in offered[:6])), None)

    def move(self, scene):
        action = self.chance.choice([Action.MOVE, self.chance.choice([*Action])])
        manner = Manner(action, tumbling=self.chance.random() < 0.3, hurried=self.chance.random() < 0.2)
        within = Range(Course(scene, self.anybody(scene), manner))
        if not within.areas:
            return None
        way = self.chance.choice(within.routes_to(Goal(self.chance.choice(sorted(within.areas)))))
        return self.given(scene, Move.along(way, self.chance.choice([None] * 5 + [*way.provocations][:1])))

    def next_round(self, scene):
        return next_round(scene, self.rolls())

    def end_a_turn(self, scene):
        return scene.order and turns.end_turn(scene, rolls=self.rolls())

    def start_or_join_a_fight(self, scene):
        waiting = fights.entrants(scene, grouped=self.chance.random() < 0.7)
        joining = [each for each in waiting if self.chance.random() < 0.9]
        return joining and fights.join(scene, joining, {}, self.rolls())

    def put_off_a_turn(self, scene):
        acting, how = scene.order and scene.by_id(scene.order.acting), self.chance.choice([*Postponement])
        if not acting or turns.why_not_postpone(scene, acting, how) or any(turns.checks_due(scene, acting.id)):
            return None
        return turns.postpone(scene, acting, how)

    def act_now(self, scene):
        for waiting in scene.order.combatants if scene.order else ():
            if waiting.postponed:
                with suppress(InputError):
                    return turns.act_now(scene, scene.by_id(waiting.id))
        return None

    def leave_the_fight(self, scene):
        return scene.order and fights.leave(scene, self.chance.choice([scene.order.ids, [self.anybody(scene).id]]))

    def reorder(self, scene):
        places = range(len(scene.order.slots) if scene.order else 0)
        return len(places) > 1 and fights.reorder(scene, *self.chance.sample(places, 2))

    def leave_an_area(self, scene):
        kind, rounds = self.chance.choice([AreaKind.WEB, *AreaKind]), self.chance.choice([None, 1, 3])
        at = self.any_square(scene)
        squares = frozenset(filter(scene.grid.terrain, Box(*at, *at.moved(2, 1)).squares()))
        edges = frozenset(square.edge(Direction.NORTH) for square in squares if square.row == at.row)
        shape = {"edges": edges} if kind is AreaKind.WALL else {"squares": squares}
        with suppress(InputError):
            return areas.leave(scene, LastingArea(kind, rounds=rounds, **shape))

    def remove_an_area(self, scene):
        return scene.grid.areas and areas.remove(scene, 0)

    def give_a_condition(self, scene):
        condition = self.chance.choice([Condition.ENLARGED, Condition.REDUCED, *Condition])
        with suppress(InputError):
            return conditions.give(scene, self.anybody(scene), condition, self.chance.choice([None, 1, 3]))

    def lift_a_condition(self, scene):
        one = self.anybody(scene)
        return one.sheet.conditions and conditions.lift(scene, one, self.chance.choice(sorted(one.sheet.conditions)))

    def push(self, scene):
        with suppress(InputError):
            return push(scene, self.anybody(scene), self.chance.randrange(len(HEADINGS)), 15, self.dice())

    def place(self, scene):
        one, at = self.anybody(scene), self.any_square(scene)
        with suppress(InputError):
            if self.chance.random() < 0.2:
                return game_master.move_anyway(scene, one, at, Action.MOVE)
            return game_master.place(scene, one, at, falls=self.chance.random() < 0.5)

    def strand(self, scene):
        """Up a wall, or in the water and out of breath, which play alone is slow to bring about."""
        one = self.anybody(scene)
        if one.pairing or one.burrowing or one.has(Condition.PRONE) or one.has(Condition.HELPLESS):
            return None
        site = standing_of(scene, one).site
        if site.footing.deep_water and not one.flying:
            one = one.with_placement(height_inches=-min(site.depth, 60)).with_timers(breath_held=breath_rounds(one))
        elif not one.flying:
            one = one.with_placement(height_inches=Holds(scene, one).highest_up_to(120))
        return scene.replacing(one, one)

    def march(self, scene):
        found = finished(march_to(scene, self.chance.choice(["party", "foes"]), self.any_square(scene)))
        if not isinstance(found, March):
            return None
        after, halt = found.made(), found.halt
        if halt and halt.gear:
            return remedies.gear_shed(after, halt, self.dice())
        move = halt and remedies.risky_move(after, halt)
        return remedies.risk_taken(move, self.dice()) if move else after

    def undo(self, _):
        self.history = self.history.undone()

    def reset(self, scene):
        self.history = self.history.then(set_up.reset(scene), "reset")
