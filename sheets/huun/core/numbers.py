"""A number is the sum of its labelled terms, so no two places can explain it differently."""

from dataclasses import dataclass, replace
from typing import Literal

from huun.core.text import Words, figure, msg_in, signed

Source = Literal["book", "reading", "ours", "house"]

SOURCES: dict[Source, Words] = {
    "book": msg_in("source", "book"),
    "reading": msg_in("source", "our reading"),
    "ours": msg_in("source", "ours"),
    "house": msg_in("source", "your own"),
}


@dataclass(frozen=True, slots=True)
class Term:
    label: Words
    value: int
    source: Source = "book"


@dataclass(frozen=True, slots=True)
class Number:
    key: str
    title: Words
    terms: tuple[Term, ...]

    @property
    def value(self) -> int:
        return sum(term.value for term in self.terms)

    def plus(self, *terms: Term) -> "Number":
        """With more terms; those worth nothing are left out."""
        return replace(self, terms=(*self.terms, *(term for term in terms if term.value)))

    def at_least(self, floor: int, label: Words, source: Source = "book") -> "Number":
        return self.plus(Term(label, max(0, floor - self.value), source))

    def at_most(self, ceiling: int, label: Words, source: Source = "book") -> "Number":
        return self.plus(Term(label, min(0, ceiling - self.value), source))

    def written(self) -> list[tuple[Term, str]]:
        """Each term with its value as a sum shows it: every one after the first has a sign."""
        return [(term, signed(term.value) if index else figure(term.value)) for index, term in enumerate(self.terms)]
