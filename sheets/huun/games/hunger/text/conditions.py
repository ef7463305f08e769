"""How a hero's effects, potions and wounds are described, alike in the window, on paper and in a terminal."""

from collections.abc import Iterator, Sequence

from huun.core.i18n import Words, joined, msg, msg_n, signed
from huun.games.hunger.edits import healing
from huun.games.hunger.edits.sorcery import days_left
from huun.games.hunger.model.hero import Brew, Dose, Effect, Hero, Modifier, Ritual
from huun.games.hunger.rules.modifiers import FAMILIES
from huun.games.hunger.rules.patronage import lives_words
from huun.games.hunger.rules.view import HeroView
from huun.games.hunger.tables import DEAD, DURATIONS, DYING, LEVELS, LIMBS, POISONS, POTIONS, REMEDIES, TREATMENTS

PREPARATIONS: dict[bool, Words] = {False: msg("on a blade"), True: msg("in a drink")}


def days_words(days: int) -> Words:
    return msg_n("{n} day", "{n} days", days)


def target_words(view: HeroView, target: str) -> Words:
    return FAMILIES.get(target) or (view.numbers[target].title if target in view.numbers else target)


def modifiers_words(view: HeroView, modifiers: Sequence[Modifier]) -> Words:
    return joined(joined((target_words(view, m.target), signed(m.amount)), "\xa0") for m in modifiers)


def duration_words(lasting: Effect | Ritual) -> Words:
    return days_words(lasting.days) if lasting.lasts == "days" else DURATIONS[lasting.lasts].name


def ritual_price(level: int) -> Words:
    return msg("level {n}: {lives}", n=level, lives=lives_words(LEVELS[level].ritual_lives))


def potion_name(potion: str) -> Words:
    return POTIONS[potion].name if potion in POTIONS else potion


def dose_name(dose: Dose) -> Words:
    return joined((potion_name(dose.potion), PREPARATIONS[dose.drunk] if dose.potion in POISONS else ""))


def dose_text(dose: Dose) -> Words:
    if dose.drunk and dose.potion in POISONS:
        return POISONS[dose.potion].drunk_text
    return POTIONS[dose.potion].text if dose.potion in POTIONS else ""


def freshness(hero: Hero, brew: Brew) -> Words:
    left = days_left(hero, brew)
    return msg_n("keeps {n} more day", "keeps {n} more days", left) if left else msg("spoilt")


def outlook(hero: Hero) -> Words:
    """Where the wounds are heading, in a sentence."""
    if hero.wounds in (0, DEAD):
        return msg("Dead.") if hero.wounds else msg("No wounds to heal.")
    if healing.is_dying(hero):
        return msg("Dying: ten rounds to be stabilised.")
    day, wounds = healing.prognosis(hero)[-1]
    if wounds == DYING:
        return msg_n("Without first aid, dying in {n} day.", "Without first aid, dying in {n} days.", day)
    return msg_n("Healed in {n} day.", "Healed in {n} days.", day)


def limbs_words(hero: Hero) -> Words:
    return joined(LIMBS[limb].name if limb in LIMBS else limb for limb in hero.lost_limbs)


def care_words(hero: Hero) -> Words:
    care = hero.care
    given = (
        (care.first_aid, msg("First aid given")),
        (care.stabilised, msg("Stabilised")),
        (care.infusion, REMEDIES["emerald_infusion"].name),
        (care.treatment != "none", joined((msg("Healing check"), TREATMENTS[care.treatment].name), ": ")),
    )
    return joined((words for true, words in given if true), " · ")


def condition_rows(view: HeroView, hero: Hero) -> Iterator[tuple[Words, Words, Words]]:
    """A name, what it does and how long it lasts, for all that ails or helps the hero for now."""
    if hero.lost_limbs:
        yield msg("Lost limbs"), limbs_words(hero), ""
    if care := care_words(hero):
        yield msg("Care"), care, outlook(hero)
    for dose in hero.poisons:
        lasts = days_words(1) if dose.potion in REMEDIES else DURATIONS["lasting" if dose.drunk else "scene"].name
        yield dose_name(dose), dose_text(dose), lasts
    for effect in hero.effects:
        does = joined((modifiers_words(view, effect.modifiers), msg("a disease") if effect.disease else ""), " · ")
        yield effect.name or msg("Effect"), does, duration_words(effect)
    for adjustment in hero.adjustments:
        yield adjustment.label or msg("Adjustment"), modifiers_words(view, [adjustment]), DURATIONS["lasting"].name
