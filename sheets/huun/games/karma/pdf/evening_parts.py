"""The parts of an evening's pack, each of which may be left out."""

from huun.core.i18n import msg
from huun.pdf.options import Part

EVENING_PARTS = (
    Part("overview", msg("Plan and forecast")),
    Part("scenes", msg("Scenes")),
    Part("party", msg("Party summary"), for_players=True),
    Part("sheets", msg("Heroes’ sheets"), default=False, for_players=True),
)
