"""A check with its dice thrown, and what follows from them."""

from msgspec import Struct

from huun.games.karma.rules.checks import SUCCESSES, Check, Outcome
from huun.games.karma.rules.skills import KnownSkill
from huun.games.karma.rules.view import CharacterView


class Roll(Struct, frozen=True):
    check: Check
    # What each group of `Check.dice` showed.
    face: int
    extra: int = 0
    theirs: int = 0

    @property
    def outcome(self) -> Outcome:
        return self.check.outcome(self.face, self.extra, self.theirs)

    @property
    def won(self) -> bool:
        return self.outcome in SUCCESSES

    @property
    def damage_dice(self) -> tuple[int, ...]:
        """None, unless this is a hit."""
        return self.check.attack.dice if self.check.attack and self.won else ()

    @property
    def unresisted(self) -> bool:
        return self.check.rated.use == "resist" and not self.won

    def progressing(self, view: CharacterView) -> KnownSkill | None:
        """The skill that gains a point, as only a failure teaches. A skilled backstab is a roll of Backstab."""
        skill = self.check.rated.skill
        if self.check.backstab == "skilled":
            skill = next((known for known in view.skills.values() if known.listed.id == "backstab"), skill)
        return skill if skill and skill.needed and not self.won else None

    def defences_used(self, before: tuple[str, ...]) -> tuple[str, ...]:
        """A defence is spent whether or not it works."""
        rated = self.check.rated
        return (*before, rated.skill.listed.id) if rated.skill and rated.use == "defence" else before
