"""A forecast in words: each hero's fate, and what it assumes and leaves out."""

from collections.abc import Iterable, Iterator

from huun.core.i18n import Words, joined, msg
from huun.games.karma.combat.routines import MOST_LIMITED
from huun.games.karma.encounter.aftermath import FATES
from huun.games.karma.forecast.result import MOST_ROUNDS, HeroFate
from huun.games.karma.model.encounter import Fight
from huun.games.karma.rules.profile import profile
from huun.games.shared.charts import share_words
from huun.games.shared.encounter.names import numbered
from huun.games.shared.forecast.result_words import DEATH, OURS, left_out_words

UNDECIDED = msg("A fight is undecided if it outlasts {n} rounds.", n=MOST_ROUNDS)
CHOICES = msg("Each takes the actions, weapon and defence that the exact odds favour, against the nearest opponent.")


def fate_words(hero: HeroFate) -> Words:
    shares = (joined((FATES[fate], share_words(share, 1)), " ") for fate, share in hero.endings.items() if share)
    return joined((hero.name, joined(shares)), ": ")


def omissions(*fights: Fight) -> Iterator[Words]:
    """What these very fights have that the forecast makes no use of."""
    present = [(state, profile(fight, state)) for fight in fights for state in fight.combatants if not state.gone]

    def whose(what: Words, names: Iterable[str]) -> Words:
        listed = [numbered(name, 0) for name in dict.fromkeys(names)]
        return joined((what, joined((*listed[:6], "…" if listed[6:] else ""))), ": ") if listed else ""

    owns = [own for _, own in present]
    found = (
        whose(msg("Stowed gear"), (own.sheet.name for own in owns if any(gear.stowed for gear in own.sheet.gear))),
        whose(
            msg("Transforming and stealing genes"),
            (own.sheet.name for own in owns if own.has("transformation") or own.has("gene_thief")),
        ),
        whose(msg("Being hidden"), (own.sheet.name for state, own in present if state.hidden)),
        whose(
            msg("Powers and missiles past the first {n}", n=MOST_LIMITED),
            (own.sheet.name for own in owns if sum(strike.limited for strike in own.strikes.values()) > MOST_LIMITED),
        ),
    )
    yield from filter(None, found)
    yield msg("Nobody backs away, treats wounds or does anything that only notes describe")


def assumptions(fight: Fight) -> list[Words]:
    """Sentences."""
    return [DEATH, UNDECIDED, OURS, CHOICES, left_out_words(omissions(fight))]
