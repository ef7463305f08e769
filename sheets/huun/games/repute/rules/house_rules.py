"""House rules: their warnings and wording, and the file of them that a GM hands to the players."""

from collections.abc import Iterator

from msgspec import Struct

from huun.core.errors import Notice
from huun.core.house_settings import changed_settings, setting_rows
from huun.core.i18n import Words, joined, msg
from huun.core.unknown import unknown_keys
from huun.games.repute.model import GroupRules, HouseRules
from huun.games.repute.tables import SETTINGS


class RulesView(Struct, frozen=True):
    rules: HouseRules
    notices: tuple[Notice, ...]


def rule_notices(rules: HouseRules) -> Iterator[Notice]:
    if rules.partial >= rules.full:
        yield Notice("no_partial_success", msg("The house rules leave no total for a partial success."))


def differences(before: HouseRules, after: HouseRules) -> Iterator[Words]:
    yield from changed_settings(SETTINGS, before, after)
    yield from (row.text for row in after.agreements if row.text and row not in before.agreements)
    dropped = (row.text for row in before.agreements if row.text and row not in after.agreements)
    yield from (msg("Remove: {what}", what=text) for text in dropped)


def derive(document: GroupRules) -> RulesView:
    return RulesView(document.house_rules, (*rule_notices(document.house_rules), *unknown_keys(document)))


def as_json(view: RulesView) -> dict[str, object]:
    return {"house_rules": view.rules.model_dump()}


def as_lines(view: RulesView) -> Iterator[Words]:
    yield from (joined(row, " · ") for row in setting_rows(SETTINGS, view.rules))
    yield from (row.text for row in view.rules.agreements)
