"""One name, one fighter."""

from random import Random
from unicodedata import normalize

import pytest

from huun.games.hunger.combat import overrides, squads
from huun.games.hunger.encounter.groups import groups_of
from huun.games.hunger.encounter.players_view import PlayersView
from huun.games.hunger.encounter.start import open_fight, reinforce
from huun.games.hunger.encounter.tokens import all_tokens
from huun.games.hunger.encounter.view import EncounterView
from huun.games.hunger.model.encounter import Encounter
from huun.games.shared.encounter.names import name_of, numbered
from support import EN, RU, hero
from support.fights import reopened, row
from support.namesakes import any_row

GUARD, SECOND = hero(name="Guard"), hero(name="Guard 2")


def labels(fight):
    return [EN(name_of(fight, who)) for who in range(len(fight.combatants))]


def all_differ(words):
    return all(
        len({" ".join(normalize("NFC", say(each)).lower().split()) for each in words}) == len(words) for say in (EN, RU)
    )


def test_guards_skip_the_number_in_somebodys_name():
    plan = Encounter(fighters=[row(GUARD, count=2), row(SECOND)])
    assert labels(open_fight(plan)) == ["Guard 1", "Guard 3", "Guard 2"]
    assert [token.mark for token in all_tokens(open_fight(plan))] == ["G1", "G3", "G2"]
    assert [EN(each.title) for each in EncounterView(plan).rows] == ["Guard 1, 3", "Guard 2"]


def test_a_newcomer_takes_nobodys_label():
    fight = reinforce(open_fight(Encounter(fighters=[row(GUARD, count=2)])), row(SECOND))
    assert labels(reinforce(fight, row(GUARD))) == ["Guard 1", "Guard 2", "Guard 2 1", "Guard 3"]


def test_a_fight_saved_with_one_label_twice_opens_with_three():
    fight = open_fight(Encounter(fighters=[row(GUARD, count=2), row(SECOND)])).put(("combatants", 1, "number"), 2)
    assert labels(reopened(fight)) == ["Guard 1", "Guard 2", "Guard 2 1"]


def test_squads_of_namesakes_are_told_apart():
    rows = [row(GUARD, count=3), row(GUARD, count=3), row(hero(name="Archer"), count=2)]
    fight = open_fight(Encounter(fighters=rows, squads=True))
    assert [EN(squads.unit_name(fight, unit)) for unit in range(3)] == ["Guard 1–3", "Guard 4–6", "Archer ×2"]


@pytest.mark.parametrize("seed", range(60))
def test_labels_differ_whatever_the_names(seed):
    dice = Random(seed)
    plan = Encounter(fighters=[any_row(dice, hidden=dice.random() < 0.3) for _ in range(dice.randint(1, 7))])
    assert all_differ([numbered(r.fighter.sheet.name, n) for r in EncounterView(plan).rows for n in r.numbers])
    fight = open_fight(plan)
    for _ in range(6):
        view = PlayersView(plan.changed(fight=fight))
        for tokens in (all_tokens(fight), view.scene().tokens):
            assert all_differ([token.name for token in tokens]) and all_differ([token.mark for token in tokens])
        packs = [groups_of(plan, shown, as_it_stands=True) for shown in (None, fight)]
        for groups in (*packs, view.groups(as_it_stands=False), view.groups(as_it_stands=True)):
            assert all_differ([numbered(group.sheet.name, n) for group in groups for n in group.numbers])
        assert all_differ([squads.unit_name(fight, unit) for unit in squads.units(fight)])
        if dice.random() < 0.5:
            fight = reinforce(fight, any_row(dice, hidden=dice.random() < 0.3))
        else:
            who = dice.randrange(len(fight.combatants))
            fight = overrides.override(fight, who, lambda state: state.changed(hidden=not state.hidden))
