"""`huun forecast`."""

from argparse import Namespace

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.core.model import Document
from huun.games.game import Terminal, Told
from huun.games.repute.campaign.model import Campaign
from huun.games.repute.forecast.evening import evening_forecast
from huun.games.repute.forecast.wording import ASSUMED, lines
from huun.games.shared.campaign.course import evening_to_forecast
from huun.games.shared.campaign.evenings import to_play


def forecast(campaign: Document, arguments: Namespace, console: Terminal) -> Told | None:
    if not isinstance(campaign, Campaign):
        return None
    evening = evening_to_forecast(campaign, arguments.evening)
    if not campaign.party:
        raise HuunError(msg("A forecast needs a party."))
    if arguments.fights or arguments.seed is not None:
        console.warn(arguments.file, msg("This forecast is exact, so --fights and --seed change nothing."))
    found = evening_forecast(campaign, to_play(campaign, evening))
    if not arguments.json:
        return [campaign.evenings[evening].title(evening), *lines(found), "", ASSUMED]
    pairs = zip(found.names, found.end.fates, strict=True)
    return {
        "hero_out": found.end.hero_out,
        "heroes": [{"name": console.say(name), **fate._asdict()} for name, fate in pairs],
        "scenes": [{"name": console.say(stage.title), "hero_out": stage.hero_out} for stage in found.stages],
    }
