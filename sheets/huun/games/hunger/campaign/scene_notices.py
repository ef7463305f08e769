"""What in a scene will not go as the GM probably expects."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from huun.core.caches import Same, document_cache
from huun.core.errors import Notice
from huun.core.i18n import joined, msg
from huun.core.unknown import unknown_id
from huun.games.hunger.encounter.validation import doubts
from huun.games.hunger.model.campaign import Campaign, Scene
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.rules.profile import under_rules
from huun.games.hunger.rules.ratings import Ratings
from huun.games.hunger.rules.rulebook import rulebook
from huun.games.hunger.rules.validation import review
from huun.games.hunger.tables import DEAD, DYING
from huun.games.shared.campaign.fights import notices
from huun.games.shared.campaign.fights.notices import Doubt
from huun.games.shared.encounter.model import MAX_FIGHTERS
from huun.games.shared.encounter.names import numbered

_ONE_OF_THE_PARTY = Fighter(side="heroes")


class _Sheet(NamedTuple):
    """A cache key under which equal sheets meet: a year's scenes hold the same few foes."""

    sheet: Hero

    def __hash__(self) -> int:
        return hash(self.sheet.name)


@document_cache(256)
def _of_foe(foe: _Sheet, rules: Same[HouseRules]) -> list[Doubt]:
    # The campaign names unknown keys with their whole path.
    found = (n for n in review(Ratings(under_rules(foe.sheet, rules.value))) if n.code != "unknown_key")
    return [(notice.code, joined((numbered(foe.sheet.name, 0), notice.words), ": ")) for notice in found]


def _of_fight(own: Encounter, rules: HouseRules) -> Iterator[Doubt]:
    if any(row.side == "foes" for row in own.fighters) and sum(row.count for row in own.fighters) < MAX_FIGHTERS:
        met = own.changed(house_rules=rules, fighters=(*own.fighters, _ONE_OF_THE_PARTY))
        yield from ((notice.code, notice.words) for notice in doubts(met))
    for row in own.fighters:
        yield from _of_foe(_Sheet(row.sheet), Same(rules))


@document_cache(2048)
def _of_contents(own: Same[Scene], rules: Same[HouseRules]) -> list[Doubt]:
    scene, book = own.value, rulebook(rules.value)
    unknown = (
        *(unknown_id(("checks",), c.skill, book.skills) for c in scene.checks if c.skill not in book.skills),
        *(unknown_id(("loot",), g.item, book.items) for g in scene.rewards.loot if g.item not in book.items),
    )
    fight = _of_fight(scene.encounter, rules.value) if scene.encounter else ()
    return [*fight, *((notice.code, notice.words) for notice in unknown)]


def _of_hero(hero: Hero, scene: Scene) -> Iterator[Doubt]:
    if hero.wounds == DYING and not scene.days_to_pass:
        yield "hero_dying", msg("{name} is dying, and can do nothing.", name=hero.title)


def scene_notices(campaign: Campaign, members: Sequence[Hero]) -> Iterator[Notice]:
    own = notices.Doubts(_of_contents, _of_hero, lambda hero: hero.wounds < DEAD)
    return notices.scene_notices(own, campaign, members)
