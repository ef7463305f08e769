"""The documents as stored: choices and play state, never totals. Only malformed data is refused here."""

from typing import Annotated, Literal

from pydantic import AfterValidator

from huun.core.house_settings import Rules, RulesDocument
from huun.core.i18n import folded, msg
from huun.core.model import ANY_CASE, CharacterDocument, Document, Id, Line, Model, Prose, Rows, within
from huun.core.portrait import Portrait
from huun.games.repute.tables import POINTS, SETTINGS, STATS, TRACKS
from huun.games.shared.heraldry import FEATURES

MOST, LAST_SEASON = 9, 999
Score = Annotated[int, within(-MOST, MOST)]
TrackId = Annotated[Literal["health", "reputation"], ANY_CASE]
Appeals = Rows[Annotated[Literal["society", "trust", "kindness"], ANY_CASE]]
Shift = Annotated[int, within(-POINTS, POINTS)]


def _stat(text: str) -> str:
    return folded(text) if folded(text) in STATS else text.strip()


# One of the book's by its id, a character's own by its name, or none.
StatName = Annotated[Line, AfterValidator(_stat)]


class Agreement(Model):
    """A rule of the table in its own words. It changes no number."""

    text: Line = ""


class OwnMove(Model):
    """A move of the group's: a luck roll that restores or costs points of one track."""

    always_saved = ("track", "full", "partial", "miss")

    name: Line = ""
    stat: StatName = ""
    difficulty: Score = 0
    relies_on: Appeals = ()
    track: TrackId = "health"
    # The points regained at each outcome, or lost if below 0.
    full: Shift = 2
    partial: Shift = 1
    miss: Shift = 0
    by_doctor: bool = False


class HouseRules(Rules):
    table = SETTINGS

    dice: Annotated[int, SETTINGS["dice"].limits()] = SETTINGS["dice"].value
    sides: Annotated[int, SETTINGS["sides"].limits()] = SETTINGS["sides"].value
    full: Annotated[int, SETTINGS["full"].limits()] = SETTINGS["full"].value
    partial: Annotated[int, SETTINGS["partial"].limits()] = SETTINGS["partial"].value
    relief: Annotated[int, SETTINGS["relief"].limits()] = SETTINGS["relief"].value
    penalties: Annotated[Literal["add", "once"], ANY_CASE] = "add"
    agreements: Rows[Agreement] = ()
    moves: Rows[OwnMove] = ()


class GroupRules(RulesDocument):
    kind: str = "repute-rules"
    house_rules: HouseRules = HouseRules()


class Stats(Model):
    keys_are_ids = True

    daring: Score = 0
    mastery: Score = 0
    persuasiveness: Score = 0


class OwnStat(Model):
    name: Line = ""
    value: Score = 0


class Character(CharacterDocument):
    untitled = msg("A person unknown")
    features = FEATURES

    kind: str = "repute"
    house: Line = ""
    player: Line = ""
    stats: Stats = Stats()
    own_stats: Rows[OwnStat] = ()
    # A condition for each point lost, in order; `out` stands for the fifth.
    health: Rows[Id] = ()
    reputation: Rows[Id] = ()
    story_points: Annotated[int, within(0, 99)] = 0
    season: Annotated[int, within(1, LAST_SEASON)] = 1
    # A season has ended since the lingering illness was marked.
    illness_outlasted: bool = False
    clan_ace: bool = False
    house_rules: HouseRules = HouseRules()
    story: Prose = ""
    notes: Prose = ""
    portrait: Portrait = ""


class Danger(Model):
    always_saved = ("track", "rating")

    name: Line = ""
    track: TrackId = "health"
    rating: Annotated[int, within(1, POINTS)] = 1
    difficulty: Score = 0
    note: Line = ""
    stat: StatName = ""
    relies_on: Appeals = ()
    # Its rating on the other track, if it threatens both.
    also: Annotated[int, within(0, POINTS)] = 0
    # Harmless, and without a roll, for anyone whom no condition forces to roll.
    routine: bool = False

    @property
    def ratings(self) -> dict[str, int]:
        """By track, its own first."""
        return {self.track: self.rating, **{other: self.also for other in TRACKS if other != self.track and self.also}}


class Dangers(Document):
    untitled = msg("List of dangers")

    kind: str = "repute-dangers"
    dangers: Rows[Danger] = ()
    notes: Prose = ""
