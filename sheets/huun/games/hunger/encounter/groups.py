"""An encounter's fighters for print, with the copies that are alike taken together."""

from msgspec import Struct
from msgspec.structs import replace

from huun.core.i18n import Words, joined
from huun.games.hunger.encounter.placing import placed, placing_of
from huun.games.hunger.model.encounter import Combatant, Encounter, Fight
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.profile import embodied, profile, profile_of, under_rules
from huun.games.hunger.rules.tactics import under_orders
from huun.games.hunger.rules.view import HeroView, at_rest
from huun.games.shared.encounter.names import awaited, copy_numbers, numbered, numbers_in, span


class Group(Struct, frozen=True):
    """Copies that are alike in everything, wounds included."""

    side: str
    hidden: bool
    # What is marked on the page, and what the ratings are worked out from.
    sheet: Hero
    rated: Hero
    numbers: tuple[int, ...]
    squad: str = ""
    # The round of a wave that is still to come, or else 0.
    awaited: int = 0
    cover: str = ""
    placing: Words = ""

    @property
    def view(self) -> HeroView:
        return profile_of(self.rated).view

    @property
    def name(self) -> Words:
        return numbered(self.sheet.name, 0)

    @property
    def span(self) -> str:
        return span(self.numbers)

    @property
    def title(self) -> Words:
        return joined((self.name, self.span), " ")


def _set_up(encounter: Encounter, as_it_stands: bool) -> list[Group]:
    groups = []
    for fighter, numbers in zip(encounter.fighters, copy_numbers(encounter.fighters), strict=True):
        sheet = under_rules(fighter.sheet, encounter.house_rules)
        rated = sheet if as_it_stands else at_rest(sheet)
        rated = under_orders(rated, encounter.forecast.of(fighter.side))
        placing = joined(placing_of(fighter, placed(fighter, encounter.house_rules)).values(), " · ")
        group = Group(fighter.side, fighter.hidden, sheet, rated, tuple(numbers), fighter.squad.strip())
        groups.append(replace(group, awaited=awaited(fighter), cover=fighter.cover, placing=placing))
    return groups


def _group(encounter: Encounter, fight: Fight, state: Combatant) -> Group:
    """A fight's copy has no portrait, prose or squad's name. They come from its row, which may since have moved."""
    sheet, squad = embodied(fight.sheets[state.sheet], state.body), ""
    rows = {
        n: row for n, row in enumerate(encounter.fighters) if (row.sheet.name, row.side) == (sheet.name, state.side)
    }
    if rows:
        row = rows.get(state.sheet) or min(rows.values(), key=lambda row: row.hidden != state.hidden)
        sheet = sheet.changed(portrait=row.sheet.portrait, story=row.sheet.story, notes=row.sheet.notes)
        squad = row.squad.strip() if state.sheet in rows else ""
    group = Group(state.side, state.hidden, sheet, under_orders(sheet, encounter.forecast.of(state.side)), (), squad)
    placing = joined(placing_of(state, profile(fight, state), fight.round).values(), " · ")
    return replace(group, awaited=awaited(state, fight.round), cover=state.body.cover, placing=placing)


def _fighting(encounter: Encounter, fight: Fight) -> list[Group]:
    alike: dict[object, Group] = {}
    for state, number in zip(fight.combatants, numbers_in(fight), strict=True):
        if not state.gone:
            key = (
                state.sheet,
                state.side,
                state.hidden,
                state.body,
                awaited(state, fight.round),
                state.leader,
                state.cornered,
            )
            group = alike.get(key) or _group(encounter, fight, state)
            alike[key] = replace(group, numbers=tuple(sorted((*group.numbers, number))))
    return list(alike.values())


def groups_of(encounter: Encounter, fight: Fight | None, *, as_it_stands: bool) -> list[Group]:
    """Those of the fight if one is given, or else of the set-up."""
    return _fighting(encounter, fight) if fight else _set_up(encounter, as_it_stands)
