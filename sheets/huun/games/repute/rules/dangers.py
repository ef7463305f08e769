"""The GM's list of dangers."""

from collections.abc import Iterator

from msgspec import Struct

from huun.core.errors import Notice
from huun.core.i18n import Words, figure, joined, msg
from huun.core.unknown import unknown_keys
from huun.games.repute.model import Danger, Dangers
from huun.games.repute.tables import TRACKS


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


def numbers_of(danger: Danger) -> Words:
    rating = joined((TRACKS[danger.track].short, figure(danger.rating)), " ")
    return joined((rating, msg("difficulty {n}", n=danger.difficulty)), " · ")


def as_json(view: DangersView) -> dict[str, object]:
    return {"dangers": [danger.model_dump() for danger in view.document.dangers]}


def as_lines(view: DangersView) -> Iterator[Words]:
    for track in TRACKS:
        yield from (joined((title_of(each), numbers_of(each), each.note), " · ") for each in view.threatening(track))
    if view.document.notes.strip():
        yield from ("", msg("Notes"), view.document.notes)
