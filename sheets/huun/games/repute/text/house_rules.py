"""House rules and the group's own moves in words."""

from collections.abc import Collection, Iterator

from huun.core.house_settings import changed_settings
from huun.core.i18n import Translator, Words, joined, msg, signed_or_zero
from huun.games.repute.model import HouseRules, OwnMove
from huun.games.repute.rules import luck
from huun.games.repute.tables import APPEALS, SETTINGS, TRACKS


def example_moves(say: Translator) -> tuple[OwnMove, ...]:
    """Ours: the book says that moves restore points, and gives none."""
    return (
        OwnMove(name=say(msg("Tend the wounds")), stat="mastery", by_doctor=True),
        OwnMove(
            name=say(msg("Make amends")), stat="persuasiveness", relies_on=("society",), track="reputation", miss=-1
        ),
    )


def move_title(move: OwnMove) -> Words:
    return move.name.strip() or msg("Unnamed move")


def move_words(rules: HouseRules, move: OwnMove) -> Words:
    """All but its name."""
    shifts = map(signed_or_zero, (move.full, move.partial, move.miss))
    outcomes = joined(f"{totals}:\xa0{shift}" for totals, shift in zip(luck.ranges(rules), shifts, strict=True))
    parts = (
        luck.stat_words(move.stat),
        msg("difficulty {n}", n=move.difficulty) if move.difficulty else "",
        *(entry.name for key, entry in APPEALS.items() if key in move.relies_on),
        joined((TRACKS[move.track].name, outcomes), " "),
        msg("By a doctor’s care") if move.by_doctor and move.track == "health" else "",
    )
    return joined(parts, " · ")


def moves_lines(rules: HouseRules, known: Collection[OwnMove] = ()) -> Iterator[Words]:
    return (joined((move_title(move), move_words(rules, move)), ": ") for move in rules.moves if move not in known)


def differences(before: HouseRules, after: HouseRules) -> Iterator[Words]:
    yield from changed_settings(SETTINGS, before, after)
    yield from (row.text for row in after.agreements if row.text and row not in before.agreements)
    yield from moves_lines(after, before.moves)
    dropped: list[Words] = [row.text for row in before.agreements if row.text and row not in after.agreements]
    dropped += (move_title(move) for move in before.moves if move.name not in {each.name for each in after.moves})
    yield from (msg("Remove: {what}", what=text) for text in dropped)
