"""How an evening is likely to go, scene by scene, in any game."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg, msg_n
from huun.games.shared.campaign.evenings import evening_numbered, next_evening, to_play
from huun.games.shared.campaign.model import Campaign
from huun.games.shared.charts import share_words

REACHED, DEATH_BY_THEN = msg("Getting there"), msg("A death by then")
ASSUMED, LEFT_OUT = msg("What it assumes"), msg("Left out of the fights")
# For each hero, the share of the runs in each state.
States = tuple[dict[str, float], ...]


class Stage(Struct, frozen=True, kw_only=True):
    """A scene. Shares are of all the runs, and a run that has ended stays as it was."""

    title: Words = ""
    # Of rest before it.
    days: int
    fight: bool
    reached: float
    # These two at its end.
    hero_death: float
    heroes: States

    @property
    def note(self) -> Words:
        rest = msg_n("{n} day’s rest", "{n} days’ rest", self.days) if self.days else ""
        return joined((rest, msg("a fight") if self.fight else ""), " · ")


class Course(Struct, frozen=True, kw_only=True):
    names: tuple[Words, ...] = ()
    start: States
    stages: tuple[Stage, ...]

    def named(self, heroes: Sequence[Words], scenes: Sequence[Words]) -> "Course":
        """A question holds no names, so that typing one leaves it the same question."""
        stages = (replace(stage, title=title) for stage, title in zip(self.stages, scenes, strict=True))
        return replace(self, names=tuple(heroes), stages=tuple(stages))

    def lines(self) -> Iterator[Words]:
        for stage in self.stages:
            figures = ((REACHED, stage.reached), (DEATH_BY_THEN, stage.hero_death))
            told = (joined((title, share_words(share, 1)), ": ") for title, share in figures)
            yield joined((stage.title, *told), " · ")


def evening_to_forecast(campaign: Campaign, number: int | None) -> int:
    """From a command's number, which counts from 1."""
    if number is None:
        if (index := next_evening(campaign)) is None:
            raise HuunError(msg("No scene is left to play."))
        return index
    if not to_play(campaign, evening_numbered(campaign, number)):
        raise HuunError(msg("Evening {n} has no scene left to play.", n=number))
    return number - 1
