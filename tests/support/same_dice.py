"""Plays a fight by the tracker and by the forecast's fast path with the same dice, and says how each left it.

The two draw their dice in different orders, so every die is named here: by the fight, the fighter, and how many blows
that fighter has struck. A new piece of state needs one line in `_as_tracked` and one in `_as_forecast`.
"""

from collections import Counter
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

import numpy as np
from msgspec.structs import asdict, replace

from huun.games.hunger.combat import attack, clock, damage, powers
from huun.games.hunger.forecast import autoplay
from huun.games.hunger.forecast.vectorised import blows, moment, simulate
from huun.games.hunger.forecast.vectorised.field import EDGE, KNIFED, STEPS, Cast, Field
from huun.games.hunger.forecast.vectorised.powers import Castings
from huun.games.hunger.forecast.vectorised.stat_arrays import LINGERING
from huun.games.hunger.rules.profile import profile
from huun.games.hunger.tables import DYING, STANCES

# After so many blows a fighter's dice come round again.
_BLOWS = 101
# Past this the fast path tells no targets apart, and no die does.
_HIGHEST_TARGET = 63


class Luck:
    """For each of so many fights. Lots are far apart, since the fast path keeps them with fewer digits."""

    def __init__(self, fighters, fights, seed):
        dice = np.random.default_rng(seed)
        self.fights = fights
        self.rolls = dice.integers(20, size=(fights, fighters, _BLOWS, 2))
        self.priorities = dice.random((fights, fighters)).argsort() / fighters
        self.target_lots = dice.random((fights, fighters, _BLOWS, fighters)).argsort() / fighters


def _supply_left(fight, state, supply):
    body = damage.filled_out(fight, state).body
    if supply.what == "part":
        return max(0, DYING - body.parts[supply.index])
    if body.gear[supply.index].aside:
        return 0
    if supply.what == "dose":
        return int(bool(body.gear[supply.index].poison))
    return profile(fight, state).view.load[supply.index].durability_left


def _as_tracked(cast, end, who):
    state, start = end.combatants[who], cast.fight.combatants[who]
    doses = Counter(dose.potion for dose in state.body.poisons[len(start.body.poisons) :])
    return {
        "standing": clock.is_fit(end, state),
        "gone": bool(state.gone),
        "powers spent": [each.key in state.spent for each in cast.powers[who]],
        "effects": {effect.changed(until=1): effect.until for effect in state.body.effects},
        "wounds": state.body.wounds,
        "maimed": bool(set(state.body.lost_limbs) - {"head"}),
        "stabilised": state.stabilised and state.body.wounds == DYING,
        "rounds left": state.rounds_left if state.body.wounds == DYING else None,
        "initiative": state.initiative,
        "passed": state.passed,
        "advanced": state.advanced,
        "readied": state.readied,
        "aimed": state.aimed,
        "good position": state.good_position,
        "bonds": [(bond.edge, bond.knifed, bond.steps_closed) for bond in map(state.bond, range(cast.size))],
        "stances": {bond.foe: STANCES[bond.stance].value for bond in state.bonds if bond.stance != "normal"},
        "supplies": [_supply_left(end, state, supply) for supply in cast.stats.supplies[cast.stats.make[who]]],
        "new doses": [doses[poison] for poison in LINGERING],
    }


def _as_forecast(cast, ends, field, who):
    """`ends` is what the fast path reports of one fight, and `field` is the rest of what it knew."""
    supplies = len(cast.stats.supplies[cast.stats.make[who]])
    return {
        "standing": ends.up[who],
        "gone": ends.fled[who],
        "powers spent": [bool(field.spent[who] >> n & 1) for n in range(len(cast.powers[who]))],
        "effects": {
            each: until[who] for each, until in zip(cast.stats.effects, field.until, strict=True) if until[who]
        },
        "wounds": ends.wounds[who],
        "maimed": ends.limbs[who] > 0,
        "stabilised": ends.stabilised[who] and ends.wounds[who] == DYING,
        "rounds left": field.rounds_left[who] if ends.wounds[who] == DYING else None,
        "initiative": field.initiative[who],
        "passed": field.passed[who],
        "advanced": field.advanced[who],
        "readied": field.readied[who],
        "aimed": field.aimed[who],
        "good position": field.positioned[who],
        "bonds": [(bond & EDGE > 0, bond & KNIFED > 0, bond >> STEPS) for bond in field.bonds[who]],
        "stances": {field.stance_foe[who]: field.stance[who]} if field.stance[who] else {},
        "supplies": [max(0, slot[who]) for slot in field.supplies[1 : 1 + supplies]],
        "new doses": [doses[who] for doses in field.doses],
    }


def _ending(last_round, fighters, struck):
    """Flat, so that a failure names what differs. A blow is its round, its victim and the number to roll."""
    states = ({**state, "blows": own} for state, own in zip(fighters, struck, strict=True))
    return {"round": last_round, **{f"{key} of {n}": v for n, state in enumerate(states) for key, v in state.items()}}


def tracked_with(luck, number, start, plan):
    """The fight at its end, and each fighter's blows."""
    struck, lots = [[] for _ in start.combatants], luck.priorities[number].tolist()
    resolve, choose, use = attack.resolve, autoplay._Players._target, powers.use

    def rigged_blow(fight, order, *_):
        own, target = struck[order.attacker], attack.prepare(fight, replace(order, guard="")).target.value
        die, guard_die = luck.rolls[number, order.attacker, len(own) % _BLOWS].tolist()
        own.append((fight.round, order.target, max(0, min(_HIGHEST_TARGET, target))))
        return resolve(fight, order, die + 1, guard_die + 1)

    def rigged_power(fight, who, chosen, target, _):
        own, rating = struck[who], powers.rating(profile(fight, clock.as_before(fight, who)), chosen.power).value
        die = int(luck.rolls[number, who, len(own) % _BLOWS, 0])
        own.append((fight.round, target, rating))
        return use(fight, who, chosen, target, die + 1)

    def rigged_choice(players, fight, who):
        others = [n for n, state in enumerate(start.combatants) if state.side != start.combatants[who].side]
        standing = [n for n in others if clock.is_standing(fight, clock.as_before(fight, n))]
        lots[:] = luck.target_lots[number, who, len(struck[who]) % _BLOWS, standing]
        return choose(players, fight, who)

    with (
        patch.object(attack, "resolve", rigged_blow),
        patch.object(powers, "use", rigged_power),
        patch.object(autoplay._Players, "_target", rigged_choice),
    ):
        return autoplay.play(start, plan, SimpleNamespace(random=lambda: lots.pop(0), choice=lambda _: 0)), struck


def _by_the_tracker(cast, plan, luck, number):
    end, struck = tracked_with(luck, number, cast.fight, plan)
    return _ending(end.round, [_as_tracked(cast, end, who) for who in range(cast.size)], struck)


def _column(arrays, copy):
    return SimpleNamespace(**{name: array[..., copy].tolist() for name, array in arrays.items()})


@contextmanager
def fast_path_with(luck):
    """Gives each fighter's blows in each fight, as they are struck."""
    struck = [[[] for _ in fighters] for fighters in luck.rolls]
    resolve, choose, use = blows.Blows.resolve, moment._targets, Castings.resolve

    def next_blows(field, who, copy):
        numbers = field.number[copy]
        return numbers, who, [len(struck[n][one]) % _BLOWS for n, one in zip(numbers, who, strict=True)]

    def rigged_blows(self, seen, tied, _):
        field, (who, copy) = self._field, np.divmod(self._at, self._field.count)
        rolls = luck.rolls[next_blows(field, who, copy)].T
        made = np.array((field.number[copy], who, field.round[copy], self._whom, self._target))
        for number, one, *blow in made.T.tolist():
            struck[number][one].append(tuple(blow))
        resolve(self, seen, tied, SimpleNamespace(integers=lambda *_, **__: rolls))

    def rigged_powers(self, field, _):
        rolls = luck.rolls[next_blows(field, self._who, self._copy)][:, 0]
        made = np.array((field.number[self._copy], self._who, field.round[self._copy], self._whom, self._target))
        for number, one, *blow in made.T.tolist():
            struck[number][one].append(tuple(blow))
        use(self, field, SimpleNamespace(integers=lambda *_, **__: rolls))

    def rigged_choices(cast, field, seen, who, copy, _):
        old = field.target[who, copy]
        drawing = (old == who) | ~seen.up[old, copy]
        lots = luck.target_lots[next_blows(field, who, copy)].astype(np.float32)
        draws = (lots[i][:, ~side].T for side in (cast.heroes, ~cast.heroes) if (i := drawing & side[who]).any())
        return choose(cast, field, seen, who, copy, SimpleNamespace(random=lambda *_: next(draws)))

    with (
        patch.object(blows.Blows, "resolve", rigged_blows),
        patch.object(Castings, "resolve", rigged_powers),
        patch.object(moment, "_targets", rigged_choices),
    ):
        yield struck


def _by_the_fast_path(cast, luck):
    dropped = []

    class Watched(Field):
        def keep(self, copies):
            dropped.extend(_column(vars(self), copy) for copy in range(self.count) if copy not in copies)
            super().keep(copies)

    dice = SimpleNamespace(random=lambda _, kind: luck.priorities.T.astype(kind, order="C"))
    with fast_path_with(luck) as struck:
        batches = [
            asdict(ends) for ends in simulate.play_out(cast, Watched(cast, luck.fights, dice), dice, lambda _: None)
        ]
    reported = [_column(batch, copy) for batch in batches for copy in range(len(batch["round"]))]
    return [
        _ending(ends.round, [_as_forecast(cast, ends, field, who) for who in range(cast.size)], struck[field.number])
        for ends, field in sorted(zip(reported, dropped, strict=True), key=lambda pair: pair[1].number)
    ]


def with_the_same_dice(fight, plan, fights, seed=1):
    """Each fight's ending by the fast path, and by the tracker."""
    cast = Cast(autoplay.on_the_clock(fight), plan)
    luck = Luck(cast.size, fights, seed)
    return _by_the_fast_path(cast, luck), [_by_the_tracker(cast, plan, luck, number) for number in range(fights)]


def differences(fast, tracked):
    """By the fight's number and the piece of state: what the fast path has, and what the tracker has."""
    pairs = enumerate(zip(fast, tracked, strict=True))
    return {
        (n, key): (ours[key], theirs[key]) for n, (ours, theirs) in pairs for key in ours if ours[key] != theirs[key]
    }
