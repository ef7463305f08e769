"""Offers today's default rulings to a document, of any game, that keeps those of format 1."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.house_settings import Rules, Setting, changed_numbers
from huun.core.i18n import Words, joined, msg
from huun.core.numbers import SOURCES
from huun.core.rulings import rules_of, with_new_rulings
from huun.drawing.palette import ACCENT, LABEL, ORNAMENT
from huun.drawing.surface import Face
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.settings import Settings
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import (
    Label,
    button,
    card,
    column,
    frame,
    heading,
    hint,
    icon_button,
    page,
    picture,
    row,
)

_TITLE = msg("New rulings")
_ACCEPT = msg("Use the new rulings")
_DECLINE = msg("Keep the earlier rulings")
_MOST_NUMBERS = 60


class _Declined:
    """Its presence in a document's session says so."""


def is_offered(document: AnyDocument, settings: Settings) -> bool:
    rules = rules_of(document.data)
    if not (rules and rules.outdated) or document.session.find(_Declined) is not None:
        return False
    return str(document.path) not in settings.declined_rulings


def _decline(document: AnyDocument, settings: Settings) -> None:
    """No edit: the file stays as it is."""
    document.session.keep(_Declined())
    if document.path:
        settings.decline_rulings(document.path)
    document.remarked.emit(msg("The earlier rulings stay. You can still change them in the house rules."))
    document.changed.emit()


def _moved(document: AnyDocument) -> list[Words]:
    kind = document.kind
    after = kind.derive(with_new_rulings(document.data))
    return list(changed_numbers(kind.ruled_numbers(document.view), kind.ruled_numbers(after)))


def _accept(document: AnyDocument) -> None:
    moved = _moved(document)
    if document.edit(_TITLE, with_new_rulings):
        document.remarked.emit(joined((msg("The new rulings are in force"), *moved[:20]), " · "))


def _ruling_card(setting: Setting, before: Rules) -> QWidget:
    change = row(
        Label(setting.words(getattr(before, setting.id)), size=14, colour=LABEL),
        Label("→", size=14, colour=LABEL),
        (Label(setting.words(setting.default), Face.BOLD, 14, ACCENT, wrap=True), 1),
    )
    title = row(
        (Label(setting.name, Face.BOLD, 14, wrap=True), 1), Label(SOURCES[setting.source], Face.ITALIC, 12, LABEL)
    )
    return card(column(title, change, hint(setting.text), gap=1))


class NewRulingsDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, document: AnyDocument, settings: Settings) -> None:
        super().__init__(parent, _TITLE)
        before, moved = document.data.house_rules, _moved(document)
        after = before.renewed()
        changed = (setting for key, setting in before.table.items() if getattr(before, key) != getattr(after, key))
        rulings = column(
            heading(msg("What will change")), *(_ruling_card(each, before) for each in changed), None, gap=5
        )
        lines = [Label(words, size=14, wrap=True) for words in moved[:_MOST_NUMBERS]]
        if moved[_MOST_NUMBERS:]:
            lines.append(hint(msg("…and {n} more", n=len(moved) - _MOST_NUMBERS)))
        numbers = column(
            heading(msg("Numbers that move")), *lines or [hint(msg("None in this document."))], None, gap=5
        )
        buttons = row(
            (hint(msg("One Undo takes it all back.")), 1),
            button(_DECLINE, partial(self._answer, partial(_decline, document, settings))),
            dialogs.on_enter(button(_ACCEPT, partial(self._answer, partial(_accept, document)), main=True)),
            margin=(14, 8),
        )
        self.present(column((page(row((rulings, 1), (numbers, 1), gap=20)), 1), buttons, gap=0), 920, 580)

    def _answer(self, act: Callable[[], None]) -> None:
        act()
        self.accept()


def accept_button(document: AnyDocument) -> QWidget:
    return button(_ACCEPT, partial(_accept, document), "tick")


def offer_strip(document: AnyDocument, settings: Settings, parent: QWidget) -> QWidget:
    words = msg("This file keeps the earlier rulings, so its numbers are as they were.")
    strip = row(
        picture("icon", 20, ORNAMENT),
        (Label(words, size=13, wrap=True), 1),
        button(msg("What would change…"), partial(NewRulingsDialog, parent, document, settings)),
        accept_button(document),
        icon_button(_DECLINE, "close", partial(_decline, document, settings)),
        margin=(10, 3),
    )
    return frame(strip, "offer")
