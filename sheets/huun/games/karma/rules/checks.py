"""A roll in its situation: what is added to the die, what it must beat, and the exact odds."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from huun.core.dice import sums
from huun.core.i18n import Words, msg
from huun.core.numbers import Number, Term
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.rules.health import has_least_damage, health_lost
from huun.games.karma.rules.ratings import Attack, Rated
from huun.games.karma.rules.skills import KnownSkill
from huun.games.karma.rules.turns import (
    CIRCUMSTANCES,
    Situation,
    circumstances,
    defences_left,
    flanked_by,
    strength_lost,
    turn_remarks,
    turn_terms,
)
from huun.games.karma.rules.view import CharacterView
from huun.games.karma.tables import ATTENTIVENESS, ATTRIBUTES, EXTRA_DIE, TOTAL_DEFENCE, TRAITS

# `pierces` is a skilled backstab that got past the armour.
Outcome = Literal["pierces", "success", "failure", "fumble"]
SUCCESSES = ("pierces", "success")


def to_hit(undefended: int, theirs: int, their_bonus: int, *, safe: bool) -> int | None:
    """What an attack must meet when the defence's die shows `theirs`, or 0 for none. None if anything will do."""
    if not theirs or (theirs == 1 and safe):
        return undefended
    if safe:
        return max(undefended, theirs + their_bonus)
    return None if theirs == 1 else theirs + their_bonus


class Check(Struct, frozen=True, kw_only=True, dict=True):
    rules: HouseRules
    rated: Rated
    situation: Situation
    die: int
    extra_dice: tuple[int, ...]
    bonus: Number
    # Whether the other side rolls.
    opposed: bool
    difficulty: int
    backstab: str = ""
    attack: Attack | None = None
    # What is added to the damage dice here.
    damage_bonus: int = 0
    # The harm of a poison or a spell that is not resisted.
    harm: int = 0
    # What the attackers of the one who defends gain. The bonus has it as a penalty.
    flanked: int = 0
    doubts: tuple[Words, ...] = ()

    @property
    def dice(self) -> tuple[tuple[int, ...], ...]:
        """The skill's die, the extra dice and the other side's die."""
        return (self.die,), self.extra_dice, (self.situation.their_die,) if self.opposed else ()

    def doubts_after(self, defences_used: Sequence[str]) -> tuple[Words, ...]:
        spent = self.rated.per_round and not defences_left(self.rated, defences_used)
        return (*self.doubts, msg("This defence is used up for the round.")) if spent else self.doubts

    def total(self, face: int, extra: int = 0) -> int:
        return face + extra + self.bonus.value

    def _to_hit(self, theirs: int) -> int | None:
        return to_hit(self.rules.undefended, theirs, self.situation.their_bonus, safe=self.rules.defending == "safe")

    def against(self, theirs: int = 0) -> int:
        """The other side's total, or else the difficulty."""
        if not self.opposed:
            return self.difficulty
        least = self._to_hit(theirs) if self.rated.use == "attack" else None
        return theirs + self.situation.their_bonus if least is None else least

    def outcome(self, face: int, extra: int = 0, theirs: int = 0) -> Outcome:
        """`face` is the skill's die, `extra` the sum of the extra dice, and `theirs` the other side's die."""
        total = self.total(face, extra)
        if self.rated.use == "defence" and self.rules.defending == "safe":
            attack = theirs + self.situation.their_bonus + self.flanked
            if theirs == 1 or attack < self.rules.undefended:
                return "success"
        if face == 1:
            return "fumble"
        if self.backstab == "skilled" and total >= self.difficulty:
            return "pierces"
        if self.rated.use == "defence":
            # A tie goes to the attacker.
            won = theirs == 1 or total > self.against(theirs)
        elif self.opposed or self.backstab == "skilled":
            least = self._to_hit(theirs * self.opposed)
            won = least is None or total >= least
        else:
            won = total >= self.difficulty
        return "success" if won else "failure"

    @cached_property
    def odds(self) -> dict[Outcome, Fraction]:
        ways: dict[Outcome, int] = {"pierces": 0, "success": 0, "failure": 0, "fumble": 0}
        for extra, count in sums(self.extra_dice).items():
            for face in range(1, self.die + 1):
                for theirs in range(1, self.situation.their_die + 1) if self.opposed else (0,):
                    ways[self.outcome(face, extra, theirs)] += count
        return {outcome: Fraction(count, sum(ways.values())) for outcome, count in ways.items()}

    @property
    def chance(self) -> Fraction:
        return self.odds["pierces"] + self.odds["success"]

    def blow(self, rolled: int) -> int:
        """Before absorption, which is how the target's own sheet takes it."""
        return max(0, rolled + self.damage_bonus)

    def damage(self, rolled: int, outcome: Outcome) -> int:
        if self.attack is None or outcome not in SUCCESSES:
            return 0
        absorbed = 0 if outcome == "pierces" else self.situation.absorption
        return health_lost(self.blow(rolled), absorbed, bruises=has_least_damage(self.rules, self.attack.thing.item))


def backstab_skill(view: CharacterView) -> KnownSkill | None:
    known = (skill for skill in view.skills.values() if skill.listed.id == "backstab")
    return max(known, key=lambda skill: (skill.die, skill.tier), default=None)


def offered(view: CharacterView, rated: Rated) -> set[str]:
    """The traits that may be brought to this roll."""
    fitting = {
        "adrenaline": True,
        "intuition": bool(rated.skill and rated.use == "check" and rated.skill.listed.specialist),
        "total_defence": rated.use == "defence",
        "power_strike": view.attack_with(rated.bonus.key) is not None,
    }
    return {trait for trait, fits in fitting.items() if fits and view.character.has(trait)}


def check(view: CharacterView, key: str, situation: Situation) -> Check | None:
    """None if the number with this key is not rolled."""
    if (rated := view.rolls.get(key)) is None:
        return None
    traits, levels, attack = offered(view, rated), view.ratings.levels, view.attack_with(key)
    if "power_strike" not in traits:
        situation = replace(situation, power=0)
    fitting = circumstances(rated, attack)
    situation = replace(situation, **{key: getattr(Situation(), key) for key in CIRCUMSTANCES if key not in fitting})
    rules = view.ratings.rules
    if rated.use == "defence" and rules.defending == "safe":
        situation = replace(situation, actions=1)
    other = situation.attribute if rated.use == "check" else ""
    better = max(0, levels[other] - levels.get(rated.attribute, 0)) if other else 0
    bonus = rated.bonus.plus(
        Term(msg("{attribute} fits better", attribute=ATTRIBUTES[other].name if other else ""), better),
        Term(TRAITS["total_defence"].name, TOTAL_DEFENCE * (situation.total_defence and "total_defence" in traits)),
        Term(TRAITS["power_strike"].name, -situation.power),
        *turn_terms(view, situation, attack),
        Term(msg("Other modifiers"), situation.modifier),
    )
    die, doubts = rated.die, list(turn_remarks(view, situation))
    backstab = situation.backstab if rated.use == "attack" else ""
    if backstab and situation.alert:
        backstab = ""
        doubts.append(msg("An alert target cannot be stabbed in the back: this is an ordinary attack."))
    if backstab == "skilled":
        if known := backstab_skill(view):
            die, bonus = known.die, bonus.plus(view.ratings.mastery(known, instead_of=rated.skill))
        else:
            doubts.append(msg("This needs the Backstab skill."))
    if rated.use == "defence" and not rated.per_round:
        doubts.append(msg("With negative Agility a character cannot defend."))
    difficulty = rules.undefended if rated.use == "attack" else situation.difficulty
    if backstab:
        difficulty = ATTENTIVENESS + situation.perception
    lost = strength_lost(view, attack, situation.distance) if attack else 0
    return Check(
        rules=rules,
        flanked=flanked_by(view, situation),
        rated=rated,
        situation=situation,
        die=die,
        extra_dice=tuple(EXTRA_DIE for t in ("adrenaline", "intuition") if t in traits and getattr(situation, t)),
        bonus=bonus,
        opposed=rated.use == "defence" or (rated.use == "attack" and bool(situation.defence) and backstab != "plain"),
        difficulty=difficulty,
        backstab=backstab,
        attack=attack,
        damage_bonus=attack.damage.value + situation.power - lost if attack else 0,
        harm=max(0, difficulty - view.value(rated.skill.listed.adds)) if rated.skill and rated.use == "resist" else 0,
        doubts=tuple(doubts),
    )
