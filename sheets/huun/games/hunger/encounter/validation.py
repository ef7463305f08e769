"""What in a set-up will not do what the GM probably expects of it."""

from collections.abc import Iterator

from huun.core.errors import Notice
from huun.core.i18n import Words, msg
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.hunger.rules.profile import profile_of
from huun.games.hunger.rules.tactics import in_force
from huun.games.shared.encounter.names import numbered


def _of_row(encounter: Encounter, row: Fighter) -> Iterator[tuple[str, Words]]:
    name, plan = numbered(row.sheet.name, 0), encounter.forecast.of(row.side)
    if row.leader:
        side = (other for other in encounter.fighters if other.side == row.side)
        if not any(in_force(other.sheet, plan).morale == "break" for other in side):
            yield (
                "leader_of_nobody",
                msg(
                    "{name} leads, but nobody’s morale is “breaks with the side”, so that fall will rout nobody.",
                    name=name,
                ),
            )
        elif row.count > 1:
            yield (
                "many_leaders",
                msg("Every copy of {name} is a leader: the side breaks when any one falls.", name=name),
            )
    if row.cover and row.cover not in profile_of(row.sheet, rules=encounter.house_rules).exposable:
        yield (
            "unknown_cover",
            msg("{name} has no such place to leave exposed, so the cover counts for nothing.", name=name),
        )


def _of_opening(encounter: Encounter) -> Iterator[tuple[str, Words]]:
    """A side that arrives late is fine. What only counts in round 1 is then lost, though."""
    rows = encounter.fighters
    late = {row.side for row in rows} - {row.side for row in rows if row.arrives == 1}
    if rows and (first := min(row.arrives for row in rows)) > 1:
        yield "empty_field", msg("Nobody is on the field until round {n}.", n=first)
    elif encounter.ambushed and late and not encounter.foreseen:
        yield "late_ambush", msg("An ambush counts only in round 1, and one side has nobody there yet.")
    planned = {side for side in ("heroes", "foes") if encounter.planning.of(side) != "none"}
    if planned and encounter.squads:
        yield "idle_plan", msg("A plan raises initiative, which squads do not keep.")
    elif planned & late:
        yield "idle_plan", msg("A plan counts only in round 1, and the side that made it has nobody there yet.")


def doubts(encounter: Encounter) -> Iterator[Notice]:
    yield from (Notice(code, words, "") for code, words in _of_opening(encounter))
    for index, row in enumerate(encounter.fighters):
        yield from (Notice(code, words, f"fighter.{index}") for code, words in _of_row(encounter, row))
