"""The parts that any character has in `huun show`."""

from collections.abc import Iterable, Iterator

from huun.core.i18n import Words, joined, msg


def indented(*cells: Words) -> Words:
    return joined(("  ", joined(cells, " · ")), "")


def section(title: Words, rows: Iterable[Iterable[Words]]) -> Iterator[Words]:
    if lines := [indented(*row) for row in rows]:
        yield from ("", title, *lines)


def story_and_notes(story: str, notes: str) -> Iterator[Words]:
    for title, prose in ((msg("Story"), story), (msg("Notes"), notes)):
        if prose.strip():
            yield from ("", title, prose)
