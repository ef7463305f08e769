"""House rules: their warnings and wording."""

from collections.abc import Iterator

from huun.core.errors import Notice
from huun.core.house_settings import changed_settings
from huun.core.i18n import Words, msg
from huun.games.repute.model import HouseRules
from huun.games.repute.tables import SETTINGS


def rule_notices(rules: HouseRules) -> Iterator[Notice]:
    if rules.partial >= rules.full:
        yield Notice("no_partial_success", msg("The house rules leave no total for a partial success."))


def differences(before: HouseRules, after: HouseRules) -> Iterator[Words]:
    yield from changed_settings(SETTINGS, before, after)
    yield from (row.text for row in after.agreements if row.text and row not in before.agreements)
    dropped = (row.text for row in before.agreements if row.text and row not in after.agreements)
    yield from (msg("Remove: {what}", what=text) for text in dropped)
