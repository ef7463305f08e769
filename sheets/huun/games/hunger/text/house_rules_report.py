"""A group's house rules as a document of their own: what the commands and the printer make of them."""

from collections.abc import Iterator

from msgspec import Struct

from huun.core.errors import Notice
from huun.core.house_settings import setting_rows
from huun.core.i18n import Words, joined
from huun.core.unknown import unknown_keys
from huun.games.hunger.model.house_rules import GroupRules, HouseRules
from huun.games.hunger.rules.house_rules import repeated_ids
from huun.games.hunger.tables import SETTINGS
from huun.games.hunger.text.house_rules import differences


class RulesView(Struct, frozen=True):
    rules: HouseRules
    notices: tuple[Notice, ...]

    def settings(self) -> Iterator[tuple[Words, Words, Words]]:
        return setting_rows(SETTINGS, self.rules)

    def additions(self) -> Iterator[Words]:
        """The changes to the skills and the gear."""
        return differences(self.rules.changed(skills=(), items=()), self.rules)


def derive(document: GroupRules) -> RulesView:
    return RulesView(document.house_rules, (*unknown_keys(document), *repeated_ids(document.house_rules)))


def as_json(view: RulesView) -> dict[str, object]:
    return {"house_rules": view.rules.model_dump()}


def as_lines(view: RulesView) -> Iterator[Words]:
    yield from (joined(row, " · ") for row in view.settings())
    yield from view.additions()
