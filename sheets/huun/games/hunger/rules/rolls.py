"""A check that has been rolled, and what its result means."""

from msgspec import Struct

from huun.core.i18n import Words, figure, joined, msg
from huun.games.hunger.rules.checks import Check
from huun.games.hunger.rules.odds import SUCCESSES, Outcome, counted, opposed_outcome, outcome

_CRITICAL_HIT = msg("+1 damage.")
_LOWERS = msg("Your die is now the attacker’s target, if it is lower.")
_WINS = msg("The attack fails, and your next action against this foe has +3.")
_MEANINGS: dict[tuple[str, Outcome], Words] = {
    ("plain", "critical"): msg("The effect is one category better."),
    ("melee", "critical"): _CRITICAL_HIT,
    ("shot", "critical"): _CRITICAL_HIT,
    ("parry", "success"): _LOWERS,
    ("parry", "critical"): _WINS,
    ("missile_block", "success"): _LOWERS,
    ("missile_block", "critical"): _WINS,
    ("social", "success"): msg("What you say carries weight."),
    ("social", "critical"): msg("+3 to the rest of this conversation."),
    ("language", "success"): msg("You follow this topic, all but the hard terms."),
    ("language", "critical"): msg("You understand everything on this topic."),
    ("hiding", "success"): msg("You no longer stand out, and the search for you has −1."),
    ("hiding", "critical"): msg("You no longer stand out, and the search for you has −2."),
    ("search", "success"): msg("You notice something. A trail holds until conditions change."),
    ("search", "critical"): msg("You find the target at once."),
    ("knowledge", "success"): msg("If you were testing a guess, you learn whether it holds."),
    ("knowledge", "critical"): msg("If you were testing a guess, you also get a hint."),
    ("knowledge", "failure"): msg("If you were testing a guess, a false one may seem true."),
}


class Roll(Struct, frozen=True):
    check: Check
    die: int
    # Only for an opposed check.
    opposing_die: int | None = None

    @property
    def _opposition(self) -> tuple[int, int] | None:
        """The opponent's die and target."""
        rating = self.check.situation.opposing
        return None if rating is None or self.opposing_die is None else (self.opposing_die, rating)

    @property
    def outcome(self) -> Outcome:
        target, tattoo = self.check.target.value, self.check.situation.tattoo
        if self._opposition and not self.check.reacting:
            return opposed_outcome(self.die, target, *self._opposition, tattoo)
        return outcome(self.die, target, tattoo)

    @property
    def meaning(self) -> Words:
        check, result = self.check, self.outcome
        if self._opposition and check.reacting and result != "critical":
            attack = opposed_outcome(*self._opposition, self.die, check.target.value, False, check.situation.tattoo)
            return msg("The attack hits.") if attack in SUCCESSES else msg("The attack misses.")
        if self._opposition and not check.reacting and outcome(*self._opposition) == "critical":
            return msg("The opponent’s critical wins, and their next action against you has +3.")
        if check.sort == "hiding" and check.situation.unwatched and result not in SUCCESSES:
            return msg("They are only alerted: you are not found yet.")
        return _MEANINGS.get((check.sort, result), "")

    @property
    def dice(self) -> Words:
        """What the dice showed, and what came of them on the way to the outcome."""
        tattoo, target = self.check.situation.tattoo, self.check.target.value
        parts: list[Words] = [msg("Die: {n}", n=self.die)]
        if tattoo:
            parts.append(msg("with the tattoo {n}", n=counted(self.die, tattoo)))
        if self._opposition:
            die, rating = self._opposition
            parts.append(msg("opponent: {die} against {n}", die=die, n=rating))
            if not self.check.reacting and outcome(die, rating) == "success" and die < target:
                parts.append(msg("the target drops to {n}", n=figure(die)))
        return joined(parts, "; ")
