"""What the commands, the storage and the window need to know about a kind of document."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from msgspec import Struct

from huun.art.look import BARK_PAPER, Look
from huun.core.assets import ASSETS
from huun.core.errors import Notice
from huun.core.model import Document
from huun.core.tables import read_example
from huun.core.text import Translator, Words, msg
from huun.games.roster import Roster
from huun.paper.options import PrintOptions

if TYPE_CHECKING:
    from huun.paper.pen import Pen


class View(Protocol):
    """Everything the rules derive from a document."""

    @property
    def notices(self) -> Sequence[Notice]: ...


D = TypeVar("D", bound=Document)
V = TypeVar("V", bound=View)


class Part(Struct, frozen=True):
    """Pages that may be printed or left out."""

    id: str
    title: Words
    default: bool = True
    for_players: bool = False


_RATINGS = (
    msg("Wounds and scene effects are left out: players subtract them at the table."),
    msg("Wounds and scene effects are counted in the ratings."),
)


class Kind(Struct, Generic[D, V], frozen=True, kw_only=True):
    id: str
    untitled: Words
    model: type[D]
    derive: Callable[[D], V]
    as_json: Callable[[V], dict[str, object]]
    as_lines: Callable[[V], Iterator[Words]]
    # Draws whole pages. Without a document, the blank sheet.
    draw: Callable[["Pen", D | None], None]
    look: Look = BARK_PAPER
    # Draws the GM's summary of several characters, if the kind has one.
    draw_party: Callable[["Pen", Sequence[D]], None] | None = None
    # Its columns in a spreadsheet, if it has any.
    roster: Callable[[], Roster] | None = None
    # A stat block as titled lines. Without one, a chat gets `as_lines`.
    in_brief: Callable[[V], Iterator[tuple[Words, Words]]] | None = None
    parts: tuple[Part, ...] = ()
    # What is printed at rest, and what as it stands. None if the two are the same.
    standing: tuple[Words, Words] | None = _RATINGS

    def title_of(self, document: D) -> Words:
        return document.name.strip() or self.untitled

    def offered_parts(self, *, handout: bool) -> list[Part]:
        return [part for part in self.parts if part.for_players or not handout]

    def chosen_parts(self, options: PrintOptions) -> tuple[str, ...]:
        offered = self.offered_parts(handout=options.handout)
        return tuple(p.id for p in offered if (p.default if options.parts is None else p.id in options.parts))

    def examples(self, say: Translator) -> list[D]:
        files = sorted((ASSETS / "examples" / self.id).glob("*.huun"))
        return [self.model.model_validate(read_example(file, say)) for file in files]
