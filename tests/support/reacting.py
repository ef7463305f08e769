"""Encounters in which to weigh the default reactions against always and never reacting."""

from pathlib import Path

from huun.games.hunger.encounter.start import open_fight
from huun.games.hunger.forecast.rehearsal import rehearsed
from huun.games.hunger.forecast.vectorised.outcome import forecast
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.tactics import Plan
from huun.storage import files
from support import hero
from support.fights import fight_of, row
from support.forecasts import skilled

SAMPLE = Path(__file__).parents[1] / "samples" / "cenote-ambush.huun"


def _heroes(sheet, count=1):
    return row(sheet, "heroes", count=count)


def _sample(**changes):
    return open_fight(files.load(SAMPLE).changed(**changes))


_SWORD, _SPEAR, _BOW = skilled("macuahuitl", "wooden_shield"), skilled("spear"), skilled("bow", "knife")
# The foe is so slow that dodging every blow is worth giving up the knife's distance.
_WARY = hero("knife", tactics={"morale": "flee", "flees_at": 1})
SLOW_DUEL = Encounter(fighters=[row(_WARY, "heroes"), row(skilled("macuahuitl", "euatl", wounds=3))])
FIGHTS = {
    "a duel with axes": lambda: fight_of(skilled("axe"), skilled("axe"), at=(9, 8)),
    "a duel with spears": lambda: fight_of(hero("spear"), hero("spear"), at=(9, 7)),
    "a duel with shields": lambda: fight_of(_SWORD, _SWORD, at=(8, 9)),
    "sword against spear": lambda: fight_of(_SWORD, _SPEAR),
    "knife against spear": lambda: fight_of(skilled("knife", size="small"), hero("spear")),
    "skill against armour": lambda: fight_of(hero("macuahuitl", "ichcahuipilli"), skilled("axe")),
    "harmless blows": lambda: fight_of(hero("macuahuitl", "ichcahuipilli"), hero("spear")),
    "harmless blows and a chief": lambda: fight_of(
        skilled("macuahuitl", "euatl"), _heroes(skilled("axe", "euatl")), row(hero("axe"), count=3), _SPEAR
    ),
    "one against three": lambda: fight_of(_SWORD, row(hero("axe"), count=3)),
    "three against six": lambda: fight_of(_SWORD, _heroes(_SPEAR), _heroes(_BOW), row(hero("spear"), count=6)),
    "four a side": lambda: fight_of(_SWORD, _heroes(hero("spear", "euatl"), 3), row(skilled("axe", "euatl"), count=4)),
    "slowed by wounds": lambda: fight_of(skilled("macuahuitl", "ichcahuipilli", wounds=3), hero("axe", wounds=3)),
    "a knife against the slow": lambda: open_fight(SLOW_DUEL),
    "archers": lambda: fight_of(_BOW, _heroes(skilled("sling")), row(skilled("atlatl"), count=2), distance=30),
    "closing on archers": lambda: fight_of(_SWORD, row(_BOW, count=2), distance=40),
    "the sample": _sample,
    "the sample, foreseen": lambda: _sample(ambushed=None),
}


def wins(fight, side, react, fights):
    plan = Plan(**{side: {"react": react}})
    found = forecast(rehearsed(fight, plan, fights), plan, fights)
    return found.heroes_win if side == "heroes" else found.foes_win


def shortfall(fight, side, fights):
    """How much more often that side would win by the better of always and never reacting."""
    wisely, *others = (wins(fight, side, react, fights) for react in ("wisely", "always", "never"))
    return max(others) - wisely
