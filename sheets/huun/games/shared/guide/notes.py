"""What is said of a thing that is pointed at: what it is for, and what taking it would change."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from huun.core.i18n import Words, figure, msg
from huun.core.numbers import Number
from huun.games.kind import View


class Change(Struct, frozen=True):
    title: Words
    # Empty for what the sheet does not have yet.
    before: Words
    after: Words
    # None if it is neither better nor worse.
    better: bool | None = None


class Note(Struct, frozen=True):
    title: Words
    text: Words = ""
    # A price, or what a rule makes of it.
    terms: Words = ""
    changes: tuple[Change, ...] = ()
    warnings: tuple[Words, ...] = ()
    # Of a thing to carry: the place that it would take, and its picture.
    place: str = ""
    picture: str = ""


def moved(title: Words, before: int, after: int, *, less_is_better: bool = False) -> Iterator[Change]:
    if before != after:
        yield Change(title, figure(before), figure(after), (after > before) != less_is_better)


def moved_numbers(before: Mapping[str, Number], after: Mapping[str, Number]) -> Iterator[Change]:
    for key, number in after.items():
        if key in before:
            yield from moved(number.title, before[key].value, number.value)


def replacing(does: bool) -> tuple[Words, ...]:
    return (msg("Replaces your own choices."),) if does else ()


def new_warnings(before: View, after: View) -> tuple[Words, ...]:
    return tuple(notice.words for notice in after.notices if notice not in before.notices)
