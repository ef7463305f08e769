"""One blow: its choices, both sides' sums, the exact odds, and the dice."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from huun.core.i18n import Words, joined, msg, msg_in, signed
from huun.core.numbers import explained
from huun.drawing.palette import ACCENT, DANGER, GROUND, INK, LABEL, PAPER, RULE
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.karma.combat import standing
from huun.games.karma.combat.blow import Preview, has_adrenaline
from huun.games.karma.combat.dice import Purpose, dice_of
from huun.games.karma.drawing import motifs
from huun.games.karma.tables import SKILLS, TRAITS
from huun.games.karma.text import wording
from huun.games.shared.charts import share_words
from huun_desktop.games.karma.encounter.fight.tracker import Tracker
from huun_desktop.games.shared.circumstances import Field, InForce, circumstances
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.widgets.basics import (
    Label,
    column,
    frame,
    labelled,
    row,
    tipped,
)
from huun_desktop.widgets.die_field import die_field
from huun_desktop.widgets.fields import (
    CheckField,
    ChoiceField,
    NumberField,
    Options,
    finish_typing,
)
from huun_desktop.widgets.grand_button import GrandButton
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

_DICE: dict[Purpose, Words] = {
    "attack": msg_in("karma", "Attack"),
    "extra": TRAITS["adrenaline"].name,
    "defence": msg_in("karma", "Defence"),
    "their_extra": msg("Their adrenaline"),
    "damage": msg_in("karma", "Damage"),
    "counter": msg_in("karma", "Counter"),
    "resist": msg_in("karma", "Poison"),
}
_CAPTIONS = 72
_WAYS: Options = [("", msg("Face to face")), ("plain", msg("In the back")), ("skilled", msg("Skilled backstab"))]
# Each circumstance of a blow, and its value when it is not in force.
_CIRCUMSTANCES = (
    (Field("modifier", msg("Modifier to the attack"), sign=True), 0),
    (Field("their_modifier", msg("Modifier to the defence"), sign=True), 0),
    (Field("backstab", SKILLS["backstab"].name, _WAYS), ""),
    (Field("power", TRAITS["power_strike"].name), 0),
    (Field("adrenaline", _DICE["extra"]), False),
    (Field("their_adrenaline", _DICE["their_extra"]), False),
)
_NAMES = {field.key: field.name for field, _ in _CIRCUMSTANCES}


def _strikes(now: Preview) -> Options:
    return [
        (key, joined((strike.attack.name, wording.roll_words(strike.attack.hit)), "  "))
        for key, strike in now.own.strikes.items()
    ]


def _defences(now: Preview) -> Options:
    if now.strike.resisted and now.their_roll:
        return [("", now.their_roll.bonus.title)]
    left = standing.defences_left(now.fight, now.their_state)
    known = (
        (kind, joined((rated.bonus.title, wording.roll_words(rated), msg("({n} left)", n=left[kind])), "  "))
        for kind, rated in now.other.defences.items()
    )
    return [("", msg_in("karma", "No defence")), *known]


def _choice(
    bind: Tracker, name: Words, options: Callable[[], Options], value: Callable[[], object], key: str
) -> QLayout:
    def choose(chosen: Any) -> None:
        if key == "whom":
            bind.aim_at(chosen)
        else:
            bind.choose(**{"defence": None, key: chosen})

    field = ChoiceField(name).narrow()
    bind.watch(lambda: field.offer(options()))
    return labelled(name, bind.tie(field, value, choose), _CAPTIONS)


def _choices(bind: Tracker) -> QLayout:
    def targets() -> Options:
        blow = bind.now.blow
        return [(t.who, t.name) for t in bind.tokens if t.who == blow.whom or (t.standing and t.who != blow.who)]

    return column(
        _choice(bind, msg("Target"), targets, lambda: bind.now.blow.whom, "whom"),
        _choice(bind, msg("Weapon"), lambda: _strikes(bind.now), lambda: bind.now.blow.strike, "strike"),
        _choice(bind, msg_in("karma", "Defence"), lambda: _defences(bind.now), lambda: bind.now.defence, "defence"),
        gap=4,
    )


def _in_force(bind: Tracker) -> Iterator[InForce]:
    """Whether the GM or the tactics chose it."""
    now = bind.now
    applies = {
        "backstab": now.strike.melee,
        "power": now.strike.melee and now.own.most_power,
        "adrenaline": has_adrenaline(bind.fight, now.blow.who),
        "their_adrenaline": has_adrenaline(bind.fight, now.blow.whom),
    }
    for field, usual in _CIRCUMSTANCES:
        if (value := getattr(now.blow, field.key)) != usual and applies.get(field.key, True):
            yield InForce(field.name, field.told(value), partial(bind.choose, **{field.key: usual}))


def _controls(bind: Tracker) -> QWidget:
    def number(key: str, low: int, high: int, shown: Words = "") -> QWidget:
        name = _NAMES[key]
        field = tipped(NumberField(name, low, high, sign=low < 0), name)
        field.setFixedWidth(px(54))
        field.valueChanged.connect(lambda value: bind.choose(**{key: value}))
        bind.watch(lambda: field.shows(getattr(bind.now.blow, key)))
        return frame(labelled(shown or name, field))

    def adrenaline(key: str, whose: Callable[[], int]) -> QWidget:
        field = CheckField(_NAMES[key])
        field.clicked.connect(lambda checked: bind.choose(**{key: checked}))
        bind.watch(lambda: field.setChecked(getattr(bind.now.blow, key)))
        return bind.when(lambda: has_adrenaline(bind.fight, whose()), field)

    backstab = ChoiceField(_NAMES["backstab"], _WAYS).narrow()
    bind.tie(backstab, lambda: bind.now.blow.backstab, lambda way: bind.choose(backstab=way))
    bind.watch(lambda: backstab.setEnabled(bind.now.strike.melee))
    power = number("power", 0, 99)
    rows = column(
        row(
            number("modifier", -99, 99, msg("To attack")),
            number("their_modifier", -99, 99, msg("To defence")),
            (backstab, 1),
        ),
        row(
            bind.when(lambda: bind.now.own.most_power and bind.now.strike.melee, power),
            adrenaline("adrenaline", lambda: bind.now.blow.who),
            adrenaline("their_adrenaline", lambda: bind.now.blow.whom),
            None,
        ),
        gap=4,
    )
    return frame(rows)


def _figures(now: Preview) -> tuple[tuple[Words, Words], ...]:
    odds = now.odds
    chances = (
        (msg_in("karma", "Hits"), odds.hit),
        (msg_in("karma", "Wounds"), odds.wounds),
        (msg_in("karma", "Downs"), odds.downs),
        *([(msg_in("karma", "Past the armour"), odds.pierces)] if now.backstab == "skilled" else []),
        *([(msg_in("karma", "Countered"), odds.countered)] if now.defence == "counter" else []),
    )
    return tuple((title, share_words(float(share))) for title, share in chances)


def _draw_odds(surface: Surface, box: Box, figures: tuple[tuple[Words, Words], ...]) -> None:
    for n, ((title, share), cell) in enumerate(zip(figures, box.inset(1).columns(len(figures), 5), strict=True)):
        surface.shape(motifs.chamfered(cell, 9), GROUND if n else ACCENT, RULE if n else None, 1)
        surface.text(cell.cx, cell.y + 12, title, Style(Face.BOLD, 12, LABEL if n else PAPER), "centre", cell.w - 12)
        surface.text(cell.cx, cell.y + 34, share, Style(Face.DISPLAY, 26, INK if n else PAPER), "centre", cell.w - 8)


def _sums(now: Preview) -> Words:
    contest, dice = now.contest, now.dice
    ours = wording.dice((contest.die, *contest.extra), now.bonus.value)
    theirs = wording.dice((contest.their_die, *contest.their_extra), now.their_bonus.value) if now.their_bonus else ""
    against = msg("{roll}, and at least {n}", roll=theirs, n=contest.difficulty) if contest.safe else theirs
    needs = msg("{roll} against {theirs}.", roll=ours, theirs=against if theirs else str(contest.difficulty))
    harm = wording.dice(dice["damage"], now.damage.value)
    bruise = msg("A quarter bruises through.") if now.harm().bruises else ""
    if (absorbed := now.absorption.value) < 0:
        return joined((needs, msg("Damage {roll}, and {n} more for a weakness.", roll=harm, n=-absorbed)), " ")
    return joined((needs, msg("Damage {roll}, less {n} absorbed.", roll=harm, n=absorbed), bruise), " ")


def _terms(now: Preview) -> Words:
    """What this very moment adds to the sheet's roll."""
    own = len(now.strike.attack.hit.bonus.terms)
    return joined((joined((term.label, signed(term.value)), " ") for term in now.bonus.terms[own:]), " · ")


def _dice(bind: Tracker) -> QLayout:
    """Huun throws whatever is left blank."""

    def strike() -> None:
        finish_typing()
        wanted = bind.now.dice if bind.preview else {}
        typed = {purpose: n for purpose in wanted if (n := fields[purpose].given) is not None}
        if bind.strike(dice_of(DICE, typed)):
            for field in fields.values():
                field.shows(None)

    def cell(purpose: Purpose) -> QWidget:
        sides = bind.label(lambda: wording.dice(bind.now.dice.get(purpose, ())), Label(size=11, colour=LABEL))
        title = Label(_DICE[purpose], Face.BOLD, 11, LABEL)
        for label in (title, sides):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        widget = frame(column(title, row(None, fields[purpose], None, gap=0), sides, gap=0))
        return bind.when(lambda: purpose in bind.now.dice, widget)

    fields = {purpose: die_field(msg("Die: {what}", what=name), strike, 200) for purpose, name in _DICE.items()}
    go = tipped(
        GrandButton(msg_in("karma", "Strike"), strike, "actions/die"),
        msg("Huun throws the dice that you leave blank. Ctrl+R."),
    )
    go.setFixedWidth(px(140))
    bind.document.activated.connect(go.click)
    return row(*map(cell, _DICE), None, go, gap=7)


def blow_form(bind: Tracker) -> QWidget:
    def explain() -> None:
        now = bind.now
        numbers = (now.bonus, now.their_bonus, now.damage, now.absorption)
        tipped(sums, joined((explained(number) for number in numbers if number and number.terms), "\n\n"))

    odds = bind.drawn(
        lambda: _figures(bind.now), _draw_odds, spoken=lambda all_: joined(joined(one, " ") for one in all_)
    )
    odds.setAccessibleName(say(msg("Chances")))
    sums = bind.label(lambda: _sums(bind.now), Label(size=13, wrap=True))
    bind.watch(explain)
    doubts = Label(size=13, colour=DANGER.dark, wrap=True)
    content = column(
        _choices(bind),
        odds.sized(None, 54),
        _dice(bind),
        circumstances(bind, lambda: _in_force(bind), _controls),
        column(
            sums,
            bind.label(lambda: _terms(bind.now), Label(size=12, colour=LABEL, wrap=True)),
            bind.label(lambda: joined(bind.now.doubts(), " "), doubts),
            gap=1,
        ),
        gap=5,
    )
    return frame(content)
