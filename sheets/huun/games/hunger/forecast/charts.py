"""A forecast's charts, for the window and for paper. `size` is that of their ordinary text."""

from collections.abc import Sequence
from itertools import accumulate

from huun.core.i18n import Words, msg
from huun.drawing.palette import BAND, DANGER, ENTRY, GROUND, HIGHLIGHT, INK, LABEL, PAPER, RULE, Tones
from huun.drawing.shapes import Box, cartouche, line, rectangle, stepped
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.drawing.motifs import TONES
from huun.games.hunger.forecast.result import Forecast
from huun.games.hunger.forecast.wording import FATE_NAMES, MAIMED, RARE_FATES
from huun.games.shared.charts import Swatch, bar, key, patch, share_words
from huun.games.shared.forecast.result_words import HEADLINES, LOSSES, headlines, losses, margin_words, risk_word

HEADLINE_TONES = (TONES["kukumatz"], TONES["tepeu"], Tones(LABEL, RULE, GROUND), DANGER)
# The wound track's hues, each darker than the last.
_FATES = {
    "unhurt": Swatch(PAPER, INK, 0.0),
    "light": Swatch("wounds.light.bar", INK, 1.4),
    "heavy": Swatch("wounds.heavy.bar", INK, 0.7),
    # In grey, blood is nearly as dark as death.
    "dying": Swatch("wounds.mortal", PAPER, 0.4, DANGER.mid),
    "taken": Swatch(TONES["hurakan"].dark, PAPER, 1.0),
    "left": Swatch(LABEL, PAPER, 0.3),
    "dead": Swatch("wounds.dead", PAPER, 0.22),
}
_LOSS_COLOURS = (DANGER.dark, DANGER.dark, TONES["hurakan"].dark)
_MOST_BARS = 16
# The risk's card is so many times as wide as the others.
_WIDE = 1.85


def legend(found: Forecast) -> dict[str, tuple[Words, Swatch]]:
    happen = {fate for hero in found.heroes for fate, share in hero.endings.items() if share}
    return {
        fate: (words, _FATES[fate]) for fate, words in FATE_NAMES.items() if fate in happen or fate not in RARE_FATES
    }


def _losses(surface: Surface, box: Box, found: Forecast | None, size: float) -> None:
    shares = [share for _, share in losses(found)] if found else [0.0] * len(LOSSES)
    for row, (title, share, colour) in enumerate(zip(LOSSES, shares, _LOSS_COLOURS, strict=True)):
        y = box.y + box.h * (row + 0.5) / len(LOSSES)
        surface.text(box.x, y, title, Style(Face.TEXT, size, INK if share else LABEL), room=box.w - size * 3.2)
        figure = Style(Face.BOLD, size, colour) if share else Style(Face.TEXT, size, LABEL)
        surface.text(box.right, y, share_words(share, 1) if found else "–", figure, "right")


def _risk_label(surface: Surface, right: float, y: float, share: float, size: float) -> float:
    """The word for a risk, on a plate. Returns its width."""
    word, style = surface.say(risk_word(share)).upper(), Style(Face.BOLD, size * 0.92, DANGER.dark, 0.04)
    width = surface.width_of(word, style) + size
    plate = Box(right - width, y - size * 0.66, width, size * 1.32)
    surface.shape(stepped(plate, size * 0.14, 1), PAPER, DANGER.dark, size / 12)
    surface.text(plate.cx, y, word, style, "centre")
    return width


def _tile(surface: Surface, cell: Box, tones: Tones, size: float) -> tuple[Box, Box]:
    """Returns its banner and its body."""
    banner, body = cell._replace(h=size * 1.9), Box(cell.x, cell.y + size * 1.9, cell.w, cell.h - size * 1.9)
    surface.shape(stepped(cell, size * 0.22, 2, top=False), surface.wash(tones.tint), tones.dark, size / 9)
    surface.shape(rectangle(banner), surface.wash(tones.dark), tones.dark, size / 9)
    return banner, body


def tiles(surface: Surface, box: Box, found: Forecast | None, size: float, titles: Sequence[Words] = HEADLINES) -> None:
    """The four chances, each on a card with its margin. The last has its word, and how heroes are lost."""
    shares, gap = [share for _, share in headlines(found)] if found else [0.0] * len(HEADLINES), size * 0.7
    width = (box.w - gap * 3) / (3 + _WIDE)
    for index, (title, share, tones) in enumerate(zip(titles, shares, HEADLINE_TONES, strict=True)):
        risk = tones == DANGER
        cell = Box(box.x + index * (width + gap), box.y, width * (_WIDE if risk else 1), box.h).inset(size / 14)
        banner, body = _tile(surface, cell, tones, size)
        if risk:
            banner, body = banner._replace(w=width), body._replace(w=width)
            surface.shape(line((body.right, body.y + gap), (body.right, body.bottom - gap)), None, tones.mid, size / 14)
            beside = Box(body.right, body.y, cell.right - body.right, body.h).inset(gap, size * 0.25)
            _losses(surface, beside, found, size * 0.95)
            if found:
                _risk_label(surface, beside.right, banner.cy, share, size)
        style = Style(Face.DISPLAY, size * 1.1, surface.on_banner(tones.dark), 0.04)
        surface.text(banner.cx, banner.cy, surface.say(title).upper(), style, "centre", banner.w - size)
        gauge = Box(body.x + gap, body.bottom - size * 1.05, body.w - gap * 2, size * 0.42)
        y, large = (body.y + gauge.y) / 2, Style(Face.DISPLAY, min(size * 2.8, body.h * 0.66), tones.dark)
        surface.text(gauge.x, y, share_words(share, 1) if found else "–", large, room=gauge.w - size * 3)
        surface.shape(rectangle(gauge), PAPER, tones.mid, size / 14)
        if found:
            small = Style(Face.TEXT, size * 0.95, LABEL)
            surface.text(gauge.right, y + size * 0.35, margin_words(found, share), small, "right")
            surface.shape(rectangle(gauge._replace(w=gauge.w * share)), tones.dark)


def brief(surface: Surface, box: Box, found: Forecast | None, size: float) -> None:
    """All that the cards say, in a narrow column."""
    top = box.h * 0.58
    gauges(surface, box._replace(h=top), [found], size)
    beside = Box(box.x + box.w * 0.46, box.y + top, box.w * 0.54, box.h - top).inset(0, size * 0.15)
    _losses(surface, beside, found, size * 0.92)
    if found:
        word = Style(Face.DISPLAY, size * 1.15, DANGER.dark)
        plate = Box(box.x + 1, beside.y + size * 0.3, box.w * 0.42, beside.h - size * 0.6)
        surface.shape(stepped(plate, size * 0.18, 2), surface.wash(DANGER.tint), DANGER.dark, size / 12)
        surface.text(plate.cx, plate.cy, risk_word(found.hero_death), word, "centre", plate.w - size * 0.6)


def gauges(surface: Surface, box: Box, columns: Sequence[Forecast | None], size: float) -> None:
    """The four chances as rows, with a column for each forecast."""
    style, tall = Style(Face.TEXT, size), box.h / len(HEADLINES)
    indent = min(box.w * 0.5, max(surface.width_of(title, style) for title in HEADLINES) + size * 0.7)
    for row, (title, tones) in enumerate(zip(HEADLINES, HEADLINE_TONES, strict=True)):
        y = box.y + tall * (row + 0.5)
        surface.text(box.x, y, title, style, room=indent - size * 0.3)
        cells = Box(box.x + indent, y - size * 0.35, box.w - indent, size * 0.7).columns(len(columns), size)
        for found, cell in zip(columns, cells, strict=True):
            share, track = headlines(found)[row][1] if found else 0, cell._replace(w=cell.w - size * 3.5)
            surface.shape(rectangle(track), PAPER, RULE, size / 14)
            if share:
                surface.shape(rectangle(track._replace(w=track.w * share)), tones.dark)
            figure = Style(Face.BOLD, size * 1.1, tones.dark)
            surface.text(cell.right, y, share_words(share, 1) if found else "–", figure, "right")


def ambush(surface: Surface, box: Box, pair: Sequence[Forecast | None], foreseen: bool, size: float) -> None:
    """Sprung beside foreseen. The one that is set up is marked."""
    indent = min(box.w * 0.5, max(surface.width_of(title, Style(Face.TEXT, size)) for title in HEADLINES) + size * 0.7)
    box = box._replace(w=box.w - size * 0.5)
    cells = Box(box.x + indent, box.y, box.w - indent, box.h).columns(2, size)
    for index, (title, cell) in enumerate(zip((msg("Sprung"), msg("Foreseen")), cells, strict=True)):
        if index == foreseen:
            surface.shape(stepped(cell.inset(-size * 0.4, 1), size * 0.2, 2), surface.wash(GROUND), HIGHLIGHT, size / 9)
        surface.text(cell.cx, box.y + size * 1.2, title, Style(Face.DISPLAY, size * 1.15), "centre", cell.w)
    gauges(surface, Box(box.x, box.y + size * 2.2, box.w, box.h - size * 2.6), pair, size)


def fates_height(heroes: int, size: float) -> float:
    return size * (1.7 + heroes * (2.1 if heroes <= 5 else 1.55))


def fates(surface: Surface, box: Box, found: Forecast, size: float) -> None:
    """A bar for each hero, under the key to its colours."""
    small, name = Style(Face.TEXT, size * 0.92, LABEL), Style(Face.BOLD, size * 1.05, ENTRY)
    maimed = max(size * 3, surface.text(box.right, box.y + size * 0.7, MAIMED, small, "right"))
    key(surface, box._replace(w=box.w - maimed, h=size * 1.4), list(legend(found).values()), size)
    widest = max((surface.width_of(hero.name, name) for hero in found.heroes), default=0)
    indent = min(box.w * 0.4, widest + size)
    tall = min(size * 4.5, (box.h - size * 1.7) / max(1, len(found.heroes)))
    for row, hero in enumerate(found.heroes):
        y = box.y + size * 1.7 + tall * (row + 0.5)
        surface.text(box.x, y, hero.name, name, room=indent - size * 0.5)
        x, width = box.x + indent, box.w - indent - maimed - size * 0.3
        for fate, share in hero.endings.items():
            if share:
                patch(
                    surface, Box(x, y - tall * 0.39, width * share, tall * 0.78), _FATES[fate], size, share_words(share)
                )
            x += width * share
        style = Style(Face.BOLD, size, DANGER.dark) if hero.maimed else small
        surface.text(box.right, y, share_words(hero.maimed), style, "right")


def round_bars(found: Forecast) -> list[tuple[str, float]]:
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


def rounds(surface: Surface, box: Box, found: Forecast, size: float) -> None:
    """In which round the fights ended."""
    bars, small, tones = round_bars(found), Style(Face.TEXT, size * 0.88, LABEL), TONES["hurakan"]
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


def _risks(found: Forecast | None) -> list[tuple[Words, float, str, str]]:
    return [
        (HEADLINES[3], found.hero_death if found else 0, DANGER.dark, DANGER.dark),
        (HEADLINES[1], found.foes_win if found else 0, TONES["tepeu"].mid, TONES["tepeu"].dark),
    ]


def risk_key(surface: Surface, box: Box, size: float) -> None:
    x = box.x + 1
    for title, _, fill, edge in _risks(None):
        bar(surface, Box(x, box.cy - size * 0.42, size, size * 0.84), fill, edge, size)
        x += size * 2.1 + surface.text(x + size * 1.3, box.cy, title, Style(Face.TEXT, size * 0.92, LABEL))


def risk_column(surface: Surface, box: Box, count: int, found: Forecast | None, size: float, *, chosen: bool) -> None:
    """One number of foes on the balance chart. The figure above it is the chance of a death."""
    token = Box.around(box.cx, box.bottom - size * 0.95, min(box.w - 2, size * 2.6), size * 1.7)
    plot = Box(box.x, box.y + size * 1.3, box.w, token.y - box.y - size * 1.6)
    for level in (0, 0.5, 1):
        surface.rule(box.x, box.right, plot.bottom - plot.h * level, BAND if level else INK, size / 13)
    surface.shape(cartouche(token), HIGHLIGHT if chosen else GROUND, INK, size / (7 if chosen else 12))
    surface.text(token.cx, token.cy, str(count), Style(Face.DISPLAY, size * 1.25), "centre", token.w - 2)
    if found is None:
        return
    pair = Box.around(box.cx, plot.cy, min(box.w * 0.7, size * 2.6), plot.h).columns(2, size * 0.12)
    for (_, share, fill, edge), cell in zip(_risks(found), pair, strict=True):
        bar(surface, cell._replace(y=plot.bottom - plot.h * share, h=plot.h * share), fill, edge, size)
    y = plot.bottom - plot.h * max(found.hero_death, found.foes_win) - size * 0.65
    surface.text(box.cx, y, share_words(found.hero_death), Style(Face.BOLD, size * 0.9, DANGER.dark), "centre")
