"""A game's rules for looking up: chapters of topics, each a few short paragraphs and tables."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from string import Formatter
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from huun.core.house_settings import Rules
from huun.core.i18n import Message, Translator, Words, joined, matches, msg
from huun.core.numbers import SOURCES, Source


class Paragraph(Struct, frozen=True):
    text: Words
    source: Source = "book"


class Column(Struct, frozen=True):
    title: Words
    share: float
    figures: bool = False


class Row(Struct, frozen=True):
    cells: tuple[Words, ...]
    source: Source = "book"
    picture: str = ""


class Table(Struct, frozen=True):
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]


class Scale(Struct, frozen=True):
    """Steps side by side. Each row is a number and what it stands for."""

    title: Words
    rows: tuple[Row, ...]


class Spellings(Struct, frozen=True):
    """A paragraph that the rule tables hold in each language, such as a list of names."""

    by_language: Mapping[str, str]


Block = Paragraph | Spellings | Table | Scale


def _labelled(source: Source) -> Words:
    return "" if source == "book" else SOURCES[source]


class Topic(Struct, frozen=True):
    id: str
    name: Words
    blocks: tuple[Block, ...]
    on_screen: bool = True

    def lines(self, language: str) -> Iterator[Words]:
        """All that it says, as plain text."""
        yield self.name
        for block in self.blocks:
            if isinstance(block, Paragraph):
                yield joined((block.text, _labelled(block.source)), " · ")
            elif isinstance(block, Spellings):
                yield block.by_language[language]
            else:
                yield block.title if isinstance(block, Scale) else joined((c.title for c in block.columns), " · ")
                yield from (joined((*row.cells, _labelled(row.source)), " · ") for row in block.rows)


class Chapter(Struct, frozen=True):
    id: str
    name: Words
    picture: str
    topics: tuple[Topic, ...]


def search(chapters: Sequence[Chapter], query: str, say: Translator) -> list[Chapter]:
    """The chapters cut down to the topics that hold every word. What is named so comes first."""

    def unnamed(topic: Topic) -> bool:
        return not matches(query, say(topic.name))

    found = []
    for chapter in chapters:
        topics = (t for t in chapter.topics if matches(query, say(joined((chapter.name, *t.lines(say.language)), " "))))
        if kept := sorted(topics, key=unnamed):
            found.append(replace(chapter, topics=tuple(kept)))
    return sorted(found, key=lambda chapter: unnamed(chapter.topics[0]))


def _house_chapter(rules: Rules, additions: Iterable[Words]) -> Iterator[Chapter]:
    """Where the group departs from the defaults, if anywhere."""
    values = ((setting, getattr(rules, key)) for key, setting in rules.table.items())
    rows = tuple(Row((s.name, s.words(value)), s.source_of(value)) for s, value in values if value != s.default)
    table = [Table((Column("", 5), Column("", 5)), rows)] if rows else []
    blocks: tuple[Block, ...] = (*table, *(Paragraph(words, "house") for words in additions))
    if blocks:
        yield Chapter("house", msg("House rules"), "icon", (Topic("house", msg("At our table"), blocks),))


def read_chapters(
    table: Mapping[str, Any],
    facts: Mapping[str, object],
    tables: Mapping[str, Sequence[Block]],
    rules: Rules,
    additions: Iterable[Words] = (),
) -> tuple[Chapter, ...]:
    """Prose from a rule table, with `facts` in its placeholders and `tables` between the book and our rulings.

    A setting that is a number is a fact too, and a paragraph with `when` is there only under those settings.
    """
    settings = {key: getattr(rules, key) for key in rules.table}
    numbers = {key: value for key, value in settings.items() if isinstance(value, int)}
    facts = {**facts, **numbers}

    def paragraph(text: Message, source: Source, when: Iterable[str] = ()) -> Paragraph:
        names = [name for _, name, _, _ in Formatter().parse(text.english) if name]
        if any(rules.table[key].source_of(settings[key]) == "house" for key in (*(numbers.keys() & names), *when)):
            source = "house"
        return Paragraph(replace(text, args=tuple((name, facts[name]) for name in names)), source)

    def topic(key: str, row: Mapping[str, Any]) -> Topic:
        prose = [paragraph(**rule) for rule in row.get("rules", ()) if rule.get("when", {}).items() <= settings.items()]
        book, rulings = [p for p in prose if p.source == "book"], [p for p in prose if p.source != "book"]
        blocks = (*book, *tables.get(key, ()), *rulings)
        return Topic(key, row["name"], blocks, row.get("on_screen", True))

    chapters = (
        Chapter(key, row["name"], row["picture"], tuple(topic(*each) for each in row["topics"].items()))
        for key, row in table.items()
    )
    return (*_house_chapter(rules, additions), *chapters)
