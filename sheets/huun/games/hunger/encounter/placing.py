"""When and how a fighter stands on the field, in words for the GM."""

from collections.abc import Iterable

from huun.core.i18n import Words, joined, msg
from huun.games.hunger.model.encounter import Combatant, Fighter
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.rules.profile import Profile, body_of, profile_of
from huun.games.shared.encounter.names import awaited


def placed(fighter: Fighter, rules: HouseRules) -> Profile:
    """A row's profile, behind its cover."""
    own = profile_of(fighter.sheet, rules=rules)
    return profile_of(own.sheet, body_of(own.sheet).changed(cover=fighter.cover)) if fighter.cover else own


def placing_of(fighter: Fighter | Combatant, profile: Profile, now: int = 1) -> dict[str, Words]:
    """Whichever of `arrives`, `leader`, `cover` and `cornered` are in force in round `now`."""
    torso = profile.spots["torso"]
    every: dict[str, Words] = {
        "arrives": msg("arrives in round {n}", n=fighter.arrives) if awaited(fighter, now) else "",
        "leader": msg("leader") if fighter.leader else "",
        "cover": msg("behind cover ({zone})", zone=torso.name) if torso.exposed else "",
        "cornered": msg("cornered") if fighter.cornered else "",
    }
    return {key: words for key, words in every.items() if words}


def waves_of(everyone: Iterable[tuple[int, Words]]) -> dict[int, Words]:
    """From each one's round and name: who arrives in each round after the first, the earliest first."""
    names: dict[int, list[Words]] = {}
    for arrives, name in everyone:
        names.setdefault(arrives, []).append(name)
    return {n: joined(names[n]) for n in sorted(names) if n > 1}


def waves_words(waves: dict[int, Words]) -> Words:
    return joined((msg("Wave in round {n}: {names}.", n=n, names=names) for n, names in waves.items()), " ")
