"""How the party stands after its fights: the wounded, the captives and the dead."""

from collections.abc import Callable
from typing import Any

from huun.core.i18n import Words, joined, msg_in
from huun.games.shared.campaign.fights.model import Campaign, K
from huun.games.shared.campaign.fights.scene_fights import AnyFights
from huun.games.shared.campaign.journal import recorded
from huun.games.shared.campaign.model import Entry


def standing_words(fights: AnyFights, wounds: Callable[[Any], int], campaign: Campaign) -> Words:
    living, free = len(fights.living(campaign)), fights.at_large(campaign)
    counts = (
        (msg_in("how many heroes", "unhurt"), sum(not wounds(hero) for hero in free)),
        (msg_in("how many heroes", "wounded"), sum(wounds(hero) > 0 for hero in free)),
        (msg_in("how many heroes", "captive"), living - len(free)),
        (msg_in("how many heroes", "dead"), len(campaign.party) - living),
    )
    return joined((joined((words, str(count)), ":\xa0") for words, count in counts if count), " · ")


def free(fights: AnyFights, campaign: K, identity: str) -> K:
    """A captive is back with the party."""
    after = campaign.changed(captives=[key for key in campaign.captives if key != identity])
    hero = fights.party.find(campaign, identity)
    return recorded(after, Entry(what="freed", who=hero.name)) if hero else after
