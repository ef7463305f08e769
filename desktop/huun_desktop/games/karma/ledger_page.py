"""The page of karma earned and spent."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.games.karma.model.character import Award
from huun.games.karma.rules.prices import SECTIONS
from huun.games.karma.tables import ATTRIBUTES
from huun_desktop.games.karma.controls import Bind
from huun_desktop.games.shared.numbers import NumberButton, TermsList, number_strip
from huun_desktop.widgets.basics import button, captioned, card, column, frame, grid, heading, hint, page, row
from huun_desktop.widgets.fields import named


def _award(bind: Bind) -> QWidget:
    amount = bind.number("amount", msg("Award"), -999, 999, sign=True)
    why = bind.line("note", msg("For what"), msg("For what"))
    return frame(row(amount, (why, 1), bind.remover(lambda: msg("Award"))))


def ledger_page(bind: Bind) -> QWidget:
    start = bind.optional("karma", msg("Starting karma"), 0, 99_999, msg("by the house rules"))
    totals = number_strip(bind, lambda: (bind.view.ledger.earned, bind.view.ledger.spent, bind.view.ledger.left))

    def section(key: str) -> QWidget:
        terms, total = TermsList(), NumberButton(bind.document, width=52)
        bind.watch(lambda: terms.explain(bind.view.ledger.sections[key]))
        bind.watch(lambda: total.shows(bind.view.ledger.sections[key]))
        return card(column(row((heading(SECTIONS[key]), 1), total), terms, None, gap=2))

    name = msg("Key attribute of powers")
    return page(
        row(
            captioned(msg("Starting karma"), start),
            captioned(name, bind.choice("key_attribute", name, named(ATTRIBUTES))),
            None,
            totals,
            gap=14,
        ),
        bind.warnings(lambda place: place == "karma"),
        row(
            (heading(msg("Awards")), 1),
            button(msg("Add an award"), lambda: bind.append("awards", msg("Award"), Award()), "add"),
        ),
        bind.rows("awards", _award),
        bind.when(lambda: not bind.data.awards, hint(msg("None yet. The GM awards karma for deeds in play."))),
        heading(msg("Where the karma went")),
        grid(map(section, SECTIONS), 2),
    )
