"""The parts that the dialogs of earlier versions and of unsaved work share."""

from collections.abc import Sequence

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QLayout, QWidget

from huun.core.i18n import Words, joined, msg
from huun.core.model import Document
from huun.drawing.palette import DANGER, LABEL, ORNAMENT
from huun.drawing.surface import Face
from huun.games.registry import KINDS
from huun_desktop.documents.library_service import describe
from huun_desktop.widgets.basics import Label, card, column, frame, hint, picture, row, scrolled
from huun_desktop.widgets.language import translator


def moment(seconds: float) -> Words:
    when = QDateTime.fromSecsSinceEpoch(int(seconds))
    time, days = when.toString("HH:mm:ss"), when.daysTo(QDateTime.currentDateTime())
    if days in (0, 1):
        return msg("Yesterday, {time}", time=time) if days else msg("Today, {time}", time=time)
    return joined((QLocale(translator().language).toString(when.date(), "d MMMM yyyy"), time))


def name_of(data: Document) -> Words:
    return " ".join(data.name.split())[:60] or KINDS[data.kind].model.untitled


def copy_card(data: Document | None, title: Words, note: Words, *buttons: QWidget, named: bool = False) -> QWidget:
    """With no `data` the copy is damaged, and the note says how."""
    lines = [Label(title, Face.BOLD, 15, wrap=True)]
    if data is None:
        sign = picture("actions/warning", 30, DANGER.dark)
    else:
        summary, emblem = describe(data)
        sign = picture(emblem, 30, ORNAMENT)
        lines.append(Label(joined((name_of(data), summary), " · ") if named else summary, size=13, wrap=True))
    if note:
        lines.append(hint(note) if data else Label(note, size=13, colour=LABEL, wrap=True))
    return card(row(sign, (column(*lines, gap=1), 1), *buttons, gap=10))


def copies_page(title: QWidget, words: Words, cards: Sequence[QWidget], *buttons: QWidget) -> QLayout:
    listed = scrolled(frame(column(*cards, None, gap=6, margin=8), "paper"))
    return column(title, Label(words, wrap=True), (listed, 1), row(None, *buttons), margin=14)
