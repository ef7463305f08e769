"""All that players may know of an encounter. Their window and their handout are drawn from this and nothing else."""

from msgspec import Struct
from msgspec.structs import replace

from huun.core.i18n import Words, joined
from huun.games.karma.combat import clock
from huun.games.karma.encounter.tokens import Token, all_tokens
from huun.games.karma.model.character import Character
from huun.games.karma.model.encounter import Encounter, Fight, Turn
from huun.games.karma.rules.profile import for_a_fight
from huun.games.shared.encounter.names import copy_numbers, is_unseen, numbered, span
from huun.games.shared.encounter.tactics import Tactics


class Scene(Struct, frozen=True):
    """A fight as it looks from the table. Before one begins, the round is 0."""

    round: int = 0
    tokens: tuple[Token, ...] = ()


class Group(Struct, frozen=True):
    side: str
    title: Words
    # None for foes, whose numbers are the GM's.
    sheet: Character | None


class PlayersView:
    def __init__(self, encounter: Encounter) -> None:
        self._encounter = encounter

    def scene(self) -> Scene:
        """While one of the hidden acts, the turn already seems to be that of the next in sight."""
        if not self._encounter.fight:
            return Scene()
        whole = self._encounter.fight
        fight = _without_the_unseen(whole.changed(turn=None) if clock.is_over(whole) else whole)
        tokens = (
            token for token in all_tokens(fight, self._encounter.fighters) if not fight.combatants[token.who].gone
        )
        return Scene(
            fight.round, tuple(t if t.side == "heroes" else replace(t, health=None, defences={}) for t in tokens)
        )

    def groups(self) -> list[Group]:
        """Of the set-up."""
        rows, rules = [row for row in self._encounter.fighters if not is_unseen(row)], self._encounter.house_rules
        return [
            Group(
                row.side,
                joined((numbered(row.sheet.name, 0), span(numbers)), " "),
                for_a_fight(row.sheet, rules).changed(tactics=Tactics()) if row.side == "heroes" else None,
            )
            for row, numbers in zip(rows, copy_numbers(rows), strict=True)
        ]


def _without_the_unseen(fight: Fight) -> Fight:
    """As if the hidden and the waves to come had never been."""
    if fight.turn and fight.combatants[fight.turn.who].hidden:
        gone = [state.changed(gone="removed") if state.hidden else state for state in fight.combatants]
        fight = clock.end_turn(fight.changed(combatants=gone))
    seen = [n for n, state in enumerate(fight.combatants) if not is_unseen(state, fight.round)]
    turn = Turn(who=seen.index(fight.turn.who)) if fight.turn and fight.turn.who in seen else None
    return fight.changed(combatants=[fight.combatants[n].changed(engages=None) for n in seen], turn=turn, log=())
