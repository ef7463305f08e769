"""The walk-throughs in `assets/help`: Markdown, so that the manual can link to what the window shows."""

import re

from msgspec import Struct

from huun.core.assets import ASSETS

_ITEM = re.compile(r"(?:(\d+)\.|(-)) ")


class Passage(Struct, frozen=True):
    """`mark` is a step's number, a dash for an item of a list, or empty. The text may have bold and italics."""

    mark: str
    text: str


class Section(Struct, frozen=True):
    title: str
    passages: tuple[Passage, ...]


def _passage(line: str) -> Passage:
    item = _ITEM.match(line)
    return Passage(item[1] or item[2], line[item.end() :]) if item else Passage("", line)


def read_walkthrough(reader: str, language: str) -> list[Section]:
    """A section for each `##` heading. Each paragraph, step or item is one line of the file."""
    text = (ASSETS / "help" / language / f"{reader}.md").read_text("utf-8")
    sections = (part.splitlines() for part in text.split("\n## ")[1:])
    return [Section(title, tuple(_passage(line) for line in lines if line)) for title, *lines in sections]
