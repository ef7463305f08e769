from fractions import Fraction

from huun.games.hunger.combat import checks, clock, first_aid, overrides, powers
from huun.games.hunger.combat.checks import Attempt
from huun.games.hunger.combat.log import told
from support import EN, RU, hero
from support.fights import MISS, blow, duel, fight_of, row, target, tokens, wounds

AXE = hero("axe", name="Ix")
SHOVE = Attempt(who=0, skill="athletics", target=1, guard="athletics")


def test_a_check_is_a_full_action_at_the_rating_as_it_stands():
    fight = duel(hero("euatl", name="Ix", skills={"stealth": 2}, wounds=1), AXE)
    attempt = Attempt(who=0, skill="stealth", difficulty="hard", modifier=1)
    assert checks.prepare(fight, attempt).target.value == 10 + 2 - 1 - 1 - 3 + 1
    for die, verdict in ((1, "Critical success"), (8, "Success"), (9, "Failure")):
        after = checks.resolve(fight, attempt, die)
        assert tokens(after) == [6, 10]
        assert EN(told(after, after.log[-1])[0]).endswith(f"Stealth · {verdict}")
    assert RU(told(after, after.log[-1])[1]) == "Скрытность · 9 против 8"


def test_an_opposed_check_follows_the_books_scheme_and_costs_a_reaction():
    fight = duel(AXE, AXE)
    assert checks.prepare(fight, SHOVE).odds.success == Fraction(154, 400)
    results = [checks.resolve(fight, SHOVE, 6, die).log[-1].result for die in (5, 6, 11)]
    assert results == ["failure", "success", "success"]
    assert tokens(checks.resolve(fight, SHOVE, 6, 5)) == [6, 7]
    assert not list(checks.doubts(fight, SHOVE))
    assert list(map(EN, checks.doubts(duel(AXE, AXE, at=(12, 8)), SHOVE))) == ["The clock allows no reaction."]


def test_a_critical_reaction_helps_the_next_action_of_any_kind_against_that_foe():
    fight = blow(fight_of(AXE, AXE, row(AXE, "heroes"), at=(12, 10, 1)), guard="0.parry", guard_die=1)
    taunt = Attempt(who=1, skill="manipulation", target=0)
    others = (Attempt(who=1, skill="manipulation", target=n) for n in (2, None))
    assert [checks.prepare(fight, each).target.value for each in (taunt, *others)] == [13, 10, 10]
    assert (target(fight, 1, 0), target(checks.resolve(fight, taunt, MISS), 1, 0)) == (13, 10)
    assert target(checks.resolve(duel(AXE, AXE), SHOVE, 1, 1), 1, 0) == 13


def test_a_check_combines_with_a_blow():
    fight = checks.resolve(duel(AXE, AXE), Attempt(who=0, skill="command", combined=2), 5)
    assert (fight.log[-1].target, target(fight), tokens(blow(fight))) == (7, 7, [6, 10])


def wounded_party():
    friends = (row(hero(wounds=n), "heroes") for n in (3, 4, 6))
    return fight_of(hero(skills={"healing": 2}), hero(wounds=6), *friends, AXE, at=(12,))


def test_stabilising_stops_the_bleeding_only_on_a_success():
    fight = wounded_party()
    assert first_aid.patients(fight, 0) == [4, 3, 1]
    saved, failed = (first_aid.resolve(fight, first_aid.attempt(0, 4), die) for die in (12, 13))
    assert tokens(saved)[0] == tokens(failed)[0] == 6
    for _ in range(10):
        saved, failed = clock.next_round(saved), clock.next_round(failed)
    assert (wounds(saved)[4], wounds(failed)[4]) == (6, 7)


def test_first_aid_heals_nothing_and_a_fresh_wound_undoes_it():
    fight = first_aid.resolve(wounded_party(), first_aid.attempt(0, 3), 12)
    assert (wounds(fight)[3], first_aid.patients(fight, 0)) == (4, [4, 1])
    assert first_aid.patients(overrides.set_wounds(fight, 3, 5), 0) == [4, 3, 1]


def test_a_reaction_or_a_power_against_that_foe_takes_the_edge_too():
    witch = hero("axe", gifts=[{"power": {"on": "foe"}}])
    fight = blow(duel(AXE, witch), guard="0.parry", guard_die=1)
    parried = blow(fight, die=MISS, guard="0.parry", guard_die=MISS)
    assert (parried.log[-1].guard_target, target(parried, 1, 0)) == (fight.log[-2].guard_target + 3, 10)
    cursed = powers.use(fight, 1, powers.known(witch)[0], 0, MISS)
    assert (cursed.log[-1].target, target(cursed, 1, 0)) == (13, 10)
