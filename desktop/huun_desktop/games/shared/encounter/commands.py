"""The commands that build a set-up, and that start and drop its fight."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from PySide6.QtWidgets import QApplication, QWidget

from huun.core.i18n import msg
from huun.core.model import CharacterDocument
from huun.games.shared.encounter import fighter_rows
from huun.games.shared.encounter.model import Fight, Fighter, opposed
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.encounter.kit import FIGHT_PAGE, SET_UP_PAGE, Kit
from huun_desktop.games.shared.encounter.picker import ADD_FIGHTERS, Picker, absent_heroes, own_heroes
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.progress import aside

F = TypeVar("F", bound=Fight)


def select_row(document: AnyDocument, row: int) -> None:
    document.select(f"fighter.{row}")


def selected_row(document: AnyDocument) -> int | None:
    """The first row until another is chosen, and the last when the chosen one is gone."""
    group, _, row = document.selected.partition(".")
    count = len(document.data.fighters)
    return min(int(row) if group == "fighter" and row.isdecimal() else 0, count - 1) if count else None


def add(document: AnyDocument, fighters: Sequence[Fighter]) -> None:
    name = msg("Add: {item}", item=fighter_rows.tally(fighters[0])) if len(fighters) == 1 else ADD_FIGHTERS
    if document.edit(name, lambda encounter: fighter_rows.add_fighters(encounter, fighters)):
        last = fighters[-1].changed(count=1)
        select_row(document, next(n for n, row in enumerate(document.data.fighters) if row.changed(count=1) == last))


def pick(kit: Kit, document: AnyDocument, parent: QWidget, side: str | None = None) -> None:
    document.turn_to(SET_UP_PAGE)
    Picker(kit, parent, document, lambda fighter: add(document, [fighter]), side)


def plan_wave(kit: Kit, document: AnyDocument, parent: QWidget) -> None:
    document.turn_to(SET_UP_PAGE)
    Picker(kit, parent, document, lambda fighter: add(document, [fighter]), None, fighter_rows.next_wave(document.data))


def add_all_heroes(kit: Kit, document: AnyDocument, parent: QWidget) -> None:
    document.turn_to(SET_UP_PAGE)
    if not (document.whole or own_heroes(kit, document)):
        # The picker says so, with the ready-made heroes at hand.
        Picker(kit, parent, document, lambda fighter: add(document, [fighter]), None).take_heroes()
        return
    with dialogs.telling_errors(parent):
        add(document, absent_heroes(kit, document, [row.sheet for row in document.data.fighters]))


def edit_row(kit: Kit, document: AnyDocument, parent: QWidget, row: int, copy: int | None = None) -> None:
    """`copy` counts from 0; None is all of them."""
    shown = document.view.rows[row]

    def done(sheet: CharacterDocument) -> None:
        name = msg("Edit: {name}", name=shown.name)
        if document.edit(name, lambda encounter: fighter_rows.change_sheet(encounter, row, sheet, copy)):
            select_row(document, row + bool(copy))

    kit.edit_copy(parent, shown.fighter.sheet, done)


def has_begun(encounter: Any) -> bool:
    return encounter.fight is not None


def start_fight(open_fight: Callable[[Any], object], document: AnyDocument) -> None:
    """From the set-up; a fight that is running is replaced, which can be undone."""
    if not opposed(document.data.fighters):
        document.remarked.emit(msg("Put fighters on both sides under Set-up first."))
        return
    running, document.selected = document.data.fight, ""
    name = msg("Restart the fight") if running else msg("Start the fight")
    document.edit(name, lambda encounter: encounter.changed(fight=open_fight(encounter)))
    document.turn_to(FIGHT_PAGE)
    if running and running is not document.data.fight:
        document.remarked.emit(msg("The fight has started afresh. Undo brings the old one back."))


def foes_played(play: Callable[[], F]) -> F | None:
    """A horde's turns may take seconds. None if the GM would not wait."""
    return aside(QApplication.activeWindow() or QWidget(), msg("The foes take their turns…"), play)


def drop_fight(document: AnyDocument, _parent: QWidget) -> None:
    document.edit(msg("Drop the fight"), lambda encounter: encounter.changed(fight=None))
    document.turn_to(SET_UP_PAGE)
