"""Finding and changing a campaign's evenings and scenes."""

from typing import NamedTuple

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun.core.model import KeyPath
from huun.games.shared.campaign.model import Campaign


class Place(NamedTuple):
    """Of a scene. Both count from 0."""

    evening: int
    scene: int

    @property
    def path(self) -> KeyPath:
        return ("evenings", self.evening, "scenes", self.scene)

    def is_in(self, campaign: Campaign) -> bool:
        return self.evening < len(campaign.evenings) and self.scene < len(campaign.evenings[self.evening].scenes)


def to_play(campaign: Campaign, evening: int) -> list[Place]:
    return [Place(evening, n) for n, scene in enumerate(campaign.evenings[evening].scenes) if not scene.done]


def next_evening(campaign: Campaign) -> int | None:
    """The first that has a scene to play."""
    return next((n for n in range(len(campaign.evenings)) if to_play(campaign, n)), None)


def numbered_titles(campaign: Campaign) -> list[Words]:
    return [joined((msg("Evening {n}", n=n), one.name.strip()), " · ") for n, one in enumerate(campaign.evenings, 1)]


def evening_numbered(campaign: Campaign, number: int) -> int:
    """From a command's number, which counts from 1."""
    if number > (count := len(campaign.evenings)):
        raise HuunError(msg("There is no evening {n}: the campaign has {count}.", n=number, count=count))
    return number - 1


def evening_to_print(campaign: Campaign, number: int | None) -> int:
    """By default the first that has a scene to play, or else the last."""
    if number is not None:
        return evening_numbered(campaign, number)
    return max(0, len(campaign.evenings) - 1) if (index := next_evening(campaign)) is None else index
