"""What was ticked in a fillable PDF since it was made."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from huun.core.errors import HuunError, Notice
from huun.core.i18n import Words, joined, msg
from huun.core.limits import MAX_PDF_BYTES
from huun.core.model import Document
from huun.core.tallies import Change, change_words, with_changes
from huun.games.registry import KINDS
from huun.pdf import attachments
from huun.pdf.tick_names import box_name, checksum, parted
from huun.storage import files
from huun.storage.atomic_write import cannot_open, cause_of


class Ticked(Struct, frozen=True):
    """A character as the PDF carries them, and what its boxes now say."""

    document: Document
    changes: tuple[Change, ...]
    # The tallies that stand as they were printed.
    untouched: tuple[Change, ...]

    def offers(self, to: Document, changes: Sequence[Change] | None = None) -> list[tuple[Change, Words]]:
        """The changes that would make a difference to that copy of the character, each in words."""
        tallies = KINDS[to.kind].tallies(to)
        known = (
            (change, tallies[change.key])
            for change in (self.changes if changes is None else changes)
            if change.key in tallies
        )
        return [(c, change_words(tally, c.marked)) for c, tally in known if tally.put and tally.marked != c.marked]

    def applied(self, to: Document, changes: Sequence[Change] | None = None) -> Document:
        tallies = KINDS[to.kind].tallies(to)
        changed: Document = with_changes(to, tallies, self.changes if changes is None else changes)
        return changed

    def doubts(self, to: Document) -> list[Words]:
        """The ticks that would not hold, even with every change taken."""
        kind = KINDS[to.kind]
        printed, now, after = (kind.tallies(each) for each in (self.document, to, self.applied(to)))
        doubts: list[Words] = []
        for change in self.changes:
            what = printed[change.key].title
            if change.key not in now:
                doubts.append(msg("{what}: no longer on the sheet.", what=what))
            elif change.key in after and after[change.key].marked != change.marked:
                doubts.append(
                    msg(
                        "{what}: {ticked} ticked, but the rest of the sheet makes it {n}.",
                        what=what,
                        ticked=change.marked,
                        n=after[change.key].marked,
                    )
                )
        return doubts

    def notice(self, advice: Words) -> list[Notice]:
        """For one who reads the character without the ticks."""
        listed = joined((words for _, words in self.offers(self.document)[:10]), "; ")
        words = msg(
            "The PDF has new ticks for “{name}”, which are not counted ({changes}).",
            name=self.document.title,
            changes=listed,
        )
        return [Notice("ticks_not_counted", joined((words, advice), " "))] if listed else []


def _read(document: Document, states: dict[str, set[bool]]) -> Ticked:
    changes, untouched = [], []
    for key, tally in KINDS[document.kind].tallies(document).items():
        # Viewers differ in which of a box's two states they set, so either one counts.
        flipped = [n for n in range(1, tally.boxes + 1) if (n > tally.marked) in states.get(box_name(key, n), ())]
        if flipped and (marked := tally.reading(flipped)) != tally.marked:
            changes.append(Change(key, marked))
        elif box_name(key, 1) in states:
            untouched.append(Change(key, tally.marked))
    return Ticked(document, tuple(changes), tuple(untouched))


def ticks_in(path: Path) -> dict[int, Ticked]:
    """By the document's place among those that the file holds. Empty unless it is a fillable PDF."""
    if not files.is_pdf(path):
        return {}
    try:
        with path.open("rb") as file:
            pdf = file.read(MAX_PDF_BYTES)
        sheets: dict[tuple[int, str], dict[str, set[bool]]] = {}
        for name, states in attachments.tick_boxes_in(pdf):
            if found := parted(name):
                sheets.setdefault(found[:2], {}).setdefault(found[2], set()).update(states)
        ticked = {}
        for index, content in enumerate(attachments.documents_in(pdf) if sheets else ()):
            mark = checksum(content)
            if sheet := min((each for each in sheets if each[1] == mark), default=None):
                ticked[index] = _read(files.parse(content), sheets.pop(sheet))
    except (OSError, HuunError) as error:
        raise cannot_open(path, cause_of(error)) from error
    return ticked
