"""The encounter as a kind of document. It is apart from the others, so that a hero loads no combat."""

from huun.core.lazy import late
from huun.core.text import msg
from huun.games.hunger.combat import report
from huun.games.hunger.combat.model import Encounter
from huun.games.hunger.combat.view import EncounterView
from huun.games.kind import Kind, Part

ENCOUNTER = Kind(
    id="hunger-encounter",
    untitled=msg("Unnamed encounter"),
    model=Encounter,
    derive=EncounterView,
    as_json=report.as_json,
    as_lines=report.as_lines,
    draw=late("huun.games.hunger.pages.pack:draw_pack"),
    parts=(
        Part("overview", msg("GM overview")),
        Part("cards", msg("Foe cards")),
        Part("tokens", msg("Name tokens"), for_players=True),
        Part("monitor", msg("Initiative monitor"), for_players=True),
        Part("party", msg("Party summary"), for_players=True),
        Part("sheets", msg("Heroes’ sheets"), default=False, for_players=True),
    ),
    standing=(
        msg("The set-up, with ratings that leave wounds out."),
        msg("The fight as it now stands, with wounds counted in the ratings."),
    ),
)
