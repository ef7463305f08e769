"""One check for several heroes, with the exact chance of every number of successes."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from msgspec import Struct

from huun.core.i18n import Words, figure, msg
from huun.core.numbers import Number, Term
from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.odds import D20, OUTCOMES, SUCCESSES, Odds, Outcome, odds, outcome
from huun.games.hunger.tables import DYING
from huun.games.shared.campaign.fights import checks
from huun.games.shared.campaign.journal import recorded
from huun.games.shared.campaign.model import Entry, Fact

_BRIEF = {"critical": msg("critical"), "success": msg("success"), "botch": msg("botch?")}


class Attempt(Struct, frozen=True):
    hero: Hero
    skill: str
    target: Number

    @property
    def odds(self) -> Odds:
        return odds(self.target.value)

    @property
    def identity(self) -> str:
        return self.hero.id

    @property
    def title(self) -> Words:
        return self.hero.title

    @property
    def sides(self) -> int:
        return len(D20)

    @property
    def chance(self) -> Fraction:
        return self.odds.success

    def figure(self, *, beside_odds: bool = False) -> str:
        return "≤ " * beside_odds + figure(self.target.value)

    def passes(self, die: int) -> bool:
        return self.result(die) in SUCCESSES

    def score(self, die: int) -> int:
        return die

    def outcome(self, die: int, *, brief: bool = False) -> Words:
        return _BRIEF.get(self.result(die), msg("failure")) if brief else OUTCOMES[self.result(die)]

    def result(self, die: int) -> Outcome:
        return outcome(die, self.target.value)

    def fact(self, die: int) -> Fact:
        who, target = self.hero.name, self.target.value
        return Fact(what="roll", who=who, key=f"skill.{self.skill}", n=die, of=target, result=self.result(die))


class GroupCheck(checks.GroupCheck[Attempt], frozen=True):
    """The difficulty is added to each rating."""

    @property
    def best(self) -> Attempt | None:
        return max(self.attempts, key=lambda attempt: attempt.target.value, default=None)


def group_check(campaign: Campaign, who: Collection[str], skill: str, difficulty: int = 0) -> GroupCheck:
    """The dying and the dead make no attempt, and nobody does at a skill that the rules lack."""
    term = Term(msg("Difficulty"), difficulty)
    attempts = (
        Attempt(view.hero, skill, view.all_skills[skill].rating.plus(term))
        for view in PARTY.views(campaign)
        if view.hero.id in who and view.hero.wounds < DYING and skill in view.all_skills
    )
    return GroupCheck(skill, difficulty, tuple(attempts))


def roll_group(campaign: Campaign, check: GroupCheck, dice: Sequence[int]) -> Campaign:
    """A die for each attempt."""
    rolls = [
        attempt.fact(die).changed(what="attempt", key="") for attempt, die in zip(check.attempts, dice, strict=True)
    ]
    passed = sum(roll.result in SUCCESSES for roll in rolls)
    entry = Entry(what="group_check", key=f"skill.{check.skill}", n=passed, of=len(rolls), details=rolls)
    return recorded(campaign, entry)
