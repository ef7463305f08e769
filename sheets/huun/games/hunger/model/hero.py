"""A hero as stored: choices and play state, never totals. Only malformed data is refused here."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import model_validator

from huun.core.i18n import msg
from huun.core.model import (
    ANY_CASE,
    ById,
    CharacterDocument,
    Id,
    Line,
    Model,
    Prose,
    Rows,
    limit_modifiers,
    no_entries,
    within,
)
from huun.core.portrait import Portrait
from huun.games.hunger.model.creature import Creature, Wounds
from huun.games.hunger.model.face import BY_EMBLEM, FEATURES
from huun.games.hunger.model.house_rules import Amount, Count, God, HouseRules
from huun.games.hunger.model.tactics import Tactics

_FOE = "hunger-foe"
MOST_GLORY = MOST_POINTS = 999

Patron = Annotated[Literal["tepeu", "kukumatz"], ANY_CASE]
Rank = Annotated[int, within(0, 3)]
PatronageLevel = Annotated[int, within(0, 4)]
Days = Annotated[int, within(0, 9999)]
Duration = Annotated[Literal["scene", "days", "lasting"], ANY_CASE]


class Patronage(Model):
    """The boxes ticked by hand."""

    keys_are_ids = True

    tepeu: PatronageLevel = 0
    kukumatz: PatronageLevel = 0


class Sacrifice(Model):
    always_saved = ("god", "count")

    god: Patron = "tepeu"
    count: Annotated[int, within(0, 1_000_000)] = 1
    noble: bool = False
    kin: bool = False
    willing: bool = False
    # Lives spent on a ritual do not count toward a level.
    ritual: bool = False
    note: Line = ""


class Gear(Model):
    always_saved = ("item",)

    item: Id = "other"
    # Empty means the item's usual place.
    slot: Id = ""
    name: Line = ""
    wear: Count = 0
    # The dose on the blade, and its age in days.
    poison: Id = ""
    poison_age: Days = 0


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


class Modifier(Model):
    """`target` is `actions`, a number's key such as `skill.melee`, or the start of keys such as `attack`."""

    always_saved = ("target", "amount")

    target: Id = "actions"
    amount: Amount = 1


class Adjustment(Modifier):
    label: Line = ""


class Power(Model):
    """What a gift or a ritual does as a full action, once in a fight. The book has none, so the form is ours."""

    always_saved = ("on",)

    # Allies include the user.
    on: Annotated[Literal["self", "allies", "foe", "foes"], ANY_CASE] = "self"
    # It takes a success at this skill, with this modifier.
    skill: Id = "sorcery"
    difficulty: Amount = 0
    # No armour stops them.
    wounds: Annotated[int, within(0, 7)] = 0
    modifiers: Rows[Modifier] = ()
    # Counting the one in which it is used.
    rounds: Annotated[int, within(1, 99)] = 3


class Gift(Model):
    always_saved = ("god",)

    name: Line = ""
    god: Patron = "tepeu"
    text: Prose = ""
    modifiers: Rows[Modifier] = ()
    power: Power | None = None
    # Taken from Huun's own list.
    ours: bool = False


class Effect(Model):
    always_saved = ("lasts",)

    name: Line = ""
    modifiers: Rows[Modifier] = ()
    lasts: Duration = "scene"
    days: Annotated[int, within(1, 9999)] = 1
    disease: bool = False


class Ritual(Model):
    """Its modifiers do nothing until it is performed, which makes an effect of them."""

    always_saved = ("god", "level")

    name: Line = ""
    god: Patron = "tepeu"
    level: Annotated[int, within(2, 3)] = 2
    text: Prose = ""
    modifiers: Rows[Modifier] = ()
    lasts: Duration = "scene"
    days: Annotated[int, within(1, 9999)] = 1
    power: Power | None = None
    # Taken from Huun's own list.
    ours: bool = False


class Relic(Model):
    """A pamitli that the hero made of a relic or a monster."""

    name: Line = ""
    text: Prose = ""
    modifiers: Rows[Modifier] = ()
    worn: bool = True


class Dose(Model):
    """A potion at work in the hero. A poison for drinking is another preparation than one for a blade."""

    always_saved = ("potion",)

    potion: Id = "snake_oil"
    drunk: bool = False


class Brew(Dose):
    doses: Annotated[int, within(1, 99)] = 1
    age: Days = 0


class Care(Model):
    """What has been done for the present wounds."""

    first_aid: bool = False
    stabilised: bool = False
    infusion: bool = False
    treatment: Annotated[Literal["none", "success", "critical"], ANY_CASE] = "none"
    # Already spent on healing the worst wound.
    days: Days = 0


class Hero(CharacterDocument):
    untitled = msg("Unnamed hero")
    features = FEATURES

    kind: str = "hunger"
    city: Line = ""
    house: Line = ""
    player: Line = ""
    glory: Annotated[int, within(-MOST_GLORY, MOST_GLORY)] = 0
    size: Annotated[Literal["large", "human", "small"], ANY_CASE] = "human"
    skills: ById[Rank] = no_entries()
    own_skills: Rows[OwnSkill] = ()
    awarded_points: Annotated[int, within(0, MOST_POINTS)] = 0
    patronage: Patronage = Patronage()
    bloodletting: Patron | None = None
    sacrifices: Rows[Sacrifice] = ()
    wounds: Wounds = 0
    care: Care = Care()
    lost_limbs: Rows[Id] = ()
    # Where the token stands on the monitor; None is the starting initiative.
    initiative_now: Amount | None = None
    gear: Rows[Gear] = ()
    creature: Creature = Creature()
    tattoos: Rows[Tattoo] = ()
    spirit: Id = ""
    gifts: Rows[Gift] = ()
    rituals: Rows[Ritual] = ()
    relics: Rows[Relic] = ()
    brews: Rows[Brew] = ()
    poisons: Rows[Dose] = ()
    effects: Rows[Effect] = ()
    adjustments: Rows[Adjustment] = ()
    tactics: Tactics = Tactics()
    house_rules: HouseRules = HouseRules()
    story: Prose = ""
    notes: Prose = ""
    portrait: Portrait = ""

    @model_validator(mode="after")
    def _not_too_many_modifiers(self) -> Self:
        powers = [row.power for rows in (self.gifts, self.rituals) for row in rows if row.power]
        carriers = (self.gifts, self.rituals, self.relics, self.effects, powers)
        limit_modifiers(len(self.adjustments) + sum(len(row.modifiers) for rows in carriers for row in rows))
        return self

    @property
    def usual_face(self) -> Mapping[str, str]:
        return BY_EMBLEM.get(self.creature.emblem, {})

    @property
    def is_foe(self) -> bool:
        """By its kind, since an encounter holds a foe's sheet as a `Hero` too."""
        return self.kind == _FOE


class Foe(Hero):
    """The same rules as for a hero, but no count of skill points."""

    untitled = msg("Unnamed foe")

    kind: str = _FOE
