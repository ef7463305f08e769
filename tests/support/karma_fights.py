"""Karma fights for tests: made by hand, generated, and played by both engines on the same dice."""

from random import Random

import numpy as np

from huun.games.karma import tables
from huun.games.karma.combat import clock
from huun.games.karma.encounter import aftermath, start
from huun.games.karma.forecast.autoplay import play
from huun.games.karma.forecast.vectorised.cast import Cast
from huun.games.karma.forecast.vectorised.field import Condition
from huun.games.karma.forecast.vectorised.simulate import FATE, simulate
from huun.games.karma.model.encounter import Encounter
from huun.games.karma.model.house_rules import HouseRules


def sheet(*items, skills=(), traits=(), **keys):
    """Attributes and bought values may be given as keys of their own. Everyone has the weapon skill."""
    found = {
        "gear": [item if isinstance(item, dict) else {"item": item} for item in items],
        "skills": [skill if isinstance(skill, dict) else {"id": skill} for skill in (*skills, "weapon")],
        "traits": dict.fromkeys(traits, 1),
        "attributes": {key: keys.pop(key) for key in tables.ATTRIBUTES if key in keys},
        "bought": {key: keys.pop(key) for key in tables.VALUES if key in keys},
    }
    return found | keys


def encounter(heroes, foes, **keys):
    """Each side is a list of sheets, or of rows."""
    rows = [
        {"side": side, **(each if "sheet" in each else {"sheet": each})}
        for side, listed in (("heroes", heroes), ("foes", foes))
        for each in listed
    ]
    return Encounter.model_validate({"fighters": rows, **keys})


def opened(heroes, foes, **keys):
    """Equals act in the order given."""
    return clock.end_turn(start.sprung(encounter(heroes, foes, **keys)))


def _random_tactics(chance):
    choices = {
        "targets": ("spread", "focus"),
        "react": ("wisely", "always", "never"),
        "morale": ("stand", "flee", "break"),
        "stance": ("normal", "aggressive", "cautious"),
        "captives": (True, False),
    }
    return {key: chance.choice(options) for key, options in choices.items() if chance.random() < 0.3}


def _random_sheet(chance):
    def some(options, share):
        return [option for option in options if chance.random() < share]

    gear = [
        {"item": item, "count": chance.choice((1, 1, 5)), "poison": chance.choice((0, 0, 6)), "off_hand": bool(n)}
        for n, item in enumerate(chance.sample([*tables.WEAPONS, "long_spear", "dagger"], chance.randint(1, 2)))
    ]
    gear += [{"item": chance.choice(list(table)), "wear": 3} for table in some((tables.ARMOURS, tables.SHIELDS), 0.4)]
    known = some(("parry", "counter", "throwing", "backstab", "magic", "dodge", "weapon"), 0.5)
    powers = [{"energy": chance.randint(0, 2), "resisted": kind} for kind in some((None, "will", "immunity"), 0.12)]
    found = sheet(
        *gear,
        skills=[{"id": key, "tier": chance.randint(1, 6)} for key in known],
        traits=some(tables.TRAIT_IDS, 0.3),
        **{key: chance.randint(-1, 3) for key in tables.ATTRIBUTES},
        **{key: chance.randint(0, 3) for key in ("attack", "defence", "energy")},
        powers=powers,
        damage=chance.choice((0, 0, 5)),
        tactics=_random_tactics(chance),
        mutations=chance.sample(list(tables.MUTATIONS), 1),
    )
    if "fast_regeneration" in found["traits"]:
        found["traits"]["fast_regeneration"] = chance.randint(1, 3)
    return found


def random_encounter(seed):
    chance = Random(seed)

    def side():
        return [
            {
                "sheet": _random_sheet(chance),
                "count": chance.choice((1, 1, 3)),
                "arrives": chance.choice((1, 1, 1, 1, 3)),
                "leader": chance.random() < 0.2,
            }
            for _ in range(chance.randint(1, 2))
        ]

    return encounter(
        side(),
        side(),
        ambushed=chance.choice((None, "heroes", "foes")),
        distance=chance.choice((None, 20, 65, 170)),
        house_rules={key: value for key, value in HouseRules.earlier().items() if chance.random() < 0.2},
        forecast={"foes": _random_tactics(chance)},
    )


def on_the_same_dice(of, fights, seed):
    """How each fight ended by the tracker, and by the forecast."""
    chance, before = np.random.default_rng(seed), start.sprung(of)
    count = len(before.combatants)
    shares, thrown = chance.random((fights, 20_000)), np.zeros(fights, int)
    lots = chance.permuted(np.repeat(np.arange(count)[:, None], fights, axis=1), axis=0)

    def many(runs, sides):
        faces = (shares[runs, thrown[runs]] * sides).astype(np.int32) + (sides > 0)
        thrown[runs] += sides > 0
        return faces

    def by_tracker(run):
        stream = iter(shares[run])
        states = [state.changed(lot=int(lot)) for state, lot in zip(before.combatants, lots[:, run], strict=True)]
        fight = clock.end_turn(before.changed(combatants=states))
        fight = play(fight, of.forecast, lambda _, dice: sum(int(next(stream) * sides) + 1 for sides in dice))
        return [
            (FATE[aftermath.fate_of(fight, of.forecast, who)], *(getattr(state, key) for key in Condition._fields))
            for who, state in enumerate(fight.combatants)
        ]

    endings = simulate(Cast(before, of.forecast), lots, many)
    ends = np.array([(fates, *endings.field.condition(who)) for who, fates in enumerate(endings.fates())])
    return [by_tracker(run) for run in range(fights)], [
        list(map(tuple, run)) for run in ends.transpose(2, 0, 1).tolist()
    ]
