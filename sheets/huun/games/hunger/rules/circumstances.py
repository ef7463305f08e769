"""What the scene adds to a roll. A hero's own checks and the GM's fights take their terms from here."""

from functools import lru_cache

from huun.core.i18n import Words, msg
from huun.core.numbers import Term
from huun.core.rule_tables import Entry
from huun.games.hunger.rules.units import metres
from huun.games.hunger.tables import CONTRASTS, HIDINGS, MODIFIERS, RANGES, STANCES, ZONES, RangeBand

MOST_COMBINED = 4
MOST_STEPS_CLOSED = 3


# The side panel asks for all of these after every edit.
@lru_cache(maxsize=256)
def single(key: str, times: int = 1) -> Term:
    entry = MODIFIERS[key]
    return Term(entry.name, entry.value * times, entry.source)


@lru_cache(maxsize=256)
def chosen(title: Words, entry: Entry) -> Term:
    return Term(msg("{what}: {choice}", what=title, choice=entry.name), entry.value, entry.source)


def combined_term(actions: int) -> Term:
    return single("combined", min(actions, MOST_COMBINED) - 1)


def range_band(distance: int, effective: int) -> RangeBand:
    return next(
        band
        for band in RANGES.values()
        if band.quarters is None or 4 * distance < band.quarters * effective + band.inclusive
    )


def range_term(distance: int, effective: int) -> Term:
    band = range_band(distance, effective)
    return Term(msg("{what}: {choice}", what=msg("Distance"), choice=metres(distance)), band.value, band.source)


def called_term(zone: Words, *, ranged: bool) -> Term:
    entry = MODIFIERS["called_ranged" if ranged else "called_melee"]
    return Term(msg("{what}: {choice}", what=msg("Zone"), choice=zone), entry.value, entry.source)


def zone_term(zone: str, *, ranged: bool) -> Term:
    return Term("", 0) if zone == "torso" else called_term(ZONES[zone].name, ranged=ranged)


def stance_terms(own: str, foe: str) -> tuple[Term, Term]:
    return chosen(msg("Own stance"), STANCES[own]), chosen(msg("Foe’s stance"), STANCES[foe])


def reach_term(length: int, foe_length: int, steps_closed: int, *, defending: bool = False) -> Term:
    """A fight opens at the longer weapon's distance; once it is closed, length only gets in the way."""
    longer = length - foe_length
    if steps_closed:
        return single("reach", -max(0, longer) * min(steps_closed, MOST_STEPS_CLOSED))
    return single("reach", 0 if defending else longer)


def hiding_term(contrast: str) -> Term:
    term = chosen(msg("Contrast"), CONTRASTS[contrast])
    return Term(term.label, -term.value, "reading")


def search_terms(contrast: str, hiding: str) -> tuple[Term, Term]:
    """A successful hiding cancels whatever made the target stand out, but not what helps it."""
    seen = chosen(msg("Contrast"), CONTRASTS[contrast])
    if hiding != "none":
        seen = Term(seen.label, min(0, seen.value), "reading")
    return seen, chosen(msg("Target’s hiding"), HIDINGS[hiding])
