from huun.games.hunger.combat import clock, squads
from huun.games.hunger.encounter import start
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.tactics.intent import Intent
from huun.games.hunger.tactics.squad_intent import Units
from support import EN, hero
from support.fights import MISS, coated, row, wounds


def battle(*rows, phase="melee", **keys):
    return start.open_fight(Encounter(fighters=rows, squads=True, **keys)).changed(phase=phase)


def struck(fight, unit, other, die=2):
    return squads.strike(fight, squads.volley(fight, unit, other), die, MISS)


def test_a_unit_rolls_at_its_mean_against_the_mean():
    fight = battle(
        row(hero("macuahuitl"), "heroes", squad="a"),
        row(hero("macuahuitl", skills={"melee": 2}), "heroes", squad="a"),
        row(hero("wooden_shield", "ichcahuipilli"), squad="a"),
        row(hero("macuahuitl"), squad="a"),
    )
    volley = squads.volley(fight, 0, 1)
    # Attacks 9 and 11, shields −2 and 0, guards 10 and 8, armour 2 and 0.
    assert (volley.target.value, volley.defence.value, volley.torso.armour) == (9, 9, 1)
    assert wounds(struck(fight, 0, 1)) == [0, 0, 1, 1]
    assert wounds(struck(fight, 0, 1, die=1)) == [0, 0, 2, 2]
    assert wounds(squads.strike(fight, volley, 5, 4)) == [0, 0, 0, 0]


def test_losses_are_simultaneous_even_if_the_gm_steps_in():
    sheet = hero("macuahuitl", wounds=4)
    fight = clock.spend(struck(battle(row(sheet, "heroes", count=2), row(sheet, count=2)), 0, 1), 0, 1)
    assert (squads.units(fight), clock.winner(fight)) == ([0, 1], None)
    fight = squads.next_phase(struck(fight, 1, 0))
    assert (wounds(fight), squads.units(fight), clock.winner(fight)) == ([7] * 4, [], "neither")


def test_a_unit_that_lost_a_member_attacks_again_next_round():
    sheets = (hero("axe", wounds=5), hero("axe"))
    fight = battle(*(row(sheet, "heroes", squad="a") for sheet in sheets), row(hero("axe"), count=2))
    fight = struck(struck(fight, 0, 1), 1, 0)
    assert squads.has_attacked(fight, 0)
    fight = squads.next_phase(fight)
    assert (fight.round, fight.phase, squads.members(fight, 0), squads.has_attacked(fight, 0)) == (
        2,
        "move",
        [1],
        False,
    )


def test_a_unit_marches_at_its_slowest_and_then_shoots():
    archers = (row(sheet, "heroes", squad="a") for sheet in (hero("bow"), hero("bow", "ichcahuipilli")))
    fight = battle(*archers, row(hero("axe")), phase="move", distance=22)
    assert squads.volley(fight, 0, 1) is None
    fight = squads.next_phase(squads.march(fight, 0, 1))
    assert (fight.phase, squads.distance(fight, 0, 1), squads.volley(fight, 1, 0)) == ("ranged", 12, None)
    assert (squads.volley(fight, 0, 1).target.value, squads.volley(fight, 0, 1).defence) == (11, None)
    assert squads.march(fight, 0, 9) == fight


def next_melee(fight):
    for _ in range(3):
        fight = squads.next_phase(fight)
    return fight


def test_an_ambushed_unit_loses_its_attack_of_round_one():
    fight = battle(row(hero("axe"), "heroes", count=2), row(hero("axe"), count=2), ambushed="heroes")
    assert Units(fight, Intent()).unit == 1
    fight = struck(fight, 1, 0)
    assert Units(fight, Intent()).phase_done
    assert Units(next_melee(fight), Intent()).volley.unit == 0


def test_a_volley_delivers_each_dose_once():
    fight = battle(row(coated("blowgun", "snake_oil"), "heroes", count=2), row(hero("axe"), count=3), phase="ranged")
    assert struck(fight, 0, 1, die=20).combatants[0].body.gear[0].poison == "snake_oil"
    fight = struck(fight, 0, 1)
    assert wounds(fight) == wounds(struck(next_melee(fight), 0, 1)) == [0, 0, 1, 1, 0]


def test_bone_dust_costs_its_victim_one_attack():
    fight = battle(row(coated("blowgun", "bone_dust"), "heroes"), row(hero("axe"), count=3), phase="ranged")
    fight = squads.next_phase(struck(fight, 0, 1))
    assert [squads.volley(each, 1, 0).strikers for each in (fight, next_melee(fight))] == [(2, 3), (1, 2, 3)]


def test_a_unit_waits_for_its_wave():
    raider = hero("axe", name="Raider")
    waves = row(raider, count=2, squad="a"), row(raider, squad="a", arrives=2), row(hero("axe"), arrives=2)
    fight = battle(row(hero("axe"), "heroes"), *waves)
    later = next_melee(fight)
    assert (squads.units(fight), squads.members(fight, 1), EN(squads.unit_name(fight, 1))) == (
        [0, 1],
        [1, 2],
        "Raider ×2",
    )
    assert (squads.units(later), squads.members(later, 1)) == ([0, 1, 2], [1, 2, 3])
