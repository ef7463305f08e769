"""What the tactics choose, from the exact odds. The tracker and the forecast both ask here. All of it is ours."""

from collections.abc import Iterator
from typing import NamedTuple

from huun.core.caches import document_cache
from huun.games.karma.combat.blow import harm_of
from huun.games.karma.combat.standing import Guard, fits
from huun.games.karma.rules.odds import Contest, Harm, mean_loss, shares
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


class _Worths(dict[tuple[int, int], tuple[float, float]]):
    """By what is added to hit and to damage: the health that a blow should take, and the chance of a counter."""

    def __init__(self, contest: Contest, harm: Harm) -> None:
        self._contest, self._harm = contest, harm

    def __missing__(self, key: tuple[int, int]) -> tuple[float, float]:
        (die, bonus, *rest), (dice, _, absorbed, least), (hit, damage) = self._contest, self._harm, key
        hits, pierces, countered = shares(Contest._make((die, bonus + hit, *rest)))
        through = pierces and pierces * mean_loss(Harm(dice, damage, 0, least))
        self[key] = found = hits * mean_loss(Harm(dice, damage, absorbed, least)) + through, countered
        return found


# In a crowd, many pairs come to the same numbers.
_alike = document_cache(8192)(_Worths)


@document_cache(32768)
def _worths(own: Profile, strike: Strike, other: Profile, guard: Guard, defence: str, backstab: bool) -> _Worths:
    roll, resists = other.resists.get(strike.resisted) or other.defences.get(defence), bool(strike.resisted)
    die, more = own.backstab_with(strike) if backstab else (strike.die, 0)
    contest = Contest(
        die,
        strike.bonus + more,
        own.rules.undefended,
        roll.die if roll else 0,
        roll.bonus.value + resists if roll else 0,
        resists or own.rules.defending == "safe",
        other.attentiveness if backstab else None,
        counter=defence == "counter",
    )
    absorbed = other.absorption(armour=guard.armour, shield=guard.shield, blocked=defence == "block")
    return _alike(contest, harm_of(own, strike, 0, other.view.value(strike.resisted) if resists else absorbed))


@document_cache(32768)
def ranked_defences(own: Profile, strike: Strike, other: Profile, guard: Guard, react: str) -> tuple[str, ...]:
    """Those that `other` would meet this strike with, the best first. The wise keep one that would not help."""
    if not (usable := [kind for kind in guard.left if react != "never" and fits(kind, strike, other, guard)]):
        return ()
    answer = mean_loss(harm_of(other, other.riposte, other.riposte.damage, own.absorption(armour=True, shield=True)))
    worths = ((kind, _worths(own, strike, other, guard, kind, False)[0, strike.damage]) for kind in ("", *usable))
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
    damage, aimed = own.damage_at(strike, gap), aimed and strike.missile
    return _best_blows(own, strike, other, now.guard, hit, damage, sly, aimed, before, uses, stance)


@document_cache(32768)
def _best_blows(
    own: Profile,
    strike: Strike,
    other: Profile,
    guard: Guard,
    hit: int,
    damage: int,
    sly: bool,
    aimed: bool,
    before: int,
    uses: int,
    stance: str,
) -> tuple[float, Routine]:
    """It is told only what bears on the strike, so that many turns share an answer."""
    ranked = ranked_defences(own, strike, other, guard, "wisely")
    defences = [kind for kind in ranked for _ in range(other.defences[kind].per_round)]

    def blow(n: int, each: Strike, *, backstab: bool = False) -> tuple[_Worths, int, int]:
        worths = _worths(own, each, other, guard, defences[n] if n < len(defences) else "", backstab)
        return worths, hit + own.aim[aimed and not n] * each.missile, damage if each is strike else each.damage

    main = [blow(n, strike) for n in range(min(uses, _BLOWS[stance][-1] * strike.volley))]
    openings = [main[0], blow(0, strike, backstab=True)] if sly else main[:1]
    most, best = -1.0, (0, 0, 0, False)
    for actions in _BLOWS[stance] if uses > strike.volley else (1,):
        blows, penalty = min(uses, actions * strike.volley), own.penalty(before + actions)
        later = main[1:blows] + ([blow(blows, own.paired)] if strike.melee and own.paired else [])
        for power in range(min(MOST_POWER, own.most_power) * strike.melee + 1):
            for backstab, opening in enumerate(openings):
                worth = 0.0
                for worths, bonus, dealt in (opening, *later):
                    worth += worths[bonus + penalty - power, dealt + power][0]
                if worth > most:
                    most, best = worth, (actions, blows, power, bool(backstab))
    return most, Routine(strike, before + best[0], blows=best[1], power=best[2], backstab=best[3])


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
