"""What a group settles for itself: bases, prices, dice, and which modular values its setting has."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct
from pydantic import BeforeValidator

from huun.core.errors import Notice
from huun.core.model import ANY_CASE, Document, Model, within
from huun.core.numbers import Source
from huun.core.settings import setting_rows
from huun.core.text import Words, joined
from huun.core.unknown import unknown_keys
from huun.games.karma.tables import ARCANA, SETTINGS, VALUES

Switched = Annotated[Literal["on", "off"], ANY_CASE]


def _limits(setting: str) -> BeforeValidator:
    return within(SETTINGS[setting].low, SETTINGS[setting].high)


class HouseRules(Model):
    starting_karma: Annotated[int, _limits("starting_karma")] = SETTINGS["starting_karma"].value
    health: Annotated[int, _limits("health")] = SETTINGS["health"].value
    regeneration: Annotated[int, _limits("regeneration")] = SETTINGS["regeneration"].value
    languages: Annotated[int, _limits("languages")] = SETTINGS["languages"].value
    speed: Annotated[int, _limits("speed")] = SETTINGS["speed"].value
    load: Annotated[int, _limits("load")] = SETTINGS["load"].value
    energy: Annotated[int, _limits("energy")] = SETTINGS["energy"].value
    recovery: Annotated[int, _limits("recovery")] = SETTINGS["recovery"].value
    others: Annotated[int, _limits("others")] = SETTINGS["others"].value
    trained_price: Annotated[int, _limits("trained_price")] = SETTINGS["trained_price"].value
    natural_price: Annotated[int, _limits("natural_price")] = SETTINGS["natural_price"].value
    penalty: Annotated[Literal["body", "movement"], ANY_CASE] = "body"
    die_1: Annotated[int, _limits("die_1")] = SETTINGS["die_1"].value
    die_2: Annotated[int, _limits("die_2")] = SETTINGS["die_2"].value
    die_3: Annotated[int, _limits("die_3")] = SETTINGS["die_3"].value
    die_4: Annotated[int, _limits("die_4")] = SETTINGS["die_4"].value
    die_5: Annotated[int, _limits("die_5")] = SETTINGS["die_5"].value
    die_6: Annotated[int, _limits("die_6")] = SETTINGS["die_6"].value
    combat: Switched = "on"
    technos: Annotated[Literal["on", "arcana", "off"], ANY_CASE] = "on"
    biotics: Switched = "on"
    psionics: Switched = "on"
    mental: Switched = "on"
    genes: Switched = "on"

    def die(self, tier: int) -> int:
        return int(getattr(self, f"die_{tier}"))

    def has(self, value: str) -> bool:
        """Whether the setting has this secondary value."""
        module = VALUES[value].module
        return not module or getattr(self, module) != "off"

    def name_of(self, value: str) -> Words:
        return ARCANA if value == "technos" and self.technos == "arcana" else VALUES[value].name

    def source_of(self, setting: str) -> Source:
        return SETTINGS[setting].source_of(getattr(self, setting))


class GroupRules(Document):
    """The file that a GM hands to the players."""

    kind: str = "karma-rules"
    house_rules: HouseRules = HouseRules()


class RulesView(Struct, frozen=True):
    rules: HouseRules
    notices: tuple[Notice, ...]

    def settings(self) -> Iterator[tuple[Words, Words, Words]]:
        return setting_rows(SETTINGS, self.rules)


def derive(document: GroupRules) -> RulesView:
    return RulesView(document.house_rules, tuple(unknown_keys(document)))


def as_json(view: RulesView) -> dict[str, object]:
    return {"house_rules": view.rules.model_dump()}


def as_lines(view: RulesView) -> Iterator[Words]:
    return (joined(row, " · ") for row in view.settings())
