"""What in a scene will not go as the GM probably expects."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from huun.core.caches import Same
from huun.core.errors import Notice
from huun.core.i18n import Words, joined, msg
from huun.core.model import CharacterDocument
from huun.games.shared.campaign.fights.model import Campaign, Scene
from huun.games.shared.campaign.scene_edits import next_scene, notice_place, scenes_of

# A code, and its words.
Doubt = tuple[str, Words]


class Doubts(NamedTuple):
    """A game's own."""

    # Given a scene and the house rules.
    of_contents: Callable[[Same[Any], Same[Any]], Iterable[Doubt]]
    # Given one who is alive and free, and the scene.
    of_hero: Callable[[Any, Any], Iterable[Doubt]]
    is_alive: Callable[[Any], bool]


def _of_party(
    own: Doubts, scene: Scene, members: Sequence[CharacterDocument], captives: Sequence[str]
) -> Iterator[Doubt]:
    expected = [hero for hero in members if hero.id not in scene.absent]
    if members and not expected:
        yield "nobody_present", msg("The whole party is absent.")
    for hero in () if scene.fight else expected:
        if not own.is_alive(hero):
            yield "hero_dead", msg("{name} is dead, and takes no part.", name=hero.title)
        elif hero.id in captives:
            yield "hero_captive", msg("{name} is a captive, and takes no part.", name=hero.title)
        else:
            yield from own.of_hero(hero, scene)


def scene_notices(own: Doubts, campaign: Campaign, members: Sequence[CharacterDocument]) -> Iterator[Notice]:
    """The party's state is told of only at the next scene, since it will have changed by the later ones."""
    soon = next_scene(campaign)
    for place, scene in scenes_of(campaign):
        assert isinstance(scene, Scene)
        found = [] if scene.done else list(own.of_contents(Same(scene), Same(campaign.house_rules)))
        if scene.encounter and not scene.done and all(row.side != "foes" for row in scene.encounter.fighters):
            found.insert(0, ("no_foes", msg("The fight has no foes yet.")))
        if place == soon or (scene.absent and not scene.done):
            of_party = _of_party(own, scene, members, campaign.captives)
            found += (doubt for doubt in of_party if place == soon or doubt[0] == "nobody_present")
        if scene.fight and not scene.running and not scene.is_written:
            found.append(("fight_unwritten", msg("Its fight’s aftermath has not reached the party.")))
        for code, words in found:
            yield Notice(code, joined((scene.title, words), ": "), notice_place(place))
