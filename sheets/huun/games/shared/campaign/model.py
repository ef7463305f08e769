"""A campaign as stored. Each game narrows its characters, its house rules and its scenes."""

from typing import Annotated, Self, TypeVar

from pydantic import Field

from huun.core.i18n import Words, msg
from huun.core.model import CharacterDocument, Document, Id, Line, Model, Prose, Rows, within

MAX_PARTY = 50
MAX_JOURNAL = 20_000
MOST_DAYS = 999
Figure = Annotated[int, within(-999_999_999, 999_999_999)]


class Scene(Model):
    name: Line = ""
    read_aloud: Prose = ""
    # For the GM's eyes only.
    notes: Prose = ""
    # Of rest before it.
    days: Annotated[int, within(0, MOST_DAYS)] = 0
    # Its days of rest have passed.
    begun: bool = False
    # The one that the players see.
    running: bool = False
    done: bool = False
    # The ids of those of the party who are not in it.
    absent: Rows[Line] = ()

    @property
    def days_to_pass(self) -> int:
        return 0 if self.begun else self.days

    def unplayed(self) -> Self:
        return self.changed(begun=False, running=False, done=False)

    @property
    def title(self) -> Words:
        return self.name.strip() or msg("Unnamed scene")


class Evening(Model):
    name: Line = ""
    scenes: Rows[Scene] = ()

    def title(self, index: int) -> Words:
        return self.name.strip() or msg("Evening {n}", n=index + 1)


class Fact(Model):
    """`what` says which of the other keys matter. It is worded when shown, so it reads in either language."""

    always_saved = ("what",)

    what: Id = "note"
    # Names, as they were then.
    who: Line = ""
    key: Id = ""
    text: Prose = ""
    n: Figure = 0
    of: Figure = 0
    result: Id = ""
    # Left out of the recap.
    secret: bool = False


class Entry(Fact):
    """One step in the journal, with what it meant for each hero."""

    # As 2026-12-31.
    date: Line = ""
    details: Rows[Fact] = ()


class Campaign(Document):
    untitled = msg("Unnamed campaign")

    # For the GM's eyes only.
    notes: Prose = ""
    house_rules: Model
    party: Annotated[tuple[CharacterDocument, ...], Field(max_length=MAX_PARTY)] = ()
    evenings: Rows[Evening] = ()
    journal: Annotated[tuple[Entry, ...], Field(max_length=MAX_JOURNAL, fail_fast=True)] = ()
    # Each hero's latest sendings, as they were sent or came back, which a merge compares both sides with.
    sent: Rows[CharacterDocument] = ()
    # The ids of those whose player's file has no id, and which the GM has agreed to know by its name.
    known_by_name: Rows[Line] = ()


K = TypeVar("K", bound=Campaign)
