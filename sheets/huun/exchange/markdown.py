"""A stat block in Markdown, for a chat."""

import re
from collections.abc import Iterator

from huun.core.errors import HuunError
from huun.core.i18n import Translator, Words, msg
from huun.core.model import Document
from huun.games.registry import KINDS
from huun.games.roster import quoted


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


def as_markdown(document: Document, say: Translator) -> str:
    """Only bold text and lists, which every chat that knows Markdown shows."""
    kind = KINDS[document.kind]
    name = say(document.title)
    # A document with parts holds the GM's secrets.
    if kind.parts:
        raise HuunError(msg("“{name}” is not a character, so it has no stat block.", name=quoted(name)))
    view = kind.derive(document)
    lines = [f"**{_escaped(name)}**"]
    for title, words in kind.in_brief(view) if kind.in_brief else _from_lines(kind.as_lines(view), say):
        label, text = _escaped(say(title)), _escaped(say(words))
        if label or text:
            lines.append("- " + ": ".join(filter(None, (label and f"**{label}**", text))))
    return "\n".join(lines)
