"""Editing modifiers: those of a gift, a ritual, a relic or an effect, and a number's manual adjustments."""

from PySide6.QtWidgets import QLayout, QWidget

from huun.core.i18n import Words, msg
from huun.games.hunger.model.hero import Modifier
from huun.games.hunger.rules.modifiers import FAMILIES
from huun.games.hunger.tables import DURATIONS
from huun.games.hunger.text.conditions import target_words
from huun_desktop.games.hunger.open_hero import HeroBinder
from huun_desktop.widgets.basics import column, frame, labelled, row
from huun_desktop.widgets.fields import ChoiceField, Options, named

_SINGLES = ("initiative", "dash", "armour.body", "armour.head", "burden")


def target_field(bind: HeroBinder) -> ChoiceField:
    def options() -> Options:
        keys = (*FAMILIES, *_SINGLES, *(rated.rating.key for rated in bind.view.skills.values()), bind.get("target"))
        return [(key, target_words(bind.view, key)) for key in dict.fromkeys(keys)]

    return bind.choice("target", msg("What it changes"), options).narrow()


def _modifier(bind: HeroBinder) -> QWidget:
    amount = bind.number("amount", msg("By how much"), -99, 99, sign=True)
    return frame(row((target_field(bind), 2), amount, bind.remover(lambda: msg("Modifier")), None, None, None, gap=6))


def with_modifiers(bind: HeroBinder, head: QLayout, *extras: QWidget | QLayout, add: Words = "") -> QLayout:
    """A row's own line, then its modifiers, then a line of `extras` beside the button that adds one."""
    adder = bind.adder("modifiers", add or msg("Modifier"), Modifier)
    return column(head, bind.rows("modifiers", _modifier, gap=4), row(adder, None, *extras), gap=5)


def naming(bind: HeroBinder, what: Words, *parts: QWidget, text: bool = True) -> QLayout:
    return row(
        *parts,
        (bind.line("name", what, what), 1),
        *([(bind.line("text", msg("What it does"), msg("What it does")), 2)] if text else []),
        bind.remover(lambda: bind.get("name") or what),
    )


def duration(bind: HeroBinder) -> QLayout:
    days = bind.when(lambda: bind.get("lasts") == "days", bind.number("days", msg("Days"), 1, 9999))
    return row(labelled(msg("Lasts"), bind.choice("lasts", msg("Lasts"), named(DURATIONS))), days, gap=5)
