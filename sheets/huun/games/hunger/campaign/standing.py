"""How the party stands: who can be counted on, and who is best at what."""

from typing import NamedTuple

from huun.games.hunger.campaign.scene_encounter import SCENES
from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.rulebook import rulebook
from huun.games.hunger.tables import DYING, Skill


def living(campaign: Campaign) -> list[str]:
    return [hero.id for hero in SCENES.living(campaign)]


def at_large(campaign: Campaign) -> list[str]:
    return [hero.id for hero in SCENES.at_large(campaign)]


class Ranking(NamedTuple):
    skill: Skill
    # Each hero's rating as they are now, the highest first.
    ratings: tuple[tuple[Hero, int], ...]

    @property
    def best(self) -> list[Hero]:
        return [hero for hero, rating in self.ratings if rating == self.ratings[0][1]]


def rankings(campaign: Campaign) -> list[Ranking]:
    """For each skill on the group's list, among those who are there and on their feet."""
    book, free = rulebook(campaign.house_rules), at_large(campaign)
    views = [view for view in PARTY.views(campaign) if view.hero.id in free and view.hero.wounds < DYING]

    def ranked(key: str) -> tuple[tuple[Hero, int], ...]:
        ratings = ((view.hero, view.all_skills[key].rating.value) for view in views)
        return tuple(sorted(ratings, key=lambda pair: -pair[1]))

    return [Ranking(skill, ranked(key)) for key, skill in book.skills.items() if key not in book.hidden]
