"""A scene's fight, written into the party and the journal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from huun.games.karma.campaign.party import PARTY, health_left
from huun.games.karma.campaign.steps.rewards import LOOT
from huun.games.karma.combat import clock
from huun.games.karma.encounter.aftermath import Outcome, fate_of, outcome, written_back
from huun.games.karma.model.campaign import Campaign
from huun.games.karma.model.character import Character, Gear
from huun.games.karma.model.encounter import Encounter, Fight, Plan
from huun.games.karma.rules.carrying import carried
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.fights.aftermath import others_fought, written_down
from huun.games.shared.campaign.fights.loot import Share
from huun.games.shared.campaign.model import Fact

_LOSSES = {"down": "down", "left": "down", "dead": "dead", "taken": "taken"}


def _fought(campaign: Campaign, place: Place) -> tuple[Fight, Plan]:
    encounter: Encounter = campaign.at(place.path).encounter or Encounter()
    return encounter.fight or Fight(), encounter.forecast


def party_outcomes(campaign: Campaign, place: Place) -> list[tuple[Character, Outcome]]:
    """Those of the party who were in the scene's fight, each as they are now."""
    (fight, plan), members = _fought(campaign, place), {hero.id: hero for hero in PARTY.members(campaign)}
    return [
        (hero, outcome(fight, plan, who))
        for who, state in enumerate(fight.combatants)
        if (hero := members.pop(fight.sheets[state.sheet].id, None))
    ]


def _losses(fight: Fight, plan: Plan) -> dict[int, str]:
    each = (s.gone or _LOSSES.get(fate_of(fight, plan, who)) for who, s in enumerate(fight.combatants))
    return {who: loss for who, loss in enumerate(each) if loss}


def spoils(campaign: Campaign, place: Place) -> Counter[Gear]:
    """What the fallen foes had, and is still whole, if the heroes hold the field. Armour that never wears is a hide."""
    (fight, plan), party = _fought(campaign, place), {found.who for _, found in party_outcomes(campaign, place)}
    fallen = (
        written_back(fight.sheets[state.sheet], outcome(fight, plan, who))
        for who in (_losses(fight, plan) if clock.winner(fight) == "heroes" else ())
        if (state := fight.combatants[who]).side == "foes" and not state.gone and who not in party
    )
    return Counter(
        thing.gear.changed(stowed=False, off_hand=False)
        for sheet in fallen
        for thing in carried(sheet)
        if not (thing.gear.natural or thing.broken or (thing.item.id == "own_armour" and not thing.item.durability))
    )


def _of_hero(then: Character, now: Character, found: Outcome) -> Iterator[Fact]:
    fact = partial(Fact, who=then.name)
    if found.damage or found.fate in _LOSSES:
        yield fact(what="health", of=health_left(then), n=health_left(now), result=found.fate)
    for before, after in zip(carried(then), carried(now), strict=True):
        if after.broken and not before.broken:
            yield fact(what="broke", key=after.gear.item, text=after.gear.name)
    yield from (fact(what="progress", key=skill.listed.id, text=skill.learned.name) for skill in found.progress)


def write_aftermath(campaign: Campaign, place: Place, loot: Sequence[Share] = ()) -> Campaign:
    """Once for each fight. Its harm is added to whatever has happened to a hero since it began."""
    (fight, plan), heroes, facts = _fought(campaign, place), party_outcomes(campaign, place), list[Fact]()
    if campaign.at(place.path).is_written or not fight.combatants:
        return campaign
    for hero, found in heroes:
        campaign = PARTY.edited(campaign, hero.id, now := written_back(hero, found))
        facts += _of_hero(hero, now, found)
    facts += others_fought(fight, _losses(fight, plan), {found.who for _, found in heroes})
    campaign, taken = LOOT.handed_out(campaign, loot)
    captives = [hero.id for hero, found in heroes if found.fate == "taken"]
    winner = clock.winner(fight) or ("neither" if clock.is_over(fight) else "")
    return written_down(campaign, place, fight, winner, captives, (*facts, *taken))
