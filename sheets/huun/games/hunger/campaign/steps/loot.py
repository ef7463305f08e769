"""Sharing out gear."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.hero import Gear, Hero
from huun.games.hunger.rules.carrying import carried, free_slot, occupants
from huun.games.hunger.rules.rulebook import rulebook
from huun.games.hunger.tables import DEAD, DYING
from huun.games.shared.campaign.journal import recorded
from huun.games.shared.campaign.model import Entry, Fact


class Share(NamedTuple):
    gear: Gear
    # A hero's id.
    taker: str


def _given(hero: Hero, gear: Gear) -> Hero:
    """It is stowed if there is no room for it, or if it is armour and would weigh its taker down unasked."""
    item = rulebook(hero.house_rules).items.get(gear.item)
    if item and not item.burden:
        placed = hero.append(("gear",), gear.changed(slot=(slot := free_slot(item, carried(hero)))))
        if len(occupants(slot, carried(placed))) <= 1:
            return placed
    return hero.append(("gear",), gear.changed(slot="stowed"))


def dealt(campaign: Campaign, who: Collection[str], loot: Iterable[Gear], so_far: Iterable[Share] = ()) -> list[Share]:
    """Each piece to one who has had least, and of those to one who lacks its like. The dying come last."""
    heroes = [hero for hero in PARTY.among(campaign, who) if hero.wounds < DEAD]
    heroes = [hero for hero in heroes if hero.wounds < DYING] or heroes
    shares = list(so_far)
    for gear in loot if heroes else ():
        had = Counter(share.taker for share in shares)
        claims = {hero.id: (had[hero.id], sum(own.item == gear.item for own in hero.gear)) for hero in heroes}
        shares.append(Share(gear, min(claims, key=claims.__getitem__)))
    return shares


def handed_out(campaign: Campaign, shares: Iterable[Share]) -> tuple[Campaign, list[Fact]]:
    """For a step that makes its own entry in the journal."""
    facts = []
    for gear, taker in shares:
        if hero := PARTY.find(campaign, taker):
            campaign = PARTY.changed(campaign, [taker], partial(_given, gear=gear))
            facts.append(Fact(what="took", who=hero.name, key=gear.item, text=gear.name))
    return campaign, facts


def share_loot(campaign: Campaign, shares: Sequence[Share]) -> Campaign:
    after, facts = handed_out(campaign, shares)
    return recorded(after, Entry(what="loot", details=facts)) if facts else campaign
