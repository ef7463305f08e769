"""What the commands, the storage and the window need to know about a kind of document."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, Literal, Protocol, TypeVar

from msgspec import Struct

from huun.core.errors import Notice
from huun.core.i18n import Translator, Words, msg
from huun.core.identity import new_id
from huun.core.model import Document
from huun.core.numbers import Number
from huun.core.rule_tables import read_examples
from huun.drawing.look import BARK_PAPER, Look
from huun.games.roster import Roster
from huun.pdf.options import HANDOUT, Part, PrintOptions

if TYPE_CHECKING:
    from huun.core.tallies import Tallies
    from huun.pdf.layouts.description import Description
    from huun.pdf.pen import Pen


class View(Protocol):
    """Everything the rules derive from a document."""

    @property
    def notices(self) -> Sequence[Notice]: ...


D = TypeVar("D", bound=Document)
V = TypeVar("V", bound=View)
# In the order of the library's headings.
Role = Literal["character", "foe", "dangers", "encounter", "campaign", "house_rules"]


_RATINGS = (
    msg("Wounds and scene effects are left out: players subtract them at the table."),
    msg("Wounds and scene effects are counted in the ratings."),
)


def _nothing(_: object) -> Words:
    return ""


class Kind(Struct, Generic[D, V], frozen=True, kw_only=True):
    id: str
    game: str
    role: Role
    # Players must not read it, so it never travels inside a handout.
    gm_only: bool
    model: type[D]
    derive: Callable[[D], V]
    as_json: Callable[[V], dict[str, object]]
    as_lines: Callable[[V], Iterator[Words]]
    # Draws whole pages. Without a document, the blank sheet.
    draw: Callable[["Pen", D | None], None]
    # What the other layouts are made from, if the kind has them.
    describe: Callable[[PrintOptions, D | None], "Description"] | None = None
    # What a player may tick in a fillable PDF.
    tallies: Callable[[D], "Tallies"] = lambda _: {}
    look: Look = BARK_PAPER
    # Draws the GM's summary of several characters, if the kind has one.
    draw_party: Callable[["Pen", Sequence[D]], None] | None = None
    # Its columns in a spreadsheet, if it has any.
    roster: Callable[[], Roster] | None = None
    # A stat block as titled lines. Without one, a chat gets `as_lines`.
    in_brief: Callable[[V], Iterator[tuple[Words, Words]]] | None = None
    # The numbers that a change of rulings may move, by key.
    ruled_numbers: Callable[[V], Mapping[str, Number]] = lambda _: {}
    # Works out now what a page of a large document would be slow to. The rules remember it.
    prepare: Callable[[D], object] = _nothing
    parts: tuple[Part, ...] = ()
    # The titles of the evenings, one of which is printed.
    evenings: Callable[[D], Sequence[Words]] = lambda _: ()
    # What is printed at rest, and what as it stands. None if the two are the same.
    standing: tuple[Words, Words] | None = _RATINGS
    new_title: Words
    # The library's heading for these documents. Kinds may share one.
    section: Words
    # For lists and cards: a picture's name, a short line, and a few sentences.
    emblem: Callable[[D], str]
    summary: Callable[[D], Words]
    blurb: Callable[[D], Words] = _nothing

    def made(self, document: D) -> D:
        """As something new that Huun has made: a character gets an id of their own, and a foe a face."""
        if self.role == "foe":
            from huun.core.faces import with_own_face

            return with_own_face(document)
        return document.changed(id=new_id()) if self.role == "character" else document

    def may_attach(self, options: PrintOptions) -> bool:
        """Whether its file may travel inside a PDF. A pack of only the players' parts counts as a handout."""
        chosen = options.chosen(self.parts)
        only_theirs = self.parts and all(part.for_players for part in self.parts if part.id in chosen)
        return not (self.gm_only and (options.handout or only_theirs))

    def printed_name(self, document: D, options: PrintOptions) -> Words:
        """For a PDF's properties."""
        return HANDOUT if options.handout and self.parts else document.name[:80]

    def examples(self, say: Translator) -> list[D]:
        return [self.model.model_validate(data) for data in read_examples(self.id, say)]


AnyKind = Kind[Any, Any]
