"""The complications that the party's conditions suggest."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.drawing.surface import Face
from huun.games.repute.campaign.complications import Complication, complications
from huun.games.repute.drawing.look import TONES
from huun.games.repute.model import Character
from huun_desktop.games.repute.campaign.open_campaign import CampaignBinder
from huun_desktop.widgets.basics import Label, column, frame, heading, row
from huun_desktop.widgets.theme import px

_MOST = 24


def _line(found: list[Complication], bind: CampaignBinder, index: int) -> QWidget:
    cause, text = Label("", Face.BOLD, 13, wrap=True), Label(size=14, wrap=True)
    cause.setFixedWidth(px(240))
    for label in (cause, text):
        label.setAlignment(Qt.AlignmentFlag.AlignTop)

    def show() -> None:
        cause.shows(found[index].cause)
        cause.tint(TONES[found[index].condition.track].dark)
        text.shows(found[index].text)

    bind.watch(show)
    return frame(row(cause, (text, 1), margin=(0, 1)))


def complications_section(bind: CampaignBinder, of: Callable[[], Iterable[Character]]) -> QWidget:
    found: list[Complication] = []

    def count() -> int:
        found[:] = complications(of())[:_MOST]
        return len(found)

    title = heading(msg("Complications"), msg("that the marked conditions suggest; ours, not the book’s"))
    lines = bind.derived_rows(count, partial(_line, found))
    return bind.when(lambda: found, frame(column(title, lines, gap=2)))
