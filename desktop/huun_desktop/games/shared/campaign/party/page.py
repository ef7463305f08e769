"""The party page: the steps, everyone side by side, and whatever a game shows beneath."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Any

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing import ornament
from huun.drawing.palette import LABEL
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun_desktop.documents.binding import Binder, discard
from huun_desktop.games.shared.campaign.party.card import CardParts, MemberCard
from huun_desktop.games.shared.campaign.party.steps import Step, ticked
from huun_desktop.games.shared.editor import Command
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, button, column, frame, grid, page, picture, row, tipped
from huun_desktop.widgets.drawn import Drawn, DrawnButton, Painting
from huun_desktop.widgets.theme import px

_NARROWEST = 168
_FEWEST_ACROSS = 3


class PartyParts(Struct, frozen=True, kw_only=True):
    card: CardParts
    steps: Sequence[Step]
    # The ways to add heroes, the likeliest first.
    adding: Sequence[Command[Any, Any]]
    beneath: Callable[[Binder[Any, Any]], QWidget]
    # For the page while it is empty.
    emblems: Sequence[str]
    frieze: Painting
    promise: Words = msg(
        "Add the heroes once. Every scene then meets them as they are now, with their wounds, gear and rewards."
    )


class _Cards(QFrame):
    """In rows of equal length, as few as the width allows."""

    def __init__(self, parts: CardParts, bind: Binder[Any, Any]) -> None:
        super().__init__()
        self._parts, self._bind = parts, bind
        self._cards: list[tuple[Binder[Any, Any], QWidget]] = []
        self._grid, self._laid = grid((), 1, gap=10), (0, 0)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._grid)
        bind.watch(self._refresh)

    def _refresh(self) -> None:
        count = len(self._bind.view.members)
        while len(self._cards) > count:
            discard(self._cards.pop()[1])
        while len(self._cards) < count:
            own = Binder(self._bind.document)
            self._cards.append((own, MemberCard(self._parts, own, len(self._cards))))
        self._lay_out()
        for own, _ in self._cards:
            own.refresh()

    def _lay_out(self) -> None:
        count, room = len(self._cards), max(1, (self.width() + px(10)) // px(_NARROWEST + 10))
        across = max(min(room, _FEWEST_ACROSS), ceil(count / ceil(count / room))) if count else 1
        if (count, across) != self._laid:
            self._laid = count, across
            for index, (_, card) in enumerate(self._cards):
                self._grid.addWidget(card, *divmod(index, across))
            for index in range(max(across, self._grid.columnCount())):
                self._grid.setColumnStretch(index, int(index < across))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._lay_out()


def _tile(bind: Binder[Any, Any], step: Step) -> QWidget:
    style = Style(Face.BOLD, 14, step.tones.dark)

    def draw(surface: Surface, box: Box) -> None:
        surface.shape(surface.look.plate(box.inset(1), 4), step.tones.tint, step.tones.dark, 1)
        surface.picture(step.picture, Box.around(23, box.cy, 24), step.tones.dark)
        first, _, rest = surface.say(step.title).partition(" ")
        whole = surface.width_of(step.title, style) <= box.w - 46
        texts = [step.title] if whole or not rest else [first, rest]
        for index, text in enumerate(texts):
            surface.text(41, box.cy + 15 * index - 7.5 * (len(texts) - 1), text, style, room=box.w - 46)

    widget = tipped(DrawnButton(name=step.title, painting=draw), step.tip)
    widget.setFixedHeight(px(42))
    widget.clicked.connect(lambda: step.begin(step, bind.document, widget))
    return widget


def _heading(bind: Binder[Any, Any], parts: PartyParts) -> QWidget:
    def note() -> Words:
        some = joined(one.title for one in bind.view.party.among(bind.data, ticked(bind.document)))
        return (
            msg("the next step is only for: {names}", names=some)
            if some
            else msg("steps are for all, unless you tick some")
        )

    def offer() -> None:
        dialogs.menu_under(add, [(each.title, partial(each.run, bind.document, add)) for each in parts.adding])

    title = bind.drawn(
        note, lambda s, box, now: ornament.heading(s, box, msg("Party"), 16, now, 13), spoken=lambda n: n
    )
    add = button(msg("Add heroes"), offer, "add")
    add.setProperty("role", "segment")
    return frame(row((title.sized(None, 26), 1), add))


def _filled(parts: PartyParts, bind: Binder[Any, Any]) -> QWidget:
    tiles = row(*((_tile(bind, step), 1) for step in parts.steps), gap=5)
    return page(tiles, _heading(bind, parts), _Cards(parts.card, bind), parts.beneath(bind))


def _empty(parts: PartyParts, bind: Binder[Any, Any]) -> QWidget:
    lines = Label(msg("Gather the party"), Face.DISPLAY, 30), Label(parts.promise, Face.ITALIC, 15, LABEL, wrap=True)
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    middle = frame(layout := column(gap=12))
    ways = (
        button(each.title, partial(each.run, bind.document, middle), main=not index)
        for index, each in enumerate(parts.adding)
    )
    emblems = row(None, *(picture(name, 92) for name in parts.emblems), None, gap=14)
    frieze = Drawn(painting=parts.frieze).sized(None, 14)
    layout.addLayout(column(emblems, lines[0], frieze, lines[1], column(*ways, gap=6, margin=(70, 0)), gap=12))
    middle.setFixedWidth(px(440))
    return frame(column(None, row(None, middle, None), None), "paper")


def party_page(parts: PartyParts, bind: Binder[Any, Any]) -> QWidget:
    filled = bind.on_demand(lambda: bind.data.party, partial(_filled, parts))
    return frame(column(filled, bind.on_demand(lambda: not bind.data.party, partial(_empty, parts)), gap=0))
