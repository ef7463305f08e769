"""The rules reference of Health and Reputation. Its prose is in assets/rules/repute/reference.toml."""

from huun.core.house_settings import Rules
from huun.core.i18n import Message, Translator, figure, msg
from huun.core.reference import Block, Column, Row, Table, read_chapters
from huun.core.rule_tables import read_examples, read_rules
from huun.drawing.reference import Reference
from huun.games.repute.drawing import motifs
from huun.games.repute.drawing.look import CALLING_CARD
from huun.games.repute.model import Dangers, HouseRules
from huun.games.repute.rules import luck
from huun.games.repute.tables import CONDITIONS_OF, POINTS, TRACKS, points_left_at


def _conditions(track: str) -> Table:
    columns = (Column(msg("Condition"), 4), Column("", 0.9, True), Column(msg("Effect"), 7.6))
    return Table(columns, tuple(Row((c.name, points_left_at(c.tier), c.text)) for c in CONDITIONS_OF[track].values()))


def _odds(rules: HouseRules) -> Table:
    columns = tuple(Column(title, 1, True) for title in (msg("Modifier"), *luck.ranges(rules)))
    rows = (Row(cells, "ours") for cells in luck.odds_rows(rules))
    return Table(columns, tuple(rows))


def _ratings() -> Table:
    """The ready-made list, whose names are messages of the examples. The first of each rating is shown."""
    listed = Dangers.model_validate(read_examples("repute-dangers", Translator("en"))[0]).dangers
    names: dict[tuple[str, int], Message] = {
        (danger.track, danger.rating): Message(danger.name, context="examples") for danger in reversed(listed)
    }
    columns = (Column("", 0.6, True), *(Column(track.short, 5) for track in TRACKS.values()))
    rows = (Row((figure(n), *(names[track, n] for track in TRACKS)), "ours") for n in range(1, POINTS + 1))
    return Table(columns, tuple(rows))


def reference(given: Rules | None) -> Reference:
    rules = given if isinstance(given, HouseRules) else HouseRules()
    facts = {"points": POINTS}
    tables: dict[str, list[Block]] = {track: [_conditions(track)] for track in TRACKS}
    tables |= {"odds": [_odds(rules)], "ratings": [_ratings()]}
    prose = read_rules("repute", "reference")["reference"]
    return Reference(
        read_chapters(prose, facts, tables, rules, (row.text for row in rules.agreements if row.text.strip())),
        motifs.frieze,
        CALLING_CARD,
    )
