"""The forecast in words."""

from collections.abc import Iterator

from huun.core.i18n import Words, joined, msg
from huun.games.repute.forecast.evening import EveningForecast
from huun.games.repute.tables import POINTS, TRACKS
from huun.games.shared.charts import share_words

ANYONE_OUT, GOES_OUT = msg("Somebody goes out"), msg("Goes out")
ASSUMED = msg(
    "The chances are exact, from the party as it stands. Conditions carry from danger to danger, and players pick "
    "those that hinder them least. Nobody recovers or spends a story point."
)


def lines(found: EveningForecast) -> Iterator[Words]:
    yield joined((ANYONE_OUT, share_words(found.end.hero_out, 1)), ": ")
    yield from (joined(("  ", stage.title, ": ", share_words(stage.hero_out, 1)), "") for stage in found.stages)
    for name, fate in zip(found.names, found.end.fates, strict=True):
        yield joined((name, joined((GOES_OUT, share_words(fate.out, 1)), ": ")), " · ")
        for key, track in TRACKS.items():
            shares = ((left, getattr(fate, key)[left]) for left in range(POINTS, -1, -1))
            each = (joined((str(left), share_words(share, 1)), ": ") for left, share in shares if share)
            yield joined(("  ", track.name, " ", joined(each, " · ")), "")
