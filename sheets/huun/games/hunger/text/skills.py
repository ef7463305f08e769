"""What a skill is for, and what its next rank costs."""

from huun.core.i18n import Words, msg, msg_n
from huun.games.hunger.rules.ratings import RatedSkill
from huun.games.hunger.tables import RANK_COSTS


def next_price(rank: int) -> int | None:
    return RANK_COSTS[rank + 1] - RANK_COSTS[rank] if rank + 1 < len(RANK_COSTS) else None


def price_words(rated: RatedSkill) -> Words:
    if (price := next_price(rated.rank)) is None:
        return msg("+{rank} is the highest rank.", rank=rated.rank)
    return msg_n("Rank +{rank} costs {n} point.", "Rank +{rank} costs {n} points.", price, rank=rated.rank + 1)


def purpose_words(rated: RatedSkill) -> Words:
    return rated.skill.text or msg("A skill of your own: agree with the GM what it covers.")
