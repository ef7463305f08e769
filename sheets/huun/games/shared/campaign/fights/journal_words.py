"""How the journal tells of fights, loot and passing time, in any game that has them."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from huun.core.house_settings import Rules
from huun.core.i18n import Words, joined, msg, msg_in, msg_n
from huun.games.shared.campaign.journal_words import Mood, Told, about, told_in_any_game
from huun.games.shared.campaign.model import Fact
from huun.games.shared.encounter.names import numbered

_ENDINGS: dict[str, tuple[Words, Mood]] = {
    "heroes": (msg("the heroes won"), "good"),
    "foes": (msg("the heroes lost"), "bad"),
    "neither": (msg("nobody was left standing"), "bad"),
}


def _fought(fact: Fact, loss: Words) -> Told:
    who = joined((numbered(fact.who, 0), f"×{fact.n}" if fact.n > 1 else ""), " ")
    return Told(joined((loss or (msg("Allies") if fact.key == "heroes" else msg("Foes")), who), ": "))


def _fight(fact: Fact, picture: str) -> Told:
    ending, mood = _ENDINGS.get(fact.result, (msg("broken off"), "plain"))
    title = msg("Fight “{name}”", name=fact.text) if fact.text.strip() else msg("Fight")
    rounds = msg_n("{n} round", "{n} rounds", fact.n)
    return Told(joined((title, joined((ending, rounds))), ": "), picture, mood)


def for_whom(fact: Fact, words: Words) -> Words:
    return joined((words, f"({fact.who})" if fact.who else ""), " ")


class FightWords(NamedTuple):
    """A game's own. `item` and `skill` name what a fact is about, given the house rules."""

    fight_picture: str
    loot_picture: str
    losses: Mapping[Any, Words]
    item: Callable[[Any, Fact], Words]
    skill: Callable[[Any, Fact], Words]


def told_of_fights(own: FightWords, rules: Rules, fact: Fact) -> Told:
    match fact.what:
        case "fight":
            return _fight(fact, own.fight_picture)
        case "fought":
            return _fought(fact, own.losses.get(fact.result, ""))
        case "days":
            return Told(
                for_whom(fact, msg("Time passed: {days}", days=msg_n("{n} day", "{n} days", fact.n))), "signs/sun"
            )
        case "scene_ended":
            return Told(for_whom(fact, msg("The scene is over")))
        case "group_check":
            words = msg("Group check, {skill}: {n} of {of} passed", skill=own.skill(rules, fact), n=fact.n, of=fact.of)
            return Told(words, "actions/die")
        case "loot":
            return Told(msg("The loot is shared out"), own.loot_picture)
        case "took":
            return Told(about(fact, msg_in("journal", "loot — {item}", item=own.item(rules, fact))))
        case "broke":
            return Told(about(fact, msg_in("journal", "broken — {item}", item=own.item(rules, fact))), mood="bad")
        case "freed":
            return Told(about(fact, msg("free again")), mood="good")
    return told_in_any_game(rules, fact)
