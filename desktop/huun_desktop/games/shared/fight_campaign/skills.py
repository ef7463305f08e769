"""Who is best at each skill. A click makes a group check of it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing import ornament
from huun.drawing.palette import LABEL, PAPER, Tones
from huun.drawing.shapes import Box, rounded
from huun.drawing.surface import Face, Style, Surface
from huun_desktop.documents.binding import Binder
from huun_desktop.games.shared.campaign.party.steps import Step
from huun_desktop.games.shared.fight_campaign.group_check import GroupCheckDialog
from huun_desktop.games.shared.fight_campaign.parts import CheckParts
from huun_desktop.widgets.basics import column, frame, heading, row, tipped
from huun_desktop.widgets.drawn import DrawnButton
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

_COLUMNS = 3


class Ranked(NamedTuple):
    skill: str
    name: Words
    tones: Tones
    # Each hero's title and figure, the best first, and how many share the first place.
    ratings: Sequence[tuple[Words, str]]
    best: int


class _SkillRow(DrawnButton):
    def __init__(self, parts: CheckParts, step: Step, listed: list[Ranked], bind: Binder[Any, Any], index: int) -> None:
        super().__init__()
        self._listed, self._index, self._ranked, self._box = listed, index, listed[index], parts.figure_width - 8
        self.setFixedHeight(px(22))
        self.clicked.connect(lambda: GroupCheckDialog(parts, step, bind.document, self, self._ranked.skill))
        bind.watch(self._refresh)

    def _refresh(self) -> None:
        if self._ranked != self._listed[self._index] or not self.accessibleName():
            self._ranked = self._listed[self._index]
            everyone = joined((joined(rating, " ") for rating in self._ranked.ratings), "\n")
            tipped(self, everyone).setAccessibleName(say(self._ranked.name))
            self.setAccessibleDescription(say(everyone))
            self.update()

    def draw(self, surface: Surface) -> None:
        (_, name, tones, ratings, best), box = self._ranked, self.box
        surface.shape(rounded(box, 4), PAPER if self._index % 2 else tones.tint)
        used = surface.text(6, box.cy, name, Style(Face.TEXT, 14), room=box.w * 0.45)
        style = Style(Face.BOLD, 13, tones.dark) if best == 1 else Style(Face.TEXT, 13, LABEL)
        who = msg("all alike") if best == len(ratings) > 1 else joined(title for title, _ in ratings[:best])
        figure = Box(box.w - self._box - 2, 1, self._box, box.h - 2)
        room = figure.x - 22 - used
        if 1 < best < len(ratings) and surface.width_of(who, style) > room:
            who = msg("{n} alike", n=best)
        surface.text(figure.x - 6, box.cy, who, style, "right", room)
        ornament.value_box(surface, figure, ratings[0][1] if ratings else "–", tones.dark)


def skills_table(
    parts: CheckParts, step: Step, ranked: Callable[[Any], Sequence[Sequence[Ranked]]], bind: Binder[Any, Any]
) -> QWidget:
    """`ranked` gives a campaign's three columns."""
    columns: list[list[Ranked]] = [[] for _ in range(_COLUMNS)]

    def rank() -> None:
        for listed, now in zip(columns, ranked(bind.data), strict=True):
            listed[:] = now

    bind.watch(rank)
    rows = (bind.derived_rows(listed.__len__, partial(_SkillRow, parts, step, listed)) for listed in columns)
    title = heading(msg("Who is best"), msg("as they are now; click a skill for a group check"))
    return frame(column(title, row(*((column(each, None), 1) for each in rows), gap=10), gap=2))
