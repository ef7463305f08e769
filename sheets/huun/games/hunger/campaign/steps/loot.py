"""Sharing out gear."""

from collections.abc import Sequence

from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.model.hero import Gear, Hero
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.rules.carrying import carried, free_slot, occupants
from huun.games.hunger.rules.rulebook import rulebook
from huun.games.hunger.tables import DEAD, DYING
from huun.games.hunger.text.wording import item_numbers
from huun.games.shared.campaign.fights.loot import Loot, Piece


def _given(hero: Hero, gear: Gear) -> Hero:
    """It is stowed if there is no room for it, or if it is armour and would weigh its taker down unasked."""
    item = rulebook(hero.house_rules).items.get(gear.item)
    if item and not item.burden:
        placed = hero.append(("gear",), gear.changed(slot=(slot := free_slot(item, carried(hero)))))
        if len(occupants(slot, carried(placed))) <= 1:
            return placed
    return hero.append(("gear",), gear.changed(slot="stowed"))


def _able(heroes: Sequence[Hero]) -> list[Hero]:
    """The dying come last."""
    return [hero for hero in heroes if hero.wounds < DYING] or [hero for hero in heroes if hero.wounds < DEAD]


def _piece(gear: Gear, rules: HouseRules) -> Piece:
    thing = carried(Hero(gear=(gear,), house_rules=rules))[0]
    return Piece(thing.picture, thing.name, thing.item.short, item_numbers(thing.item))


LOOT = Loot(PARTY, _given, _able, _piece, lambda rules: [Gear(item=key) for key in rulebook(rules).items])
