"""The list of a character's own powers."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg, msg_in
from huun.games.karma.model.character import Power
from huun.games.karma.tables import POWER, RESISTS, VALUES
from huun_desktop.games.karma.controls import Bind
from huun_desktop.widgets.basics import captioned, card, column, frame, heading, row


def _power(bind: Bind) -> QWidget:
    numbers = (
        ("energy", msg_in("karma", "Energy"), 0, 99),
        ("die", msg("Damage die"), 2, 100),
        ("range", msg("Range, ft"), 5, 999),
    )
    resisted = msg("Met by")
    options: list[tuple[object, Words]] = [
        (None, msg("Defence and armour")),
        *((key, VALUES[key].name) for key in RESISTS),
    ]
    return card(
        row(
            (captioned(POWER.name, bind.line("name", POWER.name, POWER.name)), 1),
            *(captioned(name, bind.number(key, name, low, high)) for key, name, low, high in numbers),
            captioned(resisted, bind.choice("resisted", resisted, options)),
            bind.remover(lambda: bind.get("name") or POWER.name),
        )
    )


def powers_section(bind: Bind) -> QWidget:
    title = heading(msg_in("karma", "Powers"), msg("rolled with Magic; the rules are ours"))
    return frame(column(title, bind.rows("powers", _power), row(bind.adder("powers", msg("Add a power"), Power), None)))
