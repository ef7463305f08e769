"""How the journal tells what only this game has."""

from huun.core.i18n import Words, joined, msg, msg_in, msg_n, signed
from huun.games.hunger.encounter.losses import HERO_LOSSES, LOSSES
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.rules.odds import OUTCOMES, SUCCESSES
from huun.games.hunger.rules.patronage import lives_words
from huun.games.hunger.rules.ratings import wounds_words
from huun.games.hunger.rules.rulebook import rulebook
from huun.games.hunger.tables import GODS, LIMBS
from huun.games.hunger.text.conditions import potion_name
from huun.games.shared.campaign.fights.journal_words import FightWords, for_whom, told_of_fights
from huun.games.shared.campaign.journal_words import Mood, Told, about
from huun.games.shared.campaign.model import Fact


def _skill(rules: HouseRules, fact: Fact) -> Words:
    """Anything but a skill of the list keeps the name that it was rolled under."""
    skill = rulebook(rules).skills.get(fact.key.removeprefix("skill."))
    return skill.name if skill else fact.text or fact.key


def _item(rules: HouseRules, fact: Fact) -> Words:
    item = rulebook(rules).items.get(fact.key)
    return fact.text or (item.short if item else fact.key)


def _roll(rules: HouseRules, fact: Fact) -> Told:
    result = next((words for key, words in OUTCOMES.items() if key == fact.result), "")
    words = msg("{skill} {target}, die {die}", skill=_skill(rules, fact), target=fact.of, die=fact.n)
    if fact.what == "attempt":
        words = msg("{die} against {target}", die=fact.n, target=fact.of)
    mood: Mood = "good" if fact.result in SUCCESSES else "bad"
    return Told(about(fact, joined((words, result), " · ")), "actions/die", mood)


def _wounds(fact: Fact) -> Told:
    change = joined((f"{fact.of} →" if fact.of != fact.n else "", wounds_words(fact.n)), " ")
    loss = next((words for key, words in HERO_LOSSES.items() if key == fact.result), "")
    mood: Mood = "bad" if fact.n > fact.of or loss else "good" if fact.n < fact.of else "plain"
    return Told(about(fact, joined((change, loss), " · ")), "signs/drop", mood)


def _award(fact: Fact) -> Told:
    points = msg("skill points {n}", n=signed(fact.n)) if fact.n else ""
    glory = msg("glory {n}", n=signed(fact.of)) if fact.of else ""
    return Told(joined((fact.who or msg("Everyone"), joined((points, glory))), ": "), "signs/plume")


_OWN = FightWords("gear/macuahuitl", "gear/pack", LOSSES, _item, _skill)


def told(rules: HouseRules, fact: Fact) -> Told:
    match fact.what:
        case "roll" if fact.key:
            return _roll(rules, fact)
        case "attempt":
            return _roll(rules, fact)
        case "wounds":
            return _wounds(fact)
        case "award":
            return _award(fact)
        case "restocked":
            return Told(for_whom(fact, msg("Restocked in a city")), "signs/temple")
        case "turned_away":
            return Told(about(fact, msg("turned away for negative glory")), mood="bad")
        case "sacrifice":
            victims = msg_n("A sacrifice of {n} victim", "A sacrifice of {n} victims", fact.n)
            return Told(joined((victims, fact.text), " · "), "signs/drop")
        case "offered":
            god = GODS[fact.key].name if fact.key in GODS else fact.key
            return Told(about(fact, joined((god, lives_words(fact.n)))))
        case "limb_lost":
            limb = LIMBS[fact.key].name if fact.key in LIMBS else fact.key
            return Told(about(fact, msg_in("journal", "lost — {limb}", limb=limb)), mood="bad")
        case "doses_used":
            return Told(about(fact, msg("{potion}, doses used: {n}", potion=potion_name(fact.key), n=fact.n)))
    return told_of_fights(_OWN, rules, fact)
