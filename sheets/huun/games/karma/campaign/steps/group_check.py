"""One check for several heroes. A failure gives progress, as it does on a sheet."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from msgspec import Struct

from huun.core.i18n import Words, msg_in
from huun.core.numbers import Number
from huun.games.karma.campaign.party import PARTY, is_up
from huun.games.karma.edits.character import add_progress
from huun.games.karma.model.campaign import Campaign
from huun.games.karma.model.character import Learned
from huun.games.karma.rules.checks import SUCCESSES, Check
from huun.games.karma.rules.ratings import Rated
from huun.games.karma.rules.skills import KnownSkill
from huun.games.karma.rules.turns import Situation
from huun.games.karma.rules.view import CharacterView
from huun.games.karma.tables import ATTRIBUTES, SKILLS
from huun.games.karma.text.wording import roll_words
from huun.games.shared.campaign.fights.checks import GroupCheck
from huun.games.shared.campaign.journal import recorded
from huun.games.shared.campaign.model import Entry, Fact

# What a check may be of: the skills that are not blows or defences, and the bare attributes.
CHECKED: dict[str, Words] = {
    **{key: skill.name for key, skill in SKILLS.items() if skill.use in ("check", "resist")},
    **{key: attribute.name for key, attribute in ATTRIBUTES.items()},
}
OUTCOMES: dict[str, Words] = {
    "success": msg_in("karma", "success"),
    "failure": msg_in("karma", "failure"),
    "fumble": msg_in("karma", "a fumble"),
}
_BRIEF = {**OUTCOMES, "fumble": msg_in("karma, in brief", "fumble")}


class Attempt(Struct, frozen=True):
    identity: str
    title: Words
    # The id of the skill that a failure teaches, if any.
    teaches: str
    check: Check

    @property
    def target(self) -> Number:
        return self.check.bonus

    @property
    def sides(self) -> int:
        return self.check.die

    @property
    def chance(self) -> Fraction:
        return self.check.chance

    @property
    def mean(self) -> float:
        return (self.sides + 1) / 2 + self.target.value

    def figure(self, *, beside_odds: bool = False) -> str:
        return roll_words(self.check.rated)

    def passes(self, die: int) -> bool:
        return self.check.outcome(die) in SUCCESSES

    def score(self, die: int) -> int:
        return die if self.check.outcome(die) == "fumble" else self.check.total(die)

    def outcome(self, die: int, *, brief: bool = False) -> Words:
        return (_BRIEF if brief else OUTCOMES)[self.check.outcome(die)]


def _rated(view: CharacterView, key: str) -> tuple[Rated, str]:
    """With the id of its skill. Of a skill and its specialities the best is rolled."""
    if key in ATTRIBUTES:
        return view.rolls[f"attribute.{key}"], ""
    if known := [skill for skill in view.skills.values() if skill.listed.id == key]:
        best = max(known, key=lambda skill: skill.die + 2 * view.rolls[skill.key].bonus.value)
        return view.rolls[best.key], best.id if best.needed else ""
    listed, die = SKILLS[key], view.ratings.rules.unskilled_die
    lacked = KnownSkill(
        learned=Learned(id=key), index=None, listed=listed, name=listed.name, trained=True, die=die, price=0
    )
    return view.ratings.skill(lacked), ""


def _attempt(view: CharacterView, key: str, difficulty: int) -> Attempt:
    rated, teaches = _rated(view, key)
    # Without its skill, whose progress the roll changes.
    check = Check(
        rules=view.ratings.rules,
        rated=Rated(die=rated.die, bonus=rated.bonus, use="check"),
        situation=Situation(difficulty),
        die=rated.die,
        extra_dice=(),
        bonus=rated.bonus,
        opposed=False,
        difficulty=difficulty,
    )
    return Attempt(view.character.id, view.character.title, teaches, check)


def group_check(campaign: Campaign, who: Collection[str], skill: str, difficulty: int) -> GroupCheck[Attempt]:
    """Those who are down make no attempt, and nobody does at a skill that the rules lack."""
    views = (view for view in PARTY.views(campaign) if view.character.id in who and is_up(view.character))
    return GroupCheck(skill, difficulty, tuple(_attempt(view, skill, difficulty) for view in views if skill in CHECKED))


def roll_group(campaign: Campaign, check: GroupCheck[Attempt], dice: Sequence[int]) -> Campaign:
    """A die for each attempt."""
    rolls = []
    for attempt, die in zip(check.attempts, dice, strict=True):
        (hero,), learnt = PARTY.among(campaign, [attempt.identity]), "" if attempt.passes(die) else attempt.teaches
        campaign = PARTY.edited(campaign, hero.id, add_progress(hero, learnt)) if learnt else campaign
        total, result = attempt.check.total(die), attempt.check.outcome(die)
        rolls.append(Fact(what="attempt", who=hero.name, key=learnt, n=total, of=check.difficulty, result=result))
    passed = sum(roll.result in SUCCESSES for roll in rolls)
    return recorded(campaign, Entry(what="group_check", key=check.skill, n=passed, of=len(rolls), details=rolls))
