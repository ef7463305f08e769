"""What stands around the two sides of a set-up: its name, the way into the fight, and the notes."""

from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from huun.core.i18n import msg
from huun.drawing.palette import CAUTION
from huun.drawing.surface import Face
from huun.games.shared.encounter.model import opposed
from huun_desktop.documents.binding import Binder
from huun_desktop.games.shared.encounter.commands import start_fight
from huun_desktop.games.shared.encounter.kit import FIGHT_PAGE, Kit
from huun_desktop.widgets.basics import Label, button, column, frame, heading, picture, row, tipped
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.grand_button import GrandButton
from huun_desktop.widgets.theme import font, px


def masthead(kit: Kit, bind: Binder[Any, Any]) -> QLayout:
    document = bind.document
    name = bind.line("name", msg("Name of the encounter"), msg("Name of the encounter"))
    name.setObjectName("name")
    name.setProperty("role", "ruled")
    name.setFont(font(Face.DISPLAY, px(28)))
    start = GrandButton(msg("Start the fight"), lambda: start_fight(kit.open_fight, document))
    resume = GrandButton(msg("Back to the fight"), lambda: document.turn_to(FIGHT_PAGE))

    def show() -> None:
        start.setEnabled(ready := opposed(bind.data.fighters))
        tipped(start, "" if ready else msg("Put someone on each side first."))

    bind.watch(show)
    return row(
        (column(name, Drawn(painting=kit.frieze).sized(None, 14), gap=4), 1),
        bind.when(lambda: not bind.data.fight, start),
        bind.when(lambda: bind.data.fight, resume),
        gap=14,
    )


def running_strip(kit: Kit, bind: Binder[Any, Any]) -> QWidget:
    words = msg("The fight has copies of its own: changes here do not touch it until you restart it.")
    restart = button(msg("Restart the fight"), lambda: start_fight(kit.open_fight, bind.document), "redo")
    line = Label(words, size=13, colour=CAUTION.dark, wrap=True)
    strip = frame(row(picture("actions/warning", 16, CAUTION.dark), (line, 1), restart, margin=(10, 3)), "card")
    return bind.when(lambda: bind.data.fight, strip)


def gm_notes(bind: Binder[Any, Any]) -> QLayout:
    notes = bind.prose("notes", msg("GM notes"), msg("The place, the foes’ plan, when they flee, what they carry…"))
    notes.setFixedHeight(px(104))
    return column(heading(msg("GM notes"), msg("players never see them")), notes, None, gap=5)
