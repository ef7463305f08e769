"""The documents as stored: choices and play state, never totals. Only malformed data is refused here."""

from typing import Annotated, Literal

from huun.core.house_settings import Rules, RulesDocument
from huun.core.i18n import msg
from huun.core.model import ANY_CASE, CharacterDocument, Document, Id, Line, Model, Prose, Rows, within
from huun.core.portrait import Portrait
from huun.games.repute.tables import POINTS, SETTINGS

MOST = 9
Score = Annotated[int, within(-MOST, MOST)]


class Agreement(Model):
    """A rule of the table in its own words. It changes no number."""

    text: Line = ""


class HouseRules(Rules):
    table = SETTINGS

    dice: Annotated[int, SETTINGS["dice"].limits()] = SETTINGS["dice"].value
    sides: Annotated[int, SETTINGS["sides"].limits()] = SETTINGS["sides"].value
    full: Annotated[int, SETTINGS["full"].limits()] = SETTINGS["full"].value
    partial: Annotated[int, SETTINGS["partial"].limits()] = SETTINGS["partial"].value
    relief: Annotated[int, SETTINGS["relief"].limits()] = SETTINGS["relief"].value
    penalties: Annotated[Literal["add", "once"], ANY_CASE] = "add"
    agreements: Rows[Agreement] = ()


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

    kind: str = "repute"
    house: Line = ""
    player: Line = ""
    stats: Stats = Stats()
    own_stats: Rows[OwnStat] = ()
    # A condition for each point lost, in order; `out` stands for the fifth.
    health: Rows[Id] = ()
    reputation: Rows[Id] = ()
    story_points: Annotated[int, within(0, 99)] = 0
    season: Annotated[int, within(1, 999)] = 1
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
    track: Annotated[Literal["health", "reputation"], ANY_CASE] = "health"
    rating: Annotated[int, within(1, POINTS)] = 1
    difficulty: Score = 0
    note: Line = ""


class Dangers(Document):
    untitled = msg("List of dangers")

    kind: str = "repute-dangers"
    dangers: Rows[Danger] = ()
    notes: Prose = ""
