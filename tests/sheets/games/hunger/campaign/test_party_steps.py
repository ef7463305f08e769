"""What is done for a whole party at once."""

from fractions import Fraction
from itertools import product

import pytest

from huun.games.hunger.campaign.scene_encounter import SCENES, encounter_of
from huun.games.hunger.campaign.steps import aftermath, loot, rewards, time
from huun.games.hunger.campaign.steps.group_check import group_check, roll_group
from huun.games.hunger.combat import overrides
from huun.games.hunger.model.hero import Gear, Sacrifice
from huun.games.shared.campaign.fights.loot import Share
from huun.games.shared.campaign.fights.standing import free
from support.parties import ALL, ANA, BOL, FORD, fought, small_campaign


def each(campaign, key):
    return [getattr(hero, key) for hero in campaign.party]


def test_an_award_goes_to_the_chosen_and_stops_at_the_limit():
    after = rewards.award(small_campaign(chel={"glory": 998}), ("a", "c"), 2, 3)
    assert (each(after, "awarded_points"), each(after, "glory")) == ([2, 0, 2], [3, 0, 999])
    assert [(entry.who, entry.n, entry.of) for entry in after.journal] == [("Ana, Chel", 2, 3)]


@pytest.mark.parametrize(("die", "wounds"), [(None, [3, 0, 4]), (14, [3, 0, 4]), (13, [2, 0, 3]), (1, [0, 0, 0])])
def test_a_healers_roll_shortens_each_step_for_all(die, wounds):
    campaign = small_campaign(ana={"wounds": 5}, chel={"wounds": 6})
    healer = group_check(campaign, ALL, "healing").best
    assert (healer.hero.name, healer.target.value) == ("Bol", 13)
    assert each(time.pass_days(campaign, ALL, 6, die and time.Treatment(healer, die)), "wounds") == wounds


def test_without_first_aid_all_the_days_still_pass():
    campaign = small_campaign(ana={"wounds": 4, "brews": [{"potion": "snake_oil"}]})
    ana = time.pass_days(campaign, ALL, 5, first_aid=False).party[0]
    assert (ana.wounds, ana.brews[0].age) == (7, 5)


def test_a_city_turns_away_only_the_disgraced():
    worn = {"gear": [{"item": "wicker_shield", "wear": 1}]}
    after = time.restock(small_campaign(ana=worn, bol={**worn, "glory": -1}), ALL)
    assert [hero.gear[0].wear for hero in after.party[:2]] == [0, 1]
    assert [fact.who for fact in after.journal[0].details] == ["Bol"]


def test_a_sacrifice_is_shared_whole_and_the_odd_victim_goes_to_who_has_offered_least():
    campaign = small_campaign(ana={"sacrifices": [{"count": 5}]}, chel={"patronage": {"kukumatz": 1}})
    after = rewards.share_sacrifice(campaign, ALL, Sacrifice(count=8, noble=True))
    shares = [(hero.sacrifices[-1].god, hero.sacrifices[-1].count) for hero in after.party]
    assert shares == [("tepeu", 2), ("tepeu", 3), ("kukumatz", 3)]
    assert [fact.n for fact in after.journal[0].details] == [40, 60, 60]


def test_loot_is_dealt_evenly_among_the_living():
    campaign = small_campaign(ana={"wounds": 7})
    shares = loot.LOOT.dealt(campaign, ALL, [Gear(item="axe"), Gear(item="euatl"), Gear(item="other", name="Jade")])
    assert [share.taker for share in shares] == ["c", "b", "b"]
    assert [(gear.item, gear.slot) for gear in loot.LOOT.share(campaign, shares).party[1].gear][1] == (
        "euatl",
        "stowed",
    )


def test_a_group_checks_odds_are_those_of_every_fall_of_the_dice():
    campaign = small_campaign(ana={"wounds": 2})
    check = group_check(campaign, ALL, "stealth", -3)
    targets = [attempt.target.value for attempt in check.attempts]
    assert targets == [5, 7, 8]
    passes = [sum(map(int.__le__, dice, targets)) for dice in product(range(1, 21), repeat=3)]
    for count in range(5):
        assert check.at_least(count) == Fraction(sum(n >= count for n in passes), 8000)
    entry = roll_group(campaign, check, [5, 20, 1]).journal[0]
    assert (entry.n, entry.of, [fact.result for fact in entry.details]) == (2, 3, ["success", "botch", "critical"])


def test_an_aftermath_reaches_the_party_once():
    def harm(fight):
        fight = fight.put(("combatants", ANA, "body", "gear", 1, "wear"), 1)
        fight = fight.put(("combatants", ANA, "body", "gear", 0, "aside"), True)
        fight = fight.put(("combatants", BOL, "doses_used"), [0])
        return overrides.set_limb(fight, BOL, "right_arm", lost=True)

    campaign = fought(small_campaign(bol={"brews": [{"potion": "snake_oil", "doses": 3}]}), [4, 6, 0, 7, 7, 7], harm)
    assert aftermath.spoils(campaign, FORD) == {Gear(item="axe"): 2}
    after = aftermath.write_aftermath(campaign, FORD, [Share(Gear(item="axe"), "c")])
    ana, bol, chel = after.party
    assert (ana.wounds, ana.care.first_aid, ana.gear[0].slot, ana.gear[1].wear) == (4, True, "", 1)
    assert (bol.wounds, bol.care.stabilised, bol.lost_limbs, bol.brews[0].doses) == (6, True, ("right_arm",), 2)
    assert [gear.item for gear in chel.gear] == ["axe"]
    assert [(entry.what, entry.result) for entry in after.journal] == [("fight", "heroes")]
    assert aftermath.party_links(after, FORD)[BOL].review.loss is None
    assert aftermath.write_aftermath(after, FORD) is after
    assert not aftermath.write_aftermath(campaign, FORD, tended=False).party[1].care.stabilised


def test_wounds_from_elsewhere_since_the_fight_began_stay():
    campaign = fought(small_campaign(), [2, 0, 0, 7, 7, 7]).put(("party", 0, "wounds"), 1)
    assert aftermath.write_aftermath(campaign, FORD).party[0].wounds == 3


def test_the_taken_miss_scenes_until_they_are_freed():
    campaign = fought(small_campaign(), [6, 7, 7], lambda fight: overrides.set_taken(fight, ANA, True))
    after = aftermath.write_aftermath(campaign, FORD)
    assert after.captives == ("a",)
    assert encounter_of(after, FORD).fighters[0].sheet.name == "Raider"
    assert encounter_of(free(SCENES, after, "a"), FORD).fighters[0].sheet.name == "Ana"
