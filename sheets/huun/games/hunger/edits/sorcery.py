"""Poisons, remedies, brews and rituals at work. Each returns a new hero."""

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.games.hunger.edits.healing import lose_initiative, set_wounds
from huun.games.hunger.model.hero import Brew, Dose, Effect, Hero, Ritual, Sacrifice
from huun.games.hunger.rules.ratings import Ratings
from huun.games.hunger.tables import DEAD, DYING, LEVELS, POISONS


def suffer_poison(hero: Hero, potion: str, *, drunk: bool) -> Hero:
    """What strikes once changes the wounds or the token; what lingers is listed among the hero's poisons."""
    poison = POISONS[potion]
    if drunk and poison.drunk_wounds:
        return set_wounds(hero, max(hero.wounds, poison.drunk_wounds)).put(("care", "stabilised"), False)
    if not drunk and poison.wounds:
        return set_wounds(hero, hero.wounds + poison.wounds)
    if not drunk and poison.lost_initiative:
        now = Ratings(hero).initiative().value if hero.initiative_now is None else hero.initiative_now
        return lose_initiative(hero, now, poison.lost_initiative)
    dose = Dose(potion=potion, drunk=drunk)
    return hero if drunk and dose in hero.poisons else hero.append(("poisons",), dose)


def take_remedy(hero: Hero, remedy: str) -> Hero:
    if remedy == "cleansing_fire":
        effects = [effect for effect in hero.effects if not effect.disease]
        return hero.changed(effects=effects, poisons=[Dose(potion=remedy, drunk=True)])
    if remedy == "emerald_infusion":
        if not 0 < hero.wounds < DEAD:
            raise HuunError(msg("There are no wounds for the infusion to heal."))
        if hero.care.infusion:
            raise HuunError(msg("The infusion is already at work."))
        return hero.put(("care", "infusion"), True)
    if hero.wounds != DEAD:
        raise HuunError(msg("The sky-stone essence is only for the dead."))
    if "head" in hero.lost_limbs:
        raise HuunError(msg("The sky-stone essence cannot undo a beheading."))
    return set_wounds(hero, DYING).put(("care", "first_aid"), False)


def days_left(hero: Hero, brew: Brew) -> int:
    """0 once it has spoilt."""
    return max(0, hero.house_rules.brew_days - brew.age)


def spend_dose(hero: Hero, index: int) -> Hero:
    doses = hero.brews[index].doses
    return hero.put(("brews", index, "doses"), doses - 1) if doses > 1 else hero.remove(("brews", index))


def _fresh(hero: Hero, index: int) -> Brew:
    if not days_left(hero, hero.brews[index]):
        raise HuunError(msg("This brew has spoilt."))
    return hero.brews[index]


def drink(hero: Hero, index: int) -> Hero:
    potion = _fresh(hero, index).potion
    return spend_dose(
        suffer_poison(hero, potion, drunk=True) if potion in POISONS else take_remedy(hero, potion), index
    )


def set_coating(hero: Hero, gear: int, poison: str, age: int = 0) -> Hero:
    return hero.put(("gear", gear), hero.gear[gear].changed(poison=poison, poison_age=age))


def coat(hero: Hero, index: int, gear: int) -> Hero:
    brew = _fresh(hero, index)
    return spend_dose(set_coating(hero, gear, brew.potion, brew.age), index)


def leaves_an_effect(ritual: Ritual) -> bool:
    """One that is nothing but a power in a fight leaves none."""
    return bool(ritual.modifiers) or not ritual.power


def perform_ritual(hero: Hero, index: int) -> Hero:
    """Its lives go into the ledger, where they count toward no level, and its modifiers become an effect."""
    ritual = hero.rituals[index]
    price = Sacrifice(god=ritual.god, count=LEVELS[ritual.level].ritual_lives, ritual=True, note=ritual.name)
    effect = Effect(name=ritual.name, modifiers=ritual.modifiers, lasts=ritual.lasts, days=ritual.days)
    paid = hero.append(("sacrifices",), price)
    return paid.append(("effects",), effect) if leaves_an_effect(ritual) else paid
