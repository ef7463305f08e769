"""What fighters are called. No two share a label, and the labels of those in sight owe nothing to the rest."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby, islice
from typing import NamedTuple, TypeVar
from unicodedata import normalize

from huun.core.caches import Same, document_cache
from huun.core.i18n import LANGUAGES, Translator, Words, joined, msg
from huun.games.shared.encounter.model import LAST_INDEX, Combatant, Fight, Fighter

F = TypeVar("F", bound=Fight)
_UNNAMED = msg("Unnamed fighter")


class _Copy(NamedTuple):
    name: str
    hidden: bool
    # The round of a wave that is still to come, or else 0.
    awaited: int
    # The number it has had so far, which keeps its place among namesakes.
    number: int = 0

    @property
    def unseen(self) -> bool:
        return self.hidden or self.awaited > 0


def awaited(fighter: Fighter | Combatant, now: int = 1) -> int:
    """The round in which they arrive, or 0 if they are there in round `now`."""
    return fighter.arrives if fighter.arrives > now else 0


def is_unseen(fighter: Fighter | Combatant, now: int = 1) -> bool:
    """Whether players must not know of them."""
    return fighter.hidden or fighter.arrives > now


def numbered(name: str, number: int) -> Words:
    return joined((name.strip() or _UNNAMED, str(number) if number else ""), " ")


def span(numbers: Iterable[int]) -> str:
    """`1–3, 5`; empty for one who has no number."""
    pairs = groupby(enumerate(sorted(filter(None, numbers))), lambda pair: pair[1] - pair[0])
    runs = ([n for _, n in run] for _, run in pairs)
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)


@lru_cache(maxsize=1024)
def as_read(name: str) -> str:
    """The same for names that read alike, in whichever language the unnamed are shown."""
    read = " ".join(normalize("NFKC", name).casefold().split())
    unnamed = [Translator(language)(_UNNAMED).casefold() for language in LANGUAGES]
    for words in unnamed:
        read = read.replace(words, unnamed[0])
    return read or unnamed[0]


@lru_cache(maxsize=16)
def _numbers(copies: tuple[_Copy, ...]) -> tuple[int, ...]:
    """Namesakes count from 1, waves and the hidden last, so that no gap betrays them. 0 is for one who needs none.

    Guards skip 2 if somebody is named “Guard 2”, unless one of them was seen under that label first.
    """
    names = [as_read(copy.name) for copy in copies]
    totals, seen = Counter(names), Counter(name for name, copy in zip(names, copies, strict=True) if not copy.unseen)
    held = {f"{name} {c.number}" for name, c in zip(names, copies, strict=True) if not c.unseen and seen[name] > 1}
    numbers, last, given = [0] * len(copies), Counter[str](), set[str]()
    # A label is longer than its name, so it is given before the name that it could be mistaken for comes up.
    for n in sorted(range(len(copies)), key=lambda n: (len(names[n]), *copies[n][1:])):
        name, avoided = names[n], totals if copies[n].unseen else seen
        if totals[name] > 1 or name in given:
            last[name] += 1
            while (label := f"{name} {last[name]}") in avoided and label not in held:
                last[name] += 1
            numbers[n] = last[name]
            given.add(label)
    return tuple(numbers)


def copy_numbers(fighters: Sequence[Fighter]) -> list[list[int]]:
    """For each row of a set-up, the numbers of its copies."""
    copies = (_Copy(row.sheet.name, row.hidden, awaited(row)) for row in fighters for _ in range(row.count))
    numbers = iter(_numbers(tuple(copies)))
    return [list(islice(numbers, row.count)) for row in fighters]


def numbers_in(fight: Fight) -> tuple[int, ...]:
    """Each combatant's number. Those in a file may have gaps or clash, so they only give the order."""
    return _numbers_in(Same(fight))


@document_cache(4)
def _numbers_in(key: Same[Fight]) -> tuple[int, ...]:
    fight = key.value
    now, sheets = fight.round, fight.sheets
    return _numbers(tuple(_Copy(sheets[s.sheet].name, s.hidden, awaited(s, now), s.number) for s in fight.combatants))


def name_of(fight: Fight, who: int | None) -> Words:
    if who is None or who >= len(fight.combatants):
        return "?"
    return numbered(fight.sheets[fight.combatants[who].sheet].name, numbers_in(fight)[who])


def numbered_last(fight: F, newcomers: Sequence[int]) -> F:
    """Those who have just arrived, or come into sight or left it, take the next numbers. The hidden make way."""
    states = [s.changed(number=LAST_INDEX) if n in newcomers else s for n, s in enumerate(fight.combatants)]
    numbers = numbers_in(fight.changed(combatants=states))
    return fight.changed(combatants=[s.changed(number=n) for s, n in zip(states, numbers, strict=True)])
