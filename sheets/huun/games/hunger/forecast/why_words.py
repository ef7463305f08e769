"""What drives the risk, in words."""

from textwrap import shorten

from huun.core.i18n import Words, joined, msg
from huun.games.hunger.forecast.result import Forecast
from huun.games.hunger.forecast.why import Change, Reasons
from huun.games.hunger.model.encounter import Encounter
from huun.games.shared.charts import share_words
from huun.games.shared.encounter.names import numbered

CARELESS, CUNNING = msg("careless foes"), msg("cunning foes")
MANNERS = msg(
    "The careless strike anyone’s torso. The cunning pick on the wounded, go for gaps or necks, and react well."
)
NO_DRIVER = msg("No single change that was tried moves the risk.")
_LONGEST_NAME = 40
_CHANGES = {
    "ambush": msg("without the ambush"),
    "sorcery": msg("without the foes’ sorcery"),
    "poison": msg("without the foes’ poison"),
    "healed": msg("with the heroes healed"),
    "helmets": msg("with helmets"),
    "armour": msg("with every hero in armour"),
}


def change_words(change: Change, encounter: Encounter) -> Words:
    if change.what == "wave":
        return msg("without the wave of round {n}", n=change.n)
    if change.what in _CHANGES:
        return _CHANGES[change.what]
    row = encounter.fighters[change.n]
    name = numbered(shorten(row.sheet.name, _LONGEST_NAME, placeholder="…"), 0)
    if change.what == "fewer":
        return msg("one {name} fewer", name=name)
    if row.count > 1:
        return msg("without {n} × {name}", name=name, n=row.count)
    return msg("without {name}", name=name)


def drivers(reasons: Reasons, found: Forecast, encounter: Encounter) -> list[tuple[Words, float]]:
    return [(change_words(change, encounter), share) for change, share in reasons.drivers(found)]


def listed(named: list[tuple[Words, float]]) -> Words:
    return joined((msg("{change} {share}", change=words, share=share_words(share)) for words, share in named), "; ")


def rerun_words(reasons: Reasons) -> Words:
    return msg("Each is a re-run with the same seed. Fights: {n}.", n=reasons.fights)


def sentences(reasons: Reasons, found: Forecast, encounter: Encounter) -> list[Words]:
    named, (least, most) = drivers(reasons, found, encounter), map(share_words, reasons.span(found))
    return [
        *([msg("A hero dies: {changes}.", changes=listed(named))] if named else [NO_DRIVER] if reasons.reruns else []),
        msg("The risk is {least} against careless foes and {most} against cunning ones.", least=least, most=most),
    ]
