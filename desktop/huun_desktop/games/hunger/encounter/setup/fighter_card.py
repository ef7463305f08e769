"""A row of the set-up as a card."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractSpinBox, QWidget

from huun.core.i18n import Words, figure, joined, msg
from huun.drawing.palette import DANGER, HIGHLIGHT, INK, LABEL, PAPER, RULE
from huun.drawing.shapes import Box, Shape, circle, line, polygon, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.encounter.view import Row
from huun.games.hunger.kinds import HERO
from huun.games.hunger.rules.ratings import wounds_words
from huun.games.hunger.text import stat_block
from huun.games.hunger.text.tactics import in_brief
from huun.games.shared.encounter.model import MAX_FIGHTERS, SIDES
from huun.games.shared.encounter.names import numbered
from huun_desktop.games.hunger.encounter.open_encounter import SIDE_TONES, OpenEncounter, party_of
from huun_desktop.games.hunger.encounter.setup import commands as setup_commands
from huun_desktop.games.hunger.encounter.setup.placing_fields import PlacingFields
from huun_desktop.games.shared.campaign.members import open_member
from huun_desktop.widgets.basics import show_if, tipped
from huun_desktop.widgets.dialogs import menu_under
from huun_desktop.widgets.drawn import DrawnButton
from huun_desktop.widgets.fields import LineField, NumberField
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import font, px

_HEIGHT, _TOOL, _TAGS, _FIELDS = 77, 26, 22, 72
_TOOLS = 4 * _TOOL + 6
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


class _Tool(DrawnButton):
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


def _numbers(row: Row) -> tuple[Words, Words]:
    profile, sheet = row.profile, row.fighter.sheet
    body = (
        msg("Initiative {n}", n=figure(profile.initiative)),
        msg("armour {n}", n=profile.spots["torso"].armour),
        wounds_words(sheet.wounds) if sheet.wounds else "",
    )
    armed = [move for move in profile.moves.values() if move.thing.index != -1 and move.item.group != "shield"]
    best: dict[int, Words] = {}
    for move in sorted(armed or profile.moves.values(), key=lambda move: -move.rating.value):
        best.setdefault(move.thing.index, joined((move.thing.name, figure(move.rating.value)), " "))
    return joined(body, " · "), joined(list(best.values())[:3], " · ")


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


class FighterCard(DrawnButton):
    """It shows whichever row it is given, so that cards stay in place and keep the cursor."""

    def __init__(self, document: OpenEncounter, side: str) -> None:
        super().__init__()
        self._document, self._side, self._tones = document, side, SIDE_TONES[side]
        self._row: Row
        self._state: object = None
        self._selected = self._doubted = False
        self._fields: PlacingFields | None = None
        self.clicked.connect(lambda: setup_commands.select_row(document, self._row.index))
        self._squad = tipped(LineField(msg("Squad"), msg("Squad"), self), msg("Rows with one name here are one squad."))
        self._squad.textEdited.connect(lambda text: self._put("squad", msg("Squad"), text, typing=True))
        tool = partial(_Tool, self, colour=self._tones.dark)
        self._less = tool(msg("One fewer"), "less", act=lambda: self._recount(self._row.fighter.count - 1))
        self._count = NumberField(msg("How many"), 1, MAX_FIGHTERS, self)
        self._count.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self._count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._count.lineEdit().setFont(font(Face.BOLD, px(15)))
        self._count.valueChanged.connect(self._recount)
        for field in (self._squad, self._count):
            field.editingFinished.connect(document.pause)
        self._more = tool(msg("One more"), "more", act=lambda: self._recount(self._row.fighter.count + 1))
        self._edit = tool(msg("Edit this copy"), "edit", act=self._offer_edit)
        self._hide = tool(msg("Hidden from the players"), "hide", act=self._toggle_hidden)
        self._hide.setCheckable(True)
        swap = tool(msg("Move to the other side"), "side", act=self._swap)
        self._tools = (self._edit, self._hide, swap, tool(msg("Remove"), "remove", act=self._remove))
        self._unfold = tool(msg("Wave, leader and cover"), "unfold", act=self._fit)
        self._unfold.setCheckable(True)

    def _put(self, key: str, name: Words, value: object, *, typing: bool = False) -> None:
        path = ("fighters", self._row.index, key)
        self._document.selected = f"fighter.{self._row.index}"
        self._document.edit(name, lambda encounter: encounter.put(path, value), path if typing else None)

    @property
    def _is_member(self) -> bool:
        """One of a campaign's party, who is no copy."""
        return any(hero.id == self._row.fighter.sheet.id for hero in party_of(self._document))

    def _recount(self, count: int) -> None:
        if not self._is_member:
            self._put("count", msg("How many"), count, typing=True)

    def _toggle_hidden(self) -> None:
        self._put("hidden", msg("Hidden from the players"), not self._row.fighter.hidden)

    def _swap(self) -> None:
        self._put("side", msg("Move to the other side"), next(side for side in SIDES if side != self._side))

    def _remove(self) -> None:
        path = ("fighters", self._row.index)
        self._document.edit(msg("Remove: {what}", what=self._row.title), lambda encounter: encounter.remove(path))

    def _offer_edit(self) -> None:
        row = self._row
        if self._is_member and (whole := self._document.whole):
            open_member(whole, HERO, row.fighter.sheet.id)
            return
        edit = partial(setup_commands.edit_row, self._document, self.window(), row.index)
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

    def shows(self, row: Row, *, selected: bool, doubted: bool, squads: bool) -> None:
        self._row, fighter = row, row.fighter
        self._count.shows(fighter.count)
        own = (row.profile, row.numbers, row.tactics, row.placing, fighter.hidden, fighter.squad, fighter.cover)
        state = (*own, selected, doubted, squads)
        if state == self._state:
            return
        self._state, self._selected, self._doubted = state, selected, doubted
        self._squad.shows(fighter.squad)
        self._hide.setChecked(fighter.hidden)
        self._less.setEnabled(fighter.count > 1)
        show_if(self._squad, squads)
        member = self._is_member
        for widget in (self._less, self._count, self._more):
            show_if(widget, not member)
        edit = msg("Open the sheet") if member else msg("Edit this copy")
        tipped(self._edit, edit).setAccessibleName(say(edit))
        tipped(self._tools[-1], msg("Absent from this scene") if member else msg("Remove"))
        self.setAccessibleName(say(row.title))
        self.setAccessibleDescription(say(joined((*_numbers(row), in_brief(row.tactics), *row.placing.values()), ". ")))
        tipped(self, joined((msg("Tactics"), in_brief(row.tactics)), ": "))
        self._fit()

    def _fit(self) -> None:
        """Unfolded, the fields take the place of the tags that say the same."""
        if unfolded := self._unfold.isChecked():
            self._fields = self._fields or PlacingFields(self, self._put, self._document.pause)
            self._fields.shows(self._row)
        if self._fields:
            show_if(self._fields, unfolded)
        self.setFixedHeight(px(_HEIGHT + (_FIELDS if unfolded else _TAGS * bool(self._row.placing))))
        self.update()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        left = self.box.w - _TOOLS
        places: list[tuple[QWidget, Box]] = [
            (self._squad, Box(left - 92, 5, 88, 25)),
            (self._less, Box(left, 5, _TOOL, 25)),
            (self._count, Box(left + _TOOL + 3, 5, 2 * _TOOL - 6, 25)),
            (self._more, Box(left + 3 * _TOOL, 5, _TOOL, 25)),
            *((tool, Box(left + n * _TOOL, 33, _TOOL, 25)) for n, tool in enumerate(self._tools)),
            (self._unfold, Box(left + 3 * _TOOL, 57, _TOOL, 18)),
            *([(self._fields, Box(10, _HEIGHT, self.box.w - 20, _FIELDS - 7))] if self._fields else []),
        ]
        for widget, box in places:
            widget.setGeometry(QRect(*map(px, box)))

    def draw(self, surface: Surface) -> None:
        box, row, tones = self.box, self._row, self._tones
        edge = tones.dark if self._selected or row.fighter.hidden else None
        fill = PAPER if row.fighter.hidden else tones.tint
        surface.shape(rounded(box.inset(1), 9), fill, edge, 2 if self._selected else 1, 4 * row.fighter.hidden)
        surface.picture(stat_block.emblem_of(row.fighter.sheet), Box(7, 15, 46, 46))
        x, end = 61, box.w - _TOOLS - 4
        room = end - x - (0 if self._squad.isHidden() else 92) - 22 * self._doubted
        width = surface.text(x, 16, row.title, Style(Face.DISPLAY, 19), room=room)
        if self._doubted:
            surface.picture("actions/warning", Box.around(x + width + 13, 16, 16), DANGER.dark)
        body, arms = _numbers(row)
        body = joined((msg("hidden") if row.fighter.hidden else "", body), " · ")
        surface.text(x, 36, arms, Style(Face.BOLD, 13, tones.dark), room=end - x)
        surface.text(x, 51, body, Style(Face.TEXT, 12, LABEL), room=end - x)
        surface.text(x, 66, in_brief(row.tactics), Style(Face.ITALIC, 12, LABEL), room=box.w - x - _TOOL - 8)
        if not self._unfold.isChecked():
            _draw_tags(surface, Box(8, _HEIGHT - 1, box.w - 16, 17), row.placing, tones.dark)
