"""A row of the set-up as a card."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractSpinBox, QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.likeness import draw_likeness
from huun.drawing.palette import DANGER, HIGHLIGHT, INK, LABEL, PAPER, RULE
from huun.drawing.shapes import Box, Shape, circle, line, polygon, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.shared.encounter.model import MAX_FIGHTERS, SIDES
from huun.games.shared.encounter.names import numbered
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.campaign.members import open_member
from huun_desktop.games.shared.encounter import commands
from huun_desktop.games.shared.encounter.kit import Kit, party_of
from huun_desktop.widgets.basics import show_if, tipped
from huun_desktop.widgets.dialogs import menu_under
from huun_desktop.widgets.drawn import DrawnButton
from huun_desktop.widgets.fields import NumberField
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import font, px

_HEIGHT, _TOOL, _TAGS = 77, 26, 22
TOOLS = 4 * _TOOL + 6
# On a square 16 wide.
_SIGNS: dict[str, Shape] = {
    "less": line((3, 8), (13, 8)),
    "more": line((3, 8), (13, 8)) + line((8, 3), (8, 13)),
    "remove": line((4, 4), (12, 12)) + line((12, 4), (4, 12)),
    "edit": polygon(((2, 14), (3, 10), (11, 2), (14, 5), (6, 13))) + line((9, 4), (12, 7)),
    "unfold": line((3, 6), (8, 11), (13, 6)),
    "side": line((2, 5), (14, 5), (11, 2)) + line((14, 11), (2, 11), (5, 14)),
    "hide": (((0, 8), (4, 2, 12, 2, 16, 8), (12, 14, 4, 14, 0, 8), ()), *circle(Box(6, 6, 4, 4)), ((2, 15), (14, 1))),
}


class Tool(DrawnButton):
    def __init__(self, parent: QWidget, name: Words, sign: str, colour: str, act: Callable[[], object]) -> None:
        super().__init__(parent, name)
        self._sign, self._colour = _SIGNS[sign], colour
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: act())
        tipped(self, name)

    def draw(self, surface: Surface) -> None:
        box = self.box
        if self.isChecked():
            surface.shape(rounded(box.inset(1), 6), INK)
        origin = (box.cx - 8, box.cy - 8)
        moved = tuple(tuple(tuple(origin[n % 2] + v for n, v in enumerate(step)) for step in way) for way in self._sign)
        colour = PAPER if self.isChecked() else self._colour if self.isEnabled() else RULE
        surface.shape(moved, None, colour, 1.6)


def _draw_tags(surface: Surface, box: Box, tags: dict[str, Words], colour: str) -> None:
    style = Style(Face.BOLD, 12)
    needs = [surface.width_of(words, style) + 18 for words in tags.values()]
    x, squeeze = box.x, min(1, box.w / max(1, sum(needs)))
    for (key, words), need in zip(tags.items(), needs, strict=True):
        place = Box(x, box.y, need * squeeze - 4, box.h)
        fill, ink = {"arrives": (colour, PAPER), "leader": (HIGHLIGHT, INK)}.get(key, (PAPER, colour))
        surface.shape(rounded(place, 8), fill, colour if fill == PAPER else None, 1)
        surface.text(place.cx, place.cy, words, style._replace(colour=ink), "centre", place.w - 6)
        x = place.right + 4


class Told(NamedTuple):
    """What a card says of its row."""

    emblem: str
    arms: Words
    body: Words
    tactics: Words
    # `arrives` and `leader` stand out.
    tags: dict[str, Words]
    portrait: str = ""


class Card(DrawnButton):
    """It shows whichever row it is given, so that cards stay in place and keep the cursor."""

    # The height of what unfolds, and the room that a game's own field takes from the title.
    unfolded_height, title_inset = 0, 0

    def __init__(self, kit: Kit, document: AnyDocument, side: str, unfolds: Words) -> None:
        super().__init__()
        self._kit, self._document, self._side, self._tones = kit, document, side, kit.tones[side]
        self._row: Any
        self._told: Told
        self._state: object = None
        self._selected = self._doubted = False
        self._fields: QWidget | None = None
        self.clicked.connect(lambda: commands.select_row(document, self._row.index))
        tool = partial(Tool, self, colour=self._tones.dark)
        self._less = tool(msg("One fewer"), "less", act=lambda: self._recount(self._row.fighter.count - 1))
        self._count = NumberField(msg("How many"), 1, MAX_FIGHTERS, self)
        self._count.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self._count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._count.lineEdit().setFont(font(Face.BOLD, px(15)))
        self._count.valueChanged.connect(self._recount)
        self._count.editingFinished.connect(document.pause)
        self._more = tool(msg("One more"), "more", act=lambda: self._recount(self._row.fighter.count + 1))
        self._edit = tool(msg("Edit this copy"), "edit", act=self._offer_edit)
        self._hide = tool(msg("Hidden from the players"), "hide", act=self._toggle_hidden)
        self._hide.setCheckable(True)
        swap = tool(msg("Move to the other side"), "side", act=self._swap)
        self._tools = (self._edit, self._hide, swap, tool(msg("Remove"), "remove", act=self._remove))
        self._unfold = tool(unfolds, "unfold", act=self._fit)
        self._unfold.setCheckable(True)

    def tell(self, row: Any) -> Told:
        raise NotImplementedError

    def unfolded(self, row: Any) -> QWidget:
        """The fields under the card, made once and showing this row."""
        raise NotImplementedError

    def put(self, key: str, name: Words, value: object, *, typing: bool = False) -> None:
        path = ("fighters", self._row.index, key)
        self._document.selected = f"fighter.{self._row.index}"
        self._document.edit(name, lambda encounter: encounter.put(path, value), path if typing else None)

    @property
    def _is_member(self) -> bool:
        """One of a campaign's party, who is no copy."""
        return any(hero.id == self._row.fighter.sheet.id for hero in party_of(self._document))

    def _recount(self, count: int) -> None:
        if not self._is_member:
            self.put("count", msg("How many"), count, typing=True)

    def _toggle_hidden(self) -> None:
        self.put("hidden", msg("Hidden from the players"), not self._row.fighter.hidden)

    def _swap(self) -> None:
        self.put("side", msg("Move to the other side"), next(side for side in SIDES if side != self._side))

    def _remove(self) -> None:
        path = ("fighters", self._row.index)
        self._document.edit(msg("Remove: {what}", what=self._row.title), lambda encounter: encounter.remove(path))

    def _offer_edit(self) -> None:
        row = self._row
        if self._is_member and (whole := self._document.whole):
            open_member(whole, self._kit.hero, row.fighter.sheet.id)
            return
        edit = partial(commands.edit_row, self._kit, self._document, self.window(), row.index)
        if row.fighter.count == 1:
            edit()
            return
        names = (numbered(row.fighter.sheet.name[:60], number) for number in row.numbers)
        copies = ((msg("Only {name}", name=name), partial(edit, copy)) for copy, name in enumerate(names))
        menu_under(self._edit, [(msg("All of them"), partial(edit, None)), None, *copies])

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        self._offer_edit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        acts = {Qt.Key.Key_Delete: self._remove, Qt.Key.Key_Plus: self._more.click, Qt.Key.Key_Minus: self._less.click}
        next((act for key, act in acts.items() if key == event.key()), partial(super().keyPressEvent, event))()

    def shows(self, row: Any, *, selected: bool, doubted: bool) -> None:
        self._row, fighter = row, row.fighter
        self._count.shows(fighter.count)
        state = (row.profile, row.numbers, row.tactics, fighter, selected, doubted, self.title_inset)
        if state == self._state:
            return
        self._state, self._selected, self._doubted = state, selected, doubted
        self._told = told = self.tell(row)
        self._hide.setChecked(fighter.hidden)
        self._less.setEnabled(fighter.count > 1)
        member = self._is_member
        for widget in (self._less, self._count, self._more):
            show_if(widget, not member)
        edit = msg("Open the sheet") if member else msg("Edit this copy")
        tipped(self._edit, edit).setAccessibleName(say(edit))
        tipped(self._tools[-1], msg("Absent from this scene") if member else msg("Remove"))
        self.setAccessibleName(say(row.title))
        self.setAccessibleDescription(say(joined((told.body, told.arms, told.tactics, *told.tags.values()), ". ")))
        tipped(self, joined((msg("Tactics"), told.tactics), ": "))
        self._fit()

    def _fit(self) -> None:
        """Unfolded, the fields take the place of the tags that say the same."""
        if unfolded := self._unfold.isChecked():
            self._fields = self.unfolded(self._row)
        if self._fields:
            show_if(self._fields, unfolded)
        self.setFixedHeight(px(_HEIGHT + (self.unfolded_height if unfolded else _TAGS * bool(self._told.tags))))
        self.update()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        left = self.box.w - TOOLS
        places: list[tuple[QWidget, Box]] = [
            (self._less, Box(left, 5, _TOOL, 25)),
            (self._count, Box(left + _TOOL + 3, 5, 2 * _TOOL - 6, 25)),
            (self._more, Box(left + 3 * _TOOL, 5, _TOOL, 25)),
            *((tool, Box(left + n * _TOOL, 33, _TOOL, 25)) for n, tool in enumerate(self._tools)),
            (self._unfold, Box(left + 3 * _TOOL, 57, _TOOL, 18)),
            *([(self._fields, Box(10, _HEIGHT, self.box.w - 20, self.unfolded_height - 7))] if self._fields else []),
        ]
        for widget, box in places:
            widget.setGeometry(QRect(*map(px, box)))

    def draw(self, surface: Surface) -> None:
        box, row, tones = self.box, self._row, self._tones
        edge = tones.dark if self._selected or row.fighter.hidden else None
        fill = PAPER if row.fighter.hidden else tones.tint
        surface.shape(rounded(box.inset(1), 9), fill, edge, 2 if self._selected else 1, 4 * row.fighter.hidden)
        draw_likeness(surface, Box(7, 15, 46, 46), self._told.emblem, self._told.portrait)
        x, end = 61, box.w - TOOLS - 4
        room = end - x - self.title_inset - 22 * self._doubted
        width = surface.text(x, 16, row.title, Style(Face.DISPLAY, 19), room=room)
        if self._doubted:
            surface.picture("actions/warning", Box.around(x + width + 13, 16, 16), DANGER.dark)
        body = joined((msg("hidden") if row.fighter.hidden else "", self._told.body), " · ")
        surface.text(x, 36, self._told.arms, Style(Face.BOLD, 13, tones.dark), room=end - x)
        surface.text(x, 51, body, Style(Face.TEXT, 12, LABEL), room=end - x)
        surface.text(x, 66, self._told.tactics, Style(Face.ITALIC, 12, LABEL), room=box.w - x - _TOOL - 8)
        if not self._unfold.isChecked():
            _draw_tags(surface, Box(8, _HEIGHT - 1, box.w - 16, 17), self._told.tags, tones.dark)
