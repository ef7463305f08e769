"""A lone sheet and a fighter are hurt alike."""

import pytest

from huun.games.hunger.combat import overrides
from huun.games.hunger.edits import healing
from huun.games.hunger.encounter.start import line_up
from huun.games.hunger.model.encounter import Encounter, Fighter
from support import hero

GIANT = {"parts": [{"id": "arm"}, {"id": "heart", "vital": True}, {"id": "leg", "wounds": 6}]}


def both(sheet, change, *args, **flags):
    """Wounds, stabilised and initiative lost, for the sheet and for the fighter made of it."""
    fight = line_up(Encounter(fighters=[Fighter(sheet=sheet)], house_rules=sheet.house_rules))
    lone = getattr(healing, change)(sheet.changed(initiative_now=9), *args, **flags)
    state = getattr(overrides, change)(fight, 0, *args, **flags).combatants[0]
    return {
        (lone.wounds, lone.care.stabilised, 9 - lone.initiative_now),
        (state.body.wounds, state.stabilised, fight.combatants[0].initiative - state.initiative),
    }


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        (6, 6, (6, True, 0)),
        (6, 9, (7, False, 1)),
        (6, 5, (5, False, 0)),
        (7, 6, (6, False, 0)),
        (6, -1, (0, False, 0)),
    ],
)
def test_stabilising_holds_until_the_wounds_change(before, after, expected):
    sheet = hero(wounds=before, care={"stabilised": True}, house_rules={"wound_initiative": "at_once"})
    assert both(sheet, "set_wounds", after) == {expected}


@pytest.mark.parametrize(("limb", "lost", "wounds"), [("head", True, 7), ("head", False, 2), ("left_arm", True, 2)])
def test_only_a_beheading_kills(limb, lost, wounds):
    assert both(hero(wounds=2), "set_limb", limb, lost=lost) == {(wounds, False, 0)}


@pytest.mark.parametrize(("part", "marked", "wounds"), [(0, 5, 1), (0, 6, 3), (1, 6, 7), (2, 7, 1), (2, 0, 1)])
def test_a_part_hurts_the_giant_when_it_is_put_out(part, marked, wounds):
    assert both(hero(wounds=1, creature=GIANT), "set_part_wounds", part, marked) == {(wounds, False, 0)}
