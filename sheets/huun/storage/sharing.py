"""Characters for other programs: a roster, a picture of a page, and Markdown for a chat."""

import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from huun.core.errors import HuunError
from huun.core.model import Document
from huun.core.text import Translator, Words, msg
from huun.games import KINDS
from huun.games.roster import quoted
from huun.storage.roster_import import the_roster
from huun.storage.safe_write import write_whole
from huun.storage.tables.delimited import as_csv
from huun.storage.tables.grid import MAX_CELL, MAX_ROWS, Cell
from huun.storage.tables.styled import MAX_XLSX_CELL, as_xlsx

# A4 at 200 dots an inch.
PICTURE_WIDTH = 1654


def _name(document: Document) -> Words:
    return document.name.strip() or KINDS[document.kind].untitled


def save_roster(characters: Sequence[Document], path: Path, say: Translator) -> list[Words]:
    """As XLSX or CSV, by the path's ending. Returns what the table could not hold."""
    roster, is_xlsx = the_roster(), path.suffix.lower() == ".xlsx"
    longest = MAX_XLSX_CELL if is_xlsx else MAX_CELL - 1
    if len(characters) >= MAX_ROWS:
        raise HuunError(msg("A roster holds no more than {n} characters.", n=MAX_ROWS - 1))
    for stranger in (each for each in characters if each.kind not in roster.kinds):
        raise HuunError(msg("A roster has no columns for “{name}”.", name=quoted(say(_name(stranger)))))
    columns: list[list[Cell]] = []
    for column in roster.columns:
        cells = [column.write(character, say) for character in characters]
        if column.id == "name":
            # Or an empty sheet would be a blank row, and be lost.
            cells = [cell or say(_name(character)) for cell, character in zip(cells, characters, strict=True)]
        for cell, character in zip(cells, characters, strict=True):
            if len(str(cell)) > longest:
                words = msg(
                    "“{column}” of “{name}” is too long for a cell, which holds {n} characters.",
                    column=column.title,
                    name=quoted(say(_name(character))),
                    n=longest,
                )
                raise HuunError(words)
        if any(cells) or column.id in ("name", "notes"):
            columns.append([say(column.title), *cells])
    rows = list(zip(*columns, strict=True))
    # Excel splits at the system's list separator, which is `;` where the decimal mark is a comma.
    write_whole(
        path, as_xlsx(rows, say(msg("Roster"))) if is_xlsx else as_csv(rows, ";" if say.language == "ru" else ",")
    )
    return [words for words in dict.fromkeys(map(roster.left_out, characters)) if words]


def page_png(pdf: bytes, page: int) -> bytes:
    """Pages count from 1."""
    from PIL import Image

    from huun.paper.raster import Pages

    with Pages(pdf) as pages:
        if not 1 <= page <= len(pages):
            raise HuunError(msg("There is no page {page}: the last is {n}.", page=page, n=len(pages)))
        pixels = pages.render(page - 1, PICTURE_WIDTH)
    image = Image.frombytes("RGB", (pixels.width, pixels.height), pixels.data, "raw", "RGB", pixels.stride)
    image.save(data := io.BytesIO(), "PNG", dpi=(200, 200))
    return data.getvalue()


def _escaped(text: str) -> str:
    text = re.sub(r"[\\`*_~|\[\]<>#@&]|:(?=\S)", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+.)=])", r"\1\\\2", text)


def _from_lines(lines: Iterator[Words], say: Translator) -> Iterator[tuple[str, str]]:
    """What `huun show` prints, with each section on one line. The story and the notes, which end it, stay private."""
    title, entries = "", list[str]()
    starts = False
    for line in lines:
        if starts and line in (msg("Story"), msg("Notes")):
            break
        if starts:
            title = say(line)
        elif not line:
            yield title, "; ".join(entries)
            title, entries = "", []
        else:
            # Without the terms that a number is the sum of.
            entries.append(re.sub(r"(?<=\d) +\([^()]*\d\)$", "", say(line)).rstrip("."))
        starts = not line
    yield title, "; ".join(entries)


def has_stat_block(kind: str) -> bool:
    """A document with parts holds the GM's secrets."""
    return not KINDS[kind].parts


def as_markdown(document: Document, say: Translator) -> str:
    """Only bold text and lists, which every chat that knows Markdown shows."""
    kind = KINDS[document.kind]
    if not has_stat_block(kind.id):
        raise HuunError(msg("“{name}” is not a character, so it has no stat block.", name=quoted(say(_name(document)))))
    view = kind.derive(document)
    lines = [f"**{_escaped(say(_name(document)))}**"]
    for title, words in kind.in_brief(view) if kind.in_brief else _from_lines(kind.as_lines(view), say):
        label, text = _escaped(say(title)), _escaped(say(words))
        if label or text:
            lines.append("- " + ": ".join(filter(None, (label and f"**{label}**", text))))
    return "\n".join(lines)
