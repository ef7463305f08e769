"""The side panel of a campaign: its name, its warnings, what has just happened and the GM's notes."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QSizePolicy, QWidget

from huun.core.i18n import Words, msg
from huun.games.shared.campaign.journal_words import Wording
from huun_desktop.documents.binding import Binder
from huun_desktop.games.shared.campaign.journal.entries import EntryText
from huun_desktop.widgets.basics import caption, column, frame, heading, hint
from huun_desktop.widgets.drawn import Drawn, Painting
from huun_desktop.widgets.theme import px

_LATEST = 3


def _latest(wording: Wording, bind: Binder[Any, Any], back: int) -> QWidget:
    """Only the very last has its details."""
    text = EntryText(wording, 13, 6)

    def show() -> None:
        entry = bind.data.journal[-1 - back]
        text.shows(bind.data.house_rules, entry.changed(details=()) if back else entry)

    bind.watch(show)
    return frame(column(text, margin=(0, 2)))


def campaign_panel(
    wording: Wording, frieze: Painting, standing: Callable[[Any], Words], bind: Binder[Any, Any]
) -> QWidget:
    """`standing` says how the party is, given the campaign."""
    name = bind.line("name", msg("Title"), msg("Campaign"))
    name.setObjectName("name")
    notes = bind.prose("notes", msg("GM notes"), msg("Plots, names, debts. Players never see these."))
    notes.setMinimumHeight(px(70))
    notes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    parts = (
        heading(msg("Campaign")),
        name,
        Drawn(painting=frieze).sized(None, 12),
        bind.label(lambda: standing(bind.data), hint()),
        bind.warnings(lambda _: True, 3),
        bind.when(lambda: bind.data.journal, heading(msg("Just now"))),
        bind.derived_rows(lambda: min(_LATEST, len(bind.data.journal)), partial(_latest, wording)),
        caption(msg("GM notes")),
        (notes, 1),
    )
    return frame(column(*parts, gap=6, margin=(14, 10)))
