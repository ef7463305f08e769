"""The forecast in words, and `huun forecast`."""

from argparse import Namespace
from collections.abc import Iterable, Iterator

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun.games.game import Terminal
from huun.games.repute.campaign.model import Campaign
from huun.games.repute.forecast.outlook import Outlook, outlook
from huun.games.repute.tables import POINTS, TRACKS
from huun.games.shared.campaign.course import evening_to_forecast
from huun.games.shared.campaign.evenings import to_play
from huun.games.shared.charts import share_words

ANYONE_OUT, GOES_OUT = msg("Somebody goes out"), msg("Goes out")
ASSUMED = msg(
    "The chances are exact, from the party as it stands. Conditions carry from danger to danger, and players pick "
    "those that hinder them least. Nobody recovers or spends a story point."
)


def lines(found: Outlook) -> Iterator[Words]:
    yield joined((ANYONE_OUT, share_words(found.end.hero_out, 1)), ": ")
    yield from (joined(("  ", stage.title, ": ", share_words(stage.hero_out, 1)), "") for stage in found.stages)
    for name, fate in zip(found.names, found.end.fates, strict=True):
        yield joined((name, joined((GOES_OUT, share_words(fate.out, 1)), ": ")), " · ")
        for key, track in TRACKS.items():
            shares = ((left, getattr(fate, key)[left]) for left in range(POINTS, -1, -1))
            each = (joined((str(left), share_words(share, 1)), ": ") for left, share in shares if share)
            yield joined(("  ", track.name, " ", joined(each, " · ")), "")


def forecast(campaign: Campaign, arguments: Namespace, console: Terminal) -> dict[str, object] | Iterable[Words]:
    evening = evening_to_forecast(campaign, arguments.evening)
    if not campaign.party:
        raise HuunError(msg("A forecast needs a party."))
    if arguments.fights or arguments.seed is not None:
        console.warn(arguments.file, msg("This forecast is exact, so --fights and --seed change nothing."))
    found = outlook(campaign, to_play(campaign, evening))
    if not arguments.json:
        return [campaign.evenings[evening].title(evening), *lines(found), "", ASSUMED]
    pairs = zip(found.names, found.end.fates, strict=True)
    return {
        "hero_out": found.end.hero_out,
        "heroes": [{"name": console.say(name), **fate._asdict()} for name, fate in pairs],
        "scenes": [{"name": console.say(stage.title), "hero_out": stage.hero_out} for stage in found.stages],
    }
