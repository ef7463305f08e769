"""How to print."""

from dataclasses import dataclass

# Width and height in millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    language: str = "en"
    paper: str = "a4"
    ink_saver: bool = False
    as_it_stands: bool = False
