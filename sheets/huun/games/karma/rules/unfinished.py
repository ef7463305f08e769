"""What a character still lacks. It breaks no rule, so it is no warning."""

from huun.core.i18n import Words, msg
from huun.games.karma.rules.view import CharacterView

# Ours: so much of the starting karma may be kept for later, as may all awards.
_SPARE = 0.1


def missing(view: CharacterView) -> dict[str, Words]:
    lacks: dict[str, Words] = {}
    if not view.character.name.strip():
        lacks["who"] = msg("no name")
    if view.ledger.spent.value < view.ledger.earned.terms[0].value * (1 - _SPARE) and view.ledger.left.value > 0:
        lacks["traits"] = msg("{n} karma to spend", n=view.ledger.left.value)
    if not view.character.gear:
        lacks["gear"] = msg("no gear")
    return lacks
