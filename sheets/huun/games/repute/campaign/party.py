"""The party, and what is done to all of it."""

from collections.abc import Collection

from huun.core.i18n import Words, joined, msg, msg_in
from huun.games.repute.campaign.model import Campaign
from huun.games.repute.model import Character, HouseRules
from huun.games.repute.rules import harm
from huun.games.repute.rules.view import derive
from huun.games.repute.tables import TRACKS
from huun.games.shared.campaign.journal import recorded
from huun.games.shared.campaign.model import Entry, Fact
from huun.games.shared.campaign.party import Party


def _adopt(character: Character, rules: HouseRules) -> Character:
    return character.changed(house_rules=rules)


PARTY = Party(derive, _adopt)


def in_the_game(campaign: Campaign) -> list[str]:
    return [one.id for one in PARTY.members(campaign) if not harm.is_out(one)]


def member(campaign: Campaign, identity: str) -> Character:
    return PARTY.among(campaign, [identity])[0]


def standing_words(campaign: Campaign) -> Words:
    party = PARTY.members(campaign)
    out = sum(map(harm.is_out, party))
    whole = sum(not (one.health or one.reputation) for one in party)
    counts = (
        (msg_in("how many heroes", "unscathed"), whole),
        (msg_in("how many heroes", "with losses"), len(party) - whole - out),
        (msg_in("how many heroes", "out of the game"), out),
    )
    season = msg("Season {n}", n=max(one.season for one in party)) if party else ""
    return joined((season, *(joined((words, str(n)), ":\xa0") for words, n in counts if n)), " · ")


def end_season(campaign: Campaign, who: Collection[str]) -> Campaign:
    after = PARTY.changed(campaign, who, harm.end_season)
    treatable = [Fact(what="treatable", who=one.name) for one in PARTY.among(campaign, who) if harm.doctor_barred(one)]
    return recorded(after, Entry(what="season", who=PARTY.named(campaign, who), details=treatable))


def track_facts(before: Character, after: Character) -> list[Fact]:
    """Each condition that was marked or lifted, with the points that its track then had."""
    facts = []
    for track in TRACKS:
        old, new, left = before.at((track,)), after.at((track,)), harm.points_left(before, track)
        for what, step, keys, others in (("lifted", 1, old[::-1], new), ("marked", -1, new, old)):
            for key in (key for key in keys if key not in others):
                left += step
                facts.append(Fact(what=what, who=after.name, key=key, result=track, n=left))
    return facts


def with_marks(campaign: Campaign, after: Character) -> Campaign:
    """One of the party after harm or recovery outside a scene's dangers."""
    facts = track_facts(member(campaign, after.id), after)
    campaign = PARTY.changed(campaign, [after.id], lambda _: after)
    for fact in facts:
        campaign = recorded(campaign, Entry.model_validate(fact.model_dump()))
    return campaign
