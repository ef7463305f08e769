"""The speed and memory of an evening's forecast, and of design to a risk. It needs no display.

Processor time is judged, since other programs on the machine stretch the time on the clock.
"""

import sys
import time

from forecast import judged, peak_megabytes, timed

from huun.core.i18n import Translator
from huun.games.hunger.campaign_kind import CAMPAIGN
from huun.games.hunger.forecast.design import DESIGNS
from huun.games.hunger.forecast.evening import requests
from huun.games.hunger.model.campaign import Campaign

EVENINGS, RISKS = 10_000, (0.05, 0.15, 0.3, 0.5)
SAY = Translator("en")
FOES = {"01-levy-spearman": 3, "06-hill-slinger": 2, "02-temple-guard": 1}


def three_fights(party):
    """A lost fight ends an evening and saves work, so foes and rests are such that most evenings see all three."""
    known = DESIGNS.bands.ready_made(SAY).foes
    foes = [{"count": count, "sheet": known[key].sheet} for key, count in FOES.items()]
    scenes = [{"days": days, "encounter": {"fighters": foes}} for days in (0, 6, 6)]
    return Campaign.model_validate({"party": party, "evenings": [{"scenes": scenes}]})


def play(campaign):
    found = requests.ask(campaign, 0, EVENINGS).work_out(lambda _: None)
    print("Evenings that reach each fight:", *(f"{stage.reached:.0%}" for stage in found.course.stages if stage.fight))


def line_ups(campaign, risk):
    """Seconds until each that is found, in the window's order."""
    start = time.process_time()
    for question in DESIGNS.ask(DESIGNS.fights.setting_of(campaign), DESIGNS.bands.ready_made(SAY), risk, 1):
        if question.work_out(lambda _: None).checked:
            yield time.process_time() - start


def main():
    (adventure,) = CAMPAIGN.examples(SAY)
    campaign = three_fights(adventure.party)
    chained = timed("10,000 evenings of 4 against 6, three times", lambda: play(campaign))
    memory = peak_megabytes()
    timed("10,000 evenings of the first adventure", lambda: play(adventure))
    firsts = []
    for risk in RISKS:
        seconds = list(line_ups(adventure, risk))
        print(f"{f'Line-ups near {risk:.0%}, after CPU seconds':44}", *(f"{each:6.2f}" for each in seconds))
        firsts.append(min(seconds, default=float("inf")))
    print()
    results = [
        judged("Seconds for 10,000 evenings", chained, most=2),
        judged("MB for the whole process by then", memory, most=250),
        judged("Seconds to the first line-up, at worst", max(firsts), most=5),
        judged("MB for the whole process in the end", peak_megabytes(), most=250),
    ]
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
