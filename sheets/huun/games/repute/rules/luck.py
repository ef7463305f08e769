"""The luck roll: what is added to the dice, the exact odds, and what a throw comes to."""

from collections.abc import Collection
from fractions import Fraction
from functools import cache
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from huun.core.dice import sums
from huun.core.errors import HuunError
from huun.core.i18n import Words, figure, folded, joined, msg, msg_in, percent, signed
from huun.core.numbers import Number, Term
from huun.games.repute.model import Character, HouseRules
from huun.games.repute.tables import APPEALS, CONDITIONS, SETTINGS, STATS, Condition

if TYPE_CHECKING:
    from huun.games.repute.rules.view import CharacterView

OUTCOMES = (msg("Full success"), msg("Partial success"), msg("Miss"))
NO_HARM = msg_in("luck", "no harm")
CLOUDED = "clouded_mind"
FULL, PARTIAL, MISS = range(3)


class Move(Struct, frozen=True):
    """What the player says about a roll. With no `track`, nothing is in danger."""

    difficulty: int = 0
    track: str = ""
    rating: int = 1
    society: bool = False
    trust: bool = False
    kindness: bool = False
    story_point: bool = False


class Throw(NamedTuple):
    total: int
    outcome: int
    harm: int
    capped: bool
    spends_point: bool

    def paid(self, character: Character) -> Character:
        return character.changed(story_points=character.story_points - 1) if self.spends_point else character


@cache
def _sums(dice: int, sides: int) -> dict[int, int]:
    return sums([sides] * dice)


def outcome_of(rules: HouseRules, total: int) -> int:
    return FULL if total >= rules.full else PARTIAL if total >= rules.partial else MISS


def odds(rules: HouseRules, bonus: int, *, capped: bool = False) -> tuple[Fraction, ...]:
    """Of a full success, a partial one and a miss."""
    ways = [0] * len(OUTCOMES)
    for dice, n in _sums(rules.dice, rules.sides).items():
        ways[outcome_of(rules, min(dice + bonus, rules.full - 1) if capped else dice + bonus)] += n
    return tuple(Fraction(n, sum(ways)) for n in ways)


def odds_rows(rules: HouseRules) -> list[tuple[Words, ...]]:
    """The usual modifiers, each with its odds."""
    return [(signed(n), *(percent(share, 1) for share in odds(rules, n))) for n in range(-3, 5)]


def harm_of(rules: HouseRules, rating: int, outcome: int) -> int:
    return (0, max(0, rating - rules.relief), rating)[outcome]


def dice_words(rules: HouseRules) -> str:
    return f"{rules.dice}d{rules.sides}"


def ranges(rules: HouseRules) -> tuple[str, str, str]:
    """The totals of each outcome."""
    low, high = min(rules.partial, rules.full), rules.full - 1
    return f"{rules.full}+", f"{low}–{high}" if low < high else str(low) if low == high else "–", f"≤{low - 1}"


def harm_words(rules: HouseRules) -> tuple[Words, Words, Words]:
    return NO_HARM, msg("the rating less {n}", n=rules.relief), msg("the whole rating")


def roll_dice(rules: HouseRules, dice: Random) -> list[int]:
    return [dice.randint(1, rules.sides) for _ in range(rules.dice)]


def check_dice(rules: HouseRules, total: int) -> None:
    """Of a sum that was typed in."""
    if not rules.dice <= total <= (high := rules.dice * rules.sides):
        raise HuunError(msg("{dice} gives from {low} to {high}.", dice=dice_words(rules), low=rules.dice, high=high))


class Luck(Struct, frozen=True):
    rules: HouseRules
    move: Move
    bonus: Number
    # The conditions that call for a roll even where the move would need none.
    forced_by: tuple[Condition, ...]
    clouded: bool
    # A story point is offered, and the character has one.
    paying: bool

    @property
    def odds(self) -> tuple[Fraction, ...]:
        return odds(self.rules, self.bonus.value, capped=self.clouded and not self.paying)

    @property
    def penalty(self) -> int:
        """What conditions take from the roll."""
        names = {condition.name for condition in CONDITIONS.values()}
        return sum(term.value for term in self.bonus.terms if term.label in names)

    def throw(self, dice: int) -> Throw:
        total = dice + self.bonus.value
        over = self.clouded and total >= self.rules.full
        capped = over and not self.paying
        total = self.rules.full - 1 if capped else total
        outcome = outcome_of(self.rules, total)
        harm = harm_of(self.rules, self.move.rating, outcome) if self.move.track else 0
        return Throw(total, outcome, harm, capped, over and self.paying)

    def remarks(self) -> Words:
        forced = joined(condition.name for condition in self.forced_by)
        cap = msg("Clouded mind: the total stops at {n}.", n=figure(self.rules.full - 1))
        lines = (
            forced and msg("A roll is required: {why}.", why=forced),
            cap if self.clouded and not self.paying else "",
        )
        return joined(lines, "\n")


def stat_key(character: Character, stat: str) -> str:
    """From a danger's or a move's stat to the key in the character's view. Empty if they have no such stat."""
    own = (f"own.{n}" for n, each in enumerate(character.own_stats) if folded(each.name) == folded(stat) != "")
    return stat if stat in STATS else next(own, "")


def stat_words(stat: str) -> Words:
    return STATS[stat].name if stat in STATS else stat


def relying(appeals: Collection[str], difficulty: int, *, story_point: bool = False) -> Move:
    return replace(Move(difficulty, story_point=story_point), **dict.fromkeys(appeals, True))


def luck(view: "CharacterView", stat: str, move: Move) -> Luck:
    """`stat` is a key of the view's stats; any other rolls the bare dice."""
    character, rules = view.character, view.character.house_rules
    kinds = {stat, *(appeal for appeal in APPEALS if getattr(move, appeal))}
    forced = tuple(condition for condition in view.conditions if condition.hampers and condition.hampers in kinds)
    counted = forced if rules.penalties == "add" else forced[:1]
    source = SETTINGS["penalties"].source_of(rules.penalties)
    bonus = view.stats.get(stat, Number(stat, msg("No stat"), (Term(msg("No stat"), 0),))).plus(
        *(Term(c.name, c.value, source if index else "book") for index, c in enumerate(counted)),
        Term(msg("Difficulty"), -move.difficulty, "ours"),
    )
    clouded = CLOUDED in character.health
    return Luck(rules, move, bonus, forced, clouded, move.story_point and character.story_points > 0)
