"""An encounter as stored: its set-up, and the fight if one has begun. Both hold copies of the sheets."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from huun.core.i18n import msg
from huun.core.model import ANY_CASE, Id, Line, Model, Rows, malformed, within
from huun.games.karma.model.character import Character, Count
from huun.games.karma.model.house_rules import HouseRules
from huun.games.shared.encounter import model as shared
from huun.games.shared.encounter.model import MAX_LOG, Figure, Index, limit_fighters
from huun.games.shared.encounter.tactics import Seed, Tactics

FARTHEST, MOST_LOST, MOST_ACTIONS = 999, 9999, 99
Feet = Annotated[int, within(0, FARTHEST)]
Lost = Annotated[int, within(0, MOST_LOST)]
Actions = Annotated[int, within(0, MOST_ACTIONS)]
Backstab = Literal["", "plain", "skilled"]


class Fighter(shared.Fighter):
    sheet: Character = Character()


class Combatant(shared.Combatant):
    always_saved = ("side", "sheet")

    # Feet from where the heroes began, toward the foes.
    position: Annotated[int, within(-FARTHEST, FARTHEST)] = 0
    # Drawn at the start. Of those who are otherwise equal, the lower acts first and is picked first as a target.
    lot: Index = 0
    damage: Lost = 0
    energy_spent: Lost = 0
    armour_wear: Count = 0
    shield_wear: Count = 0
    surprised: bool = False
    # Their weapons are still to be drawn.
    sheathed: bool = False
    aimed: bool = False
    # Whom they are fighting in melee.
    engages: Index | None = None
    # These four last until their next turn.
    defences: Rows[Id] = ()
    total_defence: bool = False
    struck_first: bool = False
    adrenaline_used: bool = False
    # Poison takes hold once in a fight.
    poisoned: bool = False
    # Rows of their gear: those to be reloaded, those taken out of the pack, and one for each throw.
    unloaded: Rows[Index] = ()
    drawn: Rows[Index] = ()
    thrown: Rows[Index] = ()
    # The skills that have failed, and so earned progress.
    failed: Rows[Id] = ()
    # The GM's word on whether they were taken captive. None leaves it to the winners' tactics.
    taken: bool | None = None
    written_back: bool = False


class Turn(Model):
    always_saved = ("who",)

    who: Index = 0
    # 0 until they are declared.
    actions: Actions = 0
    spent: Actions = 0
    blows: Count = 0
    # Knives that may still follow in the same action.
    volley: Count = 0
    off_hand_used: bool = False
    # The blow that was planned or last struck, which is offered again.
    whom: Index | None = None
    strike: Id = ""
    power: Count = 0
    backstab: Annotated[Backstab, ANY_CASE] = ""
    # One with a long spear, who may strike first now.
    spearman: Index | None = None


class Event(Model):
    """A line of the log. `what` says which of the other keys matter."""

    always_saved = ("what",)

    what: Id = "note"
    who: Index | None = None
    whom: Index | None = None
    n: Figure = 0
    # A strike, a skill, a piece of gear or a side.
    key: Id = ""
    die: Count = 0
    total: Figure = 0
    against: Figure = 0
    defence: Id = ""
    result: Id = ""
    text: Line = ""


class Fight(shared.Fight):
    # Where the foes begin.
    distance: Feet = 0
    house_rules: HouseRules = HouseRules()
    sheets: Rows[Character] = ()
    combatants: Rows[Combatant] = ()
    # None while nobody can act.
    turn: Turn | None = None
    log: Annotated[tuple[Event, ...], Field(max_length=MAX_LOG, fail_fast=True)] = ()

    @model_validator(mode="after")
    def _refers_only_to_what_is_there(self) -> Self:
        states, turn = self.combatants, self.turn
        limit_fighters(len(states))
        ids = (*(state.engages for state in states), *((turn.who, turn.whom, turn.spearman) if turn else ()))
        if any(state.sheet >= len(self.sheets) for state in states) or any(
            n is not None and n >= len(states) for n in ids
        ):
            raise malformed("dangling", msg("a fight that refers only to its own sheets and combatants"))
        return self

    def with_state(self, who: int, /, **changes: object) -> Self:
        return self.put(("combatants", who), self.combatants[who].changed(**changes))

    def with_turn(self, **changes: object) -> Self:
        return self.changed(turn=self.turn.changed(**changes)) if self.turn else self


class Plan(Model):
    """What a forecast assumes. A side's choices override those of its sheets."""

    heroes: Tactics = Tactics()
    foes: Tactics = Tactics()
    seed: Seed = 1

    def of(self, side: str) -> Tactics:
        return self.heroes if side == "heroes" else self.foes


class Encounter(shared.Encounter):
    kind: str = "karma-encounter"
    # In feet. None starts in melee.
    distance: Feet | None = None
    house_rules: HouseRules = HouseRules()
    fighters: Rows[Fighter] = ()
    forecast: Plan = Plan()
    fight: Fight | None = None
