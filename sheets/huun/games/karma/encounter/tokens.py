"""Each combatant at a glance."""

from collections.abc import Sequence

from msgspec import Struct

from huun.core.i18n import Words
from huun.games.karma.combat import clock, standing
from huun.games.karma.drawing.motifs import emblem_of
from huun.games.karma.model.encounter import Fight, Fighter
from huun.games.karma.rules.health import Zone
from huun.games.karma.rules.profile import profile
from huun.games.shared.encounter.names import name_of
from huun.games.shared.encounter.photos import photos_of


class Token(Struct, frozen=True, kw_only=True):
    who: int
    name: Words
    side: str
    emblem: str
    portrait: str
    zone: Zone
    # Left, and in full. None where it is not to be known.
    health: tuple[int, int] | None
    defences: dict[str, int]
    position: int
    acting: bool
    surprised: bool
    # On the field, and able to fight.
    standing: bool


def all_tokens(fight: Fight, rows: Sequence[Fighter] = ()) -> list[Token]:
    """In the order of turns. Photos come from the set-up's `rows`."""
    emblems, photos = list(map(emblem_of, fight.sheets)), photos_of(fight.sheets, rows)

    def token(who: int) -> Token:
        state = fight.combatants[who]
        return Token(
            who=who,
            name=name_of(fight, who),
            side=state.side,
            emblem=emblems[state.sheet],
            portrait=photos[state.sheet],
            zone=standing.zone(fight, state),
            health=(standing.health_left(fight, state), profile(fight, state).health),
            defences=standing.defences_left(fight, state),
            position=state.position,
            acting=fight.turn is not None and fight.turn.who == who,
            surprised=state.surprised,
            standing=standing.is_standing(fight, state),
        )

    return [token(who) for who in clock.order(fight)]
