"""The parts of an encounter's pack, each of which may be left out."""

from huun.core.i18n import msg
from huun.pdf.options import Part

PARTS = (
    Part("overview", msg("GM overview")),
    Part("forecast", msg("Forecast")),
    Part("matchups", msg("Who hurts whom")),
    Part("party", msg("Party summary"), for_players=True),
)
