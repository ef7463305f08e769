"""The fields of a danger or of a move, wherever one is edited."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from huun.core.i18n import Words, msg
from huun.games.repute.model import MOST, Character
from huun.games.repute.tables import APPEALS, POINTS, STATS, TRACKS
from huun_desktop.documents.binding import Binder
from huun_desktop.widgets.basics import Label, column, labelled, row, tipped
from huun_desktop.widgets.fields import Options, Switch, named

_Bind = Binder[Any, Any]
_RELIES, _STAT = msg("The move relies on"), msg("Stat")
RATINGS = [(n, str(n)) for n in range(1, POINTS + 1)]


def _appeal(bind: _Bind, key: str) -> QWidget:
    def toggle(on: bool) -> None:
        bind.put(
            "relies_on", _RELIES, [each for each in APPEALS if (on if each == key else each in bind.get("relies_on"))]
        )

    switch = tipped(Switch(APPEALS[key].name), APPEALS[key].text)
    switch.clicked.connect(toggle)
    bind.watch(lambda: switch.setChecked(key in bind.get("relies_on")))
    return switch


def roll_fields(bind: _Bind, party: Callable[[], Iterable[Character]]) -> QLayout:
    """The stat, which may be one of the party's own, and what the roll relies on."""

    def stats() -> Options:
        own = dict.fromkeys((*(each.name.strip() for one in party() for each in one.own_stats), bind.get("stat")))
        return [*named(STATS), *((name, name[:60]) for name in own if name and name not in STATS), ("", msg("No stat"))]

    return row((bind.choice("stat", _STAT, stats).narrow(), 1), *(_appeal(bind, key) for key in APPEALS), gap=3)


def difficulty_field(bind: _Bind) -> QLayout:
    return labelled(msg("Difficulty"), bind.number("difficulty", msg("Difficulty"), -MOST, MOST))


def also_field(bind: _Bind) -> QLayout:
    def words() -> Words:
        return msg("also {rating}", rating=next(t.short for key, t in TRACKS.items() if key != bind.get("track")))

    field = bind.number("also", msg("Rating on the other track"), 0, POINTS)
    return row(
        bind.label(words, Label(size=13)), tipped(field, msg("For a danger to both tracks, such as a duel.")), gap=5
    )


def routine_field(bind: _Bind) -> QWidget:
    tip = msg("It does no harm and needs no roll, unless a condition forces one.")
    return tipped(bind.check("routine", msg("Routine")), tip)


def danger_fields(bind: _Bind, party: Callable[[], Iterable[Character]], more: QWidget) -> QLayout:
    track = bind.segments("track", msg("In danger"), [(key, each.short) for key, each in TRACKS.items()])
    return column(
        row(track, bind.segments("rating", msg("Danger rating"), RATINGS), None, also_field(bind), gap=12),
        roll_fields(bind, party),
        row(difficulty_field(bind), routine_field(bind), more, None, gap=14),
        gap=6,
    )
