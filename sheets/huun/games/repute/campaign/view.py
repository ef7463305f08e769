"""Everything derived from a campaign."""

from collections.abc import Iterator, Sequence

from huun.core.errors import Notice
from huun.core.i18n import Words, joined, msg
from huun.core.unknown import suggestion
from huun.games.repute.campaign.facing import is_named, named_in, pair_of
from huun.games.repute.campaign.model import Campaign, SceneDanger
from huun.games.repute.campaign.party import PARTY
from huun.games.repute.model import Character
from huun.games.repute.rules.dangers import title_of
from huun.games.repute.rules.luck import stat_key
from huun.games.repute.rules.view import CharacterView
from huun.games.repute.tables import STATS
from huun.games.shared.campaign import view as shared
from huun.games.shared.campaign.evenings import to_play
from huun.games.shared.campaign.scene_edits import notice_place


def _doubts(danger: SceneDanger, party: Sequence[Character]) -> Iterator[tuple[str, Words]]:
    if not all(any(is_named(one, word) for one in party) for word in danger.against):
        yield "unknown_target", msg("It is against somebody who is not of the party.")
    if danger.opposed and not pair_of(danger, party):
        yield "not_a_pair", msg("Only two can face each other. Until it is against two, each rolls as if alone.")
    facing = named_in(danger, party)
    if danger.stat.strip() and facing and not any(stat_key(one, danger.stat) for one in facing):
        words = msg("Nobody who faces it has the stat “{stat}”, so they roll the bare dice.", stat=danger.stat[:40])
        yield "unknown_stat", joined((words, suggestion(danger.stat, STATS)), " ")


class CampaignView(shared.CampaignView[Campaign, Character, CharacterView]):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(PARTY, campaign)

    def scene_notices(self) -> Iterator[Notice]:
        for evening in range(len(self.campaign.evenings) if self.members else 0):
            for place in to_play(self.campaign, evening):
                for danger in self.campaign.at(place.path).dangers:
                    for code, words in _doubts(danger, self.members):
                        yield Notice(code, joined((title_of(danger), words), ": "), notice_place(place))
