"""The journal in words, and its recap for the players."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any, Literal, NamedTuple

from huun.core.house_settings import Rules
from huun.core.i18n import Translator, Words, joined, msg
from huun.games.shared.campaign.model import Campaign, Entry, Fact

Mood = Literal["plain", "good", "bad"]


class Told(NamedTuple):
    words: Words
    picture: str = "actions/tick"
    mood: Mood = "plain"


# Tells a fact under a campaign's house rules. A game's own falls back on `told_in_any_game`.
Wording = Callable[[Any, Fact], Told]


_MEMBERSHIP = {
    "joined": Told(msg("joined the party"), "actions/add"),
    "left": Told(msg("left the party"), "actions/back"),
    "sent": Told(msg("sent to the player"), "actions/save"),
    "merged": Told(msg("the player’s changes are merged"), "actions/open"),
    "recovered": Told(msg("recovered from an earlier version"), "actions/undo"),
}


def about(fact: Fact, words: Words) -> Words:
    return joined((fact.who, words), ": ")


def _house_rule(rules: Rules, fact: Fact) -> Words:
    if (setting := rules.table.get(fact.key)) is None:
        return fact.key
    value = dict(setting.options).get(fact.result, fact.result) if setting.options else setting.words(fact.n)
    return joined((setting.name, value), " — ")


def told_in_any_game(rules: Rules, fact: Fact) -> Told:
    match fact.what:
        case "note":
            return Told(about(fact, fact.text), "actions/edit")
        case "roll":
            return Told(about(fact, fact.text), "actions/die")
        case "scene":
            return Told(msg("The scene begins: {name}", name=fact.text.strip() or msg("Unnamed scene")), "actions/eye")
        case "house_rule":
            return Told(joined((msg("House rule"), _house_rule(rules, fact)), ": "), "icon")
    told = _MEMBERSHIP.get(fact.what, Told(fact.text or fact.what))
    return told._replace(words=about(fact, told.words))


def dates(campaign: Campaign) -> list[str]:
    """Of the entries, latest first."""
    return sorted({entry.date for entry in campaign.journal} - {""}, reverse=True)


def _for_players(campaign: Campaign, wording: Wording, entry: Entry, say: Translator) -> Iterator[str]:
    if not entry.secret and (text := say(wording(campaign.house_rules, entry).words).strip()):
        yield "- " + text.replace("\n", "\n  ")
        open_facts = (fact for fact in entry.details if not fact.secret)
        yield from (f"  - {say(wording(campaign.house_rules, fact).words)}" for fact in open_facts)


def recap(campaign: Campaign, wording: Wording, say: Translator, since: str = "") -> str:
    """Plain text for a chat, made of the journal alone and of nothing secret in it. Empty if there is none."""
    days = []
    for date, entries in groupby((entry for entry in campaign.journal if entry.date >= since), lambda e: e.date):
        if lines := [line for entry in entries for line in _for_players(campaign, wording, entry, say)]:
            days.append("\n".join(filter(None, (date, *lines))))
    return "\n\n".join((say(campaign.title), *days)) if days else ""
