"""All that players may know of an encounter. Their window and their handout are drawn from this and nothing else."""

from msgspec import Struct
from msgspec.structs import replace

from huun.games.hunger.combat import clock
from huun.games.hunger.encounter.groups import Group, groups_of
from huun.games.hunger.encounter.tokens import Token, all_tokens
from huun.games.hunger.model.encounter import Encounter, Fight, Moment
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.model.tactics import Plan, Tactics
from huun.games.hunger.tables import ZONE_OF_WOUND
from huun.games.shared.encounter.names import is_unseen


class Scene(Struct, frozen=True):
    """A fight as it looks from the table. Before one begins, the round is 0."""

    round: int = 0
    phase: str | None = None
    tokens: tuple[Token, ...] = ()


class PlayersView:
    def __init__(self, encounter: Encounter) -> None:
        self._encounter = encounter.changed(forecast=Plan())
        self._fight = _without_the_unseen(encounter.fight) if encounter.fight else None

    def scene(self) -> Scene:
        if not (fight := self._fight):
            return Scene()
        present = (
            token for token in all_tokens(fight, self._encounter.fighters) if not fight.combatants[token.who].gone
        )
        return Scene(fight.round, fight.phase, tuple(map(_at_a_glance, present)))

    def groups(self, *, as_it_stands: bool) -> list[Group]:
        encounter, fight = self._encounter, self._fight if as_it_stands else None
        if not fight:
            encounter = encounter.changed(fighters=[row for row in encounter.fighters if not is_unseen(row)])
        return [
            Group(
                group.side, False, _discreet(group.sheet, group.side), _discreet(group.rated, group.side), group.numbers
            )
            for group in groups_of(encounter, fight, as_it_stands=as_it_stands)
        ]


def _without_the_unseen(fight: Fight) -> Fight:
    """As if the hidden and the waves to come had never been: when only they have still to act, the round is over."""
    seen = [n for n, state in enumerate(fight.combatants) if not is_unseen(state, fight.round)]
    if len(seen) == len(fight.combatants):
        return clock.advance(fight)
    ids, tie = {old: new for new, old in enumerate(seen)}, fight.moment or Moment()
    before = [snapshot.changed(id=ids[snapshot.id]) for snapshot in tie.before if snapshot.id in ids]
    # A tie in which only the hidden have acted has not begun.
    moment = Moment(waiting=[ids[n] for n in tie.waiting if n in ids], before=before) if before else None
    return clock.advance(fight.changed(combatants=[fight.combatants[n] for n in seen], moment=moment, log=()))


def _at_a_glance(token: Token) -> Token:
    """Players know their own wounds. Of a foe's they see only the zone, given here by its first wound."""
    zone = ZONE_OF_WOUND.get(token.wounds)
    return token if token.side == "heroes" or zone is None else replace(token, wounds=zone.first)


def _discreet(sheet: Hero, side: str) -> Hero:
    """An ally's notes and tactics are the GM's, and a hero's their own."""
    return sheet.changed(notes="", story="", tactics=Tactics()) if sheet.is_foe or side == "foes" else sheet
