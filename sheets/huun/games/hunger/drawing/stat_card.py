"""A stat block, drawn alike on screen and on paper.

`size` is that of the text, in the surface's unit: about 13 pixels, or 2.7 millimetres.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from huun.core.i18n import Words, figure, msg
from huun.drawing import ornament
from huun.drawing.likeness import draw_likeness
from huun.drawing.palette import DANGER, HIGHLIGHT, INK, LABEL, ORNAMENT, PAPER, RULE
from huun.drawing.shapes import Box, cartouche
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.drawing import motifs
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.tables import DEAD
from huun.games.hunger.text.stat_block import AttackLine, Line, StatBlock, stat_block

_LEADING = 1.27


class Row(NamedTuple):
    """A slice of a drawn block, between which a page may break."""

    height: float
    draw: Callable[[Box], object]


def draw_mark(surface: Surface, cell: Box, wound: int, *, marked: bool) -> None:
    place = Box.around(cell.cx, cell.cy, min(cell.w, cell.h) * 0.78)
    if wound < DEAD:
        motifs.wound_mark(surface, place, wound, marked=marked)
        return
    surface.shape(cartouche(place.inset(-place.w * 0.06)), surface.wash(INK), INK, place.w / 15)
    motifs.wound_mark(surface, place.inset(place.w * 0.14), wound, marked=marked)


def draw_track(surface: Surface, box: Box, wounds: int) -> None:
    """A wound track in one line, at least seven times as wide as it is high."""
    for wound, cell in enumerate(box.columns(DEAD), 1):
        draw_mark(surface, cell, wound, marked=wounds >= wound)


def _head(surface: Surface, block: StatBlock, size: float, box: Box) -> None:
    draw_likeness(surface, Box(box.x, box.y, size * 3.2, size * 3.2), block.emblem, block.portrait)
    x = box.x + size * 3.7
    surface.text(x, box.y + size * 0.95, block.name, Style(Face.DISPLAY, size * 1.5), room=box.right - x)
    surface.text(x, box.y + size * 2.4, block.subtitle, Style(Face.ITALIC, size * 0.92, LABEL), room=box.right - x)


def _figures(surface: Surface, block: StatBlock, size: float, box: Box) -> None:
    small = Style(Face.TEXT, size * 0.85, LABEL)
    needs = [max(size * 2.6, surface.width_of(line.title, small)) + size * 0.4 for line in block.figures]
    x, scale = box.x, min(1.5, box.w / sum(needs))
    for index, (line, need) in enumerate(zip(block.figures, needs, strict=True)):
        place = Box.around(x + need * scale / 2, box.y + size * 0.9, min(size * 2.6, need * scale * 0.9), size * 1.65)
        if index < 2:
            ornament.value_box(surface, place, line.words, INK, PAPER if index else surface.wash(HIGHLIGHT))
        else:
            _armour(surface, place, line.words)
        surface.text(place.cx, box.y + size * 2.4, line.title, small, "centre", need * scale)
        x += need * scale


def _armour(surface: Surface, box: Box, value: Words) -> None:
    """A shield, so that armour needs no caption of its own."""
    left, right, waist = box.cx - box.h * 0.56, box.cx + box.h * 0.56, box.y + box.h * 0.5
    low = box.y + box.h * 0.88
    outline = (
        (left, box.y),
        (right, box.y),
        (right, waist),
        (right, low, right, low, box.cx, box.bottom + box.h * 0.08),
    )
    tones = motifs.TONES["hurakan"]
    shape = ((*outline, (left, low, left, low, left, waist), ()),)
    surface.shape(shape, surface.wash(tones.tint), tones.dark, box.h / 16)
    surface.text(box.cx, box.cy, value, Style(Face.DISPLAY, box.h * 0.82, tones.dark), "centre", right - left)


def _text_rows(surface: Surface, lines: list[str], style: Style, indent: float) -> Iterator[Row]:
    def write(text: str, box: Box) -> None:
        surface.text(box.x + indent, box.cy, text, style)

    return (Row(style.size * _LEADING, partial(write, text)) for text in lines)


def _attack_rows(surface: Surface, attack: AttackLine, width: float, size: float) -> Iterator[Row]:
    bold, small, indent = Style(Face.BOLD, size), Style(Face.ITALIC, size * 0.92, LABEL), size * 1.7
    damage = msg("damage {n}", n=attack.damage)
    right = width - surface.width_of(damage, bold) - size * 2.9
    first, *more = surface.wrap(attack.name, bold, right - indent) or [""]
    after = indent + surface.measure(first, bold) + size * 0.4
    inline = not more and after + surface.width_of(attack.notes, small) < right

    def draw_first(box: Box) -> None:
        surface.picture(attack.picture, Box.around(box.x + size * 0.68, box.cy, size * 1.3))
        surface.text(box.x + indent, box.cy, first, bold)
        surface.text(box.x + after, box.cy, attack.notes if inline else "", small)
        place = Box.around(box.x + right + size * 1.4, box.cy, size * 2.2, size * 1.4)
        ornament.value_box(surface, place, figure(attack.rating), ORNAMENT)
        surface.text(box.right, box.cy, damage, bold._replace(colour=DANGER.dark), "right")

    yield Row(size * 1.62, draw_first)
    yield from _text_rows(surface, more, bold, indent)
    if not inline:
        yield from _text_rows(surface, surface.wrap(attack.notes, small, width - indent), small, indent)


def _line_rows(surface: Surface, line: Line, width: float, size: float) -> Iterator[Row]:
    title, style = Style(Face.BOLD, size, ORNAMENT), Style(Face.TEXT, size)
    start = surface.width_of(line.title, title) + size * 0.4
    text = " ".join(filter(None, surface.say(line.words).replace("\n", " ").replace("\t", " ").split(" ")))
    first = next(iter(surface.wrap(text, style, width - start)), "")
    if text[len(first) : len(first) + 1] not in ("", " "):
        first = first.rpartition(" ")[0]

    def draw_first(box: Box) -> None:
        y = box.bottom - size * _LEADING / 2
        surface.text(box.x, y, line.title, title)
        surface.text(box.x + start, y, first, style)

    yield Row(size * (_LEADING + 0.18), draw_first)
    yield from _text_rows(surface, surface.wrap(text[len(first) :].lstrip(" "), style, width), style, 0)


def rows(
    surface: Surface, sheet: Hero, width: float, size: float, *, head: bool = True, tactics: bool = True
) -> list[Row]:
    """Without `head`, the emblem and the name are the caller's to draw."""
    # A hero's sorcery is on the player's own sheet, and four heroes must fit on the GM's page.
    block = stat_block(sheet, sorcery=sheet.is_foe, tactics=tactics)
    rule = Row(size * 0.4, lambda box: surface.rule(box.x, box.right, box.cy, RULE, size / 15))
    return [
        *([Row(size * 3.7, partial(_head, surface, block, size))] if head else []),
        Row(size * 3.05, partial(_figures, surface, block, size)),
        rule,
        *(row for attack in block.attacks for row in _attack_rows(surface, attack, width, size)),
        rule,
        *(row for line in block.lines for row in _line_rows(surface, line, width, size)),
    ]


def height(surface: Surface, sheet: Hero, width: float, size: float, *, head: bool = True) -> float:
    return sum(row.height for row in rows(surface, sheet, width, size, head=head))


def draw(surface: Surface, box: Box, sheet: Hero, size: float, *, head: bool = True) -> float:
    """Draws from the top of the box, whatever its height, and returns the height used."""
    y = box.y
    for row in rows(surface, sheet, box.w, size, head=head):
        row.draw(Box(box.x, y, box.w, row.height))
        y += row.height
    return y - box.y
