"""Who and what is in an evening's pack. A handout's cast has only the party, so no page can let a secret slip."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from huun.games.hunger.campaign.scene_encounter import encounter_of
from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.encounter.groups import Group, groups_of
from huun.games.hunger.model.campaign import Campaign, Scene
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.hunger.pdf.pack.cast import Cast, cast_of
from huun.games.hunger.rules.view import at_rest
from huun.games.hunger.tables import DEAD
from huun.games.shared.campaign.evenings import Place
from huun.pdf.options import PrintOptions


class Staged(Struct, frozen=True):
    scene: Scene
    fight: Cast | None


class EveningCast(Struct, frozen=True):
    party: Cast
    # With the party as its ratings are printed: at rest, or as it stands.
    rated: Campaign = Campaign()
    scenes: tuple[Staged, ...] = ()
    # Each sort of foe and ally once.
    others: tuple[Group, ...] = ()


def _once(groups: Iterable[Group]) -> tuple[Group, ...]:
    """Each has every number that it bears in some scene. What differs from scene to scene is left to the scenes."""
    sorts: list[Group] = []
    for group in groups:
        at = next((n for n, sort in enumerate(sorts) if (sort.side, sort.sheet) == (group.side, group.sheet)), None)
        if at is None:
            sorts.append(Group(group.side, False, group.sheet, group.rated, group.numbers))
            continue
        sort = sorts[at]
        rated = sort.rated if sort.rated == group.rated else sort.rated.changed(tactics=sort.sheet.tactics)
        # One who is alone has no number, and takes the first token.
        sorts[at] = replace(sort, rated=rated, numbers=tuple(sorted({*sort.numbers, *group.numbers} - {0})) or (0,))
    return tuple(sorted(sorts, key=lambda sort: sort.side != "foes"))


def evening_cast(campaign: Campaign, evening: int, options: PrintOptions) -> EveningCast:
    members = PARTY.members(campaign)
    living = [hero for hero in members if hero.wounds < DEAD]
    rows = [Fighter(side="heroes", sheet=hero) for hero in living]
    party = cast_of(Encounter(fighters=rows, house_rules=campaign.house_rules), options)
    if options.handout or not campaign.evenings:
        return EveningCast(party)
    scenes = tuple(
        Staged(scene, cast_of(encounter_of(campaign, Place(evening, n)), options) if scene.encounter else None)
        for n, scene in enumerate(campaign.evenings[evening].scenes)
    )
    ids = {hero.id for hero in members}
    others = (
        group
        for staged in scenes
        if staged.fight
        for group in groups_of(staged.fight.encounter, None, as_it_stands=options.as_it_stands)
        if group.sheet.id not in ids
    )
    rated = campaign.changed(party=living if options.as_it_stands else list(map(at_rest, living)))
    return EveningCast(party, rated, scenes, _once(others))
