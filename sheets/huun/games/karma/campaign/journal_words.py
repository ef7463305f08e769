"""How the journal tells what only this game has."""

from huun.core.i18n import Words, figure, joined, msg, msg_in, signed
from huun.games.karma.campaign.steps.group_check import CHECKED, OUTCOMES
from huun.games.karma.encounter.aftermath import FATES
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.tables import ITEMS, SKILLS, VALUES
from huun.games.shared.campaign.fights.journal_words import FightWords, for_whom, told_of_fights
from huun.games.shared.campaign.journal_words import Mood, Told, about
from huun.games.shared.campaign.model import Fact

_LOSSES = {
    "down": msg_in("loss", "Brought down"),
    "dead": msg_in("loss", "Killed"),
    "taken": msg_in("loss", "Taken captive"),
    "fled": msg_in("loss", "Fled"),
}


def _skill(_rules: HouseRules, fact: Fact) -> Words:
    return fact.text or (SKILLS[fact.key].name if fact.key in SKILLS else CHECKED.get(fact.key, fact.key))


def _item(_rules: HouseRules, fact: Fact) -> Words:
    return fact.text or (ITEMS[fact.key].name if fact.key in ITEMS else fact.key)


def _pool(fact: Fact) -> Told:
    change = joined((VALUES[fact.what].name, f"{figure(fact.of)} →" if fact.of != fact.n else "", figure(fact.n)), " ")
    fate = next((words for key, words in FATES.items() if key == fact.result), "")
    mood: Mood = "good" if fact.n > fact.of else "bad"
    return Told(about(fact, joined((change, fate), " · ")), "signs/drop", mood)


def _attempt(fact: Fact) -> Told:
    sums = msg("{total} against {n}", total=figure(fact.n), n=figure(fact.of))
    words = joined((sums, OUTCOMES.get(fact.result, ""), msg("+1 progress") if fact.key else ""), " · ")
    return Told(about(fact, words), "actions/die", "good" if fact.result == "success" else "bad")


def gains_words(karma: int, gold: int) -> Words:
    return joined((msg("karma {n}", n=signed(karma)) if karma else "", msg("gold {n}", n=signed(gold)) if gold else ""))


_OWN = FightWords("karma/blades", "karma/other", _LOSSES, _item, _skill)


def told(rules: HouseRules, fact: Fact) -> Told:
    match fact.what:
        case "health" | "energy":
            return _pool(fact)
        case "attempt":
            return _attempt(fact)
        case "progress":
            return Told(about(fact, joined((_skill(rules, fact), msg("+1 progress")), " · ")))
        case "award":
            gains = joined((gains_words(fact.n, fact.of), fact.text), " · ")
            return Told(joined((fact.who or msg("Everyone"), gains), ": "), "karma/spark")
        case "mended":
            return Told(for_whom(fact, msg("The gear is mended")), "karma/armour")
    return told_of_fights(_OWN, rules, fact)
