"""Expected values come from the book and its rulings."""

from itertools import permutations

import pytest

from huun.core.errors import HuunError
from huun.games.hunger.combat import clock, overrides
from huun.games.hunger.combat.attack import Order
from huun.games.hunger.encounter.setup import as_fighter
from huun.games.hunger.encounter.start import open_fight, reinforce
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.hero import Foe
from huun.games.hunger.tactics import reactions
from huun.games.shared.encounter.fighter_rows import add_fighter
from huun.games.shared.encounter.names import name_of
from huun.storage.files import parse, serialise
from support import EN, hero
from support.fights import ALWAYS, MISS, blow, duel, fight_of, reopened, row, target, tokens, wounds

AXE = hero("axe")


def test_the_worked_trace():
    a, b, c = 0, 1, 2
    fight = fight_of(AXE, hero("axe", "ichcahuipilli"), hero("axe", size="small"))
    trace = [
        (1, [9, 7, 12], {c: (a, True)}, [6, 7, 6]),
        (1, [6, 7, 6], {b: (c, True)}, [6, 1, 3]),
        (1, [6, 1, 3], {a: (b, False)}, [0, 1, 3]),
        (2, [9, 8, 15], {c: (a, False)}, [9, 8, 9]),
        (2, [9, 8, 9], {a: (b, True), c: (a, False)}, [3, 5, 3]),
        (2, [3, 5, 3], {b: (c, True)}, [3, -1, 0]),
    ]
    for number, before, blows, after in trace:
        assert (fight.round, tokens(fight), clock.acting(fight)) == (number, before, tuple(blows))
        for who, (whom, reacts) in blows.items():
            assert clock.may_react(fight, who, whom) == reacts
            fight = blow(fight, who, whom, die=MISS, guard_die=MISS, guard="0.parry" if reacts else "")
        assert tokens(fight) == after
        fight = clock.advance(fight)
    assert (fight.round, tokens(fight)) == (3, [12, 6, 12])


@pytest.mark.parametrize(("at", "allowed"), [((9, 6), True), ((9, 5), False), ((4, 1), True), ((3, 0), False)])
def test_the_reaction_window(at, allowed):
    assert clock.may_react(duel(AXE, AXE, at=at), 0, 1) == allowed


@pytest.mark.parametrize(("left", "refreshed"), [(9, 13), (4, 13), (3, 12), (-2, 7), (-8, 1)])
def test_at_most_four_carry_over_and_debt_carries_whole(left, refreshed):
    fight = clock.advance(clock.pass_turn(duel(AXE, AXE, at=(left, 0)), 0))
    assert (fight.round, tokens(fight)) == (2, [refreshed, 9])


def test_one_who_has_passed_may_still_react():
    fight = clock.pass_turn(duel(AXE, AXE), 0)
    assert clock.acting(fight) == (1,)
    assert clock.may_react(fight, 1, 0)


@pytest.mark.parametrize(("top", "scale"), [(15, 12), (12, 12), (11, 6), (6, 6), (5, 0)])
def test_fighters_win_ties_with_the_absolute_scale(top, scale):
    assert clock.absolute_scale(duel(AXE, AXE, at=(top, 0)), [0]) == scale


@pytest.mark.parametrize("first", [0, 1])
def test_both_can_die_in_a_tie(first):
    fight = blow(fight_of(*[hero("macuahuitl", wounds=4)] * 2), first, 1 - first)
    assert (clock.acting(fight), clock.winner(fight)) == ((1 - first,), None)
    assert not clock.may_react(fight, 1 - first, first)
    fight = blow(reopened(fight), 1 - first, first, die=5)
    assert (wounds(fight), clock.winner(fight)) == ([7, 7], "neither")


def test_list_order_gives_no_advantage_in_a_tie():
    ends = []
    for turn in permutations(range(3)):
        fight = fight_of(*[hero("macuahuitl")] * 3)
        for who in turn:
            fight = blow(fight, who, (who + 1) % 3, die=9)
        ends.append((wounds(fight), tokens(fight), fight.moment))
    assert ends == [([3, 3, 3], [3, 3, 3], None)] * 6


def test_a_tied_fighter_may_react_in_place_of_acting():
    fight = fight_of(AXE, AXE, AXE)
    assert clock.may_react(fight, 0, 1)
    assert reactions.likely_guard(fight, ALWAYS, Order(attacker=0, target=1, move="0.melee")) == ""
    fight = blow(fight, die=MISS, guard="dodge")
    assert (clock.acting(fight), tokens(fight)) == ((2,), [3, 6, 9])


def test_the_winners_need_not_finish_their_tie():
    fight = fight_of(hero(wounds=5), row(hero("macuahuitl"), count=3))
    assert clock.winner(blow(fight, 1, 0)) == "foes"


WAYS_OUT = [
    lambda fight, who: overrides.set_gone(fight, who, "removed"),
    lambda fight, who: overrides.set_gone(fight, who, "fled"),
    lambda fight, who: overrides.set_wounds(fight, who, 6),
    lambda fight, who: overrides.set_wounds(fight, who, 7),
    lambda fight, who: overrides.set_limb(fight, who, "head", lost=True),
]


@pytest.mark.parametrize("take_out", WAYS_OUT)
@pytest.mark.parametrize(
    ("at", "done", "who", "following", "number"),
    [
        pytest.param((9, 12, 7), [], 1, (0,), 1, id="first"),
        pytest.param((1, 2, 5), [], 2, (1,), 2, id="last"),
        pytest.param((7, 9, 9), [], 1, (2,), 1, id="tied"),
        pytest.param((9, 9, 9), [0], 1, (2,), 1, id="inside a tie"),
        pytest.param((7, 9, 9), [1], 2, (0,), 1, id="last of a tie"),
    ],
)
def test_taking_out_the_acting_fighter(take_out, at, done, who, following, number):
    fight = fight_of(AXE, AXE, AXE, at=at)
    for other in done:
        fight = clock.spend(fight, other, 6)
    assert who in clock.acting(fight)
    fight = clock.advance(take_out(fight, who))
    assert (clock.acting(fight), fight.round) == (following, number)


@pytest.mark.parametrize("take_out", WAYS_OUT)
def test_taking_out_the_only_one_of_a_side_ends_the_fight(take_out):
    fight = clock.advance(take_out(duel(AXE, AXE, at=(9, 0)), 0))
    assert (clock.winner(fight), clock.acting(fight), fight.round) == ("foes", (), 1)


def test_only_the_third_of_six_raiders_is_wounded():
    template = Foe(name="Raider")
    encounter = add_fighter(add_fighter(Encounter(), as_fighter(template, 6)), as_fighter(hero("macuahuitl")))
    saved = encounter.changed(fight=blow(open_fight(encounter), 6, 2))
    loaded = parse(serialise(saved))
    assert loaded == saved
    assert wounds(loaded.fight) == [0, 0, 3, 0, 0, 0, 0]
    assert [EN(name_of(loaded.fight, n)) for n in range(6)] == [f"Raider {n}" for n in range(1, 7)]
    assert loaded.fighters == encounter.fighters


def test_the_dying_last_ten_rounds_unless_stabilised():
    fight = overrides.set_stabilised(fight_of(AXE, hero(wounds=6), hero(wounds=6)), 2, True)
    for _ in range(9):
        fight = clock.next_round(fight)
    assert wounds(fight) == [0, 6, 6]
    assert not clock.may_react(duel(AXE, hero(wounds=6)), 0, 1)
    fight = clock.next_round(fight)
    assert (wounds(fight), fight.log[-1].what) == ([0, 7, 6], "bled_out")
    assert wounds(blow(fight, 0, 2)) == [0, 7, 7]


def test_the_drugged_asleep_do_not_act():
    assert clock.standing(fight_of(AXE, hero(poisons=[{"potion": "purple_lily", "drunk": True}]))) == [0]


@pytest.mark.parametrize(("setting", "at_once", "refreshed"), [("refresh", 4, 10), ("at_once", 1, 7)])
def test_when_wounds_cost_initiative(setting, at_once, refreshed):
    fight = blow(duel(hero("macuahuitl"), AXE, at=(9, 4), house_rules={"wound_initiative": setting}))
    assert (tokens(fight)[1], tokens(clock.next_round(fight))[1]) == (at_once, refreshed)


@pytest.mark.parametrize(("foreseen", "start", "first"), [(False, [3, 9], 13), (True, [9, 9], 10)])
def test_ambush_and_position(foreseen, start, first):
    fight = fight_of(hero("bow"), hero("axe", "bow"), ambushed="heroes", foreseen=foreseen, good_position=True)
    assert (tokens(fight), target(fight, 1, 0)) == (start, first)
    assert [state.readied for state in fight.combatants] == [False, not foreseen]
    assert target(blow(fight, 1, 0, die=MISS), 1, 0) == 10


def test_an_ambush_takes_its_six_even_below_the_monitor():
    assert tokens(fight_of(hero(size="large", wounds=4), AXE, ambushed="heroes")) == [-4, 9]


def test_reinforcements_are_numbered_after_their_namesakes():
    raider = hero(name="Raider")
    fight = reinforce(blow(fight_of(AXE, row(raider, count=2))), row(raider, count=2))
    assert [state.number for state in fight.combatants] == [0, 1, 2, 3, 4]
    assert (wounds(fight), tokens(fight)[3:], clock.acting(fight)) == ([0, 1, 0, 0, 0], [9, 9], (1, 2))
    with pytest.raises(HuunError):
        reinforce(fight, row(raider, count=196))


def test_an_encounters_house_rules_hold_for_all_if_it_has_any():
    own = hero("axe", house_rules={"base_rating": 8})
    assert target(duel(own, AXE)) == 8
    assert target(duel(own, AXE, house_rules={"base_rating": 12})) == 12
