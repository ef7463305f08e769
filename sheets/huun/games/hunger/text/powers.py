"""What a gift, a ritual or a relic does, in plain words."""

from huun.core.i18n import Words, joined, msg, msg_n
from huun.games.hunger.model.hero import Gift, Power, Relic, Ritual
from huun.games.hunger.rules.powers import power_rating, skill_for
from huun.games.hunger.rules.view import HeroView
from huun.games.hunger.text.conditions import duration_words, modifiers_words

REACHES: dict[str, Words] = {
    "self": msg("On oneself"),
    "allies": msg("On oneself and allies"),
    "foe": msg("On one opponent"),
    "foes": msg("On every opponent"),
}


def effect_words(view: HeroView, power: Power) -> Words:
    wounds = msg_n("{n} wound past any armour", "{n} wounds past any armour", power.wounds)
    rounds = msg_n("for {n} round", "for {n} rounds", power.rounds)
    lasting = joined((modifiers_words(view, power.modifiers), rounds), " ")
    does = joined((wounds if power.wounds else "", lasting if power.modifiers else ""), "; ")
    return joined((REACHES[power.on], does or msg("as the GM decides")), ": ")


def power_words(view: HeroView, power: Power) -> Words:
    return msg(
        "Once a fight, a full action at {skill} {n}. {effect}.",
        skill=skill_for(view, power).skill.name,
        n=power_rating(view, power).value,
        effect=effect_words(view, power),
    )


def rules_words(view: HeroView, row: Gift | Ritual | Relic) -> Words:
    """Its modifiers and its power, without its story."""
    standing = modifiers_words(view, row.modifiers)
    if isinstance(row, Ritual) and (standing or not row.power):
        standing = joined((standing, duration_words(row)), " · ")
    power = None if isinstance(row, Relic) else row.power
    return joined((standing, power_words(view, power) if power else ""), " · ")
