"""Who is in the pack. A handout has only the players' view, so that no page can let a secret slip."""

from msgspec import Struct

from huun.core.i18n import Words
from huun.games.hunger.encounter.groups import Group, groups_of
from huun.games.hunger.encounter.placing import waves_of
from huun.games.hunger.encounter.players_view import PlayersView
from huun.games.hunger.model.encounter import Encounter, Fight
from huun.pdf.options import PrintOptions


class Cast(Struct, frozen=True):
    encounter: Encounter
    groups: tuple[Group, ...]
    # Set when the pack shows a fight under way.
    fight: Fight | None = None

    def side(self, side: str) -> list[Group]:
        """In the order of their arrival."""
        return sorted((group for group in self.groups if group.side == side), key=lambda group: group.awaited)

    @property
    def waves(self) -> dict[int, Words]:
        return waves_of((group.awaited, group.title) for group in self.groups)


def cast_of(encounter: Encounter, options: PrintOptions) -> Cast:
    if options.handout:
        return Cast(Encounter(), tuple(PlayersView(encounter).groups(as_it_stands=options.as_it_stands)))
    fight = encounter.fight if options.as_it_stands else None
    return Cast(encounter, tuple(groups_of(encounter, fight, as_it_stands=options.as_it_stands)), fight)
