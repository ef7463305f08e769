"""Who acts: their token, and their whole name on a list of everyone who could."""

from PySide6 import QtWidgets
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.drawing.palette import INK
from huun.drawing.surface import Face, Style
from huun.games.hunger.tactics import intent
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.fight.monitor import draw_token
from huun_desktop.games.hunger.encounter.fight.panel.form import names
from huun_desktop.widgets.basics import frame, row, tipped
from huun_desktop.widgets.fields import ChoiceField
from huun_desktop.widgets.surface import QtSurface
from huun_desktop.widgets.theme import px, zoom

_HEIGHT = 42
# Type sizes, and the lines that fit at each.
_SETTINGS = ((17, 1), (15, 2), (13, 2), (11, 3))


class _NameField(ChoiceField):
    def paintEvent(self, _event: QPaintEvent) -> None:
        option = QtWidgets.QStyleOptionComboBox()
        self.initStyleOption(option)
        with QPainter(self) as painter:
            self.style().drawComplexControl(QtWidgets.QStyle.ComplexControl.CC_ComboBox, option, painter, self)
            surface, room = QtSurface(painter, zoom()), self.width() / zoom() - 30
            for size, most in _SETTINGS:
                style = Style(Face.BOLD, size, INK)
                if len(lines := surface.wrap(self.currentText(), style, room)) <= most:
                    break
            # The end holds the number that tells namesakes apart.
            lines = lines if len(lines) <= most else [lines[0], "…", lines[-1]]
            for index, text in enumerate(lines):
                surface.text(8, _HEIGHT / 2 + (index - (len(lines) - 1) / 2) * (size + 1), text, style)


def actor_field(bind: FightController) -> QWidget:
    token = bind.drawn(lambda: bind.tokens[bind.who], lambda surface, box, now: draw_token(surface, box.inset(4), now))
    field = _NameField(msg("Who acts")).narrow()
    field.setProperty("role", "actor")
    field.setFixedHeight(px(_HEIGHT))
    bind.watch(lambda: field.offer(names(bind, intent.able(bind.fight))))
    bind.watch(lambda: tipped(field, bind.tokens[bind.who].name))
    return frame(row(token.sized(44, _HEIGHT), (bind.tie(field, lambda: bind.who, bind.hand_to), 1), gap=4))
