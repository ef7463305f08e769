"""A forecast's charts, for the window and for paper. `size` is that of their ordinary text."""

from collections.abc import Sequence
from functools import partial

from huun.core.i18n import Words, msg
from huun.drawing.palette import BAND, DANGER, GROUND, HIGHLIGHT, INK, LABEL, PAPER
from huun.drawing.shapes import Box, cartouche, stepped
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.drawing.motifs import TONES
from huun.games.hunger.forecast.result import Forecast
from huun.games.hunger.forecast.wording import FATE_NAMES, MAIMED, RARE_FATES
from huun.games.shared.charts import Swatch, bar, key, share_words
from huun.games.shared.forecast import charts
from huun.games.shared.forecast.result_words import HEADLINES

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
_STYLE = charts.ChartStyle(TONES["kukumatz"], TONES["tepeu"], TONES["hurakan"], stepped, partial(stepped, top=False))
tiles, brief = partial(charts.tiles, _STYLE), partial(charts.brief, _STYLE)
gauges, rounds = partial(charts.gauges, _STYLE), partial(charts.rounds, _STYLE)


def legend(found: Forecast) -> dict[str, tuple[Words, Swatch]]:
    happen = {fate for hero in found.heroes for fate, share in hero.endings.items() if share}
    return {
        fate: (words, _FATES[fate]) for fate, words in FATE_NAMES.items() if fate in happen or fate not in RARE_FATES
    }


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
    small = Style(Face.TEXT, size * 0.92, LABEL)
    maimed = max(size * 3, surface.text(box.right, box.y + size * 0.7, MAIMED, small, "right"))
    key(surface, box._replace(w=box.w - maimed, h=size * 1.4), list(legend(found).values()), size)
    bars = [(hero.name, [(_FATES[fate], share) for fate, share in hero.endings.items()]) for hero in found.heroes]
    middles = charts.fate_bars(surface, box._replace(w=box.w - maimed - size * 0.3), bars, size)
    for hero, y in zip(found.heroes, middles, strict=True):
        style = Style(Face.BOLD, size, DANGER.dark) if hero.maimed else small
        surface.text(box.right, y, share_words(hero.maimed), style, "right")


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
