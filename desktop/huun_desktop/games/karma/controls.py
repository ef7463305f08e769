"""The controls that Karma's pages share."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg, signed
from huun.drawing.palette import DANGER, DISABLED, INK, PAPER, Tones
from huun.drawing.surface import Face, Style, Surface
from huun.games.karma.drawing import motifs
from huun.games.karma.model.character import Character
from huun.games.karma.rules.view import CharacterView
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.games.shared.scaled_sheet import SheetPart
from huun_desktop.widgets.basics import as_tip, button
from huun_desktop.widgets.drawn import Drawn, DrawnButton
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

OpenCharacter = OpenDocument[Character, CharacterView]
Bind = Binder[Character, CharacterView]
CharacterPart = SheetPart[Character, CharacterView]


class PriceButton(DrawnButton):
    """One step up or down, with the karma that it costs or gives back."""

    def __init__(
        self, parent: QWidget | None, name: Words, step: int, act: Callable[[], object], tones: Tones = motifs.PLAIN
    ) -> None:
        super().__init__(parent)
        self._step, self._tones = step, tones
        self._state: tuple[int | None, bool] | None = None
        self.retitle(name)
        if parent is None:
            self.setFixedSize(px(48), px(24))
        self.clicked.connect(lambda: act())

    def retitle(self, name: Words) -> None:
        words = msg("Raise: {what}", what=name) if self._step > 0 else msg("Lower: {what}", what=name)
        if self.accessibleName() != say(words):
            self.setAccessibleName(say(words))

    def shows(self, price: int | None, left: int) -> None:
        """Without a price there is no such step."""
        state = (price, price is not None and price > max(0, left))
        if state != self._state:
            self._state = state
            if self.isEnabled() != (price is not None):
                self.setEnabled(price is not None)
            self.setText("" if price is None else str(abs(price)))
            self.setToolTip(as_tip("" if price is None else joined((msg("Karma left"), signed(-price)), " ")))
            self.update()

    def draw(self, surface: Surface) -> None:
        surface.recurring(("price", self._state, self._step, self._tones), self.box, self._draw)

    def _draw(self, surface: Surface) -> None:
        price, dear = self._state or (None, False)
        box, solid = self.box.inset(1.5, 2), self._step > 0 and price is not None and not dear
        colour = DISABLED if price is None else PAPER if solid else DANGER.dark if dear else self._tones.dark
        surface.shape(
            motifs.chamfered(box, 5), self._tones.dark if solid else PAPER, None if solid else self._tones.mid
        )
        surface.text(box.x + 9, box.cy, "+" if self._step > 0 else "−", Style(Face.BOLD, 14, colour), "centre")
        if price is not None:
            style = Style(Face.TEXT, 12, colour if solid or dear else INK)
            surface.text(box.right - 5, box.cy, str(abs(price)), style, "right")


def small_button(words: Words, act: Callable[[], object], name: Words = "") -> QWidget:
    widget = button(words, act)
    widget.setProperty("role", "segment")
    widget.setAccessibleName(say(joined((words, name), ": ")))
    return widget


def gauge(bind: Bind, part_and_whole: Callable[[], tuple[int, int]]) -> Drawn:
    return bind.drawn(part_and_whole, lambda surface, box, now: motifs.gauge(surface, box.inset(1), *now, motifs.PLAIN))
