"""Everything derived from a campaign, in any game. Each part waits until it is asked for."""

from collections.abc import Iterator
from functools import cached_property
from typing import Generic

from huun.core.errors import Notice
from huun.core.i18n import joined
from huun.core.unknown import unknown_keys
from huun.games.kind import V
from huun.games.shared.campaign.model import K
from huun.games.shared.campaign.party import C, Party


class CampaignView(Generic[K, C, V]):
    def __init__(self, party: Party[C, V], campaign: K) -> None:
        self.party, self.campaign = party, campaign

    @cached_property
    def members(self) -> tuple[C, ...]:
        return self.party.members(self.campaign)

    @cached_property
    def sheets(self) -> tuple[V, ...]:
        return self.party.views(self.campaign)

    def scene_notices(self) -> Iterator[Notice]:
        """A game's own."""
        yield from ()

    @cached_property
    def notices(self) -> tuple[Notice, ...]:
        # The campaign names unknown keys with their whole path.
        of_heroes = (
            Notice(notice.code, joined((one.title, notice.words), ": "), f"party.{one.id}")
            for one, sheet in zip(self.members, self.sheets, strict=True)
            for notice in sheet.notices
            if notice.code != "unknown_key"
        )
        return (*unknown_keys(self.campaign), *of_heroes, *self.scene_notices())
