"""What may be asked of the forecast. Nothing here loads numpy until an answer is worked out."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from huun.games.karma.encounter.start import sprung
from huun.games.karma.forecast.result import Forecast
from huun.games.karma.model.encounter import Encounter, Fight, Plan
from huun.games.shared.encounter.model import opposed
from huun.games.shared.encounter.names import name_of
from huun.games.shared.forecast.parts import played
from huun.games.shared.forecast.result import CROWD, FIGHTS, fights_for
from huun.games.shared.questions import Progress


class Question(Struct, frozen=True):
    """Holds only what decides the answer, so that typing a name or a note leaves it the same question."""

    start: Fight
    plan: Plan
    fights: int

    def work_out(self, progress: Progress) -> Forecast:
        return self.sharpen(progress, None)

    def sharpen(self, progress: Progress, show: Callable[[Forecast], object] | None) -> Forecast:
        return played(self, len(self.start.combatants), self.fights, progress, show)

    def play(self, fights: int, part: int, progress: Progress) -> Forecast:
        from huun.games.karma.forecast.vectorised.outcome import forecast

        return forecast(self.start, self.plan, fights, progress, part)

    @property
    def opposed(self) -> bool:
        return opposed(self.start.combatants)

    @property
    def crowded(self) -> bool:
        return len(self.start.combatants) > CROWD

    def shortened(self, fights: int) -> "Question":
        return replace(self, fights=min(self.fights, fights_for(len(self.start.combatants), fights)))


def start_of(encounter: Encounter, *, running: bool = False) -> Fight:
    return encounter.fight if running and encounter.fight else sprung(encounter)


def ask(encounter: Encounter, fights: int | None = None, *, running: bool = False) -> Question:
    """From the set-up, or from where the fight stands if one is `running`."""
    fight = start_of(encounter, running=running)
    sheets = tuple(sheet.model_copy(update={"name": "", "gloss": ""}) for sheet in fight.sheets)
    states = tuple(state.model_copy(update={"number": 0}) for state in fight.combatants)
    bare = fight.model_copy(update={"log": (), "sheets": sheets, "combatants": states})
    return Question(bare, encounter.forecast, fights or FIGHTS)


def named(found: Forecast, start: Fight) -> Forecast:
    """With the heroes' names, which its question left out."""
    present = (who for who, state in enumerate(start.combatants) if state.side == "heroes" and state.gone != "removed")
    heroes = (replace(hero, name=name_of(start, who)) for hero, who in zip(found.heroes, present, strict=True))
    return replace(found, heroes=tuple(heroes))
