"""A scene's fight, written into the party and the journal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from huun.games.hunger.campaign.steps.loot import LOOT
from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.combat import clock
from huun.games.hunger.edits import healing
from huun.games.hunger.encounter.aftermath import Review
from huun.games.hunger.encounter.hero_links import HeroLink
from huun.games.hunger.encounter.losses import losses
from huun.games.hunger.model.campaign import Campaign, Scene
from huun.games.hunger.model.encounter import Encounter, Fight
from huun.games.hunger.model.hero import Gear, Hero
from huun.games.hunger.model.tactics import Plan
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.fights.aftermath import others_fought, written_down
from huun.games.shared.campaign.fights.loot import Share
from huun.games.shared.campaign.model import Fact


def _fought(campaign: Campaign, place: Place) -> tuple[Fight, Plan]:
    encounter: Encounter = campaign.at(place.path).encounter or Encounter()
    return encounter.fight or Fight(), encounter.forecast


def party_links(campaign: Campaign, place: Place) -> list[HeroLink]:
    """Those of the party who were in the scene's fight, each as they are now."""
    fight, plan = _fought(campaign, place)
    members, lost = {hero.id: hero for hero in PARTY.members(campaign)}, losses(fight, plan)
    return [
        HeroLink(Review(fight, who, lost.get(who)), hero=hero)
        for who, state in enumerate(fight.combatants)
        if (hero := members.pop(fight.sheets[state.sheet].id, None))
    ]


def spoils(campaign: Campaign, place: Place) -> Counter[Gear]:
    """What the fallen and the taken of the other side had, and is still whole, if the heroes hold the field."""
    fight, plan = _fought(campaign, place)
    members = {hero.id for hero in PARTY.members(campaign)}
    fallen = (
        Review(fight, who)
        for who, loss in (losses(fight, plan) if clock.winner(fight) == "heroes" else {}).items()
        if loss != "fled" and fight.combatants[who].side == "foes"
    )
    return Counter(
        fate.after.changed(slot="")
        for review in fallen
        for fate in review.gear
        if review.sheet.id not in members and not 0 < fate.thing.item.durability <= fate.after.wear
    )


def _after(hero: Hero, review: Review, *, tended: bool) -> Hero:
    """What has happened to the hero since the fight began stays, and the fight's harm is added to it."""
    fight, who = review.counted_from(hero) if review.drift(hero) else review.fight, review.who
    if tended:
        path = ("combatants", who, "body", "gear")
        fight = fight.put(path, [piece.changed(aside=False) for piece in fight.at(path)])
    hero = Review(fight, who, review.loss).written_into(hero)
    return healing.tend_if_needed(hero) if tended else hero


def _of_hero(review: Review, then: Hero, now: Hero) -> Iterator[Fact]:
    fact = partial(Fact, who=then.name)
    if then.wounds != now.wounds or review.loss:
        loss = "" if review.loss == "dying" and now.care.stabilised else review.loss or ""
        yield fact(what="wounds", of=then.wounds, n=now.wounds, result=loss)
    yield from (fact(what="limb_lost", key=limb) for limb in now.lost_limbs if limb not in then.lost_limbs)
    for fate in review.gear:
        if fate.before.wear < fate.thing.item.durability <= fate.after.wear:
            yield fact(what="broke", key=fate.after.item, text=fate.after.name)
    yield from (fact(what="doses_used", key=dose.potion, n=count) for dose, count in review.doses_used.items())


def write_aftermath(campaign: Campaign, place: Place, loot: Sequence[Share] = (), *, tended: bool = True) -> Campaign:
    """Once for each fight. Winners who are `tended` get first aid and pick up what they threw, which is ours."""
    scene: Scene = campaign.at(place.path)
    links, (fight, plan) = party_links(campaign, place), _fought(campaign, place)
    if scene.is_written or not fight.combatants:
        return campaign
    winner, reviews = clock.winner(fight), {link.review.sheet.id: link.review for link in links}

    def written(hero: Hero) -> Hero:
        review = reviews[hero.id]
        return _after(hero, review, tended=tended and winner == review.state.side and review.loss != "taken")

    after = PARTY.changed(campaign, reviews, written)
    pairs = zip(PARTY.among(campaign, reviews), PARTY.among(after, reviews), strict=True)
    facts = [fact for then, now in pairs for fact in _of_hero(reviews[then.id], then, now)]
    facts += others_fought(fight, losses(fight, plan), {review.who for review in reviews.values()})
    after, taken = LOOT.handed_out(after, loot)
    for hero in PARTY.among(after, reviews):
        if hero.care.stabilised:
            fight = fight.put(("combatants", reviews[hero.id].who, "stabilised"), True)
    captives = [key for key, review in reviews.items() if review.loss == "taken"]
    return written_down(after, place, fight, winner, captives, (*facts, *taken))
