"""Mutation, Transformation, Gene thief and Fast regeneration in a fight, worked out by hand from our rulings."""

from fractions import Fraction

import pytest

from huun.games.karma.combat import clock, mutants, overrides
from huun.games.karma.combat.blow import Blow, Preview
from huun.games.karma.encounter import aftermath
from huun.games.karma.model.encounter import Plan
from support import EN
from support.karma_fights import opened, sheet

MACE, THUG = "light_mace.melee", sheet("light_mace")
THIEF = sheet("light_mace", traits=["gene_thief"], biotics=1, initiative=1)


def absorbed(fight, whom):
    return Preview(fight, Blow(len(fight.combatants) - 1, whom, MACE)).absorption.value


def test_a_mutation_counts_only_with_its_rank():
    both = {"mutations": ["sting", "carapace"]}
    fight = opened([sheet(traits=["mutation"], **both)], [THUG])
    sting = Preview(fight, Blow(0, 1, "sting.melee"))
    assert (sting.dice["damage"], sting.strike.poison, absorbed(fight, 0)) == ((4,), 5, 0)
    assert absorbed(opened([sheet(**both) | {"traits": {"mutation": 2}}], [THUG]), 0) == 1


def test_one_copy_transforms_for_an_action_and_holds_one_form():
    fight = opened([{"sheet": sheet(traits=["transformation"]), "count": 2}], [THUG])
    fight = mutants.transform(fight, "carapace")
    assert (absorbed(fight, 0), absorbed(fight, 1), fight.turn.spent) == (1, 0, 1)
    assert "carapace" not in mutants.forms(fight, 0) and mutants.forms(fight, 2) == []
    assert absorbed(mutants.transform(fight, "claws"), 0) == 0


@pytest.mark.parametrize(("face", "strength"), [(5, 1), (6, 0)])
def test_a_gene_is_stolen_unless_the_victim_meets_five_and_biotics(face, strength):
    fight = opened([THIEF], [sheet(strength=2)])
    assert mutants.genes_to_steal(fight, 0, 1) == ["strength"] and mutants.theft_chance(fight, 1) == Fraction(5, 6)
    fight = mutants.steal(fight, 1, "strength", lambda *_: face)
    assert Preview(fight, Blow(0, 1, MACE)).damage.value == fight.combatants[1].damage == strength


def test_the_fallen_cannot_resist_a_theft_and_the_order_stays():
    fight = overrides.override(opened([THIEF], [sheet(agility=1), THUG]), 1, damage=10)
    after = mutants.steal(clock.give_turn(fight, 0), 1, "agility", None)
    assert after.sheets[0].stolen == ("agility",) and clock.order(after) == clock.order(fight) == [1, 0, 2]
    assert mutants.genes_to_steal(opened([THIEF], [sheet(strength=2)], distance=30), 0, 1) == []


@pytest.mark.parametrize(
    ("rank", "damage", "fate", "rest"), [(0, 4, "left", "4 days"), (1, 4, "down", "4 hours"), (3, 2, "down", "2 hours")]
)
def test_fast_regeneration_by_rank(rank, damage, fate, rest):
    fight = opened([sheet(damage=4) | {"traits": {"fast_regeneration": rank}}], [THUG])
    fight = clock.end_turn(clock.end_turn(fight))
    assert fight.combatants[0].damage == damage and rest in EN(aftermath.mending(fight, 0))
    assert aftermath.fate_of(overrides.override(fight, 0, damage=12), Plan(), 0) == fate
