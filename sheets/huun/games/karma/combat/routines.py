"""What the tactics choose, from the exact odds. The tracker and the forecast both ask here. All of it is ours."""

from collections.abc import Iterator
from typing import NamedTuple

from huun.core.caches import document_cache
from huun.games.karma.combat.blow import harm_of
from huun.games.karma.combat.standing import Guard, fits
from huun.games.karma.rules.odds import Contest, mean_loss, shares
from huun.games.karma.rules.profile import Profile, Strike

# Beyond these, the tactics neither look nor count.
MOST_LIMITED, MOST_USES, MOST_MOVES, MOST_BLOWS, MOST_POWER = 4, 7, 2, 3, 6
_BLOWS = {"normal": range(1, MOST_BLOWS + 1), "aggressive": range(2, MOST_BLOWS + 1), "cautious": range(1, 2)}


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


def kept(strike: Strike) -> int:
    """Nobody throws away the last of a weapon that they could fight with."""
    return int(strike.leaves_the_hand and "melee" in strike.attack.thing.item.modes)


@document_cache(16384)
def _worth(
    own: Profile, strike: Strike, other: Profile, guard: Guard, defence: str, hit: int, damage: int, backstab: bool
) -> tuple[float, float]:
    """The health that a blow is expected to take, and the chance that it is countered."""
    roll, resists = other.resists.get(strike.resisted) or other.defences.get(defence), bool(strike.resisted)
    die, more = own.backstab_with(strike) if backstab else (strike.die, 0)
    contest = Contest(
        die,
        strike.bonus + hit + more,
        own.rules.undefended,
        roll.die if roll else 0,
        roll.bonus.value + resists if roll else 0,
        resists or own.rules.defending == "safe",
        other.attentiveness if backstab else None,
        counter=defence == "counter",
    )
    absorbed = other.absorption(armour=guard.armour, shield=guard.shield, blocked=defence == "block")
    absorbed = other.view.value(strike.resisted) if resists else absorbed
    hits, pierces, countered = shares(contest)
    through = pierces and pierces * mean_loss(harm_of(own, strike, damage))
    return hits * mean_loss(harm_of(own, strike, damage, absorbed)) + through, countered


@document_cache(8192)
def ranked_defences(own: Profile, strike: Strike, other: Profile, guard: Guard, react: str) -> tuple[str, ...]:
    """Those that `other` would meet this strike with, the best first. The wise keep one that would not help."""
    answer = harm_of(other, other.riposte, other.riposte.damage, own.absorption(armour=True, shield=True))

    def loss(defence: str) -> float:
        taken, countered = _worth(own, strike, other, guard, defence, 0, strike.damage, False)
        return taken - countered * mean_loss(answer)

    usable = (kind for kind in guard.left if react != "never" and fits(kind, strike, other, guard))
    return tuple(sorted((kind for kind in usable if react == "always" or loss(kind) < loss("")), key=loss))


@document_cache(16384)
def _onslaught(
    own: Profile, strike: Strike, other: Profile, now: Outlook, before: int, uses: int, stance: str
) -> tuple[float, Routine]:
    """The best blows with this strike after so many other actions."""
    ranked = ranked_defences(own, strike, other, now.guard, "wisely")
    defences = [kind for kind in ranked for _ in range(other.defences[kind].per_round)]
    hit = now.wounds + (now.flank if strike.melee else strike.range_penalty(now.gap))
    damage = own.damage_at(strike, now.gap)
    sly = strike.melee and now.behind and own.backstab and not other.has("alertness")

    def options() -> Iterator[tuple[float, Routine]]:
        for actions in _BLOWS[stance] if uses > strike.volley else (1,):
            blows, penalty = min(uses, actions * strike.volley), own.penalty(before + actions)
            strikes = [strike] * blows + ([own.paired] if strike.melee and own.paired else [])
            for power in range(min(MOST_POWER, own.most_power) * strike.melee + 1):
                for backstab in (False, True) if sly else (False,):
                    worth = 0.0
                    for n, each in enumerate(strikes):
                        bonus = hit + penalty - power + own.aim[now.aimed and not n] * each.missile
                        dealt = (damage if each is strike else each.damage) + power
                        defence = defences[n] if n < len(defences) else ""
                        worth += _worth(own, each, other, now.guard, defence, bonus, dealt, backstab and not n)[0]
                    yield worth, Routine(strike, before + actions, blows=blows, power=power, backstab=backstab)

    return max(options(), key=lambda option: option[0])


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
    # Without what does not bear on this strike, so that more turns share an answer.
    here = now._replace(uses=(), sheathed=False, gap=0 if strike.melee or not far else now.gap)
    closing = moves if strike.melee else 0
    if closing <= MOST_MOVES:
        worth, best = _onslaught(own, strike, other, here, readying + closing, uses, stance)
        yield worth, best._replace(draws=draws, reloads=reloads, feet=feet if closing else 0)
    if readying or moves:
        worth, _ = _onslaught(own, strike, other, here._replace(gap=0), 0, uses, stance)
        waiting = Routine(strike, readying + min(moves, MOST_MOVES), draws, feet, reloads)
        yield worth / (1 + max(1, -(-moves // MOST_MOVES))), waiting
    if strike.missile and not readying and not now.aimed:
        worth, _ = _onslaught(own, strike, other, here._replace(aimed=True), 0, uses, stance)
        yield worth / 2, Routine(strike, aims=True)


def routine(own: Profile, other: Profile, now: Outlook, stance: str) -> Routine | None:
    """The turn that is expected to take the most health. None if nothing could take any."""
    uses = dict(zip(limited(own), now.uses, strict=False))
    options = (
        option
        for strike in own.strikes.values()
        if strike is not own.paired and (strike in uses or not strike.limited)
        for option in _with_strike(own, strike, other, now, uses.get(strike, MOST_USES), stance)
    )
    worth, best = max(options, key=lambda option: option[0], default=(0.0, None))
    return best if worth > 0 else None
