"""What drives the risk, in words."""

from collections.abc import Mapping
from textwrap import shorten
from typing import NamedTuple

from huun.core.i18n import Words, joined, msg
from huun.games.shared.charts import share_words
from huun.games.shared.encounter.model import Encounter
from huun.games.shared.encounter.names import numbered
from huun.games.shared.forecast.result import Chances
from huun.games.shared.forecast.why import Change, Reasons

CARELESS, CUNNING = msg("careless foes"), msg("cunning foes")
NO_DRIVER = msg("No single change that was tried moves the risk.")
# By `Reasons.of_defeat`.
MEASURES = {False: msg("the chance of a death after one change"), True: msg("the chance of a defeat after one change")}
_LONGEST_NAME = 40
_CHANGES = {
    "ambush": msg("without the ambush"),
    "poison": msg("without the foes’ poison"),
    "healed": msg("with the heroes healed"),
}


def listed(named: list[tuple[Words, float]]) -> Words:
    return joined((msg("{change} {share}", change=words, share=share_words(share)) for words, share in named), "; ")


class WhyWords(NamedTuple):
    """A game's own changes, and what its careless and cunning foes do."""

    changes: Mapping[str, Words]
    manners: Words

    def change(self, change: Change, encounter: Encounter) -> Words:
        if change.what == "wave":
            return msg("without the wave of round {n}", n=change.n)
        if words := self.changes.get(change.what) or _CHANGES.get(change.what):
            return words
        row = encounter.fighters[change.n]
        name = numbered(shorten(row.sheet.name, _LONGEST_NAME, placeholder="…"), 0)
        if change.what == "fewer":
            return msg("one {name} fewer", name=name)
        if row.count > 1:
            return msg("without {n} × {name}", name=name, n=row.count)
        return msg("without {name}", name=name)

    def drivers(self, reasons: Reasons, found: Chances, encounter: Encounter) -> list[tuple[Words, float]]:
        return [(self.change(change, encounter), share) for change, share in reasons.drivers(found)]

    def sentences(self, reasons: Reasons, found: Chances, encounter: Encounter) -> list[Words]:
        named, (least, most) = self.drivers(reasons, found, encounter), map(share_words, reasons.span(found))
        if reasons.of_defeat:
            shifted = msg("The heroes lose: {changes}.", changes=listed(named))
        else:
            shifted = msg("A hero dies: {changes}.", changes=listed(named))
        return [
            *([shifted] if named else [NO_DRIVER] if reasons.reruns else []),
            msg("The risk is {least} against careless foes and {most} against cunning ones.", least=least, most=most),
        ]
