"""The warnings about house rules."""

from collections.abc import Iterator

from huun.core.errors import Notice
from huun.core.i18n import msg
from huun.games.repute.model import HouseRules


def rule_notices(rules: HouseRules) -> Iterator[Notice]:
    if rules.partial >= rules.full:
        yield Notice("no_partial_success", msg("The house rules leave no total for a partial success."))
