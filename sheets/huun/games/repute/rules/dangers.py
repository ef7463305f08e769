"""The GM's list of dangers."""

from collections.abc import Iterator

from msgspec import Struct

from huun.core.errors import Notice
from huun.core.i18n import Words, figure, joined, msg
from huun.core.unknown import unknown_keys
from huun.games.repute.model import Danger, Dangers
from huun.games.repute.rules.luck import stat_words
from huun.games.repute.tables import APPEALS, TRACKS

ROUTINE = msg("routine")


class DangersView(Struct, frozen=True):
    document: Dangers
    notices: tuple[Notice, ...]

    def threatening(self, track: str) -> list[Danger]:
        """From the mildest to the worst."""
        return sorted((each for each in self.document.dangers if each.track == track), key=lambda each: each.rating)


def derive(document: Dangers) -> DangersView:
    return DangersView(document, tuple(unknown_keys(document)))


def title_of(danger: Danger) -> Words:
    return danger.name.strip() or msg("Unnamed danger")


def ratings_words(danger: Danger) -> Words:
    return joined((joined((TRACKS[track].short, figure(n)), "\xa0") for track, n in danger.ratings.items()), " · ")


def roll_words(danger: Danger) -> Words:
    """What is rolled with, and what the roll relies on."""
    appeals = (entry.name for key, entry in APPEALS.items() if key in danger.relies_on)
    return joined((stat_words(danger.stat), *appeals, ROUTINE if danger.routine else ""), " · ")


def numbers_of(danger: Danger) -> Words:
    return joined((ratings_words(danger), msg("difficulty {n}", n=danger.difficulty), roll_words(danger)), " · ")


def as_json(view: DangersView) -> dict[str, object]:
    return {"dangers": [danger.model_dump() for danger in view.document.dangers]}


def as_lines(view: DangersView) -> Iterator[Words]:
    for track in TRACKS:
        yield from (joined((title_of(each), numbers_of(each), each.note), " · ") for each in view.threatening(track))
    if view.document.notes.strip():
        yield from ("", msg("Notes"), view.document.notes)
