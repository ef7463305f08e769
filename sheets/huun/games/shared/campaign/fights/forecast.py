"""What an evening's forecast is asked, in the form that an engine plays, and what it found."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from huun.games.shared.campaign.course import Course
from huun.games.shared.campaign.evenings import to_play
from huun.games.shared.campaign.fights.model import Campaign
from huun.games.shared.campaign.fights.scene_fights import AnyFights
from huun.games.shared.forecast.result import Chances

F = TypeVar("F", bound=Chances)
T = TypeVar("T")


class Leg(Struct, Generic[T], frozen=True):
    """All that matters of a scene."""

    days: int
    # With the party in it, known by their ids. It is under way if the forecast starts from that.
    encounter: T | None


class EveningForecast(Struct, Generic[F], frozen=True):
    # Of the party alone, whose fates are its `heroes`. `heroes_win` is winning every fight, and `rounds` are those of
    # all the fights together.
    total: F
    course: Course

    def as_rough(self) -> "EveningForecast[F]":
        return EveningForecast(self.total.as_rough(), self.course)


def legs_of(fights: AnyFights, campaign: Campaign, evening: int, bare: Callable[[Any, bool], T | None]) -> list[Leg[T]]:
    """Of the scenes that are not done. If their first fight has begun, the rests before it are over.

    `bare` is given an encounter, and whether to start from its fight.
    """
    legs: list[Leg[T]] = []
    for place in to_play(campaign, evening):
        scene, whole = campaign.at(place.path), fights.fight_to_come(campaign, place)
        begun = scene.fight is not None and not any(leg.encounter for leg in legs)
        legs = [Leg(0, None)] * len(legs) if begun else legs
        legs.append(Leg(0 if begun else scene.days_to_pass, bare(whole, begun) if whole else None))
    return legs


def named(fights: AnyFights, found: EveningForecast[Any], campaign: Campaign, evening: int) -> EveningForecast[Any]:
    """With the names that its question left out."""
    names = [hero.title for hero in fights.at_large(campaign)]
    heroes = (replace(hero, name=name) for hero, name in zip(found.total.heroes, names, strict=True))
    titles = [campaign.at(place.path).title for place in to_play(campaign, evening)]
    return EveningForecast(replace(found.total, heroes=tuple(heroes)), found.course.named(names, titles))
