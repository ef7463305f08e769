"""The parts of an encounter's pack and of an evening's, each of which may be left out."""

from huun.core.i18n import msg
from huun.pdf.options import Part

PARTS = (
    Part("overview", msg("GM overview")),
    Part("cards", msg("Foe cards")),
    Part("tokens", msg("Name tokens"), for_players=True),
    Part("monitor", msg("Initiative monitor"), for_players=True),
    Part("party", msg("Party summary"), for_players=True),
    Part("sheets", msg("Heroes’ sheets"), default=False, for_players=True),
)
EVENING_PARTS = (Part("overview", msg("Plan and forecast")), Part("scenes", msg("Scenes")), *PARTS[1:])
