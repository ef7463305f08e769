"""The later pages' account of a hero's condition, gifts, rituals, relics, brews and house rules."""

from collections.abc import Iterator

from huun.core.text import Words, joined, msg
from huun.games.hunger import condition_wording as wording
from huun.games.hunger.house_rules import HouseRules
from huun.games.hunger.house_wording import differences
from huun.games.hunger.model import Gift, Relic, Ritual
from huun.games.hunger.pages.charms import gifts_line
from huun.games.hunger.pages.front import Front
from huun.games.hunger.tables import GODS
from huun.paper.flow import NAMED, SMALL, WRITTEN, Column, Strip, section, table


def _does(front: Front, entry: Gift | Relic | Ritual) -> Words:
    return joined((entry.text, wording.modifiers_words(front.view, entry.modifiers)), "\n")


def _condition(front: Front) -> list[Strip]:
    pen, hero = front.pen, front.hero
    columns = (Column("", 3.5, NAMED), Column(msg("What it does"), 6.5), Column(msg("Lasts"), 2.5, SMALL))
    passing = hero.poisons or any(effect.lasts == "scene" for effect in hero.effects)
    hint = msg("poisons and scene effects are not in the ratings") if passing and not pen.options.as_it_stands else ""
    return section(pen, msg("Condition"), table(pen, columns, wording.condition_rows(front.view, hero)), hint)


def _gifts(front: Front) -> list[Strip]:
    pen, gifts = front.pen, front.hero.gifts
    # The first page gives them a line two columns wide.
    if pen.fitted(gifts_line(front), WRITTEN, pen.area.w * 0.65)[2] and not any(gift.modifiers for gift in gifts):
        return []
    columns = (Column(msg("Gift"), 3.5, NAMED), Column(msg("What it does"), 6.5), Column(msg("God"), 2.5, SMALL))
    rows = ((gift.name, _does(front, gift), GODS[gift.god].name) for gift in gifts)
    return section(pen, msg("Divine gift"), table(pen, columns, rows))


def _rituals(front: Front) -> list[Strip]:
    columns = (Column(msg("Ritual"), 3.5, NAMED), Column(msg("What it does"), 6.5), Column(msg("Price"), 2.5, SMALL))
    rows = (
        (
            ritual.name,
            joined((_does(front, ritual), wording.duration_words(ritual)), " · "),
            joined((GODS[ritual.god].name, wording.ritual_price(ritual.level)), "\n"),
        )
        for ritual in front.hero.rituals
    )
    return section(front.pen, msg("Rituals"), table(front.pen, columns, rows))


def _relics(front: Front) -> list[Strip]:
    columns = (Column(msg("Relic"), 3.5, NAMED), Column(msg("What it does"), 6.5), Column("", 2.5, SMALL))
    rows = ((r.name, _does(front, r), msg("worn") if r.worn else msg("not worn")) for r in front.hero.relics)
    return section(front.pen, msg("Relic pamitli"), table(front.pen, columns, rows))


def _brews(front: Front) -> list[Strip]:
    hero = front.hero
    columns = (Column(msg("Brew"), 3.5, NAMED), Column(msg("What it does"), 6.5), Column(msg("Doses"), 2.5, SMALL))
    rows = (
        (wording.dose_name(brew), wording.dose_text(brew), joined((str(brew.doses), wording.freshness(hero, brew))))
        for brew in hero.brews
    )
    return section(front.pen, msg("Brews"), table(front.pen, columns, rows))


def sorcery_sections(front: Front) -> Iterator[Strip]:
    for part in (_condition, _gifts, _rituals, _relics, _brews):
        yield from part(front)


def house_rules_section(front: Front) -> list[Strip]:
    rows = ((line,) for line in differences(HouseRules(), front.hero.house_rules))
    return section(front.pen, msg("House rules"), table(front.pen, (Column("", 1, SMALL),), rows))
