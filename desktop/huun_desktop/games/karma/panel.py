"""The side panel: how the selected number adds up, and its roll if it has one."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg, msg_in, percent
from huun.core.numbers import Number
from huun.drawing.palette import INK, LABEL, PAPER
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.karma.drawing import motifs
from huun.games.karma.model.character import Adjustment
from huun.games.karma.rules import turns
from huun.games.karma.rules.checks import Check, check, offered
from huun.games.karma.rules.turns import Situation
from huun.games.karma.rules.view import CharacterView
from huun.games.karma.tables import ATTRIBUTES, DIFFICULTIES, SKILLS, TRAITS, VALUES
from huun.games.karma.text import wording
from huun_desktop.games.karma.controls import Bind
from huun_desktop.games.karma.rolls import KarmaSelection, check_dice, damage_row, defences_used, new_round
from huun_desktop.games.shared.adjustments import adjustment_rows
from huun_desktop.games.shared.number_panel import (
    Selection,
    Total,
    doubts_label,
    draw_long_title,
    number_panel,
    sum_block,
)
from huun_desktop.widgets.basics import Label, button, column, frame, hint, row, tipped
from huun_desktop.widgets.fields import named
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px


def _subject(view: CharacterView, number: Number) -> tuple[str, Words]:
    rated, value = view.rolls.get(number.key), VALUES.get(number.key.removeprefix("value."))
    attribute = rated.attribute if rated else value.attribute if value else ""
    return f"karma/{attribute}" if attribute in ATTRIBUTES else motifs.EMBLEM, number.title


def _draw_head(surface: Surface, box: Box, subject: tuple[str, Words]) -> None:
    surface.picture(subject[0], Box(0, 0, 44, 44))
    draw_long_title(surface, box, 52, say(subject[1])[:80])
    motifs.frieze(surface, Box(0, 48, box.w, 11))


def _total(now: Check) -> Total:
    aside: Words = msg("fumble {chance}", chance=percent(now.odds["fumble"], 1))
    if now.backstab == "skilled":
        aside = msg("past armour {chance}", chance=percent(now.odds["pierces"], 1))
    what = msg("against their roll") if now.opposed else msg("to reach {n}", n=now.difficulty)
    return Total(percent(now.chance, 1), what, aside, wording.dice((now.die, *now.extra_dice), now.bonus.value))


def _draw_dice(surface: Surface, box: Box, dice: str) -> None:
    plate = Box(box.w - 108, 4, 106, 44)
    surface.shape(surface.look.cell(plate), INK)
    size = min(32, 32 * 90 / surface.width_of(dice, Style(Face.DISPLAY, 32)))
    surface.text(plate.cx, plate.cy, dice, Style(Face.DISPLAY, size, PAPER), "centre")


def _situation(chosen: KarmaSelection) -> QWidget:
    form = chosen.form

    def when(wanted: Callable[[Check], object], widget: QWidget) -> QWidget:
        return form.when(lambda: chosen.now and wanted(chosen.now), widget)

    def number(key: str, name: Words, low: int, high: int, wanted: Callable[[Check], object] = bool) -> QWidget:
        label = Label(name, size=13, colour=LABEL)
        field = form.number(key, name, low, high)
        field.setFixedWidth(px(78))
        return when(wanted, frame(row((label, 1), field)))

    def choice(key: str, name: Words, options: list[tuple[object, Words]], use: str) -> QWidget:
        field = form.choice(key, name, options).narrow()
        label = Label(name, size=13, colour=LABEL)
        label.setFixedWidth(px(98))
        return when(lambda now: now.rated.use == use, frame(row(label, (field, 1), gap=5)))

    def trait(key: str) -> QWidget:
        field = tipped(form.check(key, TRAITS[key].name), TRAITS[key].text)
        return when(lambda now: key in offered(form.view, now.rated), field)

    def fits(key: str) -> Callable[[Check], bool]:
        return lambda now: key in turns.circumstances(now.rated, now.attack)

    def tick(key: str, name: Words, tip: Words) -> QWidget:
        return when(fits(key), tipped(form.check(key, name), tip))

    def fixed(now: Check) -> bool:
        return now.rated.use in ("check", "resist")

    steps = form.segments("difficulty", msg("Difficulty"), [(d.value, str(d.value)) for d in DIFFICULTIES.values()])
    tipped(steps, joined((joined((str(d.value), d.name), " — ") for d in DIFFICULTIES.values()), "\n"))
    none: tuple[object, Words] = ("", msg_in("karma", "none"))
    defences = [(key, skill.name) for key, skill in SKILLS.items() if skill.use == "defence"]
    stabs = [("plain", msg_in("karma", "plain")), ("skilled", msg_in("karma", "skilled"))]
    parts = (
        when(fixed, steps),
        number("difficulty", msg("Difficulty"), 1, 99, fixed),
        *map(trait, ("adrenaline", "intuition", "total_defence")),
        number(
            "actions", turns.ACTIONS, 1, 20, lambda now: now.rated.use != "defence" or now.rules.defending != "safe"
        ),
        tick("drawing", turns.DRAWING, msg("One more action, unless the character has Quick draw.")),
        tick("aiming", turns.AIMING, msg("The turn before was spent on it.")),
        number("distance", turns.DISTANCE, 0, 999, fits("distance")),
        number("knives", turns.KNIVES, 1, 20, fits("knives")),
        number("modifier", msg("Other modifiers"), -99, 99),
        choice("attribute", msg("Also fits"), [none, *named(ATTRIBUTES)], "check"),
        number(
            "power", TRAITS["power_strike"].name, 0, 20, lambda now: "power_strike" in offered(form.view, now.rated)
        ),
        choice("defence", msg("Target’s defence"), [none, *defences], "attack"),
        number("their_die", msg("Sides of their die"), 2, 100, lambda now: now.opposed),
        number("their_bonus", msg("Their bonus"), -99, 99, lambda now: now.opposed),
        number("absorption", msg("Target’s absorption"), 0, 99, lambda now: now.attack),
        choice("backstab", SKILLS["backstab"].name, [none, *stabs], "attack"),
        number("perception", msg("Target’s Perception"), -20, 99, lambda now: now.backstab),
        when(lambda now: now.situation.backstab, form.check("alert", msg("The target is alert"))),
        number("haste", turns.HASTE, 0, 99, fits("haste")),
        number("attackers", turns.ATTACKERS, 1, 99, fits("attackers")),
    )
    return frame(column(*parts, gap=4))


def side_panel(bind: Bind) -> QWidget:
    chosen: KarmaSelection = Selection(
        bind,
        Situation,
        lambda view: view.numbers,
        lambda view: view.attacks[0].hit.bonus,
        lambda view, number, situation: check(view, number.key, situation),
        lambda view, now: (now.bonus.key, now.situation, now.opposed, now.backstab, offered(view, now.rated)),
    )

    def doubts() -> Words:
        return joined(chosen.now.doubts_after(defences_used(bind.document)), "\n") if chosen.now else ""

    def about() -> Words:
        key, now = chosen.selected.key, chosen.now
        if attack := bind.view.attack_with(key):
            return msg_in(
                "karma",
                "damage {dice}",
                dice=wording.dice(attack.dice, now.damage_bonus if now else attack.damage.value),
            )
        if now and now.rated.use == "defence":
            return wording.per_round_words(now.rated)
        if now and now.rated.use == "resist":
            return msg("Harm on a failure: {n}.", n=now.harm)
        entry = {**VALUES, **ATTRIBUTES}.get(key.partition(".")[2]) if not key.startswith("karma.") else None
        return entry.text if entry else ""

    top = sum_block(
        bind,
        bind.drawn(lambda: _subject(bind.view, chosen.selected), _draw_head, kept=True).sized(None, 60),
        lambda: (chosen.now.bonus, 4) if chosen.now else (chosen.selected, 0),
        chosen.total(_total, _draw_dice, (112, 112)),
        bind.when(lambda: chosen.now, check_dice(chosen)),
    )
    again = button(msg_in("karma", "New round"), lambda: new_round(bind.document))
    adjustments = adjustment_rows(bind, lambda: chosen.selected.key, Adjustment)
    return number_panel(
        bind,
        top,
        msg("Situation"),
        bind.label(about, hint()),
        bind.label(lambda: joined(bind.view.reminders(chosen.selected.key), "\n"), Label(size=13, wrap=True)),
        doubts_label(bind, doubts),
        bind.when(lambda: defences_used(bind.document), again),
        bind.when(lambda: chosen.now, _situation(chosen)),
        # The ledger is changed by awards.
        bind.when(lambda: not chosen.selected.key.startswith("karma."), adjustments),
        follow_up=damage_row(bind),
        # Inside the controls, each warning that came or went would lay all of them out and paint them again.
        foot=bind.warnings(lambda _: True),
    )
