"""A game's steps to a first character. What is left to do is read from the character, and is never stored."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Generic

from msgspec import Struct

from huun.core.i18n import Translator, Words, joined, msg, msg_n
from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun.games.kind import D, V
from huun.games.shared.guide.notes import Note

Take = Callable[[D, Random, Translator], D]
Sign = Callable[[Surface, Box], object]


class Choice(Struct, Generic[D], frozen=True, kw_only=True):
    name: Words
    take: Take[D]
    # Given the character as it would leave them.
    note: Callable[[D], Note]
    # A picture's name, or what draws one.
    sign: str | Sign = ""
    # None for one that is rolled anew each time, and so is never in force.
    chosen: bool | None = None


class Offer(Struct, Generic[D], frozen=True):
    title: Words
    choices: Sequence[Choice[D]]
    across: int = 2
    ours: bool = False


class Step(Struct, Generic[D, V], frozen=True, kw_only=True):
    id: str
    title: Words
    text: Words
    # What has been chosen, in a few words. Empty while nothing has.
    made: Callable[[V], Words]
    offers: Callable[[V], Sequence[Offer[D]]] = lambda _: ()
    # For a step that a finished character may do without: what could still be chosen.
    optional: Callable[[V], Words] = lambda _: ""
    # Whether it has room to show the character's picture.
    pictured: bool = False


class Progress(Struct, frozen=True):
    done: bool
    # What is left, or else what was chosen.
    words: Words


class Guide(Struct, Generic[D, V], frozen=True, kw_only=True):
    title: Words
    # Printing follows the last of them.
    steps: Sequence[Step[D, V]]
    # What a finished character cannot do without, by the id of its step.
    missing: Callable[[V], Mapping[str, Words]]
    # Fills what is empty at random, and replaces nothing.
    fill: Take[D]
    # Of a number on the sheet, by its key.
    about: Callable[[V, str], Note | None]

    def progress(self, view: V) -> list[Progress]:
        """Of each step, and then of printing."""
        missing, result = self.missing(view), []
        for step in self.steps:
            left = missing.get(step.id) or step.optional(view)
            result.append(Progress(not left, left or step.made(view)))
        warnings = msg_n("{n} warning", "{n} warnings", len(view.notices)) if view.notices else ""
        printing = msg("the sheet is not finished yet") if missing else warnings or msg("ready to print")
        return [*result, Progress(False, printing)]

    def first_open(self, view: V) -> int:
        """Where to take up the work."""
        missing = self.missing(view)
        return next((n for n, step in enumerate(self.steps) if step.id in missing), 0)

    def left(self, view: V) -> Note:
        """For the last step."""
        if (missing := self.missing(view)) or view.notices:
            lines = (joined((step.title, missing[step.id]), ": ") for step in self.steps if step.id in missing)
            return Note(msg("Still to do"), warnings=(*lines, *(notice.words for notice in view.notices)))
        return Note(msg("Ready to play"), msg("Click Done, and the dice take the place of these steps."))


def rolled(name: Words, note: Words, take: Take[D]) -> Choice[D]:
    return Choice(name=name, take=take, note=lambda _: Note(name, note), sign="actions/die")
