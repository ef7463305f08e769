"""What a game brings to Huun. Every start reads this, so whatever costs time is behind a function."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from msgspec import Struct

from huun.core.i18n import Translator, Words

if TYPE_CHECKING:
    from huun.core.house_settings import Rules
    from huun.core.model import Document
    from huun.drawing.reference import Reference
    from huun.games.kind import AnyKind


class Terminal(Protocol):
    """What a command reads its files with, and writes to."""

    @property
    def say(self) -> Translator: ...

    def load(self, path: Path) -> "Document": ...

    def save(self, document: "Document", path: Path) -> None: ...

    def line(self, words: Words) -> None: ...

    def json(self, data: dict[str, object]) -> None: ...

    def warn(self, file: object, words: Words) -> None: ...


class ReferenceOf(Protocol):
    def __call__(self, rules: "Rules | None" = None, /) -> "Reference":
        """Under these house rules if they are this game's, and under the defaults if not."""


class Command(Struct, frozen=True, kw_only=True):
    summary: Words
    examples: tuple[str, ...]
    add_arguments: Callable[[ArgumentParser, Translator], None]
    run: Callable[[Namespace, Terminal], None]


# What a command found: JSON, or lines of text.
Told = dict[str, object] | Iterable[Words]


class Game(Struct, frozen=True, kw_only=True):
    id: str
    title: Words
    # The ids of its kinds of document. Its players' characters come first.
    kinds: tuple[str, ...]
    load_kind: Callable[[str], "AnyKind"]
    reference: ReferenceOf
    # Where several games have a command, `--game` chooses.
    commands: Mapping[str, Command] = {}
    # `huun forecast` of one of its documents. It gives None for a kind that has no forecast.
    forecast: Callable[["Document", Namespace, Terminal], Told | None] = lambda *_: None
    # Its `Designs` of games/shared, if it has fights.
    designs: Callable[[], Any] = lambda: None
