"""Karma's forecasts of a fight and of an evening, and design to a risk: processor time and memory."""

import sys

from forecast import FIGHTS, judged, peak_megabytes, timed

from huun.core.i18n import Translator
from huun.games.karma.campaign.party import SCENES
from huun.games.karma.campaign_kind import CAMPAIGN
from huun.games.karma.encounter.start import sprung
from huun.games.karma.encounter_kind import ENCOUNTER
from huun.games.karma.forecast.design import DESIGNS
from huun.games.karma.forecast.evening import ask
from huun.games.karma.forecast.vectorised.outcome import forecast


def main():
    bridge, _, dock = ENCOUNTER.examples(Translator("en"))
    bridge, dock = bridge.put(("fighters", 5, "count"), 4), dock.put(("fighters", 4, "count"), 3)
    times = [
        timed(f"10,000 fights: {each.name}", lambda each=each: forecast(sprung(each), each.forecast, FIGHTS))
        for each in (bridge, dock)
    ]
    evening = CAMPAIGN.examples(Translator("en"))[0]
    chained = timed("10,000 evenings of three fights", lambda: ask(evening, 0, FIGHTS).work_out(lambda _: None))
    questions = DESIGNS.ask(SCENES.setting_of(evening), DESIGNS.bands.ready_made(Translator("en")), 0.15, 1)
    design = timed("The first line-up", lambda: next(q for q in questions if q.work_out(lambda _: None).checked))
    results = [
        judged("Seconds for the evening", chained, most=2),
        judged("Seconds to the first line-up", design, most=5),
        judged("Seconds for the slower", max(times), most=1),
        judged("MB for the whole process", peak_megabytes(), most=200),
    ]
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
