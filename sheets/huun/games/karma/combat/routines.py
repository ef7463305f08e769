"""What the tactics choose, from the exact odds. All of it is ours. The forecast makes the same choices in arrays."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from huun.core.caches import document_cache
from huun.games.karma.combat.blow import harm_of
from huun.games.karma.combat.standing import Guard, fits
from huun.games.karma.rules.odds import Contest, mean_loss, shares
from huun.games.karma.rules.profile import Profile, Strike

# Beyond these, the tactics neither look nor count.
MOST_LIMITED, MOST_USES, MOST_MOVES, MOST_BLOWS, MOST_POWER = 4, 7, 2, 3, 6
BLOWS = {"normal": range(1, MOST_BLOWS + 1), "aggressive": range(2, MOST_BLOWS + 1), "cautious": range(1, 2)}


class Outlook(NamedTuple):
    """All that a turn is planned on."""

    gap: int
    # The penalty for wounds, and the bonus for flanking.
    wounds: int
    flank: int
    # The target is surprised or flanked, so their back is open.
    behind: bool
    sheathed: bool
    aimed: bool
    # Of each of the `limited` strikes, at most MOST_USES.
    uses: tuple[int, ...]
    guard: Guard


class Routine(NamedTuple):
    """A turn, in the order of its parts."""

    strike: Strike
    actions: int = 1
    draws: bool = False
    feet: int = 0
    reloads: bool = False
    aims: bool = False
    blows: int = 0
    power: int = 0
    # The first blow is a skilled backstab.
    backstab: bool = False


def limited(own: Profile) -> list[Strike]:
    return [strike for strike in own.strikes.values() if strike.limited][:MOST_LIMITED]


def in_use(own: Profile) -> list[Strike]:
    """Those that a turn may be planned around."""
    counted = (strike for strike in own.strikes.values() if not strike.limited or strike in limited(own))
    return [strike for strike in counted if strike is not own.paired]


def kept(strike: Strike) -> int:
    """Nobody throws away the last of a weapon that they could fight with."""
    return int(strike.leaves_the_hand and "melee" in strike.attack.thing.item.modes)


def contest_against(other: Profile, answer: str, *, backstab: bool) -> Contest:
    """Without the attacker's die and bonus. `answer` is a defence, a resistance or nothing."""
    roll, resists = other.resists.get(answer) or other.defences.get(answer), answer in other.resists
    return Contest(
        0,
        0,
        other.rules.undefended,
        roll.die if roll else 0,
        roll.bonus.value + resists if roll else 0,
        resists or other.rules.defending == "safe",
        other.attentiveness if backstab else None,
        counter=answer == "counter",
    )


@document_cache(4096)
def _worth(
    own: Profile, strike: Strike, other: Profile, guard: Guard, defence: str, hit: int, damage: int, backstab: bool
) -> tuple[float, float]:
    """The health that a blow should take with `hit` added to its bonus, and the chance of a counter."""
    die, more = own.backstab_with(strike) if backstab else (strike.die, 0)
    contest = contest_against(other, strike.resisted or defence, backstab=backstab)
    hits, pierces, countered = shares(contest._replace(die=die, bonus=strike.bonus + more + hit))
    absorbed = other.absorption(armour=guard.armour, shield=guard.shield, blocked=defence == "block")
    harm = harm_of(own, strike, damage, other.view.value(strike.resisted) if strike.resisted else absorbed)
    through = pierces and pierces * mean_loss(harm._replace(absorbed=0))
    return hits * mean_loss(harm) + through, countered


@document_cache(4096)
def ranked_defences(own: Profile, strike: Strike, other: Profile, guard: Guard, react: str) -> tuple[str, ...]:
    """Those that `other` would meet this strike with, the best first. The wise keep one that would not help."""
    if not (usable := [kind for kind in guard.left if react != "never" and fits(kind, strike, other, guard)]):
        return ()
    answer = mean_loss(harm_of(other, other.riposte, other.riposte.damage, own.absorption(armour=True, shield=True)))
    worths = ((kind, _worth(own, strike, other, guard, kind, 0, strike.damage, False)) for kind in ("", *usable))
    loss = {kind: taken - countered * answer for kind, (taken, countered) in worths}
    return tuple(sorted((kind for kind in usable if react == "always" or loss[kind] < loss[""]), key=loss.__getitem__))


def _onslaught(
    own: Profile,
    strike: Strike,
    other: Profile,
    now: Outlook,
    gap: int,
    aimed: bool,
    before: int,
    uses: int,
    stance: str,
) -> tuple[float, Routine]:
    """The best blows with this strike after so many other actions, from that gap and with that aim."""
    hit = now.wounds + (now.flank if strike.melee else strike.range_penalty(gap))
    sly = bool(strike.melee and now.behind and own.backstab and not other.has("alertness"))
    damage, guard = own.damage_at(strike, gap), now.guard
    ranked = ranked_defences(own, strike, other, guard, "wisely")
    defences = [kind for kind in ranked for _ in range(other.defences[kind].per_round)]

    powers = range(min(MOST_POWER, own.most_power) * strike.melee + 1)
    most, best = -1.0, Routine(strike)
    for actions in BLOWS[stance] if uses > strike.volley else (1,):
        blows, penalty = min(uses, actions * strike.volley), own.penalty(before + actions)
        struck = [strike] * blows + ([own.paired] if strike.melee and own.paired else [])
        for power, backstab in product(powers, (False, True) if sly else (False,)):
            worth = 0.0
            for n, each in enumerate(struck):
                bonus = hit + own.aim[aimed and not n] * each.missile + penalty - power
                defence, dealt = defences[n] if n < len(defences) else "", damage if each is strike else each.damage
                worth += _worth(own, each, other, guard, defence, bonus, dealt + power, backstab and not n)[0]
            if worth > most:
                most, best = worth, Routine(strike, before + actions, blows=blows, power=power, backstab=backstab)
    return most, best


def _with_strike(
    own: Profile, strike: Strike, other: Profile, now: Outlook, uses: int, stance: str
) -> Iterator[tuple[float, Routine]]:
    """Blows now, or blows later, which are worth less for each turn of waiting."""
    draws, reloads = strike.held and now.sheathed, bool(strike.reload) and not uses
    far = now.gap if strike.melee else max(0, now.gap - strike.range)
    moves = -(-far // own.speed) if own.speed else 0
    if not (uses or reloads) or (strike.melee and far and not own.speed):
        return
    uses, readying, feet = max(1, uses), draws + reloads * strike.reload, min(far, MOST_MOVES * own.speed)
    gap = 0 if strike.melee or not far else now.gap
    closing = moves if strike.melee else 0
    if closing <= MOST_MOVES:
        worth, best = _onslaught(own, strike, other, now, gap, now.aimed, readying + closing, uses, stance)
        yield (
            worth,
            best._replace(draws=draws, reloads=reloads, feet=feet if closing else 0) if readying or closing else best,
        )
    if readying or moves:
        worth, _ = _onslaught(own, strike, other, now, 0, now.aimed, 0, uses, stance)
        waiting = Routine(strike, readying + min(moves, MOST_MOVES), draws, feet, reloads)
        yield worth / (1 + max(1, -(-moves // MOST_MOVES))), waiting
    if strike.missile and not readying and not now.aimed:
        worth, _ = _onslaught(own, strike, other, now, gap, True, 0, uses, stance)
        yield worth / 2, Routine(strike, aims=True)


@document_cache(4096)
def routine(own: Profile, other: Profile, now: Outlook, stance: str) -> Routine | None:
    """The turn that is expected to take the most health. None if nothing could take any."""
    uses = dict(zip(limited(own), now.uses, strict=False))
    options = (
        option
        for strike in in_use(own)
        for option in _with_strike(own, strike, other, now, uses.get(strike, MOST_USES), stance)
    )
    worth, best = max(options, key=lambda option: option[0], default=(0.0, None))
    return best if worth > 0 else None
