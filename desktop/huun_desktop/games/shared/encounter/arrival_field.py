"""The field for the round in which a wave arrives."""

from huun.core.i18n import msg
from huun.games.shared.encounter.model import LAST_WAVE
from huun_desktop.widgets.basics import tipped
from huun_desktop.widgets.fields import NumberField
from huun_desktop.widgets.theme import px

ARRIVES = msg("Arrives in round")
# With its tip.
LEADER = (msg("Leader"), msg("When a leader falls, those who break with the side run."))


def arrival_field() -> NumberField:
    field = NumberField(ARRIVES, 1, LAST_WAVE)
    field.setFixedWidth(px(58))
    return tipped(field, msg("Until that round they do nothing, and the players do not see them."))
