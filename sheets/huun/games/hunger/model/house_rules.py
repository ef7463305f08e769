"""What a group settles for itself, as stored: the settings, the skill list, and weapons and armour of its own."""

from typing import Annotated, ClassVar, Literal

from huun.core.house_settings import Rules, RulesDocument
from huun.core.model import ANY_CASE, Id, Line, Model, Rows, within
from huun.games.hunger.tables import SETTINGS

God = Annotated[Literal["tepeu", "hurakan", "kukumatz"], ANY_CASE]
Amount = Annotated[int, within(-99, 99)]
Count = Annotated[int, within(0, 99)]


class HouseSkill(Model):
    """A new skill; or, with the id of one on the list, a change to it."""

    always_saved = ("id",)

    id: Id = ""
    name: Line = ""
    god: God | None = None
    hidden: bool = False


class CustomItem(Model):
    """Only the numbers of its group count."""

    always_saved: ClassVar[tuple[str, ...]] = ("id", "group")

    id: Id = ""
    name: Line = ""
    group: Annotated[Literal["weapon", "shield", "armour"], ANY_CASE] = "weapon"
    # Empty means the group's usual place.
    slot: Id = ""
    # A weapon's uses, and a shield's bash.
    melee: bool = True
    attack: Amount = 0
    damage: Count = 1
    ranged: Annotated[Literal["none", "throw", "shoot"], ANY_CASE] = "none"
    ranged_attack: Amount = 0
    range: Annotated[int, within(1, 999)] = 10
    needs_readying: bool = False
    parries: bool = True
    parry: Amount = -3
    reach: Annotated[int, within(0, 9)] = 0
    pierce: Count = 0
    unarmoured: Count = 0
    block: Amount = 2
    cover: Amount = -2
    missile_block: Amount = 2
    missile_cover: Amount = -2
    armour: Count = 1
    burden: Count = 0
    durability: Count = 0


class HouseRules(Rules):
    table = SETTINGS

    base_rating: Annotated[int, SETTINGS["base_rating"].limits()] = SETTINGS["base_rating"].value
    hurakan: Annotated[Literal["sum", "higher"], ANY_CASE] = "sum"
    sacrifices: Annotated[Literal["running", "separate"], ANY_CASE] = "running"
    wound_initiative: Annotated[Literal["refresh", "at_once"], ANY_CASE] = "refresh"
    dodge: Annotated[Literal["flat", "opposed"], ANY_CASE] = "flat"
    zones: Annotated[Literal["head", "bare"], ANY_CASE] = "head"
    called_shots: Annotated[Literal["any", "vulnerable"], ANY_CASE] = "any"
    lost_limbs: Annotated[Literal["hinder", "noted"], ANY_CASE] = "hinder"
    blowgun: Annotated[Literal["small_beasts", "poison"], ANY_CASE] = "small_beasts"
    black_lily: Annotated[Literal["sets", "lowers"], ANY_CASE] = "sets"
    healing_pace: Annotated[Literal["rising", "flat"], ANY_CASE] = "rising"
    healing_days: Annotated[int, SETTINGS["healing_days"].limits()] = SETTINGS["healing_days"].value
    brew_days: Annotated[int, SETTINGS["brew_days"].limits()] = SETTINGS["brew_days"].value
    skills: Rows[HouseSkill] = ()
    items: Rows[CustomItem] = ()


class GroupRules(RulesDocument):
    kind: str = "hunger-rules"
    house_rules: HouseRules = HouseRules()
