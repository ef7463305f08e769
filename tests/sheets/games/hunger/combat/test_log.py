import re

import pytest

from huun.games.hunger.combat.log import told
from huun.games.hunger.model.encounter import Event
from support import EN, RU, hero
from support.fights import blow, duel

FIGHT = duel(
    hero("axe", name="Аб", creature={"parts": [{"name": "Лапа"}]}),
    hero("wicker_shield", name="Ба", skills={"melee": 1}),
)
LINES = [
    ("round", "", "Round 3"),
    ("phase", "ranged", "Ranged"),
    ("ambush", "heroes", "The heroes are ambushed."),
    ("ambush", "foes", "The foes are ambushed."),
    ("ambush_foreseen", "foes", "The ambush was foreseen, and costs nothing."),
    ("attack", "0.melee", "Аб → Ба: miss"),
    ("volley", "", "Аб → Ба: miss"),
    ("spend", "", "Аб: spends 3 initiative"),
    ("pass", "", "Аб: passes"),
    ("ready", "", "Аб: readies a shot"),
    ("aim", "", "Аб: takes aim"),
    ("dash", "", "Аб: closes in by 3 m"),
    ("march", "", "Аб: closes in by 3 m"),
    ("edge", "", "Аб: +3 to the next action against Ба"),
    ("stance", "cautious", "Аб: cautious stance against Ба"),
    ("broke", "0", "Аб: Axe breaks"),
    ("severed", "left_leg", "Аб: loses a limb: Left leg"),
    ("severed", "head", "Аб: beheaded"),
    ("part_out", "0", "Аб: Лапа is put out of action"),
    ("poisoned", "bone_dust", "Аб: poisoned: Bone dust"),
    ("dying", "", "Аб: dying"),
    ("died", "", "Аб: dies"),
    ("bled_out", "", "Аб: bleeds to death"),
    ("stabilised", "", "Аб: stabilised"),
    ("planned", "foes", "Foes: +3 initiative for their plan"),
    ("power", "gift.0", "Аб → Ба: Gift fails"),
    ("check", "athletics", "Аб → Ба: Athletics · Failure"),
    ("first_aid", "healing", "Аб → Ба: First aid · Failure"),
    ("aided", "", "Аб: heavy wounds are dressed"),
    ("drank", "bone_dust", "Аб: gives Ба a drink: Bone dust"),
    ("revived", "", "Аб: comes back to life, still dying"),
    ("effect", "", "Аб: Effect, to the end of round 3"),
    ("effect_ended", "", "Аб: Effect ends"),
    ("cover", "", "Аб: takes cover; exposed: Лапа"),
    ("left_cover", "", "Аб: leaves cover"),
    ("taken", "", "Аб: taken captive"),
    ("fled", "", "Аб: flees"),
    ("removed", "", "Аб: leaves the fight"),
    ("joined", "", "Аб: joins the fight"),
    ("set_wounds", "", "Аб: now has 3 wounds"),
    ("set_initiative", "", "Аб: moves to initiative 3"),
]


def is_russian(words):
    return re.search("[а-я]{3}", RU(words)) and not re.search("[A-Za-z{}]", RU(words))


@pytest.mark.parametrize(("what", "key", "english"), LINES)
def test_every_event_reads_in_both_languages(what, key, english):
    line, _ = told(FIGHT, Event(what=what, who=0, whom=1, n=3, key=key, spot="part.0" * (what == "cover")))
    assert EN(line).split() == english.split()
    assert is_russian(line)
    for who in (None, 99):
        assert EN(told(FIGHT, Event(what=what, who=who, whom=who, key=key or "lost"))[0])


@pytest.mark.parametrize(
    ("die", "guard_die", "verdict"),
    [
        (1, 19, "critical hit, 2 wounds"),
        (4, 19, "hit, 1 wound"),
        (4, 3, "stopped"),
        (9, 19, "miss"),
        (20, 19, "miss, risk of a botch"),
    ],
)
def test_a_blow_shows_its_dice(die, guard_die, verdict):
    fight = blow(FIGHT, die=die, guard_die=guard_die, guard="0.block", spot="arm")
    line, dice = told(fight, fight.log[-1])
    assert EN(line) == f"Аб → Ба: {verdict}"
    assert EN(dice) == f"Axe: strike, arm · {die} against 5  /  Wicker shield: block · {guard_die} against 12"
    assert is_russian(line)
    assert is_russian(dice)
