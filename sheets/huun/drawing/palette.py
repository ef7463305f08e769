"""The roles that colours play on screen and on paper. The themes in assets/themes say what each looks like."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, NamedTuple

import rtoml

from huun.core.assets import ASSETS

# What is written on; also text on a solid fill.
PAPER = "paper"
# Panels and cards, and the bars that are a shade deeper.
GROUND, BAND = "ground", "band"
# Too pale for text.
RULE = "rule"
# Text, its captions, and what a player has filled in.
INK, LABEL, ENTRY = "ink", "label", "entry"
# Main buttons and the marks before headings; signs and frets; what is chosen.
ACCENT, ORNAMENT, HIGHLIGHT = "accent", "ornament", "highlight"
FOCUS, HOVER, SHADOW, DISABLED = "focus", "hover", "shadow", "disabled"
# Behind whoever acts now, and whoever can act no more.
ACTING, SPENT = "acting", "spent"
# Around art that has colours of its own, and over it. Only the night has them.
ART_RIM, ART_DUSK = "art.rim", "art.dusk"
SIDEBAR_FIELD, SIDEBAR_TEXT, SIDEBAR_LABEL = "sidebar.field", "sidebar.text", "sidebar.label"
SIDEBAR_ORNAMENT, SIDEBAR_DANGER = "sidebar.ornament", "sidebar.danger"


class Tones(NamedTuple):
    """Dark for text and banners, mid for accents, tint for rows."""

    dark: str
    mid: str
    tint: str

    @classmethod
    def of(cls, role: str) -> "Tones":
        return cls(f"{role}.dark", f"{role}.mid", f"{role}.tint")


NEUTRAL = Tones(INK, RULE, GROUND)
GOOD, CAUTION, DANGER = Tones.of("good"), Tones.of("caution"), Tones.of("danger")

# What a colour is put to. Signs count as text.
Use = Literal["line", "fill", "text"]


class Colours(dict[str, str]):
    """Each role's colour by day, which is also its colour on paper."""

    game: str


@cache
def _theme(name: str) -> dict[str, Any]:
    return rtoml.loads((ASSETS / "themes" / f"{name}.toml").read_text("utf-8"))


def _flat(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        yield from _flat(value, f"{prefix}{key}.") if isinstance(value, dict) else [(prefix + key, value)]


def _roles(theme: str, game: str) -> dict[str, str]:
    """Every game's own roles, so that its things can be drawn anywhere; and the shared ones as this game has them."""
    tables = _theme(theme)
    return dict(pair for table in (*tables, "shared", game) for pair in _flat(tables[table]))


def colours_of(game: str = "shared") -> Colours:
    colours = Colours(_roles("day", game))
    colours.game = game
    return colours


@cache
def night_colours(game: str, use: Use) -> dict[str, str]:
    night = _roles("night", game)
    return {role: night.get(f"{use}.{role}") or night.get(role, day) for role, day in _roles("day", game).items()}
