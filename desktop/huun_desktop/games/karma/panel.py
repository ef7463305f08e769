"""The side panel: how the selected number adds up, and its roll if it has one."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg, msg_in, percent
from huun.core.numbers import Number
from huun.drawing.palette import INK, PAPER
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.karma.drawing import motifs
from huun.games.karma.model.character import Adjustment
from huun.games.karma.rules.checks import Check, check, offered
from huun.games.karma.rules.turns import Situation
from huun.games.karma.rules.view import CharacterView
from huun.games.karma.tables import ATTRIBUTES, VALUES
from huun.games.karma.text import wording
from huun_desktop.games.karma.controls import Bind
from huun_desktop.games.karma.rolls import KarmaSelection, check_dice, damage_row, defences_used, new_round
from huun_desktop.games.karma.situation import situation_form
from huun_desktop.games.shared.adjustments import adjustment_rows
from huun_desktop.games.shared.number_panel import (
    Selection,
    Total,
    doubts_label,
    draw_long_title,
    number_panel,
    sum_block,
)
from huun_desktop.widgets.basics import Label, button, hint
from huun_desktop.widgets.language import say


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
    adjustments = adjustment_rows(bind, lambda: chosen.selected.key, Adjustment, rolled=lambda: chosen.now)
    return number_panel(
        bind,
        top,
        bind.label(about, hint()),
        bind.label(lambda: joined(bind.view.reminders(chosen.selected.key), "\n"), Label(size=13, wrap=True)),
        doubts_label(bind, doubts),
        bind.when(lambda: defences_used(bind.document), again),
        bind.when(lambda: chosen.now, situation_form(chosen)),
        # The ledger is changed by awards.
        bind.when(lambda: not chosen.selected.key.startswith("karma."), adjustments),
        follow_up=damage_row(bind),
    )
