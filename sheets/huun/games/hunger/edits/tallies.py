"""What a player ticks on a hero's sheet."""

from collections.abc import Iterator
from functools import partial

from huun.core.i18n import Words, joined, msg
from huun.core.tallies import MOST_BOXES, Tally
from huun.games.hunger.edits import healing
from huun.games.hunger.model.hero import Brew, Dose, Effect, Hero
from huun.games.hunger.rules.carrying import Carried
from huun.games.hunger.rules.patronage import PATRONAGE_OF
from huun.games.hunger.rules.view import derive
from huun.games.hunger.tables import DEAD, GODS, LEVELS, LIMBS, POISONS, POTIONS


def wear_key(thing: Carried) -> str:
    return f"wear-{thing.index}-{thing.gear.item}"


def _put(path: tuple[str | int, ...], hero: Hero, count: int) -> Hero:
    return hero.put(path, count)


def _set_care(key: str, hero: Hero, on: int) -> Hero:
    return hero.put(("care", key), bool(on))


def _set_bloodletting(god: str, hero: Hero, on: int) -> Hero:
    return hero.changed(bloodletting=god if on else None) if on or hero.bloodletting == god else hero


def _set_limb(limb: str, hero: Hero, lost: int) -> Hero:
    return healing.set_limb(hero, limb, lost=bool(lost))


def _set_poison(dose: Dose, hero: Hero, on: int) -> Hero:
    others = [each for each in hero.poisons if each != dose]
    return hero.changed(poisons=[*others, dose] if on else others)


def _end(effect: Effect, hero: Hero, _: int) -> Hero:
    return hero.remove(("effects", hero.effects.index(effect)))


def _spend(brew: Brew, hero: Hero, used: int) -> Hero:
    path = ("brews", hero.brews.index(brew))
    return hero.put((*path, "doses"), brew.doses - used) if used < brew.doses else hero.remove(path)


def poison_key(dose: Dose) -> str:
    return f"poison-{dose.potion}-{'drunk' if dose.drunk else 'blade'}"


def lingering_doses(hero: Hero) -> list[Dose]:
    """Those at work, and the blades' poisons that would last a fight."""
    lasting = (Dose(potion=key) for key, poison in POISONS.items() if poison.initiative or poison.actions)
    return list({poison_key(dose): dose for dose in (*lasting, *hero.poisons)}.values())


def _potion(potion: str) -> Words:
    return POTIONS[potion].name if potion in POTIONS else potion


def _tallies(hero: Hero) -> Iterator[tuple[str, Tally]]:
    view = derive(hero)
    # A lost limb brings wounds, and a wound undoes care; what was ticked has the last word.
    for key, limb in LIMBS.items():
        title = joined((msg("Lost limbs"), limb.name), ": ")
        yield f"limb-{key}", Tally(title, 1, int(key in hero.lost_limbs), partial(_set_limb, key))
    yield "wounds", Tally(msg("Wounds"), DEAD, hero.wounds, healing.set_wounds, numbered=True)
    for key, title in (("first_aid", msg("First aid given")), ("stabilised", msg("Stabilised"))):
        yield key, Tally(title, 1, int(getattr(hero.care, key)), partial(_set_care, key))
    for thing in view.load:
        if 0 < (most := thing.item.durability) <= MOST_BOXES:
            title, put = msg("Wear of “{item}”", item=thing.name), partial(_put, ("gear", thing.index, "wear"))
            yield wear_key(thing), Tally(title, most, min(most, thing.gear.wear), put)
    for god, patron in view.patrons.items():
        put = partial(_put, ("patronage", god))
        yield f"patronage-{god}", Tally(PATRONAGE_OF[god], max(LEVELS), patron.permanent, put, numbered=True)
        title = joined((msg("Bloodletting"), GODS[god].name), ": ")
        yield f"bloodletting-{god}", Tally(title, 1, int(hero.bloodletting == god), partial(_set_bloodletting, god))
    for dose in lingering_doses(hero):
        yield poison_key(dose), Tally(_potion(dose.potion), 1, int(dose in hero.poisons), partial(_set_poison, dose))
    for index, effect in enumerate(hero.effects):
        yield effect_key(index, effect), Tally(effect.name or msg("Effect"), 1, 1, partial(_end, effect))
    for index, brew in enumerate(hero.brews):
        title = msg("Doses used of “{brew}”", brew=_potion(brew.potion))
        yield brew_key(index, brew), Tally(title, brew.doses, 0, partial(_spend, brew))


def effect_key(index: int, effect: Effect) -> str:
    """Not by its name, which a ready-made hero prints in any language."""
    return "-".join(("effect", str(index), effect.lasts, *(f"{m.target}{m.amount}" for m in effect.modifiers[:3])))


def brew_key(index: int, brew: Brew) -> str:
    """With the doses, so that those already taken off are not taken off again."""
    return f"doses-{index}-{brew.potion}-{brew.doses}"


def tallies(hero: Hero) -> dict[str, Tally]:
    return dict(_tallies(hero))
