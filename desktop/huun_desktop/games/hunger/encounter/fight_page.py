"""The fight."""

from PySide6.QtWidgets import QWidget

from huun_desktop.games.hunger.encounter.opened import EncounterBinder
from huun_desktop.widgets.basics import column, frame


def fight_page(bind: EncounterBinder) -> QWidget:
    return frame(column(bind.warnings(lambda _: True), None))
