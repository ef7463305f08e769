"""An encounter as stored. Each game narrows its sheets and its house rules, and adds what its fights need."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import model_validator

from huun.core.house_settings import Rules
from huun.core.i18n import Words, joined, msg
from huun.core.model import ANY_CASE, CharacterDocument, Document, Model, Prose, Rows, malformed, within

MAX_FIGHTERS = 200
MAX_LOG = 20_000
LAST_ROUND = 999_999
LAST_INDEX = 9999
LAST_WAVE = 50
Side = Annotated[Literal["heroes", "foes"], ANY_CASE]
Index = Annotated[int, within(0, LAST_INDEX)]
Wave = Annotated[int, within(1, LAST_WAVE)]
Round = Annotated[int, within(1, LAST_ROUND)]
Figure = Annotated[int, within(-999_999, 999_999)]
SIDES: dict[str, Words] = {"heroes": msg("Heroes"), "foes": msg("Foes")}


def limit_fighters(fighters: int) -> None:
    if fighters > MAX_FIGHTERS:
        raise malformed(
            "too_many_fighters", msg("a list of at most {limit} fighters in all", limit=MAX_FIGHTERS), "fighters"
        )


def opposed(fighters: "Iterable[Fighter | Combatant]") -> bool:
    """Whether each side has somebody."""
    return len({fighter.side for fighter in fighters}) > 1


class Fighter(Model):
    """A row of the set-up: so many copies of one sheet."""

    always_saved = ("side", "count")

    side: Side = "foes"
    count: Annotated[int, within(1, MAX_FIGHTERS)] = 1
    hidden: bool = False
    # The round at whose start they come in.
    arrives: Wave = 1
    leader: bool = False
    sheet: CharacterDocument


class Combatant(Model):
    """One copy in a fight. Its id is its position in the list, which it never leaves."""

    side: Side = "foes"
    sheet: Index = 0
    # Among those of the same name; 0 for the only one.
    number: Index = 0
    hidden: bool = False
    arrives: Round = 1
    leader: bool = False
    gone: Annotated[Literal["fled", "removed"], ANY_CASE] | None = None


class Fight(Model):
    round: Round = 1
    sheets: Rows[CharacterDocument] = ()
    combatants: Rows[Combatant] = ()
    if TYPE_CHECKING:
        # Each game declares it after its own keys, so that it comes last in a file.
        log: tuple[Model, ...] = ()

    def changed(self, /, **updates: object) -> Self:
        """A log that stays is not validated again, which would take longer than any action."""
        if "log" in updates:
            return super().changed(**updates)
        return super().changed(log=(), **updates).model_copy(update={"log": self.log})

    def logged(self, *events: Model, **changes: object) -> Self:
        new = self.changed(log=events, **changes)
        return new.model_copy(update={"log": (*self.log, *new.log)[-MAX_LOG:]})


class Encounter(Document):
    untitled = msg("Unnamed encounter")

    ambushed: Side | None = None
    # For the GM's eyes only.
    notes: Prose = ""
    house_rules: Rules
    fighters: Rows[Fighter] = ()

    @model_validator(mode="after")
    def _not_too_many(self) -> Self:
        limit_fighters(sum(fighter.count for fighter in self.fighters))
        return self


def summary(encounter: Encounter, fight: Fight | None) -> Words:
    heroes, foes = (sum(row.count for row in encounter.fighters if row.side == side) for side in SIDES)
    odds = msg("{heroes} against {foes}", heroes=heroes, foes=foes)
    return joined((odds, msg("Round {n}", n=fight.round) if fight else ""), " · ")
