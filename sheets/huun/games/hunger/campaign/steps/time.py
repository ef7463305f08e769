"""Days that pass, the end of a scene, and a stay in a city."""

from collections.abc import Collection
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from huun.games.hunger.campaign.steps.group_check import Attempt
from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.edits import healing
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.odds import Outcome
from huun.games.hunger.tables import DEAD, TREATMENTS
from huun.games.shared.campaign.journal import recorded
from huun.games.shared.campaign.model import Entry, Fact


class Treatment(NamedTuple):
    """A healer's roll. That one roll serves all the wounded is ours."""

    healer: Attempt
    die: int


def chances(healer: Attempt) -> dict[Outcome, Fraction]:
    """Of each result that makes a difference to healing."""
    odds = healer.odds
    return {"failure": 1 - odds.success, "success": odds.success - odds.critical, "critical": odds.critical}


def _treated(hero: Hero, result: str) -> Hero:
    """A worse roll does not undo a better one."""
    better = result in TREATMENTS and TREATMENTS[result].value > TREATMENTS[hero.care.treatment].value
    return hero.put(("care", "treatment"), result) if better and 0 < hero.wounds < DEAD else hero


def rested(hero: Hero, days: int, result: str = "none", *, first_aid: bool = True) -> Hero:
    """`result` is the healer's. Time does not wait for one of a party: without first aid they may die."""
    hero = _treated(healing.tend_if_needed(hero) if first_aid else hero, result)
    while days:
        passage = healing.pass_days(hero, days, come_what_may=True)
        hero, days = passage.hero, days - passage.days
    return hero


def pass_days(
    campaign: Campaign, who: Collection[str], days: int, treatment: Treatment | None = None, *, first_aid: bool = True
) -> Campaign:
    result = treatment.healer.result(treatment.die) if treatment else "none"
    after = PARTY.changed(campaign, who, partial(rested, days=days, result=result, first_aid=first_aid))
    details = [treatment.healer.fact(treatment.die)] if treatment else []
    details += [
        Fact(what="wounds", who=then.name, of=then.wounds, n=now.wounds)
        for then, now in zip(PARTY.among(campaign, who), PARTY.among(after, who), strict=True)
        if 0 < then.wounds < DEAD
    ]
    return recorded(after, Entry(what="days", who=PARTY.named(campaign, who), n=days, details=details))


def end_scene(campaign: Campaign, who: Collection[str]) -> Campaign:
    after = PARTY.changed(campaign, who, healing.end_scene)
    return recorded(after, Entry(what="scene_ended", who=PARTY.named(campaign, who)))


def restock(campaign: Campaign, who: Collection[str]) -> Campaign:
    """One whom the city turns away does not hold up the others."""
    heroes = PARTY.among(campaign, who)
    after = PARTY.changed(campaign, (hero.id for hero in heroes if healing.may_restock(hero)), healing.restock)
    refused = [Fact(what="turned_away", who=hero.name) for hero in heroes if not healing.may_restock(hero)]
    return recorded(after, Entry(what="restocked", who=PARTY.named(campaign, who), details=refused))
