"""Finding and changing a campaign's evenings and scenes."""

from typing import NamedTuple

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
