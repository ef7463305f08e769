"""The later pages' account of a hero's condition, gifts, rituals, relics, brews and house rules."""

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import CAUTION, DANGER, GOOD, NEUTRAL, Tones
from huun.games.hunger.model.hero import Dose, Gift, Relic, Ritual
from huun.games.hunger.pdf.hero.entries import Row, Section, gods_row, ledger
from huun.games.hunger.pdf.hero.front import Front
from huun.games.hunger.tables import GODS, LEVELS, POISONS
from huun.games.hunger.text import conditions as wording
from huun.games.hunger.text.house_rules import differences
from huun.games.hunger.text.powers import rules_words
from huun.games.hunger.text.stat_block import OURS
from huun.pdf.flow import Strip, listed


def _does(front: Front, entry: Gift | Relic | Ritual) -> Words:
    """A power is told among the moves."""
    if isinstance(entry, Relic) or not entry.power:
        return joined((entry.text, rules_words(front.view, entry)), "\n")
    return joined((entry.text, rules_words(front.view, entry.changed(power=None)) if entry.modifiers else ""), "\n")


def condition_hint(front: Front) -> Words:
    passing = front.hero.poisons or any(effect.lasts == "scene" for effect in front.hero.effects)
    left_out = passing and not front.pen.options.as_it_stands
    return msg("poisons and scene effects are not in the ratings") if left_out else ""


def _condition(front: Front) -> Section:
    pen, hero, hint = front.pen, front.hero, condition_hint(front)
    signs = {wording.dose_name(dose): _dose_sign(dose) for dose in hero.poisons}
    signs |= dict.fromkeys((msg("Lost limbs"), msg("Care")), ("signs/drop", DANGER))
    rows = (
        Row(*signs.get(name, ("signs/shell", NEUTRAL)), name, does, lasts)
        for name, does, lasts in wording.condition_rows(front.view, hero)
    )
    return ledger(pen, msg("Condition"), rows, hint)


def _dose_sign(dose: Dose) -> tuple[str, Tones]:
    return ("signs/skull", CAUTION) if dose.potion in POISONS else ("signs/drop", GOOD)


def gifts_and_rituals(front: Front) -> Section:
    def row(entry: Gift | Ritual, what: Words, price: Words = "") -> Row:
        aside = joined((what, GODS[entry.god].name, price, OURS if entry.ours else ""), " · ")
        return gods_row(entry.god, entry.name, _does(front, entry), aside)

    gifts = (row(gift, msg("Gift")) for gift in front.hero.gifts)
    rituals = (row(ritual, msg("Ritual"), wording.ritual_price(ritual.level)) for ritual in front.hero.rituals)
    prices = joined((wording.ritual_price(n) for n, level in LEVELS.items() if level.ritual_lives), " · ")
    hint = "" if front.hero.rituals else joined((msg("Rituals"), prices), " — ")
    return ledger(front.pen, msg("Gifts and rituals"), (*gifts, *rituals), hint)


def _relics(front: Front) -> Section:
    rows = (
        Row("gear/pamitli", NEUTRAL, relic.name, _does(front, relic), msg("worn") if relic.worn else msg("not worn"))
        for relic in front.hero.relics
    )
    return ledger(front.pen, msg("Relic pamitli"), rows)


def _brews(front: Front) -> Section:
    hero = front.hero
    rows = (
        Row(
            *_dose_sign(brew),
            wording.dose_name(brew),
            wording.dose_text(brew),
            joined((f"×{brew.doses}", wording.freshness(hero, brew)), " · "),
        )
        for brew in hero.brews
    )
    return ledger(front.pen, msg("Brews"), rows)


def sorcery_sections(front: Front) -> tuple[Section, ...]:
    return _condition(front), _relics(front), _brews(front)


def house_rules_section(front: Front) -> list[Strip]:
    return listed(front.pen, msg("House rules"), differences(front.hero.house_rules.defaults, front.hero.house_rules))
