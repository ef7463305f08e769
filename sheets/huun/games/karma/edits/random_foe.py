"""A foe made to a budget of karma. All of it is ours."""

from random import Random

from huun.core.i18n import Translator, msg, msg_in
from huun.games.karma.model.character import MOST_BOUGHT, Foe, Gear, Learned, Power
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.rules.prices import ledger
from huun.games.karma.rules.skills import known_skills
from huun.games.karma.rules.view import derive
from huun.games.karma.tables import ATTRIBUTES, HIGHEST, ROLES, TIERS, TRAITS, VALUES, Role

MOST_BUDGET = 999
# Tiers and gear cost no karma, so they grow by a step for each so much of it.
_KARMA_A_STEP = 60
# How often a wish is passed over, so that two of a kind differ.
_WHIM = 0.25
_BLASTER_RANGE = 60


def _spent(foe: Foe) -> int:
    return ledger(foe, known_skills(foe).values()).spent.value


def _raised(foe: Foe, wish: str) -> Foe | None:
    if wish in ATTRIBUTES:
        return foe.put(("attributes", wish), foe.level(wish) + 1) if foe.level(wish) < HIGHEST else None
    if wish in VALUES:
        rank = foe.bought.get(wish, 0)
        return foe.put(("bought", wish), rank + 1) if foe.house_rules.has(wish) and rank < MOST_BOUGHT else None
    return foe.put(("traits", wish), 1) if wish in TRAITS and not foe.has(wish) else None


def _is_legal(foe: Foe) -> bool:
    return not derive(foe).notices


def _equipped(foe: Foe, role: Role, step: int, chance: Random, say: Translator, *, futuristic: bool) -> Foe:
    """With as much of the role's gear as they can use and carry."""
    weapon = Gear(item=chance.choice(role.weapons))
    if futuristic and weapon.item == "light_crossbow":
        weapon = Gear(item="own_weapon", name=say(msg("Blaster")), die=6 + 2 * min(step, 2), range=_BLASTER_RANGE)
    armours = [Gear(item=item) for item in reversed(role.armours[: step + 1])]
    for choices in ([weapon, Gear(item="staff")], [Gear(item=role.shield)] if role.shield else [], armours):
        foe = next((armed for gear in choices if _is_legal(armed := foe.append(("gear",), gear))), foe)
    if not role.powers:
        return foe
    bolt, stare = (
        (msg("Kinetic blow"), msg("Mind spike")) if futuristic else (msg("Fire bolt"), msg_in("karma", "Evil eye"))
    )
    powers = (Power(name=say(stare), die=4 + 2 * min(step, 3), resisted="will"), Power(name=say(bolt), energy=0, die=4))
    return foe.changed(powers=powers)


def random_foe(
    budget: int,
    role_id: str,
    chance: Random,
    say: Translator,
    rules: HouseRules | None = None,
    *,
    futuristic: bool = False,
) -> Foe:
    """It breaks no rule and never costs more than the budget. `role_id` is a key of ROLES."""
    role, step = ROLES[role_id], budget // _KARMA_A_STEP
    foe = Foe(name=say(role.name), karma=budget, ours=True, house_rules=rules or HouseRules())
    for n, key in enumerate(role.skills):
        taught = foe.append(("skills",), Learned(id=key, tier=max(1, min(TIERS - 1, 1 + step - bool(n)))))
        # The first skill comes before all else, and the others only out of a third of the karma.
        foe = taught if _spent(taught) <= (budget // 3 if n else budget) else foe
    wanted = True
    while wanted:
        wanted = False
        for wish in role.wishes:
            if (
                (better := _raised(foe, wish))
                and _spent(better) <= budget
                and (wish not in TRAITS or _is_legal(better))
            ):
                wanted, foe = True, foe if chance.random() < _WHIM and wish != role.wishes[0] else better
    return _equipped(foe, role, step, chance, say, futuristic=futuristic)
