"""Seeded random fights, played by the rules, overridden by the GM and edited by hand."""

import json
from random import Random

import pytest

from huun.core.errors import HuunError
from huun.games.hunger.combat import attack, clock, distance, log, overrides, squads
from huun.games.hunger.encounter import start
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.rules.profile import profile
from huun.games.hunger.tables import LIMBS, POISONS, STANCES
from huun.games.hunger.tactics import choices
from huun.storage.files import parse, serialise
from support import EN, RU, hero
from support.fights import ALWAYS, blow, fight_of, reopened, row, tokens

SHEETS = [
    hero("macuahuitl", "wicker_shield", "pamitli"),
    hero("spear", "knife", "ichcahuipilli", wounds=2),
    hero(gear=[{"item": "blowgun", "poison": "bone_dust"}, {"item": "axe", "poison": "purple_lily"}], size="small"),
    hero("bow", size="large", wounds=5),
    hero(
        creature={
            "attacks": [{"venom": "snake_oil", "part": "a", "damage": 3}],
            "weak_spots": [{}],
            "parts": [{"id": "a"}, {"id": "b", "vital": True}],
        }
    ),
]
SETTINGS = [{}, {"wound_initiative": "at_once", "dodge": "opposed", "called_shots": "any"}]


def random_fight(dice, **keys):
    rows = [row(dice.choice(SHEETS), side, count=dice.randint(1, 2)) for side in ("heroes", "foes") * 2]
    set_up = {"ambushed": dice.choice([None, "heroes"]), "distance": dice.choice([None, 20]), **keys}
    return start.open_fight(Encounter(fighters=rows, house_rules=dice.choice(SETTINGS), **set_up))


def action(dice, fight, who):
    whom, roll = dice.randrange(len(fight.combatants)), dice.random()
    if roll < 0.1:
        return clock.pass_turn(fight, who)
    if roll < 0.2:
        return clock.spend(fight, who, dice.choice([1, 3, 6]))
    if roll < 0.3:
        return distance.dash(fight, who, whom)
    own, other = (profile(fight, clock.as_before(fight, n)) for n in (who, whom))
    guards = ["", *other.guards] if clock.may_react(fight, who, whom) or roll > 0.9 else [""]
    move = choices.choose(fight, ALWAYS, who, whom).order.move if roll < 0.35 else dice.choice(list(own.moves))
    order = attack.Order(
        attacker=who, target=whom, move=move, spot=dice.choice(list(other.spots)), guard=dice.choice(guards)
    )
    list(attack.doubts(fight, attack.prepare(fight, order)))
    return attack.resolve(fight, order, dice.randint(1, 12), dice.randint(0, 20))


def meddling(dice, fight):
    who, whom = (dice.randrange(len(fight.combatants)) for _ in range(2))
    return dice.choice(
        [
            lambda: overrides.set_wounds(fight, who, dice.randint(-1, 8)),
            lambda: overrides.set_initiative(fight, who, dice.choice([-30, 0, 4, 9, 9, 5000])),
            lambda: overrides.set_gone(fight, who, dice.choice([None, "fled", "removed"])),
            lambda: overrides.set_stabilised(fight, who, True),
            lambda: overrides.set_limb(fight, who, dice.choice(list(LIMBS)), lost=dice.random() < 0.5),
            lambda: overrides.poison(fight, who, dice.choice(list(POISONS))),
            lambda: overrides.set_stance(fight, who, whom, dice.choice(list(STANCES))),
            lambda: overrides.set_steps_closed(fight, who, whom, dice.randint(0, 3)),
            lambda: start.reinforce(fight, row(dice.choice(SHEETS), dice.choice(["heroes", "foes"]))),
            lambda: action(dice, fight, who),
        ]
    )()


def squad_action(dice, fight):
    unit, other = (dice.choice(fight.combatants).unit for _ in range(2))
    if dice.random() < 0.3:
        return squads.next_phase(fight)
    volley = squads.volley(fight, unit, other)
    return squads.strike(fight, volley, dice.randint(1, 12), 9) if volley else squads.march(fight, unit, other)


def step(dice, fight, meddles):
    if fight.phase:
        return meddling(dice, fight) if dice.random() < meddles else squad_action(dice, fight)
    actors = clock.acting(fight)
    return meddling(dice, fight) if dice.random() < meddles or not actors else action(dice, fight, dice.choice(actors))


def check_the_end(fight):
    assert reopened(fight) == fight
    assert all(say(words) is not None for e in fight.log for words in log.told(fight, e) for say in (EN, RU))


@pytest.mark.parametrize("meddles", [0, 0.35])
@pytest.mark.parametrize("seed", range(10))
def test_the_clocks_invariants(seed, meddles):
    dice = Random(seed)
    fight = random_fight(dice)
    for _ in range(50):
        if clock.winner(fight) and not meddles:
            break
        before = step(dice, fight, meddles)
        fight = clock.advance(before)
        actors = clock.acting(fight)
        assert actors or clock.winner(fight)
        for who in actors:
            state = clock.as_before(fight, who)
            assert state.body.wounds < 6
            assert not state.gone
            assert not state.passed
            assert state.initiative >= 4
        able = [s for s in before.combatants if s.body.wounds < 6 and not s.gone and not s.passed and s.initiative >= 4]
        if fight.round == before.round:
            assert fight == before
            if not fight.moment:
                assert {tokens(fight)[who] for who in actors} == set(sorted(s.initiative for s in able)[-1:])
            continue
        assert not able
        for who in clock.standing(fight):
            expected = tokens(before)[who]
            for _ in range(fight.round - before.round):
                expected = min(expected, 4) + profile(fight, fight.combatants[who]).view.initiative.value
            assert tokens(fight)[who] == expected
    check_the_end(fight)


@pytest.mark.parametrize("seed", range(4))
def test_squads_survive_any_play(seed):
    dice = Random(seed)
    fight = random_fight(dice, squads=True)
    for _ in range(50):
        fight = clock.advance(step(dice, fight, 0.2))
    assert fight.phase
    check_the_end(fight)


def edited(change):
    """Three are tied, and the first has struck the second."""
    data = json.loads(
        serialise(Encounter(fight=blow(fight_of(SHEETS[0], SHEETS[0], row(SHEETS[0]), SHEETS[4], at=(9, 9, 9, 7)))))
    )
    change(data["fight"])
    return parse(json.dumps(data).encode()).fight


@pytest.mark.parametrize(
    "change",
    [
        lambda fight: fight["sheets"].pop(),
        lambda fight: fight.update(combatants=fight["combatants"][:2]),
        lambda fight: fight["moment"].update(waiting=[-1]),
        lambda fight: fight["moment"].update(acted=[4]),
        lambda fight: fight["moment"]["before"][0].update(id=9),
        lambda fight: fight["moment"]["before"][0]["state"].update(sheet=3),
        lambda fight: fight.update(phase="lunch"),
    ],
)
def test_a_fight_that_makes_no_sense_is_refused(change):
    with pytest.raises(HuunError):
        edited(change)


def every(**keys):
    def change(fight):
        for state in (*fight["combatants"], *(snapshot["state"] for snapshot in fight["moment"]["before"])):
            state.update(keys)

    return change


@pytest.mark.parametrize(
    "change",
    [
        every(body={}),
        every(body={"gear": [{"poison": "tea", "wear": 99}] * 9, "parts": [1] * 9, "lost_limbs": ["tail"]}),
        every(body={"poisons": [{"potion": "tea"}]}, bonds=[{"foe": 99, "edge": True}], advanced=999),
        every(gone="removed"),
        every(unit=9999, number=9999, rounds_left=0),
        lambda fight: fight.update(moment={"waiting": [1, 1, 3]}, round=999_999),
        lambda fight: fight.update(phase="melee"),
        lambda fight: fight.update(log=[{"what": "attack", "who": 77}, {"what": "?"}, {"what": "broke", "who": 0}]),
    ],
)
def test_an_odd_fight_goes_on(change):
    dice, fight = Random(1), start.reinforce(edited(change), row(SHEETS[0]))
    for _ in range(30):
        fight = clock.advance(step(dice, fight, 0.2))
    check_the_end(fight)


@pytest.mark.parametrize("waiting", [[], [2]])
def test_a_tie_with_nobody_left_in_it_costs_nobody_their_turn(waiting):
    def change(fight):
        fight["moment"]["waiting"] = waiting
        fight["combatants"][2]["gone"] = "fled"

    fight = clock.advance(edited(change))
    assert (fight.round, clock.acting(fight)) == (1, (1,))


def test_an_empty_fight_is_over():
    assert clock.winner(start.open_fight(Encounter())) == "neither"
