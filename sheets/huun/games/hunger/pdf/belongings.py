"""A hero's gear, sorcery and condition as rows, each of which can also be a card."""

from collections.abc import Iterator
from functools import partial

from huun.core.i18n import Words, figure, joined, msg
from huun.core.tallies import MOST_BOXES
from huun.drawing.palette import CAUTION, GOOD
from huun.games.hunger.drawing.motifs import TONES
from huun.games.hunger.edits.tallies import brew_key, effect_key, lingering_doses, poison_key, wear_key
from huun.games.hunger.model.hero import Gift, Hero, Ritual
from huun.games.hunger.pdf.layout_motifs import bacab
from huun.games.hunger.rules.carrying import Carried
from huun.games.hunger.rules.patronage import lives_words, worth
from huun.games.hunger.rules.ratings import Arm
from huun.games.hunger.rules.units import metres
from huun.games.hunger.rules.view import HeroView
from huun.games.hunger.tables import BACABS, GODS, LIMBS, MODES, POISONS, REMEDIES, SLOTS, SPIRITS, TREATMENTS
from huun.games.hunger.text import conditions, wording
from huun.games.hunger.text.powers import rules_words
from huun.games.hunger.text.stat_block import OURS
from huun.pdf.layouts.description import Boxes, Figure, Row, Tick


def _line(*parts: Words) -> Words:
    return joined(parts, " · ")


def _gear_row(thing: Carried, figures: list[Figure], *notes: Words) -> Row:
    most = thing.item.durability
    boxes = Boxes(wear_key(thing), msg("Wear"), most, thing.gear.wear) if 0 < most <= MOST_BOXES else None
    left = msg("durability left: {n}", n=thing.durability_left) if most and not boxes else ""
    place = SLOTS[thing.slot].name if thing.index >= 0 else ""
    return Row(thing.name, note=_line(place, *notes, left), sign=thing.picture, figures=figures, boxes=boxes)


def arm_row(arm: Arm) -> Row:
    thing, ranged = arm.thing, arm.attack(ranged=True)
    figures = [
        *(Figure(MODES[attack.use.mode].name, figure(attack.rating.value)) for attack in arm.attacks),
        *(Figure(msg("damage"), figure(attack.damage.value)) for attack in arm.attacks[:1]),
        *(Figure(MODES[defence.use.mode].name, figure(defence.rating.value)) for defence in arm.defences),
    ]
    damage = joined((msg("damage"), joined(notes, "; ")), ": ") if (notes := wording.damage_notes(arm)) else ""
    reach = joined((msg("Range"), metres(ranged.use.range)), "\xa0") if ranged else ""
    traits = (wording.cover_words(thing.item), *wording.specials(thing.item), wording.coating_words(thing.gear))
    return _gear_row(thing, figures, reach, damage, *traits)


def armour_row(thing: Carried) -> Row:
    armour = 0 if thing.broken else thing.item.armour
    return _gear_row(thing, [Figure(msg("armour"), figure(armour)), Figure(msg("burden"), figure(thing.item.burden))])


def baggage_row(thing: Carried) -> Row:
    return _gear_row(thing, [], wording.item_numbers(thing.item), wording.coating_words(thing.gear))


def power_row(view: HeroView, row: Gift | Ritual) -> Row:
    is_ritual = isinstance(row, Ritual)
    price = conditions.ritual_price(row.level) if isinstance(row, Ritual) else ""
    note = joined((row.text, rules_words(view, row)), "\n")
    aside = _line(GODS[row.god].name, price, OURS if row.ours else "")
    name = row.name.strip() or (msg("Ritual") if is_ritual else msg("Gift"))
    return Row(name, note=note, aside=aside, sign=row.god, tones=TONES[row.god])


def tattoo_rows(hero: Hero) -> Iterator[Row]:
    for tattoo in hero.tattoos:
        if entry := BACABS.get(tattoo.bacab):
            name = joined((entry.name, entry.short, msg("painted") if tattoo.temporary else ""))
            yield Row(name, note=joined((entry.text, msg("−1 off the die")), ": "), sign=partial(bacab, entry.id))


def pamitli_rows(view: HeroView) -> Iterator[Row]:
    if spirit := SPIRITS.get(view.hero.spirit):
        yield Row(spirit.name, note=joined((spirit.text, msg("+1 within its sphere")), ": "), sign="gear/pamitli")
    for relic in view.hero.relics:
        note = joined(
            (relic.text, _line(rules_words(view, relic), msg("worn") if relic.worn else msg("not worn"))), "\n"
        )
        yield Row(relic.name.strip() or msg("Relic"), note=note, sign="gear/pamitli")


def brew_rows(hero: Hero) -> Iterator[Row]:
    for index, brew in enumerate(hero.brews):
        sign, tones = ("signs/skull", CAUTION) if brew.potion in POISONS else ("signs/drop", GOOD)
        note = joined((conditions.dose_text(brew), conditions.freshness(hero, brew)), "\n")
        boxes = Boxes(brew_key(index, brew), msg("Doses used"), brew.doses, 0)
        yield Row(conditions.dose_name(brew), note=note, sign=sign, boxes=boxes, tones=tones)


def sacrifice_rows(hero: Hero) -> Iterator[Row]:
    for each in hero.sacrifices:
        name = joined((GODS[each.god].name, wording.victim_words(each)), ": ")
        yield Row(name, note=_line(lives_words(worth(each)), each.note), sign=each.god, tones=TONES[each.god])


def ailment_rows(hero: Hero) -> Iterator[Row]:
    """What any hero may come to, ticked or not."""

    def row(name: Words, key: str, marked: bool, note: Words = "", sign: str = "signs/drop") -> Row:
        return Row(name, note=note, sign=sign, tick=Tick(key, marked), strong=marked)

    yield row(msg("First aid given"), "first_aid", hero.care.first_aid)
    yield row(msg("Stabilised"), "stabilised", hero.care.stabilised)
    for dose in lingering_doses(hero):
        sign = "signs/skull" if dose.potion in POISONS else "signs/drop"
        yield row(conditions.dose_name(dose), poison_key(dose), dose in hero.poisons, conditions.dose_text(dose), sign)


def limb_rows(hero: Hero) -> Iterator[Row]:
    for key in dict.fromkeys((*LIMBS, *hero.lost_limbs)):
        name, lost = LIMBS[key].name if key in LIMBS else key, key in hero.lost_limbs
        yield Row(msg("Lost: {limb}", limb=name), sign="signs/drop", tick=Tick(f"limb-{key}", lost), strong=lost)


def effect_rows(view: HeroView, hero: Hero) -> Iterator[Row]:
    """What acts on this hero for now."""
    if hero.care.infusion:
        yield Row(REMEDIES["emerald_infusion"].name, note=REMEDIES["emerald_infusion"].text, sign="signs/drop")
    if hero.care.treatment != "none":
        yield Row(msg("Healing check"), note=TREATMENTS[hero.care.treatment].name, sign="signs/drop")
    for index, effect in enumerate(hero.effects):
        disease = msg("a disease") if effect.disease else ""
        note = _line(conditions.modifiers_words(view, effect.modifiers), disease, conditions.duration_words(effect))
        tick = Tick(effect_key(index, effect), True)
        sign = "signs/drop" if effect.disease else "signs/sun"
        yield Row(effect.name.strip() or msg("Effect"), note=note, sign=sign, tick=tick)
    for adjustment in hero.adjustments:
        note = conditions.modifiers_words(view, [adjustment])
        yield Row(adjustment.label.strip() or msg("Adjustment"), note=note, sign="signs/shell")
