"""Wounds, their care, and the passing of time."""

from collections.abc import Iterator
from itertools import count, islice

from msgspec import Struct

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.games.hunger.model.hero import Care, Dose, Hero
from huun.games.hunger.rules import wounds as wound_rules
from huun.games.hunger.tables import DEAD, DYING, POISONS, REMEDIES, TREATMENTS, WOUND_ZONES

_OLDEST = 9999


def lose_initiative(hero: Hero, now: int | None, lost: int) -> Hero:
    """Without a token on the monitor there is none to lose."""
    return hero if now is None else hero.changed(initiative_now=max(-99, min(99, now - lost)))


def set_wounds(hero: Hero, wounds: int) -> Hero:
    """Healing starts anew. A fresh wound undoes first aid; one who mends after stabilising needs none."""
    care = hero.care
    after = wound_rules.outcome(hero.wounds, wounds, hero.house_rules, stabilised=care.stabilised)
    if after.wounds == hero.wounds:
        return hero
    aided = after.wounds < hero.wounds and (care.first_aid or (care.stabilised and after.wounds < DYING))
    care = care.changed(days=0, first_aid=aided, stabilised=after.stabilised)
    hero = hero.changed(wounds=after.wounds, care=care if after.wounds else Care(**(care.model_extra or {})))
    return lose_initiative(hero, hero.initiative_now, after.initiative_lost)


def set_limb(hero: Hero, limb: str, *, lost: bool) -> Hero:
    limbs, wounds = wound_rules.with_limb(hero.lost_limbs, limb, lost=lost)
    return set_wounds(hero.changed(lost_limbs=limbs), hero.wounds + wounds)


def set_part_wounds(giant: Hero, index: int, wounds: int) -> Hero:
    part = giant.creature.parts[index]
    cost = wound_rules.cost_of_losing(part) if wound_rules.puts_out(part.wounds, wounds) else 0
    return set_wounds(giant.put(("creature", "parts", index, "wounds"), wounds), giant.wounds + cost)


def is_dying(hero: Hero) -> bool:
    return wound_rules.is_dying(hero.wounds, stabilised=hero.care.stabilised)


def is_worsening(hero: Hero) -> bool:
    return hero.wounds in WOUND_ZONES["heavy"].wounds and not (hero.care.first_aid or hero.care.stabilised)


def tend(hero: Hero) -> Hero:
    """First aid; or, for the dying, stabilising."""
    return hero.put(("care", "stabilised" if hero.wounds == DYING else "first_aid"), True)


def tend_if_needed(hero: Hero) -> Hero:
    return tend(hero) if is_worsening(hero) or is_dying(hero) else hero


def days_to_heal(hero: Hero) -> int:
    """For the step from the present wounds to one fewer."""
    rules, care = hero.house_rules, hero.care
    days = rules.healing_days * (hero.wounds if rules.healing_pace == "rising" else 1)
    return max(0, days - care.infusion * REMEDIES["emerald_infusion"].value - TREATMENTS[care.treatment].value)


def _mended(hero: Hero) -> Hero:
    """With every step of healing that needs no more time."""
    while 0 < hero.wounds < DEAD and hero.care.days >= days_to_heal(hero):
        hero = set_wounds(hero, hero.wounds - 1)
    return hero


def _wounds_a_day_later(hero: Hero) -> Hero:
    if is_worsening(hero) or is_dying(hero):
        return set_wounds(hero, hero.wounds + 1)
    hero = _mended(hero)
    return _mended(hero.put(("care", "days"), hero.care.days + 1)) if 0 < hero.wounds < DEAD else hero


def _course(hero: Hero) -> Iterator[tuple[int, Hero]]:
    """Day by day, until the wounds have no further to go."""
    for day in count(1):
        if hero.wounds in (0, DEAD):
            return
        hero = _wounds_a_day_later(hero)
        yield day, hero


def prognosis(hero: Hero) -> list[tuple[int, int]]:
    """The day on which each number of wounds is reached if nothing more is done. It ends at dying."""
    steps: list[tuple[int, int]] = []
    wounds = hero.wounds
    for day, later in () if is_dying(hero) else _course(hero):
        way = 1 if later.wounds > wounds else -1
        steps += [(day, n) for n in range(wounds + way, later.wounds + way, way)]
        wounds = later.wounds
        if is_dying(later):
            break
    return steps


def outlasts_scene(dose: Dose) -> bool:
    """A blade's poison ends with the fight."""
    return dose.drunk or dose.potion not in POISONS


def end_scene(hero: Hero) -> Hero:
    return hero.changed(
        bloodletting=None,
        initiative_now=None,
        tattoos=[tattoo for tattoo in hero.tattoos if not tattoo.temporary],
        effects=[effect for effect in hero.effects if effect.lasts != "scene"],
        poisons=list(filter(outlasts_scene, hero.poisons)),
    )


def _aged(hero: Hero, days: int) -> Hero:
    """All that time does, apart from wounds. A spoilt brew stays in the list, marked; a dried coating is gone."""
    hero, keeps = end_scene(hero), hero.house_rules.brew_days
    return hero.changed(
        effects=[
            effect.changed(days=effect.days - days) if effect.lasts == "days" else effect
            for effect in hero.effects
            if effect.lasts != "days" or effect.days > days
        ],
        brews=[brew.changed(age=min(_OLDEST, brew.age + days)) for brew in hero.brews],
        gear=[
            gear.changed(poison_age=gear.poison_age + days)
            if gear.poison and gear.poison_age + days < keeps
            else gear.changed(poison="", poison_age=0)
            for gear in hero.gear
        ],
        # The book does not say how long the fever lasts; a day is ours.
        poisons=[dose for dose in hero.poisons if dose.potion != "cleansing_fire"],
    )


class Passage(Struct, frozen=True):
    hero: Hero
    # Fewer than were asked for if the next day would leave the hero dying, or kill one who is.
    days: int


def pass_days(hero: Hero, days: int, *, come_what_may: bool = False) -> Passage:
    """Stops before an untreated wound makes the hero dying. With `come_what_may` it stops just after."""
    passed = days
    for day, later in islice(_course(hero), days):
        grave = later.wounds > hero.wounds and later.wounds >= DYING
        if grave and not come_what_may:
            passed = day - 1
            break
        hero = later
        if is_dying(later):
            passed = day
            break
    return Passage(_aged(hero, passed) if passed else hero, passed)


def may_restock(hero: Hero) -> bool:
    return hero.glory >= 0


def restock(hero: Hero) -> Hero:
    if not may_restock(hero):
        raise HuunError(msg("No city arms a hero whose glory is negative."))
    return hero.changed(gear=[gear.changed(wear=0) for gear in hero.gear])
