"""What a forecast found. It is plain data, so that it can be shown without numpy."""

from msgspec import Struct

from huun.core.i18n import Words
from huun.games.karma.encounter.aftermath import Fate
from huun.games.shared.forecast.result import Chances

# A fight that lasts longer is undecided.
MOST_ROUNDS = 50


class HeroFate(Struct, frozen=True):
    name: Words
    # By the keys of `aftermath.FATES`; they sum to 1.
    endings: dict[Fate, float]


class Forecast(Chances, frozen=True, kw_only=True):
    heroes: tuple[HeroFate, ...]
