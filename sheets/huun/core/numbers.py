"""A number is the sum of its labelled terms, so no two places can explain it differently."""

from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from huun.core.i18n import Words, figure, joined, msg_in, signed

Source = Literal["book", "reading", "ours", "house"]

SOURCES: dict[Source, Words] = {
    "book": msg_in("source", "book"),
    "reading": msg_in("source", "our reading"),
    "ours": msg_in("source", "ours"),
    "house": msg_in("source", "your own"),
}


class Term(Struct, frozen=True):
    label: Words
    value: int
    source: Source = "book"


_value: Callable[[Term], int] = attrgetter("value")


class Number(Struct, frozen=True):
    key: str
    title: Words
    terms: tuple[Term, ...]

    @property
    def value(self) -> int:
        return sum(map(_value, self.terms))

    def plus(self, *terms: Term) -> "Number":
        """With more terms; those worth nothing are left out."""
        more = tuple(filter(_value, terms))
        return Number(self.key, self.title, (*self.terms, *more)) if more else self

    def at_least(self, floor: int, label: Words, source: Source = "book") -> "Number":
        return self.plus(Term(label, max(0, floor - self.value), source))

    def at_most(self, ceiling: int, label: Words, source: Source = "book") -> "Number":
        return self.plus(Term(label, min(0, ceiling - self.value), source))

    def written(self) -> list[tuple[Term, str]]:
        """Each term with its value as a sum shows it: every one after the first has a sign."""
        return [(term, signed(term.value) if index else figure(term.value)) for index, term in enumerate(self.terms)]


def explained(number: Number) -> Words:
    """The sum in one line of plain text."""
    terms = joined(joined((term.label, value), " ") for term, value in number.written())
    total = joined((number.title, figure(number.value)), " ")
    return joined((total, joined(("(", terms, ")"), "") if len(number.terms) > 1 else ""), "  ")


def of_several(sheets: Iterable[tuple[object, Words, Mapping[str, Number]]]) -> dict[str, Number]:
    """The numbers of several sheets, told apart by each sheet's key and title."""
    return {
        f"{owner}.{key}": Number(key, joined((title, number.title), " · "), number.terms)
        for owner, title, numbers in sheets
        for key, number in numbers.items()
    }
