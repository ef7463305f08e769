"""Expected values come from the book and its rulings."""

from fractions import Fraction
from itertools import product

import pytest

from huun.games.hunger.combat import attack, clock, damage, distance, overrides
from huun.games.hunger.rules.profile import profile
from huun.games.hunger.tactics import choices, reactions
from support import EN, hero
from support.fights import ALWAYS, MISS, blow, coated, duel, order, target, tokens, wounds

AXE, BARE, SWORD, SPEAR, BOW = hero("axe"), hero(), hero("macuahuitl"), hero("spear"), hero("bow")
GIANT = hero(
    creature={
        "armour": 1,
        "attacks": [{"name": "Fist", "part": "arm"}, {"name": "Bite"}],
        "weak_spots": [{"name": "Eye"}],
        "parts": [{"id": "arm", "armour": 0}, {"id": "head", "armour": 0, "vital": True}],
    }
)


def seen(fight, who):
    return profile(fight, fight.combatants[who])


def doubts(fight, *args, **keys):
    return [EN(words) for words in attack.doubts(fight, attack.prepare(fight, order(*args, **keys)))]


@pytest.mark.parametrize(
    ("item", "mode", "plain", "critical"),
    [
        ("macuahuitl", "melee", [3, 1, 0], [4, 2, 1]),
        ("axe", "melee", [1, 1, 0], [2, 2, 1]),
        ("spear", "thrust", [2, 1, 0], [3, 2, 1]),
        ("bow", "shoot", [1, 0, 0], [2, 1, 0]),
    ],
)
def test_the_damage_table(item, mode, plain, critical):
    fights = [duel(hero(item), foe) for foe in (BARE, hero("euatl"), hero("ichcahuipilli"))]
    assert [[wounds(blow(fight, move=f"0.{mode}", die=die))[1] for fight in fights] for die in (2, 1)] == [
        plain,
        critical,
    ]


def test_bare_hands_wound_only_on_a_critical_and_level_four_adds_one():
    assert [wounds(blow(duel(BARE, BARE), move="-1.melee", die=die))[1] for die in (2, 1)] == [0, 1]
    assert wounds(blow(duel(hero("axe", patronage={"tepeu": 4}), BARE), die=1))[1] == 3


@pytest.mark.parametrize(
    ("spot", "die", "needed", "hurt", "lost"),
    [
        ("torso", 2, 9, 0, ()),
        ("head", 2, 6, 2, ()),
        ("arm", 2, 6, 3, ()),
        ("arm", 1, 6, 4, ("right_arm",)),
        ("leg", 1, 6, 4, ("right_leg",)),
        ("neck", 2, 6, 3, ()),
        ("neck", 1, 6, 7, ("head",)),
    ],
)
def test_zones(spot, die, needed, hurt, lost):
    fight = duel(SWORD, hero("ichcahuipilli", "pamitli"))
    body = blow(fight, die=die, spot=spot).combatants[1].body
    assert (target(fight, spot=spot), body.wounds, body.lost_limbs) == (needed, hurt, lost)


def test_poison_neither_doubles_nor_severs():
    body = blow(duel(coated("axe", "snake_oil"), BARE), spot="head").combatants[1].body
    assert (body.wounds, body.lost_limbs) == (3, ())
    assert blow(duel(coated("macuahuitl", "snake_oil"), BARE), spot="arm").combatants[1].body.lost_limbs == ()


@pytest.mark.parametrize(("setting", "hurt"), [("vulnerable", [1, 1, 2]), ("any", [1, 2, 2])])
def test_which_called_shots_double(setting, hurt):
    fight = duel(hero("bow", "axe"), BARE, distance=25, house_rules={"called_shots": setting})
    assert [wounds(blow(fight, move="0.shoot", spot=spot))[1] for spot in ("torso", "arm", "head")] == hurt
    assert target(fight, move="0.shoot", spot="arm") == 3
    assert wounds(blow(fight, move="1.melee", spot="arm"))[1] == 1


@pytest.mark.parametrize(
    ("poison", "effects"),
    [
        ("snake_oil", (1, 10, 8, 9)),
        ("bone_dust", (0, 4, 9, 10)),
        ("purple_lily", (0, 10, 8, 10)),
        ("black_lily", (0, 10, 9, 9)),
    ],
)
def test_poisons(poison, effects):
    fight = blow(duel(coated("blowgun", poison), AXE), move="0.shoot")
    assert (wounds(fight)[1], tokens(fight)[1], seen(fight, 1).initiative, target(fight, 1, 0)) == effects


@pytest.mark.parametrize(("die", "left"), [(2, ""), (MISS, "snake_oil")])
def test_a_hit_on_armour_wastes_the_dose_and_a_miss_keeps_it(die, left):
    fight = blow(duel(coated("knife", "snake_oil"), hero("euatl")), die=die)
    assert (wounds(fight)[1], fight.combatants[0].body.gear[0].poison) == (0, left)


def test_venom_is_never_spent():
    snake = hero(creature={"attacks": [{"damage": 0, "venom": "snake_oil"}]})
    assert wounds(blow(blow(duel(snake, BARE), move="-2.melee"), move="-2.melee")) == [0, 2]


def test_a_wicker_shield_breaks_on_the_third_blow_it_stops():
    fight = duel(SWORD, hero("wicker_shield"))
    assert blow(fight, die=MISS, guard="0.block", guard_die=3).combatants[1].body.gear[0].wear == 0
    for wear in (2, 4, 6):
        assert target(fight) == 7
        fight = blow(fight, die=5, guard="0.block", guard_die=3)
        assert fight.combatants[1].body.gear[0].wear == wear
    assert (target(fight), list(seen(fight, 1).guards), wounds(fight)) == (9, ["dodge"], [0, 0])


def test_a_pamitli_stops_three_and_a_helmet_never_wears():
    for item, expected in (("pamitli", [0, 0, 0, 2]), ("helmet", [0, 0, 0, 0])):
        fight, hurt = duel(BOW, hero(item)), []
        for _ in range(4):
            fight = blow(fight, move="0.shoot", spot="head")
            hurt.append(wounds(fight)[1])
        assert hurt == expected


@pytest.mark.parametrize(("needed", "against", "hits"), [(10, 0, 200), (10, 5, 164), (15, 10, 204), (7, 10, 118)])
def test_opposed_odds(needed, against, hits):
    strike = attack.prepare(duel(AXE, AXE), order(guard="0.parry", modifier=needed - 10, guard_modifier=against - 7))
    assert strike.odds.success == Fraction(hits, 400)


@pytest.mark.parametrize(
    ("setting", "guard_die", "highest_hit"),
    [
        ("flat", 0, 7),
        ("flat", 11, 7),
        ("flat", 4, 6),
        ("flat", 1, 5),
        ("opposed", 4, 4),
        ("opposed", 1, 0),
        ("opposed", 0, 7),
    ],
)
def test_a_dodge(setting, guard_die, highest_hit):
    fight = duel(AXE, BARE, house_rules={"dodge": setting})
    ends = {die: blow(fight, die=die, guard="dodge", guard_die=guard_die) for die in range(1, 21)}
    assert [die for die, end in ends.items() if wounds(end)[1]] == list(range(1, highest_hit + 1))
    assert (tokens(ends[9]), ends[9].combatants[1].bond(0).edge) == ([6, 7], highest_hit == 0)


def test_what_cannot_be_parried_or_dodged_only_warns():
    fight = duel(hero("dart"), hero("axe", "wicker_shield"), distance=8)
    move = seen(fight, 0).moves["0.throw"]
    assert [guard.key for guard in attack.guards_against(fight, 1, move)] == ["1.block_missile", "dodge"]
    assert target(fight, move="0.throw") == 6
    fight = overrides.override(fight, 1, lambda state: state.changed(cornered=True))
    assert [len(doubts(fight, move="0.throw", guard=key)) for key in ("1.block_missile", "0.parry", "dodge")] == [
        0,
        1,
        1,
    ]


def test_an_edge_counts_once_and_is_used_once():
    fight = blow(duel(AXE, AXE), die=1, guard="0.parry", guard_die=1)
    assert (wounds(fight), target(fight, 1, 0), target(fight, 1, 0, superiority=True)) == ([0, 0], 13, 13)
    assert target(blow(fight, 1, 0, die=MISS), 1, 0) == 10


def test_any_hit_to_a_vulnerable_spot_gives_an_edge():
    assert target(blow(duel(BARE, BARE), move="-1.melee", spot="head"), move="-1.melee") == 13


def test_reach_closes_and_reopens():
    def numbers(fight):
        parry = attack.prepare(fight, order(guard="0.parry")).guard_target.value
        return target(fight), target(fight, 1, 0), parry

    fight = duel(AXE, SPEAR)
    assert numbers(fight) == numbers(blow(fight, die=MISS)) == (7, 12, 7)
    closed = blow(fight, die=5, guard="0.parry", guard_die=3)
    assert numbers(closed) == (10, 6, 4)
    assert numbers(overrides.set_steps_closed(closed, 0, 1, 3)) == (10, 0, -2)
    assert numbers(blow(closed, die=MISS, guard="dodge")) == (7, 12, 7)


def test_the_knife_has_the_advantage_until_the_distance_reopens():
    fight = blow(duel(hero("knife", "axe@hands"), hero("axe", creature={"armour": 3})))
    assert (target(fight), target(fight, move="1.melee"), target(fight, 1, 0)) == (11, 10, 7)
    fight = blow(fight, die=MISS, guard="dodge")
    assert (target(fight), target(fight, 1, 0)) == (8, 10)


@pytest.mark.parametrize(
    ("own", "other", "needed"),
    [
        ("aggressive", "normal", 13),
        ("aggressive", "aggressive", 16),
        ("aggressive", "cautious", 10),
        ("cautious", "cautious", 4),
    ],
)
def test_stances_add_for_both(own, other, needed):
    fight = overrides.set_stance(overrides.set_stance(duel(AXE, AXE), 0, 1, own), 1, 0, other)
    assert target(fight) == target(fight, 1, 0) == needed
    cornered = overrides.override(fight, 1, lambda state: state.changed(cornered=True))
    assert len(doubts(cornered)) == (other == "cautious")


def test_range_and_conditions():
    metres = [10, 11, 20, 21, 79, 80, 159, 160, 319, 320]
    needed = [target(duel(hero("sling"), BARE, distance=n), move="0.shoot") for n in metres]
    assert needed == [13, 10, 10, 7, 7, 4, 4, 1, 1, -2]
    fight = duel(BOW, BARE, distance=25, conditions="hard")
    assert (target(fight, move="0.shoot"), target(fight, move="0.shoot", crossing=True)) == (6, 3)


def test_readiness_and_aim_last_across_rounds_and_go_with_the_shot():
    fight = duel(BOW, BARE, distance=25, at=(12, -9))
    assert doubts(fight, move="0.shoot") == ["The weapon is not readied."]
    fight = clock.advance(clock.spend(clock.spend(fight, 0, 6, "ready", readied=True), 0, 6, "aim", aimed=True))
    assert (fight.round, doubts(fight, move="0.shoot"), target(fight, move="0.shoot")) == (2, [], 12)
    fight = blow(fight, move="0.shoot", die=MISS)
    assert (fight.combatants[0].readied, target(fight, move="0.shoot")) == (False, 9)


def test_a_dash_stops_at_the_distance_of_a_melee():
    fight = distance.dash(duel(AXE, AXE, distance=20), 0, 1)
    assert (distance.gap(fight, *fight.combatants), tokens(fight), len(doubts(fight, 1, 0))) == (8, [6, 10], 1)
    fight = distance.dash(fight, 1, 0)
    assert (distance.gap(fight, *fight.combatants), fight.log[-1].n, doubts(fight)) == (2, 6, [])


def test_a_thrown_spear_is_gone_and_darts_are_not():
    assert list(seen(blow(duel(SPEAR, BARE), move="0.throw", die=MISS), 0).moves) == ["-1.melee"]
    assert "0.throw" in seen(blow(duel(hero("dart"), BARE), move="0.throw"), 0).moves


def test_a_monster_is_wounded_only_at_its_weak_spot():
    fight = duel(SWORD, hero(creature={"armour": 4, "weak_spots": [{"armour": 1}]}))
    hurt = {spot: wounds(blow(fight, spot=spot, die=1))[1] for spot in seen(fight, 1).spots}
    assert hurt == {"torso": 0, "head": 0, "arm": 0, "leg": 0, "neck": 0, "weak.0": 4}


def test_a_giants_parts_have_their_own_tracks():
    fight = blow(duel(SWORD, GIANT), spot="part.0")
    assert (fight.combatants[1].body.parts, wounds(fight)[1]) == ((3, 0), 0)
    fight = blow(fight, spot="part.0")
    assert (list(seen(fight, 1).moves), list(seen(fight, 1).spots)) == (["-3.melee"], ["torso", "weak.0", "part.1"])
    assert wounds(fight)[1] == 2
    assert wounds(blow(fight, spot="part.1", die=1))[1] == 7


def test_a_creature_whose_attacks_are_all_switched_off_has_bare_hands():
    assert (
        choices.choose(
            duel(hero(creature={"attacks": [{"melee": False, "parries": True}]}), BARE), ALWAYS, 0, 1
        ).order.move
        == "-1.melee"
    )


def test_the_likely_choices():
    assert choices.choose(duel(SPEAR, BARE), ALWAYS, 0, 1).order.move == "0.thrust"
    assert choices.choose(duel(hero("axe", "bow"), BARE, distance=20), ALWAYS, 0, 1).order.move == "1.shoot"
    assert reactions.likely_guard(duel(AXE, AXE), ALWAYS, order()) == "dodge"
    assert reactions.likely_guard(duel(AXE, AXE, at=(12, 8)), ALWAYS, order()) == ""


def test_wounds_counted_without_their_terms_are_those_of_the_explained_sum():
    for attacker in (AXE, BARE, BOW, GIANT, hero("blowgun")):
        for defender in (BARE, GIANT, hero(size="small", creature={"armour": 4})):
            fight = duel(attacker, defender)
            for move, spot in product(seen(fight, 0).moves.values(), seen(fight, 1).spots.values()):
                sums = (damage.wounds_of(move, spot, fight.house_rules, critical=each) for each in (False, True))
                assert damage.wound_counts(move, spot, fight.house_rules) == tuple(each.value for each in sums)
