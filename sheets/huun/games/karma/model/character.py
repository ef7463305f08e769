"""A character as stored: choices and play state, never totals. Only malformed data is refused here."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from huun.core.i18n import Words, msg, msg_in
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
from huun.games.karma.model.face import FEATURES
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.tables import HIGHEST, SILVER_IN_GOLD, TIERS
from huun.games.shared.encounter.tactics import Tactics

_FOE = "karma-foe"
MOST_BOUGHT = 99
AttributeId = Annotated[Literal["strength", "agility", "endurance", "mind", "character"], ANY_CASE]
Level = Annotated[int, within(-HIGHEST, HIGHEST)]
Amount = Annotated[int, within(-99, 99)]
Count = Annotated[int, within(0, 999)]


class Attributes(Model):
    keys_are_ids = True

    strength: Level = 0
    agility: Level = 0
    endurance: Level = 0
    mind: Level = 0
    character: Level = 0


class Award(Model):
    always_saved = ("amount",)

    amount: Annotated[int, within(-999, 999)] = 5
    note: Line = ""


class Modifier(Model):
    """`target` is `rolls`, a number's key such as `skill.dodge` or `value.will`, or the start of keys: `hit`."""

    always_saved = ("target", "amount")

    target: Id = "rolls"
    amount: Amount = 1


class Adjustment(Modifier):
    label: Line = ""


class OwnTrait(Model):
    """An advantage, or a flaw, which gives its `karma` back."""

    always_saved = ("karma",)

    name: Line = ""
    text: Prose = ""
    flaw: bool = False
    karma: Count = 5
    modifiers: Rows[Modifier] = ()

    @property
    def title(self) -> Words:
        return self.name or (msg("Flaw") if self.flaw else msg_in("karma", "Advantage"))

    @property
    def price(self) -> int:
        return -self.karma if self.flaw else self.karma


class Learned(Model):
    """A skill of the list, by its id; or one of the player's own, which may be a speciality `like` a listed one."""

    always_saved = ("id",)

    id: Id = ""
    like: Id = ""
    name: Line = ""
    tier: Annotated[int, within(1, TIERS)] = 1
    progress: Count = 0
    natural: bool = False
    # One more attribute that fits, and a modular value that adds.
    attribute: AttributeId | None = None
    adds: Id = ""
    # The family of weapons that a weapon skill covers. Empty means all.
    family: Id = ""


class Gear(Model):
    always_saved = ("item",)

    item: Id = "other"
    name: Line = ""
    count: Annotated[int, within(1, 999)] = 1
    stowed: bool = False
    off_hand: bool = False
    wear: Count = 0
    # The difficulty of the poison on a weapon; 0 for none.
    poison: Annotated[int, within(0, 99)] = 0
    # Only for items of the player's own.
    weight: Count = 0
    die: Annotated[int, within(2, 100)] = 6
    range: Count = 0
    reload: Annotated[int, within(0, 9)] = 0
    # Fangs or claws: never drawn, and no use for a block or a parry.
    natural: bool = False
    armour_class: Annotated[Literal["light", "medium", "heavy", "shield"], ANY_CASE] = "light"
    absorbs: Count = 1
    penalty: Annotated[int, within(-99, 0)] = 0
    dodge_cap: Annotated[int, within(0, 99)] = 8
    durability: Count = 0


class Power(Model):
    """A spell, an implant's discharge or the like, aimed with the Magic skill. How it works is ours."""

    always_saved = ("energy", "die")

    name: Line = ""
    energy: Annotated[int, within(0, 99)] = 1
    die: Annotated[int, within(2, 100)] = 6
    range: Annotated[int, within(5, 999)] = 30
    # What the target resists with, in place of a defence and of armour. None is met like a missile.
    resisted: Annotated[Literal["will", "immunity"], ANY_CASE] | None = None


class Character(CharacterDocument):
    untitled = msg("Unnamed character")
    features = FEATURES

    kind: str = "karma"
    # Who they are, in a few words.
    gloss: Line = ""
    player: Line = ""
    # The starting budget. None leaves it to the house rules.
    karma: Annotated[int, within(0, 99_999)] | None = None
    awards: Rows[Award] = ()
    attributes: Attributes = Attributes()
    bought: ById[Annotated[int, within(0, MOST_BOUGHT)]] = no_entries()
    key_attribute: AttributeId = "mind"
    traits: ById[Annotated[int, within(0, 9)]] = no_entries()
    # Of MUTATIONS, one for each rank of the trait.
    mutations: Rows[Id] = ()
    # Only in a fight's copy: mutations from Transformation, and the mutations or attributes that a Gene thief took.
    grown: Rows[Id] = ()
    stolen: Rows[Id] = ()
    own_traits: Rows[OwnTrait] = ()
    skills: Rows[Learned] = ()
    gear: Rows[Gear] = ()
    powers: Rows[Power] = ()
    tactics: Tactics = Tactics()
    # Made by Huun, since the book has no foes.
    ours: bool = False
    gold: Annotated[int, within(-999_999, 999_999)] = 0
    silver: Annotated[int, within(0, 9999)] = 0
    damage: Annotated[int, within(0, 9999)] = 0
    energy_spent: Annotated[int, within(0, 9999)] = 0
    adjustments: Rows[Adjustment] = ()
    house_rules: HouseRules = HouseRules()
    story: Prose = ""
    notes: Prose = ""
    portrait: Portrait = ""

    @model_validator(mode="after")
    def _not_too_many_modifiers(self) -> Self:
        limit_modifiers(len(self.adjustments) + sum(len(trait.modifiers) for trait in self.own_traits))
        return self

    def level(self, attribute: str) -> int:
        return int(getattr(self.attributes, attribute))

    def has(self, trait: str) -> bool:
        return bool(self.traits.get(trait))

    @property
    def purse(self) -> int:
        """In silver."""
        return self.gold * SILVER_IN_GOLD + self.silver

    @property
    def is_foe(self) -> bool:
        return self.kind == _FOE


class Foe(Character):
    """The same rules as for a character, but no budget to keep to."""

    untitled = msg("Unnamed foe")

    kind: str = _FOE
