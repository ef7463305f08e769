"""The roles that colours play on screen and on paper. The theme in assets/themes says what each looks like."""

from collections.abc import Iterator
from typing import Any, NamedTuple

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

_THEME = rtoml.loads((ASSETS / "themes" / "day.toml").read_text("utf-8"))


def _flat(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        yield from _flat(value, f"{prefix}{key}.") if isinstance(value, dict) else [(prefix + key, value)]


def colours_of(game: str = "shared") -> dict[str, str]:
    """Every game's own roles, so that its things can be drawn anywhere; and the shared ones as this game has them."""
    return dict(pair for table in (*_THEME, "shared", game) for pair in _flat(_THEME[table]))
