"""A scene's dangers against the party. A danger opens for editing under its row."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu, QWidget

from huun.core.errors import HuunError
from huun.core.i18n import joined, msg
from huun.drawing.palette import ACCENT, GROUND, LABEL, RULE
from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun.games.repute.campaign import danger_edits, grid
from huun.games.repute.campaign.facing import Cell, danger_words
from huun.games.repute.campaign.model import SceneDanger
from huun.games.repute.campaign.scene_play import cells_at
from huun.games.repute.drawing.look import notched
from huun.games.repute.kinds import DANGERS
from huun.games.repute.model import Character, Danger, Dangers
from huun.games.repute.rules.dangers import ratings_words, title_of
from huun.games.repute.tables import TRACKS
from huun_desktop.documents.binding import discard
from huun_desktop.games.repute.campaign.open_campaign import TEXT, SceneBind
from huun_desktop.games.repute.danger_fields import danger_fields
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import button, card, column, frame, heading, hint, no_mnemonic, row, tipped
from huun_desktop.widgets.drawn import Board, DrawnButton
from huun_desktop.widgets.fields import LineField
from huun_desktop.widgets.language import say

_ADD, _DANGER = msg("Add a danger"), msg("Danger")
_LEAST_HEAD, _WIDEST_CELL, _ACROSS = 190, 108, 6


class _Opened(Struct, frozen=True):
    # The path of the danger that is being edited.
    path: tuple[str | int, ...] = ()


def _lines(count: int) -> int:
    """A large party goes on below, and does not widen the page."""
    return max(1, -(-count // _ACROSS))


def _columns(box: Box, count: int) -> tuple[Box, list[Box]]:
    """Of the danger, and of each of the party."""
    across, tall = -(-count // _lines(count)), box.h / _lines(count)
    wide = min(_WIDEST_CELL, (box.w - _LEAST_HEAD - 30 * (across < 5)) / (across or 1))
    left = box.right - wide * across
    cells = [Box(left + wide * (n % across), box.y + tall * (n // across), wide, tall) for n in range(count)]
    return box._replace(w=left - box.x - 4, h=tall), cells


class _Row(Board):
    def __init__(self, bind: SceneBind, toggle_form: Callable[[], object]) -> None:
        super().__init__()
        self._bind, self._danger = bind, SceneDanger()
        self._cells: Sequence[Cell] = ()
        self._buttons: list[DrawnButton] = []
        self._head = DrawnButton(self, painting=self._draw_head)
        self._head.clicked.connect(lambda: toggle_form())

    def follow(self, *, opened: bool) -> None:
        bind = self._bind
        self._danger, self._cells, self._opened = bind.get(), cells_at(bind.data, bind.place, bind.index), opened
        if not self.shows(self._danger, self._cells, opened):
            return
        title = title_of(self._danger)
        self._head.setAccessibleName(say(msg("Edit: {name}", name=title)))
        tipped(self._head, joined((title, danger_words(self._danger), self._danger.note), "\n"))
        while len(self._buttons) > len(self._cells):
            discard(self._buttons.pop())
        for n in range(len(self._buttons), len(self._cells)):
            self._buttons.append(DrawnButton(self, painting=partial(self._draw_cell, n)))
            self._buttons[n].clicked.connect(partial(self._toggle, n))
            self._buttons[n].show()
        for widget, cell in zip(self._buttons, self._cells, strict=True):
            widget.setAccessibleName(say(joined((title, cell.character.title), ": ")))
            widget.setAccessibleDescription(say(words := grid.cell_words(cell)))
            tipped(widget, joined((words, msg("Click to put them in or out of this danger.")), "\n"))
        self.sized(None, grid.ROW * TEXT * _lines(len(self._cells)) + 2)
        self.rearrange()

    def _toggle(self, column: int, _checked: bool = False) -> None:
        bind, identity = self._bind, self._cells[column].character.id
        bind.edit(msg("Who faces the danger"), danger_edits.toggle_target, bind.place, bind.index, identity)

    def _draw_head(self, surface: Surface, box: Box) -> None:
        if self._opened:
            surface.shape(notched(box.inset(1), 5), GROUND, ACCENT, 1)
        grid.draw_danger(surface, box._replace(w=box.w - 20), self._bind.index + 1, self._danger, TEXT)
        surface.picture("actions/edit", Box.around(box.right - 11, box.cy, 13), LABEL)

    def _draw_cell(self, column: int, surface: Surface, box: Box) -> None:
        if self._cells[column:]:
            grid.draw_cell(surface, box, self._cells[column], TEXT)

    def arrange(self) -> None:
        head, cells = _columns(self.box.inset(0, 1), len(self._buttons))
        for widget, place in zip((self._head, *self._buttons), (head, *cells), strict=True):
            self.place(widget, place)

    def draw(self, surface: Surface) -> None:
        surface.rule(0, self.box.w, 0.5, RULE, 0.6)


def _form(bind: SceneBind) -> QWidget:
    def move(step: int) -> None:
        if 0 <= (to := bind.index + step) < len(bind.data.at(bind.place.path).dangers):
            bind.document.session.keep(_Opened((*bind.place.path, "dangers", to)))
            bind.edit(msg("Move the danger"), danger_edits.move, bind.place, bind.index, to)

    name = bind.line("name", _DANGER, _DANGER)
    name.setObjectName("danger")
    tools = row(
        (name, 1),
        button(msg("Earlier"), partial(move, -1)),
        button(msg("Later"), partial(move, 1)),
        bind.remover(lambda: title_of(bind.get())),
        gap=4,
    )
    pair = msg("The two whom it is against each add the other’s stat to the difficulty. Ours.")
    opposed = tipped(bind.check("opposed", msg("Two face each other")), pair)
    note = bind.line("note", msg("Note"), msg("Note"))
    again = button(msg("Face it again"), lambda: bind.put("faced", msg("Face it again"), ()), "undo")
    again = bind.when(lambda: bind.get("faced"), tipped(again, msg("Clears its rolls. Marked conditions stay.")))
    fields = danger_fields(bind, lambda: bind.view.members, opposed)
    return card(column(tools, fields, row((note, 1), again), gap=6))


def _danger(bind: SceneBind) -> QWidget:
    session = bind.document.session

    def is_open() -> bool:
        return session.of(_Opened).path == (*bind.place.path, *bind.path)

    def toggle() -> None:
        session.keep(_Opened(() if is_open() else (*bind.place.path, *bind.path)))
        bind.document.changed.emit()

    line = _Row(bind, toggle)
    bind.watch(lambda: line.follow(opened=is_open()))
    return frame(column(line, bind.on_demand(is_open, _form), gap=2))


def _draw_names(surface: Surface, box: Box, party: Sequence[Character]) -> None:
    for one, place in zip(party, _columns(box, len(party))[1], strict=True):
        grid.draw_character(surface, place.inset(1, 0), one, TEXT)


def _offer_lists(bind: SceneBind, anchor: QWidget) -> None:
    """The library's lists of dangers, and the ready-made one."""
    menu = QMenu(anchor)
    menu.aboutToHide.connect(menu.deleteLater)
    for entry in bind.document.library.entries(DANGERS.id):
        try:
            listed = entry.load()
        except HuunError as error:
            dialogs.tell(anchor, error.words)
            continue
        assert isinstance(listed, Dangers)
        for key, track in TRACKS.items():
            if dangers := DANGERS.derive(listed).threatening(key):
                inner = menu.addMenu(no_mnemonic(joined((say(entry.title)[:60], track.name), " · ")))
                for each in dangers:
                    words = no_mnemonic(joined((ratings_words(each), say(title_of(each))[:80]), " — "))
                    inner.addAction(words, partial(bind.edit, _ADD, danger_edits.add, bind.place, each))
    menu.popup(anchor.mapToGlobal(anchor.rect().bottomLeft()))


def dangers_section(bind: SceneBind) -> QWidget:
    def focus() -> None:
        for field in (each for each in widget.findChildren(LineField, "danger") if each.isVisible()):
            field.setFocus()

    def add() -> None:
        bind.document.session.keep(_Opened((*bind.place.path, "dangers", len(bind.get("dangers")))))
        bind.edit(_ADD, danger_edits.add, bind.place, Danger(stat="daring"))
        # A new part is shown only when the event loop next runs.
        QTimer.singleShot(0, widget, focus)

    names = bind.drawn(lambda: bind.view.members, _draw_names)
    bind.watch(lambda: names.sized(None, grid.HEAD * TEXT * _lines(len(bind.data.party))))
    listed: QWidget = button(msg("From a list"), lambda: _offer_lists(bind, listed), "down")
    parts = (
        heading(msg("Dangers"), grid.KEY),
        bind.when(lambda: bind.get("dangers") and bind.data.party, names),
        bind.scene_rows(("dangers",), _danger, gap=0),
        bind.when(lambda: not bind.data.party, hint(msg("Gather the party, and each danger shows everyone’s odds."))),
        row(button(_ADD, add, "add"), listed, None, margin=(0, 4)),
    )
    widget = frame(column(*parts, gap=2))
    return widget
