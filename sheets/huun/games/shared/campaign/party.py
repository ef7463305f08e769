"""A campaign's party as it is played: each under the campaign's house rules, and with an id of their own."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, Generic, TypeVar, cast
from uuid import NAMESPACE_OID, uuid5

from huun.core.caches import Same, document_cache
from huun.core.errors import HuunError
from huun.core.faces import first_id
from huun.core.i18n import msg
from huun.core.model import MAX_LINE, CharacterDocument, Model
from huun.games.kind import V
from huun.games.shared.campaign.model import MAX_PARTY, Campaign, K

C = TypeVar("C", bound=CharacterDocument)


class Party(Generic[C, V]):
    """One for each game. `adopt` puts a character under house rules."""

    def __init__(self, derive: Callable[[C], V], adopt: Callable[[C, Any], C]) -> None:
        def member(stored: Same[C], rules: Model, identity: str) -> C:
            one = stored.value if stored.value.rules == rules else adopt(stored.value, rules)
            one = one if one.id == identity else one.changed(id=identity)
            return stored.value if one == stored.value else one

        def view(one: Same[C]) -> V:
            return derive(one.value)

        # An edit leaves most heroes alone, and those are not derived again.
        self._member = document_cache(4 * MAX_PARTY)(member)
        self._view = document_cache(4 * MAX_PARTY)(view)

    def members(self, campaign: Campaign) -> tuple[C, ...]:
        """One typed in with no id, or with another's, gets a steady one. The next change to the party stores it."""
        found: dict[str, C] = {}
        for index, stored in enumerate(cast("tuple[C, ...]", campaign.party)):
            identity = stored.id
            while not identity.strip() or identity in found:
                identity = uuid5(NAMESPACE_OID, f"{index} {stored.name} {identity}").hex
            found[identity] = self._member(Same(stored), campaign.house_rules, identity)
        return tuple(found.values())

    def views(self, campaign: Campaign) -> tuple[V, ...]:
        return tuple(self._view(Same(one)) for one in self.members(campaign))

    def find(self, campaign: Campaign, identity: str) -> C | None:
        return next((one for one in self.members(campaign) if one.id == identity), None)

    def changed(self, campaign: K, identities: Iterable[str], change: Callable[[C], C]) -> K:
        chosen, before = set(identities), self.members(campaign)
        after = tuple(change(one).changed(id=one.id) if one.id in chosen else one for one in before)
        kept = tuple(old if new == old else new for old, new in zip(before, after, strict=True))
        return campaign if kept == before else campaign.changed(party=kept)

    def edited(self, campaign: K, identity: str, after: C) -> K:
        """From the hero's own sheet. House rules that are changed there hold for everybody."""
        if (before := self.find(campaign, identity)) and before.rules != after.rules:
            campaign = campaign.changed(house_rules=after.rules)
        return self.changed(campaign, [identity], lambda _: after)

    def joined(self, campaign: K, newcomers: Iterable[C], new_id: Callable[[], str]) -> K:
        """Whoever has no id, or that of a member, gets a new one."""
        party = {one.id: one for one in self.members(campaign)}
        for one in newcomers:
            identity = first_id(one, new_id()) if not one.id.strip() or one.id in party else one.id
            party[identity] = self._member(Same(one), campaign.house_rules, identity)
        if len(party) > MAX_PARTY:
            raise HuunError(msg("A party holds at most {n} heroes.", n=MAX_PARTY))
        return campaign.changed(party=tuple(party.values()))

    def without(self, campaign: K, identity: str) -> K:
        return campaign.changed(party=[one for one in self.members(campaign) if one.id != identity])

    def among(self, campaign: Campaign, identities: Collection[str]) -> list[C]:
        return [one for one in self.members(campaign) if one.id in identities]

    def named(self, campaign: Campaign, identities: Collection[str]) -> str:
        """For the journal, where nothing stands for the whole party."""
        some = self.among(campaign, identities)
        names = ", ".join(one.name.strip() or "?" for one in some)
        return "" if len(some) == len(campaign.party) else names[:MAX_LINE]
