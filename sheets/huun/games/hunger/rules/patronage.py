"""The gods' favour: ticked boxes, lives offered and bloodletting."""

from itertools import accumulate

from msgspec import Struct

from huun.core.i18n import Words, msg, msg_n
from huun.core.numbers import Number, Term
from huun.games.hunger.model.hero import Hero, Sacrifice
from huun.games.hunger.rules.modifiers import Modifiers
from huun.games.hunger.tables import GODS, LEVELS, NUMBERS, PATRONS, SETTINGS, SKILLS

PATRONAGE_OF: dict[str, Words] = {"tepeu": msg("Tepeu’s patronage"), "kukumatz": msg("Kukumatz’s patronage")}


class Favour(Struct, frozen=True):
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


def _favour(hero: Hero, god: str, modifiers: Modifiers) -> Favour:
    lives = sum(worth(sacrifice) for sacrifice in hero.sacrifices if sacrifice.god == god and not sacrifice.ritual)
    counting, prices = hero.house_rules.sacrifices, [level.lives for level in LEVELS.values()]
    thresholds = tuple(accumulate(prices) if counting == "separate" else prices)
    earned = sum(lives >= threshold for threshold in thresholds)
    ticked: int = getattr(hero.patronage, god)
    if earned and earned >= ticked:
        source = SETTINGS["sacrifices"].source_of(counting)
        basis = Term(msg("Sacrifices: {lives}", lives=lives_words(lives)), earned, source)
    else:
        basis = Term(msg("Boxes ticked"), ticked)
    level = modifiers.on(Number(f"patronage.{god}", PATRONAGE_OF[god], (basis,)))
    lifted = hero.bloodletting == god and level.value < NUMBERS["highest_bloodletting_level"].value
    level = level.plus(Term(msg("Bloodletting"), int(lifted)))
    level = level.at_least(0, msg("Never below {n}", n=0)).at_most(max(LEVELS), msg("Never above {n}", n=max(LEVELS)))
    return Favour(god, lives, thresholds, earned, basis.value, level)


def favours(hero: Hero, modifiers: Modifiers) -> dict[str, Favour]:
    return {god: _favour(hero, god, modifiers) for god in PATRONS}


def shared_favour(hero: Hero, patrons: dict[str, Favour]) -> Number:
    """Hurakan takes no sacrifices, and shares in what the other two are given."""
    sharing, givers = hero.house_rules.hurakan, list(patrons.values())
    if sharing == "higher":
        givers = [max(givers, key=lambda patron: patron.shared)]
    source = SETTINGS["hurakan"].source_of(sharing)
    terms = tuple(Term(PATRONAGE_OF[patron.god], patron.shared, source) for patron in givers)
    return Number("patronage.hurakan", msg("Shared patronage"), terms)


def best_patron(patrons: dict[str, Favour]) -> str:
    return max(PATRONS, key=lambda god: patrons[god].level.value)


def best_god(hero: Hero) -> str:
    """The god whose skills the hero is best at."""
    return max(GODS, key=lambda god: sum(hero.skills.get(key, 0) for key, skill in SKILLS.items() if skill.god == god))
