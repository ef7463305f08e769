"""The side panel: how the selected number adds up, and its check if it has one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg, percent
from huun.core.numbers import Number
from huun.drawing import ornament
from huun.drawing.palette import DANGER, INK, LABEL, ORNAMENT, PAPER
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.drawing import motifs
from huun.games.hunger.model.hero import Adjustment
from huun.games.hunger.rules.checks import Check, Situation, check
from huun.games.hunger.tables import GODS
from huun_desktop.documents.binding import DraftBinder
from huun_desktop.games.hunger.open_hero import HeroBinder
from huun_desktop.games.hunger.panel.check_block import check_block
from huun_desktop.games.hunger.panel.situation import situation_form
from huun_desktop.games.shared.adjustments import adjustment_rows
from huun_desktop.games.shared.numbers import TermsList
from huun_desktop.games.shared.rolling import latest_roll, or_log
from huun_desktop.widgets.basics import Label, column, frame, split_panel
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import say

_SKILL_OF = {
    "tepeu": msg("Skill of Tepeu"),
    "hurakan": msg("Skill of Hurakan"),
    "kukumatz": msg("Skill of Kukumatz"),
}


def selected(bind: HeroBinder) -> Number:
    """At first, and when the selected number is gone, the hero's best skill."""
    view = bind.view
    if bind.document.selected not in view.numbers:
        # House rules may hide every skill.
        best = max(view.skills.values(), key=lambda rated: rated.rank, default=None)
        bind.document.selected = (best.rating if best else view.initiative).key
    return view.numbers[bind.document.selected]


def _subject(bind: HeroBinder) -> tuple[str, str, Words, Words]:
    """A picture, the god whose colour to use, a title and a line under it."""
    number, view = selected(bind), bind.view
    group, _, rest = number.key.partition(".")
    if group == "skill":
        god = view.skills[rest].skill.god
        return god, god, number.title, _SKILL_OF[god]
    if group == "patronage":
        return rest, rest, GODS[rest].name, number.title
    if arm := view.arm_with(number):
        return arm.thing.picture, "tepeu", arm.thing.name, number.title
    return "gear/euatl" if group in ("armour", "burden") else "icon", "tepeu", number.title, ""


def _head(bind: HeroBinder) -> Drawn:
    def draw(surface: Surface, box: Box) -> None:
        picture, god, title, subtitle = _subject(bind)
        surface.picture(picture, Box(0, 0, 44, 44))
        style, room = ornament.heading_style(19), box.w - 53
        if subtitle:
            surface.text(53, 13, say(title).upper(), style, room=room)
            surface.text(53, 34, subtitle, Style(Face.ITALIC, 13, LABEL), room=room)
        else:
            lines = surface.wrap(say(title).upper(), style._replace(size=16), room)[:2]
            for index, text in enumerate(lines):
                surface.text(53, 22 + (index - (len(lines) - 1) / 2) * 19, text, style._replace(size=16))
        ornament.fret(surface, Box(0, 50, box.w, 11), motifs.TONES[god].dark)

    head = Drawn(painting=draw).sized(None, 62)
    bind.watch(lambda: head.shows(_subject(bind)))
    return head


def _total(bind: HeroBinder, current: Callable[[], Check | None]) -> Drawn:
    def lines() -> tuple[Words, Words, Words, int]:
        if (check := current()) is None:
            return "", msg("In all"), "", selected(bind).value
        odds, attack = check.odds, check.attacker_odds
        extremes = msg(
            "critical {critical} · botch {botch}", critical=percent(odds.critical), botch=percent(odds.botch)
        )
        if attack:
            what = msg("the attack still hits {chance}", chance=percent(attack.success))
        elif check.situation.opposing is not None:
            what = msg("to succeed against {n}", n=check.situation.opposing)
        else:
            what = msg("to succeed")
        return percent(odds.success), what, extremes, check.target.value

    def draw(surface: Surface, box: Box) -> None:
        chance, what, extremes, total = lines()
        surface.text(0, 12, chance, Style(Face.BOLD, 24, ORNAMENT))
        surface.text(0, 32 if chance else 26, what, Style(Face.TEXT, 13, LABEL), room=box.w - 70)
        surface.text(0, 47, extremes, Style(Face.TEXT, 12, LABEL), room=box.w - 68)
        ornament.value_box(surface, Box(box.w - 65, 3, 63, 46), figure(total), INK, INK, PAPER)

    def show() -> None:
        if widget.shows(state := lines()):
            widget.setAccessibleDescription(say(joined((*state[:3], figure(state[3])), " ")))

    widget = Drawn(painting=lambda surface, box: surface.recurring(lines(), box, partial(draw, box=box)))
    widget.sized(None, 54)
    widget.setAccessibleName(say(msg("In all")))
    bind.watch(show)
    return widget


def side_panel(bind: HeroBinder) -> QWidget:
    # Each number keeps a situation of its own, so that a shot's range does not follow the player to Stealth.
    block, form = (DraftBinder(bind.document, Situation, lambda: selected(bind).key) for _ in range(2))
    shown: list[object] = [None]
    terms = TermsList()
    checks: list[Check | None] = [None]

    def current() -> Check | None:
        return checks[0]

    def show() -> None:
        number = selected(bind)
        checks[0] = now = check(bind.view, number, block.draft)
        terms.explain(now.target if now else number, min(7, max(5, len(number.terms))) if now else 0)
        drawn_from = (now and (now.sort, now.situation, now.effective_range), bind.data.tattoos, bind.data.spirit)
        block.refresh()
        # Most edits change the target and nothing in the form, which has many controls.
        if drawn_from != shown[0]:
            shown[0] = drawn_from
            form.refresh()

    def doubts() -> Words:
        return joined(now.doubts, "\n") if (now := current()) else ""

    bind.watch(show)
    upper = column(_head(bind), terms, _total(bind, current), bind.when(current, check_block(block, current)), gap=5)
    controls = column(
        bind.when(current, situation_form(form, current)),
        bind.label(doubts, Label(size=13, colour=DANGER.dark, wrap=True)),
        bind.warnings(lambda _: True),
        adjustment_rows(bind, lambda: selected(bind).key, Adjustment),
        gap=6,
    )
    return split_panel(upper, column(latest_roll(bind), or_log(bind, msg("Situation"), frame(controls)), None, gap=6))
