"""One side of the set-up: its cards, in a frame that takes dropped heroes and foes."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from huun.core.errors import HuunError
from huun.core.i18n import Words, msg
from huun.drawing import ornament
from huun.drawing.palette import GROUND, HIGHLIGHT, LABEL, PAPER
from huun.drawing.shapes import Box, rectangle
from huun.drawing.surface import Face, Style, Surface
from huun.games.shared.encounter.model import SIDES
from huun_desktop.documents.binding import Binder, discard
from huun_desktop.documents.library_access import dropped_documents, holds_documents
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.design_dialog import DESIGN
from huun_desktop.games.shared.encounter import commands
from huun_desktop.games.shared.encounter.batches import Batches
from huun_desktop.games.shared.encounter.fighter_card import Card
from huun_desktop.games.shared.encounter.kit import Kit
from huun_desktop.games.shared.encounter.picker import all_heroes
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import button, column, frame, row, scrolled, show_if
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

_BANNER = 38
_ADD: dict[str, Words] = {"heroes": msg("Add heroes…"), "foes": msg("Add foes…")}
_QUESTIONS: dict[str, Words] = {"heroes": msg("Who walks into it?"), "foes": msg("Who is waiting?")}


class SideZone(Drawn):
    def __init__(self, kit: Kit, bind: Binder[Any, Any], side: str, card: Callable[[AnyDocument, str], Card]) -> None:
        super().__init__()
        self._kit, self._bind, self._side, self._tones, self._card = kit, bind, side, kit.tones[side], card
        self._cards: list[Card] = []
        self._hovered, self._count = False, 0
        self._followed: int | None = None
        self.setAcceptDrops(True)
        self.setAccessibleName(say(SIDES[side]))
        self.setMinimumHeight(px(230))
        document, self._listed = bind.document, column(gap=3)
        self._for_party = side == "heroes" and document.whole is not None
        add = button(
            msg("Add allies…") if self._for_party else _ADD[side],
            lambda: commands.pick(kit, document, self, side),
            "add",
        )
        top = frame(row(None, add, margin=(5, 0)))
        top.setFixedHeight(px(_BANNER))
        self._area = scrolled(frame(column(self._listed, None, gap=0), "paper"))
        self._batches = Batches(self._area, 3, self._refresh)
        parts: list[QWidget] = [Drawn(painting=self._invite).sized(None, 128)]
        if side == "heroes":
            everyone = button(all_heroes(document), lambda: commands.add_all_heroes(kit, document, self), main=True)
            parts.append(frame(row(None, everyone, None)))
        else:
            design = [button(DESIGN, partial(kit.design_foes, document, self), "search")] if kit.design_foes else []
            parts.append(frame(row(None, button(msg("Choose the foes"), add.click, main=True), *design, None)))
        self._empty = frame(column(None, *parts, None, gap=2))
        self.setLayout(column(top, (column(self._area, self._empty, gap=0, margin=6), 1), gap=0))
        bind.watch(self._refresh)

    def _refresh(self) -> None:
        view, document = self._bind.view, self._bind.document
        rows, selected = view.side(self._side), commands.selected_row(document)
        doubted = {notice.place for notice in view.notices}
        count = self._batches.count(len(rows))
        while len(self._cards) > count:
            discard(self._cards.pop())
        while len(self._cards) < count:
            self._cards.append(self._card(document, self._side))
            self._listed.addWidget(self._cards[-1])
        for card, shown in zip(self._cards, rows, strict=False):
            chosen = shown.index == selected
            card.shows(shown, selected=chosen, doubted=f"fighter.{shown.index}" in doubted)
            show_if(card, True)
        if selected != self._followed and count == len(rows):
            self._followed = selected
            # A new card has no place until the layout has run.
            QTimer.singleShot(30, self, self._follow)
        show_if(self._area, rows)
        show_if(self._empty, not rows)
        self._count = sum(shown.fighter.count for shown in rows)
        self.shows(self._count)

    def _follow(self) -> None:
        for card, shown in zip(self._cards, self._bind.view.side(self._side), strict=False):
            if shown.index == self._followed:
                self._area.ensureWidgetVisible(card, 0, 0)

    def _invite(self, surface: Surface, box: Box) -> None:
        (emblem, text), title = self._kit.invitations[self._side], _QUESTIONS[self._side]
        text = msg("The campaign’s party fights here, as it is then.") if self._for_party else text
        surface.picture(emblem, Box.around(box.cx, 36, 68))
        surface.text(box.cx, 88, title, Style(Face.DISPLAY, 21, self._tones.dark), "centre", box.w - 20)
        surface.text(box.cx, 111, text, Style(Face.ITALIC, 13, LABEL), "centre", box.w - 20)

    def draw(self, surface: Surface) -> None:
        box, tones = self.box, self._tones
        outline = self._kit.side_outline(box.inset(1.5))
        fill = tones.tint if self._hovered else PAPER if self._count else GROUND
        surface.shape(outline, fill, HIGHLIGHT if self._hovered else tones.dark, 3 if self._hovered else 1.5)
        surface.shape(rectangle(Box(0.75, 0, box.w - 1.5, _BANNER)), tones.dark)
        title = say(SIDES[self._side]).upper()
        end = 12 + surface.text(12, _BANNER / 2, title, ornament.heading_style(21, PAPER))
        if self._count:
            place = Box(end + 9, 7, 36, _BANNER - 14)
            ornament.value_box(surface, place, str(self._count), PAPER, PAPER, tones.dark)

    def _hover(self, hovered: bool) -> None:
        self._hovered = hovered
        self.update()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if holds_documents(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self._hover(True)

    def dragLeaveEvent(self, _event: QEvent) -> None:
        self._hover(False)

    def dropEvent(self, event: QDropEvent) -> None:
        self._hover(False)
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        try:
            dropped = dropped_documents(event.mimeData(), self._bind.document.library.reader)
            fighters = [self._kit.as_fighter(data, 1, self._side) for data in dropped]
        except HuunError as error:
            # Not now, or the program that the files came from would hang until the message is closed.
            QTimer.singleShot(0, self, partial(dialogs.tell, self, error.words))
            return
        if fighters:
            # Or the keys would stay with the library, where Delete means the file.
            self.setFocus()
            commands.add(self._bind.document, fighters)
