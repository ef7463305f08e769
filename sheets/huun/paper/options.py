"""How to print."""

from msgspec import Struct

# Width and height in millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}


class PrintOptions(Struct, frozen=True, kw_only=True):
    language: str = "en"
    paper: str = "a4"
    ink_saver: bool = False
    as_it_stands: bool = False
    # Ids of a kind's optional parts. None prints those that are on by default.
    parts: tuple[str, ...] | None = None
    # For the players: only their parts, and none of the GM's secrets in those.
    handout: bool = False
    # Whether the PDF carries the documents that it shows, so that it can be opened again.
    attach: bool = True
