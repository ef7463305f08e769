"""What every fight leaves in the campaign, besides its marks on the heroes."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping

from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.fights.model import K
from huun.games.shared.campaign.journal import recorded
from huun.games.shared.campaign.model import Entry, Fact
from huun.games.shared.encounter.model import Fight
from huun.games.shared.encounter.names import is_unseen


def others_fought(fight: Fight, losses: Mapping[int, str], party: Collection[int]) -> Iterator[Fact]:
    """Those whom the players never saw are the GM's secret."""
    groups = Counter(
        (state.side, fight.sheets[state.sheet].name, losses.get(who, ""), is_unseen(state, fight.round))
        for who, state in enumerate(fight.combatants)
        if who not in party and state.gone != "removed"
    )
    for (side, name, loss, unseen), count in groups.items():
        yield Fact(what="fought", key=side, who=name, n=count, result=loss, secret=unseen)


def written_down(
    campaign: K, place: Place, fight: Fight, winner: str | None, captives: Iterable[str], facts: Iterable[Fact]
) -> K:
    fight = fight.changed(combatants=[state.changed(written_back=True) for state in fight.combatants])
    taken, name = list(dict.fromkeys((*campaign.captives, *captives))), campaign.at(place.path).name
    entry = Entry(what="fight", text=name, n=fight.round, result=winner or "", details=tuple(facts))
    return recorded(campaign.put((*place.path, "encounter", "fight"), fight).changed(captives=taken), entry)
