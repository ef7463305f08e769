from huun.games.hunger.combat import clock, powers
from huun.games.hunger.model.hero import Foe
from support import hero
from support.fights import fight_of, reopened, row, target, tokens, wounds

CURSE = {"on": "foes", "rounds": 2, "wounds": 1, "modifiers": [{"target": "attack", "amount": -2}]}


def cursing(die, **keys):
    """Kukumatz gives the sorcerer 11, and does nothing for the others."""
    sorcerer = hero(patronage={"kukumatz": 1}, gifts=[{"god": "kukumatz", "name": "Fog", "power": CURSE}])
    fight = fight_of(sorcerer, row(hero(), count=2), at=(12,), **keys)
    return powers.use(fight, 0, powers.known(sorcerer)[0], 1, die)


def test_a_power_is_a_full_action_whose_effect_runs_out_by_itself():
    fight = reopened(cursing(11))
    assert (wounds(fight), tokens(fight)[0], powers.due(fight, 0)) == ([0, 1, 1], 6, None)
    ratings = []
    for _ in range(3):
        ratings.append(target(fight, 2, 0, "-1.melee"))
        fight = clock.next_round(fight)
    assert ratings == [10 - 1 - 2, 10 - 1 - 2, 10 - 1]


def test_a_failure_spends_it_and_does_nothing():
    fight = cursing(12)
    assert (wounds(fight), powers.due(fight, 0), target(fight, 2, 0, "-1.melee")) == ([0, 0, 0], None, 10)


def test_the_app_plays_only_what_is_granted_and_leaves_a_heros_rituals_to_the_player():
    rows = {"gifts": [{"power": CURSE}], "rituals": [{"power": CURSE}, {"level": 3, "power": CURSE}]}
    sheets = hero(**rows), hero(patronage={"tepeu": 2}, **rows), Foe(patronage={"tepeu": 2}, **rows)
    assert [[each.key for each in powers.played(sheet)] for sheet in sheets] == [[], ["gift.0"], ["gift.0", "ritual.0"]]
