"""How to print."""

from collections.abc import Sequence

from msgspec import Struct

from huun.core.i18n import Words, msg

# Width and height in millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
# What a handout is called. The name of its encounter may give the ambush away.
HANDOUT = msg("For the players")
FULL = "full"
LAYOUTS = {
    FULL: msg("Full sheet"),
    "phone": msg("For a phone"),
    "booklet": msg("Folded booklet"),
    "cards": msg("Cards"),
    "large": msg("Large print"),
}
# What one must know to print them.
ADVICE = {
    "booklet": msg("Print on both sides, flipping on the short edge, then fold down the middle."),
    "cards": msg("Print on one side at actual size, then cut between the marks."),
}


class Part(Struct, frozen=True):
    """Pages that may be printed or left out."""

    id: str
    title: Words
    default: bool = True
    for_players: bool = False


class PrintOptions(Struct, frozen=True, kw_only=True):
    language: str = "en"
    paper: str = "a4"
    ink_saver: bool = False
    as_it_stands: bool = False
    # Ids of a kind's optional parts. None prints those that are on by default.
    parts: tuple[str, ...] | None = None
    # For the players: only their parts, and none of the GM's secrets in those.
    handout: bool = False
    # Of a campaign, counted from 1. None is the first that has a scene to play.
    evening: int | None = None
    # Whether the PDF carries the documents that it shows, so that it can be opened again.
    attach: bool = True
    # Of a player's character. Other documents have only the full one.
    layout: str = FULL
    # Whether what is marked in play gets tick boxes that work in a viewer.
    fillable: bool = False

    @property
    def can_be_ticked(self) -> bool:
        """A phone's pages take no pencil."""
        return self.fillable or self.layout != "phone"

    def offered(self, parts: Sequence[Part]) -> list[Part]:
        return [part for part in parts if part.for_players or not self.handout]

    def chosen(self, parts: Sequence[Part]) -> tuple[str, ...]:
        return tuple(p.id for p in self.offered(parts) if (p.default if self.parts is None else p.id in self.parts))
