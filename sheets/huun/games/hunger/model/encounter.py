"""An encounter as stored: its set-up, and the fight if one has begun. Both hold copies of the sheets."""

from functools import cache
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from huun.core.i18n import msg
from huun.core.model import ANY_CASE, Id, Line, Model, Rows, malformed, within
from huun.games.hunger.model.creature import Wounds
from huun.games.hunger.model.hero import Dose, Hero, Modifier
from huun.games.hunger.model.house_rules import Count, HouseRules
from huun.games.hunger.model.tactics import Habits, Plan
from huun.games.hunger.tables import NUMBERS
from huun.games.shared.encounter import model as shared
from huun.games.shared.encounter.model import LAST_ROUND, MAX_LOG, Figure, Index, Round, limit_fighters

FARTHEST = 999
MOST_ADVANCED = 9999
INITIATIVE_LIMIT = 999
MOST_AT_ONCE = 9

Conditions = Annotated[Literal["clear", "hard", "very_hard", "hopeless"], ANY_CASE]
Planned = Annotated[Literal["none", "success", "critical"], ANY_CASE]
Metres = Annotated[int, within(0, FARTHEST)]


class Fighter(shared.Fighter):
    # At squad scale, rows with the same name here fight as one unit. Otherwise each row is a unit.
    squad: Line = ""
    # The zone that their cover leaves exposed; empty in the open.
    cover: Id = ""
    # With nowhere to step back.
    cornered: bool = False
    sheet: Hero = Hero()


class Bond(Model):
    """What a combatant has going with one opponent."""

    always_saved = ("foe",)

    foe: Index = 0
    # A one-use +3.
    edge: bool = False
    steps_closed: Annotated[int, within(0, 3)] = 0
    knifed: bool = False
    stance: Annotated[Literal["cautious", "normal", "aggressive"], ANY_CASE] = "normal"


@cache
def _no_bond(foe: int) -> Bond:
    return Bond(foe=foe)


class Piece(Model):
    """What has become of the row of gear with the same position in the sheet."""

    wear: Count = 0
    poison: Id = ""
    # Thrown, or a shield that the GM has switched off.
    aside: bool = False


class TimedEffect(Model):
    always_saved = ("until",)

    name: Line = ""
    modifiers: Rows[Modifier] = ()
    # It ends with this round.
    until: Round = 1


class Body(Model):
    """All that a fight changes and the numbers depend on."""

    wounds: Wounds = 0
    parts: Rows[Wounds] = ()
    lost_limbs: Rows[Id] = ()
    poisons: Rows[Dose] = ()
    gear: Rows[Piece] = ()
    effects: Rows[TimedEffect] = ()
    # As in `Fighter`.
    cover: Id = ""


class Combination(Model):
    """Combined actions of which some are still to be rolled. The last one pays for all."""

    always_saved = ("actions", "done")

    actions: Annotated[int, within(2, MOST_AT_ONCE)] = 2
    done: Annotated[int, within(1, MOST_AT_ONCE)] = 1
    # When they began. They are over once the fighter's clock has moved on.
    round: Round = 1
    initiative: Figure = 0


class Combatant(shared.Combatant):
    always_saved = ("side", "sheet", "initiative")

    unit: Index = 0
    body: Body = Body()
    initiative: Annotated[int, within(-INITIATIVE_LIMIT, INITIATIVE_LIMIT)] = 0
    # Done for this round.
    passed: bool = False
    stabilised: bool = False
    rounds_left: Count = NUMBERS["dying_rounds"].value
    # Metres covered toward the other side. A wave may start behind where its side did.
    advanced: Annotated[int, within(-MOST_ADVANCED, MOST_ADVANCED)] = 0
    readied: bool = False
    aimed: bool = False
    good_position: bool = False
    cornered: bool = False
    bonds: Rows[Bond] = ()
    # The keys of the powers that they have used.
    spent: Rows[Id] = ()
    combination: Combination | None = None
    # The rows of their sheet's brews, one for each dose used, and the potions that they were given.
    doses_used: Rows[Index] = ()
    drank: Rows[Id] = ()
    # The wounds at which they had first aid. A fresh wound undoes it.
    aided_at: Wounds = 0
    # At squad scale, the round in whose attack they take no part.
    loses_round: Annotated[int, within(0, LAST_ROUND)] = 0
    # The GM's word on whether they were taken captive. None leaves it to the winners' tactics.
    taken: bool | None = None
    written_back: bool = False

    def bond(self, foe: int) -> Bond:
        return next((bond for bond in self.bonds if bond.foe == foe), None) or _no_bond(foe)

    def bonded(self, foe: int, **changes: object) -> Self:
        old = self.bond(foe)
        if all(getattr(old, key) == value for key, value in changes.items()):
            return self
        new, others = old.changed(**changes), [bond for bond in self.bonds if bond.foe != foe]
        return self.changed(bonds=others if new == _no_bond(foe) else [*others, new])


class Snapshot(Model):
    always_saved = ("id",)

    id: Index = 0
    state: Combatant = Combatant()


class Moment(Model):
    """Actions that happen at once. Each is resolved on the state before any of them."""

    waiting: Rows[Index] = ()
    acted: Rows[Index] = ()
    # Of those who have changed since it began.
    before: Rows[Snapshot] = ()


class Event(Model):
    """A line of the log. `what` says which of the other keys matter."""

    always_saved = ("what",)

    what: Id = "note"
    who: Index | None = None
    whom: Index | None = None
    n: Figure = 0
    # A move, a piece of gear, a limb or a poison.
    key: Id = ""
    spot: Id = ""
    target: Figure = 0
    die: Count = 0
    guard: Id = ""
    guard_target: Figure = 0
    guard_die: Count = 0
    result: Id = ""
    text: Line = ""


class Fight(shared.Fight):
    # Set only at squad scale.
    phase: Annotated[Literal["move", "ranged", "melee"], ANY_CASE] | None = None
    distance: Metres = 0
    conditions: Conditions = "clear"
    house_rules: HouseRules = HouseRules()
    sheets: Rows[Hero] = ()
    combatants: Rows[Combatant] = ()
    moment: Moment | None = None
    habits: Habits = Habits()
    log: Annotated[tuple[Event, ...], Field(max_length=MAX_LOG, fail_fast=True)] = ()

    @model_validator(mode="after")
    def _refers_only_to_what_is_there(self) -> Self:
        count, moment = len(self.combatants), self.moment
        limit_fighters(count)
        before = moment.before if moment else ()
        ids = (*moment.waiting, *moment.acted, *(snapshot.id for snapshot in before)) if moment else ()
        if (
            max((state.sheet for state in self.combatants), default=-1) >= len(self.sheets)
            or max(ids, default=-1) >= count
            or any(snapshot.state.sheet != self.combatants[snapshot.id].sheet for snapshot in before)
        ):
            raise malformed("dangling", msg("a fight that refers only to its own sheets and combatants"))
        return self


class Planning(Model):
    """Each side's Tactics check before the fight."""

    heroes: Planned = "none"
    foes: Planned = "none"

    def of(self, side: str) -> str:
        return self.heroes if side == "heroes" else self.foes


class Encounter(shared.Encounter):
    kind: str = "hunger-encounter"
    foreseen: bool = False
    good_position: bool = False
    planning: Planning = Planning()
    # None starts in melee.
    distance: Metres | None = None
    conditions: Conditions = "clear"
    squads: bool = False
    house_rules: HouseRules = HouseRules()
    fighters: Rows[Fighter] = ()
    forecast: Plan = Plan()
    fight: Fight | None = None
