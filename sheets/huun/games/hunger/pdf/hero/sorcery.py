"""The later pages' account of a hero's condition, gifts, rituals, relics, brews and house rules."""

from collections.abc import Iterator

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import CAUTION, DANGER, GOOD, NEUTRAL, Tones
from huun.games.hunger.model.hero import Dose, Gift, Relic, Ritual
from huun.games.hunger.pdf.hero.charms import gifts_fit
from huun.games.hunger.pdf.hero.front import Front
from huun.games.hunger.pdf.hero.tables import Row, gods_row, ledger
from huun.games.hunger.tables import GODS, POISONS
from huun.games.hunger.text import conditions as wording
from huun.games.hunger.text.house_rules import differences
from huun.games.hunger.text.powers import rules_words
from huun.games.hunger.text.stat_block import OURS
from huun.pdf.flow import Strip, listed


def _does(front: Front, entry: Gift | Relic | Ritual) -> Words:
    return joined((entry.text, rules_words(front.view, entry)), "\n")


def _whose(entry: Gift | Ritual, terms: Words) -> Words:
    return joined((terms, OURS if entry.ours else ""), "\n")


def condition_hint(front: Front) -> Words:
    passing = front.hero.poisons or any(effect.lasts == "scene" for effect in front.hero.effects)
    left_out = passing and not front.pen.options.as_it_stands
    return msg("poisons and scene effects are not in the ratings") if left_out else ""


def _condition(front: Front) -> list[Strip]:
    pen, hero, hint = front.pen, front.hero, condition_hint(front)
    signs = {wording.dose_name(dose): _dose_sign(dose) for dose in hero.poisons}
    signs |= dict.fromkeys((msg("Lost limbs"), msg("Care")), ("signs/drop", DANGER))
    rows = (
        Row(*signs.get(name, ("signs/shell", NEUTRAL)), name, does, lasts)
        for name, does, lasts in wording.condition_rows(front.view, hero)
    )
    return ledger(pen, msg("Condition"), (msg("Effect"), msg("What it does"), msg("Lasts")), rows, hint)


def _dose_sign(dose: Dose) -> tuple[str, Tones]:
    return ("signs/skull", CAUTION) if dose.potion in POISONS else ("signs/drop", GOOD)


def _gifts(front: Front) -> list[Strip]:
    gifts = () if gifts_fit(front) else front.hero.gifts
    rows = (gods_row(gift.god, gift.name, _does(front, gift), _whose(gift, GODS[gift.god].name)) for gift in gifts)
    return ledger(front.pen, msg("Divine gift"), (msg("Gift"), msg("What it does"), msg("God")), rows)


def _rituals(front: Front) -> list[Strip]:
    rows = (
        gods_row(
            ritual.god,
            ritual.name,
            _does(front, ritual),
            _whose(ritual, joined((GODS[ritual.god].name, wording.ritual_price(ritual.level)))),
        )
        for ritual in front.hero.rituals
    )
    return ledger(front.pen, msg("Rituals"), (msg("Ritual"), msg("What it does"), msg("Price")), rows)


def _relics(front: Front) -> list[Strip]:
    rows = (
        Row("gear/pamitli", NEUTRAL, relic.name, _does(front, relic), msg("worn") if relic.worn else msg("not worn"))
        for relic in front.hero.relics
    )
    return ledger(front.pen, msg("Relic pamitli"), (msg("Relic"), msg("What it does"), ""), rows)


def _brews(front: Front) -> list[Strip]:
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
    return ledger(front.pen, msg("Brews"), (msg("Brew"), msg("What it does"), msg("Doses")), rows)


def sorcery_sections(front: Front) -> Iterator[Strip]:
    for part in (_condition, _gifts, _rituals, _relics, _brews):
        yield from part(front)


def house_rules_section(front: Front) -> list[Strip]:
    return listed(front.pen, msg("House rules"), differences(front.hero.house_rules.defaults, front.hero.house_rules))
