"""A hero as stored: choices and play state, never totals. Only malformed data is refused here."""

from typing import Annotated, Literal

from huun.core.model import ANY_CASE, ById, Document, Id, Line, Model, Prose, Rows, no_entries, within
from huun.core.portrait import Portrait

Patron = Annotated[Literal["tepeu", "kukumatz"], ANY_CASE]
God = Annotated[Literal["tepeu", "hurakan", "kukumatz"], ANY_CASE]
Rank = Annotated[int, within(0, 3)]
PatronageLevel = Annotated[int, within(0, 4)]
Amount = Annotated[int, within(-99, 99)]
Count = Annotated[int, within(0, 99)]


class Patronage(Model):
    """The boxes ticked by hand."""

    tepeu: PatronageLevel = 0
    kukumatz: PatronageLevel = 0


class Sacrifice(Model):
    always_saved = ("god", "count")

    god: Patron = "tepeu"
    count: Annotated[int, within(0, 1_000_000)] = 1
    noble: bool = False
    kin: bool = False
    willing: bool = False
    note: Line = ""


class Gear(Model):
    always_saved = ("item",)

    item: Id = "other"
    # Empty means the item's usual place.
    slot: Id = ""
    name: Line = ""
    wear: Count = 0


class OwnSkill(Model):
    """A write-in skill. Its rank is in `skills`, under its id."""

    always_saved = ("id", "god")

    id: Id = ""
    name: Line = ""
    god: God = "hurakan"


class Tattoo(Model):
    always_saved = ("bacab",)

    bacab: Id = "hobnil"
    temporary: bool = False


class Gift(Model):
    always_saved = ("god",)

    name: Line = ""
    god: Patron = "tepeu"
    text: Prose = ""


class Hero(Document):
    kind: str = "hunger"
    city: Line = ""
    house: Line = ""
    player: Line = ""
    glory: Annotated[int, within(-999, 999)] = 0
    size: Annotated[Literal["large", "human", "small"], ANY_CASE] = "human"
    skills: ById[Rank] = no_entries()
    own_skills: Rows[OwnSkill] = ()
    awarded_points: Annotated[int, within(0, 999)] = 0
    patronage: Patronage = Patronage()
    bloodletting: Patron | None = None
    sacrifices: Rows[Sacrifice] = ()
    wounds: Annotated[int, within(0, 7)] = 0
    # Where the token stands on the monitor; None is the starting initiative.
    initiative_now: Amount | None = None
    gear: Rows[Gear] = ()
    tattoos: Rows[Tattoo] = ()
    spirit: Id = ""
    gifts: Rows[Gift] = ()
    story: Prose = ""
    notes: Prose = ""
    portrait: Portrait = ""
