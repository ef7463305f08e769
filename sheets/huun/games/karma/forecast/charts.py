"""A forecast's charts in Karma's look."""

from collections.abc import Iterable, Mapping
from functools import partial

from huun.core.i18n import Words
from huun.drawing.palette import CAUTION, DANGER, INK, LABEL, PAPER
from huun.drawing.shapes import Box, Shape, polygon
from huun.drawing.surface import Surface
from huun.games.karma.drawing.motifs import HEALTH, SIDE_TONES, TONES, chamfered
from huun.games.karma.encounter.aftermath import FATES, Fate
from huun.games.karma.forecast.result import Forecast
from huun.games.shared.charts import Swatch, key
from huun.games.shared.forecast import charts

_FATES: dict[Fate, Swatch] = {
    "unhurt": Swatch(PAPER, INK, 0.0),
    "light": Swatch(HEALTH.mid, INK, 1.4),
    "heavy": Swatch(CAUTION.mid, INK, 0.9),
    "grave": Swatch(DANGER.mid, INK, 0.6),
    "down": Swatch(DANGER.dark, PAPER, 0.4),
    "dead": Swatch(INK, PAPER, 0.22),
    "taken": Swatch(TONES["character"].dark, PAPER, 1.0),
    "left": Swatch(LABEL, PAPER, 0.3),
}


def card(box: Box, step: float, steps: int) -> Shape:
    """With the bottom right corner cut."""
    cut = step * steps * 2
    corner = (box.right, box.bottom - cut), (box.right - cut, box.bottom)
    return polygon(((box.x, box.y), (box.right, box.y), *corner, (box.x, box.bottom)))


_STYLE = charts.ChartStyle(
    SIDE_TONES["heroes"], SIDE_TONES["foes"], TONES["agility"], lambda box, step, n: chamfered(box, step * n * 2), card
)
tiles, brief, rounds = partial(charts.tiles, _STYLE), partial(charts.brief, _STYLE), partial(charts.rounds, _STYLE)


def legend(states: Iterable[Mapping[str, float]]) -> dict[str, tuple[Words, Swatch]]:
    """Those that any of the states has, with the dead last."""
    seen = {fate for shares in states for fate, share in shares.items() if share}
    return {fate: (FATES[fate], _FATES[fate]) for fate in sorted(FATES, key="dead".__eq__) if fate in seen}


def fates(surface: Surface, box: Box, found: Forecast, size: float) -> None:
    """A bar for each hero, under the key to its colours."""
    happen = [fate for fate in FATES if any(hero.endings[fate] for hero in found.heroes)]
    key(surface, box._replace(h=size * 1.4), [(FATES[fate], _FATES[fate]) for fate in happen], size)
    bars = [(hero.name, [(_FATES[fate], hero.endings[fate]) for fate in happen]) for hero in found.heroes]
    charts.fate_bars(surface, box._replace(w=box.w - 1), bars, size)
