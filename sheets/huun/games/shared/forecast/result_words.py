"""A forecast’s figures in words."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from huun.core.i18n import Words, joined, msg, msg_in, percent
from huun.games.shared.charts import share_words
from huun.games.shared.forecast.result import Chances

# Each holds from this chance of a death.
RISKS = {
    0.0: msg("minimal risk"),
    0.02: msg("low risk"),
    0.1: msg("risky"),
    0.25: msg("dangerous"),
    0.5: msg("deadly"),
}
LOSSES = (msg_in("loss", "Killed"), msg_in("loss", "Left dying"), msg_in("loss", "Taken captive"))
HEADLINES = (msg("The heroes win"), msg("The foes win"), msg("Undecided"), msg("A hero dies"))
OURS = msg("The tactics are ours: the book does not say how anyone fights.")
ROUGH = msg("Rough figures. Sharpening them…")
DEATH = msg("A death is a hero killed, or left dying with no hero standing to help. A captive is alive.")


def risk_word(share: float) -> Words:
    """For the chance that a hero dies. The scale is ours."""
    return RISKS[max(least for least in RISKS if least <= share)]


def scale_words() -> Words:
    steps = (msg("{word} from {share}", word=word, share=percent(least, 0)) for least, word in RISKS.items() if least)
    return msg("The words for the risk are ours: {scale}.", scale=joined(steps))


def figure_words(found: Chances, share: float) -> Words:
    """A rough one says so, and claims no tenths."""
    return joined(("≈", percent(share, 0)), "") if found.rough else share_words(share, 1)


def margin_words(found: Chances, share: float) -> Words:
    return joined(("±", percent(max(0.001, found.margin(share)), 0 if found.rough else 1)), " ")


def chance_words(found: Chances, share: float) -> Words:
    return joined((figure_words(found, share), margin_words(found, share)), " ")


def headlines(found: Chances, titles: Sequence[Words] = HEADLINES) -> list[tuple[Words, float]]:
    shares = (found.heroes_win, found.foes_win, found.undecided, found.hero_death)
    return list(zip(titles, shares, strict=True))


def losses(found: Chances) -> list[tuple[Words, float]]:
    """That it befalls any hero. One fight may have more than one."""
    return list(zip(LOSSES, (found.hero_killed, found.hero_left_dying, found.hero_taken), strict=True))


def chance_lines(found: Chances, titles: Sequence[Words] = HEADLINES) -> list[Words]:
    *endings, death = (joined((title, chance_words(found, share)), ": ") for title, share in headlines(found, titles))
    lost = (joined((title, figure_words(found, share)), ": ") for title, share in losses(found))
    return [*endings, joined((death, risk_word(found.hero_death))), *lost]


def basis_words(found: Chances) -> Words:
    return msg("Fights: {n}. Seed: {seed}. Margins are at 95%.", n=found.fights, seed=found.seed)


def brief_basis_words(found: Chances) -> Words:
    margin = max(found.margin(share) for _, share in headlines(found))
    return msg("Fights: {n}. Within {margin} either way.", n=found.fights, margin=percent(max(0.001, margin), 1))


def chances_words(found: Chances) -> Words:
    return joined(chance_lines(found), "; ")


def terse_words(found: Chances) -> Words:
    """For one line of a page."""
    win, *_, death = (joined((title, share_words(share)), ": ") for title, share in headlines(found))
    lost = (joined((title, share_words(share)), ": ") for title, share in losses(found))
    return joined((win, joined((death, risk_word(found.hero_death))), *lost), "; ")


def length_words(found: Chances) -> Words:
    done = zip(found.rounds, accumulate(found.rounds.values()), strict=True)
    return msg("Half of the fights are over by round {n}.", n=next(n for n, share in done if share >= 0.5))


def left_out_words(left_out: Iterable[Words]) -> Words:
    return joined((msg("Left out"), ". ", joined(left_out, ". "), "."), "")
