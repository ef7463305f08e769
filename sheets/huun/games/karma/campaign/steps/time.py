"""Rest, the end of a scene, and mending."""

from collections.abc import Collection, Iterator
from functools import partial

from huun.games.karma.campaign.party import PARTY, health_left, living
from huun.games.karma.edits.character import rest
from huun.games.karma.model.campaign import Campaign
from huun.games.karma.model.character import Character
from huun.games.karma.rules.profile import profile_of
from huun.games.karma.tables import HOURS_IN_DAY
from huun.games.shared.campaign.journal import recorded
from huun.games.shared.campaign.model import Entry, Fact

# So many pass after each scene. It is ours, and only Fast regeneration makes use of it.
HOURS_AFTER_A_SCENE = 1


def _recovery(then: Character, now: Character) -> Iterator[Fact]:
    if then.damage != now.damage:
        yield Fact(what="health", who=now.name, of=health_left(then), n=health_left(now))
    if then.energy_spent != now.energy_spent:
        most = profile_of(now).energy
        yield Fact(what="energy", who=now.name, of=most - then.energy_spent, n=most - now.energy_spent)


def _rested(campaign: Campaign, who: Collection[str], hours: int, what: str) -> tuple[Campaign, Entry]:
    """The dead do not mend."""
    after = PARTY.changed(campaign, set(who) & set(living(campaign)), partial(rest, hours=hours))
    pairs = zip(PARTY.members(campaign), PARTY.members(after), strict=True)
    details = [fact for pair in pairs for fact in _recovery(*pair)]
    return after, Entry(what=what, who=PARTY.named(campaign, who), n=hours // HOURS_IN_DAY, details=details)


def pass_days(campaign: Campaign, who: Collection[str], days: int) -> Campaign:
    return recorded(*_rested(campaign, who, days * HOURS_IN_DAY, "days"))


def end_scene(campaign: Campaign, who: Collection[str], *, quietly: bool = False) -> Campaign:
    """If `quietly`, the journal tells of it only when somebody has mended."""
    after, entry = _rested(campaign, who, HOURS_AFTER_A_SCENE, "scene_ended")
    return after if quietly and not entry.details else recorded(after, entry)


def mend(campaign: Campaign, who: Collection[str]) -> Campaign:
    def mended(hero: Character) -> Character:
        return hero.changed(gear=[gear.changed(wear=0) for gear in hero.gear])

    return recorded(PARTY.changed(campaign, who, mended), Entry(what="mended", who=PARTY.named(campaign, who)))
