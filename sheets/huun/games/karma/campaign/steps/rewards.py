"""Karma, gold and loot."""

from collections.abc import Collection

from huun.core.i18n import joined
from huun.games.karma.campaign.party import PARTY, SCENES
from huun.games.karma.model.campaign import Campaign
from huun.games.karma.model.character import Award, Character, Gear
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.rules.carrying import carried
from huun.games.karma.tables import ARMOURS, SHIELDS, WEAPONS
from huun.games.karma.text.wording import item_numbers
from huun.games.shared.campaign.fights.loot import Loot, Piece
from huun.games.shared.campaign.journal import recorded
from huun.games.shared.campaign.model import Entry


def award(campaign: Campaign, who: Collection[str], karma: int = 0, gold: int = 0, note: str = "") -> Campaign:
    """So much to each. The note goes into each one's ledger."""

    def awarded(hero: Character) -> Character:
        hero = hero.append(("awards",), Award(amount=karma, note=note)) if karma else hero
        return hero.changed(gold=hero.gold + gold)

    if not ((karma or gold) and PARTY.among(campaign, who)):
        return campaign
    entry = Entry(what="award", who=PARTY.named(campaign, who), n=karma, of=gold, text=note)
    return recorded(PARTY.changed(campaign, who, awarded), entry)


def _piece(gear: Gear, _rules: HouseRules) -> Piece:
    thing = carried(Character(gear=(gear,)))[0]
    name = joined((thing.name, thing.wear_figure), " ")
    return Piece(f"karma/{thing.item.icon}", name, thing.item.name, item_numbers(thing.item))


_CATALOGUE = [Gear(item=key) for key in ("other", *WEAPONS, *ARMOURS, *SHIELDS) if key != "unarmed"]
# Loot is stowed, so that nobody is put into armour unasked.
LOOT = Loot(
    party=PARTY,
    given=lambda hero, gear: hero.append(("gear",), gear.changed(stowed=True, off_hand=False)),
    able=lambda heroes: list(filter(SCENES.is_alive, heroes)),
    piece=_piece,
    catalogue=lambda _: _CATALOGUE,
)
