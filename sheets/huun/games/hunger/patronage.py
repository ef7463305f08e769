"""The gods' favour: ticked boxes, lives offered and bloodletting."""

from dataclasses import dataclass

from huun.core.numbers import Number, Term
from huun.core.text import Words, msg, msg_n
from huun.games.hunger.model import Hero, Sacrifice
from huun.games.hunger.tables import LEVELS, NUMBERS, PATRONS

PATRONAGE_OF: dict[str, Words] = {"tepeu": msg("Tepeu’s patronage"), "kukumatz": msg("Kukumatz’s patronage")}


@dataclass(frozen=True)
class Favour:
    god: str
    lives: int
    # The running totals at which levels 1 to 4 come.
    thresholds: tuple[int, ...]
    earned: int
    permanent: int
    level: Number

    @property
    def next_threshold(self) -> int | None:
        return self.thresholds[self.permanent] if self.permanent < len(self.thresholds) else None

    @property
    def own_term(self) -> Term:
        """For the god's own skills."""
        level = LEVELS.get(self.level.value)
        return Term(PATRONAGE_OF[self.god], level.value if level else 0, level.source if level else "book")

    @property
    def shared(self) -> int:
        """What this god passes on to Hurakan's skills."""
        return min(self.level.value, NUMBERS["highest_shared_level"].value)

    @property
    def damage(self) -> int:
        return LEVELS[self.level.value].damage if self.level.value else 0


def worth(sacrifice: Sacrifice) -> int:
    """In ordinary lives."""
    qualities = sacrifice.noble + sacrifice.kin + sacrifice.willing
    return sacrifice.count * max(1, NUMBERS["precious_victim"].value * qualities)


def lives_words(lives: int) -> Words:
    return msg_n("{n} life", "{n} lives", lives)


def favour(hero: Hero, god: str) -> Favour:
    lives = sum(worth(sacrifice) for sacrifice in hero.sacrifices if sacrifice.god == god)
    thresholds = tuple(level.lives for level in LEVELS.values())
    earned = sum(lives >= threshold for threshold in thresholds)
    ticked: int = getattr(hero.patronage, god)
    if earned and earned >= ticked:
        basis = Term(msg("Sacrifices: {lives}", lives=lives_words(lives)), earned, "reading")
    else:
        basis = Term(msg("Boxes ticked"), ticked)
    lifted = hero.bloodletting == god and basis.value < NUMBERS["highest_bloodletting_level"].value
    level = Number(f"patronage.{god}", PATRONAGE_OF[god], (basis,)).plus(Term(msg("Bloodletting"), int(lifted)))
    return Favour(god, lives, thresholds, earned, basis.value, level)


def favours(hero: Hero) -> dict[str, Favour]:
    return {god: favour(hero, god) for god in PATRONS}


def shared_favour(patrons: dict[str, Favour]) -> Number:
    """Hurakan takes no sacrifices, and shares in what the other two are given."""
    terms = tuple(Term(PATRONAGE_OF[god], patron.shared, "reading") for god, patron in patrons.items())
    return Number("patronage.hurakan", msg("Shared patronage"), terms)
