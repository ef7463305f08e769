"""The side panel: how the selected number adds up."""

from PySide6.QtWidgets import QWidget

from huun.art import ornament
from huun.art.palette import INK, LABEL, WHITE
from huun.art.shapes import Box
from huun.art.surface import Face, Style, Surface
from huun.core.numbers import Number
from huun.core.text import Words, figure, msg
from huun.games.hunger import motifs
from huun.games.hunger.tables import GODS
from huun_desktop.games.hunger.hero import HeroBinder
from huun_desktop.widgets.basics import column, frame
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import say
from huun_desktop.widgets.numbers import TermsList

_SKILL_OF = {
    "tepeu": msg("Skill of Tepeu"),
    "hurakan": msg("Skill of Hurakan"),
    "kukumatz": msg("Skill of Kukumatz"),
}


def selected(bind: HeroBinder) -> Number:
    """At first, and when the selected number is gone, the hero's best skill."""
    view = bind.view
    if bind.document.selected not in view.numbers:
        bind.document.selected = max(view.skills.values(), key=lambda rated: rated.rank).rating.key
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
        return f"gear/{arm.thing.item.icon}", "tepeu", arm.thing.name, number.title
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


def side_panel(bind: HeroBinder) -> QWidget:
    def draw_total(surface: Surface, box: Box) -> None:
        surface.text(0, box.cy, msg("In all"), Style(Face.TEXT, 14, LABEL))
        ornament.value_box(surface, Box(box.w - 68, 2, 66, box.h - 4), figure(selected(bind).value), INK, INK, WHITE)

    terms, total = TermsList(), Drawn(painting=draw_total).sized(None, 50)

    def show() -> None:
        terms.explain(selected(bind))
        total.shows(selected(bind).value)

    bind.watch(show)
    return frame(column(_head(bind), terms, total, bind.warnings(lambda _: True), None, gap=6, margin=(14, 10)))
