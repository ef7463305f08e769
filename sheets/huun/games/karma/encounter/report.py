"""An encounter for `huun show`: as JSON for scripts, and as lines for people."""

from collections.abc import Iterator

from huun.core.i18n import Words, joined, msg, msg_in
from huun.games.karma.combat.log import AMBUSHES
from huun.games.karma.encounter.tokens import Token, all_tokens
from huun.games.karma.encounter.view import EncounterView, Row
from huun.games.karma.model.encounter import Encounter
from huun.games.karma.rules.health import ZONES
from huun.games.karma.text import report, stat_block
from huun.games.karma.text.tactics import tactics_words
from huun.games.shared.encounter.model import SIDES
from huun.games.shared.encounter.report import encounter_json
from huun.games.shared.report import indented


def opening(encounter: Encounter) -> Words:
    """How the fight starts, in a line."""
    apart = msg("The sides start {distance} apart.", distance=msg("{n} ft", n=encounter.distance))
    start = apart if encounter.distance else msg("The fight starts in melee.")
    return joined((AMBUSHES.get(encounter.ambushed or "", ""), start), " ")


def placing(row: Row) -> dict[str, Words]:
    fighter = row.fighter
    tags = {
        "arrives": msg_in("karma", "arrives in round {n}", n=fighter.arrives) if fighter.arrives > 1 else "",
        "leader": msg_in("karma", "leader") if fighter.leader else "",
    }
    return {key: words for key, words in tags.items() if words}


def conduct(row: Row) -> Words:
    hidden = msg("hidden") if row.fighter.hidden else ""
    return joined((*placing(row).values(), hidden, tactics_words(row.tactics)), "; ")


def row_lines(row: Row) -> Iterator[tuple[Words, Words]]:
    yield from stat_block.in_brief(row.view)
    yield msg("Tactics"), conduct(row)


def order_words(view: EncounterView) -> Words:
    """Of the set-up. The table settles ties."""
    rows = sorted(view.rows, key=lambda row: (-row.profile.initiative, -row.profile.agility))
    return joined((row.title for row in rows), " › ")


def health_words(token: Token) -> Words:
    health = msg("Health {now} / {most}", now=token.health[0], most=token.health[1]) if token.health else ""
    return joined((health, ZONES[token.zone]))


def as_json(view: EncounterView) -> dict[str, object]:
    sheets, fight = (report.as_json(row.view) for row in view.rows), view.encounter.fight
    return encounter_json(view.encounter, sheets, fight.round if fight else None)


def as_lines(view: EncounterView) -> Iterator[Words]:
    yield opening(view.encounter)
    for side, title in SIDES.items():
        yield from ("", title)
        for row in view.side(side):
            yield indented(row.title)
            yield from (joined(("    ", label, ": ", words), "") for label, words in row_lines(row))
    if fight := view.encounter.fight:
        yield from ("", msg("Round {n}", n=fight.round))
        yield from (indented(token.name, health_words(token)) for token in all_tokens(fight))
    if view.encounter.notes.strip():
        yield from ("", msg("GM notes"), view.encounter.notes)
