"""What each kind of action brings to the panel, and the fields that they share."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg
from huun.core.numbers import Number, Term
from huun.games.hunger.rules.odds import Odds
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.fight.panel.blow_widgets import Deed
from huun_desktop.games.shared.circumstances import InForce
from huun_desktop.widgets.basics import frame, labelled
from huun_desktop.widgets.fields import ChoiceField, Options

ROLL, OF_SUCCESS = msg("Roll"), msg("to succeed")
# Room for an attack's three fields and its odds, whatever the action, so that the button stays under the pointer.
FIELDS_HEIGHT = 144
_CAPTION = 64


class Roll(NamedTuple):
    name: Words
    # Given the actor's die and the opponent's.
    make: Callable[[int, int], object]
    target: Number
    odds: Odds
    # What the odds are of, and what a success brings.
    chance_of: Words
    outcome: Words
    fruitless: bool = False
    opposed: bool = False
    # The terms of the target that come from the moment, and not from the sheet.
    situation: tuple[Term, ...] = ()


class Offer(NamedTuple):
    """The main button does the `deed` if there is one, and otherwise makes the `roll`."""

    roll: Roll | None = None
    deed: Deed | None = None
    doubts: tuple[Words, ...] = ()
    remarks: Words = ""
    # Others that are worth explaining, besides the roll's target.
    numbers: tuple[Number, ...] = ()


class Form(NamedTuple):
    offer: Callable[[FightController], Offer]
    fields: Callable[[FightController], list[QWidget]] = lambda _: []
    circumstances: Callable[[FightController], list[QWidget]] | None = None
    in_force: Callable[[FightController], Iterable[InForce]] = lambda _: ()


def names(bind: FightController, ids: Iterable[int]) -> Options:
    return [(who, bind.tokens[who].name) for who in ids]


def choice(
    bind: FightController,
    name: Words,
    options: Callable[[], Options],
    value: Callable[[], object],
    choose: Callable[[Any], object],
    width: float = _CAPTION,
) -> QWidget:
    field = ChoiceField(name).narrow()
    bind.watch(lambda: field.offer(options()))
    return frame(labelled(name, bind.tie(field, value, choose), width))
