"""Karma's forecast of 4 against 6: its processor time and memory. It needs no display."""

import sys

from forecast import FIGHTS, judged, peak_megabytes, timed

from huun.core.i18n import Translator
from huun.games.karma.encounter.start import sprung
from huun.games.karma.encounter_kind import ENCOUNTER
from huun.games.karma.forecast.vectorised.outcome import forecast


def main():
    bridge, _, dock = ENCOUNTER.examples(Translator("en"))
    bridge, dock = bridge.put(("fighters", 5, "count"), 4), dock.put(("fighters", 4, "count"), 3)
    times = [
        timed(f"10,000 fights: {each.name}", lambda each=each: forecast(sprung(each), each.forecast, FIGHTS))
        for each in (bridge, dock)
    ]
    results = [
        judged("Seconds for the slower", max(times), most=1),
        judged("MB for the whole process", peak_megabytes(), most=200),
    ]
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
