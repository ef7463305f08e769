"""What a character's conditions may bring into a scene. All of it is ours."""

from collections.abc import Iterable
from typing import NamedTuple

from huun.core.i18n import Words, joined
from huun.core.rule_tables import Entry, entries, read_rules
from huun.games.repute.model import Character
from huun.games.repute.rules import harm
from huun.games.repute.tables import CONDITIONS, TRACKS, Condition

COMPLICATIONS = entries(Entry, read_rules("repute", "complications")["complications"])


class Complication(NamedTuple):
    character: Character
    condition: Condition

    @property
    def cause(self) -> Words:
        return joined((self.character.title, self.condition.name), " · ")

    @property
    def text(self) -> Words:
        return COMPLICATIONS[self.condition.id].text


def complications(characters: Iterable[Character]) -> list[Complication]:
    """Of those still in the game, the gravest conditions first."""
    found = (
        Complication(one, CONDITIONS[key])
        for one in characters
        if not harm.is_out(one)
        for track in TRACKS
        for key in dict.fromkeys(harm.marks(one, track))
    )
    return sorted(found, key=lambda each: -each.condition.tier)
