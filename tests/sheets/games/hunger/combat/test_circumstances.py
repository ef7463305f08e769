"""Planning, ambush, cover and combined actions, with the book's numbers."""

import pytest

from huun.games.hunger.combat import attack, clock, combined, overrides
from huun.games.hunger.rules.profile import DODGE, profile
from huun.games.hunger.tactics import intent
from support import EN, hero
from support.fights import MISS, blow, duel, fight_of, order, reopened, row, target, tokens, wounds

AXE = hero("axe")


@pytest.mark.parametrize(("result", "gain"), [("none", 0), ("success", 1), ("critical", 2)])
def test_a_plan_raises_the_initiative_of_those_who_are_there_in_round_one(result, gain):
    fight = fight_of(AXE, AXE, row(AXE, arrives=2), planning={"foes": result})
    assert tokens(fight) == [9, 9 + gain, 0]
    # Each carries the most that one can, 4, and the plan gives no more.
    assert tokens(clock.next_round(fight)) == [13, 13, 9]


def test_a_plan_softens_an_ambush():
    assert tokens(fight_of(AXE, AXE, ambushed="heroes", planning={"heroes": "critical"})) == [5, 9]


@pytest.mark.parametrize("side", ["heroes", "foes"])
@pytest.mark.parametrize("squads", [False, True])
def test_a_foreseen_ambush_is_no_ambush(side, squads):
    sheets, keys = (hero("bow"), hero("atlatl", "axe")), {"distance": 20, "squads": squads}
    foreseen = fight_of(*sheets, ambushed=side, foreseen=True, good_position=True, **keys)
    assert foreseen.changed(log=()) == fight_of(*sheets, **keys).changed(log=())


def test_an_ordinary_hit_lands_on_the_zone_that_cover_leaves_exposed():
    armoured = hero("ichcahuipilli")
    covered = duel(hero("macuahuitl"), row(armoured, cover="arm"))
    in_the_open = duel(hero("macuahuitl"), armoured)
    assert target(covered) == target(in_the_open)
    # A macuahuitl deals 3 to bare flesh and nothing through quilting; 4 wounds take the limb.
    assert (wounds(blow(in_the_open)), wounds(blow(covered))) == ([0, 0], [0, 3])
    assert blow(covered, die=1).combatants[1].body.lost_limbs == ("right_arm",)
    assert blow(covered).log[-1].spot == "arm"
    assert wounds(blow(overrides.set_cover(covered, 1, ""))) == [0, 0]


def test_behind_cover_a_helmet_counts_and_only_a_called_blow_doubles():
    assert wounds(blow(duel(AXE, row(hero("helmet"), cover="head")))) == [0, 0]
    fight = duel(AXE, row(hero(creature={"weak_spots": [{"name": "Eye"}]}), cover="weak.0"))
    assert (wounds(blow(fight)), wounds(blow(fight, spot="weak.0"))) == ([0, 1], [0, 2])
    assert target(fight, spot="weak.0") == target(fight) - 3


def test_one_who_starts_cornered_cannot_dodge_or_be_cautious():
    fight = duel(AXE, row(AXE, cornered=True))
    move = profile(fight, fight.combatants[0]).moves["0.melee"]
    assert DODGE not in [guard.key for guard in attack.guards_against(fight, 1, move)]
    cautious = overrides.set_stance(fight, 1, 0, "cautious")
    doubts = attack.doubts(cautious, attack.prepare(cautious, order()))
    assert list(map(EN, doubts)) == ["A cautious stance needs room to retreat."]


def test_a_blow_at_one_who_has_not_arrived_is_doubted():
    fight = fight_of(AXE, AXE, row(AXE, arrives=3), at=(12,))
    doubts = attack.doubts(fight, attack.prepare(fight, order(whom=2)))
    assert list(map(EN, doubts)) == ["One of them arrives only in round 3."]


@pytest.mark.parametrize(("actions", "rating"), [(1, 10), (2, 7), (3, 4), (4, 1), (5, 1)])
def test_combined_actions_all_suffer_and_are_paid_once(actions, rating):
    fight = duel(AXE, AXE)
    for n in range(actions):
        assert (clock.acting(fight), tokens(fight)) == ((0,), [12, 10])
        fight = reopened(blow(fight, die=MISS, combined=1 if n else actions))
        assert fight.log[-1].target == rating
    assert (clock.acting(fight), tokens(fight), target(fight)) == ((1,), [6, 10], 10)


def test_combined_actions_keep_their_place_in_a_tie():
    fight = blow(fight_of(hero("axe"), hero("axe", wounds=5), at=(9, 9)), combined=2)
    assert (clock.acting(fight), wounds(fight), clock.may_react(fight, 1, 0)) == ((0, 1), [0, 6], False)
    fight = blow(fight, die=MISS)
    assert (clock.acting(fight), tokens(fight)) == ((1,), [3, 9])


def test_any_other_action_ends_and_pays_for_a_combination():
    fight = clock.spend(blow(duel(AXE, AXE), combined=3), 0, clock.FULL)
    assert (combined.under_way(fight, 0), tokens(fight), target(fight)) == (None, [6, 10], 10)


def test_an_edge_and_a_dose_serve_only_the_first_of_combined_blows():
    fight = duel(hero(gear=[{"item": "axe", "poison": "snake_oil"}]), AXE)
    fight = blow(overrides.override(fight, 0, lambda state: state.bonded(1, edge=True)), combined=2)
    assert (fight.log[-2].target, wounds(fight)) == (10, [0, 2])
    assert (target(fight), wounds(blow(fight))) == (7, [0, 3])


def test_what_a_lost_limb_rules_out_is_doubted_and_still_played():
    fight = duel(hero("bow", lost_limbs=["left_arm"]), hero(lost_limbs=["left_leg"]))
    fight = overrides.override(fight, 0, lambda state: state.changed(readied=True))
    shot = intent.order_for(fight, intent.Intent(move="0.shoot", spot="torso", guard=DODGE))
    doubts = list(map(EN, attack.doubts(fight, attack.prepare(fight, shot))))
    assert [doubt.split(": ")[-1] for doubt in doubts] == ["a bow needs both arms.", "no dodging without a leg."]
    assert wounds(attack.resolve(fight, shot, 2)) == [0, 1]
