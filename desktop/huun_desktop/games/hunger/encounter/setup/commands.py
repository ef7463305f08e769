"""The commands that act on an encounter's set-up."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.games.hunger.encounter import setup as edits
from huun.games.hunger.encounter.setup import tally
from huun.games.hunger.model.encounter import Fighter
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.text.house_rules import differences
from huun.games.shared.encounter import fighter_rows
from huun_desktop.games.hunger.encounter.open_encounter import SET_UP_PAGE, OpenEncounter
from huun_desktop.games.hunger.encounter.picker import ADD_FIGHTERS, Picker, absent_heroes, own_heroes
from huun_desktop.games.hunger.foe.editor import edit_copy
from huun_desktop.games.hunger.house_rules import RULES_EDITOR
from huun_desktop.games.shared.house_rules import HouseRulesDialog
from huun_desktop.widgets import dialogs


def select_row(document: OpenEncounter, row: int) -> None:
    document.select(f"fighter.{row}")


def selected_row(document: OpenEncounter) -> int | None:
    """The first row until another is chosen, and the last when the chosen one is gone."""
    group, _, row = document.selected.partition(".")
    count = len(document.data.fighters)
    return min(int(row) if group == "fighter" and row.isdecimal() else 0, count - 1) if count else None


def add(document: OpenEncounter, fighters: Sequence[Fighter]) -> None:
    name = msg("Add: {item}", item=tally(fighters[0])) if len(fighters) == 1 else ADD_FIGHTERS
    if document.edit(name, lambda encounter: fighter_rows.add_fighters(encounter, fighters)):
        last = fighters[-1].changed(count=1)
        select_row(document, next(n for n, row in enumerate(document.data.fighters) if row.changed(count=1) == last))


def pick(document: OpenEncounter, parent: QWidget, side: str | None = None) -> None:
    document.turn_to(SET_UP_PAGE)
    Picker(parent, document, lambda fighter: add(document, [fighter]), side)


def plan_wave(document: OpenEncounter, parent: QWidget) -> None:
    document.turn_to(SET_UP_PAGE)
    Picker(parent, document, lambda fighter: add(document, [fighter]), None, fighter_rows.next_wave(document.data))


def add_all_heroes(document: OpenEncounter, parent: QWidget) -> None:
    document.turn_to(SET_UP_PAGE)
    if not (document.whole or own_heroes(document)):
        # The picker says so, with the ready-made heroes at hand.
        Picker(parent, document, lambda fighter: add(document, [fighter]), None).take_heroes()
        return
    with dialogs.telling_errors(parent):
        add(document, absent_heroes(document, [row.sheet for row in document.data.fighters]))


def edit_row(document: OpenEncounter, parent: QWidget, row: int, copy: int | None = None) -> None:
    """`copy` counts from 0; None is all of them."""
    shown = document.view.rows[row]

    def done(sheet: Hero) -> None:
        name = msg("Edit: {name}", name=shown.name)
        if document.edit(name, lambda encounter: edits.change_sheet(encounter, row, sheet, copy)):
            select_row(document, row + bool(copy))

    edit_copy(parent, shown.fighter.sheet, done)


def edit_house_rules(document: OpenEncounter, parent: QWidget) -> None:
    HouseRulesDialog(RULES_EDITOR, differences, document, parent)
