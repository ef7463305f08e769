"""One of the party, as a column beside the others."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import Struct
from PySide6.QtWidgets import QSizePolicy, QWidget

from huun.core.i18n import Words, msg
from huun.drawing import ornament
from huun.drawing.likeness import draw_likeness
from huun.drawing.palette import HIGHLIGHT, PAPER, Tones
from huun.drawing.shapes import Box, rectangle
from huun.drawing.surface import Face, Style, Surface
from huun.games.kind import AnyKind
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.campaign.members import open_member
from huun_desktop.games.shared.campaign.party.steps import tick, ticked
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import column, row, tipped
from huun_desktop.widgets.drawn import Drawn, DrawnButton
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

_BANNER = 58


class MemberCommand(Struct, frozen=True):
    title: Words
    # Given the member's id.
    run: Callable[[AnyDocument, QWidget, str], object]


class CardParts(Struct, frozen=True, kw_only=True):
    """What a game puts on its members' cards."""

    kind: AnyKind
    tones: Callable[[Any], Tones]
    subtitle: Callable[[Any], Words]
    # For the member at this place in the party.
    body: Callable[[Binder[Any, Any], int], QWidget]
    commands: Sequence[MemberCommand] = ()


def _button(painting: Callable[[Surface, Box], object], act: Callable[[], object], size: float = 0) -> DrawnButton:
    widget = DrawnButton(painting=painting)
    widget.clicked.connect(lambda: act())
    if size:
        widget.setFixedSize(px(size), px(size))
    return widget


class MemberCard(Drawn):
    def __init__(self, parts: CardParts, bind: Binder[Any, Any], index: int) -> None:
        super().__init__()
        self._parts, self._bind, self._index = parts, bind, index
        self._one: Any = bind.view.members[index]
        self._head = _button(self._draw_head, self._open)
        self._head.setFixedHeight(px(_BANNER))
        self._tick = _button(self._draw_tick, lambda: tick(bind.document, self._one.id), 24)
        self._tick.setCheckable(True)
        tipped(self._tick, msg("Tick some heroes, and the next step is only for them."))
        self._more = _button(lambda s, box: s.picture("actions/down", box.inset(5), PAPER), self._offer, 24)
        banner = row((self._head, 1), column(self._tick, self._more, gap=0, margin=(0, 5)), gap=0, margin=(5, 0))
        bind.watch(self._refresh)
        self.setLayout(column(banner, (column(parts.body(bind, index), None, margin=(9, 7)), 1), gap=0))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def _open(self) -> None:
        open_member(self._bind.document, self._parts.kind, self._one.id)

    def _offer(self) -> None:
        document, identity = self._bind.document, self._one.id
        commands = ((each.title, partial(each.run, document, self.window(), identity)) for each in self._parts.commands)
        dialogs.menu_under(self._more, [(msg("Open the sheet"), self._open), *commands])

    def _refresh(self) -> None:
        parts, one = self._parts, self._bind.view.members[self._index]
        self._one, on = one, one.id in ticked(self._bind.document)
        self._tick.setChecked(on)
        if self.shows(one.title, parts.subtitle(one), parts.tones(one), parts.kind.emblem(one), one.portrait, on):
            opening = msg("Open the sheet: {name}", name=one.title)
            tipped(self._head, opening).setAccessibleName(say(opening))
            self._tick.setAccessibleName(say(msg("Tick: {name}", name=one.title)))
            self._more.setAccessibleName(say(msg("More for {name}", name=one.title)))

    def draw(self, surface: Surface) -> None:
        box, tones = self.box.inset(1), self._parts.tones(self._one)
        fill = tones.tint if self._tick.isChecked() else PAPER
        surface.shape(surface.look.plate(box, 6), fill, tones.dark, 2)
        surface.shape(surface.look.plate(box._replace(h=_BANNER - 1), 6), tones.dark)
        surface.shape(rectangle(Box(box.x, _BANNER / 2, box.w, _BANNER / 2)), tones.dark)

    def _draw_head(self, surface: Surface, box: Box) -> None:
        one, parts = self._one, self._parts
        draw_likeness(surface, Box(1, 4, 50, 50), parts.kind.emblem(one), one.portrait)
        subtitle, room = parts.subtitle(one), box.w - 58
        surface.text(57, 21 if subtitle else box.cy, one.title, Style(Face.DISPLAY, 20, PAPER), room=room)
        surface.text(57, 41, subtitle, Style(Face.ITALIC, 13, PAPER), room=room)

    def _draw_tick(self, surface: Surface, box: Box) -> None:
        on = self._tick.isChecked()
        surface.shape(surface.look.cell(box.inset(3)), HIGHLIGHT if on else PAPER)
        if on:
            ornament.tick(surface, box)
