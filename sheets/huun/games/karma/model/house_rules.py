"""What a group settles for itself: bases, prices, dice, and which modular values its setting has."""

from typing import Annotated, Literal

from huun.core.house_settings import Rules, RulesDocument
from huun.core.i18n import Words
from huun.core.model import ANY_CASE
from huun.core.numbers import Source
from huun.games.karma.tables import ARCANA, SETTINGS, VALUES

Switched = Annotated[Literal["on", "off"], ANY_CASE]


class HouseRules(Rules):
    table = SETTINGS

    starting_karma: Annotated[int, SETTINGS["starting_karma"].limits()] = SETTINGS["starting_karma"].value
    health: Annotated[int, SETTINGS["health"].limits()] = SETTINGS["health"].value
    regeneration: Annotated[int, SETTINGS["regeneration"].limits()] = SETTINGS["regeneration"].value
    languages: Annotated[int, SETTINGS["languages"].limits()] = SETTINGS["languages"].value
    speed: Annotated[int, SETTINGS["speed"].limits()] = SETTINGS["speed"].value
    load: Annotated[int, SETTINGS["load"].limits()] = SETTINGS["load"].value
    energy: Annotated[int, SETTINGS["energy"].limits()] = SETTINGS["energy"].value
    recovery: Annotated[int, SETTINGS["recovery"].limits()] = SETTINGS["recovery"].value
    others: Annotated[int, SETTINGS["others"].limits()] = SETTINGS["others"].value
    trained_price: Annotated[int, SETTINGS["trained_price"].limits()] = SETTINGS["trained_price"].value
    natural_price: Annotated[int, SETTINGS["natural_price"].limits()] = SETTINGS["natural_price"].value
    undefended: Annotated[int, SETTINGS["undefended"].limits()] = SETTINGS["undefended"].value
    defending: Annotated[Literal["safe", "alone"], ANY_CASE] = "safe"
    least_damage: Annotated[Literal["quarter", "none"], ANY_CASE] = "quarter"
    wounds: Annotated[Literal["hinder", "noted"], ANY_CASE] = "hinder"
    experience: Annotated[Literal["first_action", "haste"], ANY_CASE] = "first_action"
    aiming: Annotated[int, SETTINGS["aiming"].limits()] = SETTINGS["aiming"].value
    penalty: Annotated[Literal["defences", "movement", "body"], ANY_CASE] = "defences"
    shields: Annotated[Literal["blocking", "always"], ANY_CASE] = "blocking"
    overload: Annotated[Literal["hinders", "noted"], ANY_CASE] = "hinders"
    off_hand: Annotated[Literal["weak", "full"], ANY_CASE] = "weak"
    staff: Annotated[Literal["paired", "single"], ANY_CASE] = "paired"
    die_1: Annotated[int, SETTINGS["die_1"].limits()] = SETTINGS["die_1"].value
    die_2: Annotated[int, SETTINGS["die_2"].limits()] = SETTINGS["die_2"].value
    die_3: Annotated[int, SETTINGS["die_3"].limits()] = SETTINGS["die_3"].value
    die_4: Annotated[int, SETTINGS["die_4"].limits()] = SETTINGS["die_4"].value
    die_5: Annotated[int, SETTINGS["die_5"].limits()] = SETTINGS["die_5"].value
    die_6: Annotated[int, SETTINGS["die_6"].limits()] = SETTINGS["die_6"].value
    die_bonus: Annotated[int, SETTINGS["die_bonus"].limits()] = SETTINGS["die_bonus"].value
    die_untrained: Annotated[Literal["d4", "first"], ANY_CASE] = "d4"
    combat: Switched = "on"
    technos: Annotated[Literal["on", "arcana", "off"], ANY_CASE] = "on"
    biotics: Switched = "on"
    psionics: Switched = "on"
    mental: Switched = "on"
    genes: Switched = "on"

    def die(self, tier: int) -> int:
        return int(getattr(self, f"die_{tier}"))

    @property
    def unskilled_die(self) -> int:
        return 4 if self.die_untrained == "d4" else self.die_1

    def has(self, value: str) -> bool:
        """Whether the setting has this secondary value."""
        module = VALUES[value].module
        return not module or getattr(self, module) != "off"

    def name_of(self, value: str) -> Words:
        return ARCANA if value == "technos" and self.technos == "arcana" else VALUES[value].name

    def source_of(self, setting: str) -> Source:
        return SETTINGS[setting].source_of(getattr(self, setting))


class GroupRules(RulesDocument):
    kind: str = "karma-rules"
    house_rules: HouseRules = HouseRules()
