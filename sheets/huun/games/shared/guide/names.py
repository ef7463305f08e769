"""Lists of names, each spelled in every language, and the choices that roll one."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from huun.core.i18n import LANGUAGES, Translator, Words, folded, msg
from huun.games.kind import D
from huun.games.shared.guide.steps import Choice, Take, rolled

Spellings = Mapping[str, str]
_SEXES = {"male": msg("A man’s name"), "female": msg("A woman’s name")}


def pick(names: Iterable[Spellings], dice: Random, say: Translator, other_than: str = "") -> str:
    return dice.choice([name[say.language] for name in names if name[say.language] != other_than])


def rolling(key: str, names: Sequence[Spellings]) -> Take[D]:
    """Puts another of the names under that key."""
    return lambda data, dice, say: data.put((key,), pick(names, dice, say, data.at((key,))))


def name_choices(names: Mapping[str, Sequence[Spellings]], note: Words) -> list[Choice[D]]:
    return [rolled(title, note, rolling("name", names[sex])) for sex, title in _SEXES.items()]


def says(text: str, words: Words) -> bool:
    """Whether a sheet's text is these words, in whichever language they were written there."""
    return any(folded(text) == folded(Translator(language)(words)) for language in LANGUAGES)
