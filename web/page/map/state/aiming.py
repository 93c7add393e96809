"""The foe that the selected creature is sizing up, and with which weapon."""

from functools import cached_property

from elbowroom.geometry.between import CoverLine
from elbowroom.geometry.standing import Standing
from elbowroom.geometry.targeting import AttackRuling, Targeting
from elbowroom.geometry.vantage import Vantages
from elbowroom.model.creature import Creature
from elbowroom.model.gear import Weapon
from elbowroom.model.work import Working
from elbowroom.rules.attacks import weapon_in_hand
from page.map.state import MapState
from page.map.state.intent import Intent
from page.map.state.modes import Playing
from page.shell.page import Page, ScreenState
from page.shell.slices import advance

_FIRST_SLICE_SECONDS = 0.012
"""Enough for a melee weapon's marks. A shot's are many more, and follow once the answer has been painted."""


class Aim:
    """One attacker's range against one foe. `rulings` are for each of its `weapons`, from `standing`."""

    def __init__(self, intent: Intent, foe: Creature, slot: int) -> None:
        self.intent, self.painted, self.foe = intent, intent.painted, foe
        self.targeting = Targeting(intent.scene, intent.mover, foe)
        self.weapons = intent.mover.sheet.weapons or (weapon_in_hand(intent.mover),)
        self.slot = slot
        self.standing: Standing | None = None
        self.rulings: list[AttackRuling] = []
        self.lines: list[CoverLine] = []
        self.vantages: Vantages | None = None
        self._slice_seconds: float | None = 0 if self.weapon.ranged else _FIRST_SLICE_SECONDS

    @property
    def weapon(self) -> Weapon:
        return self.weapons[self.slot]

    @property
    def ruling(self) -> AttackRuling:
        return self.rulings[self.slot]

    def look_from(self, standing: Standing) -> None:
        if standing is not self.standing:
            self.standing = standing
            self.rulings = [self.targeting.explained(weapon, standing) for weapon in self.weapons]
            self.lines = self.targeting.cover_lines(self.ruling, standing)

    def find_vantages(self) -> None:
        """A slice of the work, if any is left."""
        if not self.vantages:
            _, self.vantages = advance(self._work, self._slice_seconds)
            self._slice_seconds = None

    @cached_property
    def _work(self) -> Working[Vantages]:
        return self.intent.vantages(self.targeting, self.weapon)


class Aiming(ScreenState):
    """It lasts while the attacker stays selected, through its moves. Creatures are held by their ids."""

    def __init__(self) -> None:
        self.attacker: int | None = None
        self.foe: int | None = None
        self.weapon: str | None = None
        """The name of the one chosen, or None for the one in hand."""
        self.aim: Aim | None = None

    def choose(self, attacker: Creature, foe: Creature) -> None:
        self.weapon = self.weapon if self.attacker == attacker.id else None
        self.attacker, self.foe = attacker.id, foe.id

    def drop(self) -> None:
        self.attacker = self.foe = self.weapon = self.aim = None

    def scene_closing(self, page: Page) -> None:
        self.drop()

    def creatures_added(self, ids: set[int]) -> None:
        if self.foe in ids:
            self.drop()

    def recover(self, page: Page, failed_action: str) -> None:
        self.drop()


def refresh_aim(page: Page) -> Aim | None:
    """Bring it up to date with the intent, which must be fresh. None if no foe is chosen."""
    aiming, state = Aiming.of(page), MapState.of(page)
    intent, foe = state.intent, page.scene.by_id(aiming.foe)
    is_playing = isinstance(state.mode, Playing) and not state.mode.editing
    if not (is_playing and intent and intent.mover.id == aiming.attacker and foe and foe.at):
        aiming.drop()
        return None
    names = [weapon.name for weapon in intent.mover.sheet.weapons]
    slot, aim = names.index(aiming.weapon) if aiming.weapon in names else 0, aiming.aim
    is_stale = aim is not None and (aim.intent is not intent or aim.painted is not intent.painted)
    if not aim or is_stale or (aim.foe.id, aim.slot) != (foe.id, slot):
        aim = aiming.aim = Aim(intent, foe, slot)
    option = intent.preview.option if intent.preview else None
    aim.look_from(option.prospect.standing if option else intent.standing)
    return aim
