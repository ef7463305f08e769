"""A forecast's charts, for the window and for paper. `size` is that of their ordinary text."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from huun.core.i18n import Words
from huun.drawing.palette import DANGER, ENTRY, GROUND, INK, LABEL, PAPER, RULE, Tones
from huun.drawing.shapes import Box, Shape, line, rectangle
from huun.drawing.surface import Face, Style, Surface
from huun.games.shared.charts import Swatch, bar, patch, share_words
from huun.games.shared.forecast.result import Chances
from huun.games.shared.forecast.result_words import (
    HEADLINES,
    LOSSES,
    figure_words,
    headlines,
    losses,
    margin_words,
    risk_word,
)

_MOST_BARS = 16
# The risk's card is so many times as wide as the others.
_WIDE = 1.85


class ChartStyle(NamedTuple):
    heroes: Tones
    foes: Tones
    neutral: Tones
    # Outlines whose corners are cut by so many steps of a size. A card has a banner over its upper corners.
    plate: Callable[[Box, float, int], Shape]
    card: Callable[[Box, float, int], Shape]

    @property
    def headlines(self) -> tuple[Tones, ...]:
        return self.heroes, self.foes, Tones(LABEL, RULE, GROUND), DANGER


def _losses(how: ChartStyle, surface: Surface, box: Box, found: Chances | None, size: float) -> None:
    shares = [share for _, share in losses(found)] if found else [0.0] * len(LOSSES)
    for row, (title, share, colour) in enumerate(
        zip(LOSSES, shares, (DANGER.dark, DANGER.dark, how.neutral.dark), strict=True)
    ):
        y = box.y + box.h * (row + 0.5) / len(LOSSES)
        surface.text(box.x, y, title, Style(Face.TEXT, size, INK if share else LABEL), room=box.w - size * 3.2)
        figure = Style(Face.BOLD, size, colour) if share else Style(Face.TEXT, size, LABEL)
        surface.text(box.right, y, figure_words(found, share) if found else "–", figure, "right")


def _risk_label(how: ChartStyle, surface: Surface, right: float, y: float, share: float, size: float) -> float:
    """The word for a risk, on a plate. Returns its width."""
    word, style = surface.say(risk_word(share)).upper(), Style(Face.BOLD, size * 0.92, DANGER.dark, 0.04)
    width = surface.width_of(word, style) + size
    plate = Box(right - width, y - size * 0.66, width, size * 1.32)
    surface.shape(how.plate(plate, size * 0.14, 1), PAPER, DANGER.dark, size / 12)
    surface.text(plate.cx, y, word, style, "centre")
    return width


def _tile(how: ChartStyle, surface: Surface, cell: Box, tones: Tones, size: float) -> tuple[Box, Box]:
    """Returns its banner and its body."""
    banner, body = cell._replace(h=size * 1.9), Box(cell.x, cell.y + size * 1.9, cell.w, cell.h - size * 1.9)
    surface.shape(how.card(cell, size * 0.22, 2), surface.wash(tones.tint), tones.dark, size / 9)
    surface.shape(rectangle(banner), surface.wash(tones.dark), tones.dark, size / 9)
    return banner, body


def tiles(
    how: ChartStyle, surface: Surface, box: Box, found: Chances | None, size: float, titles: Sequence[Words] = HEADLINES
) -> None:
    """The four chances, each on a card with its margin. The last has its word, and how heroes are lost."""
    shares, gap = [share for _, share in headlines(found)] if found else [0.0] * len(HEADLINES), size * 0.7
    width = (box.w - gap * 3) / (3 + _WIDE)
    for index, (title, share, tones) in enumerate(zip(titles, shares, how.headlines, strict=True)):
        risk = tones == DANGER
        cell = Box(box.x + index * (width + gap), box.y, width * (_WIDE if risk else 1), box.h).inset(size / 14)
        banner, body = _tile(how, surface, cell, tones, size)
        if risk:
            banner, body = banner._replace(w=width), body._replace(w=width)
            surface.shape(line((body.right, body.y + gap), (body.right, body.bottom - gap)), None, tones.mid, size / 14)
            beside = Box(body.right, body.y, cell.right - body.right, body.h).inset(gap, size * 0.25)
            _losses(how, surface, beside, found, size * 0.95)
            if found:
                _risk_label(how, surface, beside.right, banner.cy, share, size)
        style = Style(Face.DISPLAY, size * 1.1, surface.on_banner(tones.dark), 0.04)
        surface.text(banner.cx, banner.cy, surface.say(title).upper(), style, "centre", banner.w - size)
        gauge = Box(body.x + gap, body.bottom - size * 1.05, body.w - gap * 2, size * 0.42)
        y, large = (body.y + gauge.y) / 2, Style(Face.DISPLAY, min(size * 2.8, body.h * 0.66), tones.dark)
        surface.text(gauge.x, y, figure_words(found, share) if found else "–", large, room=gauge.w - size * 3)
        surface.shape(rectangle(gauge), PAPER, tones.mid, size / 14)
        if found:
            small = Style(Face.TEXT, size * 0.95, LABEL)
            surface.text(gauge.right, y + size * 0.35, margin_words(found, share), small, "right")
            surface.shape(rectangle(gauge._replace(w=gauge.w * share)), tones.dark)


def brief(how: ChartStyle, surface: Surface, box: Box, found: Chances | None, size: float) -> None:
    """All that the cards say, in a narrow column."""
    top = box.h * 0.58
    gauges(how, surface, box._replace(h=top), [found], size)
    beside = Box(box.x + box.w * 0.46, box.y + top, box.w * 0.54, box.h - top).inset(0, size * 0.15)
    _losses(how, surface, beside, found, size * 0.92)
    if found:
        word = Style(Face.DISPLAY, size * 1.15, DANGER.dark)
        plate = Box(box.x + 1, beside.y + size * 0.3, box.w * 0.42, beside.h - size * 0.6)
        surface.shape(how.plate(plate, size * 0.18, 2), surface.wash(DANGER.tint), DANGER.dark, size / 12)
        surface.text(plate.cx, plate.cy, risk_word(found.hero_death), word, "centre", plate.w - size * 0.6)


def gauges(how: ChartStyle, surface: Surface, box: Box, columns: Sequence[Chances | None], size: float) -> None:
    """The four chances as rows, with a column for each forecast."""
    style, tall = Style(Face.TEXT, size), box.h / len(HEADLINES)
    indent = min(box.w * 0.5, max(surface.width_of(title, style) for title in HEADLINES) + size * 0.7)
    for row, (title, tones) in enumerate(zip(HEADLINES, how.headlines, strict=True)):
        y = box.y + tall * (row + 0.5)
        surface.text(box.x, y, title, style, room=indent - size * 0.3)
        cells = Box(box.x + indent, y - size * 0.35, box.w - indent, size * 0.7).columns(len(columns), size)
        for found, cell in zip(columns, cells, strict=True):
            share, track = headlines(found)[row][1] if found else 0, cell._replace(w=cell.w - size * 3.5)
            surface.shape(rectangle(track), PAPER, RULE, size / 14)
            if share:
                surface.shape(rectangle(track._replace(w=track.w * share)), tones.dark)
            figure = Style(Face.BOLD, size * 1.1, tones.dark)
            surface.text(cell.right, y, figure_words(found, share) if found else "–", figure, "right")


def round_bars(found: Chances) -> list[tuple[str, float]]:
    """Evenly wide, but for the last, which takes the long tail."""
    first, last = min(found.rounds), max(found.rounds)
    tail = next(n for n, done in zip(found.rounds, accumulate(found.rounds.values()), strict=True) if done > 0.98)
    step = (tail - first) // _MOST_BARS + 1
    starts = range(first, tail + 1, step)
    shares = [0.0] * len(starts)
    for n, share in found.rounds.items():
        shares[min((n - first) // step, len(starts) - 1)] += share
    titles = [str(n) if step == 1 else f"{n}–{n + step - 1}" for n in starts]
    titles[-1] = f"{starts[-1]}+" if last >= starts[-1] + step else titles[-1]
    return list(zip(titles, shares, strict=True))


def rounds(how: ChartStyle, surface: Surface, box: Box, found: Chances, size: float) -> None:
    """In which round the fights ended."""
    bars, small, tones = round_bars(found), Style(Face.TEXT, size * 0.88, LABEL), how.neutral
    top, floor = max(share for _, share in bars), box.bottom - size * 1.4
    cells = Box.around(box.cx, box.cy, min(box.w - size, len(bars) * size * 4), box.h).columns(len(bars), size * 0.15)

    def every(texts: Sequence[Words]) -> int:
        return int(max(surface.width_of(text, small) for text in texts) // cells[0].w) + 1

    titled, figured = every([title for title, _ in bars]), every([share_words(share) for _, share in bars])
    for index, ((title, share), cell) in enumerate(zip(bars, cells, strict=True)):
        tall = (floor - box.y - size * 1.3) * share / top
        bar(surface, cell._replace(y=floor - tall, h=tall), tones.dark if share == top else tones.mid, tones.dark, size)
        if share == top or (figured == 1 and share):
            surface.text(cell.cx, floor - tall - size * 0.6, share_words(share), small._replace(colour=INK), "centre")
        if (len(bars) - 1 - index) % titled == 0:
            surface.text(cell.cx, floor + size * 0.8, title, small, "centre")
    surface.rule(box.x, box.right, floor, INK, size / 12)


def fate_bars(
    surface: Surface, box: Box, heroes: Sequence[tuple[Words, Sequence[tuple[Swatch, float]]]], size: float
) -> list[float]:
    """A bar of shares for each name, under a line that is left for the key. Returns the middle of each."""
    style = Style(Face.BOLD, size * 1.05, ENTRY)
    indent = min(box.w * 0.4, max((surface.width_of(name, style) for name, _ in heroes), default=0) + size)
    tall = min(size * 4.5, (box.h - size * 1.7) / max(1, len(heroes)))
    middles = [box.y + size * 1.7 + tall * (row + 0.5) for row in range(len(heroes))]
    for (name, shares), y in zip(heroes, middles, strict=True):
        surface.text(box.x, y, name, style, room=indent - size * 0.5)
        x, width = box.x + indent, box.w - indent
        for swatch, share in shares:
            if share:
                patch(surface, Box(x, y - tall * 0.39, width * share, tall * 0.78), swatch, size, share_words(share))
            x += width * share
    return middles
