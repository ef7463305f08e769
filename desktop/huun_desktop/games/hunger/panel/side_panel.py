"""The side panel: how the selected number adds up, and its check if it has one."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg, percent
from huun.core.numbers import Number
from huun.drawing import ornament
from huun.drawing.palette import INK, LABEL, PAPER
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.drawing import motifs
from huun.games.hunger.model.hero import Adjustment
from huun.games.hunger.rules.checks import Check, Situation, check
from huun.games.hunger.rules.view import HeroView
from huun.games.hunger.tables import GODS
from huun_desktop.games.hunger.open_hero import HeroBinder
from huun_desktop.games.hunger.panel.check_block import HeroSelection, check_block
from huun_desktop.games.hunger.panel.situation import situation_form
from huun_desktop.games.shared.adjustments import adjustment_rows
from huun_desktop.games.shared.number_panel import (
    Selection,
    Total,
    doubts_label,
    draw_long_title,
    number_panel,
    sum_block,
)
from huun_desktop.widgets.language import say

_SKILL_OF = {
    "tepeu": msg("Skill of Tepeu"),
    "hurakan": msg("Skill of Hurakan"),
    "kukumatz": msg("Skill of Kukumatz"),
}


def _best_skill(view: HeroView) -> Number:
    # House rules may hide every skill.
    best = max(view.skills.values(), key=lambda rated: rated.rank, default=None)
    return best.rating if best else view.initiative


def _subject(view: HeroView, number: Number) -> tuple[str, str, Words, Words]:
    """A picture, the god whose colour to use, a title and a line under it."""
    group, _, rest = number.key.partition(".")
    if group == "skill":
        god = view.skills[rest].skill.god
        return god, god, number.title, _SKILL_OF[god]
    if group == "patronage":
        return rest, rest, GODS[rest].name, number.title
    if arm := view.arm_with(number):
        return arm.thing.picture, "tepeu", arm.thing.name, number.title
    return "gear/euatl" if group in ("armour", "burden") else "icon", "tepeu", number.title, ""


def _draw_head(surface: Surface, box: Box, subject: tuple[str, str, Words, Words]) -> None:
    picture, god, title, subtitle = subject
    surface.picture(picture, Box(0, 0, 44, 44))
    if subtitle:
        surface.text(53, 13, say(title).upper(), ornament.heading_style(19), room=box.w - 53)
        surface.text(53, 34, subtitle, Style(Face.ITALIC, 13, LABEL), room=box.w - 53)
    else:
        draw_long_title(surface, box, 53, say(title))
    ornament.fret(surface, Box(0, 50, box.w, 11), motifs.TONES[god].dark)


def _total(check: Check) -> Total:
    odds, attack = check.odds, check.attacker_odds
    extremes = msg("critical {critical} · botch {botch}", critical=percent(odds.critical), botch=percent(odds.botch))
    if attack:
        what = msg("the attack still hits {chance}", chance=percent(attack.success))
    elif check.situation.opposing is not None:
        what = msg("to succeed against {n}", n=check.situation.opposing)
    else:
        what = msg("to succeed")
    return Total(percent(odds.success), what, extremes, figure(check.target.value))


def _draw_target(surface: Surface, box: Box, target: str) -> None:
    ornament.value_box(surface, Box(box.w - 65, 3, 63, 46), target, INK, INK, PAPER)


def side_panel(bind: HeroBinder) -> QWidget:
    def form_state(view: HeroView, now: Check) -> object:
        return now.sort, now.situation, now.effective_range, view.hero.tattoos, view.hero.spirit

    def explained() -> tuple[Number, int]:
        return (chosen.now.target, min(7, max(5, len(chosen.selected.terms)))) if chosen.now else (chosen.selected, 0)

    chosen: HeroSelection = Selection(bind, Situation, lambda view: view.numbers, _best_skill, check, form_state)
    head = bind.drawn(lambda: _subject(bind.view, chosen.selected), _draw_head).sized(None, 62)
    rolling = bind.when(lambda: chosen.now, check_block(chosen))
    return number_panel(
        bind,
        sum_block(bind, head, explained, chosen.total(_total, _draw_target, (70, 68)), rolling),
        doubts_label(bind, lambda: joined(chosen.now.doubts, "\n") if chosen.now else ""),
        bind.when(lambda: chosen.now, situation_form(chosen.form, lambda: chosen.now)),
        adjustment_rows(bind, lambda: chosen.selected.key, Adjustment, rolled=lambda: chosen.now),
    )
