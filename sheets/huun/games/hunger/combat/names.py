"""What fighters are called."""

from collections import Counter
from collections.abc import Sequence

from huun.core.i18n import Words, joined, msg
from huun.games.hunger.model.encounter import Fight, Fighter


def numbered(name: str, number: int) -> Words:
    return joined((name.strip() or msg("Unnamed fighter"), str(number) if number else ""), " ")


def name_of(fight: Fight, who: int | None) -> Words:
    if who is None or who >= len(fight.combatants):
        return "?"
    state = fight.combatants[who]
    return numbered(fight.sheets[state.sheet].name, state.number)


def copy_numbers(fighters: Sequence[Fighter]) -> list[list[int]]:
    """For each row, the numbers of its copies among namesakes. The hidden come last, so that no gap betrays them."""
    totals, taken = Counter[str](), Counter[str]()
    for fighter in fighters:
        totals[fighter.sheet.name.strip()] += fighter.count
    numbers: list[list[int]] = [[] for _ in fighters]
    for row in sorted(range(len(fighters)), key=lambda row: fighters[row].hidden):
        name, count = fighters[row].sheet.name.strip(), fighters[row].count
        numbers[row] = [taken[name] + n + 1 for n in range(count)] if totals[name] > 1 else [0]
        taken[name] += count
    return numbers
