"""The circumstances of a roll. Each is offered only for the rolls that it bears on."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg, msg_in
from huun.drawing.palette import LABEL
from huun.games.karma.model.character import Character
from huun.games.karma.rules import turns
from huun.games.karma.rules.checks import Check, offered
from huun.games.karma.rules.turns import Situation
from huun.games.karma.rules.view import CharacterView
from huun.games.karma.tables import ATTRIBUTES, DIFFICULTIES, SKILLS, TRAITS
from huun_desktop.documents.binding import DraftBinder
from huun_desktop.games.karma.rolls import KarmaSelection
from huun_desktop.games.shared.circumstances import Field, InForce, circumstances, drafted
from huun_desktop.widgets.basics import Label, column, frame, labelled, row, tipped
from huun_desktop.widgets.fields import Options, named
from huun_desktop.widgets.theme import px

_Form = DraftBinder[Character, CharacterView, Situation]
_Wanted = Callable[[Check], object]


class _Circumstance(NamedTuple):
    field: Field
    wanted: _Wanted
    control: Callable[[_Form], QWidget]


def _number(key: str, name: Words, low: int, high: int, wanted: _Wanted = bool) -> _Circumstance:
    def control(form: _Form) -> QWidget:
        field = form.number(key, name, low, high)
        field.setFixedWidth(px(78))
        return frame(row((Label(name, size=13, colour=LABEL), 1), field))

    return _Circumstance(Field(key, name, sign=low == -99), wanted, control)


def _choice(key: str, name: Words, choices: Options, use: str) -> _Circumstance:
    def control(form: _Form) -> QWidget:
        return frame(labelled(name, form.choice(key, name, options).narrow(), 98))

    options: Options = [("", msg_in("karma", "none")), *choices]
    return _Circumstance(Field(key, name, options), lambda now: now.rated.use == use, control)


def _tick(key: str, name: Words, tip: Words, wanted: _Wanted) -> _Circumstance:
    return _Circumstance(Field(key, name), wanted, lambda form: tipped(form.check(key, name), tip))


def _difficulty() -> _Circumstance:
    def control(form: _Form) -> QWidget:
        steps = form.segments("difficulty", number.field.name, [(d.value, str(d.value)) for d in DIFFICULTIES.values()])
        tipped(steps, joined((joined((str(d.value), d.name), " — ") for d in DIFFICULTIES.values()), "\n"))
        return frame(column(number.control(form), steps, gap=4))

    number = _number("difficulty", msg("Difficulty"), 1, 99, lambda now: now.rated.use in ("check", "resist"))
    return number._replace(control=control)


def _all(form: _Form) -> tuple[_Circumstance, ...]:
    def fits(key: str) -> _Wanted:
        return lambda now: key in turns.circumstances(now.rated, now.attack)

    def has(trait: str) -> _Wanted:
        return lambda now: trait in offered(form.view, now.rated)

    defences = [(key, skill.name) for key, skill in SKILLS.items() if skill.use == "defence"]
    stabs = [("plain", msg_in("karma", "plain")), ("skilled", msg_in("karma", "skilled"))]
    traits = ("adrenaline", "intuition", "total_defence")
    return (
        _difficulty(),
        *(_tick(key, TRAITS[key].name, TRAITS[key].text, has(key)) for key in traits),
        _number(
            "actions", turns.ACTIONS, 1, 20, lambda now: now.rated.use != "defence" or now.rules.defending != "safe"
        ),
        _tick("drawing", turns.DRAWING, msg("One more action, unless the character has Quick draw."), fits("drawing")),
        _tick("aiming", turns.AIMING, msg("The turn before was spent on it."), fits("aiming")),
        _number("distance", turns.DISTANCE, 0, 999, fits("distance")),
        _number("knives", turns.KNIVES, 1, 20, fits("knives")),
        _number("modifier", msg("Other modifiers"), -99, 99),
        _choice("attribute", msg("Also fits"), named(ATTRIBUTES), "check"),
        _number("power", TRAITS["power_strike"].name, 0, 20, has("power_strike")),
        _choice("defence", msg("Target’s defence"), defences, "attack"),
        _number("their_die", msg("Sides of their die"), 2, 100, lambda now: now.opposed),
        _number("their_bonus", msg("Their bonus"), -99, 99, lambda now: now.opposed),
        _number("absorption", msg("Target’s absorption"), 0, 99, lambda now: now.attack),
        _choice("backstab", SKILLS["backstab"].name, stabs, "attack"),
        _number("perception", msg("Target’s Perception"), -20, 99, lambda now: now.backstab),
        _tick("alert", msg("The target is alert"), "", lambda now: now.situation.backstab),
        _number("haste", turns.HASTE, 0, 99, fits("haste")),
        _number("attackers", turns.ATTACKERS, 1, 99, fits("attackers")),
    )


def situation_form(chosen: KarmaSelection) -> QWidget:
    everything = _all(chosen.form)

    def is_wanted(each: _Circumstance) -> object:
        return chosen.now and each.wanted(chosen.now)

    def in_force() -> Iterator[InForce]:
        return drafted(chosen.form, (each.field for each in everything if is_wanted(each)))

    def controls(form: _Form) -> QWidget:
        return frame(column(*(form.when(partial(is_wanted, each), each.control(form)) for each in everything), gap=4))

    return circumstances(chosen.form, in_force, controls)
