"""What in a scene will not go as the GM probably expects."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from huun.core.caches import Same, document_cache
from huun.core.errors import Notice
from huun.core.i18n import Words, joined, msg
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
from huun.games.shared.campaign.scene_edits import next_scene, notice_place, scenes_of
from huun.games.shared.encounter.model import MAX_FIGHTERS
from huun.games.shared.encounter.names import numbered

_Doubt = tuple[str, Words]
_ONE_OF_THE_PARTY = Fighter(side="heroes")


class _Sheet(NamedTuple):
    """A cache key under which equal sheets meet: a year's scenes hold the same few foes."""

    sheet: Hero

    def __hash__(self) -> int:
        return hash(self.sheet.name)


@document_cache(256)
def _of_foe(foe: _Sheet, rules: Same[HouseRules]) -> list[_Doubt]:
    # The campaign names unknown keys with their whole path.
    notices = (n for n in review(Ratings(under_rules(foe.sheet, rules.value))) if n.code != "unknown_key")
    return [(notice.code, joined((numbered(foe.sheet.name, 0), notice.words), ": ")) for notice in notices]


def _of_fight(own: Encounter, rules: HouseRules) -> Iterator[_Doubt]:
    if all(row.side != "foes" for row in own.fighters):
        yield "no_foes", msg("The fight has no foes yet.")
    elif sum(row.count for row in own.fighters) < MAX_FIGHTERS:
        met = own.changed(house_rules=rules, fighters=(*own.fighters, _ONE_OF_THE_PARTY))
        yield from ((notice.code, notice.words) for notice in doubts(met))
    for row in own.fighters:
        yield from _of_foe(_Sheet(row.sheet), Same(rules))


@document_cache(2048)
def _of_contents(own: Same[Scene], rules: Same[HouseRules]) -> list[_Doubt]:
    scene, book = own.value, rulebook(rules.value)
    unknown = (
        *(unknown_id(("checks",), c.skill, book.skills) for c in scene.checks if c.skill not in book.skills),
        *(unknown_id(("loot",), g.item, book.items) for g in scene.rewards.loot if g.item not in book.items),
    )
    fight = _of_fight(scene.encounter, rules.value) if scene.encounter else ()
    return [*fight, *((notice.code, notice.words) for notice in unknown)]


def _of_party(scene: Scene, members: Sequence[Hero], captives: Sequence[str]) -> Iterator[_Doubt]:
    expected = [hero for hero in members if hero.id not in scene.absent]
    if members and not expected:
        yield "nobody_present", msg("The whole party is absent.")
    for hero in () if scene.fight else expected:
        if hero.wounds == DEAD:
            yield "hero_dead", msg("{name} is dead, and takes no part.", name=hero.title)
        elif hero.id in captives:
            yield "hero_captive", msg("{name} is a captive, and takes no part.", name=hero.title)
        elif hero.wounds == DYING and not scene.days_to_pass:
            yield "hero_dying", msg("{name} is dying, and can do nothing.", name=hero.title)


def scene_notices(campaign: Campaign, members: Sequence[Hero]) -> Iterator[Notice]:
    """The party's state is told of only at the next scene, since it will have changed by the later ones."""
    soon = next_scene(campaign)
    for place, _ in scenes_of(campaign):
        scene = campaign.evenings[place.evening].scenes[place.scene]
        found = [] if scene.done else list(_of_contents(Same(scene), Same(campaign.house_rules)))
        if place == soon or (scene.absent and not scene.done):
            of_party = _of_party(scene, members, campaign.captives)
            found += (doubt for doubt in of_party if place == soon or doubt[0] == "nobody_present")
        if (fight := scene.fight) and not scene.running and not any(state.written_back for state in fight.combatants):
            found.append(("fight_unwritten", msg("Its fight’s aftermath has not reached the party.")))
        for code, words in found:
            yield Notice(code, joined((scene.title, words), ": "), notice_place(place))
