"""What may be asked of the forecast. Nothing here loads numpy until an answer is worked out."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from huun.games.hunger.encounter.start import open_fight
from huun.games.hunger.forecast.rehearsal import rehearsed
from huun.games.hunger.forecast.result import Examples, Forecast
from huun.games.hunger.model.encounter import Encounter, Fight
from huun.games.hunger.model.hero import Hero
from huun.games.shared.encounter.model import MAX_FIGHTERS, opposed
from huun.games.shared.encounter.names import name_of
from huun.games.shared.forecast.parts import Latest, played
from huun.games.shared.forecast.result import CROWD, FIGHTS, fights_for
from huun.games.shared.questions import Progress

BALANCE_FIGHTS = 2_000
_MOST_COUNTS = 12
_PROSE = dict.fromkeys(("notes", "story", "portrait"), "")
_OPENED = Latest[Encounter, Fight]()


class Question(Struct, frozen=True):
    """Holds only what decides the answer, so that typing a name or a note leaves it the same question."""

    # With a fight if the forecast starts from that.
    encounter: Encounter
    fights: int

    def work_out(self, progress: Progress) -> Forecast:
        return self.sharpen(progress, None)

    def sharpen(self, progress: Progress, show: Callable[[Forecast], object] | None) -> Forecast:
        return played(self, len(self.sides), self.fights, progress, show)

    def play(self, fights: int, part: int, progress: Progress) -> Forecast:
        from huun.games.hunger.forecast.vectorised.outcome import forecast

        return forecast(self.rehearsed(fights), self.encounter.forecast, fights, progress, part)

    @property
    def start(self) -> Fight:
        return self.encounter.fight or _OPENED.get(self.encounter, partial(open_fight, self.encounter))

    def rehearsed(self, fights: int) -> Fight:
        return self.encounter.fight or rehearsed(self.start, self.encounter.forecast, fights)

    @property
    def sides(self) -> list[str]:
        """Each fighter's."""
        if self.encounter.fight:
            return [state.side for state in self.encounter.fight.combatants]
        return [row.side for row in self.encounter.fighters for _ in range(row.count)]

    @property
    def opposed(self) -> bool:
        return opposed(self.encounter.fight.combatants if self.encounter.fight else self.encounter.fighters)

    @property
    def crowded(self) -> bool:
        return len(self.sides) > CROWD

    def shortened(self, fights: int) -> "Question":
        return replace(self, fights=min(self.fights, fights_for(len(self.sides), fights)))

    def with_ambush(self, *, foreseen: bool) -> "Question":
        return replace(self, encounter=self.encounter.model_copy(update={"foreseen": foreseen}))

    def balance(self, row: int) -> dict[int, "Question"]:
        """A shorter forecast for numbers of that row's fighters, from one to about twice as many as there are."""
        now = self.encounter.fighters[row].count
        most = min(max(8, 2 * now), MAX_FIGHTERS - len(self.sides) + now)
        step, fights = -(-most // _MOST_COUNTS), min(self.fights, BALANCE_FIGHTS)
        return {
            count: Question(self.encounter.put(("fighters", row, "count"), count), fights)
            for count in sorted({1, now, *range(step, most + 1, step)})
        }


class ShowMeOne(Struct, frozen=True):
    of: Question

    def work_out(self, progress: Progress) -> Examples:
        from huun.games.hunger.forecast.examples import examples

        return examples(self.of.rehearsed(self.of.fights), self.of.encounter.forecast, progress)


def bare(sheet: Hero, *, name: bool = False) -> Hero:
    return sheet.model_copy(update=_PROSE if name else {**_PROSE, "name": ""})


def ask(encounter: Encounter, fights: int | None = None, *, running: bool = False, names: bool = False) -> Question:
    """From the set-up, or from where the fight stands if one is `running`."""
    strip = partial(bare, name=names)
    if running and (fight := encounter.fight):
        fight = fight.model_copy(update={"log": (), "sheets": tuple(map(strip, fight.sheets))})
        return Question(Encounter(fight=fight, forecast=encounter.forecast), fights or FIGHTS)
    rows = tuple(row.model_copy(update={"sheet": strip(row.sheet)}) for row in encounter.fighters)
    kept = encounter.model_copy(update={"name": "", "notes": "", "fight": None, "fighters": rows})
    return Question(kept, fights or FIGHTS)


def for_print(encounter: Encounter, *, running: bool) -> Question:
    """Printing waits for its answer."""
    return ask(encounter, running=running).shortened(FIGHTS)


def named(found: Forecast, start: Fight) -> Forecast:
    """With the heroes' names, which its question left out."""
    present = (who for who, state in enumerate(start.combatants) if state.side == "heroes" and state.gone != "removed")
    heroes = (replace(hero, name=name_of(start, who)) for hero, who in zip(found.heroes, present, strict=True))
    return replace(found, heroes=tuple(heroes))
