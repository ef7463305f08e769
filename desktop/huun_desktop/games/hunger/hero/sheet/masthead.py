"""The top of the sheet: portrait, name, origin, glory and skill points."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractSpinBox, QCompleter, QWidget

from huun.core.i18n import Words, msg
from huun.drawing.palette import DANGER, ENTRY, LABEL
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.drawing import motifs
from huun.games.hunger.tables import CITIES
from huun_desktop.games.hunger.open_hero import HeroBinder, HeroPart, suggest_name
from huun_desktop.games.shared.numbers import NumberButton
from huun_desktop.games.shared.portrait_picker import PortraitButton
from huun_desktop.widgets.basics import icon_button
from huun_desktop.widgets.language import say

_LABEL = Style(Face.BOLD, 11, LABEL)


class Masthead(HeroPart):
    def __init__(self, parent: QWidget, bind: HeroBinder) -> None:
        super().__init__(parent, bind)
        self._portrait = PortraitButton(self, bind, motifs.portrait_frame)
        self._name = bind.line("name", msg("Name"), msg("Name"), self)
        self._name.setObjectName("name")
        self._suggest = icon_button(msg("Suggest a name"), "die", lambda: suggest_name(bind.document), self)
        city = bind.line("city", msg("City"), parent=self)
        cities = QCompleter([say(entry.name) for entry in CITIES.values()], city)
        cities.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        cities.activated.connect(lambda name: bind.put("city", msg("City"), name, typing=True))
        city.setCompleter(cities)
        self._fields: list[tuple[Words, QWidget, float]] = [
            (msg("City"), city, 0.25),
            (msg("House or temple"), bind.line("house", msg("House or temple"), parent=self), 0.47),
            (msg("Player"), bind.line("player", msg("Player"), parent=self), 0.28),
        ]
        self._glory = bind.number("glory", msg("Glory"), -999, 999, self)
        self._glory.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self._points = NumberButton(bind.document, self, boxed=False)
        for field in (self._name, self._glory, *(field for _, field, _ in self._fields)):
            field.setProperty("role", "ruled")
        self._labels: list[tuple[float, Words]] = []
        self._overspent = False

    def _refresh(self) -> None:
        view = self._bind.view
        self._overspent = any(notice.place == "points" for notice in view.notices)
        text = f"{view.points_spent.value}/{view.points_allowed}"
        self._points.shows(view.points_spent, text, colour=DANGER.dark if self._overspent else ENTRY)
        self.shows(self._overspent)

    def arrange(self) -> None:
        box = self.box
        self.place(self._portrait, Box(0, 0, 60, box.h))
        name = Box(66, 2, box.w * 0.27, 37)
        self.place(self._name, name, Face.DISPLAY, 29)
        self.place(self._suggest, Box(name.right, 10, 28, 28))
        x, room, self._labels = name.right + 34, box.w - name.right - 34 - 140, []
        for label, field, share in self._fields:
            self._labels.append((x, label))
            self.place(field, Box(x, 15, room * share - 10, 24), Face.TEXT, 15)
            x += room * share
        self._labels.append((x, msg("Glory")))
        self.place(self._glory, Box(x, 15, 44, 24), Face.DISPLAY, 19)
        self._glory.lineEdit().setFont(self._glory.font())
        self.place(self._points, Box(box.w - 68, 14, 68, 26))

    def draw(self, surface: Surface) -> None:
        box = self.box
        for x, label in self._labels:
            surface.text(x + 1, 8, label, _LABEL)
        if self._overspent:
            surface.text(box.w - 1, 8, msg("Too many points"), _LABEL._replace(colour=DANGER.dark), "right", 92)
            surface.picture("actions/warning", Box.around(box.w - 77, 27, 16), DANGER.dark)
        else:
            surface.text(box.w - 1, 8, msg("Skill points"), _LABEL, "right")
        motifs.frieze(surface, Box(66, 44, box.w - 66, 14))
