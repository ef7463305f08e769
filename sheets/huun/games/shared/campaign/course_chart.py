"""An evening's course, for the window and for paper: a band for each hero, flowing from scene to scene."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from huun.core.i18n import Words, msg
from huun.drawing.palette import DANGER, ENTRY, GROUND, INK, LABEL, PAPER, RULE
from huun.drawing.shapes import Box, Point, line, polygon, rectangle, stepped
from huun.drawing.surface import Face, Style, Surface
from huun.games.shared import charts
from huun.games.shared.campaign.course import DEATH_BY_THEN, REACHED, Course, Stage, States
from huun.games.shared.charts import Swatch, share_words

# By state, from the best to the worst.
Legend = Mapping[str, tuple[Words, Swatch]]
# A longer evening goes on in another block.
_MOST_ACROSS = 7
# Heights, in sizes.
_KEY, _TITLES, _FIGURES, _GAP, LEAST_BAND, _TALLEST_BAND = 1.7, 3.9, 1.9, 0.9, 2.4, 6.5
_CURVE_STEPS = 12


class _Column(NamedTuple):
    cell: Box
    states: States
    # None for the state that a block starts from.
    stage: Stage | None


def _blocks(course: Course) -> list[range]:
    count = len(course.stages)
    across = -(-count // max(1, -(-count // _MOST_ACROSS))) or 1
    return [range(first, min(count, first + across)) for first in range(0, max(1, count), across)]


def height(course: Course, size: float, band: float = LEAST_BAND) -> float:
    """With each hero's band so many sizes tall."""
    block = _TITLES + 2 * _FIGURES + band * len(course.start) + _GAP
    return size * (_KEY + block * len(_blocks(course)) - _GAP)


def _title(surface: Surface, box: Box, stage: Stage, size: float) -> None:
    style, room = Style(Face.DISPLAY, size * 1.05), box.w - size * 0.6
    first, *rest = surface.wrap(" ".join(surface.say(stage.title).split()), style, room) or [""]
    if " " not in surface.say(stage.title).strip():
        first, rest = surface.say(stage.title), []
    for row, text in enumerate((first, " ".join(rest)) if rest else (first,)):
        surface.text(box.cx, box.y + size * (0.9 + 1.1 * row if rest else 1.45), text, style, "centre", room)
    note = Style(Face.ITALIC, size * 0.88, DANGER.dark if stage.fight else LABEL)
    surface.text(box.cx, box.y + size * 3.15, stage.note, note, "centre", room)


def _gauge(surface: Surface, box: Box, share: float, colour: str, size: float) -> None:
    figure, inside = Style(Face.BOLD, size * 1.1, colour if share else LABEL), box.inset(size * 0.5, 0)
    surface.text(inside.right, box.cy, share_words(share), figure, "right")
    track = Box(inside.x, box.cy - size * 0.27, inside.w - size * 2.9, size * 0.54)
    surface.shape(rectangle(track), PAPER, RULE, size / 14)
    if share:
        surface.shape(rectangle(track._replace(w=track.w * share)), colour)


def _curve(left: float, start: float, right: float, end: float) -> list[Point]:
    steps = (n / _CURVE_STEPS for n in range(_CURVE_STEPS + 1))
    return [(left + (right - left) * t, start + (end - start) * t * t * (3 - 2 * t)) for t in steps]


def _band(surface: Surface, row: Box, columns: Sequence[_Column], hero: int, legend: Legend, size: float) -> None:
    """The worst states lie at the bottom, and rise like water."""
    posts = [
        Box(cell.right - width - size * 0.4, row.y, width, row.h)
        for cell, _, stage in columns
        for width in (min(size * 3.2, cell.w * 0.5) if stage else cell.w - size * 0.4,)
    ]
    shares = [[column.states[hero].get(state, 0) for state in legend] for column in columns]
    edges = [[row.y + row.h * done for done in accumulate(each, initial=0.0)] for each in shares]
    for at in range(1, len(posts)):
        curves = [_curve(posts[at - 1].right, a, posts[at].x, b) for a, b in zip(edges[at - 1], edges[at], strict=True)]
        for n, (_, swatch) in enumerate(legend.values()):
            if shares[at - 1][n] or shares[at][n]:
                surface.shape(polygon((*curves[n], *reversed(curves[n + 1]))), surface.wash(swatch.fill))
        for curve in set(map(tuple, curves)) if surface.ink_saver else (curves[0], curves[-1]):
            surface.shape(line(*curve), None, LABEL, size / 16)
    for post, each, tops in zip(posts, shares, edges, strict=True):
        for (_, swatch), share, top in zip(legend.values(), each, tops, strict=False):
            if share:
                words = share_words(share) if post.h * share >= size * 0.9 else ""
                charts.patch(surface, post._replace(y=top, h=post.h * share), swatch, size * 0.85, words)


def _block(surface: Surface, box: Box, course: Course, scenes: range, legend: Legend, size: float) -> None:
    name, label = Style(Face.BOLD, size * 1.05, ENTRY), Style(Face.TEXT, size, LABEL)
    widths = [surface.width_of(each, name) for each in course.names]
    widths += [surface.width_of(each, label) - size * 1.4 for each in (REACHED, DEATH_BY_THEN)]
    indent = min(box.w * 0.2, max(widths) + size * 0.6)
    first = box._replace(x=box.x + indent, w=size * (3.6 if scenes.start else 1.6))
    cells = box._replace(x=first.right, w=box.right - first.right).columns(len(_blocks(course)[0]) or 1, size * 0.25)
    columns = [_Column(first, course.stages[scenes.start - 1].heroes if scenes.start else course.start, None)]
    columns += (
        _Column(cell, course.stages[n].heroes, course.stages[n]) for n, cell in zip(scenes, cells, strict=False)
    )
    reached = box._replace(y=box.y + size * _TITLES, h=size * _FIGURES)
    death = reached._replace(y=box.bottom - reached.h)
    for cell, _, stage in columns:
        if stage:
            ground, edge = (DANGER.tint, DANGER.mid) if stage.fight else (GROUND, RULE)
            surface.shape(stepped(cell.inset(size / 14), size * 0.22, 2), surface.wash(ground), edge, size / 14)
            _title(surface, cell, stage, size)
            _gauge(surface, reached._replace(x=cell.x, w=cell.w), stage.reached, INK, size)
            _gauge(surface, death._replace(x=cell.x, w=cell.w), stage.hero_death, DANGER.dark, size)
    room = first.right - box.x - size * 0.3
    surface.text(box.x, reached.cy, REACHED, label, room=room)
    surface.text(box.x, death.cy, DEATH_BY_THEN, Style(Face.BOLD, size, DANGER.dark), room=room)
    if not scenes.start:
        now = Style(Face.ITALIC, size * 0.88, LABEL)
        surface.text(first.right - size * 0.4, box.y + size * 3.15, msg("from now"), now, "right")
    tall = (death.y - reached.bottom) / max(1, len(course.names))
    for hero, words in enumerate(course.names):
        row = box._replace(y=reached.bottom + tall * hero, h=tall).inset(0, size * 0.2)
        surface.text(box.x, row.cy, words, name, room=indent - size * 0.4)
        _band(surface, row, columns, hero, legend, size)


def draw(surface: Surface, box: Box, course: Course, legend: Legend, size: float) -> None:
    """`box` is at least as tall as `height` says. The bands take up what more there is."""
    box, blocks = box._replace(h=min(box.h, height(course, size, _TALLEST_BAND))), _blocks(course)
    charts.key(surface, box._replace(h=size * 1.4), list(legend.values()), size)
    step = (box.h - size * (_KEY - _GAP)) / len(blocks)
    for index, scenes in enumerate(blocks):
        place = box._replace(y=box.y + size * _KEY + step * index, h=step - size * _GAP)
        _block(surface, place, course, scenes, legend, size)
