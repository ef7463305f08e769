"""How a hero's things are described, alike in the catalogue, on the sheet and on paper."""

from huun.core.i18n import Words, either, figure, joined, msg, signed
from huun.games.hunger.model.hero import Gear, Sacrifice
from huun.games.hunger.rules.ratings import Arm
from huun.games.hunger.rules.units import metres
from huun.games.hunger.tables import MODES, POISONS, Item, Use

QUALITIES: dict[str, Words] = {"noble": msg("noble"), "kin": msg("kin"), "willing": msg("willing")}


def _use(use: Use, rating: str, damage: int | None = None) -> Words:
    harm = "" if damage is None else msg("damage {n}", n=damage)
    return joined((joined((MODES[use.mode].name, rating), "\xa0"), harm, metres(use.range) if use.range else ""))


def cover_words(item: Item) -> Words:
    covers = {MODES[use.mode].ranged: use.cover for use in item.defences}
    melee, missiles = covers.get(False, 0), covers.get(True, 0)
    if melee == missiles:
        return msg("{n} to be hit", n=signed(melee)) if melee else ""
    return msg("{n} to be hit, {missiles} by missiles", n=signed(melee), missiles=signed(missiles))


def specials(item: Item) -> list[Words]:
    candidates = (
        (item.pierce, msg("ignores {n} armour", n=item.pierce)),
        (item.reach, msg("length {n}", n=signed(item.reach))),
        (item.close_in, msg("after a hit: +{n} to you, −{n} to the foe", n=item.close_in)),
    )
    return [words for amount, words in candidates if amount]


def item_traits(item: Item) -> list[Words]:
    """All that there is to say of an item besides its attacks and defences."""
    protection = (
        (item.unarmoured, msg("+{n} damage to the unarmoured", n=item.unarmoured)),
        (item.armour, msg("armour {n}", n=item.armour)),
        (item.burden, msg("burden {n}", n=item.burden)),
        (item.durability, msg("durability {n}", n=item.durability)),
    )
    return [cover_words(item), *specials(item), *(words for amount, words in protection if amount)]


def item_numbers(item: Item) -> Words:
    """The item's own numbers, whoever holds it."""
    attacks = (_use(use, signed(use.modifier), use.damage) for use in item.attacks)
    defences = (_use(use, signed(use.modifier)) for use in item.defences)
    return joined((*attacks, *defences, *item_traits(item)), " · ")


def coating_words(gear: Gear) -> Words:
    return msg("coated: {poison}", poison=POISONS[gear.poison].name) if gear.poison in POISONS else ""


def arm_numbers(arm: Arm) -> Words:
    """The same, with this hero's ratings in place of the modifiers."""
    attacks = (_use(attack.use, figure(attack.rating.value), attack.damage.value) for attack in arm.attacks)
    defences = (_use(defence.use, figure(defence.rating.value)) for defence in arm.defences)
    return joined((*attacks, *defences, *item_traits(arm.thing.item), coating_words(arm.thing.gear)), " · ")


def damage_figures(arm: Arm) -> Words:
    """`2 (3)` for a weapon that bites deeper into the unarmoured; `1 or 2` for one whose modes differ."""
    values = list(dict.fromkeys(attack.damage.value for attack in arm.attacks))
    bare = arm.thing.item.unarmoured
    return joined((either([str(value) for value in values]), f"({values[0] + bare})" if bare else ""), " ")


def damage_notes(arm: Arm) -> list[Words]:
    """What differs from the first attack's damage."""
    if not arm.attacks:
        return []
    usual, item = arm.attacks[0].damage.value, arm.thing.item
    others: dict[int, list[Words]] = {}
    for attack in arm.attacks:
        if attack.damage.value != usual:
            others.setdefault(attack.damage.value, []).append(MODES[attack.use.mode].name)
    notes: list[Words] = [joined((either(modes), str(n)), ":\xa0") for n, modes in others.items()]
    return [*notes, msg("{n} unarmoured", n=usual + item.unarmoured)] if item.unarmoured else notes


def arm_notes(arm: Arm) -> Words:
    """All that the columns of a weapon's row have no place for."""
    block, missile = arm.defence(ranged=False), arm.defence(ranged=True)
    differs = missile and (not block or block.rating.value != missile.rating.value)
    against_missiles = msg("block {n} against missiles", n=missile.rating.value) if missile and differs else ""
    item = arm.thing.item
    damage = joined(("(", joined(notes, "; "), ")"), "") if (notes := damage_notes(arm)) else ""
    rest = joined((against_missiles, cover_words(item), *specials(item), coating_words(arm.thing.gear)), "; ")
    return joined((damage, rest), " ")


def victim_words(sacrifice: Sacrifice) -> Words:
    qualities = (words for quality, words in QUALITIES.items() if getattr(sacrifice, quality))
    return joined((str(sacrifice.count), joined(qualities), msg("for a ritual") if sacrifice.ritual else ""), " · ")
