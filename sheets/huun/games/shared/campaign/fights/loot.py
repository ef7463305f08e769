"""Sharing out gear. A piece has an `item` and a `name`, and a hero has `gear`."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from huun.core.i18n import Words
from huun.games.shared.campaign.journal import recorded
from huun.games.shared.campaign.model import Campaign, Entry, Fact, K
from huun.games.shared.campaign.party import Party


class Share(NamedTuple):
    gear: Any
    # A hero's id.
    taker: str


class Piece(NamedTuple):
    picture: str
    name: Words
    # What it is called while it has no name of its own.
    sort: Words
    numbers: Words


class Loot(Struct, frozen=True):
    """One for each game."""

    party: Party[Any, Any]
    # A hero with one more piece.
    given: Callable[[Any, Any], Any]
    # Those of these heroes who are dealt anything.
    able: Callable[[Sequence[Any]], Sequence[Any]]
    # These two are given the house rules.
    piece: Callable[[Any, Any], Piece]
    catalogue: Callable[[Any], Sequence[Any]]

    def dealt(
        self, campaign: Campaign, who: Collection[str], loot: Iterable[Any], so_far: Iterable[Share] = ()
    ) -> list[Share]:
        """Each piece to one who has had least, and of those to one who lacks its like."""
        heroes, shares = self.able(self.party.among(campaign, who)), list(so_far)
        for gear in loot if heroes else ():
            had = Counter(share.taker for share in shares)
            claims = {hero.id: (had[hero.id], sum(own.item == gear.item for own in hero.gear)) for hero in heroes}
            shares.append(Share(gear, min(claims, key=claims.__getitem__)))
        return shares

    def handed_out(self, campaign: K, shares: Iterable[Share]) -> tuple[K, list[Fact]]:
        """For a step that makes its own entry in the journal."""
        facts = []
        for gear, taker in shares:
            if hero := self.party.find(campaign, taker):
                campaign = self.party.edited(campaign, taker, self.given(hero, gear))
                facts.append(Fact(what="took", who=hero.name, key=gear.item, text=gear.name))
        return campaign, facts

    def share(self, campaign: K, shares: Sequence[Share]) -> K:
        after, facts = self.handed_out(campaign, shares)
        return recorded(after, Entry(what="loot", details=facts)) if facts else campaign
