"""The button for a page's one great action."""

from collections.abc import Callable

from huun.core.i18n import Words
from huun.drawing import ornament
from huun.drawing.palette import ACCENT, BAND, LABEL, PAPER
from huun.drawing.surface import Surface
from huun_desktop.widgets.drawn import DrawnButton
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px


class GrandButton(DrawnButton):
    def __init__(self, title: Words, act: Callable[[], object], sign: str = "") -> None:
        super().__init__(name=title)
        self._title, self._sign = title, sign
        self.setFixedSize(px(220), px(42))
        self.clicked.connect(lambda: act())

    def shows(self, title: Words) -> None:
        if title != self._title:
            self._title = title
            self.setAccessibleName(say(title))
            self.update()

    def draw(self, surface: Surface) -> None:
        fill, ink = (ACCENT, PAPER) if self.isEnabled() else (BAND, LABEL)
        ornament.big_button(surface, self.box, self._title, self._sign, fill, ink)
