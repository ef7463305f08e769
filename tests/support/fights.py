"""Small fights for tests. Everyone has the base rating of 10, and initiative 9 unless burdened."""

from huun.games.hunger.combat import attack, overrides
from huun.games.hunger.encounter import start
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.hunger.model.tactics import Plan
from huun.storage.files import parse, serialise
from support import hero

MISS = 19
ALWAYS = Plan(heroes={"react": "always"}, foes={"react": "always"})


def row(sheet, side="foes", **keys):
    return Fighter(side=side, sheet=sheet, **keys)


def fight_of(first, *others, at=(), **keys):
    """One hero against the rest; `at` puts their tokens on the monitor."""
    rows = [row(first, "heroes"), *(other if isinstance(other, Fighter) else row(other) for other in others)]
    fight = start.open_fight(Encounter(fighters=rows, **keys))
    for who, initiative in enumerate(at):
        fight = overrides.set_initiative(fight, who, initiative)
    return fight


def duel(first, second, **keys):
    """The first acts, and the second may react."""
    return fight_of(first, second, **{"at": (12, 10), **keys})


def coated(item, poison):
    return hero(gear=[{"item": item, "poison": poison}])


def order(who=0, whom=1, move="0.melee", **keys):
    return attack.Order(attacker=who, target=whom, move=move, **keys)


def blow(fight, who=0, whom=1, move="0.melee", die=2, guard_die=0, **keys):
    return attack.resolve(fight, order(who, whom, move, **keys), die, guard_die)


def target(fight, *args, **keys):
    return attack.prepare(fight, order(*args, **keys)).target.value


def wounds(fight):
    return [state.body.wounds for state in fight.combatants]


def tokens(fight):
    return [state.initiative for state in fight.combatants]


def reopened(fight):
    return parse(serialise(Encounter(fight=fight))).fight
